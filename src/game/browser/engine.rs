//! The parts of Bevy that the browser needs. `DefaultPlugins` would link even the disabled ones.

use bevy::{
    a11y::AccessibilityPlugin, audio::AudioPlugin, camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin, diagnostic::FrameCountPlugin, gilrs::GilrsPlugin,
    input::InputPlugin, mesh::MeshPlugin, prelude::*, render::RenderPlugin,
    state::app::StatesPlugin, time::TimePlugin, winit::WinitPlugin,
};

use crate::{game::display::describe_window, gameplay::PlayOptions};

pub(super) fn add_engine_plugins(app: &mut App, options: &PlayOptions) {
    let window = Window {
        canvas: Some("#game".to_owned()),
        ..describe_window(options)
    };
    app.add_plugins((
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        TransformPlugin,
        InputPlugin,
        WindowPlugin {
            primary_window: Some(window),
            ..default()
        },
        AccessibilityPlugin,
        AssetPlugin::default(),
        WinitPlugin::default(),
    ))
    .add_plugins((
        RenderPlugin::default(),
        ImagePlugin::default(),
        MeshPlugin,
        CameraPlugin,
        CorePipelinePlugin,
        AudioPlugin::default(),
        GilrsPlugin,
        StatesPlugin,
    ));
}
