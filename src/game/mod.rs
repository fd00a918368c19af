//! The game, as one Bevy plugin for each feature. A module imports only those listed above it.
//!
//! Each plugin owns its events and their observers. Shortcuts and panels trigger those events.

#[cfg(target_family = "wasm")]
mod page;

pub mod error;
pub mod frame;
pub mod launch;
pub mod notification;
pub mod schedule;
pub mod state;
pub mod task;
pub mod theme;

pub mod settings;

pub mod persistence;

pub mod input;

pub mod maze;

pub mod player;

pub mod camera;

pub mod audio;
pub mod board;
pub mod files;
pub mod menu;

pub mod display;

pub mod render;
pub mod ui;

mod automation;

mod app;

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

pub use self::app::simulation_plugin;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{build_app, run};
