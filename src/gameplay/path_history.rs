//! The places that the player has visited, and the return path to the last unexplored branch.

use std::collections::HashMap;

use super::fog_of_war::line_of_sight;
use crate::maze::{Direction, Graph, Grid, Place, PlaceMap};

/// A walk from the start, in which consecutive places are adjacent.
#[derive(Clone, Debug)]
pub(super) struct PathHistory {
    path: Vec<Place>,
    is_visited: PlaceMap<bool>,
}

impl PathHistory {
    pub(super) fn new(graph: &impl Graph) -> Self {
        Self {
            path: Vec::new(),
            is_visited: PlaceMap::new(graph.size(), false),
        }
    }

    pub(super) fn path(&self) -> &[Place] {
        &self.path
    }

    pub(super) fn is_visited(&self, place: Place) -> bool {
        self.is_visited[place]
    }

    /// Appends `place`. Returns whether this is the first visit.
    pub(super) fn push(&mut self, place: Place) -> bool {
        self.path.push(place);
        !std::mem::replace(&mut self.is_visited[place], true)
    }

    /// The path from the current place to the last junction with an unexplored exit, and that exit.
    ///
    /// A visible dead end does not count as unexplored, unless it holds one of `objectives`.
    pub(super) fn path_to_last_junction(
        &self,
        grid: &Grid,
        objectives: &[Place],
    ) -> Option<(Vec<Place>, Direction)> {
        let mut visits = self.path.iter().enumerate().rev();
        visits.find_map(|(index, &place)| {
            // The start was not entered through an exit, so two exits make it a junction.
            let entrance_count = usize::from(place != self.path[0]);
            let is_junction = grid.neighbors(place).count() >= entrance_count + 2;
            let (direction, _) = grid.exits(place).find(|&(direction, neighbor)| {
                is_junction
                    && !self.is_visited[neighbor]
                    && is_worth_exploring(grid, place, direction, objectives)
            })?;
            Some((erase_loops(&self.path[index..]), direction))
        })
    }
}

/// Whether the corridor from `origin` visibly holds an objective or a side exit, or continues out
/// of sight.
fn is_worth_exploring(
    grid: &Grid,
    origin: Place,
    direction: Direction,
    objectives: &[Place],
) -> bool {
    let visible: Vec<Place> = line_of_sight(grid, origin, direction).collect();
    let is_open = |place: &Place, side| grid.step(*place, side).is_some();
    let has_side_exit =
        |place| is_open(place, direction.left()) || is_open(place, direction.right());
    (visible.iter()).any(|place| objectives.contains(place) || has_side_exit(place))
        || visible.last().is_some_and(|last| is_open(last, direction))
}

/// The loop-erased reverse of `walk`, with both endpoints.
fn erase_loops(walk: &[Place]) -> Vec<Place> {
    let first_visits: HashMap<Place, usize> =
        walk.iter().copied().zip(0..walk.len()).rev().collect();
    let predecessor = |place: &Place| first_visits[place].checked_sub(1).map(|index| walk[index]);
    std::iter::successors(walk.last().copied(), predecessor).collect()
}
