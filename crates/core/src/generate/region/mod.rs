//! The cells that a maze fills: a built-in shape, or the dark pixels of an image.

mod bitmap;
mod mask;
mod shape;

use bitmap::Bitmap;
pub use mask::{Mask, MaskError};
pub use shape::Shape;

use crate::maze::{Coord, Size};

/// The cells that a maze fills. There is at least one, and they are all connected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    size: Size,
    /// `None` when every cell is inside.
    inside: Option<Bitmap>,
}

impl Region {
    /// The number of cells whose eight neighbors are all inside.
    pub(super) fn count_interior_cells(&self) -> usize {
        let is_top_left_of_block = |corner: &Coord| {
            (0..9)
                .all(|index| self.contains(Coord::new(corner.x + index % 3, corner.y + index / 3)))
        };
        self.coords().filter(is_top_left_of_block).count()
    }

    /// The size of the grid that it lies in.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether the maze fills this cell.
    #[inline]
    pub fn contains(&self, coord: Coord) -> bool {
        let is_set = |inside: &Bitmap| inside.row(coord.y.into())[usize::from(coord.x)];
        self.size.contains(coord) && self.inside.as_ref().is_none_or(is_set)
    }

    /// The number of cells in the region.
    pub fn cell_count(&self) -> usize {
        self.inside.as_ref().map_or(self.size.area(), Bitmap::count)
    }

    /// Its cells, in row-major order.
    pub fn coords(&self) -> impl Iterator<Item = Coord> {
        self.size.coords().filter(|&coord| self.contains(coord))
    }

    /// Fills `row` with `inside` for the cells of row `y` in the region, and with `outside` for the
    /// rest.
    pub(super) fn fill_row<T: Copy>(&self, y: u16, row: &mut [T], inside: T, outside: T) {
        let Some(bitmap) = &self.inside else {
            return row.fill(inside);
        };
        for (value, &is_inside) in row.iter_mut().zip(bitmap.row(y.into())) {
            *value = if is_inside { inside } else { outside };
        }
    }
}
