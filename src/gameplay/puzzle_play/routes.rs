//! The walk that a click on a cell selects, or the obstacle that prevents it.

use std::collections::{HashMap, VecDeque};

use crate::maze::{Coord, Direction, Graph, Maze, Place, Rules};
use crate::puzzle::{Action, Obstacle, Puzzle, State};

/// Route queries from one state. Places are named by their initial level.
pub(super) struct RouteFinder<'a> {
    pub puzzle: &'a Puzzle,
    pub maze: &'a Maze,
    pub state: &'a State,
}

impl RouteFinder<'_> {
    /// The moves to either passage of `target`, which is not the player's cell.
    ///
    /// Under `thread` the route is the solution, so an ambiguous one is `None`.
    pub fn find_walk(&self, target: Coord) -> Option<Vec<Action>> {
        let path = if self.puzzle.rules() == Rules::Thread {
            (self.find_straight_path(target))
                .or_else(|| self.find_corridor_path(target))
                .or_else(|| self.find_unique_path(target))
        } else {
            self.search_path(target, |_, to| self.is_open(to))
        };
        let actions: Vec<Action> = path?.into_iter().map(Action::Move).collect();
        let result = self.puzzle.apply_all(self.state.clone(), &actions);
        result.is_ok().then_some(actions)
    }

    /// Where the direct route to `target` leaves the reachable places for the last time, and why.
    pub fn find_blockage(&self, target: Coord) -> Option<(Coord, Obstacle)> {
        if !self.maze.contains(target) {
            return Some((target, Obstacle::OutsideMaze));
        }
        let path = self.search_path(target, |_, _| true)?;
        let reachable_places = self.puzzle.find_reachable_places(self.state);
        let is_unreachable = |place: &&Place| !reachable_places.contains(place);
        let &place = path.iter().rev().take_while(is_unreachable).last()?;
        Some((place.at, self.puzzle.find_obstacle(self.state, place)?))
    }

    /// The goal counts as open, because a walk may collect the last lantern before it.
    fn is_open(&self, place: Place) -> bool {
        place == self.maze.goal_place() || self.puzzle.can_enter(self.state, place)
    }

    fn find_straight_path(&self, target: Coord) -> Option<Vec<Place>> {
        Direction::ALL.into_iter().find_map(|direction| {
            let get_next = |&place: &Place| {
                (self.maze.grid.step(place, direction)).filter(|&next| self.is_open(next))
            };
            let places = std::iter::successors(get_next(&self.state.place()), get_next);
            truncate_at(places.collect(), target)
        })
    }

    /// The path to `target` along the only corridor from the player that contains it.
    fn find_corridor_path(&self, target: Coord) -> Option<Vec<Place>> {
        let follow_corridor = |first: Place| {
            let mut path = vec![first];
            while let Some(&last) = path.last().filter(|last| last.at != self.maze.goal) {
                let mut exits = (self.maze.grid.neighbors(last))
                    .filter(|next| self.is_open(*next) && !path.contains(next));
                let (Some(next), None) = (exits.next(), exits.next()) else {
                    break;
                };
                drop(exits);
                path.push(next);
            }
            truncate_at(path, target)
        };
        let mut paths = (self.maze.grid.neighbors(self.state.place()))
            .filter(|&place| self.is_open(place))
            .filter_map(follow_corridor);
        paths.next().filter(|_| paths.next().is_none())
    }

    /// The path to `target`, if removing any one of its edges disconnects `target`.
    fn find_unique_path(&self, target: Coord) -> Option<Vec<Place>> {
        let path = self.search_path(target, |_, to| self.is_open(to))?;
        let origins = std::iter::once(self.state.place()).chain(path.iter().copied());
        let is_cut_edge = |edge: (Place, Place)| {
            (self.search_path(target, |from, to| (from, to) != edge && self.is_open(to))).is_none()
        };
        let is_unique = origins.zip(path.iter().copied()).all(is_cut_edge);
        is_unique.then_some(path)
    }

    /// Breadth-first search over the edges that satisfy `can_move`. It never passes the goal. The
    /// result excludes the player's place.
    fn search_path(
        &self,
        target: Coord,
        can_move: impl Fn(Place, Place) -> bool,
    ) -> Option<Vec<Place>> {
        let origin = self.state.place();
        let (mut predecessors, mut queue) = (HashMap::new(), VecDeque::from([origin]));
        while let Some(place) = queue.pop_front() {
            if place.at == target {
                let ancestors =
                    std::iter::successors(Some(place), |place| predecessors.get(place).copied());
                let mut path: Vec<Place> = ancestors.take_while(|&place| place != origin).collect();
                path.reverse();
                return Some(path);
            }
            for next in self.maze.grid.neighbors(place) {
                let is_new = next != origin && !predecessors.contains_key(&next);
                if is_new && place.at != self.maze.goal && can_move(place, next) {
                    predecessors.insert(next, place);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}

/// The prefix of `path` that ends in the cell `target`.
fn truncate_at(mut path: Vec<Place>, target: Coord) -> Option<Vec<Place>> {
    let index = path.iter().position(|place| place.at == target)?;
    path.truncate(index + 1);
    Some(path)
}
