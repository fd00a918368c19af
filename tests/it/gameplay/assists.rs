//! Hints and teleports, neither of which may improve a score.

use glam::Vec2;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze::gameplay::{GameMode, Score, Session};
use weave_maze::world::Walker;
use weave_maze::world::layout::CELL_SPACING;

use super::support::{
    build_test_sheet, follow_path, generate_sheet, get_classic_levels, ground, is_adjacent,
    list_seen_cells, start_session, walk_to,
};

#[test]
fn hint_highlights_next_segment_and_is_charged_once() {
    let mut session = Session::new(GameMode::Free, build_test_sheet());
    let optimal_path = session.optimal_path().to_vec();
    assert!(session.take_hint());
    assert_eq!(session.hint_path(), &optimal_path[1..9]);
    assert!(!session.take_hint());

    walk_to(&mut session, optimal_path[3]);
    assert_eq!(session.hint_path(), &optimal_path[4..9]);
    walk_to(&mut session, ground(5, 0));
    let score = session.score().unwrap();
    assert_eq!((score.hint_count, score.percent()), (1, 57));
    assert_eq!(session.hint_path(), []);
}

#[test]
fn following_hints_finishes_every_level_in_par_below_three_stars() {
    for level in get_classic_levels() {
        let mut session = start_session(GameMode::Campaign(level.id));
        while session.take_hint() {
            assert!(session.hint_path().len() <= Score::HINT_COST as usize);
            let path = [&[session.walker().place], session.hint_path()].concat();
            follow_path(&mut session, &path);
        }
        let score = session.score().unwrap();
        assert!(
            score.move_count == score.par && score.stars < 3,
            "{}",
            level.name
        );
    }
}

#[test]
fn teleport_returns_to_last_junction_facing_unexplored_exit() {
    let mut session = Session::new(GameMode::Free, build_test_sheet());
    assert!(!session.teleport_to_junction());
    walk_to(&mut session, ground(4, 1));
    let (moves, elapsed) = (session.move_count(), session.elapsed());

    assert!(session.can_teleport() && session.teleport_to_junction());
    assert_eq!(session.walker().place, ground(3, 2));
    assert!(session.walker().forward().abs_diff_eq(Vec2::Y, 1e-6));
    assert_eq!(session.move_count(), moves + 2);
    assert!(
        session.elapsed().saturating_sub(elapsed).as_secs_f32()
            >= 2.0 * CELL_SPACING / Walker::SPRINT_SPEED
    );
    assert!(
        !session.teleport_to_junction(),
        "this junction has an unexplored exit"
    );
}

#[test]
fn teleport_ignores_visible_dead_end() {
    let mut session = Session::new(GameMode::Free, build_test_sheet());
    walk_to(&mut session, ground(2, 3));
    walk_to(&mut session, ground(4, 1));
    assert!(!session.has_walked(ground(1, 1)) && !session.can_teleport());
}

#[test]
fn exploring_with_teleports_reaches_goal_no_faster_than_sprinting() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut teleport_count = 0;
    for seed in 0..30 {
        let code = format!(
            "kruskal-8x8-d60-s{seed}-span2-loops{}",
            rng.random_range(0..2) * 40
        );
        let mut session = Session::new(GameMode::Free, generate_sheet(&code));
        let grid = session.maze().grid.clone();
        while session.score().is_none() {
            let current = session.walker().place;
            let unvisited = grid
                .exits(current)
                .filter(|&(_, next)| !session.has_walked(next));
            if let Some((_, next)) = unvisited.choose(&mut rng) {
                walk_to(&mut session, next);
            } else {
                let seen = list_seen_cells(&session);
                assert!(session.teleport_to_junction(), "{code}");
                assert_eq!(list_seen_cells(&session), seen);
                teleport_count += 1;
            }
        }
        assert!(
            session
                .path()
                .array_windows()
                .all(|&[from, to]| is_adjacent(&grid, from, to))
        );
        let sprint = (session.move_count() as f32 - 0.5) * CELL_SPACING / Walker::SPRINT_SPEED;
        assert!(session.move_count() >= session.par() && session.elapsed().as_secs_f32() >= sprint);
    }
    assert!(teleport_count > 100);
}
