//! Help for a lost player: hints, and the teleport that players know as the whisk.

use std::time::Duration;

use super::Session;
use crate::gameplay::puzzle_play::PuzzlePlay;
use crate::gameplay::score::Score;
use crate::gameplay::tutorial::Prompt;
use crate::maze::{Direction, Place};
use crate::world::Walker;
use crate::world::layout::CELL_SPACING;

impl Session {
    /// The penalty of a hint, in moves. In a puzzle, one hint costs a star and three cost two.
    pub fn hint_cost(&self) -> u32 {
        match self.puzzle {
            Some(_) => self.par() / 3 + 1,
            None => Score::HINT_COST,
        }
    }

    /// Highlights the next segment of the path to the compass target, for [`Self::hint_cost`]. In a
    /// puzzle the segment ends at the next switch use, and a thread is first retracted until it has
    /// a solution.
    ///
    /// Returns false, at no cost, if the whole segment is highlighted already.
    pub fn take_hint(&mut self) -> bool {
        let is_new = match self.puzzle {
            Some(_) => self.run_command(PuzzlePlay::take_hint),
            None => self.highlight_next_segment(),
        };
        self.hint_count = self.hint_count.saturating_add(is_new.into());
        is_new
    }

    fn highlight_next_segment(&mut self) -> bool {
        let segment = self.pathfinder.next_path_segment(
            &self.maze().grid,
            self.walker.place,
            self.compass_place(),
            Score::HINT_COST as usize,
        );
        let is_new = self.score.is_none() && !self.hint_path.starts_with(&segment);
        if is_new {
            self.hint_path = segment;
        }
        is_new
    }

    /// Moves the player to the last junction with an unexplored exit, facing that exit.
    ///
    /// The return path counts as moves and is timed at sprint speed, so it gives no advantage in
    /// score. Returns false if there is no such junction, the player is in it, or the maze is a puzzle.
    pub fn teleport_to_junction(&mut self) -> bool {
        let Some((return_path, exit)) = self.find_return_path() else {
            return false;
        };
        let meters = (return_path.len() - 1) as f32 * CELL_SPACING + self.walker.offset.length();
        self.elapsed += Duration::from_secs_f32(meters / Walker::SPRINT_SPEED);
        for &place in &return_path[1..] {
            self.visit_place(place);
            self.place_walker(Walker::looking(place, exit));
        }
        self.tutorial.complete_prompt(Prompt::Teleport);
        true
    }

    /// Whether [`Self::teleport_to_junction`] would succeed.
    pub fn can_teleport(&self) -> bool {
        self.find_return_path().is_some()
    }

    fn find_return_path(&self) -> Option<(Vec<Place>, Direction)> {
        let maze = self.maze();
        let objectives: Vec<Place> =
            (self.remaining_lanterns().chain([maze.goal_place()])).collect();
        (self.history.path_to_last_junction(&maze.grid, &objectives))
            .filter(|(path, _)| path.len() > 1 && self.score.is_none() && self.puzzle.is_none())
    }
}
