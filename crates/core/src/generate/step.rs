//! The steps of a generator, and their effect on a grid.

use std::iter::successors;

use arrayvec::ArrayVec;

use super::Span;
use crate::maze::{Axis, Cell, Coord, Direction, Grid};

/// One step of a generator. Applying them all to a blank grid gives the maze, and the grid is valid
/// after each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The first cell of a growing algorithm, or the root of Wilson's tree.
    Begin {
        /// The cell.
        at: Coord,
    },
    /// A crossing is placed with its four passages. These precede every other step.
    Scatter {
        /// The cell.
        at: Coord,
        /// The passage on top.
        bridge: Axis,
    },
    /// A passage is opened between two adjacent cells.
    Carve {
        /// The source cell. In a growing algorithm, it is already visited.
        from: Coord,
        /// The direction of the other cell.
        direction: Direction,
    },
    /// A passage is opened across corridors, to the unvisited cell beyond them.
    Weave {
        /// The visited cell that it starts from.
        from: Coord,
        /// The direction of the passage.
        direction: Direction,
        /// The number of corridors crossed.
        corridors: u8,
        /// Bit `i` is set if it goes over the `i`-th corridor, and clear if it goes under.
        over: u8,
    },
    /// Kruskal rejects an edge whose two cells are already connected.
    Refuse {
        /// The cell on one side.
        from: Coord,
        /// The direction of the other cell.
        direction: Direction,
    },
    /// The hunt scans a row.
    Hunt {
        /// The row.
        row: u16,
    },
    /// The hunt has found an unvisited cell, and connects it to a visited neighbor.
    Resume {
        /// The cell found.
        at: Coord,
        /// The direction of that neighbor.
        direction: Direction,
    },
    /// A cell has no unvisited target: the backtracker pops it, and the growing tree removes it
    /// from the active list.
    Retreat {
        /// The cell.
        at: Coord,
    },
    /// Wilson's random walk takes an edge. Nothing is carved.
    Wander {
        /// The source cell. It is in the same contracted node as the walk's previous target.
        from: Coord,
        /// The direction of the edge.
        direction: Direction,
    },
    /// A dead end is opened, which adds a cycle.
    Loop {
        /// The dead end.
        from: Coord,
        /// The side opened.
        direction: Direction,
    },
}

/// The cells of the longest weave: its crossings and its two ends.
const MAX_CHANGED_CELLS: usize = *Span::RANGE.end() as usize + 2;

impl Step {
    /// This step, but if it lays a crossing at `coord`, with the other passage on top.
    pub(super) fn swap_crossing(mut self, coord: Coord) -> Self {
        match &mut self {
            Self::Scatter { at, bridge } if *at == coord => *bridge = bridge.across(),
            Self::Weave {
                from,
                direction,
                corridors,
                over,
            } => {
                let mut crossings = iter_line(*from, *direction)
                    .skip(1)
                    .take((*corridors).into());
                if let Some(index) = crossings.position(|crossing| crossing == coord) {
                    *over ^= 1 << index;
                }
            }
            _ => {}
        }
        self
    }

    /// Applies the step's change, if any, to `grid`.
    pub fn apply(self, grid: &mut Grid) {
        match self {
            Self::Scatter { at, bridge } => {
                grid[at] = Cell::crossing(bridge);
                for arm in Direction::ALL {
                    grid.carve(at, arm);
                }
            }
            Self::Weave {
                from,
                direction,
                corridors,
                over,
            } => {
                for (i, coord) in (0..corridors).zip(iter_line(from, direction).skip(1)) {
                    grid[coord] = crossing_cell(direction, over >> i & 1 == 1);
                    grid.carve(coord, direction);
                }
                grid.carve(from, direction);
            }
            _ => {
                if let Some((from, direction)) = self.adjacent_passage() {
                    grid.carve(from, direction);
                }
            }
        }
    }

    /// The cells that the step opens a passage in. A passage's cells come in order along it.
    pub fn changed_cells(self) -> impl Iterator<Item = Coord> {
        let mut cells = ArrayVec::<Coord, MAX_CHANGED_CELLS>::new();
        match self {
            Self::Scatter { at, .. } => {
                cells.push(at);
                cells.extend(Direction::ALL.map(|arm| at.toward(arm)));
            }
            Self::Weave {
                from,
                direction,
                corridors,
                ..
            } => cells.extend(iter_line(from, direction).take(usize::from(corridors) + 2)),
            _ => {
                if let Some((from, direction)) = self.adjacent_passage() {
                    cells.extend([from, from.toward(direction)]);
                }
            }
        }
        cells.into_iter()
    }

    /// The passage that the step opens, if it connects adjacent cells.
    fn adjacent_passage(self) -> Option<(Coord, Direction)> {
        match self {
            Self::Carve { from, direction } | Self::Loop { from, direction } => {
                Some((from, direction))
            }
            Self::Resume { at, direction } => Some((at, direction)),
            _ => None,
        }
    }
}

/// The crossing that a corridor becomes when a passage heading in `direction` passes it.
pub(super) const fn crossing_cell(direction: Direction, goes_over: bool) -> Cell {
    let along = direction.axis();
    Cell::crossing(if goes_over { along } else { along.across() })
}

fn iter_line(from: Coord, direction: Direction) -> impl Iterator<Item = Coord> {
    successors(Some(from), move |coord| Some(coord.toward(direction)))
}
