//! Signals that arrive while an output file is open.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use super::{CliFixture, PROGRAM, RunOutput, SMALL_CODE};

const ENDLESS_JOB: &str = "generate --width 300 --best-of 1000000 -o m.svg";

/// Starts the program through `launcher`, and waits until it has a file open in the fixture.
fn spawn_writer(fixture: &CliFixture, launcher: &str, arguments: &str) -> Child {
    let mut command = fixture.command("env");
    // The test runner may itself have been started with a signal ignored.
    command
        .arg("--default-signal")
        .args(launcher.split_whitespace());
    command.arg(PROGRAM).args(arguments.split(' '));
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let directory = fixture.path("").canonicalize().unwrap();
    let descriptors = format!("/proc/{}/fd", child.id());
    let has_open_file = || {
        let mut entries = fs::read_dir(&descriptors).into_iter().flatten().flatten();
        entries
            .any(|entry| fs::read_link(entry.path()).is_ok_and(|path| path.starts_with(&directory)))
    };
    while !has_open_file() {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(2));
    }
    child
}

fn send_signal(fixture: &CliFixture, child: &Child, signal: &str) {
    fixture
        .run_shell(&format!("kill -{signal} {}", child.id()))
        .assert_success();
}

#[test]
fn interrupted_write_leaves_only_the_old_file() {
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let fixture = CliFixture::new();
        fixture.write("m.svg", "old");
        let child = spawn_writer(&fixture, "", ENDLESS_JOB);
        send_signal(&fixture, &child, signal);
        let output = child.wait_with_output().unwrap();
        if signal == "KILL" {
            assert_eq!(output.status.signal(), Some(9));
        } else {
            RunOutput::from(output).assert_failure(130, "interrupted");
        }
        assert_eq!(fixture.list_files(), ["m.svg"], "{signal}");
        assert_eq!(fixture.read("m.svg"), b"old");
    }
}

#[test]
fn ignored_signal_stays_ignored() {
    for (launcher, signal) in [
        ("nohup", "HUP"),
        ("env --ignore-signal=INT", "INT"),
        ("env --ignore-signal=TERM", "TERM"),
    ] {
        let fixture = CliFixture::new();
        fixture.run_shell("mkfifo m.svg").assert_success();
        // The output overflows the pipe's buffer, so the job cannot finish before it is read.
        let path = fixture.path("m.svg");
        let reader = thread::spawn(move || fs::File::open(path).unwrap());
        let child = spawn_writer(&fixture, launcher, "generate --width 150 -o m.svg");
        send_signal(&fixture, &child, signal);
        let svg = std::io::read_to_string(reader.join().unwrap()).unwrap();
        RunOutput::from(child.wait_with_output().unwrap()).assert_success();
        assert!(svg.ends_with("</svg>\n"), "{signal}");
    }
}

#[test]
fn next_write_deletes_only_stale_temporary_files() {
    let fixture = CliFixture::new();
    let [_stale, locked, _unrelated] = [
        ".weave-maze-stale.tmp",
        ".weave-maze-locked.tmp",
        "other.tmp",
    ]
    .map(|name| {
        let file = fs::File::create(fixture.path(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        file
    });
    locked.lock().unwrap();
    fixture.write(".weave-maze-recent.tmp", "");
    fixture
        .run(&format!("generate {SMALL_CODE} -o m.txt"))
        .assert_success();
    assert_eq!(
        fixture.list_files(),
        [
            ".weave-maze-locked.tmp",
            ".weave-maze-recent.tmp",
            "m.txt",
            "other.tmp"
        ]
    );
}
