//! The errors of parsing a recipe.

use strum::VariantArray;

use crate::{
    generate::{Algorithm, NumberError, RecipeError},
    maze::SizeError,
};

/// The maximum length of the input text.
pub(super) const MAX_BYTES: usize = 1 << 20;

/// Why text does not parse as a [`Recipe`](crate::generate::Recipe).
#[derive(Debug, thiserror::Error)]
pub enum CodeError {
    /// The text's length in bytes exceeds the limit.
    #[error("the text has {0} bytes, past the limit of {MAX_BYTES} bytes for a share code")]
    TooLong(usize),
    /// The text contains at least these two distinct codes.
    #[error("the text contains two different share codes, {0} and {1}; give only one")]
    Ambiguous(String, String),
    /// The text contains no code.
    #[error(
        "a share code looks like kruskal-20x15-d50-s42 or tide-t2-s42, and begins with one of: {}, \
         tide, turntable, locks, thread",
        Algorithm::VARIANTS.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
    )]
    NoAlgorithm,
    /// A required part is missing.
    #[error("the code stops before {0}")]
    Missing(&'static str),
    /// A part has the wrong form.
    #[error("expected {expected}, but found {found:?}")]
    Unexpected {
        /// The expected form.
        expected: &'static str,
        /// The part given.
        found: String,
    },
    /// A part's number is out of range.
    #[error("in {0:?}: {1}")]
    BadValue(String, NumberError),
    /// Two parts set the same option.
    #[error("the code gives its {0} twice")]
    Repeated(&'static str),
    /// The text names a script, but not with the arguments that it prints.
    #[error(
        "a script's last line is `kruskals-weave.rb WIDTH HEIGHT DENSITY SEED` or \
         `hunt-and-kill.rb WIDTH HEIGHT SEED`, in whole numbers"
    )]
    NotAScriptLine,
    /// The size is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The options conflict.
    #[error(transparent)]
    Recipe(#[from] RecipeError),
}
