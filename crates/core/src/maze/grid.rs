//! The square grid and its adjacency rule.

use std::ops::{Index, IndexMut};

use super::{Cell, Coord, Direction, Pieces, Place, Size};

/// Square cells in row-major order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<Cell>,
    /// See [`Maze::pieces`](super::Maze::pieces). They are stored here because programs construct
    /// a `Maze` from its three public fields, so it cannot gain a fourth.
    pub(super) pieces: Option<Box<Pieces>>,
}

/// A cell that makes a grid invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cell {at} has {kind}")]
pub struct GridError {
    /// The first invalid cell in row-major order.
    pub at: Coord,
    /// The cause.
    pub kind: GridErrorKind,
}

/// Why a cell is invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridErrorKind {
    /// The passage leaves the grid.
    #[error("a passage off the {0} edge")]
    OutOfBounds(Direction),
    /// The neighbor has no matching passage.
    #[error("a one-sided passage: it opens {0}, but that neighbor does not open back")]
    AsymmetricPassage(Direction),
}

impl Grid {
    /// A grid with nothing carved.
    pub fn blank(size: Size) -> Self {
        Self::from_cells(size, bytemuck::zeroed_vec(size.area()))
    }

    /// Wraps row-major `cells` without validating them. Use [`Grid::check`] on untrusted input.
    ///
    /// # Panics
    ///
    /// If the number of cells is not the size's area.
    pub fn from_cells(size: Size, cells: Vec<Cell>) -> Self {
        assert_eq!(
            cells.len(),
            size.area(),
            "cells.len() must equal the area of {size}"
        );
        Self {
            size,
            cells,
            pieces: None,
        }
    }

    /// The width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in row-major order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The rows, from north to south.
    pub fn rows(&self) -> std::slice::ChunksExact<'_, Cell> {
        self.cells.chunks_exact(self.size.width().into())
    }

    /// The cell at `coord`, or a blank cell if `coord` is out of bounds.
    #[inline]
    pub fn get(&self, coord: Coord) -> Cell {
        if self.size.contains(coord) {
            self[coord]
        } else {
            Cell::BLANK
        }
    }

    /// Opens a passage between `from` and its neighbor in `direction`.
    #[inline]
    pub fn carve(&mut self, from: Coord, direction: Direction) {
        let to = from.toward(direction);
        self[from] = self[from].opened(direction);
        self[to] = self[to].opened(direction.opposite());
    }

    /// The adjacency rule: the place reached by leaving `from` in `direction`, if any.
    ///
    /// A crossing is entered on the level whose axis matches `direction`, and left along that axis,
    /// so a path never turns or changes level inside one.
    #[inline]
    pub fn step(&self, from: Place, direction: Direction) -> Option<Place> {
        (self[from.at].exit_bits(from.level) & direction.bit() != 0).then(|| {
            let coord = from.at.toward(direction);
            Place::new(coord, self[coord].level_toward(direction))
        })
    }

    /// The places adjacent to `from`, in the order north, south, east, west.
    #[inline]
    pub fn exits(&self, from: Place) -> impl Iterator<Item = (Direction, Place)> + '_ {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| Some((direction, self.step(from, direction)?)))
    }

    /// Whether the cell of `place` is in bounds and has that level.
    #[inline]
    pub fn holds(&self, place: Place) -> bool {
        self.size.contains(place.at) && self[place.at].levels().contains(&place.level)
    }

    /// The places of every cell that has a passage, in row-major order.
    pub fn places(&self) -> impl Iterator<Item = Place> + '_ {
        self.size
            .coords()
            .zip(&self.cells)
            .filter(|(_, cell)| !cell.is_blank())
            .flat_map(|(coord, cell)| {
                cell.levels()
                    .iter()
                    .map(move |&level| Place::new(coord, level))
            })
    }

    /// Validates that every passage is symmetric and in bounds.
    pub fn check(&self) -> Result<(), GridError> {
        for (coord, cell) in self.size.coords().zip(&self.cells) {
            for side in Direction::ALL {
                let kind = match self.size.neighbour(coord, side) {
                    _ if !cell.is_open(side) => continue,
                    Some(next) if self[next].is_open(side.opposite()) => continue,
                    Some(_) => GridErrorKind::AsymmetricPassage(side),
                    None => GridErrorKind::OutOfBounds(side),
                };
                return Err(GridError { at: coord, kind });
            }
        }
        Ok(())
    }

    /// A hash of the size and the cells (64-bit FNV-1a), the same on every platform.
    pub fn fingerprint(&self) -> u64 {
        let width = self.size.width().to_le_bytes();
        let cells: &[u8] = bytemuck::cast_slice(&self.cells);
        stable_hash(width.iter().chain(cells))
    }
}

/// 64-bit FNV-1a. Unlike the standard hasher, it is stable across releases.
pub fn stable_hash<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        })
}

impl Index<Coord> for Grid {
    type Output = Cell;

    #[inline]
    fn index(&self, coord: Coord) -> &Cell {
        &self.cells[self.size.index(coord)]
    }
}

impl IndexMut<Coord> for Grid {
    #[inline]
    fn index_mut(&mut self, coord: Coord) -> &mut Cell {
        &mut self.cells[self.size.index(coord)]
    }
}
