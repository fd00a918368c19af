//! Batches, cancellation, size estimates and default file names.

use std::assert_matches;
use std::collections::HashSet;
use std::fs;
use std::ops::ControlFlow;

use strum::VariantArray;
use weave_maze_core::export::{self, Batch, ExportError, Format, Options, Sheet, Style};
use weave_maze_core::generate::Seed;

use super::pdf::parse_pages;
use super::{SMALL_CODE, export_bytes, generate_sheet, solution_options};

fn cancel_at(threshold: f32) -> impl FnMut(f32) -> ControlFlow<()> {
    let mut is_cancelled = false;
    move |fraction| {
        assert!(!is_cancelled, "the export continued after cancellation");
        is_cancelled = fraction >= threshold;
        if is_cancelled {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

#[test]
fn cancelled_export_leaves_only_the_old_file() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("maze");
    fs::write(&path, "old").unwrap();
    let (code, options) = ("kruskal-12x9-d0-s1", solution_options());
    let batch = Batch {
        best_of: 3,
        ..Batch::new(code.parse().unwrap(), 4)
    };
    for threshold in [0.0, 0.3, 0.7, 1.0] {
        for &format in Format::VARIANTS {
            let result = export::save_cancellable(
                &generate_sheet(code),
                format,
                &options,
                &path,
                cancel_at(threshold),
            );
            assert_matches!(result, Err(ExportError::Cancelled), "{format}");
        }
        assert_matches!(
            batch.save_book(&options, &path, cancel_at(threshold)),
            Err(ExportError::Cancelled)
        );
    }
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[test]
fn batch_writes_consecutive_seeds_with_monotonic_progress() {
    let (mut fractions, mut pdf) = (Vec::new(), Vec::new());
    let batch = Batch::new("prim-6x6-d50-s7".parse().unwrap(), 3);
    let seeds = batch.write_book(&Options::default(), &mut pdf, |fraction| {
        fractions.push(fraction);
        ControlFlow::Continue(())
    });
    assert_eq!(seeds.unwrap(), [7, 8, 9].map(Seed));
    assert_eq!(
        parse_pages(&pdf)[2].lines,
        ["3", "Maze 3  ·  prim-6x6-d50-s9"]
    );
    assert!(fractions.is_sorted() && fractions.last() == Some(&1.0));
}

#[test]
fn size_estimate_is_within_a_factor_of_three() {
    let mut failures = Vec::new();
    for (code, cell_size) in [
        ("kruskal-8x6-d50-s1", None),
        ("backtracker-20x20-d0-s1", Some(4)),
        ("prim-10x10-d50-s1", Some(128)),
        ("wilson-40x40-d50-s1", None),
        ("backtracker-60x60-d0-s1", Some(10)),
        ("kruskal-55x55-d50-s1", Some(40)),
    ] {
        let sheet = generate_sheet(code);
        let style = Style {
            cell_size,
            ..Style::default()
        };
        let options = Options {
            style,
            ..Options::default()
        };
        for &format in Format::VARIANTS {
            if format != Format::Ascii || code.contains("d0") {
                let estimate = export::estimate_size(format, sheet.maze.grid.size(), &options, 1);
                let ratio = estimate as f64 / export_bytes(&sheet, format, &options).len() as f64;
                if !(1.0 / 3.0..=3.0).contains(&ratio) {
                    failures.push((code, format, ratio));
                }
            }
        }
    }
    assert_eq!(failures, []);
}

#[test]
fn free_space_check_rejects_only_what_cannot_fit() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("maze.svg");
    export::check_free_space(&path, 1).unwrap();
    let message = export::check_free_space(&path, 5 * 10_u64.pow(18))
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("maze.svg") && message.contains("5.0 EB"),
        "{message}"
    );
}

#[test]
fn file_stem_is_the_code_or_differs_between_mazes() {
    assert_eq!(generate_sheet(SMALL_CODE).file_stem(), SMALL_CODE);
    let codes = [
        "prim-6x5-d50-s1",
        "prim-6x5-d50-s2",
        "prim-6x5-d50-s1-corners",
    ];
    let stems = codes.map(|code| {
        Sheet {
            code: None,
            ..generate_sheet(code)
        }
        .file_stem()
    });
    assert_eq!(HashSet::<&String>::from_iter(&stems).len(), 3);
    assert!(stems[0].starts_with("maze-6x5-"));
    for unusable_code in ["../maze".to_owned(), "a".repeat(300)] {
        let sheet = Sheet {
            code: Some(unusable_code),
            ..generate_sheet(codes[0])
        };
        assert_eq!(sheet.file_stem(), stems[0]);
    }
}
