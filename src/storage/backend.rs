//! The interface between a store and the medium that holds its documents.

use std::any::Any;
use std::fmt::Debug;
use std::io;

/// Releases a lock when dropped.
pub type LockGuard = Box<dyn Any>;

/// A flat namespace of byte strings, shared with other running copies of the game.
pub trait Backend: Debug + Send + Sync {
    /// Describes where `name` is stored, for error messages.
    fn locate(&self, name: &str) -> String;

    /// Blocks until no other writer holds the lock on `name`, and acquires it.
    fn lock(&self, name: &str) -> io::Result<LockGuard>;

    /// Whether `name` has a value.
    fn exists(&self, name: &str) -> io::Result<bool>;

    /// Reads the value of `name`, if it has one. The value may be truncated to `byte_limit`.
    fn read(&self, name: &str, byte_limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the value of `name` atomically. On failure the old value remains.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Moves the value of `from` to `to`. On failure it remains under `from`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
}
