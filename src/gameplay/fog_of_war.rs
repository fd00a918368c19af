//! The cells that the player has seen, which are all that the map shows.

use crate::maze::{Coord, Direction, Graph, Grid, Level, Maze, Place, Size};

/// The radius in cells that a bridge reveals.
const LOOKOUT_RADIUS: u16 = 3;

/// The set of revealed cells. It never holds a cell outside the maze's shape.
#[derive(Clone, Debug)]
pub(super) struct FogOfWar {
    size: Size,
    is_seen: Vec<bool>,
}

impl FogOfWar {
    pub(super) fn new(graph: &impl Graph) -> Self {
        let size = graph.size();
        Self {
            size,
            is_seen: vec![false; size.area()],
        }
    }

    pub(super) fn is_seen(&self, coord: Coord) -> bool {
        self.size.contains(coord) && self.is_seen[self.size.index(coord)]
    }

    /// Reveals every cell visible from `place`. Returns whether `place` is a bridge that revealed a
    /// cell outside its own corridor.
    pub(super) fn reveal_from(&mut self, maze: &Maze, place: Place) -> bool {
        self.reveal(maze, place.at);
        for direction in Direction::ALL {
            for visible in line_of_sight(&maze.grid, place, direction) {
                self.reveal(maze, visible.at);
            }
        }
        place.level == Level::Bridge && self.reveal_disc(maze, place.at)
    }

    /// Returns whether any cell was hidden before.
    fn reveal_disc(&mut self, maze: &Maze, center: Coord) -> bool {
        let range = |middle: u16| {
            middle.saturating_sub(LOOKOUT_RADIUS)..=middle.saturating_add(LOOKOUT_RADIUS)
        };
        // This is (radius + 0.5)² rounded down, which rasterizes to a rounder disc than radius².
        let max_distance_squared = u64::from(LOOKOUT_RADIUS * (LOOKOUT_RADIUS + 1));
        range(center.y)
            .flat_map(|y| range(center.x).map(move |x| Coord::new(x, y)))
            .filter(|coord| coord.distance_squared(center) <= max_distance_squared)
            .fold(false, |is_any_new, coord| {
                self.reveal(maze, coord) | is_any_new
            })
    }

    /// Returns whether the cell is in the maze and was hidden before.
    fn reveal(&mut self, maze: &Maze, coord: Coord) -> bool {
        maze.contains(coord) && !std::mem::replace(&mut self.is_seen[self.size.index(coord)], true)
    }
}

/// The places visible from `origin` along a straight corridor, nearest first. Seen from below, a
/// bridge occludes everything beyond it.
pub(super) fn line_of_sight(
    grid: &Grid,
    origin: Place,
    direction: Direction,
) -> impl Iterator<Item = Place> {
    std::iter::successors(grid.step(origin, direction), move |&place| {
        let is_occluder = place.level == Level::Bridge && origin.level != Level::Bridge;
        grid.step(place, direction).filter(|_| !is_occluder)
    })
}
