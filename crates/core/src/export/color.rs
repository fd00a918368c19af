//! Colors and their text form.

use std::fmt;
use std::str::FromStr;

/// Red, green and blue, in sRGB. It parses from `#rrggbb` and `#rgb`, with or without the `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// Text that is not a [`Colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected black, white, or 3 or 6 hexadecimal digits such as 1f3a5f")]
pub struct ColourError;

impl Colour {
    /// `#000000`.
    pub const BLACK: Self = Self([0; 3]);
    /// `#ffffff`.
    pub const WHITE: Self = Self([255; 3]);

    /// Interpolates linearly toward `other` by `fraction`, from 0 to 1.
    pub(super) fn lerp(self, other: Self, fraction: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * fraction).round() as u8
        }))
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let text = text.trim().to_ascii_lowercase();
        let hex = match text.as_str() {
            "black" => return Ok(Self::BLACK),
            "white" => return Ok(Self::WHITE),
            other => other.strip_prefix('#').unwrap_or(other),
        };
        let digits: Option<Vec<u8>> = hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|digit| digit * 17))),
            Some(six @ [_, _, _, _, _, _]) => Ok(Self([0, 2, 4].map(|i| six[i] * 16 + six[i + 1]))),
            _ => Err(ColourError),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
