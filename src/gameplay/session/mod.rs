//! The state of one attempt at a maze, from the start to the goal.

mod assists;
mod construction;
mod puzzle_commands;
mod simulation;
mod snapshot;

use std::sync::Arc;
use std::time::Duration;

use glam::DVec3;

use super::campaign::TimeOfDay;
use super::event::SessionEvent;
use super::fog_of_war::FogOfWar;
use super::lantern::Lantern;
use super::mode::GameMode;
use super::path_history::PathHistory;
use super::pathfinder::Pathfinder;
use super::puzzle_play::PuzzlePlay;
use super::record_key::RecordKey;
use super::saved_maze::SavedMaze;
use super::score::Score;
use super::tutorial::{Prompt, Tutorial};
use super::{gate, size_limit};
use crate::export::Sheet;
use crate::maze::{Coord, Graph, Grid, Maze, Place};
use crate::world::Walker;

/// A player in a maze, with the timer, the fog of war and the score.
///
/// ```
/// use weave_maze::export::Sheet;
/// use weave_maze::gameplay::{GameMode, Session, campaign};
/// use weave_maze::world::Autopilot;
///
/// let level = &campaign()[0];
/// let mut session = Session::new(GameMode::Campaign(level.id), Sheet::generate(&level.recipe)?);
/// let mut autopilot = Autopilot::new(session.optimal_path().to_vec());
/// while session.score().is_none() {
///     let intent = autopilot.steer(session.walker(), &session.maze().grid);
///     session.tick(intent, 1.0 / 64.0);
/// }
/// assert_eq!(session.score().map(|score| score.stars), Some(3));
/// # Ok::<(), weave_maze::generate::RecipeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    mode: GameMode,
    sheet: Sheet,
    /// Cached with `saved_maze`, because both take time linear in the cell count.
    record_key: RecordKey,
    saved_maze: SavedMaze,
    /// The grid of `sheet`, before any lever is used.
    initial_grid: Arc<Grid>,
    /// If present, it replaces `history`, `fog_of_war` and `hint_path`.
    puzzle: Option<PuzzlePlay>,
    pathfinder: Pathfinder,
    walker: Walker,
    history: PathHistory,
    fog_of_war: FogOfWar,
    tutorial: Tutorial,
    /// In the order in which the optimal path collects them.
    lanterns: Vec<Lantern>,
    hint_path: Vec<Place>,
    hint_count: u32,
    elapsed: Duration,
    is_timer_running: bool,
    /// The sum of the absolute heading changes, in radians.
    total_rotation: f32,
    is_at_gate: bool,
    is_assisted: bool,
    score: Option<Score>,
}

impl Session {
    /// The maximum width and height of a playable maze, in cells.
    pub const MAX_SIDE: u16 = size_limit::MAX_SIDE;

    /// The game mode.
    pub fn mode(&self) -> &GameMode {
        &self.mode
    }

