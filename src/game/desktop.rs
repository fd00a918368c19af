//! Builds the app on a desktop, in a window or off screen, and runs it.

use std::{process::ExitCode, sync::mpsc, time::Duration};

use bevy::{
    app::{PluginGroupBuilder, ScheduleRunnerPlugin, TaskPoolThreadAssignmentPolicy},
    audio::AudioPlugin,
    gilrs::GilrsPlugin,
    log::{Level, LogPlugin},
    platform::time::Instant,
    prelude::*,
    render::RenderPlugin,
    window::ExitCondition,
    winit::WinitPlugin,
};
// Cargo.toml gives the reason.
use {bitflags as _, fixedbitset as _, regex_syntax as _};

use super::{
    app::add_game,
    automation::LaunchTime,
    display,
    error::{FatalErrorSender, GameError},
    persistence::SaveWriter,
};
use crate::gameplay::{LaunchConfig, PlayOptions};

/// Plays until the player quits. Ctrl-C gives status 130.
pub fn run(config: LaunchConfig) -> Result<ExitCode, GameError> {
    let mut app = build_app(config, SaveWriter::from_environment())?;
    let (sender, errors) = mpsc::channel();
    app.insert_resource(FatalErrorSender(sender));
    match (app.run(), errors.try_recv()) {
        (_, Ok(error)) => Err(error),
        (AppExit::Error(status), _) => Ok(status.get().into()),
        (AppExit::Success, _) => Ok(ExitCode::SUCCESS),
    }
}

/// The whole game, ready to run.
pub fn build_app(config: LaunchConfig, save_writer: SaveWriter) -> Result<App, GameError> {
    let mut app = App::new();
    app.insert_resource(LaunchTime(Instant::now()));
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    bevy::tasks::block_on(instance.request_adapter(&default())).map_err(|_| GameError::NoDriver)?;
    // Without a sound card, ALSA prints a page of errors. This handler collects them instead.
    #[cfg(target_os = "linux")]
    let _alsa_errors = alsa::Output::local_error_handler();
    add_default_plugins(&mut app, &config.options)?;
    add_game(&mut app, config, save_writer);
    Ok(app)
}

/// A process can try the window system only once, and Bevy panics if that fails.
fn add_default_plugins(app: &mut App, options: &PlayOptions) -> Result<(), GameError> {
    use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};

    let hook = take_hook();
    set_hook(Box::new(|_| {}));
    let result = catch_unwind(AssertUnwindSafe(|| {
        _ = app.add_plugins(default_plugins(options));
    }));
    set_hook(hook);
    result.map_err(|_| GameError::NoDisplay(describe_display_failure()))
}

fn describe_display_failure() -> String {
    let read = |name| {
        Some((
            name,
            std::env::var(name).ok().filter(|value| !value.is_empty())?,
        ))
    };
    match read("WAYLAND_DISPLAY").or_else(|| read("DISPLAY")) {
        None => "neither WAYLAND_DISPLAY nor DISPLAY is set".to_owned(),
        Some((name, value)) => format!(
            "{name}={value} does not answer, or a client library (libX11, libXcursor, libXi, \
             libxkbcommon, libwayland-client) is missing"
        ),
    }
}

fn default_plugins(options: &PlayOptions) -> PluginGroupBuilder {
    let mut plugins = DefaultPlugins
        .set(window_plugin(options))
        .set(task_pool_plugin())
        // Bevy warns about a missing sound card and a software renderer, and both are supported.
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
        // The scene has few pipelines and needs them all, so the first frame waits for them.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        });
    // That feature is for the benchmark's baseline, and must not slow the game that it measures.
    #[cfg(feature = "stock-scene")]
    {
        plugins = plugins
            .disable::<bevy::pbr::PbrPlugin>()
            .disable::<bevy::light::LightPlugin>();
    }
    if options.offscreen || options.record.is_some() {
        plugins = plugins.disable::<AudioPlugin>();
    }
    if options.offscreen {
        plugins = plugins
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .add(ScheduleRunnerPlugin::run_loop(Duration::ZERO));
    }
    plugins
}

fn window_plugin(options: &PlayOptions) -> WindowPlugin {
    if options.offscreen {
        return WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        };
    }
    WindowPlugin {
        primary_window: Some(display::describe_window(options)),
        // The automation plugin closes it, after the last frame is saved.
        close_when_requested: false,
        ..default()
    }
}

/// Two threads on any machine, so that a long export does not delay the next maze. More would cost
/// memory, as the allocator keeps an arena for each.
fn task_pool_plugin() -> TaskPoolPlugin {
    let defaults = TaskPoolOptions::default();
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions {
            async_compute: TaskPoolThreadAssignmentPolicy {
                min_threads: 2,
                max_threads: 2,
                ..defaults.async_compute
            },
            ..defaults
        },
    }
}
