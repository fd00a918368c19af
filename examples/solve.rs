//! Generates a weave maze and solves it: `cargo run --no-default-features --example solve`.

use weave_maze::{analysis::solve, generate::Recipe};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = "kruskal-20x15-d50-s42".parse::<Recipe>()?.generate()?;
    for place in solve(&maze).ok_or("no path connects the start to the goal")? {
        println!("{} {:?}", place.at, place.level);
    }
    Ok(())
}
