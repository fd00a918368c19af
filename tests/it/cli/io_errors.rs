//! Memory and file size limits, a full device and a closed pipe.

use std::fs::File;

use super::{CliFixture, PROGRAM, RunOutput};

/// Runs the program after `ulimit` with the arguments in `limit`.
fn run_with_ulimit(fixture: &CliFixture, limit: &str, arguments: &str) -> RunOutput {
    fixture.run_shell(&format!("ulimit {limit} && exec \"$0\" {arguments}"))
}

#[test]
fn oversized_input_is_rejected_within_1_gb() {
    let fixture = CliFixture::new();
    // Sparse files, which use no disk space.
    for name in ["huge.json", "huge.png"] {
        File::create(fixture.path(name))
            .unwrap()
            .set_len(2 << 30)
            .unwrap();
    }
    let cases = [
        ("stats --width 65536 --height 1", 2, "65535"),
        ("stats --width 99999999999999999999", 2, "65535"),
        ("stats --width 10001", 2, "100 million"),
        ("generate kruskal-65535x65535-d0-s1", 2, "100 million"),
        ("generate hunt-and-kill.rb 60000 60000 1", 2, "100 million"),
        ("play --width 10000", 2, "2048"),
        ("generate --width 5001 -o m.svg", 2, "25 million"),
        ("generate --width 5001 -o m.png", 2, "25 million"),
        (
            "generate --width 1000 --cell-size 256 -o m.png",
            2,
            "2 billion pixels",
        ),
        ("generate --width 2237 -o m.pdf", 2, "5 million"),
        ("generate --width 1000 --count 26 -o m.pdf", 2, "25 million"),
        ("generate --width 501 -o m.glb", 2, "250,000"),
        ("generate --count 100001 -o m.txt", 2, "to 100000"),
        ("stats --best-of 1000001", 2, "to 1000000"),
        ("stats huge.json", 1, "limit"),
        ("stats --mask huge.png", 1, "limit"),
    ];
    for (arguments, status, limit) in cases {
        run_with_ulimit(&fixture, "-v 1000000", arguments).assert_failure(status, limit);
    }
    assert_eq!(fixture.list_files(), ["huge.json", "huge.png"]);
}

#[test]
fn file_size_limit_leaves_the_old_file() {
    for name in ["m.txt", "m.json", "m.svg", "m.png", "m.pdf", "m.glb"] {
        let fixture = CliFixture::new();
        fixture.write(name, "old");
        run_with_ulimit(&fixture, "-f 1", &format!("generate --width 40 -o {name}"))
            .assert_failure(1, &format!("cannot write {name}"));
        assert_eq!(
            (fixture.list_files(), fixture.read(name)),
            (vec![name.to_owned()], b"old".to_vec())
        );
    }
}

#[test]
fn full_stdout_is_an_error() {
    for command in ["generate", "stats"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let fixture = CliFixture::new();
        let output = fixture.command(PROGRAM).arg(command).stdout(full).output();
        RunOutput::from(output.unwrap()).assert_failure(1, "No space left");
    }
}

#[test]
fn closed_pipe_exits_silently() {
    let formats = ["text", "json", "svg", "png", "pdf", "glb"]
        .map(|format| format!("generate --width 60 --format {format}"));
    let others = ["stats", "stats --json", "completions bash"];
    for arguments in formats.iter().map(String::as_str).chain(others) {
        let (_, closed) = std::io::pipe().unwrap();
        let fixture = CliFixture::new();
        let output = fixture
            .command(PROGRAM)
            .args(arguments.split(' '))
            .stdout(closed)
            .output();
        let run = RunOutput::from(output.unwrap());
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{arguments}");
    }
}
