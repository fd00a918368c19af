//! Clicks, steps, switches, undo, hints and first-person movement in a puzzle.

use std::sync::Arc;

use weave_maze::export::Sheet;
use weave_maze::gameplay::{GameMode, SavedSession, Session, SessionEvent};
use weave_maze::maze::Direction::{East, North, South, West};
use weave_maze::maze::{Coord, Group, Level, Maze, Pieces, Place, Rules, Switch};
use weave_maze::puzzle::{Action, Obstacle};
use weave_maze::world::layout::{PATH_HALF_WIDTH, place_center};
use weave_maze::world::{Intent, Walker};

use super::support::{
    FORWARD, TICK, complete_moves, follow_path, generate_sheet, grid_from_cells, ground,
    restore_from_json,
};

const CROSSING: Coord = Coord::new(1, 1);
const PIECE: Coord = Coord::new(2, 1);

/// A maze with no code and one piece, P. The crossing's tunnel runs from west to east.
///
/// ```text
///       0   1   2
///   0       G
///   1   S───╫───P
///   2       └───┘
/// ```
fn start_puzzle(rules: Rules) -> Session {
    let mut pieces = Pieces {
        rules,
        ..Pieces::default()
    };
    let mut crossing = 19;
    match rules {
        Rules::Thread => pieces.lanterns.push(PIECE),
        Rules::Turntable => {
            pieces.switches.push((PIECE, Switch::Lever(Group::Circle)));
            pieces.groups.push((CROSSING, Group::Circle));
            crossing = 28;
        }
        _ => pieces.switches.push((PIECE, Switch::Wheel)),
    }
    start_with_pieces(crossing, pieces)
}

fn start_with_pieces(crossing: u8, pieces: Pieces) -> Session {
    let grid = grid_from_cells(&[&[0, 2, 0], &[4, crossing, 10], &[0, 5, 9]]);
    let (start, goal) = (Coord::new(0, 1), Coord::new(1, 0));
    let maze = Maze { grid, start, goal }.with_pieces(pieces).into();
    Session::new(GameMode::Free, Sheet { maze, code: None })
}

fn run_intent(session: &mut Session, intent: Intent, seconds: f32) -> Vec<SessionEvent> {
    let tick_count = (seconds / TICK) as usize;
    (0..tick_count)
        .flat_map(|_| session.tick(intent, TICK))
        .collect()
}

fn list_obstacles(events: &[SessionEvent]) -> Vec<(Coord, Obstacle)> {
    let get_obstacle = |event: &SessionEvent| match *event {
        SessionEvent::Blocked { coord, obstacle } => Some((coord, obstacle)),
        _ => None,
    };
    events.iter().filter_map(get_obstacle).collect()
}

#[test]
fn blocked_click_reports_obstacle_and_does_not_move() {
    let mut session = start_puzzle(Rules::Tide);
    assert!(!session.walk_to(session.maze().goal));
    assert!(!session.walk_to(Coord::new(9, 9)));
    assert!(!session.step(North) && !session.use_switch() && !session.undo());
    let expected = [
        (CROSSING, Obstacle::ClosedBridge),
        (Coord::new(9, 9), Obstacle::OutsideMaze),
    ];
    assert_eq!(list_obstacles(&complete_moves(&mut session)), expected);
    assert_eq!(session.move_count(), 0);
}

#[test]
fn buffered_commands_run_in_order_and_finish_at_par() {
    let mut session = start_puzzle(Rules::Tide);
    assert!(session.step(East) && session.step(East) && session.use_switch());
    assert!(!session.step(West), "the tunnel will be flooded");
    assert!(session.walk_to(session.maze().goal));
    let events = complete_moves(&mut session);
    assert!(events.contains(&SessionEvent::SwitchUsed(Switch::Wheel)));
    assert_eq!(events.last(), Some(&SessionEvent::Finished));
    assert_eq!(session.path(), session.optimal_path());
    assert_eq!(session.score().unwrap().percent(), 100);
    assert!(!session.undo() && !session.puzzle().unwrap().can_undo());
}

