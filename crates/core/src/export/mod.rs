//! Mazes as files: text, JSON, images, print and 3D models.
//!
//! ```
//! use weave_maze_core::export::{self, Format, Named, Options};
//!
//! let sheet = Named::parse("kruskal-20x15-d50-s42")?.into_sheet()?;
//! let directory = tempfile::tempdir()?;
//! let path = directory.path().join("maze.json");
//! export::save(&sheet, Format::Json, &Options::default(), &path, &|_| {})?;
//! assert_eq!(export::open(&path)?, sheet);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod atomic_file;
mod batch;
mod byte_count;
mod caption;
mod color;
mod drawing;
mod error;
mod estimate;
mod file_path;
mod format;
mod glb;
mod json;
mod named;
mod node_link;
mod options;
mod path_mask;
mod pdf;
mod png;
mod progress;
mod raster_text;
mod sheet;
mod svg;
mod temporary_file;
pub mod text;
mod writer;

pub use atomic_file::AtomicFile;
pub use batch::Batch;
pub use byte_count::ByteCount;
pub use color::{Colour, ColourError};
pub use error::ExportError;
#[cfg(not(target_family = "wasm"))]
pub use estimate::check_free_space;
pub use estimate::estimate_size;
pub use file_path::expand_tilde;
pub use format::Format;
pub use json::{OpenError, Unsound, from_json, maze_from_cells, open};
pub use named::{NameError, Named};
pub use options::{Layout, Options, Palette, Paper, Style};
pub use pdf::Book;
pub use progress::Progress;
pub use sheet::Sheet;
pub use temporary_file::remove_temporary_files;
pub use writer::{save, save_cancellable, write, write_cancellable};
