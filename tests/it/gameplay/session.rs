//! The rules of a session: the timer, the fog of war, lanterns and the score.

use std::time::Duration;

use weave_maze::analysis::shortest_route;
use weave_maze::export::Sheet;
use weave_maze::gameplay::{GameMode, Score, Session, SessionEvent, campaign};
use weave_maze::maze::{Coord, Level, Maze, Place};
use weave_maze::world::Intent;

use super::support::{
    FORWARD, TICK, build_test_sheet, follow_path, generate_sheet, get_classic_levels,
    grid_from_cells, ground, list_seen_cells, start_session, walk_to,
};

fn count_events(events: &[SessionEvent], event: SessionEvent) -> usize {
    events.iter().filter(|&&other| other == event).count()
}

fn start_lantern_level() -> Session {
    let level = get_classic_levels()
        .iter()
        .find(|level| level.lantern_count == 2)
        .unwrap();
    start_session(GameMode::Campaign(level.id))
}

#[test]
fn timer_runs_from_first_movement_to_finish() {
    let mut session = Session::new(GameMode::Free, build_test_sheet());
    session.tick(
        Intent {
            turn: 0.1,
            ..Intent::default()
        },
        1.0,
    );
    session.turn(-0.2);
    assert_eq!(session.elapsed(), Duration::ZERO);

    session.tick(FORWARD, TICK);
    for seconds in [TICK, f32::NAN, -1.0] {
        session.tick(Intent::default(), seconds);
    }
    assert_eq!(session.elapsed(), Duration::from_secs_f32(2.0 * TICK));

    let events = walk_to(&mut session, ground(5, 0));
    assert_eq!(events.last(), Some(&SessionEvent::Finished));
    let (score, walker) = (*session.score().unwrap(), *session.walker());
    assert_eq!((score.move_count, score.par, score.stars), (11, 11, 3));

    assert_eq!(session.tick(FORWARD, 1.0), []);
    assert_eq!((session.elapsed(), *session.walker()), (score.time, walker));
    assert!(!session.take_hint() && !session.teleport_to_junction());
}

#[test]
fn single_cell_maze_finishes_immediately() {
    let mut session = Session::new(GameMode::Free, generate_sheet("kruskal-1x1-d50-s1"));
    assert_eq!(
        session.tick(Intent::default(), 0.0),
        [SessionEvent::Finished]
    );
    assert_eq!(session.score().map(Score::percent), Some(100));
}

#[test]
fn unreachable_goal_allows_walking_without_assists() {
    let (grid, start, goal) = (
        grid_from_cells(&[&[4, 8, 4, 8]]),
        Coord::new(0, 0),
        Coord::new(3, 0),
    );
    let maze = Maze { grid, start, goal }.into();
    let mut session = Session::new(GameMode::Free, Sheet { maze, code: None });
    walk_to(&mut session, ground(1, 0));
    assert!(!session.take_hint() && !session.teleport_to_junction() && session.score().is_none());
}

#[test]
fn fog_of_war_reveals_visible_corridors_and_disc_around_bridge() {
    let mut session = Session::new(GameMode::Free, build_test_sheet());
    assert_eq!(
        list_seen_cells(&session),
        [0, 1, 2].map(|x| Coord::new(x, 2)),
        "the bridge occludes the rest"
    );
    walk_to(&mut session, ground(1, 2));
    assert_eq!(
        list_seen_cells(&session),
        [(1, 1), (0, 2), (1, 2), (2, 2)].map(|(x, y)| Coord::new(x, y))
    );

    let bridge = Place::new(Coord::new(2, 2), Level::Bridge);
    let lookout = SessionEvent::Lookout(bridge.at);
    assert_eq!(count_events(&walk_to(&mut session, bridge), lookout), 1);
    assert!(session.is_seen(Coord::new(4, 0)) && !session.is_seen(Coord::new(5, 0)));
    assert!(!session.is_seen(Coord::new(9, 9)));

    let seen_cells = list_seen_cells(&session);
    walk_to(&mut session, ground(1, 2));
    assert_eq!(count_events(&walk_to(&mut session, bridge), lookout), 0);
    assert_eq!(list_seen_cells(&session), seen_cells);
}

