//! Keeps a console window from opening beside the game on Windows.
//!
//! The program is a console program, so that a shell waits for its commands and shows their output.

use std::io::{IsTerminal, stderr};
use std::os::windows::io::AsRawHandle;
use std::process::ExitCode;

use rfd::{MessageDialog, MessageLevel};
use winsafe::{AttachConsole, FreeConsole, PidParent};

use super::error::CliError;

/// Closes a console that was opened only for this process, and then shows an error of `play` in a
/// message box.
pub(super) fn run_without_own_console(
    play: impl FnOnce() -> Result<ExitCode, CliError>,
) -> Result<ExitCode, CliError> {
    let is_redirected = !stderr().is_terminal() && !stderr().as_raw_handle().is_null();
    // After a double click, the parent has no console to return to.
    let has_output = is_redirected || {
        FreeConsole().ok();
        AttachConsole(PidParent::Parent).is_ok()
    };
    match play() {
        Err(CliError::Usage(message) | CliError::Runtime(message)) if !has_output => {
            MessageDialog::new()
                .set_level(MessageLevel::Error)
                .set_title("Weave Maze")
                .set_description(message)
                .show();
            Ok(ExitCode::FAILURE)
        }
        result => result,
    }
}
