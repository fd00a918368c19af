//! Puzzle rules, the solver and the generator.

mod codes;
#[cfg(feature = "export")]
mod export;
mod generation;
mod play;
mod reference_impl;
mod support;
mod validation;
