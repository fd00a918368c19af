//! Puzzles as saved mazes, graphs, text and pictures.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};
use weave_maze_core::export::{self, ExportError, Format, Options, Palette, Sheet, from_json};
use weave_maze_core::maze::{Coord, Maze};
use weave_maze_core::puzzle::{Group, Pieces, Rules, Switch};

use super::support::{SAMPLES, create_loop_maze, create_pieces};

fn export_with(sheet: &Sheet, format: Format, options: &Options) -> Result<Vec<u8>, ExportError> {
    let mut bytes = Vec::new();
    export::write(sheet, format, options, &mut bytes, &|_| {})?;
    Ok(bytes)
}

fn export_text(sheet: &Sheet, format: Format, solution: bool) -> String {
    let options = Options {
        solution,
        ..Options::default()
    };
    String::from_utf8(export_with(sheet, format, &options).unwrap()).unwrap()
}

fn export_json(sheet: &Sheet, format: Format, solution: bool) -> Value {
    serde_json::from_str(&export_text(sheet, format, solution)).unwrap()
}

fn create_sheet(maze: Maze) -> Sheet {
    Sheet {
        maze: Arc::new(maze),
        code: None,
    }
}

/// The loop maze with a lever of `group` and a wheel.
fn create_locks_sheet(group: Group) -> Sheet {
    create_sheet(create_loop_maze().with_pieces(Pieces {
        switches: vec![
            (Coord::new(1, 0), Switch::Lever(group)),
            (Coord::new(2, 0), Switch::Wheel),
        ],
        groups: vec![(Coord::new(1, 1), group)],
        ..create_pieces(Rules::Locks)
    }))
}

fn create_thread_sheet() -> Sheet {
    create_sheet(create_loop_maze().with_pieces(Pieces {
        lanterns: vec![Coord::new(2, 0)],
        ..create_pieces(Rules::Thread)
    }))
}

#[test]
fn saved_puzzle_round_trips_with_and_without_its_code() {
    for (index, sample) in SAMPLES.iter().enumerate() {
        let code = sample.recipe.code().filter(|_| index % 10 == 0);
        let sheet = Sheet {
            code,
            ..create_sheet(sample.maze.clone())
        };
        let opened = from_json(export_text(&sheet, Format::Json, true).as_bytes()).unwrap();
        assert_eq!(opened, sheet);
        assert_eq!(opened.puzzle().unwrap().as_ref(), Some(&sample.puzzle));
    }
}

#[test]
fn saved_puzzle_without_a_format_keeps_its_pieces() {
    let sheet = create_thread_sheet();
    let mut saved = export_json(&sheet, Format::Json, false);
    saved.as_object_mut().unwrap().remove("format");
    assert_eq!(from_json(saved.to_string().as_bytes()).unwrap(), sheet);
}

#[test]
fn only_a_puzzle_is_saved_as_format_2() {
    let classic = export_json(&create_sheet(create_loop_maze()), Format::Json, false);
    assert_eq!(
        (&classic["format"], classic.get("puzzle")),
        (&json!(1), None)
    );
    let saved = export_json(&create_locks_sheet(Group::Square), Format::Json, false);
    assert_eq!(saved["format"], 2);
    let expected = json!({"rules": "locks", "switches": [[[1, 0], "square"], [[2, 0], "wheel"]], "groups": [[[1, 1], "square"]]});
    assert_eq!(saved["puzzle"], expected);
}

