//! Times our generators beside other crates' and across sizes, and prints Markdown tables.
//!
//! The arguments choose among the tables `peers`, `sizes` and `limits`. With none, all are printed.

mod case;
mod workload;

use std::env;

use strum::VariantArray;
use weave_maze::generate::Algorithm::{self, Backtracker, HuntAndKill, Kruskal, Prim, Wilson};

use case::{BenchmarkCase, Cost, measure_fastest};
use workload::Workload;

/// Our workload, the fastest peer crate's, and the target speedup at density 0 and 50.
const COMPARISONS: [(Workload, Algorithm, Workload, [f64; 2]); 6] = [
    (Workload::Carve, Kruskal, Workload::AmazeKruskal, [4.5, 4.5]),
    (Workload::Carve, HuntAndKill, Workload::Knossos, [8.0, 5.0]),
    (Workload::Carve, Backtracker, Workload::Mazeir, [2.5, 2.0]),
    (Workload::Carve, Prim, Workload::AmazePrim, [2.5, 2.5]),
    (Workload::Carve, Wilson, Workload::AmazeKruskal, [3.0, 3.0]),
    (Workload::Solve, Kruskal, Workload::AmazeSolve, [3.0, 3.0]),
];
const DENSITIES: [u8; 2] = [0, 50];
/// The time of a solve or of Wilson's walks varies with the seed, so each result is a mean.
const SEEDS: [u64; 5] = [1, 2, 3, 4, 5];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, work, code] = &arguments[..]
        && flag == case::FLAG
    {
        return BenchmarkCase(work.parse().unwrap(), code.clone()).run_in_process();
    }
    let tables: [(&str, fn()); 3] = [
        ("peers", print_peers),
        ("sizes", print_sizes),
        ("limits", print_limits),
    ];
    for (name, print) in tables {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            print();
        }
    }
}

fn create_case(
    work: Workload,
    algorithm: Algorithm,
    size: &str,
    density: u8,
    seed: u64,
) -> BenchmarkCase {
    BenchmarkCase(work, format!("{algorithm}-{size}-d{density}-s{seed}"))
}

/// For each case, the mean over the seeds of its fastest run.
fn mean_costs<const N: usize>(
    rounds: usize,
    cases: impl Fn(u64) -> [BenchmarkCase; N],
) -> [Cost; N] {
    let costs = SEEDS.map(|seed| measure_fastest(rounds, cases(seed)));
    std::array::from_fn(|i| {
        let mean = |field: fn(Cost) -> f64| {
            costs
                .iter()
                .map(|seed_costs| field(seed_costs[i]))
                .sum::<f64>()
                / SEEDS.len() as f64
        };
        Cost {
            nanoseconds: mean(|cost| cost.nanoseconds),
            bytes: mean(|cost| cost.bytes),
        }
    })
}

fn print_heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n\n| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

fn print_peers() {
    let columns = ["Work", "Density", "Ours", "Peer", "Ratio", "Target"];
    print_heading("Nanoseconds a cell at 1000x1000", &columns);
    for (work, algorithm, peer, targets) in COMPARISONS {
        let [plain, woven, theirs] = mean_costs(7, |seed| {
            [(work, DENSITIES[0]), (work, DENSITIES[1]), (peer, 0)]
                .map(|(work, density)| create_case(work, algorithm, "1000x1000", density, seed))
        })
        .map(|cost| cost.nanoseconds);
        let name = match work {
            Workload::Solve => "Breadth-first solve",
            _ => algorithm.label(),
        };
        for ((density, ours), target) in DENSITIES.into_iter().zip([plain, woven]).zip(targets) {
            let ratio = theirs / ours;
            let verdict = if ratio < target { ", missed" } else { "" };
            println!(
                "| {name} | {density} | {ours:.1} | {peer}: {theirs:.0} | {ratio:.2}× | {target}×{verdict} |"
            );
        }
    }
}

fn print_sizes() {
    const SIZES: [&str; 5] = [
        "100x100",
        "1000x1000",
        "4000x4000",
        "10000x100",
        "100x10000",
    ];
    let columns = [&["Algorithm", "Density"], &SIZES[..], &["Growth", "Bytes"]].concat();
    print_heading(
        "Nanoseconds a cell; their growth from 1000x1000 to 4000x4000, and peak bytes a cell there",
        &columns,
    );
    for &algorithm in Algorithm::VARIANTS {
        for density in DENSITIES {
            let costs = mean_costs(2, |seed| {
                SIZES.map(|size| create_case(Workload::Carve, algorithm, size, density, seed))
            });
            let times = costs.map(|cost| format!("{:.1}", cost.nanoseconds));
            let [_, medium, large, ..] = costs;
            let growth = large.nanoseconds / medium.nanoseconds;
            let (name, times, bytes) = (algorithm.label(), times.join(" | "), large.bytes);
            println!("| {name} | {density} | {times} | {growth:.1}× | {bytes:.1} |");
        }
    }
}

fn print_limits() {
    const SIZES: [(&str, f64); 2] = [("10000x10000", 1e8), ("65535x16", 65535.0 * 16.0)];
    let columns = ["Algorithm", SIZES[0].0, SIZES[1].0];
    print_heading("Seconds and peak megabytes at density 50", &columns);
    for &algorithm in Algorithm::VARIANTS {
        let costs = SIZES.map(|(size, cells)| {
            let [cost] = measure_fastest(
                1,
                [create_case(Workload::Carve, algorithm, size, 50, SEEDS[0])],
            );
            let (seconds, megabytes) = (cost.nanoseconds * cells / 1e9, cost.bytes * cells / 1e6);
            format!("{seconds:.2} s, {megabytes:.0} MB")
        });
        println!("| {} | {} |", algorithm.label(), costs.join(" | "));
    }
}
