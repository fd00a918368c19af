//! The limits on a puzzle's options, within which the search succeeds.

use super::Percent;
use crate::maze::{Rules, Size};
use crate::puzzle::Tier;

/// The most cells of a generated puzzle.
pub(super) const MAX_CELL_COUNT: usize = 400;

/// The largest cell count times `loops` under `thread`. Its paths grow exponentially with this.
const MAX_THREAD_LOOP_PRODUCT: usize = 8_100;

/// Why no puzzle is generated for a recipe.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleOptionError {
    /// The size exceeds the limit.
    #[error("size {0} has {count} cells, which exceeds the limit of {MAX_CELL_COUNT} for a puzzle", count = .0.area())]
    TooLarge(Size),
    /// The region has too few cells that could be crossings.
    #[error(
        "size {size} is too small for {rules} at tier {tier}: it must have at least {min_count} \
         cells away from the outline, got {count}; increase the size or lower the tier"
    )]
    TooSmall {
        /// The recipe's rules.
        rules: Rules,
        /// The recipe's tier.
        tier: Tier,
        /// The recipe's size.
        size: Size,
        /// The number of cells whose eight neighbors are all in the region.
        count: usize,
        /// The least `count` allowed.
        min_count: usize,
    },
    /// The density gives too few crossings.
    #[error(
        "a puzzle needs crossings: density must be at least {min} at this size and tier, got {density}"
    )]
    DensityTooLow {
        /// The recipe's density.
        density: Percent,
        /// The least density allowed.
        min: Percent,
    },
    /// A `thread` maze would have too many paths to enumerate.
    #[error("loops must be at most {max} for thread at this size, got {loops}")]
    TooManyLoops {
        /// The recipe's loops.
        loops: Percent,
        /// The most loops allowed.
        max: Percent,
    },
    /// The search reached its work limit.
    #[error(
        "no {0} puzzle of tier {1} was found with these options; increase the density, \
         or choose a size nearer the tier's default"
    )]
    NotFound(Rules, Tier),
}

/// Checks the options of a recipe. `count_interior_cells` is called only if `size` is within its limit.
pub(super) fn check_puzzle_limits(
    rules: Rules,
    tier: Tier,
    size: Size,
    density: Percent,
    loops: Percent,
    count_interior_cells: impl FnOnce() -> usize,
) -> Result<(), PuzzleOptionError> {
    let min_crossing_count: usize = tier.select(match rules {
        Rules::Classic => return Ok(()),
        Rules::Tide => [1, 2, 3, 4, 5],
        Rules::Turntable => [1, 2, 3, 3, 4],
        Rules::Locks => [2, 2, 3, 4, 5],
        Rules::Thread => [1, 1, 2, 2, 3],
    });
    if size.area() > MAX_CELL_COUNT {
        return Err(PuzzleOptionError::TooLarge(size));
    }
    // At span 1, at most every second interior cell is a crossing.
    let (count, min_count) = (count_interior_cells(), 2 * min_crossing_count - 1);
    if count < min_count {
        return Err(PuzzleOptionError::TooSmall {
            rules,
            tier,
            size,
            count,
            min_count,
        });
    }
    let min = Percent::clamped((100 * min_crossing_count).div_ceil(count).min(60) as i64);
    if density < min {
        return Err(PuzzleOptionError::DensityTooLow { density, min });
    }
    let max = Percent::clamped((MAX_THREAD_LOOP_PRODUCT / size.area()) as i64);
    if rules == Rules::Thread && loops > max {
        return Err(PuzzleOptionError::TooManyLoops { loops, max });
    }
    Ok(())
}
