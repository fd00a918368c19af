//! The MAZE argument and the maze options.

use super::CliFixture;
use super::{SAVED_SMALL_MAZE, SMALL_CODE};

fn generate_code(arguments: &str) -> String {
    let run = CliFixture::new().run(&format!("generate {arguments}"));
    run.assert_success().stderr.trim_end().to_owned()
}

#[test]
fn options_determine_the_code() {
    assert_eq!(generate_code("--seed 42"), "kruskal-10x10-d50-s42");
    assert_eq!(generate_code("--seed 42 --width 7"), "kruskal-7x7-d50-s42");
    assert_eq!(
        generate_code("--seed 42 --height 7"),
        "kruskal-10x7-d50-s42"
    );
    assert_eq!(
        generate_code(
            "--algorithm Growing-Tree --width 20 --height 15 --density 9 --seed 1 --span 3 --loops 20 --shape ring --ends corners --mix 75"
        ),
        "growing-tree-20x15-d9-s1-span3-loops20-ring-corners-mix75"
    );
}

#[test]
fn option_overrides_only_its_part_of_a_code() {
    assert_eq!(
        generate_code("prim-8x5-d20-s3-loops10 --width 9"),
        "prim-9x5-d20-s3-loops10"
    );
    assert_eq!(
        generate_code("prim-8x5-d20-s3-loops10-ruby --loops 0"),
        "prim-8x5-d20-s3-ruby"
    );
}

#[test]
fn random_or_text_seed_prints_a_reproducible_code() {
    let fixture = CliFixture::new();
    for arguments in ["generate", "generate --seed daisy"] {
        let first = fixture.run(arguments).assert_success();
        assert_eq!(
            fixture.run(&format!("generate {}", first.stderr)).stdout,
            first.stdout
        );
    }
    assert_ne!(generate_code(""), generate_code(""));
}

#[test]
fn code_script_line_and_file_select_the_same_maze() {
    let fixture = CliFixture::new();
    fixture.write("my maze.JSON", SAVED_SMALL_MAZE);
    let names: [&[&str]; 5] = [
        &[SMALL_CODE],
        &[" KRUSKAL-3x3-D100-S5-Ruby "],
        &["./mazes/kruskals-weave.rb 3 3 100 5"],
        &["kruskals-weave.rb", "3", "3", "100", "5"],
        &["my maze.JSON"],
    ];
    for name in names {
        let run = fixture
            .run_with_arguments([&["generate"], name, &["--format", "json", "--solution"]].concat())
            .assert_success();
        assert_eq!(
            (&*run.stdout, run.stderr.trim_end()),
            (SAVED_SMALL_MAZE, SMALL_CODE)
        );
    }
}

