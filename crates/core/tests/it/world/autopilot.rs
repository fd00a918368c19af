//! The autopilot follows any path exactly, with wall clearance and a continuous turn rate.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;
use weave_maze_core::analysis::solve;
use weave_maze_core::generate::{Algorithm, Percent, Recipe, Seed, Shape, Span};
use weave_maze_core::maze::{Grid, Level, Place, Size};
use weave_maze_core::world::layout::CELL_SPACING;
use weave_maze_core::world::{Autopilot, Intent, WalkEvent, Walker};

use super::support::{TICK, generate_maze, is_clear_of_walls};

/// Follows `path` to its end, checks every step, and returns the simulated seconds.
fn follow_path(grid: &Grid, path: &[Place]) -> f32 {
    let mut autopilot = Autopilot::new(path.to_vec());
    let mut walker = Walker::at(grid, path[0]);
    let mut entered = vec![walker.place];
    let (mut seconds, mut last_turn_rate) = (0.0, 0.0);
    while !autopilot.is_done() {
        let (next, events) = walker.step(autopilot.steer(&walker, grid), grid, TICK);
        entered.extend(events.into_iter().filter_map(|event| match event {
            WalkEvent::Entered(place) => Some(place),
            WalkEvent::Footstep(_) => None,
        }));
        assert!(
            is_clear_of_walls(grid, &next, Walker::RADIUS + 0.2),
            "wall clearance is below 0.2 m: {next:?}"
        );

        let turn_rate = walker.forward().angle_to(next.forward()) / TICK;
        assert!(
            (turn_rate - last_turn_rate).abs() < 0.4,
            "the turn_rate rate is discontinuous: {next:?}"
        );
        seconds += TICK;
        assert!(seconds < 3.5 * path.len() as f32, "timed out: {next:?}");
        (walker, last_turn_rate) = (next, turn_rate);
    }
    assert_eq!(entered, path);
    seconds
}

#[test]
fn autopilot_solves_every_kind_of_maze_near_walk_speed() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (mut seconds, mut places) = (0.0, Vec::new());
    for &algorithm in Algorithm::VARIANTS {
        for &shape in Shape::VARIANTS {
            for (density, span, loops) in [
                (0, 1, 0),
                (50, 1, 40),
                (100, 1, 0),
                (70, 3, 0),
                (100, 8, 100),
            ] {
                let min_side = if shape == Shape::Rectangle { 1 } else { 8 };
                let mut side = || rng.random_range(min_side..14);
                let recipe = Recipe {
                    algorithm,
                    shape,
                    size: Size::new(side(), side()).unwrap(),
                    density: Percent::new(density).unwrap(),
                    span: Span::new(span).unwrap(),
                    loops: Percent::new(loops).unwrap(),
                    seed: Seed(rng.random()),
                    ..Recipe::default()
                };
                let maze = recipe.generate().unwrap();
                let path = solve(&maze).unwrap();
                seconds += follow_path(&maze.grid, &path);
                places.extend_from_slice(&path[1..]);
            }
        }
    }
    assert!(seconds < places.len() as f32 * CELL_SPACING / Walker::WALK_SPEED * 1.05);
    for level in [Level::Bridge, Level::Tunnel] {
        assert!(places.iter().filter(|place| place.level == level).count() > 100);
    }
}

#[test]
fn autopilot_follows_paths_that_reverse() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for seed in 0..20 {
        let maze = generate_maze(&format!("kruskal-6x6-d90-s{seed}-span2-loops30"));
        let mut path = vec![maze.start_place()];
        for step in 0..60 {
            let exits: Vec<_> = maze.grid.exits(path[step]).collect();
            path.push(exits.choose(&mut rng).unwrap().1);
        }
        follow_path(&maze.grid, &path);
    }
}

#[test]
fn autopilot_is_idle_without_a_path_to_follow() {
    let maze = generate_maze("kruskal-4x4-d0-s1");
    let walker = Walker::at(&maze.grid, maze.start_place());
    for path in [vec![], vec![maze.start_place()], vec![maze.goal_place()]] {
        assert_eq!(
            Autopilot::new(path).steer(&walker, &maze.grid),
            Intent::default()
        );
    }
}
