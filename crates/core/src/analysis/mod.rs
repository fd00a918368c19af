//! Solvers, endpoint selection and statistics.
//!
//! Every search runs over places, so a bridge and its tunnel are distinct nodes. Any valid
//! [`Graph`](crate::maze::Graph) is accepted: with cycles, with holes, or with several components.

mod bfs;
mod boundary;
mod cell_counts;
mod dfs;
mod ends;
mod path;
mod predecessors;
mod solver;
mod stats;
mod waypoints;

#[cfg(feature = "export")]
pub(crate) use boundary::find_exterior_cells;
pub(crate) use cell_counts::CellCounts;
pub use dfs::difficulty;
pub use ends::Ends;
pub use path::{Distances, shortest_route, solve};
pub use solver::{SolveError, SolveStep, SolveSteps, Solver};
pub use stats::{Stats, StatsBuilder};
pub use waypoints::shortest_tour;
