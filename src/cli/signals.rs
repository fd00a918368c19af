//! Signal handlers that delete temporary files and restore the terminal before the process exits.

use std::io::{self, IsTerminal};
use std::process;

use super::animate::restore_terminal;
use super::error::CliError;
use super::stderr::print_stderr;
use crate::export::remove_temporary_files;

/// The exit status that shells expect after Ctrl-C.
const INTERRUPTED_STATUS: i32 = 130;

pub(super) fn install_signal_handlers() -> Result<(), CliError> {
    // With any handler installed, exceeding `ulimit -f` is a write error and does not kill the process.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())
        .map_err(CliError::runtime)?;

    match ctrlc::try_set_handler(exit_interrupted) {
        // The parent ignores one of the signals, as `nohup` does, so each keeps its inherited action.
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        Err(error) => Err(CliError::runtime(error)),
    }
}

fn exit_interrupted() {
    let _file_guard = remove_temporary_files();
    let screen_guard = restore_terminal();
    if screen_guard.is_none() && io::stderr().is_terminal() {
        // Ends the line that holds the progress bar and the echoed `^C`.
        print_stderr("");
    }
    print_stderr("interrupted; no file was left half written");
    process::exit(INTERRUPTED_STATUS);
}
