//! The character controller stays in the maze for any input, and responds within set tolerances.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze_core::maze::{Coord, Direction, Grid, Level, Place};
use weave_maze_core::world::geometry::{Lod, MeshLibrary};
use weave_maze_core::world::layout::{CELL_SPACING, DECK_HEIGHT, LINK_LENGTH};
use weave_maze_core::world::{Intent, WalkEvent, Walker};

use super::raycast::RaycastScene;
use super::support::{
    FORWARD, TICK, generate_maze, grid_from_cells, ground, is_adjacent, is_clear_of_walls,
};

/// One row, open from end to end.
fn create_corridor() -> Grid {
    grid_from_cells(&[&[4, 12, 12, 12, 12, 8]])
}

/// A bridge from west to east over a tunnel from north to south.
fn create_crossing() -> Grid {
    grid_from_cells(&[&[0, 2, 0], &[4, 28, 8], &[0, 1, 0]])
}

fn simulate(mut walker: Walker, intent: Intent, grid: &Grid, seconds: f32) -> Walker {
    for _ in 0..(seconds / TICK).round() as u32 {
        walker = walker.step(intent, grid, TICK).0;
    }
    walker
}

fn random_input(rng: &mut ChaCha8Rng) -> Intent {
    let values = [
        -1.0,
        -1.0,
        0.0,
        0.0,
        1.0,
        1.0,
        0.3,
        -7.0,
        f32::MAX,
        f32::NAN,
    ];
    let mut value = || *values.choose(rng).unwrap();
    Intent {
        stride: Vec2::new(value(), value()),
        turn: value() * value() * value(),
        sprint: value() > 0.0,
    }
}

#[test]
fn random_input_keeps_controller_on_the_floor_mesh() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let extreme_deltas = [0.0, -1.0, 0.25, 3.0, 1e9, f32::INFINITY, f32::NAN];
    // Every level of detail has the same floors, which a test of the geometry checks.
    let library = MeshLibrary::new(Lod::Low);
    let mut entered = [0; 3];
    for seed in 0..100 {
        let maze = generate_maze(&format!(
            "kruskal-7x6-d80-s{seed}-span{}-loops30",
            seed % 3 + 1
        ));
        let (grid, scene) = (&maze.grid, RaycastScene::new(&maze, &library));
        let mut walker = Walker::at(grid, maze.start_place());
        let mut intent = FORWARD;
        for _ in 0..10_000 {
            if rng.random_ratio(1, 20) {
                intent = random_input(&mut rng);
                // Multiples of 45° point directly at walls and at corners.
                let heading = f32::from(rng.random_range(0..8_u8)) * PI / 4.0;
                walker = walker.turned(heading - walker.heading);
            }
            let seconds = if rng.random_ratio(1, 20) {
                *extreme_deltas.choose(&mut rng).unwrap()
            } else {
                rng.random_range(0.0..0.05)
            };
            let (next, events) = walker.step(intent, grid, seconds);

            let mut place = walker.place;
            for event in events {
                if let WalkEvent::Entered(next) = event {
                    assert!(is_adjacent(grid, place, next), "{place:?} to {next:?}");
                    entered[next.level as usize] += 1;
                    place = next;
                }
            }
            assert_eq!(place, next.place);
            assert!(
                grid.holds(place) && is_clear_of_walls(grid, &next, Walker::RADIUS),
                "{next:?}"
            );
            assert!(next.heading.abs() <= PI);

            let position = next.position(grid);
            scene.assert_floor_at(position.as_vec3());
            if seconds < 0.05 {
                let displacement = (position - walker.position(grid)).as_vec3();
                let horizontal_distance = displacement.with_y(0.0).length();
                assert!(horizontal_distance <= Walker::SPRINT_SPEED * seconds.max(0.0) + 1e-3);
                assert!(
                    displacement.y.abs() <= horizontal_distance * DECK_HEIGHT / LINK_LENGTH + 1e-3
                );
            }
            walker = next;
        }
    }
    assert!(entered.iter().all(|&count| count > 2_000), "{entered:?}");
}

