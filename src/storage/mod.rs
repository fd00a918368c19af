//! Versioned JSON documents that survive a crash, a second copy of the game, and corruption.
//!
//! [`Store`] holds all of the policy. A [`Backend`] only reads and writes named byte strings.

mod backend;
mod document;
mod envelope;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod file_backend;
#[cfg(target_arch = "wasm32")]
mod local_storage_backend;
mod merge;
mod store;

pub use backend::{Backend, LockGuard};
pub use document::{Document, InvalidEntries, MAX_BYTES};
pub use error::StoreError;
pub use store::Store;
