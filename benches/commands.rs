//! Times the real program, from its start until its file is on the disk.
//!
//! `cargo bench --no-default-features --bench commands` prints a Markdown table.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

const RUN_COUNT: u32 = 9;

/// The arguments, the output file, and the target time in seconds.
const CASES: [(&str, &str, f64); 6] = [
    ("--width 1000", "maze.txt", 0.3),
    ("--width 1000", "maze.json", 0.3),
    ("--width 1000", "maze.svg", 1.5),
    ("--width 200", "maze.png", 1.0),
    ("--width 200", "maze.glb", 1.0),
    ("--width 30 --count 100 --solution", "book.pdf", 2.0),
];

fn main() {
    let directory =
        tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a temporary directory");
    println!("| `generate --seed 1` | Target | Wall | CPU | File |");
    println!("|---|---|---|---|---|");
    for (arguments, name, target) in CASES {
        let file = directory.path().join(name);
        let cpu_before = read_child_cpu_seconds();
        let mut durations: Vec<_> = (0..RUN_COUNT)
            .map(|_| time_command(arguments, &file))
            .collect();
        let cpu = read_child_cpu_seconds().zip(cpu_before).map_or_else(
            || "unknown".into(),
            |(after, before)| format!("{:.2} s", (after - before) / f64::from(RUN_COUNT)),
        );
        durations.sort();
        let wall = durations[durations.len() / 2].as_secs_f64();
        let megabytes = fs::metadata(&file).expect("the file was written").len() as f64 / 1e6;
        println!(
            "| `{arguments} -o {name}` | {target} s | {wall:.2} s | {cpu} | {megabytes:.1} MB |"
        );
    }
}

fn time_command(arguments: &str, file: &Path) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_weave-maze"));
    command
        .args(["generate", "--seed", "1", "-o"])
        .arg(file)
        .args(arguments.split(' '));
    let start_time = Instant::now();
    let output = command.output().expect("the program starts");
    let elapsed = start_time.elapsed();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    elapsed
}

/// User and system CPU time of the child processes so far, which load barely affects. `None` without
/// Linux's `/proc`.
fn read_child_cpu_seconds() -> Option<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    /// The index of `cutime` among the fields after the program's name. `cstime` follows it.
    const CUTIME_FIELD_INDEX: usize = 13;
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat
        .rsplit_once(')')?
        .1
        .split_whitespace()
        .skip(CUTIME_FIELD_INDEX)
        .take(2);
    let ticks: Option<f64> = fields.map(|field| field.parse::<f64>().ok()).sum();
    Some(ticks? / TICKS_PER_SECOND)
}
