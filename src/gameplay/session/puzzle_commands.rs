//! The commands of a puzzle. Each returns false in a classic maze and after the finish.

use super::Session;
use crate::gameplay::puzzle_play::PuzzlePlay;
use crate::maze::{Coord, Direction};
use crate::world::Walker;

impl Session {
    /// The puzzle in play, or `None` in a classic maze.
    pub fn puzzle(&self) -> Option<&PuzzlePlay> {
        self.puzzle.as_ref()
    }

    /// Queues the shortest legal walk to either passage of `target`. If an obstacle prevents it,
    /// the next tick reports [`Blocked`](crate::gameplay::SessionEvent::Blocked).
    ///
    /// Under `thread`, the walk must be a straight line, one corridor, or the only route. Otherwise
    /// a `target` on the thread retracts it to there.
    pub fn walk_to(&mut self, target: Coord) -> bool {
        self.run_command(|play, _| play.walk_to(target))
    }

    /// Queues one move. Under `thread`, a move to the previous place retracts the thread.
    pub fn step(&mut self, direction: Direction) -> bool {
        self.run_command(|play, _| play.step(direction))
    }

    /// Queues a use of the switch at the end of the queued moves.
    pub fn use_switch(&mut self) -> bool {
        self.run_command(|play, _| play.use_switch())
    }

    /// Removes the last command and its moves immediately, even if it is still queued.
    pub fn undo(&mut self) -> bool {
        self.run_command(PuzzlePlay::undo)
    }

    /// Queues a shortest solution. It does not call [`Self::mark_assisted`].
    pub fn play_solution(&mut self) -> bool {
        self.run_command(|play, _| play.play_solution())
    }

    /// Whether a queued move is under way.
    pub fn is_moving(&self) -> bool {
        self.puzzle().is_some_and(PuzzlePlay::is_moving)
    }

    pub(super) fn run_command(
        &mut self,
        command: impl FnOnce(&mut PuzzlePlay, &mut Walker) -> bool,
    ) -> bool {
        let play = self.puzzle.as_mut().filter(|_| self.score.is_none());
        let is_accepted = play.is_some_and(|play| command(play, &mut self.walker));
        self.is_timer_running |= is_accepted;
        self.sync_lanterns();
        is_accepted
    }

    /// Copies which lanterns are collected from the puzzle's state.
    pub(super) fn sync_lanterns(&mut self) {
        if let Some(play) = &self.puzzle {
            for lantern in &mut self.lanterns {
                lantern.collected = play.state().has_collected(lantern.place.at);
            }
        }
    }
}
