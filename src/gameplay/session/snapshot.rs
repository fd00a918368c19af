//! Conversion between a session and its stored form.

use glam::Vec2;

use super::Session;
use crate::export::Sheet;
use crate::gameplay::compressed_bytes::CompressedBytes;
use crate::gameplay::lantern::Lantern;
use crate::gameplay::puzzle_play::PuzzlePlay;
use crate::gameplay::record_key::RecordKey;
use crate::gameplay::saved_session::{RestoreError, SavedSession};
use crate::maze::{Direction, Graph};
use crate::puzzle::Puzzle;
use crate::world::Walker;

impl Session {
    /// Takes a snapshot, in time linear in the move count and independent of the maze's size.
    /// Queued moves are not part of it.
    pub fn save(&self) -> SavedSession {
        let moves: Vec<u8> = match &self.puzzle {
            Some(play) => play.encode_log(),
            None => (self.path().array_windows())
                .filter_map(|[from, to]| from.at.direction_to(to.at))
                .map(Direction::bit)
                .collect(),
        };
        SavedSession {
            key: self.record_key(),
            mode: self.mode,
            maze: self.saved_maze.clone(),
            lanterns: self.lanterns.clone(),
            moves: CompressedBytes::compress(&moves),
            offset: if self.is_moving() {
                Vec2::ZERO
            } else {
                self.walker.offset
            },
            heading: self.walker.heading,
            milliseconds: self.elapsed.as_millis() as u64,
            hint_count: self.hint_count,
            hint_path: self.hint_path.clone(),
            hinted_action_count: self.puzzle().map_or_default(PuzzlePlay::hint_length),
            is_assisted: self.is_assisted,
        }
    }

    /// Resumes `saved` with the player at rest. It rebuilds the maze, so call it from a background task.
    pub fn restore(saved: &SavedSession) -> Result<Self, RestoreError> {
        let sheet =
            (saved.maze.rebuild()).map_err(|error| RestoreError::InvalidMaze(error.to_string()))?;
        let moves = (saved.moves.decompress()).map_err(RestoreError::InvalidMoves)?;
        let puzzle =
            (sheet.puzzle()).map_err(|error| RestoreError::InvalidMaze(error.to_string()))?;
        let key = RecordKey::new(&saved.mode, &sheet);
        if key != saved.key {
            return Err(RestoreError::KeyMismatch(key));
        }
        let session = match puzzle {
            Some(puzzle) => Self::restore_puzzle(saved, sheet, puzzle, &moves),
            None => Self::restore_classic(saved, sheet, &moves),
        }?;
        Ok(Self {
            elapsed: saved.elapsed(),
            hint_count: saved.hint_count,
            is_assisted: saved.is_assisted,
            ..session
        })
    }

    fn restore_puzzle(
        saved: &SavedSession,
        sheet: Sheet,
        puzzle: Puzzle,
        moves: &[u8],
    ) -> Result<Self, RestoreError> {
        let mut session = Self::from_puzzle(saved.mode, sheet, puzzle);
        if let Some(play) = &mut session.puzzle {
            play.restore_log(moves)?;
            play.restore_hint(saved.hinted_action_count);
            session.walker = play.pose_walker(saved.offset, saved.heading);
        }
        session.sync_lanterns();
        Ok(session)
    }

    fn restore_classic(
        saved: &SavedSession,
        sheet: Sheet,
        moves: &[u8],
    ) -> Result<Self, RestoreError> {
        let maze = sheet.maze.clone();
        if saved.lanterns.len() > Lantern::MAX_COUNT {
            return Err(RestoreError::TooManyLanterns(saved.lanterns.len()));
        }
        let lantern_places = saved.lanterns.iter().map(|lantern| &lantern.place);
        let mut places = lantern_places.chain(&saved.hint_path);
        if let Some(&place) = places.find(|&&place| !maze.grid.contains_place(place)) {
            return Err(RestoreError::InvalidPlace(place));
        }

        let mut session = Self::from_lanterns(saved.mode, sheet, saved.lanterns.clone());
        let mut place = maze.start_place();
        for (&bit, number) in moves.iter().zip(1..) {
            let exit = (maze.grid.exits(place)).find(|(direction, _)| direction.bit() == bit);
            (_, place) = exit.ok_or(RestoreError::BlockedMove(number))?;
            session.visit_place(place);
        }
        session.place_walker(Walker::posed(
            &maze.grid,
            place,
            saved.offset,
            saved.heading,
        ));
        session.hint_path.clone_from(&saved.hint_path);
        Ok(session)
    }
}
