//! Frame times of the game, and of a stock Bevy scene of the same maze.
//!
//! Everything is rendered off screen at 1280×720. Each case runs in its own process.

mod case;
mod stock;

use std::{env, error::Error, process::Command};

use self::case::{BenchmarkCase, Measurements, ResourceUsage, Scenario};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let parse_case = |argument: String| serde_json::from_str::<BenchmarkCase>(&argument).ok();
    if let Some(case) = env::args().find_map(parse_case) {
        println!("{}", serde_json::to_string(&case.run()?)?);
        return Ok(());
    }
    let filter = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let tables: [(&str, fn() -> Result); 4] = [
        ("stock", print_stock_table),
        ("size", print_size_table),
        ("hitches", print_hitch_table),
        ("soak", print_soak_table),
    ];
    for (name, print_table) in tables {
        if filter.as_ref().is_none_or(|filter| filter == name) {
            print_table()?;
        }
    }
    Ok(())
}

fn measure(scenario: Scenario, side: u16, is_stock: bool) -> Result<Measurements> {
    let case = serde_json::to_string(&BenchmarkCase {
        scenario,
        side,
        is_stock,
    })?;
    let output = Command::new(env::current_exe()?).arg(case).output()?;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into())
}

fn print_stock_table() -> Result {
    println!("\n| Median frame | Stock | Game | Ratio | Target |\n|---|---|---|---|---|");
    for (side, target) in [(12, 12), (100, 25)] {
        for scenario in [Scenario::Walking, Scenario::Overview] {
            // The minimum of interleaved runs is robust against variation in the machine's speed.
            let (mut stock, mut game) = (f64::MAX, f64::MAX);
            for _ in 0..3 {
                stock = stock.min(measure(scenario, side, true)?.median_ms);
                game = game.min(measure(scenario, side, false)?.median_ms);
            }
            println!(
                "| {scenario}, {side}×{side} | {stock:.0} ms | {game:.1} ms | {:.1}× | {target}× |",
                stock / game
            );
        }
    }
    Ok(())
}

fn print_size_table() -> Result {
    println!(
        "\n| Median frame | 20×20 | 2048×2048 | Ratio | First frame | Peak memory |\n|---|---|---|---|---|---|"
    );
    for scenario in [
        Scenario::Walking,
        Scenario::MapOpen,
        Scenario::Overview,
        Scenario::Generating,
    ] {
        let small = measure(scenario, 20, false)?;
        let large = measure(scenario, 2048, false)?;
        println!(
            "| {scenario} | {:.1} ms | {:.1} ms | {:.2} | {:.1} s, {:.1} s | {} MB, {} MB |",
            small.median_ms,
            large.median_ms,
            large.median_ms / small.median_ms,
            small.first_frame_seconds,
            large.first_frame_seconds,
            small.peak_megabytes,
            large.peak_megabytes,
        );
    }
    Ok(())
}

fn print_hitch_table() -> Result {
    println!("\n| | Median | 99th percentile | Ratio | Peak memory |\n|---|---|---|---|---|");
    for scenario in [Scenario::Sprinting, Scenario::Dragging, Scenario::Scrubbing] {
        for side in [20, 2048] {
            let Measurements {
                median_ms,
                p99_ms,
                peak_megabytes,
                ..
            } = measure(scenario, side, false)?;
            println!(
                "| {scenario}, {side}×{side} | {median_ms:.1} ms | {p99_ms:.1} ms | {:.2} | {peak_megabytes} MB |",
                p99_ms / median_ms
            );
        }
    }
    Ok(())
}

fn print_soak_table() -> Result {
    println!("\n| The same maze from above | Memory | Entities | Meshes |\n|---|---|---|---|");
    let labels = [
        "After 50 regenerations",
        "After 500 more",
        "After ten minutes of autopilot",
        "After ten more",
    ];
    let samples = measure(Scenario::Soak, 20, false)?.usage_samples;
    for (label, usage) in labels.iter().zip(samples) {
        let ResourceUsage {
            megabytes,
            entity_count,
            mesh_count,
        } = usage;
        println!("| {label} | {megabytes} MB | {entity_count} | {mesh_count} |");
    }
    Ok(())
}
