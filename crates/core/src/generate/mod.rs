//! Recipes, share codes and the algorithms that carve a maze.
//!
//! A [`Recipe`] determines a maze completely, on every platform and in every release. It can be
//! carved at once or one [`Step`] at a time.

#![expect(
    clippy::inline_always,
    reason = "call overhead dominates the inner carving loops"
)]

mod algorithms;
mod braid;
mod carving;
mod context;
mod generator;
mod number;
mod options;
mod plan;
mod puzzle_limits;
mod recipe;
mod region;
mod selection;
mod share_code;
mod step;
mod tier_defaults;
mod union_find;

pub use algorithms::Algorithm;
pub use generator::Steps;
pub use number::{NumberError, parse_number};
pub use options::{Bounded, OptionError, Percent, Seed, Span, Stream};
pub(crate) use plan::Plan;
pub use puzzle_limits::PuzzleOptionError;
pub use recipe::{Recipe, RecipeError};
pub use region::{Mask, MaskError, Region, Shape};
pub use selection::{Preset, SeedSearch};
pub use share_code::CodeError;
pub use step::Step;
pub use tier_defaults::TierOverrides;
pub(crate) use union_find::UnionFind;
