//! Parsing of the play options.

use clap::Parser;
use weave_maze::gameplay::PlayOptions;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: PlayOptions,
}

fn parse_options(line: &str) -> Result<PlayOptions, clap::Error> {
    let words = std::iter::once("weave-maze").chain(line.split_whitespace());
    Ok(Arguments::try_parse_from(words)?.options)
}

#[test]
fn valid_options_parse() {
    assert!(!parse_options("").unwrap().resume);
    let options = parse_options("--continue --window 8192X1 --exit-after-frames 1,000").unwrap();
    assert!(options.resume);
    assert_eq!(options.window.pixels(), (8192, 1));
    assert_eq!(options.exit_after_frames, Some(1000));
}

#[test]
fn range_errors_name_option_range_and_value() {
    for (line, expected) in [
        (
            "--window 9000x600",
            "--window width must be in 1..=8192, got 9000",
        ),
        (
            "--window 800x0",
            "--window height must be in 1..=8192, got 0",
        ),
        (
            "--window 800",
            "--window must be a size such as 1280x720, got 800",
        ),
        (
            "--exit-after-frames 0",
            "--exit-after-frames must be in 1..=4294967295, got 0",
        ),
        (
            "--exit-after-frames -3",
            "must be in 1..=4294967295, got -3",
        ),
        (
            "--exit-after-frames 1,5",
            "must be in 1..=4294967295, got 1,5",
        ),
        (
            "--exit-after-frames 5000000000",
            "must be in 1..=4294967295, got 5000000000",
        ),
    ] {
        let message = parse_options(line).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