#[test]
fn damaged_puzzle_is_refused_with_its_cause() {
    for (puzzle, expected) in [
        (Value::Null, "no \"puzzle\" object"),
        (json!({"rules": "flood"}), "unknown variant `flood`"),
        (json!({"rules": "classic"}), "got classic"),
        (
            json!({"rules": "tide", "wheels": []}),
            "unknown field `wheels`",
        ),
        (
            json!({"rules": "tide", "switches": [[[2, 0], "crank"]]}),
            "switch must be wheel, circle, triangle or square, got \"crank\"",
        ),
        (
            json!({"rules": "tide", "switches": [[[1, 1], "wheel"]]}),
            "the wheel at (1, 1)",
        ),
        (json!({"rules": "tide"}), "no solution"),
    ] {
        let mut saved = export_json(&create_locks_sheet(Group::Circle), Format::Json, false);
        saved["puzzle"] = puzzle;
        let message = from_json(saved.to_string().as_bytes())
            .unwrap_err()
            .to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn edited_pieces_drop_the_code() {
    let sheet = Sheet::generate(&"thread-t3-s1".parse().unwrap()).unwrap();
    let mut saved = export_json(&sheet, Format::Json, false);
    saved["puzzle"]["lanterns"].as_array_mut().unwrap().pop();
    let opened = from_json(saved.to_string().as_bytes()).unwrap();
    assert_eq!(opened.code, None);
    assert_eq!(
        opened.maze.pieces().unwrap().lanterns.len() + 1,
        sheet.maze.pieces().unwrap().lanterns.len()
    );
}

#[test]
fn graph_lists_places_pieces_and_the_solution() {
    let edges = [[0, 1], [0, 3], [1, 5], [2, 4], [3, 6], [4, 5]]
        .map(|[source, target]| json!({"source": source, "target": target}));
    let expected = json!({
        "directed": false, "multigraph": false,
        "graph": {"code": null, "start": 2, "goal": 6, "rules": "locks", "par": 7, "solution": [2, 4, 5, 1, 0, 0, 3, 6]},
        "nodes": [
            {"id": 0, "x": 1.0, "y": 0.0, "level": "ground", "switch": 1},
            {"id": 1, "x": 2.0, "y": 0.0, "level": "ground", "switch": "tide"},
            {"id": 2, "x": 0.0, "y": 1.0, "level": "ground"},
            {"id": 3, "x": 1.0, "y": 1.0, "level": "bridge", "group": 1},
            {"id": 4, "x": 1.0, "y": 1.0, "level": "tunnel", "group": 1},
            {"id": 5, "x": 2.0, "y": 1.0, "level": "ground"},
            {"id": 6, "x": 1.0, "y": 2.0, "level": "ground"},
        ],
        "edges": edges,
    });
    let mut graph = export_json(&create_locks_sheet(Group::Triangle), Format::Graph, true);
    graph["edges"]
        .as_array_mut()
        .unwrap()
        .sort_by_key(Value::to_string);
    assert_eq!(graph, expected);

    let graph = export_json(&create_thread_sheet(), Format::Graph, false);
    assert_eq!(graph["nodes"][1]["lantern"], true);
    assert_eq!(
        graph["graph"],
        json!({"code": null, "start": 2, "goal": 6, "rules": "thread", "par": 6})
    );
}

#[test]
fn graph_of_a_classic_maze_is_its_spanning_tree() {
    for code in [
        "kruskal-1x1-d0-s1",
        "wilson-9x7-d80-s3",
        "prim-12x12-d50-s3-ring",
    ] {
        let graph = export_json(
            &Sheet::generate(&code.parse().unwrap()).unwrap(),
            Format::Graph,
            true,
        );
        let count = |value: &Value| value.as_array().unwrap().len();
        assert_eq!(count(&graph["edges"]) + 1, count(&graph["nodes"]));
        assert_eq!(
            graph["graph"]["par"],
            count(&graph["graph"]["solution"]) - 1
        );
        assert_eq!(
            (&graph["graph"]["rules"], &graph["graph"]["code"]),
            (&json!("classic"), &json!(code))
        );
    }
}

#[test]
fn text_shows_the_pieces_the_rule_and_the_switch_order() {
    let text = export_text(&create_locks_sheet(Group::Triangle), Format::Text, false);
    let drawing: String = text.lines().take(6).collect();
    for glyph in ['S', 'G', 'W', '▲', '△'] {
        assert_eq!(drawing.matches(glyph).count(), 1, "{text}");
    }
    assert!(text.replace('\n', " ").contains(Rules::Locks.description()));
    let solved = export_text(&create_locks_sheet(Group::Triangle), Format::Text, true);
    assert!(
        solved.contains("Par is 7 moves.") && solved.contains("triangle (2,1)."),
        "{solved}"
    );
}

#[test]
fn ascii_refuses_a_puzzle() {
    let result = export_with(&create_thread_sheet(), Format::Ascii, &Options::default());
    assert!(matches!(result, Err(ExportError::AsciiPuzzle)));
}

#[test]
fn svg_has_the_rule_and_a_group_for_each_kind_of_piece() {
    let has_shapes = |svg: &str, id: &str| {
        let mut lines = svg
            .lines()
            .skip_while(|line| !line.contains(&format!("id=\"{id}\"")));
        lines.nth(1).is_some_and(|line| line.starts_with("<path"))
    };
    let svg = export_text(&create_locks_sheet(Group::Square), Format::Svg, false);
    assert!(
        has_shapes(&svg, "wheels")
            && has_shapes(&svg, "square-group")
            && !has_shapes(&svg, "circle-group")
    );
    let lines: Vec<&str> = svg
        .lines()
        .filter_map(|line| line.strip_suffix("</text>")?.split('>').nth(1))
        .collect();
    assert_eq!(lines.join(" "), Rules::Locks.description());
    assert!(has_shapes(
        &export_text(&create_thread_sheet(), Format::Svg, false),
        "lanterns"
    ));
}

#[test]
fn groups_differ_without_color() {
    let mut options = Options::default();
    options.style.palette = Palette::MONO;
    for format in [Format::Png, Format::Pdf] {
        let files = Group::ALL
            .map(|group| export_with(&create_locks_sheet(group), format, &options).unwrap());
        assert_eq!(files.iter().collect::<HashSet<_>>().len(), 3);
    }
    let png = export_with(&create_locks_sheet(Group::Circle), Format::Png, &options).unwrap();
    let image = image::load_from_memory(&png).unwrap().into_rgb8();
    assert!(
        image
            .pixels()
            .all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2])
    );
    // The drawing is 200 pixels square, and the rule is beneath it.
    let dark_pixel_count = image
        .enumerate_pixels()
        .filter(|&(_, y, pixel)| y >= 200 && pixel[0] < 128)
        .count();
    assert!(dark_pixel_count > 500, "{dark_pixel_count}");
}
