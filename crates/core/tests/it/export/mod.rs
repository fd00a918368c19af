//! Tests of `export`. Each format is read back by code that shares nothing with its writer.

mod book;
mod drawing;
mod files;
mod glb;
mod jobs;
mod json;
pub mod pdf;
mod raster;
mod text;

use weave_maze_core::export::{self, Format, Named, Options, Sheet};

use crate::analysis::samples::recipes;

/// A maze whose solution crosses its one bridge and passes through the tunnel below.
pub const SMALL_CODE: &str = "kruskal-3x3-d100-s5-ruby";
/// [`SMALL_CODE`] with its solution, in version 1 of the saved maze. It must never change.
pub const SAVED_SMALL_MAZE: &str = include_str!("../../../../../tests/fixtures/saved-maze-1.json");

pub fn generate_sheet(code: &str) -> Sheet {
    Named::parse(code).unwrap().into_sheet().unwrap()
}

/// Small mazes that mix every option.
fn sample_sheets(count: usize) -> impl Iterator<Item = Sheet> {
    let sheets = recipes(14).map(|recipe| Sheet::generate(&recipe).unwrap());
    sheets.take(count)
}

fn solution_options() -> Options {
    Options {
        solution: true,
        ..Options::default()
    }
}

fn export_bytes(sheet: &Sheet, format: Format, options: &Options) -> Vec<u8> {
    let mut bytes = Vec::new();
    export::write(sheet, format, options, &mut bytes, &|_| {}).unwrap();
    bytes
}

fn export_string(sheet: &Sheet, format: Format, options: &Options) -> String {
    String::from_utf8(export_bytes(sheet, format, options)).unwrap()
}

/// The error message of an export that must fail before it writes any output.
fn expect_error(sheet: &Sheet, format: Format, options: &Options) -> String {
    let mut bytes = Vec::new();
    let error = export::write(sheet, format, options, &mut bytes, &|_| {}).unwrap_err();
    assert_eq!(bytes, b"");
    error.to_string()
}
