//! Positions on the grid, and its size.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;

/// The column and row of a cell. Stored as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[u16; 2]", into = "[u16; 2]")]
pub struct Coord {
    /// Cells east of the left edge.
    pub x: u16,
    /// Cells south of the top edge.
    pub y: u16,
}

impl Coord {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The adjacent coordinate in `direction`. It wraps below 0, so it may be out of bounds.
    pub const fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(
            self.x.wrapping_add_signed(dx),
            self.y.wrapping_add_signed(dy),
        )
    }

    /// The direction of a cell that shares a side with this one.
    pub fn direction_to(self, neighbor: Self) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.toward(direction) == neighbor)
    }

    /// The squared Euclidean distance in cells, which is exact.
    pub fn distance_squared(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2) + u64::from(self.y.abs_diff(other.y)).pow(2)
    }
}

impl From<[u16; 2]> for Coord {
    fn from([x, y]: [u16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Coord> for [u16; 2] {
    fn from(coord: Coord) -> Self {
        [coord.x, coord.y]
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A width and a height in cells, always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why a width and a height are not a valid [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// The named dimension is 0 or exceeds [`Size::MAX_SIDE`].
    #[error("{0} must be at least 1 cell and within the limit of 65,535, got {1}")]
    SideOutOfRange(&'static str, u64),
    /// The area exceeds [`Size::MAX_CELLS`].
    #[error("width times height must be within the limit of 100 million cells, got {0}x{1}")]
    TooManyCells(u64, u64),
}

impl Size {
    /// The maximum width or height.
    pub const MAX_SIDE: u16 = u16::MAX;
    /// The maximum area.
    pub const MAX_CELLS: u64 = 100_000_000;

    /// Checks a width and a height against the limits.
    pub const fn new(width: u64, height: u64) -> Result<Self, SizeError> {
        if width == 0 || width > Self::MAX_SIDE as u64 {
            Err(SizeError::SideOutOfRange("width", width))
        } else if height == 0 || height > Self::MAX_SIDE as u64 {
            Err(SizeError::SideOutOfRange("height", height))
        } else if width * height > Self::MAX_CELLS {
            Err(SizeError::TooManyCells(width, height))
        } else {
            Ok(Self {
                width: width as u16,
                height: height as u16,
            })
        }
    }

    /// Cells from west to east.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// Cells from north to south.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// Width times height.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `coord` is in bounds.
    pub const fn contains(self, coord: Coord) -> bool {
        coord.x < self.width && coord.y < self.height
    }

    /// The adjacent coordinate in `direction`, or `None` if it is out of bounds.
    #[inline]
    pub fn neighbour(self, coord: Coord, direction: Direction) -> Option<Coord> {
        Some(coord.toward(direction)).filter(|&next| self.contains(next))
    }

    /// The row-major index of `coord`.
    pub const fn index(self, coord: Coord) -> usize {
        coord.y as usize * self.width as usize + coord.x as usize
    }

    /// The coordinate at a row-major `index`.
    #[inline]
    pub const fn coord(self, index: usize) -> Coord {
        let (index, width) = (index as u32, self.width as u32);
        Coord::new((index % width) as u16, (index / width) as u16)
    }

    /// Every coordinate, in row-major order.
    pub fn coords(self) -> impl Iterator<Item = Coord> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Coord::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
