//! Tests of `analysis`, mostly against naive reference implementations.

mod ends;
mod graph;
mod paths;
pub mod reference_impl;
pub mod samples;
mod solvers;
mod stats;
