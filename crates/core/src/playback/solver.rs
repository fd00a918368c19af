//! The state of a solver in progress: the highlight of each place, and counters.

use std::sync::Arc;

use super::caption;
use super::counter::{Counter, CounterKind};
use super::highlight::Highlight;
use super::phase::Phase;
use crate::analysis::{SolveStep, SolveSteps, Solver};
use crate::maze::{Grid, Maze, Place, PlaceMap};

/// The subset of [`Highlight`] that solvers use. It takes one byte per place instead of eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SolverHighlight {
    None,
    Frontier,
    Explored,
    Active,
    Filled,
    Path,
}

const HIGHLIGHT_COUNT: usize = SolverHighlight::Path as usize + 1;

pub(super) struct SolverState {
    solver: Solver,
    steps: SolveSteps,
    highlights: PlaceMap<SolverHighlight>,
    /// The number of places with each highlight. The entry for `None` stays 0.
    place_counts: [u64; HIGHLIGHT_COUNT],
    last_step: Option<SolveStep>,
    head: Option<Place>,
    explored_count: u64,
    move_count: u64,
}

impl SolverState {
    pub fn new(solver: Solver, maze: &Arc<Maze>) -> Self {
        Self {
            solver,
            steps: solver.steps(Arc::clone(maze)),
            highlights: PlaceMap::new(maze.grid.size(), SolverHighlight::None),
            place_counts: [0; HIGHLIGHT_COUNT],
            last_step: None,
            head: None,
            explored_count: 0,
            move_count: 0,
        }
    }

    pub fn advance(&mut self, grid: &Grid) -> Option<SolveStep> {
        let step = self.steps.next()?;
        match step {
            SolveStep::Begin(place) | SolveStep::Explore { place, .. } if self.has_frontier() => {
                self.explored_count += 1;
                self.expand_place(grid, place);
            }
            SolveStep::Begin(place) | SolveStep::Advance(place) => {
                self.explored_count += 1;
                self.set_highlight(place, SolverHighlight::Active);
            }
            SolveStep::Retreat { from, .. } => self.set_highlight(from, SolverHighlight::Explored),
            SolveStep::Fill(place) => self.set_highlight(place, SolverHighlight::Filled),
            SolveStep::Trace(place) => self.set_highlight(place, SolverHighlight::Path),
            _ => {}
        }
        if let SolveStep::Advance(_) | SolveStep::Retreat { .. } | SolveStep::Revisit(_) = step {
            self.move_count += 1;
        }
        self.head = match step {
            SolveStep::Fill(place) | SolveStep::Trace(place) => Some(place),
            SolveStep::Stuck(_) => self.head,
            // Breadth-first search has no single current place.
            _ if self.solver == Solver::BreadthFirst => None,
            _ => step.arrival(),
        };
        self.last_step = Some(step);
        Some(step)
    }

    #[inline]
    pub fn last_step(&self) -> Option<SolveStep> {
        self.last_step
    }

    pub fn head(&self) -> Option<Place> {
        self.head
    }

    pub fn phase(&self) -> Phase {
        match self.last_step {
            Some(SolveStep::Solved { .. }) => Phase::Solved,
            Some(SolveStep::Stuck(_)) => Phase::Stuck,
            _ => Phase::Solve,
        }
    }

    #[inline]
    pub fn highlight(&self, place: Place) -> Highlight {
        match self.highlights[place] {
            SolverHighlight::None => Highlight::None,
            SolverHighlight::Frontier => Highlight::Frontier,
            SolverHighlight::Explored => Highlight::Explored,
            SolverHighlight::Active => Highlight::Active,
            SolverHighlight::Filled => Highlight::Filled,
            SolverHighlight::Path => Highlight::Path,
        }
    }

    pub fn caption(&self) -> String {
        (self.last_step).map_or_else(String::new, |step| {
            caption::describe_solver_step(self.solver, step)
        })
    }

    pub fn counters(&self) -> Vec<Counter> {
        let count_of = |highlight: SolverHighlight| self.place_counts[highlight as usize];
        let explored = CounterKind::ExploredPlaces.with_value(self.explored_count);
        let moves = CounterKind::Moves.with_value(self.move_count);
        let mut counters = match self.solver {
            Solver::DeadEndFilling => vec![
                CounterKind::FilledPlaces.with_value(count_of(SolverHighlight::Filled)),
                moves,
            ],
            _ if self.has_frontier() => vec![
                explored,
                CounterKind::FrontierSize.with_value(count_of(SolverHighlight::Frontier)),
            ],
            _ => vec![explored, moves],
        };
        if let Some(length) = count_of(SolverHighlight::Path).checked_sub(1) {
            counters.push(CounterKind::PathLength.with_value(length));
        }
        counters
    }

    fn has_frontier(&self) -> bool {
        matches!(self.solver, Solver::BreadthFirst | Solver::AStar)
    }

    fn expand_place(&mut self, grid: &Grid, place: Place) {
        self.set_highlight(place, SolverHighlight::Explored);
        for (_, next) in grid.exits(place) {
            if self.highlights[next] == SolverHighlight::None {
                self.set_highlight(next, SolverHighlight::Frontier);
            }
        }
    }

    fn set_highlight(&mut self, place: Place, highlight: SolverHighlight) {
        let previous = std::mem::replace(&mut self.highlights[place], highlight);
        self.place_counts[previous as usize] -= u64::from(previous != SolverHighlight::None);
        self.place_counts[highlight as usize] += 1;
    }
}
