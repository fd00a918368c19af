//! The search that turns a stream of random mazes into a puzzle of a given tier.
//!
//! Its result is part of what a share code means. It therefore uses only integers whose values do
//! not depend on the width of `usize`, and is bounded by counted work. Changing any constant,
//! score or order of random draws in this directory changes the puzzle of every code.

mod context;
mod lanterns;
mod layout;
mod switches;

pub use context::Placement;
use context::SearchContext;

use super::node_graph::NodeGraph;
use super::tier::Tier;
use crate::maze::{Graph, Maze, Rules};

/// Searches for a puzzle that meets `tier`. `None` if the work limit is reached without one.
///
/// `random_index` returns a uniform index below its argument. `generate_maze` returns the
/// candidate maze of a seed.
pub fn search_placement<G: Graph>(
    rules: Rules,
    tier: Tier,
    random_index: &mut dyn FnMut(usize) -> usize,
    generate_maze: impl Fn(u32) -> Maze<G>,
) -> Option<Placement> {
    let generate_graph = &|seed| {
        let Maze { grid, start, goal } = generate_maze(seed);
        NodeGraph::new(&grid, start, goal).filter(|_| start != goal)
    };
    let context = &mut SearchContext::new(rules, tier, random_index, generate_graph);
    match rules {
        Rules::Classic => None,
        Rules::Thread => lanterns::place_lanterns(context),
        Rules::Tide | Rules::Turntable | Rules::Locks => switches::place_switches(context),
    }
}
