//! The core of `weave-maze`: weave mazes without a game engine or a terminal.
//!
//! The `weave-maze` package re-exports every module. [`generate::Recipe`] is the entry point.

pub mod maze;

pub mod analysis;

pub mod puzzle;

pub mod generate;

#[doc(hidden)]
pub mod playback;

pub mod world;

#[cfg(feature = "export")]
pub mod export;
