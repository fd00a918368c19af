//! Legal actions, the solver and previews, in fixed examples and in random play.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze_core::maze::{Coord, Level, Place};
use weave_maze_core::puzzle::{
    Action, ActionError, Group, Obstacle, Pieces, Puzzle, Rules, State, Switch,
};

use super::support::{SAMPLES, Sample, create_loop_maze, create_pieces};

const CROSSING: Coord = Coord::new(1, 1);
const BRIDGE: Place = Place::new(CROSSING, Level::Bridge);
const TUNNEL: Place = Place::new(CROSSING, Level::Tunnel);
const CORNER: Coord = Coord::new(2, 0);

fn create_puzzle(pieces: Pieces) -> Puzzle {
    Puzzle::from_maze(&create_loop_maze().with_pieces(pieces))
        .unwrap()
        .unwrap()
}

fn walk_to(puzzle: &Puzzle, state: State, place: Place) -> State {
    let actions = puzzle.find_walk(&state, place).unwrap();
    puzzle.apply_all(state, &actions).unwrap()
}

#[test]
fn wheel_floods_the_tunnel_and_opens_the_bridge() {
    let puzzle = create_puzzle(Pieces {
        switches: vec![(CORNER, Switch::Wheel)],
        ..create_pieces(Rules::Tide)
    });
    let state = puzzle.initial_state();
    assert_eq!(puzzle.par(), 7);
    assert_eq!(
        puzzle.find_obstacle(&state, BRIDGE),
        Some(Obstacle::ClosedBridge)
    );
    assert_eq!(
        puzzle.apply(&state, Action::UseSwitch),
        Err(ActionError::NoSwitch(Coord::new(0, 1)))
    );
    let (from, to) = (state.place(), BRIDGE);
    assert_eq!(
        puzzle.apply(&state, Action::Move(to)),
        Err(ActionError::NotAdjacent { from, to })
    );
    assert_eq!(
        puzzle.find_walk(&state, Place::ground(Coord::new(1, 2))),
        None
    );

    let state = walk_to(&puzzle, state, Place::ground(CORNER));
    let state = puzzle.apply(&state, Action::UseSwitch).unwrap();
    assert!(state.is_tide_high() && puzzle.can_enter(&state, BRIDGE));
    assert_eq!(
        puzzle.find_obstacle(&state, TUNNEL),
        Some(Obstacle::FloodedTunnel)
    );
    let state = walk_to(&puzzle, state, Place::ground(Coord::new(1, 2)));
    assert!(puzzle.is_solved(&state));
    assert_eq!(
        puzzle.apply(&state, Action::Move(BRIDGE)),
        Err(ActionError::AlreadySolved)
    );
}

#[test]
fn lever_swaps_the_levels_of_its_group() {
    let lever = Switch::Lever(Group::Triangle);
    let puzzle = create_puzzle(Pieces {
        switches: vec![(CORNER, lever)],
        groups: vec![(CROSSING, Group::Triangle)],
        ..create_pieces(Rules::Locks)
    });
    let state = walk_to(&puzzle, puzzle.initial_state(), Place::ground(CORNER));
    assert_eq!(
        puzzle.preview_switch(&state, lever).turned_crossings,
        [CROSSING]
    );
    let state = puzzle.apply(&state, Action::UseSwitch).unwrap();
    assert!(
        state.is_turned(Group::Triangle)
            && !state.is_turned(Group::Circle)
            && !state.is_tide_high()
    );
    assert_eq!(puzzle.current_level(&state, BRIDGE), Level::Tunnel);
    assert_eq!(puzzle.current_level(&state, TUNNEL), Level::Bridge);
    assert!(puzzle.can_enter(&state, BRIDGE) && !puzzle.can_enter(&state, TUNNEL));
}

#[test]
fn thread_crosses_itself_only_on_the_other_level() {
    let puzzle = create_puzzle(Pieces {
        lanterns: vec![CORNER],
        ..create_pieces(Rules::Thread)
    });
    let goal = Place::ground(Coord::new(1, 2));
    let state = puzzle.initial_state();
    assert_eq!(
        puzzle.find_obstacle(&state, goal),
        Some(Obstacle::LockedGoal)
    );
    assert_eq!(
        puzzle.find_walk(&state, goal).map(|actions| actions.len()),
        Some(6)
    );
    let state = walk_to(&puzzle, state, Place::ground(CORNER));
    assert_eq!(puzzle.count_remaining_lanterns(&state), 0);
    assert_eq!(puzzle.find_obstacle(&state, TUNNEL), Some(Obstacle::Thread));
    assert!(puzzle.can_enter(&state, BRIDGE) && puzzle.can_enter(&state, goal));
    assert_eq!(puzzle.measure().min_self_crossings, 1);
}

