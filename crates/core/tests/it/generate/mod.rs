//! Tests of `generate`.

mod codes;
mod distributions;
mod golden;
mod masks;
mod numbers;
mod progress;
mod properties;
mod ruby;
mod selection;
mod support;
