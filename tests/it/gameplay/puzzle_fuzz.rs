//! Random commands mixed with random first-person input, under each rule set.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze::gameplay::{GameMode, Session};
use weave_maze::maze::{Coord, Direction, Place};
use weave_maze::puzzle::Action;
use weave_maze::world::{Intent, Walker};

use super::support::{
    apply_random_input, complete_moves, generate_sheet, is_clear_of_walls, restore_from_json,
};

fn apply_random_command(session: &mut Session, rng: &mut ChaCha8Rng) {
    match rng.random_range(0..40) {
        0..5 => _ = session.walk_to(Coord::new(rng.random_range(0..7), rng.random_range(0..7))),
        5..13 => _ = session.step(*Direction::ALL.choose(rng).unwrap()),
        13..17 => _ = session.use_switch(),
        17 => _ = session.undo(),
        18 => _ = session.take_hint(),
        19..24 => _ = session.tick(Intent::default(), rng.random_range(0.0..0.4)),
        _ => apply_random_input(session, rng),
    }
}

/// Checks the session against a replay of its path under the puzzle's own rules.
fn assert_consistent(session: &Session) {
    let play = session.puzzle().unwrap();
    let to_action = |&[from, to]: &[Place; 2]| {
        if from == to {
            Action::UseSwitch
        } else {
            Action::Move(to)
        }
    };
    let actions: Vec<Action> = session.path().array_windows().map(to_action).collect();
    let state = play.puzzle().replay(&actions).unwrap();
    assert_eq!(*play.state(), state);
    let level = play.puzzle().current_level(&state, state.place());
    assert_eq!(session.walker().place, Place::new(state.place().at, level));
    assert!(session.grid().holds(session.walker().place));
    assert!(is_clear_of_walls(
        session.grid(),
        session.walker(),
        Walker::RADIUS
    ));
    assert_eq!(
        session.is_gate_open(),
        play.puzzle().count_remaining_lanterns(&state) == 0
    );
}

/// Undoes every command, and returns the move count after each.
fn undo_all(session: &mut Session) -> Vec<u32> {
    let move_counts = std::iter::from_fn(|| session.undo().then(|| session.move_count())).collect();
    let play = session.puzzle().unwrap();
    assert_eq!(*play.state(), play.puzzle().initial_state());
    assert_eq!(**session.grid(), session.maze().grid);
    assert_eq!(session.path(), [session.maze().start_place()]);
    move_counts
}

#[test]
fn random_play_stays_legal_and_survives_undo_and_restore() {
    for code in [
        "tide-t2-s2-5x5",
        "turntable-t3-s2-5x5",
        "locks-t2-s1-5x5",
        "thread-t3-s3",
    ] {
        // Without a code, a restore does not generate the puzzle again.
        let mut sheet = generate_sheet(code);
        sheet.code = None;
        let mut session = Session::new(GameMode::Free, sheet);
        let (mut rng, mut max_move_count) = (ChaCha8Rng::seed_from_u64(14), 0);
        for index in 0..4000 {
            apply_random_command(&mut session, &mut rng);
            assert_consistent(&session);
            max_move_count = max_move_count.max(session.move_count());
            if session.score().is_some() {
                session = session.restarted();
            } else if index % 13 == 0 {
                let mut restored = restore_from_json(&session);
                assert_consistent(&restored);
                assert_eq!(restored.path(), session.path());
                assert_eq!(restored.hint_path(), session.hint_path());
                assert_eq!(restored.grid(), session.grid());

                let mut solved = restored.clone();
                solved.play_solution();
                complete_moves(&mut solved);
                assert!(solved.score().is_some(), "{code}: {index}");
                if index % 7 == 0 {
                    session = restored.clone();
                }
                let move_counts = undo_all(&mut session.clone());
                // Only queued commands, which a save omits, may make the two differ.
                assert!(undo_all(&mut restored) == move_counts || session.is_moving());
            }
        }
        assert!(max_move_count > 10, "{code}: {max_move_count}");
    }
}