#[test]
fn path_history_distinguishes_bridge_from_tunnel() {
    let mut session = Session::new(GameMode::Free, build_test_sheet());
    walk_to(&mut session, ground(3, 3));
    let crossing = |level| Place::new(Coord::new(2, 2), level);
    assert!(
        session.has_walked(crossing(Level::Bridge)) && !session.has_walked(crossing(Level::Tunnel))
    );
    assert_eq!(session.path(), &session.optimal_path()[..5]);
}

#[test]
fn gate_opens_with_last_lantern() {
    let mut session = start_lantern_level();
    let goal = session.maze().goal_place();
    let events = walk_to(&mut session, goal);
    assert_eq!(count_events(&events, SessionEvent::GateShut), 1);
    assert!(!session.is_gate_open() && session.score().is_none());

    let mut events = Vec::new();
    while let Some(&lantern) = session.lanterns().iter().find(|lantern| !lantern.collected) {
        assert_eq!(session.compass_target(), lantern.place.at);
        events.extend(walk_to(&mut session, lantern.place));
    }
    assert!(events.contains(&SessionEvent::Lantern { remaining: 0 }));
    assert_eq!(count_events(&events, SessionEvent::GateOpened), 1);
    assert_eq!(session.compass_target(), goal.at);
    assert_eq!(
        walk_to(&mut session, goal).last(),
        Some(&SessionEvent::Finished)
    );
}

#[test]
fn sprint_in_one_long_frame_collects_lantern() {
    let level = get_classic_levels()
        .iter()
        .find(|level| level.lantern_count > 0)
        .unwrap();
    let mut session = Session::new(GameMode::Campaign(level.id), build_test_sheet());
    let events = session.tick(
        Intent {
            sprint: true,
            ..FORWARD
        },
        1.0,
    );
    assert_eq!(count_events(&events, SessionEvent::GateOpened), 0);
    let events = session.tick(
        Intent {
            sprint: true,
            ..FORWARD
        },
        2.0,
    );
    assert_eq!(count_events(&events, SessionEvent::GateOpened), 1);
}

#[test]
fn lantern_is_not_collected_from_other_level_of_crossing() {
    let mut session = start_lantern_level();
    let grid = session.maze().grid.clone();
    let mut checked_count = 0;
    for lantern in session.lanterns().to_vec() {
        let other = grid
            .places()
            .find(|&place| place.at == lantern.place.at && place != lantern.place);
        let path = shortest_route(&grid, session.walker().place, other.unwrap()).unwrap();
        follow_path(&mut session, &path);
        if !session.has_walked(lantern.place) {
            assert!(session.lanterns().contains(&lantern));
            checked_count += 1;
        }
    }
    assert!(checked_count > 0);
}

#[test]
fn stars_and_share_text_reflect_efficiency() {
    let score = |moves, hints| Score::new(Duration::from_secs(247), moves, 40, hints);
    let stars = [
        (40, 0),
        (50, 0),
        (51, 0),
        (40, 2),
        (80, 0),
        (81, 0),
        (u32::MAX, u32::MAX),
    ]
    .map(|(moves, hints)| score(moves, hints).stars);
    assert_eq!(stars, [3, 3, 2, 2, 2, 1, 1]);

    let daily = GameMode::Daily(jiff::civil::date(2030, 1, 7));
    assert_eq!(
        score(56, 1).format_share_text(&daily, Some("kruskal-9x9-d50-s1")),
        "Weave Maze · Daily 2030-01-07 · ★★☆ · 4:07 · 62% · 1 hint · kruskal-9x9-d50-s1"
    );
    assert_eq!(Score::format_duration(Duration::from_secs(3847)), "1:04:07");
}

#[test]
fn cells_outside_maze_shape_are_never_seen() {
    let mut session = start_session(GameMode::Campaign(campaign()[8].id));
    let optimal_path = session.optimal_path().to_vec();
    let events = follow_path(&mut session, &optimal_path);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, SessionEvent::Lookout(_)))
    );

    let maze = session.maze();
    let is_near_bridge = |coord: &Coord| {
        let mut bridges = optimal_path
            .iter()
            .filter(|place| place.level == Level::Bridge);
        bridges.any(|bridge| bridge.at.distance_squared(*coord) <= 9)
    };
    let (inside, outside): (Vec<Coord>, Vec<Coord>) = (maze.grid.size().coords())
        .filter(is_near_bridge)
        .partition(|&coord| maze.contains(coord));
    assert!(!outside.is_empty() && !outside.iter().any(|&coord| session.is_seen(coord)));
    assert!(inside.iter().all(|&coord| session.is_seen(coord)));
}
