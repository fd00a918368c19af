//! The connected components of a partial grid, tracked with a union-find over its cells.
//!
//! A bridge or a tunnel has no entry of its own: it belongs to the component of the ground cells at
//! its ends, and adds 1 to that component's size.

use super::outcome::StepOutcome;
use crate::generate::{Step, UnionFind};
use crate::maze::{Axis, Coord, Direction, Grid, Level, Place, Size};

/// Identifies a component by the cell index of its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ComponentId(u32);

impl ComponentId {
    pub const fn get(self) -> u32 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

pub(super) struct ComponentTracker {
    size: Size,
    union_find: UnionFind,
    component_count: u64,
}

impl ComponentTracker {
    /// Starts with one singleton component for each of the region's `cell_count` cells.
    pub fn new(size: Size, cell_count: u64) -> Self {
        Self {
            size,
            union_find: UnionFind::new(size.area()),
            component_count: cell_count,
        }
    }

    pub fn component_count(&self) -> u64 {
        self.component_count
    }

    #[inline]
    pub fn place_count(&self, component: ComponentId) -> u32 {
        self.union_find.set_size(component.0)
    }

    /// The component that contains `place`.
    #[inline]
    pub fn component_of(&self, grid: &Grid, place: Place) -> ComponentId {
        let coord = match (grid[place.at].bridge(), place.level) {
            (None, _) => place.at,
            (Some(bridge), Level::Tunnel) => {
                first_ground_cell(grid, place.at, bridge.across().directions()[0])
            }
            (Some(bridge), _) => first_ground_cell(grid, place.at, bridge.directions()[0]),
        };
        ComponentId(
            self.union_find
                .find_immutable(self.size.index(coord) as u32),
        )
    }

    /// The component that contains the ground cell at `coord`.
    pub fn find(&mut self, coord: Coord) -> ComponentId {
        ComponentId(self.union_find.find(self.size.index(coord) as u32))
    }

    /// The components at the two ends of the edge that leaves `from` in `direction`.
    pub fn find_edge_ends(
        &mut self,
        grid: &Grid,
        from: Coord,
        direction: Direction,
    ) -> [ComponentId; 2] {
        let source = first_ground_cell(grid, from, direction.opposite());
        let target = first_ground_cell(grid, from.toward(direction), direction);
        [self.find(source), self.find(target)]
    }

    /// Call before `step` is applied to `grid`.
    pub fn apply_step(&mut self, step: Step, grid: &Grid) -> Option<StepOutcome> {
        match step {
            Step::Scatter { at: coord, .. } => {
                self.add_crossing(grid, coord);
                None
            }
            Step::Carve { from, direction } => {
                let ends = self.find_edge_ends(grid, from, direction);
                let [a, b] = ends.map(|component| self.place_count(component));
                self.merge(ends);
                Some(StepOutcome::Merged {
                    smaller_size: a.min(b),
                    larger_size: a.max(b),
                })
            }
            _ => None,
        }
    }

    fn add_crossing(&mut self, grid: &Grid, coord: Coord) {
        let cell = grid[coord];
        // A blank cell was a singleton. A cell with passages stays in the component on their axis.
        self.component_count -= u64::from(cell.is_blank());
        for axis in [Axis::NorthSouth, Axis::EastWest] {
            let ends = axis.directions().map(|direction| {
                self.find(first_ground_cell(grid, coord.toward(direction), direction))
            });
            self.merge(ends);
            if cell.bits() & axis.bits() == 0 {
                self.union_find.grow_set(ends[0].0, 1);
            }
        }
    }

    fn merge(&mut self, [a, b]: [ComponentId; 2]) {
        self.component_count -= u64::from(self.union_find.union(a.0, b.0));
    }
}

/// The first cell that is not a crossing, starting at `coord` and moving in `direction`.
#[inline]
fn first_ground_cell(grid: &Grid, mut coord: Coord, direction: Direction) -> Coord {
    while grid[coord].is_crossing() {
        coord = coord.toward(direction);
    }
    coord
}
