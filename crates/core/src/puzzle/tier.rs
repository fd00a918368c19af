//! How hard a generated puzzle is.

use crate::maze::Rules;

/// The difficulty of a generated puzzle, from 1 to 5.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
pub enum Tier {
    /// Tier 1, the easiest.
    #[strum(serialize = "1")]
    One,
    /// Tier 2.
    #[default]
    #[strum(serialize = "2")]
    Two,
    /// Tier 3.
    #[strum(serialize = "3")]
    Three,
    /// Tier 4.
    #[strum(serialize = "4")]
    Four,
    /// Tier 5, the hardest.
    #[strum(serialize = "5")]
    Five,
}

impl Tier {
    /// The tier with this `number`, if it is in `1..=5`.
    pub fn new(number: u8) -> Option<Self> {
        let index = usize::from(number).checked_sub(1)?;
        <Self as strum::VariantArray>::VARIANTS.get(index).copied()
    }

    /// The number, in `1..=5`.
    pub const fn get(self) -> u8 {
        self as u8 + 1
    }

    /// The fewest switch uses in any solution of a puzzle of this tier, or under
    /// [`Rules::Thread`] the fewest self-crossings.
    pub const fn floor(self, rules: Rules) -> u32 {
        self.select(match rules {
            Rules::Classic => [0; 5],
            Rules::Tide | Rules::Turntable => [1, 2, 3, 4, 5],
            Rules::Locks => [2, 3, 5, 7, 9],
            Rules::Thread => [1, 1, 2, 2, 3],
        })
    }

    /// This tier's element of `values`.
    pub(crate) const fn select<T: Copy>(self, values: [T; 5]) -> T {
        values[self as usize]
    }
}
