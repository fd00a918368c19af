//! The last line that one of Jamis Buck's scripts prints, as a recipe.

use std::str::FromStr;

use super::error::CodeError;
use crate::{
    generate::{Algorithm, Percent, Recipe, Seed, Stream},
    maze::Size,
};

/// Parses each occurrence of a script's file name that is followed by numbers.
pub(super) fn parse_script_lines(text: &str) -> impl Iterator<Item = Result<Recipe, CodeError>> {
    [
        ("kruskals-weave.rb", Algorithm::Kruskal),
        ("hunt-and-kill.rb", Algorithm::HuntAndKill),
    ]
    .into_iter()
    .flat_map(move |(name, algorithm)| {
        text.match_indices(name).filter_map(move |(start, _)| {
            let arguments = take_numeric_words(&text[start + name.len()..]);
            (!arguments.is_empty()).then(|| parse_script_arguments(algorithm, &arguments))
        })
    })
}

/// The leading words of `text` that start like a number, up to the first punctuation after one.
fn take_numeric_words(text: &str) -> Vec<&str> {
    let mut numbers = Vec::new();
    for word in text.split_whitespace() {
        if !word
            .trim_start_matches(['-', '+'])
            .starts_with(|first: char| first.is_ascii_digit())
        {
            break;
        }
        let number = word.trim_end_matches(|last: char| !last.is_alphanumeric());
        numbers.push(number);
        if number != word {
            break;
        }
    }
    numbers
}

fn parse_script_arguments(algorithm: Algorithm, arguments: &[&str]) -> Result<Recipe, CodeError> {
    fn parse_argument<T: FromStr>(text: &str) -> Result<T, CodeError> {
        text.parse().or(Err(CodeError::NotAScriptLine))
    }
    let (width, height, density, seed) = match (algorithm, arguments) {
        (Algorithm::Kruskal, &[width, height, density, seed]) => (width, height, density, seed),
        (Algorithm::HuntAndKill, &[width, height, seed]) => (width, height, "0", seed),
        _ => return Err(CodeError::NotAScriptLine),
    };
    let recipe = Recipe {
        algorithm,
        size: Size::new(parse_argument(width)?, parse_argument(height)?)?,
        // The script accepts any density, and behaves as if it were clamped.
        density: Percent::clamped(parse_argument(density)?),
        seed: Seed(parse_argument(seed)?),
        stream: Stream::Ruby,
        ..Recipe::default()
    };
    recipe.validate()?;
    Ok(recipe)
}
