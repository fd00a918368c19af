//! Selects the meshes to instance at each cell.

use strum::VariantArray;

use super::landmark::{Landmark, LandmarkKind};
use crate::maze::{Cell, Coord, Direction, Grid, Level, Maze};

/// The sRGB accent colors that distinguish districts.
const ACCENT_COLORS: [[u8; 3]; 6] = [
    [66, 122, 190],
    [238, 184, 66],
    [74, 160, 132],
    [226, 124, 140],
    [128, 104, 180],
    [112, 186, 212],
];
/// The side length of a district, in cells.
const DISTRICT_SIZE: u16 = 4;

/// Identifies a model that is built once and instanced at many cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MeshKind {
    /// The center of a cell: a walled room, or a crossing.
    Room(Cell),
    /// The passage to the next cell.
    Link {
        /// East or south. The north and west links of a cell belong to its neighbors.
        direction: Direction,
        /// The level at this cell's end.
        from: Level,
        /// The level at the neighbor's end.
        to: Level,
    },
    /// A stepping stone in an uncarved cell.
    Placeholder,
    /// A decoration at the cell's south-east corner.
    Landmark(Landmark),
}

impl MeshKind {
    const LINK_DIRECTIONS: [Direction; 2] = [Direction::East, Direction::South];

    /// Iterates over every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        const LEVELS: [Level; 3] = [Level::Ground, Level::Bridge, Level::Tunnel];
        let rooms = (0..=u8::MAX).filter_map(Cell::from_bits).map(Self::Room);
        let links = Self::LINK_DIRECTIONS.into_iter().flat_map(|direction| {
            LEVELS.into_iter().flat_map(move |from| {
                LEVELS.map(|to| Self::Link {
                    direction,
                    from,
                    to,
                })
            })
        });
        let landmarks = LandmarkKind::VARIANTS.iter().flat_map(|&kind| {
            (0..Landmark::VARIANT_COUNT)
                .map(move |variant| Self::Landmark(Landmark { kind, variant }))
        });
        rooms
            .chain(links)
            .chain(landmarks)
            .chain([Self::Placeholder])
    }
}

/// Maps each cell of a maze to its meshes and its accent color.
#[derive(Clone, Copy)]
pub struct MazeLayout<'a> {
    maze: &'a Maze,
    carved: &'a Grid,
    decoration_seed: u64,
}

impl<'a> MazeLayout<'a> {
    /// The layout of a complete maze. Decorations are seeded from its cells, so a saved maze keeps
    /// them.
    pub fn new(maze: &'a Maze) -> Self {
        Self::partial(maze, &maze.grid, maze.grid.fingerprint())
    }

    /// The layout of the part of `maze` that is `carved` so far. `decoration_seed` is the
    /// fingerprint of the complete grid.
    pub const fn partial(maze: &'a Maze, carved: &'a Grid, decoration_seed: u64) -> Self {
        Self {
            maze,
            carved,
            decoration_seed,
        }
    }

    /// The meshes to instance at `coord`.
    pub fn mesh_kinds(&self, coord: Coord) -> impl Iterator<Item = MeshKind> + use<> {
        let cell = self.carved.get(coord);
        let is_single_cell_maze = coord == self.maze.start && self.maze.grid[coord].is_blank();
        let room = (!cell.is_blank() || is_single_cell_maze).then_some(MeshKind::Room(cell));
        let [east, south] = MeshKind::LINK_DIRECTIONS.map(|direction| {
            cell.is_open(direction).then(|| MeshKind::Link {
                direction,
                from: cell.level_toward(direction),
                to: self.carved[coord.toward(direction)].level_toward(direction),
            })
        });
        let landmark = room
            .and_then(|_| self.landmark(coord))
            .map(MeshKind::Landmark);
        let placeholder = || self.maze.contains(coord).then_some(MeshKind::Placeholder);
        [room.or_else(placeholder), east, south, landmark]
            .into_iter()
            .flatten()
    }

    /// The accent color of the district that contains `coord`. Adjacent districts always differ.
    pub fn accent_color(&self, coord: Coord) -> [u8; 3] {
        let district = u64::from(coord.x / DISTRICT_SIZE) + 2 * u64::from(coord.y / DISTRICT_SIZE);
        ACCENT_COLORS
            [((district + self.decoration_seed % 64) % ACCENT_COLORS.len() as u64) as usize]
    }

    fn landmark(&self, coord: Coord) -> Option<Landmark> {
        let diagonal_neighbor = coord.toward(Direction::East).toward(Direction::South);
        let position = u64::from(coord.x) << 16 | u64::from(coord.y);
        self.maze
            .contains(diagonal_neighbor)
            .then(|| Landmark::from_hash(splitmix64(self.decoration_seed ^ position)))?
    }
}

/// The `SplitMix64` finalizer: each input bit affects all 64 output bits.
const fn splitmix64(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
