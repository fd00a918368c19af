//! Saving and opening mazes as JSON.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use weave_maze_core::analysis::solve;
use weave_maze_core::export::{Format, Options, Sheet, from_json};
use weave_maze_core::maze::Coord;

use super::{
    SAVED_SMALL_MAZE, SMALL_CODE, export_bytes, export_string, generate_sheet, sample_sheets,
    solution_options,
};

#[test]
fn version_1_matches_the_fixture() {
    assert_eq!(
        export_string(
            &generate_sheet(SMALL_CODE),
            Format::Json,
            &solution_options()
        ),
        SAVED_SMALL_MAZE
    );
    assert_eq!(
        from_json(SAVED_SMALL_MAZE.as_bytes()).unwrap(),
        generate_sheet(SMALL_CODE)
    );
}

#[test]
fn every_maze_round_trips_with_or_without_a_code() {
    for sheet in sample_sheets(200) {
        let without_code = Sheet {
            code: None,
            ..sheet.clone()
        };
        for sheet in [sheet, without_code] {
            let saved = export_bytes(&sheet, Format::Json, &Options::default());
            assert_eq!(from_json(&saved).unwrap(), sheet);
        }
    }
}

#[test]
fn cells_are_the_only_field_required() {
    let foreign = r#"{"command":"kruskals-weave.rb 3 3 100 5","cells":[[4,14,10],[6,19,9],[1,5,8]],"text":"┌─"}"#;
    assert_eq!(
        from_json(foreign.as_bytes()).unwrap(),
        Sheet {
            code: None,
            ..generate_sheet(SMALL_CODE)
        }
    );
}

#[test]
fn encoding_and_whitespace_do_not_affect_the_result() {
    let utf16 = format!("\u{feff}{SAVED_SMALL_MAZE}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        format!("\u{feff}{SAVED_SMALL_MAZE}"),
        SAVED_SMALL_MAZE.replace('\n', "\r\n"),
        SAVED_SMALL_MAZE.replace("19", "19.0"),
        format!("\n\t{SAVED_SMALL_MAZE}\n\n"),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(from_json(&file).unwrap(), generate_sheet(SMALL_CODE));
    }
}

#[test]
fn mismatched_code_is_dropped() {
    for (from, to) in [
        ("19", "28"),
        ("\"goal\": [2, 2]", "\"goal\": [0, 0]"),
        ("3x3", "9999x9999"),
        ("kruskal", "</title>"),
    ] {
        let opened = from_json(SAVED_SMALL_MAZE.replace(from, to).as_bytes()).unwrap();
        assert_eq!(opened.code, None, "{to}");
    }
}

