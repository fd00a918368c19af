//! The maze in world space: dimensions, meshes, baked lighting and the character controller.
//!
//! Lengths are in meters. `x` is east, `y` is up and `z` is south. The center of cell (0, 0) is the
//! origin.

pub mod geometry;
pub mod layout;
pub mod lightmap;

mod autopilot;
mod walker;

pub use autopilot::Autopilot;
pub use walker::{Intent, WalkEvent, Walker};
