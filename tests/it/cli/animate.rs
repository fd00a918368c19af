//! `--animate` and the progress bar, in a real terminal that util-linux's `script` provides.

use std::io::{Read, Write};
use std::process::{Child, Stdio};

use super::{CliFixture, PROGRAM};

const PROMPT: &str = "PRESS ENTER";
const SHOW_CURSOR: &str = "\x1b[?25h";
const YELLOW: &str = "\x1b[43m";

/// The program in a terminal of 80x24.
struct Terminal {
    child: Child,
    received: Vec<u8>,
    fixture: CliFixture,
}

impl Terminal {
    fn open(arguments: &str) -> Self {
        let fixture = CliFixture::new();
        let line = format!(
            "stty cols 80 rows 24; exec env --default-signal \"$PROGRAM\" generate {arguments}"
        );
        let mut script = fixture.command("script");
        script
            .args(["-qec", &line, "/dev/null"])
            .envs([("PROGRAM", PROGRAM), ("SHELL", "/bin/sh")]);
        let child = script
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        Self {
            child,
            received: Vec::new(),
            fixture,
        }
    }

    /// Waits for `expected` in the output, sends `key`, and returns the output so far.
    fn send_after(&mut self, expected: &str, key: &[u8]) -> String {
        while !self.received.ends_with(expected.as_bytes()) {
            let mut byte = [0];
            self.child
                .stdout
                .as_mut()
                .unwrap()
                .read_exact(&mut byte)
                .unwrap();
            self.received.extend(byte);
        }
        self.child.stdin.as_mut().unwrap().write_all(key).unwrap();
        String::from_utf8(self.received.clone()).unwrap()
    }

    /// The exit status, and all that was sent to the terminal.
    fn finish(&mut self) -> (i32, String) {
        self.child
            .stdout
            .as_mut()
            .unwrap()
            .read_to_end(&mut self.received)
            .unwrap();
        let status = self.child.wait().unwrap().code().unwrap();
        (status, String::from_utf8(self.received.clone()).unwrap())
    }

    /// Asserts that it ends on the drawing that a pipe would get, with the code beneath.
    fn assert_final_frame(&mut self, arguments: &str) -> String {
        let (status, output) = self.finish();
        let piped = self.fixture.run(&format!("generate {arguments}"));
        assert_eq!(
            (status, render_screen(&output)),
            (0, render_screen(&(piped.stdout + &piped.stderr)))
        );
        assert!(output.contains(SHOW_CURSOR));
        output
    }
}

/// The text that a terminal would show.
fn render_screen(output: &str) -> String {
    let mut lines = [[' '; 80]; 24];
    let (mut x, mut y) = (0, 0);
    let mut characters = output.chars();
    while let Some(character) = characters.next() {
        match character {
            '\x1b' => {
                let rest = characters.as_str();
                let (code, rest) = rest.split_at(rest.find(char::is_alphabetic).unwrap() + 1);
                characters = rest.chars();
                if let Some((line, column)) = code[1..]
                    .strip_suffix('H')
                    .and_then(|position| position.split_once(';'))
                {
                    [x, y] = [column, line].map(|number| number.parse::<usize>().unwrap() - 1);
                } else if code == "[J" {
                    lines[y..].fill([' '; 80]);
                }
            }
            '\r' => {}
            '\n' => (x, y) = (0, y + 1),
            _ => (lines[y][x], x) = (character, x + 1),
        }
    }
    lines
        .map(|line| String::from_iter(line).trim_end().to_owned())
        .join("\n")
}

#[test]
fn kruskal_places_crossings_then_waits_for_enter() {
    const MAZE: &str = "kruskals-weave.rb 10 10 50 42 --solution";
    let mut terminal = Terminal::open(&format!("{MAZE} --animate --delay 0"));
    let scattered = render_screen(&terminal.send_after(PROMPT, b"\n"));
    assert!(
        scattered.starts_with("   ") && scattered.contains("┤ ├"),
        "{scattered}"
    );
    let output = terminal.assert_final_frame(MAZE);
    let frame_equivalents = output.len() / render_screen(&output).len();
    assert!(
        frame_equivalents < 10,
        "some 70 steps cost {frame_equivalents} frames"
    );
}

#[test]
fn prompt_is_skipped_unless_stdin_is_a_terminal() {
    let output =
        Terminal::open("--seed 1 --animate --delay 0 </dev/null").assert_final_frame("--seed 1");
    assert!(!output.contains(PROMPT) && !output.contains(YELLOW));
}

#[test]
fn hunt_scan_row_is_yellow() {
    for maze in [
        "hunt-and-kill.rb 10 10 42",
        "hunt-and-kill.rb 30 15 42 --format ascii",
    ] {
        let output =
            Terminal::open(&format!("{maze} --animate --delay 0")).assert_final_frame(maze);
        assert!(output.contains(YELLOW) && !output.contains(PROMPT));
    }
}

#[test]
fn ctrl_c_restores_the_terminal_and_writes_no_file() {
    let mut terminal = Terminal::open("--animate --delay 0 -o m.svg");
    let before = terminal.send_after(PROMPT, b"\x03");
    let (status, output) = terminal.finish();
    assert!(!before.contains(SHOW_CURSOR) && output.contains(SHOW_CURSOR));
    assert_eq!((status, terminal.fixture.list_files().len()), (130, 0));
}

#[test]
fn output_unsuitable_for_the_terminal_is_rejected() {
    for (arguments, expected, reason) in [
        ("--width 12 --animate", 1, "does not fit"),
        ("--format png", 2, "-o maze.png"),
    ] {
        let (status, output) = Terminal::open(arguments).finish();
        assert!(status == expected && output.contains(reason), "{output}");
    }
}

#[test]
fn long_generation_shows_a_percentage_and_the_remaining_time() {
    let mut terminal =
        Terminal::open("--algorithm wilson --width 65535 --height 3 --seed 1 -o m.json");
    let output = terminal.send_after(" left", b"\x03");
    assert!(
        output.contains("Carving") && output.contains("%, about "),
        "{output}"
    );
    assert_eq!(terminal.finish().0, 130);
}