#[test]
fn actions_have_a_stable_serialization() {
    let (actions, json) = (
        [Action::Move(TUNNEL), Action::UseSwitch],
        r#"[{"move":[1,1,"tunnel"]},"use-switch"]"#,
    );
    assert_eq!(serde_json::to_string(&actions).unwrap(), json);
    assert_eq!(serde_json::from_str::<[Action; 2]>(json).unwrap(), actions);
}

#[test]
fn following_hints_solves_at_par() {
    for Sample { puzzle, .. } in SAMPLES.iter() {
        let mut log = Vec::new();
        while let Some(&hint) = puzzle.solve(&puzzle.replay(&log).unwrap()).unwrap().first() {
            log.push(hint);
            assert!(log.len() as u32 <= puzzle.par());
        }
        assert!(puzzle.is_solved(&puzzle.replay(&log).unwrap()));
        assert_eq!(log.len() as u32, puzzle.par());
    }
}

/// Whether any sequence of legal actions solves a `thread` puzzle.
fn has_solution(puzzle: &Puzzle, state: &State) -> bool {
    let leads_to_solution = |action| has_solution(puzzle, &puzzle.apply(state, action).unwrap());
    puzzle.is_solved(state)
        || puzzle
            .legal_actions(state)
            .into_iter()
            .any(leads_to_solution)
}

fn assert_state_is_consistent(Sample { maze, puzzle, .. }: &Sample, state: &State) {
    let place = state.place();
    assert!(maze.grid.holds(place));
    let solution = puzzle.solve(state);
    if puzzle.rules() == Rules::Thread {
        assert_eq!(
            state
                .thread()
                .iter()
                .filter(|&&other| other == place)
                .count(),
            1
        );
        assert_eq!(solution.is_some(), has_solution(puzzle, state));
    } else {
        let closed_level = if state.is_tide_high() {
            Level::Tunnel
        } else {
            Level::Bridge
        };
        assert_ne!(puzzle.current_level(state, place), closed_level);
        assert!(solution.is_some(), "{state:?} is a trap");
    }
    if let Some(actions) = solution {
        assert!(puzzle.is_solved(&puzzle.apply_all(state.clone(), &actions).unwrap()));
    }
}

fn assert_walks_match_reachable_places(Sample { maze, puzzle, .. }: &Sample, state: &State) {
    let reachable = puzzle.find_reachable_places(state);
    for target in maze.grid.places() {
        let walk = puzzle.find_walk(state, target);
        assert_eq!(walk.is_some(), reachable.contains(&target));
        if let Some(actions) = walk {
            assert!(!actions.contains(&Action::UseSwitch));
            assert_eq!(
                puzzle.apply_all(state.clone(), &actions).unwrap().place(),
                target
            );
        }
    }
}

fn assert_preview_matches_switch(
    Sample { maze, puzzle, .. }: &Sample,
    before: &State,
    after: &State,
) {
    let preview = puzzle.preview_switch(before, puzzle.current_switch(before).unwrap());
    assert_eq!(preview.is_tide_high, after.is_tide_high());
    for place in maze.grid.places() {
        let (was_open, is_open) = (
            puzzle.can_enter(before, place),
            puzzle.can_enter(after, place),
        );
        assert_eq!(preview.opened_places.contains(&place), is_open && !was_open);
        assert_eq!(preview.closed_places.contains(&place), was_open && !is_open);
        let has_turned = puzzle.current_level(before, place) != puzzle.current_level(after, place);
        assert_eq!(preview.turned_crossings.contains(&place.at), has_turned);
    }
}

#[test]
fn random_play_reaches_no_illegal_state_or_trap() {
    let mut rng = ChaCha8Rng::seed_from_u64(14);
    let mut switch_use_count = 0;
    for sample in SAMPLES.iter() {
        let puzzle = &sample.puzzle;
        let mut state = puzzle.initial_state();
        for step in 0..300 {
            assert_state_is_consistent(sample, &state);
            if step % 50 == 7 {
                assert_walks_match_reachable_places(sample, &state);
            }
            let actions = puzzle.legal_actions(&state);
            if actions.is_empty() {
                assert!(puzzle.is_solved(&state) || puzzle.rules() == Rules::Thread);
                state = puzzle.initial_state();
                continue;
            }
            let action = actions[rng.random_range(0..actions.len())];
            let next_state = puzzle.apply(&state, action).unwrap();
            if action == Action::UseSwitch {
                assert_preview_matches_switch(sample, &state, &next_state);
                switch_use_count += 1;
            }
            state = next_state;
        }
    }
    assert!(switch_use_count > 100);
}
