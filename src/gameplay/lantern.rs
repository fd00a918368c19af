//! Lanterns and their placement.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::maze::{Coord, Level, Maze, Place};

/// A collectible. The gate opens once all are collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lantern {
    /// The bridge or tunnel at whose center it is.
    pub place: Place,
    /// Whether the player has collected it.
    pub collected: bool,
}

impl Lantern {
    /// The maximum number of lanterns in a maze.
    pub const MAX_COUNT: usize = 6;
}

/// Places up to `count` lanterns, alternately on bridges and in tunnels, at most one per crossing.
///
/// This is farthest-point sampling from the start and the goal, with ties broken in row order, so
/// the result depends only on the maze.
pub(super) fn place_lanterns(maze: &Maze, count: usize) -> Vec<Lantern> {
    let mut occupied = vec![maze.start, maze.goal];
    let place_lantern = |level| {
        let min_distance_squared = |coord: Coord| {
            let distances = occupied.iter().map(|other| other.distance_squared(coord));
            distances.min()
        };
        let coord = (maze.grid.size().coords())
            .filter(|coord| maze.grid[*coord].is_crossing() && !occupied.contains(coord))
            .min_by_key(|&coord| Reverse(min_distance_squared(coord)))?;
        occupied.push(coord);
        Some(Lantern {
            place: Place::new(coord, level),
            collected: false,
        })
    };
    let levels = [Level::Bridge, Level::Tunnel].into_iter().cycle();
    levels
        .take(count.min(Lantern::MAX_COUNT))
        .map_while(place_lantern)
        .collect()
}