#[test]
fn saved_maze_accepts_only_the_ends_option() {
    let fixture = CliFixture::new();
    fixture.write("knot.json", SAVED_SMALL_MAZE);
    fixture.write("bare.json", r#"{"cells": [[4,14,10],[6,19,9],[1,5,8]]}"#);
    for (file, code) in [
        ("knot", Some("kruskal-3x3-d100-s5-corners-ruby")),
        ("bare", None),
    ] {
        let maze = fixture
            .run(&format!(
                "generate {file}.json --ends corners --format json"
            ))
            .parse_json();
        assert_eq!(
            (maze["code"].as_str(), maze["start"].to_string()),
            (code, "[0,0]".into())
        );
    }
    fixture
        .run("generate knot.json --width 9")
        .assert_failure(2, SMALL_CODE);
    fixture
        .run("generate knot.json --count 2 -o m.pdf")
        .assert_failure(2, "saved maze");
    fixture
        .run("generate knot.json --animate")
        .assert_failure(2, "saved maze");
}

#[test]
fn unreadable_file_exits_with_1() {
    let fixture = CliFixture::new();
    fixture.write("broken.json", r#"{"cells": [[4, 0]]}"#);
    fixture
        .run("stats broken.json")
        .assert_failure(1, "broken.json: cell (0, 0)");
    fixture
        .run("stats missing.json")
        .assert_failure(1, "missing.json");
    fixture
        .run("stats --mask missing.png")
        .assert_failure(1, "missing.png");
    fixture
        .run("stats --mask broken.json")
        .assert_failure(1, "PNG");
}

#[test]
fn masked_maze_keeps_its_aspect_ratio_and_has_no_code() {
    let fixture = CliFixture::new();
    let l_shaped_mask = image::GrayImage::from_fn(80, 40, |x, y| {
        [if x < 40 || y >= 20 { 0 } else { 255 }].into()
    });
    l_shaped_mask.save(fixture.path("ell.png")).unwrap();
    let run = fixture
        .run("generate --mask ell.png --width 16 --seed 7 -o ell.json")
        .assert_success();
    assert!(run.stderr.contains("--seed 7"));
    let stats = fixture.run("stats ell.json --json").parse_json();
    assert!(
        stats["code"].is_null() && stats["height"] == 8 && stats["cells"] == 96,
        "{stats}"
    );
    fixture
        .run("generate --mask ell.png --width 16 --height 16")
        .assert_failure(2, "16x8");
    fixture
        .run("generate --mask ell.png --shape ring")
        .assert_failure(2, "ring");
}

#[test]
fn dash_reads_a_saved_maze_or_a_code_from_stdin() {
    let fixture = CliFixture::new();
    let message = format!("Try this one!\r\n{SMALL_CODE} in 0:42\r\n");
    let utf16 = format!("\u{feff}{message}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [
        SAVED_SMALL_MAZE.into(),
        format!("{SMALL_CODE}\n").into_bytes(),
        message.into_bytes(),
        utf16,
    ] {
        let run = fixture.run_with_stdin("generate - --format json --solution", &input);
        assert_eq!(run.assert_success().stdout, SAVED_SMALL_MAZE);
        assert_eq!(
            fixture
                .run_with_stdin("stats - --json", &input)
                .parse_json()["code"],
            SMALL_CODE
        );
    }
    for command in ["play -", "-"] {
        fixture
            .run_with_stdin(command, "kruskal-1x2049-d0-s1")
            .assert_failure(2, "1x2049");
    }
    fixture
        .run("stats -")
        .assert_failure(1, "standard input: it is empty");
    fixture
        .run_with_stdin("stats -", r#"{"cells": [[4, 0]]}"#)
        .assert_failure(1, "standard input: cell (0, 0)");
}

#[test]
fn wrapped_saved_maze_on_stdin_is_never_read_as_its_code() {
    let fixture = CliFixture::new();
    let edited = SAVED_SMALL_MAZE.replace("19", "28");
    let run = fixture.run_with_stdin(
        "generate - --format json",
        format!("```json\n{edited}```\n"),
    );
    assert_eq!(run.parse_json()["cells"][1][1], 28);
    let run = fixture.run_with_stdin("stats -", format!("// edited\n{edited}"));
    run.assert_failure(1, "JSON object");
}

#[test]
fn text_that_holds_one_code_selects_its_maze() {
    let fixture = CliFixture::new();
    let message = format!("I solved {SMALL_CODE} in 0:42, can you?");
    assert_eq!(generate_code(&message), SMALL_CODE);
    assert_eq!(
        fixture
            .run_with_arguments(["stats", "--json", &message])
            .parse_json()["code"],
        SMALL_CODE
    );
    fixture
        .run(&format!("stats {SMALL_CODE} or prim-5x5-d0-s1"))
        .assert_failure(2, "prim-5x5-d0-s1");
}

#[test]
fn existing_file_takes_precedence_over_a_code_in_its_name() {
    let fixture = CliFixture::new();
    fixture.write("prim-5x5-d0-s1 (edited)", SAVED_SMALL_MAZE);
    let run = fixture.run_with_arguments(["stats", "--json", "prim-5x5-d0-s1 (edited)"]);
    assert_eq!(run.parse_json()["code"], SMALL_CODE);
}

#[test]
fn numbers_accept_percent_signs_and_thousands_separators() {
    assert_eq!(
        generate_code("--seed 1 --width 1,000 --height 2 --density 40%"),
        "kruskal-1000x2-d40-s1"
    );
}

#[test]
fn tilde_expands_in_every_path() {
    let fixture = CliFixture::new();
    image::GrayImage::new(20, 20)
        .save(fixture.path("mask.png"))
        .unwrap();
    fixture
        .run("generate --mask=~/mask.png --output=~/m.json")
        .assert_success();
    assert_eq!(fixture.list_files(), ["m.json", "mask.png"]);
    assert_eq!(
        fixture.run("stats ~/m.json --json").parse_json()["cells"],
        100
    );
    for option in ["--report", "--screenshot"] {
        fixture
            .run(&format!("play m.json {option}=~/m.json"))
            .assert_failure(2, "would overwrite");
    }
}
