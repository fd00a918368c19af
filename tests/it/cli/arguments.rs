//! Invalid arguments, help and completions.

use super::CliFixture;

#[test]
fn invalid_arguments_exit_with_2_and_write_nothing() {
    let cases = [
        ("generate --algorithm eller", "hunt-and-kill"),
        ("generate --format gif", "svg"),
        ("generate kruskal-20x15", "density"),
        ("genrate", "no maze or command"),
        ("stats kruskal-5x5-d0-s1-ruby --seed 4294967296", "Ruby"),
        (
            "generate kruskal-5x5-d0-s4294967295-ruby --count 2 -o m.txt",
            "Ruby",
        ),
        (
            "generate kruskal-3x3-d100-s5-ruby --format ascii -o m.txt",
            "text",
        ),
        ("generate --count 2 --format svg", "-o maze.svg"),
        ("generate --count 2 -o m.pdf --animate", "--animate"),
        ("generate --delay 1", "--animate"),
        ("generate --animate --delay nan", "seconds"),
        ("generate --animate --format svg", "-o maze.svg"),
        ("generate -o .", "is a directory"),
        ("generate -o m.svg --title Mazes", "for pdf"),
        ("generate --mono", "for svg, png and pdf"),
        ("generate -o m.png --wall-colour mauve", "hexadecimal"),
        ("generate -o m.pdf --title 迷路", "font"),
        ("play --window 800", "1280x720"),
        ("play --start fly", "overview"),
        ("play --width 2049 --height 1", "2048"),
        ("kruskal-1x2049-d0-s1", "2048"),
    ];
    let fixture = CliFixture::new();
    for (arguments, reason) in cases {
        fixture.run(arguments).assert_failure(2, reason);
    }
    assert_eq!(fixture.list_files(), [""; 0]);
}

#[test]
fn range_errors_name_the_option_the_range_and_the_value() {
    let title = "x".repeat(201);
    let cases: [(&str, &str, &str, &[&str]); 16] = [
        (
            "generate",
            "--width",
            "1 to 65535",
            &["0", "-3", "65536", "2.5"],
        ),
        (
            "stats",
            "--height",
            "1 to 65535",
            &["0", "-3", "99999999999999999999"],
        ),
        (
            "generate",
            "--density",
            "0 to 100",
            &["101", "-1", "300", "120%"],
        ),
        ("generate", "--mix", "0 to 100", &["101", "-1", "300"]),
        ("generate", "--loops", "0 to 100", &["101", "-1", "300"]),
        ("generate", "--span", "1 to 8", &["0", "9", "-1", "300"]),
        (
            "stats",
            "--best-of",
            "1 to 1000000",
            &["0", "-1", "1000001"],
        ),
        ("generate", "--count", "1 to 100000", &["0", "-1", "100001"]),
        (
            "generate --animate",
            "--delay",
            "0 to 60",
            &["-1", "61", "nan"],
        ),
        (
            "generate -o m.png",
            "--cell-size",
            "4 to 256",
            &["3", "-1", "257", "70000"],
        ),
        (
            "generate -o m.png",
            "--line-width",
            "1 to 15",
            &["0.5", "-1", "16", "nan"],
        ),
        (
            "generate -o m.pdf",
            "--per-page",
            "1 to 24",
            &["0", "-1", "25", "300"],
        ),
        ("generate -o m.pdf", "--title", "0 to 200", &[&title]),
        ("play", "--width", "1 to 2048", &["0", "2049", "70000"]),
        (
            "",
            "--exit-after-frames",
            "1 to 4294967295",
            &["0", "-1", "4294967296"],
        ),
        ("play", "--window", "8192", &["0x0", "8193x600"]),
    ];
    let fixture = CliFixture::new();
    for (command, option, range, values) in cases {
        for value in values {
            let run = fixture.run(&format!("{command} {option} {value}"));
            for expected in [option, range, &format!("'{value}'")] {
                run.assert_failure(2, expected);
            }
        }
    }
    let run = fixture.run("stats kruskal-5x5-d0-s1-ruby --seed 4294967296");
    for expected in ["--seed", "4294967295", "4294967296"] {
        run.assert_failure(2, expected);
    }
    fixture
        .run("stats --width 10001")
        .assert_failure(2, "--width");
}

#[cfg(not(feature = "game"))]
#[test]
fn build_without_the_game_reports_it() {
    for arguments in [
        "",
        "play",
        "kruskal-9x9-d50-s1 --start walk --autopilot --window 640x360",
    ] {
        CliFixture::new()
            .run(arguments)
            .assert_failure(1, "this build has no game");
    }
}

#[test]
fn completions_include_options_and_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = CliFixture::new()
            .run(&format!("completions {shell}"))
            .assert_success()
            .stdout;
        assert!(
            script.contains("per-page") && script.contains("growing-tree"),
            "{shell}"
        );
    }
}

#[test]
fn manual_documents_every_option() {
    let manual = include_str!("../../../docs/command-line.md");
    for command in ["play", "generate", "stats"] {
        let help = CliFixture::new()
            .run(&format!("{command} -h"))
            .assert_success()
            .stdout;
        let words = help.split(|letter: char| !letter.is_alphabetic() && letter != '-');
        for option in words.filter(|word| word.starts_with("--")) {
            assert!(manual.contains(option), "{option}");
        }
    }
}
