//! The choice of format from the output file's extension.

use std::path::Path;

use strum::VariantArray;

use crate::cli::error::CliError;
use crate::cli::stderr::print_stderr;
use crate::export::Format;

/// Extensions of plain text, or of a file in no particular format.
const GENERIC_EXTENSIONS: [&str; 12] = [
    "asc", "bak", "dat", "log", "maze", "new", "nfo", "old", "out", "part", "temp", "tmp",
];
/// A longer suffix, such as the one that `mktemp` appends, names no format.
const MAX_EXTENSION_LENGTH: usize = 5;
/// The exceptions to [`MAX_EXTENSION_LENGTH`].
const LONG_EXTENSIONS: [&str; 4] = ["drawio", "geojson", "graphml", "sketch"];

/// The format for `path` when `--format` is absent. It fails if the extension names another format,
/// since a program that trusts the extension could not open the file.
pub(super) fn infer_format(path: &Path) -> Result<Format, CliError> {
    if let Some(format) = Format::of_path(path) {
        return Ok(format);
    }
    let Some(extension) = path
        .extension()
        .map(|extension| extension.to_string_lossy())
    else {
        return Ok(Format::Text);
    };
    if is_format_name(&extension.to_lowercase()) {
        let mut extensions: Vec<_> = Format::VARIANTS
            .iter()
            .map(|format| format.extension())
            .collect();
        extensions.dedup();
        return Err(CliError::usage(format_args!(
            "cannot write {}: .{extension} is not a supported format; use one of .{}, or give --format",
            path.display(),
            extensions.join(", .")
        )));
    }
    print_stderr(format_args!(
        "note: .{extension} names no format, so the file will be text; see --format"
    ));
    Ok(Format::Text)
}

fn is_format_name(extension: &str) -> bool {
    let digits = extension.strip_prefix('v').unwrap_or(extension);
    let is_version = digits.chars().all(|c| c.is_ascii_digit());
    let is_short = extension.len() <= MAX_EXTENSION_LENGTH;
    (is_short || LONG_EXTENSIONS.contains(&extension))
        && !is_version
        && !GENERIC_EXTENSIONS.contains(&extension)
}
