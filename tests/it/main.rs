//! Every integration test of this package, in one binary so that Bevy is linked once.

mod architecture;
mod cli;
#[cfg(feature = "game")]
mod game;
mod gameplay;
#[path = "../../crates/core/tests/it/export/pdf.rs"]
#[expect(dead_code, reason = "shared with the tests of the core")]
mod pdf_reader;
mod storage;
mod synth;
#[path = "../../crates/core/tests/it/world/support.rs"]
#[expect(dead_code, reason = "shared with the tests of the core")]
mod world_support;
