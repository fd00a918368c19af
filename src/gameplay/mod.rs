//! The game's rules, without an engine: game modes, a session in one maze, scores and saves.

mod campaign;
mod compressed_bytes;
mod daily;
mod event;
mod fog_of_war;
mod gate;
mod high_scores;
mod lantern;
mod launch;
mod mode;
mod path_history;
mod pathfinder;
mod puzzle_play;
mod record_key;
mod saved_maze;
mod saved_session;
mod saved_sessions;
mod score;
mod session;
mod size_limit;
mod tutorial;

pub use campaign::{CampaignLevel, Chapter, LevelId, TimeOfDay, campaign, chapters};
pub use daily::{daily_puzzle_recipe, daily_recipe, today};
pub use event::SessionEvent;
pub use high_scores::{DailyResult, HighScores, NewRecords, Record};
pub use lantern::Lantern;
pub use launch::{InitialView, LaunchConfig, PlayOptions, Quality, WindowSize};
pub use mode::GameMode;
pub use puzzle_play::PuzzlePlay;
pub use record_key::RecordKey;
pub use saved_session::{RestoreError, SavedSession};
pub use saved_sessions::SavedSessions;
pub use score::Score;
pub use session::Session;
pub use size_limit::{TooLargeToPlay, check_playable};
pub use tutorial::Prompt;
