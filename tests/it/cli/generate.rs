//! The `generate` command.

use super::CliFixture;
use super::generate_sheet;
use crate::pdf_reader::parse_pages;

#[test]
fn extension_selects_the_format_unless_one_is_given() {
    let fixture = CliFixture::new();
    let files: [(&str, &str, &[u8]); 9] = [
        ("m.txt", "", "┌".as_bytes()),
        ("m", "", "┌".as_bytes()),
        ("m.json", "", b"{"),
        ("m.svg", "", b"<?xml"),
        ("M.PNG", "", b"\x89PNG"),
        ("m.pdf", "", b"%PDF"),
        ("m.glb", "", b"glTF"),
        ("m.txt", "--format ascii", b" ___"),
        ("m.svg", "--format json", b"{"),
    ];
    for (name, format, prefix) in files {
        let run = fixture
            .run(&format!(
                "generate hunt-and-kill.rb 4 4 1 -o {name} {format}"
            ))
            .assert_success();
        assert_eq!(
            (&*run.stdout, run.stderr.trim_end()),
            ("", "hunt-and-kill-4x4-d0-s1-ruby")
        );
        assert!(fixture.read(name).starts_with(prefix), "{name} {format}");
    }
}

#[test]
fn extension_of_an_unsupported_format_needs_an_explicit_format() {
    let fixture = CliFixture::new();
    for extension in [
        "jpg", "JPEG", "stl", "gltf", "obj", "html", "3mf", "graphml", "svg.gz",
    ] {
        fixture
            .run(&format!("generate -o m.{extension}"))
            .assert_failure(2, "--format");
    }
    assert_eq!(fixture.list_files(), [""; 0]);
    for (name, option) in [
        ("m.jpg", "--format text"),
        ("m.log", ""),
        ("m.v2", ""),
        ("tmp.Xq3kLp9aBc", ""),
    ] {
        fixture
            .run(&format!("generate -o {name} {option}"))
            .assert_success();
        assert!(fixture.read(name).starts_with("┌".as_bytes()), "{name}");
    }
}

#[test]
fn stdout_and_file_get_the_same_bytes() {
    let fixture = CliFixture::new();
    fixture.run("generate --seed 1 -o m.svg").assert_success();
    for destination in ["", "-o -"] {
        let run = fixture.run(&format!("generate --seed 1 --format svg {destination}"));
        assert_eq!(run.stdout.as_bytes(), fixture.read("m.svg"));
    }
}

#[test]
fn style_options_affect_the_svg() {
    let arguments = "generate --format svg --solution --cell-size 10 --line-width 10 --background-colour 001 \
        --passage-color 002 --wall-colour 003 --solution-colour 004 --start-colour 005 --goal-colour 006";
    let svg = CliFixture::new().run(arguments).assert_success().stdout;
    let parts = [
        r#" width="120""#,
        r##"fill="#000011"/>"##,
        r##"id="passages" fill="none" stroke="#000022""##,
        r##"id="walls" fill="none" stroke="#000033" stroke-width="4""##,
        r##"id="solution" fill="none" stroke="#000044""##,
        r##"id="start" fill="#000055""##,
        r##"id="goal" fill="#000066""##,
    ];
    for part in parts {
        assert!(svg.contains(part), "{part}");
    }
}

#[test]
fn count_writes_numbered_files_from_consecutive_seeds() {
    let fixture = CliFixture::new();
    let run = fixture
        .run("generate --seed 5 --count 10 -o {0}%d.v2.json")
        .assert_success();
    assert_eq!(
        (fixture.list_files().len(), run.stderr.lines().count()),
        (10, 10)
    );
    for (name, seed) in [("{0}%d.v2-01.json", 5), ("{0}%d.v2-10.json", 14)] {
        let opened = weave_maze::export::open(&fixture.path(name)).unwrap();
        assert_eq!(
            opened,
            generate_sheet(&format!("kruskal-10x10-d50-s{seed}"))
        );
    }
}

#[test]
fn best_of_gives_each_maze_its_own_seed_block() {
    let fixture = CliFixture::new();
    let series = fixture
        .run("generate --seed 100 --best-of 7 --count 3 -o m.txt")
        .assert_success();
    let each = [100, 107, 114].map(|seed| {
        fixture
            .run(&format!("generate --seed {seed} --best-of 7"))
            .stderr
    });
    assert_eq!(series.stderr, each.concat());
}

#[test]
fn count_with_pdf_writes_one_book() {
    let fixture = CliFixture::new();
    fixture.run("generate --seed 1 --count 9 --per-page 4 --paper letter --title Née --solution -o book.pdf").assert_success();
    assert_eq!(fixture.list_files(), ["book.pdf"]);
    let pages = parse_pages(&fixture.read("book.pdf"));
    assert_eq!(pages.len(), 6);
    assert_eq!(
        pages[5].lines,
        ["Née – Answers", "6", "Maze 9  ·  kruskal-10x10-d50-s9"]
    );
}

#[test]
fn missing_directory_is_named_in_the_error() {
    CliFixture::new()
        .run("generate -o nowhere/m.svg")
        .assert_failure(1, "there is no directory nowhere");
}

#[test]
fn piped_animation_prints_the_finished_maze() {
    let fixture = CliFixture::new();
    let run = fixture
        .run("generate --seed 1 --animate --delay 60")
        .assert_success();
    assert_eq!(run.stdout, fixture.run("generate --seed 1").stdout);
    assert!(run.stderr.contains("not a terminal"));
}
