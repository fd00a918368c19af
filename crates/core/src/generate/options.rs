//! The option types of a recipe. Each is valid by construction.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use super::{NumberError, parse_number};
use crate::maze::stable_hash;

/// Why a value is invalid for an option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionError {
    /// The text is not an integer in the option's range.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// The argument of [`Bounded::new`] is outside `min..=max`.
    #[error("the value must be from {min} to {max}, got {value}")]
    OutOfRange {
        /// The least valid value.
        min: u8,
        /// The greatest valid value.
        max: u8,
        /// The value given.
        value: u8,
    },
    /// The seed is blank.
    #[error("a seed needs a number or some text")]
    BlankSeed,
}

/// An integer in `MIN..=MAX`.
///
/// ```
/// use weave_maze_core::generate::{Percent, Span};
///
/// assert_eq!(Percent::new(80)?.get(), 80);
/// assert!(Span::new(9).is_err());
/// assert_eq!(Span::clamped(9).get(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bounded<const MIN: u8, const MAX: u8>(u8);

/// A percentage, from 0 to 100.
pub type Percent = Bounded<0, 100>;

/// The maximum number of consecutive crossings, from 1 to 8.
pub type Span = Bounded<1, 8>;

impl<const MIN: u8, const MAX: u8> Bounded<MIN, MAX> {
    /// The valid range.
    pub const RANGE: RangeInclusive<u8> = MIN..=MAX;

    /// Checks `value` against [`Self::RANGE`].
    pub const fn new(value: u8) -> Result<Self, OptionError> {
        if MIN <= value && value <= MAX {
            Ok(Self(value))
        } else {
            Err(OptionError::OutOfRange {
                min: MIN,
                max: MAX,
                value,
            })
        }
    }

    /// Parses `text` with [`parse_number`]. An error refers to the option as `name`.
    pub fn parse_option(name: &str, text: &str) -> Result<Self, NumberError> {
        parse_number(name, text, Self::RANGE).map(Self)
    }

    /// Clamps `value` to [`Self::RANGE`].
    pub fn clamped(value: i64) -> Self {
        Self(value.clamp(MIN.into(), MAX.into()) as u8)
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl<const MIN: u8, const MAX: u8> FromStr for Bounded<MIN, MAX> {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        Ok(Self::parse_option("the value", text)?)
    }
}

impl<const MIN: u8, const MAX: u8> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The seed of the random number generator.
///
/// It parses from a plain 64-bit number. Any other text, `1,000` included, is hashed to one.
///
/// ```
/// use weave_maze_core::generate::Seed;
///
/// assert_eq!("42".parse::<Seed>()?, Seed(42));
/// assert_ne!("Ariadne".parse::<Seed>()?, "Theseus".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A random seed. It is below 2³², so that its code is short and valid for every [`Stream`].
    pub fn random() -> Self {
        Self(rand::random::<u32>().into())
    }
}

impl FromStr for Seed {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(OptionError::BlankSeed);
        }
        // NFC makes precomposed and combining accents hash alike.
        let hashed = |_| stable_hash(text.nfc().collect::<String>().as_bytes());
        Ok(Self(text.parse().unwrap_or_else(hashed)))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The random number generator.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Stream {
    /// The `ChaCha8` cipher.
    #[default]
    ChaCha,
    /// Ruby's Mersenne Twister, sampled in the same order as in Jamis Buck's scripts.
    Ruby,
}

impl Stream {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::ChaCha => "ChaCha",
            Self::Ruby => "Ruby",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::ChaCha => "Fast random numbers, from any seed.",
            Self::Ruby => "Ruby's random numbers, to rebuild a maze that a Ruby script drew.",
        }
    }
}
