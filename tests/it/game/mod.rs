//! The game's real systems: headless, under an egui harness, and in a real window.

mod audio;
mod camera;
mod display;
mod fuzz;
mod menus;
mod panel;
mod playing;
mod puzzles;
mod render;
mod sessions;
mod settings;
mod support;
mod ui_fixture;
mod viewing;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod x_server;
