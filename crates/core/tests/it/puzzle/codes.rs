//! Share codes of puzzles: their syntax, and the puzzles that they must always give.

use weave_maze_core::generate::{Algorithm, Recipe, Seed};
use weave_maze_core::puzzle::{Rules, Tier};

use super::support::{SAMPLES, Sample};

/// Each line has a code, the start, the goal, the fingerprint of the cells, the par and the pieces.
const GOLDEN: &str = include_str!("../../../../../tests/fixtures/puzzle-codes.txt");

fn format_golden_line(
    Sample {
        recipe,
        maze,
        puzzle,
    }: &Sample,
) -> String {
    let (code, pieces) = (
        recipe.code().unwrap(),
        serde_json::to_string(puzzle.pieces()).unwrap(),
    );
    format!(
        "{code} {} {} {:016x} {} {pieces}",
        maze.start,
        maze.goal,
        maze.grid.fingerprint(),
        puzzle.par()
    )
}

#[test]
fn every_rule_set_and_tier_gives_its_pinned_puzzle() {
    let mut lines = GOLDEN.lines();
    for sample in SAMPLES.iter() {
        assert_eq!(Some(format_golden_line(sample).as_str()), lines.next());
    }
    // The remaining lines have other options.
    assert!(lines.clone().count() >= 4);
    for line in lines {
        let code = line.split(' ').next().unwrap();
        assert_eq!(format_golden_line(&Sample::from_code(code)), line);
    }
}

#[test]
fn code_spells_out_only_what_differs_from_the_tier() {
    let recipe = Recipe::from_rules(Rules::Locks, Tier::Four, Seed(42));
    assert_eq!(recipe.code().as_deref(), Some("locks-t4-s42"));
    let recipe = Recipe {
        algorithm: Algorithm::HuntAndKill,
        ..recipe
    };
    assert_eq!(
        recipe.code().as_deref(),
        Some("locks-t4-s42-hunt-and-kill-d60")
    );
    let recipe = Recipe {
        rules: Rules::Tide,
        ..Recipe::default()
    };
    assert_eq!(
        recipe.code().as_deref(),
        Some("tide-t2-s0-10x10-d50-loops0")
    );
}

#[test]
fn codes_round_trip() {
    for code in [
        "tide-t1-s0",
        "thread-t5-s18446744073709551615",
        "turntable-t3-s7-growing-tree-12x9-d80-span2-loops10-circle-farthest-mix20-ruby",
        "locks-t2-s7-ring",
    ] {
        assert_eq!(
            code.parse::<Recipe>().unwrap().code().as_deref(),
            Some(code)
        );
    }
}

#[test]
fn code_is_found_in_surrounding_text() {
    for (text, expected) in [
        ("  TIDE–T3–S42. ", "tide-t3-s42"),
        (
            "The tide is in: try thread-t2-s9-7x5, it took me 2:10!",
            "thread-t2-s9-7x5",
        ),
        (
            "https://example.org/?start=walk#locks-t1-s3-hunt-and-kill",
            "locks-t1-s3-hunt-and-kill",
        ),
        ("(turntable-t4-s1-wilson)", "turntable-t4-s1-wilson"),
        ("low tide, then kruskal-5x5-d50-s1", "kruskal-5x5-d50-s1"),
    ] {
        assert_eq!(
            text.parse::<Recipe>().unwrap().code().as_deref(),
            Some(expected)
        );
    }
}

#[test]
fn malformed_codes_are_refused_with_the_cause() {
    for (code, expected) in [
        ("tide-t6-s1", "a tier from t1 to t5"),
        ("tide-t2", "a 64-bit seed"),
        ("tide-t2-s1-6x6-7x7", "size twice"),
        ("tide-t2-s1-prim-wilson", "algorithm twice"),
        ("tide-t2-s1-d101", "d101"),
        ("tide-t2-s1-wet", "wet"),
    ] {
        let message = code.parse::<Recipe>().unwrap_err().to_string();
        assert!(message.contains(expected), "{code}: {message}");
    }
}
