//! Output paths that could destroy data: links, input files, and a disk that is too small.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::process::Stdio;

use super::{CliFixture, PROGRAM, SAVED_SMALL_MAZE, SMALL_CODE};

#[test]
fn link_to_stdout_continues_the_redirected_log() {
    for (redirection, prefix) in [(">>", "old\n"), (">", "")] {
        let fixture = CliFixture::new();
        fixture.write("run.log", "old\n");
        symlink("/proc/self/fd/1", fixture.path("stream")).unwrap();
        let commands = format!("echo before; \"$0\" generate {SMALL_CODE} -o stream; echo after");
        fixture
            .run_shell(&format!("{{ {commands}; }} {redirection} run.log"))
            .assert_success();
        let maze = fixture
            .run(&format!("generate {SMALL_CODE} -o stream"))
            .assert_success()
            .stdout;
        assert!(maze.starts_with('┌'));
        assert_eq!(
            fixture.read("run.log"),
            format!("{prefix}before\n{maze}after\n").as_bytes()
        );
        assert!(fixture.path("stream").is_symlink());
    }
}

#[test]
fn link_to_another_descriptor_appends_and_is_never_replaced() {
    let fixture = CliFixture::new();
    fixture.write("run.log", "old\n");
    symlink("/proc/self/fd/7", fixture.path("stream")).unwrap();
    fixture
        .run_shell("\"$0\" generate -o stream 7>> run.log")
        .assert_success();
    assert!(fixture.read("run.log").starts_with("old\n┌".as_bytes()));
    fixture
        .run_shell("\"$0\" generate -o stream 7>&-")
        .assert_failure(1, "cannot write stream");
    assert!(fixture.path("stream").is_symlink());
}

#[test]
fn dangling_link_stays_a_link_and_its_target_is_created() {
    let fixture = CliFixture::new();
    fs::create_dir(fixture.path("links")).unwrap();
    for (link, target) in [
        ("first.svg", "links/second.svg"),
        ("links/second.svg", "../target.svg"),
        ("lost.svg", "missing/target.svg"),
        ("cycle.svg", "cycle.svg"),
    ] {
        symlink(target, fixture.path(link)).unwrap();
    }
    fixture.run("generate -o first.svg").assert_success();
    assert!(fixture.read("target.svg").starts_with(b"<?xml"));
    fixture
        .run("generate -o lost.svg")
        .assert_failure(1, "missing");
    fixture
        .run("generate -o cycle.svg")
        .assert_failure(1, "symbolic links");
    for link in ["first.svg", "links/second.svg", "lost.svg", "cycle.svg"] {
        assert!(fixture.path(link).is_symlink(), "{link}");
    }
}

#[test]
fn output_that_is_also_an_input_is_rejected() {
    let fixture = CliFixture::new();
    image::GrayImage::new(20, 20)
        .save(fixture.path("k-2.png"))
        .unwrap();
    fixture.write("m.json", SAVED_SMALL_MAZE);
    symlink("k-2.png", fixture.path("link.png")).unwrap();
    fs::hard_link(fixture.path("m.json"), fixture.path("hard.json")).unwrap();
    let (mask, files) = (fixture.read("k-2.png"), fixture.list_files());
    for (arguments, expected) in [
        ("generate --mask k-2.png -o ./k-2.png", "as --mask"),
        ("generate --mask k-2.png -o link.png", "as --mask"),
        ("generate --mask link.png -o k-2.png", "as --mask"),
        (
            "generate --mask k-2.png --count 3 -o k.png",
            "--output k-2.png",
        ),
        (
            "generate --mask k-2.png --count 3 --format pdf -o k-2.png",
            "as --mask",
        ),
        ("generate m.json --format svg -o m.json", "as MAZE"),
        ("generate m.json -o hard.json", "as MAZE"),
        ("generate - -o m.json < m.json", "as MAZE"),
        (
            "play --mask k-2.png --screenshot link.png",
            "--screenshot link.png",
        ),
        ("m.json --report m.json", "--report m.json"),
        ("play --screenshot new --report ./new", "both name"),
    ] {
        fixture
            .run_shell(&format!("\"$0\" {arguments}"))
            .assert_failure(2, expected);
    }
    assert_eq!(fixture.list_files(), files);
    assert_eq!(fixture.read("k-2.png"), mask);
    assert_eq!(fixture.read("m.json"), SAVED_SMALL_MAZE.as_bytes());
}

#[test]
fn output_larger_than_the_free_space_is_rejected() {
    let fixture = CliFixture::new();
    // About 160 TB. The file size limit bounds what a regression could write.
    let script = "ulimit -f 1; \"$0\" generate --width 10000 --count 100000 -o m.txt";
    fixture
        .run_shell(script)
        .assert_failure(1, "TB, and the disk has");
    assert_eq!(fixture.list_files(), [""; 0]);
}

#[test]
fn output_over_1_gb_is_announced_before_generation() {
    let fixture = CliFixture::new();
    let mut command = fixture.command(PROGRAM);
    command
        .args(["generate", "--width", "10000"])
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let first_line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(
        first_line.unwrap().unwrap(),
        "note: the output will be about 1.6 GB"
    );
}
