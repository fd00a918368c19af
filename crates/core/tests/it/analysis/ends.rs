//! Selection of the start and the goal.

use std::cmp::Reverse;
use std::collections::HashSet;

use strum::VariantArray;
use weave_maze_core::analysis::Ends;
use weave_maze_core::generate::Recipe;
use weave_maze_core::maze::{Coord, Direction, Grid, Level, Maze, Place, Size};

use super::{reference_impl, samples};

fn ground_cells(grid: &Grid) -> Vec<Coord> {
    let ground = grid.places().filter(|place| place.level == Level::Ground);
    ground.map(|place| place.at).collect()
}

fn find_boundary(grid: &Grid) -> Vec<Coord> {
    let touches = |coord, outside: &HashSet<Coord>| {
        let neighbors = Direction::ALL.map(|side| grid.size().neighbour(coord, side));
        (neighbors.iter()).any(|next| next.is_none_or(|next| outside.contains(&next)))
    };
    let mut outside = HashSet::new();
    while let Some(coord) = (grid.size().coords()).find(|&coord| {
        grid[coord].is_blank() && !outside.contains(&coord) && touches(coord, &outside)
    }) {
        outside.insert(coord);
    }
    let mut cells = ground_cells(grid);
    cells.retain(|&coord| touches(coord, &outside));
    cells
}

fn find_farthest_pair(grid: &Grid, cells: &[Coord]) -> (Coord, Coord) {
    let farthest_from = |source| {
        let distances = reference_impl::distances(grid, Place::ground(source));
        let distance = |coord: &&Coord| Reverse(distances.get(&Place::ground(**coord)));
        *cells.iter().min_by_key(distance).unwrap()
    };
    let start = farthest_from(cells[0]);
    (start, farthest_from(start))
}

#[test]
fn endpoints_match_reference_implementation() {
    for Maze { grid, .. } in samples::mazes().filter(|maze| maze.grid.places().next().is_some()) {
        let chosen = |ends: Ends| ends.choose(&grid, Coord::default());
        let cells = ground_cells(&grid);
        assert_eq!(
            chosen(Ends::Border),
            find_farthest_pair(&grid, &find_boundary(&grid))
        );
        assert_eq!(chosen(Ends::Farthest), find_farthest_pair(&grid, &cells));

        let nearest = |corner, excluded| {
            let free = cells
                .iter()
                .copied()
                .filter(|&coord| Some(coord) != excluded);
            free.min_by_key(|coord| coord.distance_squared(corner))
                .unwrap()
        };
        let start = nearest(Coord::new(0, 0), None);
        let goal = nearest(grid.size().coords().last().unwrap(), Some(start));
        assert_eq!(chosen(Ends::Corners), (start, goal));
    }
}

#[test]
fn border_excludes_hole_boundary() {
    // The longest path ends at (2, 2), which is adjacent only to the hole to its west.
    let rows = [[6, 12, 12, 10], [3, 4, 8, 3], [3, 0, 2, 3], [5, 12, 13, 9]];
    let grid = samples::maze_from_cells(&rows, [0, 0], [0, 0]).grid;
    let chosen = |ends: Ends| ends.choose(&grid, Coord::default());
    assert_eq!(chosen(Ends::Farthest).0, Coord::new(2, 2));
    assert_eq!(chosen(Ends::Border).0, Coord::new(3, 3));
}

#[test]
fn start_equals_goal_in_blank_grid() {
    let (grid, inside) = (Grid::blank(Size::new(3, 2).unwrap()), Coord::new(2, 1));
    for ends in Ends::VARIANTS {
        assert_eq!(ends.choose(&grid, inside), (inside, inside));
    }
}

#[test]
fn reference_script_maze_has_documented_endpoints() {
    let recipe: Recipe = "kruskal-3x3-d100-s5-ruby".parse().unwrap();
    let expected = samples::maze_from_cells(&[[4, 14, 10], [6, 19, 9], [1, 5, 8]], [0, 2], [2, 2]);
    assert_eq!(recipe.generate().unwrap(), expected);
}
