//! An in-memory backend with the failure modes of localStorage, and a sample document.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use serde::{Deserialize, Serialize};
use weave_maze::storage::{Backend, Document, LockGuard, Store, StoreError};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub count: u32,
    pub fraction: f32,
    pub text: String,
}

impl Document for Note {
    const FILE: &'static str = "note.json";
    const VERSION: u32 = 2;
}

pub const VALID_NOTE: &str =
    "{\n\"version\": 2,\n\"data\": {\"count\": 7, \"fraction\": 0.5, \"text\": \"é\"}\n}\n";

pub fn increment_count(store: &Store) -> Result<Note, StoreError> {
    store.update(|note: &mut Note| note.count += 1)
}

pub fn load_valid<D: Document>(store: &Store) -> D {
    let (document, error) = store.load();
    assert!(error.is_none(), "{error:?}");
    document
}

#[derive(Debug, Default)]
pub struct MemoryState {
    pub values: BTreeMap<String, Vec<u8>>,
    /// Fails every write.
    pub is_full: bool,
    /// Fails every read and write.
    pub is_blocked: bool,
    pub write_count: usize,
}

/// Clones share their state, as two tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryBackend(Arc<Mutex<MemoryState>>);

impl MemoryBackend {
    /// A backend that holds `bytes` as the document `D`.
    pub fn with_document<D: Document>(bytes: impl Into<Vec<u8>>) -> Self {
        let backend = Self::default();
        backend.set_bytes(D::FILE, bytes);
        backend
    }

    pub fn open_store(&self) -> Store {
        Store::with_backend(self.clone())
    }

    pub fn state(&self) -> MutexGuard<'_, MemoryState> {
        self.0.lock().unwrap()
    }

    pub fn set_bytes(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.state().values.insert(name.to_owned(), bytes.into());
    }

    pub fn get_text(&self, name: &str) -> String {
        String::from_utf8(self.state().values[name].clone()).unwrap()
    }

    fn access(&self, is_write: bool) -> io::Result<MutexGuard<'_, MemoryState>> {
        let mut state = self.state();
        if state.is_blocked {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        if is_write && state.is_full {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        state.write_count += usize::from(is_write);
        Ok(state)
    }
}

impl Backend for MemoryBackend {
    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }

    fn lock(&self, _name: &str) -> io::Result<LockGuard> {
        Ok(Box::new(()))
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        Ok(self.access(false)?.values.contains_key(name))
    }

    fn read(&self, name: &str, byte_limit: usize) -> io::Result<Option<Vec<u8>>> {
        let truncate = |bytes: &Vec<u8>| bytes[..bytes.len().min(byte_limit)].to_vec();
        Ok(self.access(false)?.values.get(name).map(truncate))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        (self.access(true)?.values).insert(name.to_owned(), text.into());
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.access(true)?;
        let bytes = state.values.remove(from).ok_or(io::ErrorKind::NotFound)?;
        state.values.insert(to.to_owned(), bytes);
        Ok(())
    }
}
