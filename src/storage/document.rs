//! What a type must provide to be stored.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

/// The size of the largest document that is read or written.
pub const MAX_BYTES: usize = 16 << 20;

/// A value stored under a name of its own. `Default` stands for a missing file.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// The file name, such as `settings.json`.
    const FILE: &'static str;
    /// The format version that this release writes. It reads that version and all earlier ones.
    const VERSION: u32;

    /// Converts `data` from an earlier `version` to [`Self::VERSION`].
    fn migrate(_version: u64, data: Value) -> Result<Value, String> {
        Ok(data)
    }

    /// Removes the entries that are invalid on their own, so that the store can quarantine them and
    /// keep the rest.
    fn take_invalid_entries(&mut self) -> Option<InvalidEntries> {
        None
    }
}

/// The part of a document that is moved to a quarantine file.
#[derive(Debug)]
pub struct InvalidEntries {
    /// The `data` of a document that holds only these entries.
    pub data: Box<RawValue>,
    /// Why they are invalid.
    pub reason: String,
}
