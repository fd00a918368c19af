//! The state of an algorithm that grows a single tree: its stack, active list or frontier.

use std::sync::Arc;

use super::counter::{Counter, CounterKind};
use super::highlight::Highlight;
use crate::generate::{Algorithm, Region, Step};
use crate::maze::{Coord, Direction, Grid, Place, Size};

/// Which cells are highlighted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HighlightMode {
    /// The most recently visited cells. Applies to any algorithm.
    Trail,
    /// The path from the root to the head.
    Stack,
    /// The visited cells that are not finished.
    ActiveList,
    /// The unvisited cells adjacent to the tree.
    Frontier,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum VisitStatus {
    #[default]
    Unvisited,
    Frontier,
    Visited,
    /// Popped from the stack, or removed from the active list.
    Finished,
}

#[derive(Clone, Copy, Debug, Default)]
struct CellState {
    status: VisitStatus,
    /// The direction from this cell's parent to this cell.
    entry_direction: Option<Direction>,
    /// The direction of a later passage that crosses this cell.
    weave_direction: Option<Direction>,
}

pub(super) struct TreeState {
    size: Size,
    region: Arc<Region>,
    mode: HighlightMode,
    cells: Vec<CellState>,
    /// Each cell's 1-based position in visit order. Empty unless the mode is `Trail`.
    visit_order: Vec<u32>,
    trail_length: u32,
    head: Option<Coord>,
    visited_count: u32,
    finished_count: u32,
    frontier_size: u32,
    hunt_count: u32,
}

impl TreeState {
    pub fn new(region: Arc<Region>, algorithm: Algorithm) -> Self {
        let size = region.size();
        let mode = match algorithm {
            Algorithm::Backtracker => HighlightMode::Stack,
            Algorithm::GrowingTree => HighlightMode::ActiveList,
            Algorithm::Prim => HighlightMode::Frontier,
            _ => HighlightMode::Trail,
        };
        Self {
            size,
            region,
            mode,
            cells: vec![CellState::default(); size.area()],
            visit_order: match mode {
                HighlightMode::Trail => vec![0; size.area()],
                _ => Vec::new(),
            },
            // Playback speed scales with the area, so this keeps the trail's duration constant.
            trail_length: (size.area() as u32 / 16).max(16),
            head: None,
            visited_count: 0,
            finished_count: 0,
            frontier_size: 0,
            hunt_count: 0,
        }
    }

    pub fn apply_step(&mut self, step: Step) {
        match step {
            Step::Begin { at: coord } => self.visit_cell(coord, None),
            Step::Carve { from, direction } => self.add_passage(from, direction, 0),
            Step::Weave {
                from,
                direction,
                corridors,
                ..
            } => self.add_passage(from, direction, corridors),
            Step::Resume {
                at: coord,
                direction,
            } => {
                self.hunt_count += 1;
                self.visit_cell(coord, Some(direction.opposite()));
            }
            Step::Hunt { .. } => self.head = None,
            Step::Retreat { at: coord } => self.finish_cell(coord),
            _ => {}
        }
    }

    #[inline]
    pub fn highlight(&self, grid: &Grid, place: Place) -> Highlight {
        // A passage that crosses a cell has the highlight of the cell at which it ends.
        let coord = match self.cell(place.at).weave_direction {
            Some(direction) if grid[place.at].level_toward(direction) == place.level => {
                self.skip_crossed_cells(place.at, direction)
            }
            _ => place.at,
        };
        match (self.mode, self.cell(coord).status) {
            (HighlightMode::Trail, VisitStatus::Visited) => self.trail_highlight(coord),
            (HighlightMode::Stack | HighlightMode::ActiveList, VisitStatus::Visited) => {
                Highlight::Active
            }
            (_, VisitStatus::Frontier) => Highlight::Frontier,
            _ => Highlight::None,
        }
    }

