//! A path as a bit mask for each cell, for renderers that work row by row.

use crate::maze::{Coord, Place, Size};

/// For each cell, the direction bits of the sides that a path passes through.
#[derive(Debug)]
pub(super) struct PathMask {
    size: Size,
    /// Empty when there is no path.
    sides: Vec<u8>,
}

impl PathMask {
    pub fn new(size: Size, path: Option<&[Place]>) -> Self {
        let mut sides = vec![0; path.map_or(0, |_| size.area())];
        for &[Place { at: from, .. }, Place { at: to, .. }] in
            path.unwrap_or_default().array_windows()
        {
            if let Some(direction) = from.direction_to(to) {
                sides[size.index(from)] |= direction.bit();
                sides[size.index(to)] |= direction.opposite().bit();
            }
        }
        Self { size, sides }
    }

    pub fn sides(&self, coord: Coord) -> u8 {
        self.sides.get(self.size.index(coord)).copied().unwrap_or(0)
    }
}
