//! Shortest paths and distances.

use super::bfs::Bfs;
use crate::maze::{Graph, Maze, Place, PlaceMap};

/// A shortest path from `from` to `to`, with both ends, or `None` if they are not connected.
pub fn shortest_route(graph: &impl Graph, from: Place, to: Place) -> Option<Vec<Place>> {
    if !graph.contains_place(from) || !graph.contains_place(to) {
        return None;
    }
    let mut bfs = Bfs::new(graph, from);
    bfs.search_until(graph, to)?;
    Some(bfs.predecessors().reconstruct_path(graph, to))
}

/// A shortest path from the start to the goal, with both ends.
///
/// ```
/// use weave_maze_core::{analysis::solve, generate::Recipe};
///
/// let corridor = "prim-4x1-d0-s1-corners".parse::<Recipe>()?.generate()?;
/// let columns: Vec<u16> = solve(&corridor).unwrap().iter().map(|place| place.at.x).collect();
/// assert_eq!(columns, [0, 1, 2, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve<G: Graph>(maze: &Maze<G>) -> Option<Vec<Place>> {
    shortest_route(&maze.grid, maze.start_place(), maze.goal_place())
}

/// The distance in moves from one place to every other.
///
/// ```
/// use weave_maze_core::{analysis::Distances, generate::Recipe};
///
/// let maze = "wilson-9x9-d50-s1-farthest".parse::<Recipe>()?.generate()?;
/// let distances = Distances::from(&maze.grid, maze.start_place());
/// assert_eq!(distances.get(maze.goal_place()), Some(distances.farthest()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances {
    /// The offset leaves 0 for an unreachable place, so the allocation is zeroed.
    distances_plus_one: PlaceMap<u32>,
    farthest: u32,
}

impl Distances {
    /// Runs a breadth-first search from `source`.
    ///
    /// # Panics
    ///
    /// If `source` is out of bounds.
    pub fn from(graph: &impl Graph, source: Place) -> Self {
        let mut distances_plus_one = PlaceMap::new(graph.size(), 0);
        distances_plus_one[source] = 1;
        let mut farthest = 0;
        for visit in Bfs::new(graph, source).iter(graph) {
            distances_plus_one[visit.place(graph.size())] = visit.distance + 1;
            farthest = visit.distance;
        }
        Self {
            distances_plus_one,
            farthest,
        }
    }

    /// The distance of `place`, which must be in bounds, or `None` if it is unreachable.
    #[inline]
    pub fn get(&self, place: Place) -> Option<u32> {
        self.distances_plus_one[place].checked_sub(1)
    }

    /// The greatest distance.
    pub const fn farthest(&self) -> u32 {
        self.farthest
    }
}
