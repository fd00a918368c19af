//! The `text` and `ascii` formats.

use serde_json::Value;
use weave_maze_core::export::{Format, Options};

use super::{SMALL_CODE, expect_error, export_string, generate_sheet, solution_options};

#[test]
fn drawings_match_the_ruby_scripts() {
    let lines = include_str!("../../../../../tests/fixtures/ruby-drawings.jsonl").lines();
    assert_eq!(lines.clone().count(), 25);
    for line in lines {
        let golden: Value = serde_json::from_str(line).unwrap();
        let command = golden["command"].as_str().unwrap();
        let format = if command.starts_with("hunt") {
            Format::Ascii
        } else {
            Format::Text
        };
        assert_eq!(
            export_string(&generate_sheet(command), format, &Options::default()),
            golden["text"],
            "{command}"
        );
    }
}

#[test]
fn solution_has_heavy_walls_and_lettered_endpoints() {
    let expected = "\
┌──━━━━━┓
└──┓•┏┓•┃
┏━━┫•┣┛•┃
┃•┏┫•┣━━┛
┃S┃┃•┗━━┓
┗━┛┗━━━G┛
";
    assert_eq!(
        export_string(
            &generate_sheet(SMALL_CODE),
            Format::Text,
            &solution_options()
        ),
        expected
    );
}

#[test]
fn ascii_marks_each_cell_of_the_solution() {
    let sheet = generate_sheet("hunt-and-kill.rb 12 9 7");
    let solution = weave_maze_core::analysis::solve(&sheet.maze).unwrap();
    let drawing = export_string(&sheet, Format::Ascii, &solution_options());
    let lines: Vec<_> = drawing.lines().map(str::as_bytes).collect();
    for coord in sheet.maze.grid.size().coords() {
        let glyph = lines[usize::from(coord.y) + 1][usize::from(coord.x) * 2 + 1];
        assert_eq!(
            b"*=".contains(&glyph),
            solution.iter().any(|place| place.at == coord)
        );
    }
    let plain = export_string(&sheet, Format::Ascii, &Options::default());
    assert_eq!(drawing.replace('*', " ").replace('=', "_"), plain);
}

#[test]
fn ascii_rejects_a_crossing_and_suggests_text() {
    let message = expect_error(
        &generate_sheet(SMALL_CODE),
        Format::Ascii,
        &Options::default(),
    );
    assert!(
        message.contains("(1, 1)") && message.contains("text"),
        "{message}"
    );
}
