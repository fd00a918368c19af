//! Parsers for option values. Clap prefixes each error with the option's name and the given value.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::export::{Layout, Style, expand_tilde};
use crate::generate::{NumberError, parse_number};

/// What an error calls the value. Clap has already named the option.
const VALUE_NAME: &str = "the value";
const DELAY_SECONDS: RangeInclusive<f64> = 0.0..=60.0;

/// Parses a variant by name, and lists every variant in the help and the completions.
pub(super) fn enum_parser<T>(describe: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Display + Copy + Send + Sync,
{
    // Clap requires `'static` names.
    let to_possible_value =
        |&variant: &T| PossibleValue::new(&*variant.to_string().leak()).help(describe(variant));
    PossibleValuesParser::new(T::VARIANTS.iter().map(to_possible_value)).try_map(|name| {
        let has_name = |variant: &T| variant.to_string().eq_ignore_ascii_case(&name);
        T::VARIANTS
            .iter()
            .copied()
            .find(has_name)
            .ok_or("unknown value")
    })
}

/// Parses a number in `range`, with optional thousands separators.
pub(super) fn number_parser<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + From<u8> + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |text: &str| parse_number(VALUE_NAME, text, range.clone())
}

/// Parses a path, and expands a leading `~/`.
pub(super) fn path_parser() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| expand_tilde(&path))
}

pub(super) fn parse_delay(text: &str) -> Result<Duration, NumberError> {
    parse_number("the delay in seconds", text, DELAY_SECONDS).map(Duration::from_secs_f64)
}

pub(super) fn parse_line_width(text: &str) -> Result<f32, NumberError> {
    let text = text.trim();
    parse_number(
        VALUE_NAME,
        text.strip_suffix('%').unwrap_or(text),
        Style::LINE_WIDTHS,
    )
}

pub(super) fn parse_title(text: &str) -> Result<String, String> {
    let (length, max) = (text.chars().count(), Layout::MAX_TITLE_LENGTH);
    if length > max.into() {
        return Err(format!("expected from 0 to {max} characters, got {length}"));
    }
    Ok(text.to_owned())
}
