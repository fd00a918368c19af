//! The export formats, and the cell limit of each.

use std::path::Path;

use strum::VariantArray;

use crate::maze::Size;

/// An output file format.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// Box-drawing characters, 3×2 a cell.
    Text,
    /// Underscores and bars, for mazes without crossings.
    Ascii,
    /// A saved maze.
    Json,
    /// A vector image.
    Svg,
    /// A raster image.
    Png,
    /// Pages to print.
    Pdf,
    /// A 3D model in binary glTF.
    Glb,
    /// The places and passages as node-link JSON.
    Graph,
}

impl Format {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Text => "Text",
            Self::Ascii => "ASCII",
            Self::Json => "JSON",
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Pdf => "PDF",
            Self::Glb => "glTF",
            Self::Graph => "Graph",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Text => "Box-drawing characters, for a terminal or a text file.",
            Self::Ascii => "Underscores and bars, for a maze without crossings.",
            Self::Json => "The cells themselves, to open again or use in another program.",
            Self::Svg => "A picture that stays sharp at any size.",
            Self::Png => "A picture in pixels.",
            Self::Pdf => "Pages to print, with any answers at the back.",
            Self::Glb => "A 3D level for Blender or a game engine.",
            Self::Graph => "Places and passages as node-link JSON, for NetworkX or D3.",
        }
    }

    /// The default file extension, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::Ascii => "txt",
            Self::Json | Self::Graph => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
            Self::Glb => "glb",
        }
    }

    /// The format that the extension of `path` names, if any.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let has_extension = |name: &str| extension.eq_ignore_ascii_case(name);
        let mut formats = Self::VARIANTS.iter().copied();
        formats
            .find(|format| has_extension(format.extension()) || has_extension(&format.to_string()))
    }

    /// Whether the format draws the maze in characters.
    pub const fn is_text_drawing(self) -> bool {
        matches!(self, Self::Text | Self::Ascii)
    }

    /// Whether the output is binary, and so unsuitable for a terminal.
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Pdf | Self::Glb)
    }

    /// The maximum cell count of a maze in this format.
    pub const fn max_cells(self) -> u64 {
        match self {
            Self::Text | Self::Ascii | Self::Json => Size::MAX_CELLS,
            Self::Svg | Self::Png => 25_000_000,
            Self::Pdf | Self::Graph => 5_000_000,
            Self::Glb => 250_000,
        }
    }
}
