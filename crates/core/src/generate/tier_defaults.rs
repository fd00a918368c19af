//! The size, density and loops that a tier implies.

use super::puzzle_limits::MAX_CELL_COUNT;
use super::{Percent, Recipe, Seed};
use crate::maze::{Rules, Size};
use crate::puzzle::Tier;

/// Values that take the place of those that the rules and the tier imply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TierOverrides {
    /// [`Recipe::size`].
    pub size: Option<Size>,
    /// [`Recipe::density`].
    pub density: Option<Percent>,
    /// [`Recipe::loops`].
    pub loops: Option<Percent>,
}

impl Recipe {
    /// A recipe with the size, density and loops that `rules` and `tier` imply.
    pub fn from_rules(rules: Rules, tier: Tier, seed: Seed) -> Self {
        Self {
            seed,
            rules,
            tier,
            ..Self::default()
        }
        .with_tier_defaults(TierOverrides::default())
    }

    /// Sets the size, density and loops: each to its value in `overrides`, or else to the default
    /// for this recipe's other options.
    pub fn with_tier_defaults(mut self, overrides: TierOverrides) -> Self {
        self.size = overrides.size.unwrap_or_else(|| self.default_size());
        self.density = overrides.density.unwrap_or_else(|| self.default_density());
        self.loops = overrides.loops.unwrap_or_else(|| self.default_loops());
        self
    }

    /// The size, density and loops that this recipe's share code spells out.
    pub fn tier_overrides(&self) -> TierOverrides {
        let is_classic = !self.rules.is_puzzle();
        TierOverrides {
            size: Some(self.size).filter(|&size| is_classic || size != self.default_size()),
            density: Some(self.density)
                .filter(|&density| is_classic || density != self.default_density()),
            loops: Some(self.loops).filter(|&loops| loops != self.default_loops()),
        }
    }

    /// The size where none is given. For a puzzle, it is the smallest at which the shape or mask has
    /// as many interior cells as the tier's square.
    pub fn default_size(&self) -> Size {
        let side_lengths: [usize; 5] = match self.rules {
            Rules::Classic => return Self::default().size,
            Rules::Tide => [4, 6, 7, 8, 9],
            Rules::Turntable | Rules::Thread => [4, 5, 6, 7, 8],
            Rules::Locks => [5, 6, 7, 8, 9],
        };
        let side_length = self.tier.select(side_lengths);
        let candidates =
            (side_length as u64..=MAX_CELL_COUNT as u64).filter_map(|width| match &self.mask {
                Some(mask) => mask.size_for_width(width).ok(),
                None => Size::new(width, width).ok(),
            });
        let mut chosen_size = Self::default().size;
        for (index, size) in candidates.enumerate() {
            if index > 0 && size.area() > MAX_CELL_COUNT {
                break;
            }
            chosen_size = size;
            if size.area() > MAX_CELL_COUNT
                || self.count_interior_cells(size) >= (side_length - 2).pow(2)
            {
                break;
            }
        }
        chosen_size
    }

    /// An algorithm that weaves as it carves has fewer chances to cross, so it takes them all.
    fn default_density(&self) -> Percent {
        match self.rules {
            Rules::Classic => Self::default().density,
            _ if self.algorithm.scatters() => {
                Percent::clamped(self.tier.select([80, 70, 70, 60, 60]))
            }
            _ => Percent::clamped(100),
        }
    }

    /// Past the size of tier 5, the number of loops stays about constant.
    pub(super) fn default_loops(&self) -> Percent {
        let (percent, cell_count) = match self.rules {
            Rules::Classic => return Self::default().loops,
            Rules::Tide => (40, 81),
            Rules::Turntable | Rules::Locks => (50, 81),
            // With every dead end opened, no lantern on 3x3 can force a self-crossing.
            Rules::Thread if self.size.area() <= 9 => (50, 64),
            Rules::Thread => (100, 64),
        };
        Percent::clamped(percent.min(percent * cell_count / self.size.area() as i64))
    }
}
