//! The `stats` command.

use serde_json::json;

use super::CliFixture;
use super::SMALL_CODE;

#[test]
fn json_has_every_field() {
    let mut stats = CliFixture::new()
        .run(&format!("stats {SMALL_CODE} --json"))
        .parse_json();
    for timing in ["generation_seconds", "solve_seconds"] {
        assert!(
            stats
                .as_object_mut()
                .unwrap()
                .remove(timing)
                .unwrap()
                .is_f64()
        );
    }
    let expected = json!({
        "code": SMALL_CODE, "width": 3, "height": 3, "cells": 9, "crossings": 1, "dead_ends": 3,
        "junctions": 1, "loops": 0, "solution_length": 8, "difficulty": 8,
    });
    assert_eq!(stats, expected);
}

#[test]
fn table_shows_counts_with_percentages() {
    let run = CliFixture::new()
        .run(&format!("stats {SMALL_CODE}"))
        .assert_success();
    assert!(
        run.stdout.contains("Dead ends   3 (33.3%)\n"),
        "{}",
        run.stdout
    );
    assert_eq!(run.stderr.trim_end(), SMALL_CODE);
}

#[test]
fn best_of_reports_the_hardest_seed_as_an_ordinary_code() {
    let fixture = CliFixture::new();
    let stats = |arguments: String| {
        fixture
            .run(&format!("stats --json {arguments}"))
            .parse_json()
    };
    let each = (10..16).rev().map(|seed| stats(format!("--seed {seed}")));
    let hardest = each
        .max_by_key(|stats| stats["difficulty"].as_u64())
        .unwrap();
    assert_eq!(
        stats("--seed 10 --best-of 6".into())["code"],
        hardest["code"]
    );
}
