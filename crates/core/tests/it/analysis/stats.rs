//! Statistics and difficulty.

use std::collections::HashSet;

use weave_maze_core::analysis::{Stats, difficulty};
use weave_maze_core::maze::{Maze, Place};

use super::{reference_impl, samples};

fn compute_reference_difficulty(maze: &Maze) -> u64 {
    let mut stack = vec![maze.start_place()];
    let mut visited = HashSet::from([maze.start_place()]);
    let mut moves = 0;
    while let Some(&current) = stack.last().filter(|place| place.at != maze.goal) {
        let exits = maze.grid.exits(current).map(|(_, next)| next);
        let unvisited = exits.filter(|next| !visited.contains(next));
        match unvisited.min_by_key(|next| next.at.distance_squared(maze.goal)) {
            Some(next) => {
                visited.insert(next);
                stack.push(next);
            }
            None => drop(stack.pop()),
        }
        moves += u64::from(!stack.is_empty());
    }
    moves
}

fn count_components(maze: &Maze) -> usize {
    let mut seen = HashSet::new();
    let is_in_new_component = |&place: &Place| {
        let is_new = !seen.contains(&place);
        if is_new {
            seen.extend(reference_impl::distances(&maze.grid, place).into_keys());
        }
        is_new
    };
    maze.grid.places().filter(is_in_new_component).count()
}

#[test]
fn stats_match_reference_implementation() {
    for maze in samples::mazes() {
        let grid = &maze.grid;
        let exits: Vec<_> = grid
            .places()
            .map(|place| grid.exits(place).count())
            .collect();
        let expected = Stats {
            cells: grid
                .size()
                .coords()
                .filter(|&coord| maze.contains(coord))
                .count() as u64,
            crossings: grid
                .cells()
                .iter()
                .filter(|cell| cell.is_crossing())
                .count() as u64,
            dead_ends: exits.iter().filter(|&&count| count == 1).count() as u64,
            junctions: exits.iter().filter(|&&count| count >= 3).count() as u64,
            loops: (exits.iter().sum::<usize>() / 2 + count_components(&maze) - exits.len()) as u64,
            solution_length: reference_impl::solution_length(&maze).unwrap_or(0).into(),
            difficulty: compute_reference_difficulty(&maze),
        };
        assert_eq!(Stats::of(&maze), expected, "{maze:?}");
    }
}

#[test]
fn single_cell_maze_counts_only_one_cell() {
    let expected = Stats {
        cells: 1,
        ..Stats::default()
    };
    assert_eq!(
        Stats::of(&samples::maze_from_cells(&[[0]], [0, 0], [0, 0])),
        expected
    );
}

#[test]
fn difficulty_counts_backtracking() {
    // The heuristic prefers the dead end to the east: two extra moves, then four on the path.
    let maze = samples::maze_from_cells(&[[6, 8, 2], [5, 12, 9]], [0, 0], [2, 0]);
    assert_eq!(difficulty(&maze), 6);
}
