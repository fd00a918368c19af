//! Loading, read-modify-write updates and quarantine, over any backend.
//!
//! Writers hold a lock and replace a document atomically, so a reader needs no lock.

use std::io;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::backend::{Backend, LockGuard};
use super::document::{Document, InvalidEntries, MAX_BYTES};
use super::envelope::{self, DecodeError};
use super::error::StoreError;
use super::merge::{apply_difference, to_json};

/// A set of documents. Clones share the backend.
///
/// ```
/// use weave_maze::storage::{Document, Store};
///
/// #[derive(Default, serde::Serialize, serde::Deserialize)]
/// struct LaunchCount(u32);
///
/// impl Document for LaunchCount {
///     const FILE: &'static str = "launches.json";
///     const VERSION: u32 = 1;
/// }
///
/// let directory = tempfile::tempdir()?;
/// let store = Store::new(directory.path().to_owned());
/// store.update(|count: &mut LaunchCount| count.0 += 1)?;
/// assert_eq!(store.load::<LaunchCount>().0.0, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Store {
    backend: Arc<dyn Backend>,
}

/// A document as it was read.
#[derive(Default)]
struct Snapshot<D> {
    document: D,
    /// `None` if nothing is stored under the document's name.
    bytes: Option<Vec<u8>>,
}

