//! The integration tests of the core, in one binary.

mod analysis;
#[cfg(feature = "export")]
mod export;
mod generate;
mod playback;
mod puzzle;
mod world;
