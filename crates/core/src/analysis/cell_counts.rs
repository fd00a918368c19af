//! The statistics that need only the degree of each place, and no search.

use crate::maze::{Cell, Graph, Level, Maze};

/// See [`Stats`](super::Stats) for the meaning of each count.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellCounts {
    pub cells: u64,
    pub crossings: u64,
    pub dead_ends: u64,
    pub junctions: u64,
    /// Edges between places.
    pub passages: u64,
}

impl CellCounts {
    pub fn new<G: Graph>(maze: &Maze<G>) -> Self {
        let graph = &maze.grid;
        let mut counts = Self {
            // The cell of a single-cell maze has no passage, so it is counted separately.
            cells: graph.neighbors(maze.start_place()).next().is_none().into(),
            ..Self::default()
        };
        let mut degree_sum = 0;
        let mut add_places = |level: Level, degree: u64, count: u64| {
            degree_sum += degree * count;
            counts.cells += count * u64::from(level != Level::Tunnel);
            counts.crossings += count * u64::from(level == Level::Tunnel);
            counts.dead_ends += count * u64::from(degree == 1);
            counts.junctions += count * u64::from(degree >= 3);
        };
        if let Some(grid) = graph.as_square_grid() {
            let mut histogram = [0_u64; 256];
            for cell in grid.cells() {
                histogram[usize::from(cell.bits())] += 1;
            }
            for cell in (1..=u8::MAX).filter_map(Cell::from_bits) {
                for &level in cell.levels() {
                    let degree = cell.exit_bits(level).count_ones();
                    add_places(level, degree.into(), histogram[usize::from(cell.bits())]);
                }
            }
        } else {
            for place in graph.places() {
                add_places(place.level, graph.neighbors(place).count() as u64, 1);
            }
        }
        counts.passages = degree_sum / 2;
        counts
    }

    pub const fn places(self) -> u64 {
        self.cells + self.crossings
    }
}