#[test]
fn controller_accelerates_and_stops_quickly() {
    let grid = create_corridor();
    let start = Walker::at(&grid, ground(0, 0));
    let walking = simulate(start, FORWARD, &grid, 0.3);
    assert!((5.7..=6.0).contains(&walking.velocity().x));

    let sprint = Intent {
        sprint: true,
        ..FORWARD
    };
    assert!((9.5..=10.0).contains(&simulate(start, sprint, &grid, 0.3).velocity().x));

    let stopped = simulate(walking, Intent::default(), &grid, 1.0);
    assert!(stopped.position(&grid).distance(walking.position(&grid)) < 0.5);
}

#[test]
fn final_position_is_nearly_independent_of_frame_rate() {
    let grid = create_corridor();
    let after_two_seconds = |frame_count: u16| {
        let step = |walker: Walker, _| walker.step(FORWARD, &grid, 2.0 / f32::from(frame_count)).0;
        (0..frame_count)
            .fold(Walker::at(&grid, ground(0, 0)), step)
            .position(&grid)
    };
    for frame_count in [1, 7, 60, 1000] {
        assert!(after_two_seconds(frame_count).distance(after_two_seconds(128)) < 0.06);
    }
}

#[test]
fn turn_rate_ramps_up_while_input_is_held() {
    let grid = create_corridor();
    let north = Walker::looking(ground(0, 0), Direction::North);
    let right = Intent {
        turn: 1.0,
        ..Intent::default()
    };
    let tapped = simulate(
        simulate(north, right, &grid, 0.06),
        Intent::default(),
        &grid,
        1.0,
    );
    assert!((1.0..6.0).contains(&tapped.heading.to_degrees()));
    assert!(simulate(north, right, &grid, 0.67).forward().x > 0.99);
}

#[test]
fn controller_keeps_tangential_velocity_at_a_wall() {
    let grid = create_corridor();
    let angled = Walker::at(&grid, ground(0, 0)).turned(0.5);
    let sliding = simulate(angled, FORWARD, &grid, 4.0);
    let expected = Vec2::X * Walker::WALK_SPEED * 0.5_f32.cos();
    assert!(sliding.velocity().abs_diff_eq(expected, 0.01));
}

#[test]
fn controller_slides_around_convex_corner() {
    let grid = grid_from_cells(&[&[6, 8], &[1, 0]]);
    let walker = Walker::posed(&grid, ground(0, 0), Vec2::new(-1.0, 1.3), FRAC_PI_2);
    assert_eq!(simulate(walker, FORWARD, &grid, 1.5).place, ground(1, 0));
}

#[test]
fn lateral_input_cannot_leave_a_bridge_or_tunnel() {
    let grid = create_crossing();
    let sideways = Intent {
        stride: Vec2::X,
        sprint: true,
        turn: 0.0,
    };
    for (from, level, height) in [
        (ground(0, 1), Level::Bridge, DECK_HEIGHT),
        (ground(1, 0), Level::Tunnel, 0.0),
    ] {
        let inside = simulate(Walker::at(&grid, from), FORWARD, &grid, 1.5);
        let pushed = simulate(inside, sideways, &grid, 5.0);
        assert_eq!(pushed.place, Place::new(Coord::new(1, 1), level));
        assert!((pushed.position(&grid).y - f64::from(height)).abs() < 1e-6);
    }
}

#[test]
fn footstep_count_follows_distance_traveled() {
    let grid = create_corridor();
    let footsteps = |walker: Walker| {
        let (_, events) = walker.step(FORWARD, &grid, 2.0);
        let is_footstep = |event: &&WalkEvent| **event == WalkEvent::Footstep(Level::Ground);
        events.iter().filter(is_footstep).count()
    };
    assert_eq!(footsteps(Walker::at(&grid, ground(0, 0))), 4);
    assert_eq!(footsteps(Walker::looking(ground(0, 0), Direction::West)), 0);
}

#[test]
fn posed_resolves_any_offset_to_inside_the_walls() {
    let grid = create_crossing();
    let values = [
        -1e30,
        -CELL_SPACING,
        -1.5,
        -1.2,
        0.0,
        1.49,
        1.5,
        3.0,
        f32::NAN,
    ];
    for place in grid.places() {
        for (x, y) in values.iter().flat_map(|&x| values.map(|y| (x, y))) {
            let walker = Walker::posed(&grid, place, Vec2::new(x, y), x);
            assert!(
                is_clear_of_walls(&grid, &walker, Walker::RADIUS),
                "{walker:?}"
            );
            assert!(walker.heading.abs() <= PI);
        }
    }
}
