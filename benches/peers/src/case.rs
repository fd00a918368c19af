//! One benchmark case, run in its own process so that page faults and peak memory are its own.

use std::{env, fs, process::Command, time::Duration};

use weave_maze::generate::{Recipe, Seed};

use crate::workload::Workload;

/// The first argument of a child process that runs one case.
pub const FLAG: &str = "--case";

/// A small maze is too fast to time, so consecutive seeds are run up to this many cells.
const MIN_CELL_COUNT: usize = 1_000_000;

/// A workload, and the share code of its maze.
#[derive(Clone)]
pub struct BenchmarkCase(pub Workload, pub String);

/// The cost of one cell.
#[derive(Clone, Copy)]
pub struct Cost {
    pub nanoseconds: f64,
    /// The growth of the peak resident memory. Not a number where there is no `/proc`.
    pub bytes: f64,
}

impl BenchmarkCase {
    /// Runs the case in this process, and prints its cost.
    pub fn run_in_process(&self) {
        let Self(work, code) = self;
        let recipe: Recipe = code.parse().unwrap();
        let area = recipe.size.area();
        let count = MIN_CELL_COUNT.div_ceil(area);
        let before = read_peak_bytes();
        let recipes = (recipe.seed.0..).take(count).map(|seed| Recipe {
            seed: Seed(seed),
            ..recipe.clone()
        });
        let time: Duration = recipes.map(|recipe| work.time(&recipe)).sum();
        let nanoseconds = time.as_nanos() as f64 / (count * area) as f64;
        println!(
            "{nanoseconds} {}",
            (read_peak_bytes() - before) / area as f64
        );
    }

    fn spawn(&self) -> Cost {
        let Self(work, code) = self;
        let output = Command::new(env::current_exe().unwrap())
            .args([FLAG, &work.to_string(), code])
            .output()
            .unwrap();
        assert!(output.status.success(), "{work} of {code}: {output:?}");
        let stdout = String::from_utf8(output.stdout).unwrap();
        let (nanoseconds, bytes) = stdout.trim().split_once(' ').unwrap();
        Cost {
            nanoseconds: nanoseconds.parse().unwrap(),
            bytes: bytes.parse().unwrap(),
        }
    }
}

/// The fastest run of each case. The runs are interleaved, so system load affects all cases alike.
pub fn measure_fastest<const N: usize>(rounds: usize, cases: [BenchmarkCase; N]) -> [Cost; N] {
    let mut best = cases.each_ref().map(BenchmarkCase::spawn);
    for _ in 1..rounds {
        for (best, cost) in best.iter_mut().zip(cases.iter().map(BenchmarkCase::spawn)) {
            if cost.nanoseconds < best.nanoseconds {
                *best = cost;
            }
        }
    }
    best
}

fn read_peak_bytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let kibibytes = words.nth(1).and_then(|word| word.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0
}
