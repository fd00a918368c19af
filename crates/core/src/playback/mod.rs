//! Step-by-step playback of a maze's generation and of a solver, with seeking.
//!
//! A [`PlaybackSource`] defines the step sequence and its length. A [`Playback`] is the state at one
//! position in it. There is no undo: seeking replays the steps, so it cannot diverge from playing.
//!
//! [`SourceBuilder`] and [`Seek`] split the long operations into bounded batches, so that a caller
//! can report progress, cancel, or share its only thread with rendering.

mod caption;
mod components;
mod counter;
mod generation;
mod highlight;
mod outcome;
mod phase;
mod poll;
mod random_walk;
mod seek;
mod solver;
mod source;
mod source_builder;
mod state;
mod tree;

pub use counter::{Counter, CounterKind, format_thousands};
pub use highlight::Highlight;
pub use phase::Phase;
pub use seek::Seek;
pub use source::PlaybackSource;
pub use source_builder::SourceBuilder;
pub use state::{Playback, PlaybackStep};