    pub fn head(&self, grid: &Grid) -> Option<Place> {
        let coord = self.head.filter(|_| self.mode != HighlightMode::Frontier)?;
        Some(match self.cell(coord).weave_direction {
            Some(direction) => Place::new(coord, grid[coord].level_toward(direction.right())),
            None => Place::ground(coord),
        })
    }

    pub fn visited_count(&self) -> u64 {
        self.visited_count.into()
    }

    /// The counter that is specific to the algorithm.
    pub fn algorithm_counter(&self) -> Counter {
        let active_count = self.visited_count - self.finished_count;
        let (kind, value) = match self.mode {
            HighlightMode::Trail => (CounterKind::Hunts, self.hunt_count),
            HighlightMode::Stack => (CounterKind::StackDepth, active_count),
            HighlightMode::ActiveList => (CounterKind::ActiveCells, active_count),
            HighlightMode::Frontier => (CounterKind::FrontierSize, self.frontier_size),
        };
        kind.with_value(value.into())
    }

    /// Records a passage that leaves `from`, crosses `crossing_count` cells and ends at a new cell.
    fn add_passage(&mut self, from: Coord, direction: Direction, crossing_count: u8) {
        let mut coord = from;
        for _ in 0..crossing_count {
            coord = coord.toward(direction);
            self.cell_mut(coord).weave_direction = Some(direction);
        }
        self.visit_cell(coord.toward(direction), Some(direction));
    }

    fn visit_cell(&mut self, coord: Coord, entry_direction: Option<Direction>) {
        self.frontier_size -= u32::from(self.cell(coord).status == VisitStatus::Frontier);
        let cell = self.cell_mut(coord);
        (cell.status, cell.entry_direction) = (VisitStatus::Visited, entry_direction);
        self.visited_count += 1;
        self.head = Some(coord);
        match self.mode {
            HighlightMode::Trail => self.visit_order[self.size.index(coord)] = self.visited_count,
            HighlightMode::Frontier => self.add_neighbors_to_frontier(coord),
            HighlightMode::Stack | HighlightMode::ActiveList => {}
        }
    }

    fn add_neighbors_to_frontier(&mut self, coord: Coord) {
        for direction in Direction::ALL {
            let neighbor = coord.toward(direction);
            if self.region.contains(neighbor)
                && self.cell(neighbor).status == VisitStatus::Unvisited
            {
                self.cell_mut(neighbor).status = VisitStatus::Frontier;
                self.frontier_size += 1;
            }
        }
    }

    fn finish_cell(&mut self, coord: Coord) {
        self.cell_mut(coord).status = VisitStatus::Finished;
        self.finished_count += 1;
        self.head = if self.mode == HighlightMode::Stack {
            let to_parent = self.cell(coord).entry_direction.map(Direction::opposite);
            to_parent.map(|direction| self.skip_crossed_cells(coord.toward(direction), direction))
        } else {
            Some(coord)
        };
    }

    /// The first cell, starting at `coord`, that a passage in `direction` enters instead of crossing.
    #[inline]
    fn skip_crossed_cells(&self, mut coord: Coord, direction: Direction) -> Coord {
        while self.cell(coord).weave_direction.map(Direction::axis) == Some(direction.axis()) {
            coord = coord.toward(direction);
        }
        coord
    }

    #[inline]
    fn trail_highlight(&self, coord: Coord) -> Highlight {
        let age = self.visited_count - self.visit_order[self.size.index(coord)];
        if age < self.trail_length {
            Highlight::Trail(u8::MAX - (age * u32::from(u8::MAX) / self.trail_length) as u8)
        } else {
            Highlight::None
        }
    }

    #[inline]
    fn cell(&self, coord: Coord) -> CellState {
        self.cells[self.size.index(coord)]
    }

    fn cell_mut(&mut self, coord: Coord) -> &mut CellState {
        &mut self.cells[self.size.index(coord)]
    }
}
