//! Runs the real program, in a private X server where it needs a window.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

/// A hang fails after this many polls. It is far more than a loaded machine needs.
const MAX_POLL_COUNT: u32 = 1200;

/// Killed on drop, so that a failed test leaves nothing running.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Process {
    pub fn has_exited(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    /// The exit code, and all of standard error.
    pub fn finish(&mut self) -> (Option<i32>, String) {
        wait_until(|| self.has_exited());
        let stderr = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        (self.0.wait().unwrap().code(), stderr.trim().to_owned())
    }
}

/// The working directory and the data directory of the program.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read_json(&self, name: &str) -> Option<Value> {
        serde_json::from_slice(&fs::read(self.path(name)).ok()?).ok()
    }

    pub fn create_command(&self, arguments: &str) -> Command {
        // A background job of a shell ignores SIGINT, and its children inherit that.
        let mut command = Command::new("env");
        command
            .args(["--default-signal", env!("CARGO_BIN_EXE_weave-maze")])
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .env("WEAVE_MAZE_HOME", self.0.path())
            .env("XDG_RUNTIME_DIR", self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }
}

pub struct XServer {
    display: String,
    _process: Process,
}

impl XServer {
    pub fn start() -> Self {
        let child = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = Process(child.expect("scripts/test installs Xvfb"));
        let number = BufReader::new(process.0.stdout.take().unwrap())
            .lines()
            .next();
        Self {
            display: format!(":{}", number.unwrap().unwrap()),
            _process: process,
        }
    }

    pub fn launch_game(&self, sandbox: &Sandbox, arguments: &str) -> Process {
        let mut command = sandbox.create_command(arguments);
        command
            .args(["--window", "800x600"])
            .env("DISPLAY", &self.display);
        Process(command.stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Focuses the game's window, if it exists yet, and runs xdotool commands.
    pub fn send_input(&self, commands: &str) {
        Command::new("xdotool")
            .args("search --name Weave windowfocus".split(' '))
            .args(commands.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
    }

    /// The clipboard holds `text` for as long as the returned process lives.
    pub fn set_clipboard(&self, text: &str) -> Process {
        let child = Command::new("xclip")
            .args(["-selection", "clipboard", "-quiet"])
            .env("DISPLAY", &self.display)
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut process = Process(child.expect("scripts/test installs xclip"));
        process
            .0
            .stdin
            .take()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
        process
    }
}

pub fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..MAX_POLL_COUNT {
        if condition() {
            return;
        }
        thread::sleep(Duration::from_millis(100));
    }
    panic!("the condition was still false after {MAX_POLL_COUNT} polls");
}
