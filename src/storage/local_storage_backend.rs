//! Stores each document as a value in the browser's localStorage.

use std::io;

use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, Storage};

use super::backend::{Backend, LockGuard};

/// Holds no handle, because JavaScript objects are not `Send`.
#[derive(Debug)]
pub(super) struct LocalStorageBackend;

impl Backend for LocalStorageBackend {
    fn locate(&self, name: &str) -> String {
        format!("{} in this browser's storage", format_key(name))
    }

    /// Browsers have no synchronous lock. An update reads and writes within one task instead.
    fn lock(&self, _name: &str) -> io::Result<LockGuard> {
        Ok(Box::new(()))
    }

    fn exists(&self, name: &str) -> io::Result<bool> {
        Ok(read_text(name)?.is_some())
    }

    fn read(&self, name: &str, _byte_limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(read_text(name)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let result = open_storage()?.set_item(&format_key(name), text);
        result.map_err(to_io_error)
    }

    /// Copies before it removes, so that an exceeded quota loses nothing.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &read_text(from)?.ok_or(io::ErrorKind::NotFound)?)?;
        let result = open_storage()?.remove_item(&format_key(from));
        result.map_err(to_io_error)
    }
}

/// Prefixes `name`, because every site on the same origin shares one localStorage.
fn format_key(name: &str) -> String {
    format!("weave-maze/{name}")
}

fn open_storage() -> io::Result<Storage> {
    let storage = web_sys::window().map_or(Ok(None), |window| window.local_storage());
    (storage.map_err(to_io_error)?).ok_or_else(|| io::Error::other("localStorage is disabled"))
}

fn read_text(name: &str) -> io::Result<Option<String>> {
    let result = open_storage()?.get_item(&format_key(name));
    result.map_err(to_io_error)
}

fn to_io_error(exception: JsValue) -> io::Error {
    io::Error::other(match exception.dyn_ref::<DomException>() {
        Some(exception) => exception.message(),
        None => format!("{exception:?}"),
    })
}