impl Store {
    /// A store of files in `directory`, which the first save creates.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(directory: std::path::PathBuf) -> Self {
        Self::with_backend(super::file_backend::FileBackend { directory })
    }

    /// A store in the browser's localStorage.
    #[cfg(target_arch = "wasm32")]
    pub fn local_storage() -> Self {
        Self::with_backend(super::local_storage_backend::LocalStorageBackend)
    }

    /// A store over any backend.
    pub fn with_backend(backend: impl Backend + 'static) -> Self {
        Self {
            backend: Arc::new(backend),
        }
    }

    /// Returns as much of the document as is valid, or the default, and an error to show the player.
    pub fn load<D: Document>(&self) -> (D, Option<StoreError>) {
        let (valid_part, reason) = match self.read::<D>() {
            Ok(Ok(Snapshot { mut document, .. })) => match document.take_invalid_entries() {
                None => return (document, None),
                Some(entries) => (document, entries.reason),
            },
            Ok(Err(reason)) => (D::default(), reason),
            Err(error) => return (D::default(), Some(error)),
        };
        // Another copy may have repaired the document since it was read, so read it under the lock.
        let repair = |_lock: LockGuard| {
            let (
                Snapshot {
                    mut document,
                    bytes,
                },
                warning,
            ) = self.read_or_quarantine::<D>()?;
            match document.take_invalid_entries() {
                None => Ok((document, warning)),
                Some(entries) => {
                    let text = self.encode::<D>(&document)?;
                    let warning = self.quarantine_entries::<D>(entries)?;
                    self.write_if_changed::<D>(&text, bytes.as_deref())?;
                    Ok((document, Some(warning)))
                }
            }
        };
        (self.backend.lock(D::FILE))
            .map_err(|source| self.quarantine_error::<D>(reason, source))
            .and_then(repair)
            .unwrap_or_else(|error| (valid_part, Some(error)))
    }

    /// Applies `change` to the document as it is stored now, so that no other copy's change is lost,
    /// and returns the result. It blocks on the backend.
    ///
    /// The change is saved despite [`StoreError::Quarantined`] or [`StoreError::EntriesQuarantined`].
    /// After any other error it is not.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> Result<D, StoreError> {
        let _lock = self.lock::<D>()?;
        let (
            Snapshot {
                mut document,
                bytes,
            },
            mut warning,
        ) = self.read_or_quarantine::<D>()?;
        change(&mut document);
        let invalid_entries = document.take_invalid_entries();
        let text = self.encode::<D>(&document)?;
        if let Some(entries) = invalid_entries {
            warning = Some(self.quarantine_entries::<D>(entries)?);
        }
        self.write_if_changed::<D>(&text, bytes.as_deref())?;
        warning.map_or(Ok(document), Err)
    }

    /// Writes only the JSON fields, at any depth, that differ between `before` and `after`, onto the
    /// document as it is stored now, and returns the result. Errors are as for [`Self::update`].
    ///
    /// Every other field keeps its stored value, even one that `D` does not know.
    pub fn apply_changes<D: Document>(&self, before: &D, after: &D) -> Result<D, StoreError> {
        let _lock = self.lock::<D>()?;
        let (snapshot, warning) = self.read_or_quarantine::<D>()?;
        let merge = || -> Result<(D, Value), DecodeError> {
            // Merge into the decoded form first, where omitted fields have their defaults.
            let current = to_json(&snapshot.document)?;
            let mut merged = current.clone();
            apply_difference(&mut merged, &to_json(before)?, &to_json(after)?);
            let mut stored = match &snapshot.bytes {
                Some(bytes) => envelope::decode::<D, Value>(bytes)?,
                None => current.clone(),
            };
            apply_difference(&mut stored, &current, &merged);
            Ok((serde_json::from_value(merged)?, stored))
        };
        let (document, stored) = merge().map_err(|error| self.encode_error::<D>(&error))?;
        self.write_if_changed::<D>(&self.encode::<D>(&stored)?, snapshot.bytes.as_deref())?;
        warning.map_or(Ok(document), Err)
    }

    fn lock<D: Document>(&self) -> Result<LockGuard, StoreError> {
        (self.backend.lock(D::FILE)).map_err(|source| self.write_error::<D>(source))
    }

    /// The inner error is the reason why the document is corrupt.
    fn read<D: Document>(&self) -> Result<Result<Snapshot<D>, String>, StoreError> {
        let location = self.backend.locate(D::FILE);
        let bytes = match self.backend.read(D::FILE, MAX_BYTES + 1) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Ok(Ok(Snapshot::default())),
            Err(source) => return Err(StoreError::Unreadable { location, source }),
        };
        match envelope::decode::<D, D>(&bytes) {
            Ok(document) => Ok(Ok(Snapshot {
                document,
                bytes: Some(bytes),
            })),
            Err(DecodeError::Corrupt(reason)) => Ok(Err(reason)),
            Err(DecodeError::UnsupportedVersion(found)) => Err(StoreError::UnsupportedVersion {
                location,
                found,
                supported: D::VERSION,
            }),
        }
    }

    /// Requires the lock. On success the document can be overwritten without loss.
    fn read_or_quarantine<D: Document>(
        &self,
    ) -> Result<(Snapshot<D>, Option<StoreError>), StoreError> {
        let reason = match self.read()? {
            Ok(snapshot) => return Ok((snapshot, None)),
            Err(reason) => reason,
        };
        let location = self.quarantine::<D>(&reason, |name| self.backend.rename(D::FILE, name))?;
        let warning = StoreError::Quarantined {
            file: D::FILE,
            reason,
            location,
        };
        Ok((Snapshot::default(), Some(warning)))
    }

    /// Requires the lock. Returns the warning for the player.
    fn quarantine_entries<D: Document>(
        &self,
        InvalidEntries { data, reason }: InvalidEntries,
    ) -> Result<StoreError, StoreError> {
        let write = |name: &str| self.backend.write(name, &envelope::encode::<D>(&data)?);
        Ok(StoreError::EntriesQuarantined {
            file: D::FILE,
            location: self.quarantine::<D>(&reason, write)?,
            reason,
        })
    }

    /// Calls `create` with the first unused name such as `run.damaged-1.json`, and returns its location.
    fn quarantine<D: Document>(
        &self,
        reason: &str,
        create: impl FnOnce(&str) -> io::Result<()>,
    ) -> Result<String, StoreError> {
        let to_error = |source| self.quarantine_error::<D>(reason.to_owned(), source);
        let stem = D::FILE.trim_end_matches(".json");
        let mut number = 1_u64;
        loop {
            let name = format!("{stem}.damaged-{number}.json");
            if !self.backend.exists(&name).map_err(to_error)? {
                create(&name).map_err(to_error)?;
                return Ok(self.backend.locate(&name));
            }
            number += 1;
        }
    }

    /// Fails on text that would not decode again, such as a NaN, which JSON stores as `null`.
    fn encode<D: Document>(&self, data: &impl Serialize) -> Result<String, StoreError> {
        let text = envelope::encode::<D>(data).map_err(|error| self.encode_error::<D>(&error))?;
        if text.len() > MAX_BYTES {
            return Err(StoreError::TooLarge {
                location: self.backend.locate(D::FILE),
                byte_count: text.len(),
            });
        }
        let mut decoded = envelope::decode::<D, D>(text.as_bytes())
            .map_err(|error| self.encode_error::<D>(&error))?;
        match decoded.take_invalid_entries() {
            Some(entries) => Err(self.encode_error::<D>(&entries.reason)),
            None => Ok(text),
        }
    }

    fn write_if_changed<D: Document>(
        &self,
        text: &str,
        stored_bytes: Option<&[u8]>,
    ) -> Result<(), StoreError> {
        if stored_bytes == Some(text.as_bytes()) {
            return Ok(());
        }
        (self.backend.write(D::FILE, text)).map_err(|source| self.write_error::<D>(source))
    }

    fn encode_error<D: Document>(&self, cause: &impl std::fmt::Display) -> StoreError {
        let message = format!("the new content is invalid ({cause})");
        self.write_error::<D>(io::Error::other(message))
    }

    fn write_error<D: Document>(&self, source: io::Error) -> StoreError {
        StoreError::Unwritable {
            location: self.backend.locate(D::FILE),
            source,
        }
    }

    fn quarantine_error<D: Document>(&self, reason: String, source: io::Error) -> StoreError {
        StoreError::QuarantineFailed {
            location: self.backend.locate(D::FILE),
            reason,
            source,
        }
    }
}
