//! Tests of `playback`.

mod highlights;
mod incremental;
mod support;
mod timeline;
