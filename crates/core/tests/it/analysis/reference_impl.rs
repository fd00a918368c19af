//! Naive reference implementations of distances and path validation.

use std::collections::{HashMap, VecDeque};

use weave_maze_core::maze::{Grid, Maze, Place};

pub fn distances(grid: &Grid, source: Place) -> HashMap<Place, u32> {
    let mut found = HashMap::from([(source, 0)]);
    let mut queue = VecDeque::from([(source, 0)]);
    while let Some((place, distance)) = queue.pop_front() {
        for (_, next) in grid.exits(place) {
            found.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found
}

pub fn solution_length(maze: &Maze) -> Option<u32> {
    distances(&maze.grid, maze.start_place()).remove(&maze.goal_place())
}

pub fn are_adjacent(grid: &Grid, a: Place, b: Place) -> bool {
    grid.exits(a).any(|(_, next)| next == b)
}

/// The move count of `path`. Asserts that it leads from the start to the goal.
pub fn count_path_moves(maze: &Maze, path: &[Place]) -> u32 {
    assert_eq!(path.first(), Some(&maze.start_place()));
    assert_eq!(path.last(), Some(&maze.goal_place()));
    assert!(path.is_sorted_by(|&a, &next| are_adjacent(&maze.grid, a, next)));
    path.len() as u32 - 1
}
