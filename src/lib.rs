//! Weave mazes, whose passages cross over and under each other.
//!
//! A [`Recipe`](generate::Recipe) names a maze, and gives the same one on every platform. Write it
//! as a share code, or fill in its fields.
//!
//! ```
//! use weave_maze::{analysis::{Stats, solve}, generate::Recipe, maze::Level};
//!
//! let recipe: Recipe = "kruskal-20x15-d50-s42".parse()?;
//! let maze = recipe.generate()?;
//!
//! let route = solve(&maze).expect("a generated maze has a route");
//! assert_eq!(route.last(), Some(&maze.goal_place()));
//! assert!(route.iter().any(|place| place.level == Level::Tunnel));
//! assert_eq!(Stats::of(&maze).loops, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | What it holds |
//! |---|---|
//! | [`maze`] | Cells, the grid, places, and which place adjoins which |
//! | [`analysis`] | Routes, solvers, statistics and difficulty |
//! | [`generate`] | Recipes, share codes, shapes and masks, and the steps of six algorithms |
//! | [`world`] | The maze in meters: its geometry, and a character controller |
//! | [`export`] | Text, JSON, pictures, PDF books and 3D models |
//!
//! None of these needs Bevy. Turn off the default feature, `game`, to build without it.

#[doc(inline)]
pub use weave_maze_core::{analysis, export, generate, maze, puzzle, world};

#[doc(hidden)]
pub use weave_maze_core::playback;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod gameplay;

#[doc(hidden)]
pub mod synth;

#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

/// Runs the examples of release 0.1.0, so that a change to the released API fails a test.
#[cfg(doctest)]
#[doc = include_str!("../tests/fixtures/doctests-0.1.0.md")]
struct ReleasedDoctests;
