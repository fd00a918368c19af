//! The parameters that determine a maze, and their validation.

use super::puzzle_limits::{PuzzleOptionError, check_puzzle_limits};
use super::{Algorithm, Mask, MaskError, Percent, Region, Seed, Shape, Span, Stream};
use crate::{
    analysis::Ends,
    maze::{Rules, Size, SizeError},
    puzzle::Tier,
};

/// The parameters that determine a maze. It parses from any text that contains exactly one share
/// code, or the last line that one of Jamis Buck's Ruby scripts printed.
///
/// ```
/// use weave_maze_core::generate::{Algorithm, Recipe, Seed};
///
/// let recipe = Recipe { algorithm: Algorithm::Wilson, seed: Seed(42), ..Recipe::default() };
/// assert_eq!(recipe.code().as_deref(), Some("wilson-10x10-d50-s42"));
///
/// let shared: Recipe = "wilson-10x10-d50-s42".parse()?;
/// assert_eq!(shared.generate()?, recipe.generate()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// How the passages are carved.
    pub algorithm: Algorithm,
    /// The width and height. With a mask, it must come from [`Mask::size_for_width`].
    pub size: Size,
    /// The probability of a crossing wherever one is possible.
    pub density: Percent,
    /// The seed of the random number generator.
    pub seed: Seed,
    /// The probability that the growing tree selects its newest cell rather than a random one.
    pub mix: Percent,
    /// The maximum number of consecutive crossings.
    pub span: Span,
    /// The percentage of dead ends that are opened.
    pub loops: Percent,
    /// How the start and the goal are selected.
    pub ends: Ends,
    /// The outline. With a mask, it must be the rectangle.
    pub shape: Shape,
    /// An image whose dark pixels the maze fills.
    pub mask: Option<Mask>,
    /// The random number generator.
    pub stream: Stream,
    /// The rule set. [`Recipe::from_rules`] also chooses a size, density and loops that suit it.
    pub rules: Rules,
    /// The difficulty of a puzzle. It has no effect under [`Rules::Classic`].
    pub tier: Tier,
}

/// Why a recipe is invalid.
#[derive(Debug, thiserror::Error)]
pub enum RecipeError {
    /// Ruby's stream is seeded with 32 bits.
    #[error("seed must be from 0 to 4294967295 with Ruby's stream, got {0}")]
    SeedTooLargeForRuby(Seed),
    /// No script supports a mask, and no share code could describe the result.
    #[error("a mask cannot be used with Ruby's stream; leave out the mask or the -ruby")]
    MaskWithRuby,
    /// Both a mask and a shape are given.
    #[error("a mask cannot be used with the {0} shape; leave out one of them")]
    MaskWithShape(Shape),
    /// The size would stretch the mask.
    #[error("a mask keeps its aspect, so at this width the maze is {0}; leave out the height")]
    MaskStretched(Size),
    /// The mask is invalid at this size.
    #[error(transparent)]
    Mask(#[from] MaskError),
    /// The mask's aspect ratio makes the size out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The seed count is 0 or exceeds [`Recipe::MAX_BEST_OF`].
    #[error("best-of must be from 1 to the limit of 1,000,000, got {0}")]
    BestOf(u32),
    /// The options allow no puzzle of the tier.
    #[error(transparent)]
    Puzzle(#[from] PuzzleOptionError),
}

impl Default for Recipe {
    fn default() -> Self {
        const DEFAULT_SIZE: Size = match Size::new(10, 10) {
            Ok(size) => size,
            Err(_) => unreachable!(),
        };
        Self {
            algorithm: Algorithm::Kruskal,
            size: DEFAULT_SIZE,
            density: Percent::clamped(50),
            seed: Seed(0),
            mix: Percent::clamped(50),
            span: Span::clamped(1),
            loops: Percent::clamped(0),
            ends: Ends::default(),
            shape: Shape::Rectangle,
            mask: None,
            stream: Stream::ChaCha,
            rules: Rules::Classic,
            tier: Tier::default(),
        }
    }
}

impl Recipe {
    /// Checks that the options are consistent. It is cheap: it scales a mask only for a puzzle.
    pub fn validate(&self) -> Result<(), RecipeError> {
        self.validate_maze_options()?;
        let Self {
            rules,
            tier,
            size,
            density,
            loops,
            ..
        } = *self;
        Ok(check_puzzle_limits(
            rules,
            tier,
            size,
            density,
            loops,
            || self.count_interior_cells(size),
        )?)
    }

    fn validate_maze_options(&self) -> Result<(), RecipeError> {
        let is_ruby = self.stream == Stream::Ruby;
        if is_ruby && u32::try_from(self.seed.0).is_err() {
            return Err(RecipeError::SeedTooLargeForRuby(self.seed));
        }
        let Some(mask) = &self.mask else {
            return Ok(());
        };
        let scaled = mask.size_for_width(self.size.width().into())?;
        if is_ruby {
            Err(RecipeError::MaskWithRuby)
        } else if self.shape != Shape::Rectangle {
            Err(RecipeError::MaskWithShape(self.shape))
        } else if scaled != self.size {
            Err(RecipeError::MaskStretched(scaled))
        } else {
            Ok(())
        }
    }

    /// The cells that the maze fills.
    pub fn region(&self) -> Result<Region, RecipeError> {
        self.validate()?;
        Ok(self.create_region(self.size)?)
    }

    fn create_region(&self, size: Size) -> Result<Region, MaskError> {
        match &self.mask {
            Some(mask) => mask.region(size),
            None => Ok(self.shape.region(size)),
        }
    }

    /// The number of cells that could be crossings if the maze had this `size`.
    pub(super) fn count_interior_cells(&self, size: Size) -> usize {
        self.create_region(size)
            .map_or(0, |region| region.count_interior_cells())
    }
}