#[test]
fn move_takes_a_sixth_of_a_second_and_switch_is_offered_on_arrival() {
    let mut session = start_puzzle(Rules::Tide);
    session.walk_to(PIECE);
    session.tick(FORWARD, 0.3);
    assert_eq!(session.walker().place.at, PIECE);
    assert_eq!(session.puzzle().unwrap().current_switch(), None);
    session.tick(Intent::default(), 0.03);
    assert!(!session.is_moving());
    assert_eq!(session.position(), place_center(Place::ground(PIECE)));
    assert!(session.puzzle().unwrap().preview().unwrap().is_tide_high);
}

#[test]
fn lever_replaces_grid_and_undo_restores_it() {
    let mut session = start_puzzle(Rules::Turntable);
    let initial_grid = session.grid().clone();
    session.walk_to(PIECE);
    complete_moves(&mut session);
    assert!(Arc::ptr_eq(&initial_grid, session.grid()));
    assert!(session.has_walked(Place::new(CROSSING, Level::Bridge)));

    session.use_switch();
    complete_moves(&mut session);
    assert_eq!(session.grid()[CROSSING].bits(), 19);
    assert!(session.has_walked(Place::new(CROSSING, Level::Tunnel)));
    assert!(!session.has_walked(Place::new(CROSSING, Level::Bridge)));
    assert_eq!(*session.restarted().grid(), initial_grid);

    assert!(session.undo());
    assert_eq!((session.grid(), session.move_count()), (&initial_grid, 2));
    assert!(session.undo());
    assert_eq!(
        (session.walker().place, session.move_count()),
        (ground(0, 1), 0)
    );
    assert_eq!(complete_moves(&mut session), [SessionEvent::Undone; 2]);
}

#[test]
fn first_person_stops_at_closed_place_with_one_event() {
    for (uses_switch, direction, obstacle, max_offset) in [
        (true, West, Obstacle::FloodedTunnel, 4.0),
        (false, North, Obstacle::ClosedBridge, PATH_HALF_WIDTH),
    ] {
        let mut session = start_puzzle(Rules::Tide);
        session.walk_to(PIECE);
        if uses_switch {
            session.use_switch();
        } else {
            session.walk_to(Coord::new(1, 2));
        }
        complete_moves(&mut session);
        let place = session.walker().place;
        let heading = Walker::looking(place, direction).heading;
        session.turn(heading - session.walker().heading);
        let events = run_intent(&mut session, FORWARD, 3.0);
        assert_eq!(list_obstacles(&events), [(CROSSING, obstacle)]);
        assert_eq!(session.walker().place, place);
        assert!((1.0..max_offset + 1e-3).contains(&session.walker().offset.length()));
    }
}

#[test]
fn first_person_logs_moves_and_finishes() {
    let mut session = start_puzzle(Rules::Thread);
    let path = session.optimal_path().to_vec();
    let mut events = follow_path(&mut session, &path);
    events.extend(complete_moves(&mut session));
    assert!(events.contains(&SessionEvent::GateOpened));
    assert_eq!(events.last(), Some(&SessionEvent::Finished));
    assert_eq!(session.path(), path);
}

#[test]
fn thread_retracts_by_step_and_click_and_returns_lantern() {
    let mut session = start_puzzle(Rules::Thread);
    assert!(session.walk_to(Coord::new(2, 2)));
    let events = complete_moves(&mut session);
    assert!(events.contains(&SessionEvent::Lantern { remaining: 0 }));
    assert!(session.step(North));
    complete_moves(&mut session);
    assert_eq!((session.move_count(), session.is_gate_open()), (2, true));
    assert!(session.step(South) && session.walk_to(Coord::new(0, 1)));
    complete_moves(&mut session);
    assert_eq!((session.move_count(), session.is_gate_open()), (0, false));
}

