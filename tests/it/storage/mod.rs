//! Tests of versioned documents, over an in-memory backend and over files.

mod files;
mod merge;
mod store;
pub mod support;
