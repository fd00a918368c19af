//! The real program, end to end.

#[cfg(target_os = "linux")]
mod animate;
mod arguments;
mod generate;
mod interface;
#[cfg(target_os = "linux")]
mod io_errors;
mod maze_arguments;
#[cfg(target_os = "linux")]
mod output_safety;
mod puzzles;
#[cfg(target_os = "linux")]
mod signals;
mod stats;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_weave-maze");

/// An empty directory, in which the program runs and which is its home directory.
struct CliFixture(TempDir);

/// The exit status and the output of a run.
#[derive(Debug)]
struct RunOutput {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl CliFixture {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::null());
        command
            .env("HOME", self.0.path())
            .env("USERPROFILE", self.0.path());
        command
    }

    /// Runs the program with whitespace-separated `arguments`.
    fn run(&self, arguments: &str) -> RunOutput {
        self.run_with_arguments(arguments.split_whitespace())
    }

    fn run_with_arguments<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> RunOutput {
        self.command(PROGRAM)
            .args(arguments)
            .output()
            .unwrap()
            .into()
    }

    /// Runs a shell script in which `$0` is the program.
    #[cfg(target_os = "linux")]
    fn run_shell(&self, script: &str) -> RunOutput {
        self.command("sh")
            .args(["-c", script, PROGRAM])
            .output()
            .unwrap()
            .into()
    }

    fn run_with_stdin(&self, arguments: &str, input: impl AsRef<[u8]>) -> RunOutput {
        let (reader, mut writer) = std::io::pipe().unwrap();
        writer.write_all(input.as_ref()).unwrap();
        drop(writer);
        let mut command = self.command(PROGRAM);
        command
            .args(arguments.split_whitespace())
            .stdin(reader)
            .output()
            .unwrap()
            .into()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names of its files, sorted.
    fn list_files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

impl From<Output> for RunOutput {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

impl RunOutput {
    #[track_caller]
    fn assert_success(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:?}");
        self
    }

    #[track_caller]
    fn parse_json(self) -> Value {
        serde_json::from_str(&self.assert_success().stdout).unwrap()
    }

    /// Asserts the exit status, that standard output is empty, and that standard error contains
    /// `reason`.
    #[track_caller]
    fn assert_failure(&self, status: i32, reason: &str) {
        assert!(
            self.status == Some(status) && self.stdout.is_empty() && self.stderr.contains(reason),
            "expected {reason:?}: {self:?}"
        );
    }
}

/// A maze whose path crosses its one bridge and passes through the tunnel beneath.
const SMALL_CODE: &str = "kruskal-3x3-d100-s5-ruby";
/// [`SMALL_CODE`] with its solution, in version 1 of the saved maze format.
const SAVED_SMALL_MAZE: &str = include_str!("../../fixtures/saved-maze-1.json");

fn generate_sheet(code: &str) -> weave_maze::export::Sheet {
    weave_maze::export::Sheet::generate(&code.parse().unwrap()).unwrap()
}
