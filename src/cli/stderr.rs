//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if the stream is closed.
pub(super) fn print_stderr(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}
