//! The errors of loading and saving, which the game shows to the player.

use std::io;

use super::document::MAX_BYTES;

/// A failure to load or save a document. None is fatal, and none loses stored data.
///
/// Each `location` is a file path or a localStorage key.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The document was corrupt and has been renamed. The default replaces it.
    #[error("{file} is damaged ({reason}). It is kept as {location}")]
    Quarantined {
        /// The document's name.
        file: &'static str,
        /// Why it cannot be decoded.
        reason: String,
        /// Where it is now.
        location: String,
    },
    /// Invalid entries were moved out of the document. The others remain.
    #[error("part of {file} is damaged ({reason}). That part is kept as {location}")]
    EntriesQuarantined {
        /// The document's name.
        file: &'static str,
        /// Why the entries are invalid.
        reason: String,
        /// Where they are now.
        location: String,
    },
    /// The document is corrupt and cannot be quarantined, so it is not overwritten.
    #[error(
        "{location} is damaged ({reason}) and cannot be moved aside, so nothing is saved to it: {source}"
    )]
    QuarantineFailed {
        /// The document.
        location: String,
        /// Why it is invalid.
        reason: String,
        /// The backend's error.
        source: io::Error,
    },
    /// A later release wrote the document, so it is neither moved nor overwritten.
    #[error(
        "{location} is from a newer release (version {found}, and this one reads up to {supported}), \
         so nothing is saved to it"
    )]
    UnsupportedVersion {
        /// The document.
        location: String,
        /// Its format version.
        found: u64,
        /// The version that this release writes.
        supported: u32,
    },
    /// The document cannot be read, so it is not overwritten.
    #[error("cannot read {location}, so nothing is saved to it: {source}")]
    Unreadable {
        /// The document.
        location: String,
        /// The backend's error.
        source: io::Error,
    },
    /// The change would take the document past [`MAX_BYTES`], and was not saved.
    #[error("cannot save {location}: it would take {byte_count} bytes, over the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge {
        /// The document.
        location: String,
        /// Its size with the change.
        byte_count: usize,
    },
    /// The change was not saved.
    #[error("cannot save {location}: {source}")]
    Unwritable {
        /// The document.
        location: String,
        /// The backend's or the encoder's error.
        source: io::Error,
    },
}
