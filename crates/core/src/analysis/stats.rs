//! Summary statistics of a maze.

use std::ops::ControlFlow;

use super::bfs::Bfs;
use super::{cell_counts::CellCounts, dfs::difficulty};
use crate::maze::{Graph, Maze};

/// Summary statistics of a maze.
///
/// ```
/// use weave_maze_core::{analysis::Stats, generate::Recipe};
///
/// let stats = Stats::of(&"kruskal-3x3-d100-s1".parse::<Recipe>()?.generate()?);
/// assert_eq!((stats.cells, stats.crossings, stats.loops), (9, 1, 0));
/// assert!(stats.difficulty >= stats.solution_length);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Stats {
    /// Cells that are part of the maze.
    pub cells: u64,
    /// Cells where a bridge passes over a tunnel.
    pub crossings: u64,
    /// Cells with one exit.
    pub dead_ends: u64,
    /// Cells with three or more exits. A crossing is not a junction.
    pub junctions: u64,
    /// Independent cycles: edges minus nodes plus connected components.
    pub loops: u64,
    /// Moves on a shortest path from the start to the goal, or 0 if there is none.
    pub solution_length: u64,
    /// See [`difficulty`].
    pub difficulty: u64,
}

impl Stats {
    /// Computes the statistics in linear time. A square grid needs one byte a cell.
    pub fn of<G: Graph>(maze: &Maze<G>) -> Self {
        Self {
            difficulty: difficulty(maze),
            ..Self::without_difficulty(maze)
        }
    }

    fn without_difficulty<G: Graph>(maze: &Maze<G>) -> Self {
        let counts = CellCounts::new(maze);
        let connectivity = Connectivity::new(maze, counts.places());
        Self {
            cells: counts.cells,
            crossings: counts.crossings,
            dead_ends: counts.dead_ends,
            junctions: counts.junctions,
            loops: counts.passages + connectivity.component_count - counts.places(),
            solution_length: connectivity.solution_length,
            difficulty: 0,
        }
    }
}

/// The incremental form of [`Stats::of`], for callers with a frame budget.
///
/// It is not generic, so it is compiled at this crate's optimization level and not the caller's.
///
/// ```
/// use std::ops::ControlFlow;
/// use weave_maze_core::{analysis::{Stats, StatsBuilder}, generate::Recipe};
///
/// let maze = Recipe::default().generate()?;
/// let mut builder = StatsBuilder::default();
/// assert!(builder.poll(&maze).is_continue());
/// assert_eq!(builder.poll(&maze), ControlFlow::Break(Stats::of(&maze)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct StatsBuilder(Option<Stats>);

impl StatsBuilder {
    /// Runs one search of `maze`, which must be the same in each call. Returns the fraction done,
    /// or the statistics.
    pub fn poll(&mut self, maze: &Maze) -> ControlFlow<Stats, f32> {
        let Some(stats) = self.0 else {
            self.0 = Some(Stats::without_difficulty(maze));
            return ControlFlow::Continue(0.5);
        };
        ControlFlow::Break(Stats {
            difficulty: difficulty(maze),
            ..stats
        })
    }
}

/// The results of one breadth-first search over every component.
struct Connectivity {
    solution_length: u64,
    component_count: u64,
}

impl Connectivity {
    fn new<G: Graph>(maze: &Maze<G>, place_count: u64) -> Self {
        let grid = &maze.grid;
        let (size, goal) = (grid.size(), maze.goal_place());
        let mut bfs = Bfs::new(grid, maze.start_place());
        let (mut solution_length, mut component_count, mut visited_count) = (0, 1, 1);
        for visit in bfs.iter(grid) {
            visited_count += 1;
            if visit.is_at(goal, size) {
                solution_length = visit.distance.into();
            }
        }
        if visited_count < place_count {
            for place in grid.places() {
                if !bfs.predecessors().has_visited(grid, place) {
                    component_count += 1;
                    bfs.set_source(grid, place);
                    bfs.iter(grid).for_each(drop);
                }
            }
        }
        Self {
            solution_length,
            component_count,
        }
    }
}
