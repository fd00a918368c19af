//! A binary image, with scaling and connected components.

use std::ops::Range;

use crate::{generate::UnionFind, maze::Size};

/// Pixels in row-major order, each set or clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bitmap {
    width: usize,
    pixels: Vec<bool>,
}

impl Bitmap {
    pub fn new(width: usize, pixels: Vec<bool>) -> Self {
        Self { width, pixels }
    }

    /// One pixel a cell, set where `is_set(x, y)`.
    pub fn from_fn(size: Size, is_set: impl Fn(usize, usize) -> bool) -> Self {
        let width = size.width().into();
        let mut pixels = Vec::with_capacity(size.area());
        for y in 0..size.height().into() {
            pixels.extend((0..width).map(|x| is_set(x, y)));
        }
        Self { width, pixels }
    }

    pub const fn width(&self) -> usize {
        self.width
    }

    pub const fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[bool] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// The number of set pixels.
    pub fn count(&self) -> usize {
        count_set(&self.pixels)
    }

    /// The image resampled to `size`. An output pixel is set if at least half of its source pixels
    /// are.
    pub fn scaled(&self, size: Size) -> Self {
        let spans = |old: usize, new: u16| -> Vec<Range<usize>> {
            let (old, new) = (old as u64, u64::from(new));
            let span = |i| match ((i * old + new / 2) / new, ((i + 1) * old + new / 2) / new) {
                (start, end) if old >= new => start as usize..end as usize,
                _ => {
                    let nearest = ((2 * i + 1) * old / (2 * new)) as usize;
                    nearest..nearest + 1
                }
            };
            (0..new).map(span).collect()
        };
        let columns = spans(self.width, size.width());
        let rows = spans(self.height(), size.height());
        Self::from_fn(size, |x, y| {
            let in_row = |row| count_set(&self.row(row)[columns[x].clone()]);
            let set: usize = rows[y].clone().map(in_row).sum();
            2 * set >= rows[y].len() * columns[x].len()
        })
    }

    /// Clears all but the largest 4-connected component. Returns the sizes of the largest and the
    /// second largest, or 0 where there is none.
    pub fn retain_largest_component(&mut self) -> (usize, usize) {
        let mut components = UnionFind::new(self.pixels.len());
        let set_pixels = || (0..self.pixels.len()).filter(|&i| self.pixels[i]);
        for i in set_pixels() {
            if i % self.width > 0 && self.pixels[i - 1] {
                components.union(i as u32 - 1, i as u32);
            }
            if i >= self.width && self.pixels[i - self.width] {
                components.union((i - self.width) as u32, i as u32);
            }
        }
        let (mut largest_root, mut largest, mut second_largest) = (0, 0, 0);
        for i in set_pixels() {
            let size = if components.find_immutable(i as u32) == i as u32 {
                components.set_size(i as u32) as usize
            } else {
                0
            };
            second_largest = second_largest.max(size.min(largest));
            if size > largest {
                (largest_root, largest) = (i as u32, size);
            }
        }
        if second_largest > 0 {
            for (i, pixel) in (0..).zip(&mut self.pixels) {
                *pixel &= components.find(i) == largest_root;
            }
        }
        (largest, second_largest)
    }
}

fn count_set(pixels: &[bool]) -> usize {
    pixels.iter().filter(|&&is_set| is_set).count()
}
