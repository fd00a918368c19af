//! Stores each document as a file in one directory.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use super::backend::{Backend, LockGuard};
use crate::export::{AtomicFile, ExportError};

#[derive(Debug)]
pub(super) struct FileBackend {
    pub(super) directory: PathBuf,
}

impl Backend for FileBackend {
    fn locate(&self, name: &str) -> String {
        self.directory.join(name).display().to_string()
    }

    /// The operating system releases the lock when the process ends, so a crash leaves none stale.
    fn lock(&self, name: &str) -> io::Result<LockGuard> {
        fs::create_dir_all(&self.directory)?;
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.directory.join(name).with_added_extension("lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        self.directory.join(name).try_exists()
    }

    fn read(&self, name: &str, byte_limit: usize) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.directory.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            result => result?,
        };
        let mut bytes = Vec::new();
        file.take(byte_limit as u64).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        AtomicFile::create(&self.directory.join(name))
            .and_then(|file| file.commit(|writer| Ok(writer.write_all(text.as_bytes())?)))
            .map_err(|error| match error {
                // The store's own message names the path.
                ExportError::File { cause, .. } => cause,
                error => io::Error::other(error),
            })
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.directory.join(from), self.directory.join(to))
    }
}
