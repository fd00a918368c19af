//! A PNG image whose dark, opaque pixels a maze fills.

use std::{
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Seek},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Bitmap, Region};
use crate::maze::{Size, SizeError};

/// A component of the image this many times smaller than the largest is noise, and is dropped.
const NOISE_COMPONENT_RATIO: usize = 50;
/// Scaling can disconnect a thin part. A component this many times smaller than the largest is such
/// a fragment, and is dropped.
const FRAGMENT_RATIO: usize = 10;
/// A component of at most this many cells is a fragment at any maze size.
const MAX_FRAGMENT_CELLS: usize = 3;

/// The dark, opaque pixels of an image, which form one connected component. It is cheap to clone.
///
/// ```no_run
/// use weave_maze_core::generate::{Mask, Recipe};
///
/// let mask = Mask::open("cat.png".as_ref())?;
/// let recipe = Recipe { size: mask.size_for_width(60)?, mask: Some(mask), ..Recipe::default() };
/// let maze = recipe.generate()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask(Arc<Bitmap>);

/// Why an image is not a valid mask.
#[derive(Debug, thiserror::Error)]
pub enum MaskError {
    /// The file cannot be read.
    #[error("cannot read the mask {}: {error}", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// The cause.
        error: io::Error,
    },
    /// The file is not a PNG, or is corrupt.
    #[error("the mask is not a readable PNG image: {0}")]
    NotPng(String),
    /// The file's size exceeds [`Mask::MAX_BYTES`].
    #[error("the mask file is past the limit of 256 MB: it has {0} bytes")]
    TooManyBytes(u64),
    /// The image exceeds [`Mask::MAX_PIXELS`] or [`Size::MAX_SIDE`].
    #[error("the mask is {0}x{1}, past the limit of 64 million pixels and 65,535 a side")]
    TooManyPixels(u32, u32),
    /// No pixel is dark and opaque.
    #[error("the mask is empty: a maze fills the dark, opaque part, and there is none")]
    Empty,
    /// Its dark part is not connected.
    #[error("the mask is in separate pieces; join its dark parts into one")]
    Disconnected,
    /// No cell is set after scaling.
    #[error("the mask is empty at a width of {0}, as its dark part is too thin; try a wider maze")]
    EmptyAtWidth(u16),
    /// The cells are not connected after scaling.
    #[error("the mask falls into separate pieces at a width of {0}; try a wider maze")]
    DisconnectedAtWidth(u16),
}

impl Mask {
    /// The maximum pixel count of an image.
    pub const MAX_PIXELS: u64 = 64_000_000;
    /// The maximum size of a file.
    pub const MAX_BYTES: u64 = 256_000_000;

    /// Reads a PNG file.
    pub fn open(path: &Path) -> Result<Self, MaskError> {
        let to_read_error = |error| MaskError::Read {
            path: path.to_owned(),
            error,
        };
        let file = File::open(path).map_err(to_read_error)?;
        let byte_count = file.metadata().map_err(to_read_error)?.len();
        if byte_count > Self::MAX_BYTES {
            return Err(MaskError::TooManyBytes(byte_count));
        }
        Self::read(BufReader::new(file))
    }

    /// Decodes a PNG image of any color type and bit depth.
    pub fn from_png(bytes: &[u8]) -> Result<Self, MaskError> {
        Self::read(Cursor::new(bytes))
    }

    fn read(png: impl BufRead + Seek) -> Result<Self, MaskError> {
        let mut dark = decode(png)?;
        match dark.retain_largest_component() {
            (0, _) => Err(MaskError::Empty),
            (largest, second_largest) if second_largest * NOISE_COMPONENT_RATIO > largest => {
                Err(MaskError::Disconnected)
            }
            _ => Ok(Self(Arc::new(dark))),
        }
    }

    /// The size with this `width` that keeps the image's aspect ratio.
    pub fn size_for_width(&self, width: u64) -> Result<Size, SizeError> {
        Size::new(width, 1)?;
        let (image_width, image_height) = (self.0.width() as u64, self.0.height() as u64);
        Size::new(
            width,
            ((width * image_height + image_width / 2) / image_width).max(1),
        )
    }

    pub(in crate::generate) fn region(&self, size: Size) -> Result<Region, MaskError> {
        let mut inside = self.0.scaled(size);
        match inside.retain_largest_component() {
            (0, _) => Err(MaskError::EmptyAtWidth(size.width())),
            (largest, second_largest)
                if second_largest > MAX_FRAGMENT_CELLS
                    && second_largest * FRAGMENT_RATIO > largest =>
            {
                Err(MaskError::DisconnectedAtWidth(size.width()))
            }
            _ => Ok(Region {
                size,
                inside: Some(inside),
            }),
        }
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({}x{})", self.0.width(), self.0.height())
    }
}

fn decode(png: impl BufRead + Seek) -> Result<Bitmap, MaskError> {
    let to_decode_error = |error: png::DecodingError| MaskError::NotPng(error.to_string());
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);

    let (width, height) = decoder.read_header_info().map_err(to_decode_error)?.size();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > Mask::MAX_PIXELS || width.max(height) > Size::MAX_SIDE.into() {
        return Err(MaskError::TooManyPixels(width, height));
    }
    let mut reader = decoder.read_info().map_err(to_decode_error)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; pixels as usize * channels];
    reader.next_frame(&mut samples).map_err(to_decode_error)?;
    let dark = samples.chunks_exact(channels).map(is_dark_and_opaque);
    Ok(Bitmap::new(width as usize, dark.collect()))
}

/// `pixel` is grayscale or RGB, with an optional alpha channel.
fn is_dark_and_opaque(pixel: &[u8]) -> bool {
    const HALF: u32 = 128;
    let sample = |channel: usize| u32::from(pixel[channel]);
    let is_opaque = pixel.len() % 2 == 1 || sample(pixel.len() - 1) >= HALF;
    let luma = match pixel.len() {
        1 | 2 => sample(0),
        _ => (299 * sample(0) + 587 * sample(1) + 114 * sample(2)) / 1000,
    };
    is_opaque && luma < HALF
}
