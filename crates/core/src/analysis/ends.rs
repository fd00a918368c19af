//! Selection of the start and the goal.

use std::cmp::Reverse;

use super::bfs::{Bfs, BfsVisit};
use super::boundary::find_exterior_cells;
use crate::maze::{Cell, Coord, Grid, Level, Place};

/// How the start and the goal are selected. Neither is a crossing, and ties go to the first cell in
/// row-major order.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Ends {
    /// Two boundary cells with a long path between them.
    #[default]
    Border,
    /// The cells nearest the top left and the bottom right.
    Corners,
    /// Two cells with a long path between them: in a tree, the ends of a diameter.
    Farthest,
}

impl Ends {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Border => "Border",
            Self::Corners => "Corners",
            Self::Farthest => "Farthest",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Border => "Start and goal lie on the outline, a long route apart.",
            Self::Corners => "The start is at the top left and the goal at the bottom right.",
            Self::Farthest => "Start and goal lie anywhere, at the two ends of the longest route.",
        }
    }

    /// The start and the goal. Both are `inside` when no cell has a passage.
    pub fn choose(self, grid: &Grid, inside: Coord) -> (Coord, Coord) {
        // The first carved cell has no northern neighbor, so it is on the boundary and not a
        // crossing.
        let Some(first) = grid.cells().iter().position(|cell| !cell.is_blank()) else {
            return (inside, inside);
        };
        let size = grid.size();
        let first = size.coord(first);
        match self {
            Self::Border => {
                let is_exterior = find_exterior_cells(grid);
                find_farthest_pair(grid, first, |visit| is_exterior[visit.index])
            }
            Self::Farthest => find_farthest_pair(grid, first, |visit| visit.level == Level::Ground),
            Self::Corners => {
                let bottom_right = Coord::new(size.width() - 1, size.height() - 1);
                let start = find_nearest_to_corner(grid, Coord::new(0, 0), None).unwrap_or(first);
                let goal = find_nearest_to_corner(grid, bottom_right, Some(start)).unwrap_or(first);
                (start, goal)
            }
        }
    }
}

/// The eligible cell farthest from `first`, and the one farthest from that.
fn find_farthest_pair(
    grid: &Grid,
    first: Coord,
    is_eligible: impl Fn(BfsVisit) -> bool,
) -> (Coord, Coord) {
    let farthest_from = |source: Coord| {
        let mut best = (0, Reverse(grid.size().index(source)));
        for visit in Bfs::new(grid, Place::ground(source)).iter(grid) {
            if is_eligible(visit) {
                best = best.max((visit.distance, Reverse(visit.index)));
            }
        }
        let (_, Reverse(index)) = best;
        grid.size().coord(index)
    };
    let start = farthest_from(first);
    (start, farthest_from(start))
}

/// The ground cell with the least Euclidean distance to `corner`, other than `excluded`.
fn find_nearest_to_corner(grid: &Grid, corner: Coord, excluded: Option<Coord>) -> Option<Coord> {
    let is_ground = |cell: Cell| !cell.is_blank() && !cell.is_crossing();
    let nearest_in_row = |y| {
        (0..grid.size().width())
            .map(|inset| Coord::new(corner.x.abs_diff(inset), y))
            .find(|&coord| is_ground(grid[coord]) && Some(coord) != excluded)
    };
    (0..grid.size().height())
        .filter_map(nearest_in_row)
        .min_by_key(|coord| coord.distance_squared(corner))
}
