//! Golden outputs. The maze of a share code or a text seed must never change.

use std::collections::HashSet;

use strum::VariantArray;
use weave_maze_core::{
    analysis::Ends,
    generate::{Algorithm, Recipe, Seed, Shape, Stream},
};

use super::support::recipe;

/// Each line has a code, its start, its goal and the fingerprint of its cells.
const GOLDEN_CODES: &str = include_str!("../../../../../tests/fixtures/codes.txt");

fn codes() -> impl Iterator<Item = &'static str> {
    GOLDEN_CODES
        .lines()
        .map(|line| line.split(' ').next().unwrap())
}

#[test]
fn codes_generate_golden_mazes() {
    for (code, line) in codes().zip(GOLDEN_CODES.lines()) {
        let maze = recipe(code).generate().unwrap();
        let (start, goal, cells) = (maze.start, maze.goal, maze.grid.fingerprint());
        assert_eq!(format!("{code} {start} {goal} {cells:016x}"), line);
    }
}

/// A new algorithm, shape or kind of ends needs lines of its own.
#[test]
fn golden_codes_cover_every_algorithm_and_option() {
    for &algorithm in Algorithm::VARIANTS {
        let recipes = codes()
            .map(recipe)
            .filter(|recipe| recipe.algorithm == algorithm);
        let recipes: Vec<Recipe> = recipes.collect();
        let count_distinct = |option: fn(&Recipe) -> String| {
            recipes.iter().map(option).collect::<HashSet<_>>().len()
        };
        assert_eq!(
            count_distinct(|recipe| recipe.shape.to_string()),
            Shape::VARIANTS.len()
        );
        assert_eq!(
            count_distinct(|recipe| recipe.ends.to_string()),
            Ends::VARIANTS.len()
        );
        assert_eq!(
            count_distinct(|recipe| recipe.stream.to_string()),
            Stream::VARIANTS.len()
        );
        assert!(count_distinct(|recipe| recipe.density.to_string()) > 2);
        assert!(count_distinct(|recipe| recipe.span.to_string()) > 2);
        assert!(count_distinct(|recipe| recipe.loops.to_string()) > 2);
        assert!(count_distinct(|recipe| recipe.mix.to_string()) > 2 || !algorithm.uses_mix());
    }
}

#[test]
fn text_seed_is_fnv_1a_hash_of_nfc_utf_8() {
    for (text, number) in [
        ("a", 0xaf63_dc4c_8601_ec8c),
        ("foobar", 0x8594_4171_f739_67e8),
        ("Happy birthday, Zoë", 0xd214_b2a5_5e00_463f),
        ("-1", 0x07d0_0b07_b497_d12b),
        ("18446744073709551616", 0xedf2_aa6b_38fc_416d),
    ] {
        assert_eq!(text.parse(), Ok(Seed(number)), "{text}");
    }
}
