//! Starts and restarts a session.

use std::sync::Arc;
use std::time::Duration;

use super::Session;
use crate::export::Sheet;
use crate::gameplay::fog_of_war::FogOfWar;
use crate::gameplay::lantern::{Lantern, place_lanterns};
use crate::gameplay::mode::GameMode;
use crate::gameplay::path_history::PathHistory;
use crate::gameplay::pathfinder::Pathfinder;
use crate::gameplay::puzzle_play::PuzzlePlay;
use crate::gameplay::record_key::RecordKey;
use crate::gameplay::saved_maze::SavedMaze;
use crate::gameplay::tutorial::Tutorial;
use crate::maze::{Grid, Place};
use crate::puzzle::Puzzle;
use crate::world::Walker;

impl Session {
    /// Starts a session. It searches the whole maze, so call it from a background task.
    ///
    /// # Panics
    ///
    /// If [`Sheet::puzzle`] fails, which it does not for a sheet that was generated or opened.
    pub fn new(mode: GameMode, sheet: Sheet) -> Self {
        if let Some(puzzle) = sheet.puzzle().expect("sheet must have valid pieces") {
            return Self::from_puzzle(mode, sheet, puzzle);
        }
        let lantern_count = mode.level().map_or_default(|level| level.lantern_count);
        let lanterns = place_lanterns(&sheet.maze, lantern_count);
        Self::from_lanterns(mode, sheet, lanterns)
    }

    /// A new session in the same maze, without searching it again. An unfinished daily puzzle keeps
    /// its time, hint count and assisted flag, because its first attempt is the one that counts.
    pub fn restarted(&self) -> Self {
        let reset = |&lantern: &Lantern| Lantern {
            collected: false,
            ..lantern
        };
        let mut session = Self::from_parts(
            self.mode,
            self.sheet.clone(),
            self.initial_grid.clone(),
            self.puzzle().map(PuzzlePlay::restarted),
            self.lanterns.iter().map(reset).collect(),
            self.pathfinder.clone(),
        );
        if matches!(self.mode, GameMode::DailyPuzzle(_)) && self.score.is_none() {
            session.elapsed = self.elapsed;
            session.hint_count = self.hint_count;
            session.is_assisted = self.is_assisted;
        }
        session
    }

    pub(super) fn from_lanterns(mode: GameMode, sheet: Sheet, lanterns: Vec<Lantern>) -> Self {
        let lantern_places: Vec<Place> = lanterns.iter().map(|lantern| lantern.place).collect();
        let pathfinder = Pathfinder::new(&sheet.maze, &lantern_places);
        let grid = Arc::new(sheet.maze.grid.clone());
        Self::from_parts(mode, sheet, grid, None, lanterns, pathfinder)
    }

    pub(super) fn from_puzzle(mode: GameMode, sheet: Sheet, puzzle: Puzzle) -> Self {
        let create_lantern = |&coord| Lantern {
            place: Place::ground(coord),
            collected: false,
        };
        let lanterns = puzzle
            .pieces()
            .lanterns
            .iter()
            .map(create_lantern)
            .collect();
        let pathfinder = Pathfinder::from_path(puzzle.solution_places());
        let grid = Arc::new(sheet.maze.grid.clone());
        let play = PuzzlePlay::new(puzzle.into(), sheet.maze.clone(), grid.clone());
        Self::from_parts(mode, sheet, grid, Some(play), lanterns, pathfinder)
    }

    fn from_parts(
        mode: GameMode,
        sheet: Sheet,
        initial_grid: Arc<Grid>,
        puzzle: Option<PuzzlePlay>,
        mut lanterns: Vec<Lantern>,
        pathfinder: Pathfinder,
    ) -> Self {
        let maze = &sheet.maze;
        let optimal_path = pathfinder.optimal_path();
        lanterns.sort_by_key(|lantern| {
            optimal_path
                .iter()
                .position(|&place| place == lantern.place)
        });
        let mut session = Self {
            record_key: RecordKey::new(&mode, &sheet),
            saved_maze: SavedMaze::new(&sheet),
            walker: Walker::at(&maze.grid, maze.start_place()),
            history: PathHistory::new(&maze.grid),
            fog_of_war: FogOfWar::new(&maze.grid),
            tutorial: Tutorial::new(mode.level().map_or_default(|level| level.prompts.clone())),
            hint_path: Vec::new(),
            hint_count: 0,
            elapsed: Duration::ZERO,
            // A daily puzzle could otherwise be solved before its timer starts.
            is_timer_running: matches!(mode, GameMode::DailyPuzzle(_)),
            total_rotation: 0.0,
            is_at_gate: false,
            is_assisted: false,
            score: None,
            mode,
            sheet,
            initial_grid,
            puzzle,
            pathfinder,
            lanterns,
        };
        session.visit_place(session.walker.place);
        session.place_walker(session.walker);
        session
    }
}
