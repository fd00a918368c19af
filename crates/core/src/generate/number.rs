//! The parser for numeric options, which accepts numbers as users type them.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// The characters that may separate groups of three digits.
const GROUP_SEPARATORS: [char; 6] = [',', '_', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// The text given for an option is not a number in its range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name} must be {expected}, got {value:?}")]
pub struct NumberError {
    name: String,
    /// The type and the range, such as "a whole number from 1 to 8".
    expected: String,
    value: String,
}

/// Parses `text` as an integer or a float within `range`. An error refers to the option as `name`.
///
/// Digits may be grouped in threes. A trailing `%` is accepted if `range` is `0..=100`. A comma that
/// could be a decimal mark, as in `1,5` or `0,500`, is an error.
///
/// ```
/// use weave_maze_core::generate::parse_number;
///
/// assert_eq!(parse_number("width", "1,000", 1..=65_535), Ok(1000));
/// assert_eq!(parse_number("density", "50%", 0..=100), Ok(50));
/// assert!(parse_number("delay", "1,5", 0.0..=60.0).is_err());
/// ```
pub fn parse_number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, NumberError>
where
    T: FromStr + PartialOrd + Display + From<u8>,
{
    let text = text.trim();
    let is_percentage = range == (T::from(0)..=T::from(100));
    let digits = text
        .strip_suffix('%')
        .filter(|_| is_percentage)
        .map_or(text, str::trim_end);
    remove_group_separators(digits)
        .and_then(|digits| digits.parse().ok())
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let is_float = "0.5".parse::<T>().is_ok();
            let kind = if is_float { "number" } else { "whole number" };
            NumberError {
                name: name.to_owned(),
                expected: format!("a {kind} from {} to {}", range.start(), range.end()),
                value: text.to_owned(),
            }
        })
}

/// `None` if a separator in the integer part does not delimit thousands.
fn remove_group_separators(text: &str) -> Option<String> {
    let (integer, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let Some((first, rest)) = integer.split_once(GROUP_SEPARATORS) else {
        return Some(text.to_owned());
    };
    let leading_digits = first.trim_start_matches(['+', '-']);
    let is_grouped = (1..=3).contains(&leading_digits.len())
        && !leading_digits.starts_with('0')
        && rest.split(GROUP_SEPARATORS).all(|group| group.len() == 3);
    is_grouped.then(|| integer.replace(GROUP_SEPARATORS, "") + fraction)
}
