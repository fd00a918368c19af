//! The graph view of a maze, which does not depend on the shape of its cells.

use std::ops::Deref;

use glam::Vec2;

use super::{Coord, Grid, Level, Place, Size};

/// An undirected graph whose nodes are [`Place`]s, embedded in the plane.
///
/// ```
/// use weave_maze_core::{generate::Recipe, maze::Graph};
///
/// fn count_edges(graph: &impl Graph) -> usize {
///     graph.places().map(|place| graph.neighbors(place).count()).sum::<usize>() / 2
/// }
///
/// let tree = Recipe::default().carve()?;
/// assert_eq!(count_edges(&tree), tree.places().count() - 1);
/// # Ok::<(), weave_maze_core::generate::RecipeError>(())
/// ```
pub trait Graph {
    /// The bounds of every place's coordinates. A [`PlaceMap`](super::PlaceMap) of this size has an
    /// entry for each place.
    fn size(&self) -> Size;

    /// Whether the cell of `place` is in bounds and has that level. It may have no neighbor.
    fn contains_place(&self, place: Place) -> bool;

    /// Every place that has a neighbor, in order of [`Graph::place_index`].
    fn places(&self) -> impl Iterator<Item = Place>;

    /// The places one move from `place`: at most eight, in a fixed order that breaks search ties.
    fn neighbors(&self, place: Place) -> impl Iterator<Item = Place>;

    /// The center of the cell of `place`, in cell spacings. `x` grows east and `y` grows south.
    fn position(&self, place: Place) -> Vec2;

    /// A lower bound on the moves between two cells, which changes by at most 1 with each move.
    fn min_distance(&self, _from: Coord, _to: Coord) -> u32 {
        0
    }

    /// The exclusive upper bound of [`Graph::place_index`].
    fn place_index_count(&self) -> usize {
        self.size().area() * 2
    }

    /// The index of `place` in an array of [`Graph::place_index_count`] elements.
    #[inline]
    fn place_index(&self, place: Place) -> usize {
        place.flat_index(self.size())
    }

    /// The inverse of [`Graph::place_index`], or `None` if no place has that index.
    fn place_from_index(&self, index: usize) -> Option<Place> {
        let coord = (index < self.place_index_count()).then(|| self.size().coord(index / 2))?;
        [Level::Ground, Level::Bridge, Level::Tunnel]
            .map(|level| Place::new(coord, level))
            .into_iter()
            .find(|&place| self.contains_place(place) && self.place_index(place) == index)
    }

    /// The graph as a square [`Grid`], if it is one. Searches then read its cell bytes directly.
    #[inline]
    fn as_square_grid(&self) -> Option<&Grid> {
        None
    }
}

impl Graph for Grid {
    #[inline]
    fn size(&self) -> Size {
        self.size()
    }

    #[inline]
    fn contains_place(&self, place: Place) -> bool {
        self.holds(place)
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        self.places()
    }

    #[inline]
    fn neighbors(&self, place: Place) -> impl Iterator<Item = Place> {
        self.exits(place).map(|(_, neighbor)| neighbor)
    }

    #[inline]
    fn position(&self, place: Place) -> Vec2 {
        Vec2::new(place.at.x.into(), place.at.y.into())
    }

    /// The Manhattan distance.
    #[inline]
    fn min_distance(&self, from: Coord, to: Coord) -> u32 {
        u32::from(from.x.abs_diff(to.x)) + u32::from(from.y.abs_diff(to.y))
    }

    #[inline]
    fn as_square_grid(&self) -> Option<&Grid> {
        Some(self)
    }
}

/// References and smart pointers, since a generic argument gets no deref coercion.
impl<P: Deref<Target: Graph>> Graph for P {
    #[inline]
    fn size(&self) -> Size {
        (**self).size()
    }

    #[inline]
    fn contains_place(&self, place: Place) -> bool {
        (**self).contains_place(place)
    }

    #[inline]
    fn places(&self) -> impl Iterator<Item = Place> {
        (**self).places()
    }

    #[inline]
    fn neighbors(&self, place: Place) -> impl Iterator<Item = Place> {
        (**self).neighbors(place)
    }

    #[inline]
    fn position(&self, place: Place) -> Vec2 {
        (**self).position(place)
    }

    #[inline]
    fn min_distance(&self, from: Coord, to: Coord) -> u32 {
        (**self).min_distance(from, to)
    }

    #[inline]
    fn place_index_count(&self) -> usize {
        (**self).place_index_count()
    }

    #[inline]
    fn place_index(&self, place: Place) -> usize {
        (**self).place_index(place)
    }

    #[inline]
    fn as_square_grid(&self) -> Option<&Grid> {
        (**self).as_square_grid()
    }
}
