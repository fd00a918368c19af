//! The closed gate is solid, and never blocks the path to a lantern.

use glam::{Vec2, Vec3Swizzles};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze::gameplay::{GameMode, Session, SessionEvent, campaign};
use weave_maze::maze::{Graph, Maze, Place};
use weave_maze::world::geometry::Prop;
use weave_maze::world::{Intent, Walker};

use super::support::{
    FORWARD, TICK, apply_random_input, finish_with_hints, follow_path, generate_sheet,
    get_classic_levels, is_clear_of_walls, start_session, walk_to,
};

/// The outer radius of the bars, from the vertices at floor level of the mesh that is drawn.
fn measure_cage_radius() -> f32 {
    let positions = Prop::Cage
        .build_mesh()
        .vertices
        .into_iter()
        .map(|vertex| vertex.position);
    let radii = positions
        .filter(|position| position.y < 0.1)
        .map(|position| position.xz().length());
    radii.fold(0.0, f32::max)
}

fn start_lantern_levels() -> impl Iterator<Item = Session> {
    let levels = get_classic_levels()
        .iter()
        .filter(|level| level.lantern_count > 0);
    levels.map(|level| start_session(GameMode::Campaign(level.id)))
}

/// For each of the 15 sets of exits, a session whose closed gate has those exits.
fn start_sessions_for_all_exit_sets() -> impl Iterator<Item = Session> {
    let sheet = generate_sheet("kruskal-12x12-d30-s3-loops60");
    (1..16).map(move |exit_bits| {
        let grid = &sheet.maze.grid;
        let goal = grid
            .places()
            .find(|place| grid[place.at].bits() == exit_bits && place.at != sheet.maze.start);
        let mut sheet = sheet.clone();
        sheet.maze = Maze {
            goal: goal.unwrap().at,
            ..Maze::clone(&sheet.maze)
        }
        .into();
        sheet.code = None;
        Session::new(GameMode::Campaign(campaign()[11].id), sheet)
    })
}

#[test]
fn closed_gate_stops_player_at_bars() {
    let expected = measure_cage_radius() + Walker::RADIUS;
    for mut session in start_lantern_levels() {
        let goal = session.maze().goal_place();
        walk_to(&mut session, goal);
        let mut min_distance = f32::INFINITY;
        for _ in 0..128 {
            let walker = session.walker();
            session.turn(walker.forward().angle_to(-walker.offset));
            session.tick(FORWARD, TICK);
            min_distance = min_distance.min(session.walker().offset.length());
        }
        assert!(
            (min_distance - expected).abs() < 0.01,
            "{}: {min_distance}",
            session.mode()
        );
    }
}

#[test]
fn random_input_never_enters_closed_gate_or_wall() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let cage_radius = measure_cage_radius();
    for mut session in start_lantern_levels().chain(start_sessions_for_all_exit_sets()) {
        let goal = session.maze().goal_place();
        for _ in 0..1000 {
            if session.walker().place != goal {
                session.tick(Intent::default(), 1.0);
                walk_to(&mut session, goal);
            }
            match rng.random_range(0..100) {
                0 => session = Session::restore(&session.save()).unwrap(),
                1..50 => {
                    let walker = session.walker();
                    session.turn(walker.forward().angle_to(-walker.offset));
                }
                _ => apply_random_input(&mut session, &mut rng),
            }
            let walker = session.walker();
            assert!(
                walker.place != goal || walker.offset.length() > cage_radius + 0.15,
                "{walker:?}"
            );
            assert!(
                is_clear_of_walls(&session.maze().grid, walker, Walker::RADIUS),
                "{walker:?}"
            );
        }
        assert!(!session.is_gate_open());
    }
}

#[test]
fn closed_gate_is_passable_between_any_two_exits() {
    for mut session in start_lantern_levels().chain(start_sessions_for_all_exit_sets()) {
        let goal = session.maze().goal_place();
        let neighbors: Vec<Place> = session.maze().grid.neighbors(goal).collect();
        for &from in &neighbors {
            for &to in neighbors.iter().filter(|&&to| to != from) {
                walk_to(&mut session, from);
                let events = follow_path(&mut session, &[from, goal, to]);
                assert!(events.contains(&SessionEvent::GateShut));
                assert_eq!(session.walker().place, to);
            }
        }
    }
}

#[test]
fn session_saved_inside_closed_gate_resumes_outside_it() {
    for mut session in start_lantern_levels() {
        let goal = session.maze().goal_place();
        walk_to(&mut session, goal);
        for offset in [Vec2::ZERO, Vec2::new(0.3, 0.0), Vec2::new(-0.1, -0.6)] {
            let mut saved = serde_json::to_value(session.save()).unwrap();
            saved["offset"] = serde_json::to_value(offset).unwrap();
            let mut restored = Session::restore(&serde_json::from_value(saved).unwrap()).unwrap();
            assert!(restored.walker().offset.length() > measure_cage_radius());
            assert!(is_clear_of_walls(
                &restored.maze().grid,
                restored.walker(),
                Walker::RADIUS
            ));
            assert_eq!(restored.path(), session.path());
            finish_with_hints(&mut restored);
        }
    }
}
