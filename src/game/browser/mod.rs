//! Builds the app in a browser, and connects it to the page in web/.

mod address;
mod engine;
mod events;
mod inspection;
mod launch;
mod pointer_lock;

use std::sync::Arc;

use bevy::{platform::time::Instant, prelude::*};
use bevy_egui::{
    EguiContext,
    egui::{FontData, FontDefinitions, FontTweak},
};
use epaint_default_fonts::UBUNTU_LIGHT;

use super::{
    app::add_game, automation::LaunchTime, frame::FrameStats, maze::MazeLoader,
    notification::Notifications, page, persistence::SaveWriter, schedule::GameSystems,
};

// Subsets of egui's emoji fonts. docs/browser.md lists their characters.
const EMOJI_SYMBOLS: &[u8] = include_bytes!("../../../assets/fonts/noto-emoji-symbols.ttf");
const ICON_SYMBOLS: &[u8] = include_bytes!("../../../assets/fonts/emoji-icon-symbols.ttf");

/// Starts the game. It returns at once, and the browser calls back for each frame.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| page::show_crash(&panic.to_string())));
    tracing_wasm::set_as_global_default();

    let mut app = App::new();
    app.insert_resource(LaunchTime(Instant::now()));
    let (config, errors) = launch::read_launch_config();
    engine::add_engine_plugins(&mut app, &config.options);
    add_game(&mut app, config, SaveWriter::from_environment());
    for error in errors {
        app.world_mut()
            .resource_mut::<Notifications>()
            .error(&error);
    }
    app.add_plugins((
        address::plugin,
        events::plugin,
        inspection::plugin,
        pointer_lock::plugin,
    ))
    .add_systems(Startup, install_fonts)
    .add_systems(Last, reveal_game.after(GameSystems::DecideExit))
    .run();
}

/// The part of egui's default fonts that the game uses. The rest would only add to the download.
fn install_fonts(mut context: Single<&mut EguiContext>) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, scale) in [
        ("text", UBUNTU_LIGHT, 1.0),
        ("emoji", EMOJI_SYMBOLS, 0.81),
        ("icons", ICON_SYMBOLS, 0.9),
    ] {
        let font = FontData::from_static(bytes).tweak(FontTweak { scale, ..default() });
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        for family in fonts.families.values_mut() {
            family.push(name.to_owned());
        }
    }
    context.get_mut().set_fonts(fonts);
}

/// Removes the loading screen at the first maze, or when the game shows its own progress bar.
fn reveal_game(stats: Res<FrameStats>, loader: Res<MazeLoader>, mut is_revealed: Local<bool>) {
    let is_generating = loader
        .status()
        .is_some_and(|status| status.remaining.is_some());
    if !*is_revealed && (!stats.is_first() || is_generating) {
        *is_revealed = true;
        page::show_game();
    }
}
