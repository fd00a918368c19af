//! File sizes for messages.

use std::fmt;

/// A number of bytes that displays in decimal units, as in `1.6 GB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ByteCount(pub u64);

impl fmt::Display for ByteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNITS: [&str; 7] = ["bytes", "kB", "MB", "GB", "TB", "PB", "EB"];
        let exponent = self.0.max(1).ilog10() / 3;
        let value = self.0 as f64 / 1000_f64.powi(exponent as i32);
        let precision = usize::from(exponent > 0);
        write!(f, "{value:.precision$} {}", UNITS[exponent as usize])
    }
}
