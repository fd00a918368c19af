//! Recipes as text: formats a share code, and finds one in any text.

mod error;
mod script_line;

use std::str::FromStr;

use strum::VariantArray;

pub use self::error::CodeError;
use self::{error::MAX_BYTES, script_line::parse_script_lines};
use super::{Algorithm, Bounded, Recipe, Seed, Shape, Stream, TierOverrides};
use crate::{
    analysis::Ends,
    maze::{Rules, Size, SizeError},
    puzzle::Tier,
};

/// The most hyphen-separated words in an algorithm's name.
const MAX_ALGORITHM_PARTS: usize = 3;
/// It separates a code from the surrounding sentence.
const EM_DASH: char = '\u{2014}';

impl Recipe {
    /// The share code, such as `kruskal-20x15-d50-s42` or `tide-t2-s42`. A maze with a mask has none.
    pub fn code(&self) -> Option<String> {
        self.mask.is_none().then(|| self.format_code())
    }

    fn format_code(&self) -> String {
        let Self {
            algorithm,
            size,
            density,
            seed,
            rules,
            tier,
            ..
        } = *self;
        let mut defaults = Self::default();
        let mut parts = Vec::new();
        if rules.is_puzzle() {
            let overrides = self.tier_overrides();
            parts.push(format!("{rules}-t{tier}-s{seed}"));
            parts.extend((algorithm != defaults.algorithm).then(|| algorithm.to_string()));
            parts.extend(overrides.size.map(|size| size.to_string()));
            parts.extend(overrides.density.map(|density| format!("d{density}")));
            defaults.loops = self.default_loops();
        } else {
            parts.push(format!("{algorithm}-{size}-d{density}-s{seed}"));
        }
        let changed = self
            .optional_parts()
            .into_iter()
            .zip(defaults.optional_parts());
        parts.extend(changed.filter_map(|(part, default)| (part != default).then_some(part)));
        parts.join("-")
    }

    fn optional_parts(&self) -> [String; 6] {
        [
            format!("span{}", self.span),
            format!("loops{}", self.loops),
            self.shape.to_string(),
            self.ends.to_string(),
            format!("mix{}", self.mix),
            self.stream.to_string(),
        ]
    }

    /// Sets the option that a part of a code gives, and returns the option's name.
    fn set_optional_part(&mut self, part: &str) -> Result<&'static str, CodeError> {
        if let Some(number) = part.strip_prefix("span") {
            self.span = parse_value("span", part, number)?;
            Ok("span")
        } else if let Some(number) = part.strip_prefix("loops") {
            self.loops = parse_value("loops", part, number)?;
            Ok("loops")
        } else if let Some(number) = part.strip_prefix("mix") {
            self.mix = parse_value("mix", part, number)?;
            Ok("mix")
        } else if let Ok(shape) = Shape::from_str(part) {
            self.shape = shape;
            Ok("shape")
        } else if let Ok(ends) = Ends::from_str(part) {
            self.ends = ends;
            Ok("ends")
        } else if let Ok(stream) = Stream::from_str(part) {
            self.stream = stream;
            Ok("stream")
        } else {
            Err(CodeError::Unexpected {
                expected: "an option such as span3, loops20, ring, corners, mix75 or ruby",
                found: part.to_owned(),
            })
        }
    }
}

impl FromStr for Recipe {
    type Err = CodeError;

    /// Parses any text that contains exactly one distinct share code or script line.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        if text.len() > MAX_BYTES {
            return Err(CodeError::TooLong(text.len()));
        }
        let text = normalize_input(text);
        // A code on its own may have spaces around its hyphens, or em dashes for them.
        let bare_code = text.replace(EM_DASH, "-");
        let bare_error = match parse_share_code(bare_code.trim().trim_end_matches(['.', ','])) {
            Ok(recipe) => return Ok(recipe),
            Err(CodeError::BadValue(part, error)) if part.chars().all(char::is_alphanumeric) => {
                return Err(CodeError::BadValue(part, error));
            }
            Err(_) if text.contains(".rb") => CodeError::NotAScriptLine,
            Err(error) => error,
        };

        // Line wrapping can split a code after a hyphen.
        let text = text.replace("-\r\n", "-").replace("-\n", "-");
        let codes = find_share_codes(&text).map(parse_share_code);
        let mut recipes = codes.chain(parse_script_lines(&text));
        let first = recipes.next().ok_or(bare_error)??;
        for recipe in recipes {
            let recipe = recipe?;
            if recipe != first {
                return Err(CodeError::Ambiguous(
                    first.format_code(),
                    recipe.format_code(),
                ));
            }
        }
        Ok(first)
    }
}

