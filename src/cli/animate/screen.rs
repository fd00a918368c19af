//! A character frame in the terminal. Only the characters that change are redrawn.

use std::io::{self, BufRead, StdoutLock, Write};
use std::sync::{Mutex, PoisonError};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{execute, queue};

use crate::cli::error::CliError;
use crate::export::text::Extent;

/// The row below the frame, while a [`Screen`] is open.
static PROMPT_ROW: Mutex<Option<u16>> = Mutex::new(None);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Glyph {
    pub character: char,
    pub background: Background,
}

/// The background color of a character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Background {
    Plain,
    Unvisited,
    ScanRow,
}

impl Background {
    /// The ANSI codes that the Ruby scripts use, for white and yellow.
    const fn escape_sequence(self) -> &'static str {
        match self {
            Self::Plain => "\x1b[0m",
            Self::Unvisited => "\x1b[47m",
            Self::ScanRow => "\x1b[43m",
        }
    }
}

/// The terminal is restored on drop.
pub(super) struct Screen {
    current_frame: Vec<Vec<Glyph>>,
}

impl Screen {
    pub fn check_terminal_size(extent: Extent) -> Result<(), CliError> {
        // One line is for the prompt, and Enter moves to the next.
        let (columns, lines) = (extent.columns, extent.lines + 2);
        // A terminal that reports no size is assumed to be 80x24.
        let (width, height) = terminal::size()
            .ok()
            .filter(|&size| size != (0, 0))
            .unwrap_or((80, 24));
        if columns > width.into() || lines > height.into() {
            return Err(CliError::runtime(format_args!(
                "the maze does not fit: it needs {columns}x{lines} characters, and the terminal has {width}x{height}; \
                 enlarge the window, choose a smaller maze, or leave out --animate"
            )));
        }
        Ok(())
    }

    pub fn open(extent: Extent) -> io::Result<Self> {
        let mut stdout = io::stdout().lock();
        *PROMPT_ROW.lock().unwrap_or_else(PoisonError::into_inner) = Some(extent.lines as u16);
        let blank = Glyph {
            character: ' ',
            background: Background::Plain,
        };
        let screen = Self {
            current_frame: vec![vec![blank; extent.columns]; extent.lines],
        };
        execute!(stdout, Hide, Clear(ClearType::All))?;
        Ok(screen)
    }

    pub fn draw_frame(&mut self, frame: Vec<Vec<Glyph>>) -> io::Result<()> {
        let mut changes = Vec::new();
        let (mut cursor, mut background) = (None, Background::Plain);
        for ((y, line), previous) in (0..).zip(&frame).zip(&self.current_frame) {
            for ((x, glyph), _) in (0..)
                .zip(line)
                .zip(previous)
                .filter(|&((_, glyph), previous)| glyph != previous)
            {
                if cursor != Some((x, y)) {
                    queue!(changes, MoveTo(x, y))?;
                }
                if background != glyph.background {
                    queue!(changes, Print(glyph.background.escape_sequence()))?;
                }
                queue!(changes, Print(glyph.character))?;
                (cursor, background) = (Some((x + 1, y)), glyph.background);
            }
        }
        if background != Background::Plain {
            queue!(changes, ResetColor)?;
        }
        // A stray key is then echoed outside the frame.
        queue!(changes, MoveTo(0, frame.len() as u16))?;
        self.current_frame = frame;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&changes)?;
        stdout.flush()
    }

    /// Shows `prompt` below the frame until the user presses Enter.
    pub fn wait_for_enter(&self, prompt: &str) -> io::Result<()> {
        let prompt_row = MoveTo(0, self.current_frame.len() as u16);
        execute!(io::stdout().lock(), prompt_row, Print(prompt))?;
        io::stdin().lock().read_until(b'\n', &mut Vec::new())?;
        execute!(
            io::stdout().lock(),
            prompt_row,
            Clear(ClearType::FromCursorDown)
        )
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore_terminal();
    }
}

/// If a [`Screen`] is open, shows the cursor again below it. No frame is drawn while the returned
/// lock is held.
pub(in crate::cli) fn restore_terminal() -> Option<StdoutLock<'static>> {
    let prompt_row = PROMPT_ROW
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .take()?;
    let mut stdout = io::stdout().lock();
    // A closed terminal needs no restoring.
    execute!(
        stdout,
        ResetColor,
        MoveTo(0, prompt_row),
        Clear(ClearType::FromCursorDown),
        Show
    )
    .ok();
    Some(stdout)
}