    /// The maze and its share code.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The maze.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.sheet.maze
    }

    /// The grid with each turned crossing swapped. The pointer changes only when a lever changes it.
    pub fn grid(&self) -> &Arc<Grid> {
        self.puzzle().map_or(&self.initial_grid, PuzzlePlay::grid)
    }

    /// The position of the player's feet on [`Self::grid`].
    pub fn position(&self) -> DVec3 {
        self.walker.position(self.grid())
    }

    /// The key of this maze's record and saved session.
    pub fn record_key(&self) -> RecordKey {
        self.record_key.clone()
    }

    /// The player's character controller, on [`Self::grid`].
    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// The time simulated since the first movement, plus the time charged for teleports.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The start and every place entered since. Consecutive places are adjacent, even in a teleport.
    ///
    /// In a puzzle, a place has its initial level, and repeats once for each use of its switch. So do
    /// those of [`Self::optimal_path`] and [`Self::find_remaining_path`].
    pub fn path(&self) -> &[Place] {
        self.puzzle().map_or(self.history.path(), PuzzlePlay::path)
    }

    /// The number of moves made.
    pub fn move_count(&self) -> u32 {
        self.path().len() as u32 - 1
    }

    /// Whether there is anything to save. A puzzle has time and hints even with every move undone.
    pub fn has_progress(&self) -> bool {
        self.move_count() > 0
            || self.puzzle.is_some() && (!self.elapsed.is_zero() || self.hint_count > 0)
    }

    /// The shortest walk from the start through every lantern to the goal.
    pub fn optimal_path(&self) -> &[Place] {
        self.pathfinder.optimal_path()
    }

    /// A walk from the player through every remaining lantern to the goal. From the start it is optimal.
    pub fn find_remaining_path(&self) -> Vec<Place> {
        if let Some(play) = &self.puzzle {
            return play.find_remaining_path();
        }
        if self.move_count() == 0 {
            return self.optimal_path().to_vec();
        }
        let mut path = vec![self.walker.place];
        for waypoint in self.remaining_lanterns().chain([self.maze().goal_place()]) {
            let (grid, origin) = (&self.maze().grid, path[path.len() - 1]);
            path.extend(
                self.pathfinder
                    .next_path_segment(grid, origin, waypoint, usize::MAX),
            );
        }
        path
    }

    /// The number of moves on the optimal path.
    pub fn par(&self) -> u32 {
        self.optimal_path().len() as u32 - 1
    }

    /// Whether the map shows the cell. It is false outside the maze's shape.
    pub fn is_seen(&self, coord: Coord) -> bool {
        match self.puzzle {
            Some(_) => self.maze().contains(coord),
            None => self.fog_of_war.is_seen(coord),
        }
    }

    /// Whether `place` of [`Self::grid`] is on [`Self::path`].
    pub fn has_walked(&self, place: Place) -> bool {
        match &self.puzzle {
            Some(play) => play.path().contains(&play.convert_place(place)),
            None => self.grid().contains_place(place) && self.history.is_visited(place),
        }
    }

    /// The places that the last hint highlights and the player has not reached, nearest first.
    pub fn hint_path(&self) -> &[Place] {
        self.puzzle().map_or(&self.hint_path, PuzzlePlay::hint_path)
    }

    /// The number of hints taken.
    pub fn hint_count(&self) -> u32 {
        self.hint_count
    }

    /// Every lantern, in the order in which the optimal path collects them.
    pub fn lanterns(&self) -> &[Lantern] {
        &self.lanterns
    }

    /// Whether every lantern is collected.
    pub fn is_gate_open(&self) -> bool {
        self.remaining_lanterns().next().is_none()
    }

    /// The cell of [`Self::compass_place`].
    pub fn compass_target(&self) -> Coord {
        self.compass_place().at
    }

    /// The place that the compass points to: the next lantern, then the goal. In a puzzle it is
    /// always the goal, since the order of the lanterns is part of the solution.
    pub fn compass_place(&self) -> Place {
        let lantern = (self.remaining_lanterns().next()).filter(|_| self.puzzle.is_none());
        lantern.unwrap_or(self.maze().goal_place())
    }

    /// The current lighting. See [`TimeOfDay::Dawn`].
    pub fn time_of_day(&self) -> TimeOfDay {
        let is_before_sunrise = self.remaining_lanterns().count() * 2 > self.lanterns.len();
        match self.mode.level().map_or_default(|level| level.time_of_day) {
            TimeOfDay::Dawn if is_before_sunrise => TimeOfDay::Night,
            time_of_day => time_of_day,
        }
    }

    /// The tutorial prompt to show.
    pub fn prompt(&self) -> Option<Prompt> {
        (self.tutorial.active_prompt()).filter(|_| self.score.is_none())
    }

    /// Completes a prompt whose action the session cannot observe, such as opening the map.
    pub fn complete_prompt(&mut self, prompt: Prompt) {
        self.tutorial.complete_prompt(prompt);
    }

    /// Records that the player was shown the solution. A finished session keeps its score.
    pub fn mark_assisted(&mut self) {
        self.is_assisted |= self.score.is_none();
    }

    /// Whether the score is, or will be, assisted.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// The score, once the session is finished.
    pub fn score(&self) -> Option<&Score> {
        self.score.as_ref()
    }

    fn remaining_lanterns(&self) -> impl Iterator<Item = Place> {
        let remaining = self.lanterns.iter().filter(|lantern| !lantern.collected);
        remaining.map(|lantern| lantern.place)
    }

    /// Appends `place` to the path, updates the fog of war, and trims the hint up to `place`.
    fn visit_place(&mut self, place: Place) -> Option<SessionEvent> {
        if let Some(index) = self.hint_path.iter().position(|&hinted| hinted == place) {
            self.hint_path.drain(..=index);
        }
        let is_lookout =
            self.history.push(place) && self.fog_of_war.reveal_from(&self.sheet.maze, place);
        is_lookout.then_some(SessionEvent::Lookout(place.at))
    }

    /// Sets a pose that the player did not walk to, and which may overlap the closed gate.
    fn place_walker(&mut self, walker: Walker) {
        self.walker = walker;
        self.collide_with_gate(gate::find_clear_offset(&self.maze().grid, &walker));
    }

    /// Moves the walker out of the closed gate. Returns whether they overlapped.
    fn collide_with_gate(&mut self, fallback_offset: glam::Vec2) -> bool {
        if self.walker.place == self.maze().goal_place()
            && !self.is_gate_open()
            && let Some(offset) =
                gate::resolve_collision(&self.maze().grid, &self.walker, fallback_offset)
        {
            self.walker.offset = offset;
            return true;
        }
        false
    }
}
