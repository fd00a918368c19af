//! The optimal path through every lantern, and shortest paths to each of its waypoints.

use std::sync::Arc;

use crate::analysis::{Distances, shortest_tour};
use crate::maze::{Graph, Maze, Place};

/// Runs every search on construction, so that a hint takes constant time in a maze of any size.
#[derive(Clone, Debug)]
pub(super) struct Pathfinder {
    optimal_path: Arc<[Place]>,
    /// Each lantern and the goal, with its distance field.
    waypoints: Arc<[(Place, Distances)]>,
}

impl Pathfinder {
    pub(super) fn new(maze: &Maze, lantern_places: &[Place]) -> Self {
        let optimal_path = shortest_tour(maze, lantern_places);
        let waypoints = lantern_places.iter().copied().chain([maze.goal_place()]);
        Self {
            optimal_path: (optimal_path.unwrap_or_else(|| vec![maze.start_place()])).into(),
            waypoints: waypoints
                .map(|waypoint| (waypoint, Distances::from(&maze.grid, waypoint)))
                .collect(),
        }
    }

    /// For a puzzle, whose own solver gives `optimal_path`. It has no waypoints.
    pub(super) fn from_path(optimal_path: Vec<Place>) -> Self {
        Self {
            optimal_path: optimal_path.into(),
            waypoints: Arc::default(),
        }
    }

    /// Holds only the start if a waypoint is unreachable.
    pub(super) fn optimal_path(&self) -> &[Place] {
        &self.optimal_path
    }

    /// Up to `max_length` places of a shortest path from `origin`, exclusive, to `waypoint`.
    pub(super) fn next_path_segment(
        &self,
        graph: &impl Graph,
        origin: Place,
        waypoint: Place,
        max_length: usize,
    ) -> Vec<Place> {
        let descend = |&place: &Place| {
            let (_, distances) = self.waypoints.iter().find(|entry| entry.0 == waypoint)?;
            let next_distance = distances.get(place)?.checked_sub(1)?;
            let mut neighbors = graph.neighbors(place);
            neighbors.find(|&neighbor| distances.get(neighbor) == Some(next_distance))
        };
        std::iter::successors(descend(&origin), descend)
            .take(max_length)
            .collect()
    }
}
