//! The left-hand rule.
//!
//! Each move determines the next, and no two moves share a successor. So the walk is a closed
//! circuit, and the first move to repeat is the initial one. In a tree the circuit covers every
//! edge, bridges and tunnels included. With cycles it may miss the goal.

use glam::Vec2;

use super::{Search, SolveError, SolveStep};
use crate::analysis::predecessors::PredecessorMap;
use crate::maze::{Graph, Maze, Place};

pub(super) struct WallFollower {
    predecessors: PredecessorMap,
    place: Place,
    /// The offset to the previous place. It starts south, so the initial heading is north.
    reverse_direction: Vec2,
    first_move: Option<(Place, Place)>,
    has_found_cycle: bool,
}

impl WallFollower {
    pub fn new<G: Graph>(maze: &Maze<G>) -> Self {
        Self {
            predecessors: PredecessorMap::new(&maze.grid, maze.start_place()),
            place: maze.start_place(),
            reverse_direction: Vec2::Y,
            first_move: None,
            has_found_cycle: false,
        }
    }
}

impl<G: Graph> Search<G> for WallFollower {
    fn step(&mut self, maze: &Maze<G>) -> Result<SolveStep, SolveError> {
        let (graph, from) = (&maze.grid, self.place);
        let offset_to = |place| graph.position(place) - graph.position(from);
        let turn_to = |place| clockwise_pseudoangle(self.reverse_direction, offset_to(place));
        let to = graph
            .neighbors(from)
            .min_by(|&a, &b| turn_to(a).total_cmp(&turn_to(b)))
            .ok_or(SolveError::NoPath)?;
        if self.first_move == Some((from, to)) {
            return Err(if self.has_found_cycle {
                SolveError::InfiniteLoop
            } else {
                SolveError::NoPath
            });
        }
        self.first_move.get_or_insert((from, to));
        (self.place, self.reverse_direction) = (to, -offset_to(to));

        Ok(if self.predecessors.try_visit(graph, from, to) {
            SolveStep::Advance(to)
        } else if self.predecessors.predecessor(graph, from) == Some(to) {
            SolveStep::Retreat { from, to }
        } else {
            self.has_found_cycle = true;
            SolveStep::Revisit(to)
        })
    }

    fn predecessors(&self) -> &PredecessorMap {
        &self.predecessors
    }
}

/// A value in `(0, 4]` that increases with the clockwise angle from `from` to `to`, where `y` grows
/// south. Equal directions give 4. Unlike `atan2`, it is the same on every platform.
fn clockwise_pseudoangle(from: Vec2, to: Vec2) -> f32 {
    let (cosine, sine) = (from.dot(to), from.perp_dot(to));
    let ratio = cosine / (cosine.abs() + sine.abs());
    if sine > 0.0 { 1.0 - ratio } else { 3.0 + ratio }
}
