//! The game's launch options. They are outside `game` so that a build without that feature still
//! parses them, and can report that it has no game.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};

use crate::export::Named;

/// The maze and the options that the game starts with.
#[derive(Debug)]
pub struct LaunchConfig {
    /// The first maze.
    pub maze: Named,
    /// Whether the user chose `maze`. If not, it is the default, and `--continue` resumes the latest
    /// saved session instead of this maze's.
    pub is_maze_named: bool,
    /// The play options.
    pub options: PlayOptions,
}

/// The command-line options of the game.
#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Play options", about = None, long_about = None)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct PlayOptions {
    /// Where to begin
    #[arg(long, value_name = "VIEW", ignore_case = true, default_value = "watch")]
    pub start: InitialView,
    /// Resume the latest saved run or, beside MAZE, that maze's
    #[arg(long = "continue")]
    pub resume: bool,
    /// Walk the shortest route, through the same inputs as a player
    #[arg(long)]
    pub autopilot: bool,
    /// The size of the window in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    pub window: WindowSize,
    /// Fill the screen
    #[arg(long, conflicts_with = "offscreen")]
    pub fullscreen: bool,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
    /// The rendering quality
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    pub quality: Option<Quality>,
    /// Render with no window or display
    #[arg(long)]
    pub offscreen: bool,
    /// Quit on reaching the goal
    #[arg(long)]
    pub exit_at_goal: bool,
    /// Quit after this many frames, counted from the first that shows the maze
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_frame_count)]
    pub exit_after_frames: Option<u32>,
    /// Save the last frame as PNG
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,
    /// Save numbered PNG frames at a fixed time step, for making a video
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Write the route and the frame times as JSON on exit
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
}

impl PlayOptions {
    /// Whether no audio device should be opened.
    pub fn is_silent(&self) -> bool {
        self.mute || self.offscreen || self.record.is_some()
    }

    /// Whether the game must keep rendering without input.
    pub fn runs_unattended(&self) -> bool {
        self.autopilot || self.exit_after_frames.is_some() || self.record.is_some()
    }
}

/// What the game shows first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum InitialView {
    /// Watch the maze being built
    #[default]
    Watch,
    /// See it finished, from above
    Overview,
    /// Stand at the start
    Walk,
}

/// The rendering quality.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    ValueEnum,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Keep the frame rate up, lowering the render scale as far as a half
    Auto,
    /// Smooth even without a graphics card
    Low,
    /// Adds anti-aliasing and reflections
    Medium,
    /// Adds detail far into the distance
    High,
}

/// The size of a window in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize(u32, u32);

impl WindowSize {
    /// The texture size that every graphics card supports.
    const MAX_SIDE: u32 = 8192;

    /// The width and the height.
    pub const fn pixels(self) -> (u32, u32) {
        (self.0, self.1)
    }
}

impl Default for WindowSize {
    fn default() -> Self {
        Self(1280, 720)
    }
}

impl FromStr for WindowSize {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = (text.split_once(['x', 'X', '×']))
            .ok_or_else(|| format!("--window must be a size such as 1280x720, got {text}"))?;
        Ok(Self(
            parse_positive("--window width", width, Self::MAX_SIDE)?,
            parse_positive("--window height", height, Self::MAX_SIDE)?,
        ))
    }
}

fn parse_frame_count(text: &str) -> Result<u32, String> {
    parse_positive("--exit-after-frames", text, u32::MAX)
}

/// Parses an integer in `1..=max`, in which commas may separate groups of three digits.
fn parse_positive(name: &str, text: &str, max: u32) -> Result<u32, String> {
    let text = text.trim();
    let is_grouping_valid = text.split(',').skip(1).all(|group| group.len() == 3);
    (text.replace(',', "").parse().ok())
        .filter(|value| is_grouping_valid && (1..=max).contains(value))
        .ok_or_else(|| format!("{name} must be in 1..={max}, got {text}"))
}
