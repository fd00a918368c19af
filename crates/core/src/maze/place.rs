//! Places, the nodes of a maze. A crossing holds two.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Coord, Size};

/// Which passage of a cell a place is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The only place of a cell that is not a crossing.
    Ground,
    /// The upper passage of a crossing.
    Bridge,
    /// The lower passage of a crossing.
    Tunnel,
}

/// A cell and a level. Stored as `[x, y, "ground" | "bridge" | "tunnel"]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(u16, u16, Level)", into = "(u16, u16, Level)")]
pub struct Place {
    /// The cell.
    pub at: Coord,
    /// The passage within the cell.
    pub level: Level,
}

impl Place {
    /// The place on `level` of a cell.
    pub const fn new(at: Coord, level: Level) -> Self {
        Self { at, level }
    }

    /// The place of a cell that is not a crossing.
    pub const fn ground(at: Coord) -> Self {
        Self::new(at, Level::Ground)
    }

    /// Twice the cell's row-major index, plus 1 for a tunnel.
    #[inline]
    pub(super) fn flat_index(self, size: Size) -> usize {
        size.index(self.at) * 2 + usize::from(self.level == Level::Tunnel)
    }
}

impl From<(u16, u16, Level)> for Place {
    fn from((x, y, level): (u16, u16, Level)) -> Self {
        Self::new(Coord::new(x, y), level)
    }
}

impl From<Place> for (u16, u16, Level) {
    fn from(place: Place) -> Self {
        (place.at.x, place.at.y, place.level)
    }
}

/// One value for each place that a grid could hold. A cell's ground and bridge share a value, as no
/// cell has both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaceMap<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> PlaceMap<T> {
    /// A map that holds `value` everywhere.
    pub fn new(size: Size, value: T) -> Self {
        Self {
            size,
            values: vec![value; size.area() * 2],
        }
    }
}

impl PlaceMap<bool> {
    /// True at these places, and false elsewhere.
    pub fn marking(size: Size, places: &[Place]) -> Self {
        let mut map = Self::new(size, false);
        for &place in places {
            map[place] = true;
        }
        map
    }
}

impl<T> Index<Place> for PlaceMap<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        &self.values[place.flat_index(self.size)]
    }
}

impl<T> IndexMut<Place> for PlaceMap<T> {
    fn index_mut(&mut self, place: Place) -> &mut T {
        &mut self.values[place.flat_index(self.size)]
    }
}
