//! Live statistics of a playback, and number formatting.

use std::fmt;

/// One live statistic. It displays as a phrase: "1 set left", "1,200 sets left".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    /// The quantity that is counted.
    pub kind: CounterKind,
    /// Its value at the current step.
    pub value: u64,
}

/// The quantity that a [`Counter`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CounterKind {
    /// Cells in the complete maze.
    Cells,
    /// Crossings so far.
    Crossings,
    /// Dead ends in the complete maze.
    DeadEnds,
    /// Connected components.
    Components,
    /// Edges rejected because they would close a cycle.
    RejectedEdges,
    /// Components on the current loop-erased walk.
    WalkLength,
    /// Cells in the tree.
    VisitedCells,
    /// Completed scans of hunt-and-kill.
    Hunts,
    /// Cells on the backtracker's stack.
    StackDepth,
    /// Cells in the growing tree's active list.
    ActiveCells,
    /// Places on the frontier.
    FrontierSize,
    /// Dead ends opened into loops.
    Loops,
    /// Places visited by the solver.
    ExploredPlaces,
    /// Places eliminated by dead-end filling.
    FilledPlaces,
    /// Moves made by the solver.
    Moves,
    /// Moves on the part of the solution path that is traced so far.
    PathLength,
}

impl CounterKind {
    pub(super) const fn with_value(self, value: u64) -> Counter {
        Counter { kind: self, value }
    }
}

impl Counter {
    /// The text that follows the number, singular or plural to agree with it.
    pub const fn label(self) -> &'static str {
        let (singular, plural) = match self.kind {
            CounterKind::Cells => ("cell", "cells"),
            CounterKind::Crossings => ("crossing", "crossings"),
            CounterKind::DeadEnds => ("dead end", "dead ends"),
            CounterKind::Components => ("set left", "sets left"),
            CounterKind::RejectedEdges => ("wall kept", "walls kept"),
            CounterKind::WalkLength => ("step in the walk", "steps in the walk"),
            CounterKind::VisitedCells => ("cell reached", "cells reached"),
            CounterKind::Hunts => ("hunt", "hunts"),
            CounterKind::StackDepth => ("on the stack", "on the stack"),
            CounterKind::ActiveCells => ("active cell", "active cells"),
            CounterKind::FrontierSize => ("on the frontier", "on the frontier"),
            CounterKind::Loops => ("loop opened", "loops opened"),
            CounterKind::ExploredPlaces => ("place explored", "places explored"),
            CounterKind::FilledPlaces => ("place filled", "places filled"),
            CounterKind::Moves => ("move", "moves"),
            CounterKind::PathLength => ("move on the route", "moves on the route"),
        };
        if self.value == 1 { singular } else { plural }
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", format_thousands(self.value), self.label())
    }
}

/// Formats `number` with a comma between groups of three digits: "1,234,567".
pub fn format_thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", format_thousands(thousands), number % 1000),
    }
}
