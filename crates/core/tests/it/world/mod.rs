//! Tests of `world`: meshes, lightmaps, the character controller and the autopilot.

mod autopilot;
mod geometry;
mod lightmap;
mod raycast;
pub mod support;
mod walker;