#[test]
fn missing_endpoint_is_chosen() {
    let maze = |fields| {
        from_json(format!(r#"{{"cells": [[4, 12, 8]], {fields}}}"#).as_bytes())
            .unwrap()
            .maze
    };
    let (west, east) = (Coord::new(0, 0), Coord::new(2, 0));
    for (fields, ends) in [
        (r#""start": [0, 0]"#, (west, east)),
        (r#""goal": [0, 0]"#, (east, west)),
    ] {
        assert_eq!((maze(fields).start, maze(fields).goal), ends);
    }
}

#[test]
fn invalid_file_is_rejected_with_cell_and_reason() {
    let cases = [
        (
            r#"{"cells": [[4, 0]]}"#,
            "cell (0, 0) has a one-sided passage",
        ),
        (
            r#"{"cells": [[0, 2, 0], [4, 21, 8], [0, 1, 0]]}"#,
            "cell (1, 1) is a bent crossing",
        ),
        (
            r#"{"cells": [[4, 12]]}"#,
            "cell (1, 0) has a passage off the east edge",
        ),
        (
            r#"{"cells": [[2], [19], [1]]}"#,
            "cell (0, 1) has a passage off the",
        ),
        (r#"{"cells": [[6, 8], [1]]}"#, "ragged at cell (1, 1)"),
        (
            r#"{"cells": [[4, 8], [4, 8]], "start": [0, 0], "goal": [1, 1]}"#,
            "no path from the start, cell (0, 0), to the goal, cell (1, 1)",
        ),
        (
            r#"{"cells": [[0, 2, 0], [4, 19, 8], [0, 1, 0]], "start": [1, 0], "goal": [0, 1]}"#,
            "no path",
        ),
        (
            r#"{"cells": [[0, 2, 0], [4, 19, 8], [0, 1, 0]], "start": [1, 1]}"#,
            "cell (1, 1), is a crossing",
        ),
        (
            r#"{"cells": [[4, 8]], "goal": [2, 0]}"#,
            "cell (2, 0), is off the grid",
        ),
        (
            r#"{"cells": [[4, 8, 0]], "goal": [2, 0]}"#,
            "cell (2, 0), is walled in",
        ),
        (
            r#"{"cells": [[4, 8]], "start": "left"}"#,
            "should be a cell as [x, y]",
        ),
        (r#"{"format": 3, "cells": "packed"}"#, "newer format 3"),
        (r#"{"cells": [[4, 264]]}"#, "cell (1, 0) is 264"),
        (r#"{"cells": [[4, -8]]}"#, "cell (1, 0) is -8"),
        (r#"{"cells": [4, 8]}"#, "row 0 is 4"),
        (r#"{"cells": [[0, 0]]}"#, "no cell has a passage"),
        (r#"{"cells": []}"#, "at least 1 cell"),
        (r#"{"cells": [[4, 8]"#, "not valid JSON"),
        (r#"{"grid": [[4, 8]]}"#, "named \"cells\""),
        ("[[4, 8]]", "beginning is [[4, 8]]"),
        ("", "empty"),
    ];
    for (file, reason) in cases {
        let message = from_json(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(reason), "{file} gave: {message}");
    }
}

#[test]
fn oversized_grid_is_rejected() {
    let row = |cells: usize| format!("[{}0]", "0,".repeat(cells - 1));
    let wide = row(65_536);
    let tall = "[0],".repeat(65_535) + "[0]";
    let oversized_ragged = row(65_535) + &",[]".repeat(2000);
    for rows in [wide, tall, oversized_ragged] {
        let message = from_json(format!(r#"{{"cells": [{rows}]}}"#).as_bytes())
            .unwrap_err()
            .to_string();
        assert!(message.contains("limit"), "{message}");
    }
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let file = format!(
        r#"{{"cells": {}{}}}"#,
        "[".repeat(200_000),
        "]".repeat(200_000)
    );
    assert!(from_json(file.as_bytes()).is_err());
}

const JSON_FRAGMENTS: &[&str] = &[
    "",
    "0",
    "1",
    "3",
    "12",
    "19",
    "28",
    "-",
    ".",
    "e99",
    "65535",
    "99999999999999999999",
    ",",
    "[",
    "]",
    "[]",
    "],[",
    "{",
    "}",
    "\"",
    "null",
    "\\ud800",
    "\u{feff}",
    "\0",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn corrupted_file_is_rejected_or_valid(
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, select(JSON_FRAGMENTS)), 1..4),
    ) {
        let mut file = SAVED_SMALL_MAZE.as_bytes().to_vec();
        for (position, length, fragment) in edits {
            let from = position.index(file.len());
            file.splice(from..file.len().min(from + length), fragment.bytes());
        }
        if let Ok(Sheet { maze, .. }) = from_json(&file) {
            prop_assert_eq!(maze.grid.check(), Ok(()));
            prop_assert!(!maze.grid[maze.start].is_crossing() && !maze.grid[maze.goal].is_crossing());
            prop_assert!(solve(&maze).is_some());
        }
    }
}

#[test]
fn every_readable_maze_exports_in_every_format() {
    let solvable = crate::analysis::samples::mazes()
        .skip(300)
        .filter(|maze| solve(maze).is_some());
    for maze in solvable.take(12) {
        let sheet = Sheet {
            maze: maze.into(),
            code: None,
        };
        let opened = from_json(&export_bytes(&sheet, Format::Json, &solution_options())).unwrap();
        assert_eq!(opened, sheet);
        for format in [
            Format::Text,
            Format::Svg,
            Format::Png,
            Format::Pdf,
            Format::Glb,
        ] {
            assert_ne!(export_bytes(&opened, format, &solution_options()), b"");
        }
    }
}
