//! Tests of the game's rules and of the documents that it saves.

mod assists;
mod campaign;
mod chapters;
mod daily_puzzle;
mod fuzz;
mod gate;
mod high_scores;
mod options;
mod player_model;
mod puzzle_commands;
mod puzzle_fuzz;
mod saved_sessions;
mod session;
mod stored_names;
mod support;