/// Lowercases `text`, and reverts the substitutions that keyboards, editors and chat programs make.
fn normalize_input(text: &str) -> String {
    let normalize = |character: char| match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' => Some(' '),
        '\u{2010}'..='\u{2013}' | '−' => Some('-'),
        '\u{2015}' => Some(EM_DASH),
        '×' => Some('x'),
        _ => Some(character.to_ascii_lowercase()),
    };
    text.chars().filter_map(normalize).collect()
}

/// The substrings of `text` that start with an algorithm and a size, or with a rule set and a tier, each to the end of its token.
fn find_share_codes(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    // `s1,000` must be an error, not the seed 1, so a separator before a digit continues the token.
    let is_in_token = move |index: usize| match bytes[index] {
        b',' | b'.' | b'_' => {
            index > 0
                && bytes[index - 1].is_ascii_digit()
                && bytes.get(index + 1).is_some_and(u8::is_ascii_digit)
        }
        byte => byte == b'-' || byte.is_ascii_alphanumeric(),
    };
    // Each prefix is followed by digits and then by its delimiter.
    let algorithms = Algorithm::VARIANTS
        .iter()
        .map(|name| (format!("{name}-"), b'x'));
    let puzzle_rules = Rules::VARIANTS.iter().filter(|rules| rules.is_puzzle());
    let prefixes: Vec<(String, u8)> = algorithms
        .chain(puzzle_rules.map(|name| (format!("{name}-t"), b'-')))
        .collect();
    let is_code_start = move |index: usize| {
        // A percent-encoded delimiter in a URL, such as `%23`, is also a word boundary.
        let is_boundary = matches!(bytes[..index], [] | [.., b'%', _, _])
            || !bytes[index - 1].is_ascii_alphanumeric();
        is_boundary
            && prefixes.iter().any(|(prefix, delimiter)| {
                let rest = bytes[index..]
                    .strip_prefix(prefix.as_bytes())
                    .unwrap_or_default();
                let digit_count = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
                digit_count > 0 && rest.get(digit_count) == Some(delimiter)
            })
    };
    let mut cursor = 0;
    std::iter::from_fn(move || {
        let start = (cursor..bytes.len()).find(|&index| is_code_start(index))?;
        cursor = (start..bytes.len())
            .find(|&index| !is_in_token(index))
            .unwrap_or(bytes.len());
        Some(text[start..cursor].trim_end_matches('-'))
    })
}

fn parse_share_code(text: &str) -> Result<Recipe, CodeError> {
    let parts: Vec<&str> = text.split('-').map(str::trim).collect();
    let recipe = match parts[0].parse::<Rules>() {
        Ok(rules) if rules.is_puzzle() => parse_puzzle_parts(rules, &parts[1..])?,
        _ => parse_classic_parts(&parts)?,
    };
    recipe.validate()?;
    Ok(recipe)
}

/// Parses `ALGORITHM-WxH-dN-sN` and any options.
fn parse_classic_parts(parts: &[&str]) -> Result<Recipe, CodeError> {
    let (algorithm, rest) = split_algorithm(parts).ok_or(CodeError::NoAlgorithm)?;
    let mut rest = rest.iter().copied();

    let size = parse_required_part(rest.next(), "a size such as 20x15", parse_size)??;
    let density_part = rest.next();
    let density = parse_required_part(density_part, "a density from d0 to d100", |part| {
        part.strip_prefix('d')
    })?;
    let mut recipe = Recipe {
        algorithm,
        size,
        density: parse_value("density", density_part.unwrap_or_default(), density)?,
        seed: parse_seed(rest.next())?,
        ..Recipe::default()
    };

    let mut seen_options = Vec::new();
    for part in rest {
        record_option(&mut seen_options, recipe.set_optional_part(part)?)?;
    }
    Ok(recipe)
}

