//! Puzzles: rule sets under which it matters whether a passage runs over or under.
//!
//! A [`Puzzle`] is immutable. A game is a log of [`Action`]s, and a [`State`] is what the log leads
//! to. A [`Place`](crate::maze::Place) always names a passage by its level at the start;
//! [`Puzzle::current_level`] gives its level after levers have been used.
//!
//! ```
//! use weave_maze_core::generate::{Recipe, Seed};
//! use weave_maze_core::puzzle::{Puzzle, Rules, Tier};
//!
//! let recipe = Recipe::from_rules(Rules::Tide, Tier::Three, Seed(42));
//! assert_eq!(recipe.code().as_deref(), Some("tide-t3-s42"));
//!
//! let puzzle = Puzzle::from_maze(&recipe.generate()?)?.unwrap();
//! let actions = puzzle.solve(&puzzle.initial_state()).unwrap();
//! assert_eq!(actions.len() as u32, puzzle.par());
//! assert!(puzzle.is_solved(&puzzle.replay(&actions)?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod definition;
mod error;
mod measurement;
mod metrics;
mod mode;
mod node_graph;
mod placement;
mod regions;
mod simple_paths;
mod solver;
mod state;
mod switch_space;
mod thread_analysis;
mod tier;
mod transitions;
mod validation;

pub use crate::maze::{Group, Piece, Pieces, Rules, Switch};
pub use definition::Puzzle;
pub use error::PuzzleError;
pub use metrics::Metrics;
pub(crate) use placement::{Placement, search_placement};
pub use state::{Action, ActionError, Obstacle, State, SwitchPreview};
pub use tier::Tier;
