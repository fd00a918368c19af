//! Shortest paths, distances and waypoint order.

use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use weave_maze_core::analysis::{Distances, shortest_route, shortest_tour, solve};
use weave_maze_core::generate::Recipe;
use weave_maze_core::maze::{Coord, Level, Maze, Place};

use super::{reference_impl, samples};

#[test]
fn solution_is_shortest_path() {
    for maze in samples::mazes() {
        let moves = solve(&maze).map(|path| reference_impl::count_path_moves(&maze, &path));
        assert_eq!(moves, reference_impl::solution_length(&maze), "{maze:?}");
    }
}

#[test]
fn distances_match_reference_bfs() {
    // The large maze makes the search compact and grow its queue.
    let large: Recipe = "prim-300x300-d50-s1-loops100".parse().unwrap();
    for Maze { grid, .. } in samples::mazes().chain(large.generate()) {
        let tunnel = grid.places().find(|place| place.level == Level::Tunnel);
        for source in grid.places().take(1).chain(tunnel) {
            let expected = reference_impl::distances(&grid, source);
            let distances = Distances::from(&grid, source);
            for place in grid.places() {
                assert_eq!(distances.get(place), expected.get(&place).copied());
            }
            assert_eq!(Some(distances.farthest()), expected.into_values().max());
        }
    }
}

#[test]
fn bridge_is_not_adjacent_to_its_tunnel() {
    let grid = samples::create_isolated_crossing([1, 0], [1, 2]).grid;
    let center = |level| Place::new(Coord::new(1, 1), level);
    let west = Place::ground(Coord::new(0, 1));
    let (bridge, tunnel) = (center(Level::Bridge), center(Level::Tunnel));
    assert_eq!(
        shortest_route(&grid, tunnel, west),
        Some(vec![tunnel, west])
    );
    assert_eq!(shortest_route(&grid, bridge, west), None);
    assert_eq!(shortest_route(&grid, bridge, tunnel), None);
}

#[test]
fn missing_place_has_no_path() {
    let maze = samples::create_isolated_crossing([1, 0], [1, 2]);
    for missing in [Coord::new(1, 1), Coord::new(3, 0), Coord::new(0, 9)].map(Place::ground) {
        assert_eq!(shortest_route(&maze.grid, missing, maze.goal_place()), None);
        assert_eq!(shortest_route(&maze.grid, maze.goal_place(), missing), None);
        assert_eq!(shortest_tour(&maze, &[missing]), None);
    }
}

#[test]
fn waypoint_order_matches_brute_force() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for (maze, count) in samples::mazes().step_by(5).zip((0..=6).cycle()) {
        let waypoints = maze.grid.places().sample(&mut rng, count);
        let path = shortest_tour(&maze, &waypoints);
        let moves = path
            .as_ref()
            .map(|path| reference_impl::count_path_moves(&maze, path));
        assert_eq!(moves, brute_force_length(&maze, &waypoints), "{maze:?}");
        assert!(path.is_none_or(|path| waypoints.iter().all(|waypoint| path.contains(waypoint))));
    }
}

fn brute_force_length(maze: &Maze, waypoints: &[Place]) -> Option<u32> {
    let points = [waypoints, &[maze.start_place()]].concat();
    let from: Vec<_> = (points
        .iter()
        .map(|&place| reference_impl::distances(&maze.grid, place)))
    .collect();
    let mut lengths = Vec::new();
    let mut partial = vec![(waypoints.len(), 0, (0..waypoints.len()).collect::<Vec<_>>())];
    while let Some((current, length, remaining)) = partial.pop() {
        if remaining.is_empty() {
            lengths.push(length + from[current].get(&maze.goal_place())?);
        }
        for &next in &remaining {
            let rest = remaining
                .iter()
                .copied()
                .filter(|&waypoint| waypoint != next)
                .collect();
            partial.push((next, length + from[current].get(&waypoints[next])?, rest));
        }
    }
    lengths.into_iter().min()
}
