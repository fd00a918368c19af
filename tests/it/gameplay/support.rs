//! Sessions, movement helpers and save fixtures for the gameplay tests.

use glam::Vec2;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use weave_maze::analysis::shortest_route;
use weave_maze::export::Sheet;
use weave_maze::gameplay::{
    CampaignLevel, GameMode, SavedSessions, Session, SessionEvent, chapters,
};
use weave_maze::maze::{Coord, Maze, Place, stable_hash};
use weave_maze::storage::{Store, StoreError};
use weave_maze::world::{Autopilot, Intent};

pub use crate::world_support::{
    FORWARD, TICK, grid_from_cells, ground, is_adjacent, is_clear_of_walls,
};

pub const HIGH_SCORES_V1: &str = include_str!("../../fixtures/saves-1/progress.json");
pub const CODED_SESSION_V1: &str = include_str!("../../fixtures/saves-1/run-coded.json");
pub const DRAWN_SESSION_V1: &str = include_str!("../../fixtures/saves-1/run-drawn.json");

/// Resumes the newest session with the same calls as the game.
pub fn resume_latest(store: &Store) -> Result<Option<Session>, StoreError> {
    let sessions = match store.load::<SavedSessions>() {
        (sessions, None) => sessions,
        (_, Some(error)) => return Err(error),
    };
    let latest = sessions.iter().next();
    let restore = |saved| {
        Session::restore(saved).map_err(|error| {
            let quarantine = |sessions: &mut SavedSessions| sessions.quarantine(saved, &error);
            store.update(quarantine).unwrap_err()
        })
    };
    latest.map(restore).transpose()
}

pub fn get_classic_levels() -> &'static [CampaignLevel] {
    chapters()[0].levels
}

/// The cells on the map, in row order.
pub fn list_seen_cells(session: &Session) -> Vec<Coord> {
    let coords = session.maze().grid.size().coords();
    coords.filter(|&coord| session.is_seen(coord)).collect()
}

pub fn generate_sheet(code: &str) -> Sheet {
    Sheet::generate(&code.parse().unwrap()).unwrap()
}

/// Starts a campaign level or a daily maze.
pub fn start_session(mode: GameMode) -> Session {
    Session::new(mode, Sheet::generate(&mode.recipe().unwrap()).unwrap())
}

/// Follows `path` from the player's place, until it ends or the closed gate or a finish ends it.
pub fn follow_path(session: &mut Session, path: &[Place]) -> Vec<SessionEvent> {
    follow_path_with(session, path, |_| {})
}

pub fn follow_path_with(
    session: &mut Session,
    path: &[Place],
    mut on_tick: impl FnMut(&Session),
) -> Vec<SessionEvent> {
    let mut autopilot = Autopilot::new(path.to_vec());
    let mut events = Vec::new();
    for _ in 0..path.len() * 256 {
        let is_stopped_by_gate = events.last() == Some(&SessionEvent::GateShut)
            && path.last() == Some(&session.walker().place);
        if is_stopped_by_gate || autopilot.is_done() || session.score().is_some() {
            return events;
        }
        let intent = autopilot.steer(session.walker(), &session.maze().grid);
        events.extend(session.tick(intent, TICK));
        on_tick(session);
    }
    panic!("stuck at {:?}", session.walker());
}

/// Walks to the center of `target` by a shortest path.
pub fn walk_to(session: &mut Session, target: Place) -> Vec<SessionEvent> {
    let path = shortest_route(&session.maze().grid, session.walker().place, target).unwrap();
    follow_path(session, &path)
}

/// Walks to the end of each hint in turn, until the session is finished.
pub fn finish_with_hints(session: &mut Session) {
    for _ in 0..=session.par() {
        session.take_hint();
        let end = session.hint_path().last().copied();
        walk_to(session, end.unwrap_or(session.walker().place));
    }
    assert!(session.score().is_some(), "stuck at {:?}", session.walker());
}

/// A maze with no code, to start at (0, 2) and end at (5, 0):
///
/// ```text
///       0   1   2   3   4   5
///   0           ┌───────────G
///   1       ╷   │       ╷
///   2   S───┴───╫───┬───┘
///   3           └───┘
/// ```
///
/// The crossing's bridge runs from west to east.
pub fn build_test_sheet() -> Sheet {
    let grid = grid_from_cells(&[
        &[0, 0, 6, 12, 12, 8],
        &[0, 2, 3, 0, 2, 0],
        &[4, 13, 28, 14, 9, 0],
        &[0, 0, 5, 9, 0, 0],
    ]);
    let (start, goal) = (Coord::new(0, 2), Coord::new(5, 0));
    Sheet {
        maze: Maze { grid, start, goal }.into(),
        code: None,
    }
}

/// Turns by a random angle, or moves roughly forward for up to half a second.
pub fn apply_random_input(session: &mut Session, rng: &mut ChaCha8Rng) {
    if rng.random_ratio(1, 4) {
        return session.turn(rng.random_range(-2.0..2.0));
    }
    let intent = Intent {
        stride: Vec2::new(rng.random_range(-1.0..1.0), 1.0),
        turn: 0.0,
        sprint: rng.random(),
    };
    session.tick(intent, rng.random_range(0.0..0.5));
}

/// Ticks at least once, until the queued moves of a puzzle are done.
pub fn complete_moves(session: &mut Session) -> Vec<SessionEvent> {
    let mut events = Vec::new();
    for _ in 0..10_000 {
        events.extend(session.tick(Intent::default(), TICK));
        if !session.is_moving() {
            return events;
        }
    }
    panic!("still moving at {:?}", session.walker());
}

pub fn restore_from_json(session: &Session) -> Session {
    let json = serde_json::to_string(&session.save()).unwrap();
    Session::restore(&serde_json::from_str(&json).unwrap()).unwrap()
}

/// Checks that the mode's puzzle is recognized and finishes at par. Returns its golden file line.
pub fn describe_solved_puzzle(mode: GameMode) -> String {
    let mut session = start_session(mode);
    assert_eq!(GameMode::for_sheet(session.sheet()), mode);
    assert!(session.play_solution(), "{mode}");
    complete_moves(&mut session);
    let score = session.score().unwrap();
    assert_eq!((score.move_count, score.stars), (score.par, 3), "{mode}");
    let pieces = serde_json::to_vec(session.maze().pieces().unwrap()).unwrap();
    format!(
        "{}, {}, cells {:016x}, pieces {:016x}, par {}",
        session.record_key(),
        session.sheet().code.as_ref().unwrap(),
        session.maze().grid.fingerprint(),
        stable_hash(&pieces),
        score.par
    )
}
