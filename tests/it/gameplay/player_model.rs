//! A model of a new player, which estimates the duration of a level. `docs/levels.md` describes it.

use std::collections::HashSet;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use weave_maze::analysis::shortest_route;
use weave_maze::gameplay::Session;
use weave_maze::maze::Place;
use weave_maze::world::Walker;
use weave_maze::world::layout::CELL_SPACING;

pub const SECONDS_PER_MOVE: f32 = CELL_SPACING / Walker::WALK_SPEED;
const PLAYER_COUNT: usize = 400;

/// The mean time that simulated players take to finish `session`.
pub fn estimate_seconds(session: &Session) -> f32 {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let total: usize = (0..PLAYER_COUNT)
        .map(|_| simulate_move_count(session, &mut rng))
        .sum();
    total as f32 / PLAYER_COUNT as f32 * SECONDS_PER_MOVE
}

fn simulate_move_count(session: &Session, rng: &mut ChaCha8Rng) -> usize {
    let (grid, goal) = (&session.maze().grid, session.maze().goal_place());
    let mut lanterns: Vec<Place> = session
        .lanterns()
        .iter()
        .map(|lantern| lantern.place)
        .collect();
    let (mut stack, mut visited) = (vec![session.maze().start_place()], HashSet::new());
    let mut move_count = 0;
    loop {
        let current = *stack.last().unwrap();
        visited.insert(current);
        lanterns.retain(|&lantern| lantern != current);
        if lanterns.is_empty() && visited.contains(&goal) {
            return move_count + shortest_route(grid, current, goal).unwrap().len() - 1;
        }

        let target = lanterns.first().unwrap_or(&goal).at;
        let is_not_dead_end = |next: Place| next == goal || grid.exits(next).count() > 1;
        let unvisited = (grid.exits(current).map(|(_, next)| next))
            .filter(|&next| is_not_dead_end(next) && !visited.contains(&next));
        let choice = if rng.random() {
            unvisited.min_by_key(|next| next.at.distance_squared(target))
        } else {
            unvisited.choose(rng)
        };
        match choice {
            Some(next) => stack.push(next),
            None => _ = stack.pop(),
        }
        move_count += 1;
    }
}