#[test]
fn thread_click_refuses_ambiguous_route() {
    let grid = grid_from_cells(&[&[6, 10, 0], &[5, 13, 8]]);
    let (start, goal) = (Coord::new(0, 0), Coord::new(2, 1));
    let pieces = Pieces {
        rules: Rules::Thread,
        lanterns: vec![Coord::new(0, 1)],
        ..Pieces::default()
    };
    let maze = Maze { grid, start, goal }.with_pieces(pieces).into();
    let mut session = Session::new(GameMode::Free, Sheet { maze, code: None });
    assert!(!session.puzzle().unwrap().can_walk_to(Coord::new(1, 1)));
    assert!(!session.walk_to(Coord::new(1, 1)));
    assert!(session.step(East) && session.walk_to(Coord::new(0, 1)));
    complete_moves(&mut session);
    assert!(session.puzzle().unwrap().is_stuck());

    assert!(session.take_hint());
    assert_eq!(session.move_count(), 0, "no later state has a solution");
    assert_eq!(
        session.hint_path(),
        [ground(0, 1), ground(1, 1), ground(2, 1)]
    );
}

#[test]
fn hint_ends_at_switch_survives_undo_and_costs_a_star() {
    let mut session = start_puzzle(Rules::Tide);
    assert!(session.take_hint() && !session.take_hint());
    let hint_path = [Place::new(CROSSING, Level::Tunnel), Place::ground(PIECE)];
    assert_eq!(session.hint_path(), hint_path);
    session.walk_to(PIECE);
    complete_moves(&mut session);
    assert_eq!(
        session.puzzle().unwrap().hint_action(),
        Some(Action::UseSwitch)
    );
    session.undo();
    let mut session = restore_from_json(&session);
    assert_eq!(session.hint_path(), hint_path);
    assert!(!session.take_hint());

    session.play_solution();
    complete_moves(&mut session);
    let score = session.score().unwrap();
    assert_eq!((score.hint_count, score.stars), (1, 2));
}

#[test]
fn board_is_seen_and_has_no_teleport() {
    let mut session = Session::new(GameMode::Free, generate_sheet("tide-t2-s2-5x5"));
    let mut coords = session.grid().size().coords();
    assert!(coords.all(|coord| session.is_seen(coord)));
    session.play_solution();
    session.tick(Intent::default(), 1.0);
    assert!(!session.can_teleport() && !session.teleport_to_junction());
}

#[test]
fn puzzle_without_code_is_keyed_by_pieces_and_restores() {
    let start_with_wheel = |coord| {
        let pieces = Pieces {
            rules: Rules::Tide,
            switches: vec![(coord, Switch::Wheel)],
            ..Pieces::default()
        };
        start_with_pieces(19, pieces)
    };
    let mut session = start_with_wheel(PIECE);
    assert_ne!(
        session.record_key(),
        start_with_wheel(Coord::new(2, 2)).record_key()
    );
    session.walk_to(PIECE);
    session.use_switch();
    complete_moves(&mut session);
    let mut restored = restore_from_json(&session);
    assert!(restored.puzzle().unwrap().state().is_tide_high());
    assert!(restored.undo() && restored.undo() && !restored.undo());
}

#[test]
fn damaged_log_is_refused_with_cause() {
    use base64::Engine;

    for (bytes, expected) in [
        (
            &[4, 4, 16, 8][..],
            "move 4 is illegal: cannot enter (1, 1): the tunnel is flooded at high tide",
        ),
        (&[16], "move 1 is illegal: there is no switch at (0, 1)"),
        (&[4, 1], "move 2 follows no passage"),
        (&[255], "move 1 follows no passage"),
    ] {
        let mut json = serde_json::to_value(start_puzzle(Rules::Tide).save()).unwrap();
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1);
        json["moves"] = base64::prelude::BASE64_STANDARD.encode(compressed).into();
        let saved: SavedSession = serde_json::from_value(json).unwrap();
        assert_eq!(Session::restore(&saved).unwrap_err().to_string(), expected);
    }
}