/// Parses the `tN-sN` after a rule set, and any options. Those include the algorithm, the size and
/// the density.
fn parse_puzzle_parts(rules: Rules, parts: &[&str]) -> Result<Recipe, CodeError> {
    let tier: Tier = parse_required_part(parts.first().copied(), "a tier from t1 to t5", |part| {
        part.strip_prefix('t')?.parse().ok()
    })?;
    let seed = parse_seed(parts.get(1).copied())?;
    let mut recipe = Recipe {
        seed,
        rules,
        tier,
        ..Recipe::default()
    };

    let mut seen_options = Vec::new();
    let mut remaining = &parts[2..];
    while let [part, rest @ ..] = remaining {
        let starts_with_digit =
            |number: &&str| number.starts_with(|first: char| first.is_ascii_digit());
        let algorithm = split_algorithm(remaining);
        remaining = algorithm.map_or(rest, |(_, rest)| rest);
        let option = if let Some((algorithm, _)) = algorithm {
            recipe.algorithm = algorithm;
            "algorithm"
        } else if let Some(size) = parse_size(part) {
            recipe.size = size?;
            "size"
        } else if let Some(number) = part.strip_prefix('d').filter(starts_with_digit) {
            recipe.density = parse_value("density", part, number)?;
            "density"
        } else {
            recipe.set_optional_part(part)?
        };
        record_option(&mut seen_options, option)?;
    }
    let overrides = TierOverrides {
        size: seen_options.contains(&"size").then_some(recipe.size),
        density: seen_options.contains(&"density").then_some(recipe.density),
        loops: seen_options.contains(&"loops").then_some(recipe.loops),
    };
    Ok(recipe.with_tier_defaults(overrides))
}

/// The algorithm that the first of `parts` name, and the parts after it.
fn split_algorithm<'a>(parts: &'a [&'a str]) -> Option<(Algorithm, &'a [&'a str])> {
    (1..=parts.len().min(MAX_ALGORITHM_PARTS))
        .find_map(|count| Some((parts[..count].join("-").parse().ok()?, &parts[count..])))
}

/// `None` if `part` is not of the form `WxH`.
fn parse_size(part: &str) -> Option<Result<Size, SizeError>> {
    let (width, height) = part.split_once('x')?;
    Some(Size::new(
        width.trim().parse().ok()?,
        height.trim().parse().ok()?,
    ))
}

fn parse_seed(part: Option<&str>) -> Result<Seed, CodeError> {
    parse_required_part(
        part,
        "a 64-bit seed from s0 to s18446744073709551615",
        |part| part.strip_prefix('s')?.trim().parse().ok().map(Seed),
    )
}

fn record_option(
    seen_options: &mut Vec<&'static str>,
    option: &'static str,
) -> Result<(), CodeError> {
    if seen_options.contains(&option) {
        return Err(CodeError::Repeated(option));
    }
    seen_options.push(option);
    Ok(())
}

fn parse_required_part<'a, T>(
    part: Option<&'a str>,
    expected: &'static str,
    parse: impl FnOnce(&'a str) -> Option<T>,
) -> Result<T, CodeError> {
    let part = part.ok_or(CodeError::Missing(expected))?;
    parse(part).ok_or_else(|| CodeError::Unexpected {
        expected,
        found: part.to_owned(),
    })
}

fn parse_value<const MIN: u8, const MAX: u8>(
    name: &str,
    part: &str,
    number: &str,
) -> Result<Bounded<MIN, MAX>, CodeError> {
    Bounded::parse_option(name, number).map_err(|error| CodeError::BadValue(part.to_owned(), error))
}
