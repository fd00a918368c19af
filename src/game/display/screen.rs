//! The camera, and the size of its target.

use bevy::{
    camera::{CameraOutputMode, RenderTarget},
    core_pipeline::Core3d,
    prelude::*,
    render::{
        camera::CameraRenderGraph,
        render_resource::{TextureFormat, TextureUsages},
    },
    window::PrimaryWindow,
};
use bevy_egui::PrimaryEguiContext;

use super::{
    projection::OffAxisProjection,
    quality::{RenderSettings, adapt_render_scale},
};
use crate::game::{
    camera::CameraRig, frame::ViewportLayout, launch::Launch, schedule::GameSystems, theme::palette,
};

pub(super) fn plugin(app: &mut App) {
    let [red, green, blue] = palette::PAPER;
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
        .insert_resource(SceneResolution(UVec2::ONE))
        .add_systems(PreStartup, spawn_camera)
        .add_systems(
            Update,
            (update_viewport, update_camera)
                .chain()
                .after(adapt_render_scale)
                .in_set(GameSystems::Display),
        );
}

/// The only camera. Its target receives the scene and then the UI.
#[derive(Component)]
pub struct ScreenCamera;

/// The size of the scene in pixels: that of the screen, times the render scale.
#[derive(Resource, Clone, Copy, Deref, PartialEq)]
pub struct SceneResolution(pub UVec2);

fn spawn_camera(mut commands: Commands, launch: Res<Launch>, mut images: ResMut<Assets<Image>>) {
    // Without `Camera3d`, Bevy's own 3D passes are skipped and the scene's pass is the first.
    let mut camera = commands.spawn((
        ScreenCamera,
        Camera {
            // The final blit writes every pixel, so a clear is redundant.
            output_mode: CameraOutputMode::Write {
                blend_state: None,
                clear_color: ClearColorConfig::None,
            },
            ..default()
        },
        CameraRenderGraph::new(Core3d),
        Projection::default(),
        // The scene's pass has its own multisampled attachments.
        Msaa::Off,
        PrimaryEguiContext,
    ));
    if launch.options.offscreen {
        let size = UVec2::from(launch.options.window.pixels());
        let mut image =
            Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        camera.insert(RenderTarget::from(images.add(image)));
    }
}

pub(super) fn update_viewport(
    launch: Res<Launch>,
    settings: Res<RenderSettings>,
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    mut resolution: ResMut<SceneResolution>,
    mut viewport: ResMut<ViewportLayout>,
) {
    let (size, scale_factor) = window
        .map_or((launch.options.window.pixels().into(), 1.0), |window| {
            (window.physical_size(), window.scale_factor())
        });
    let size = size.max(UVec2::ONE).as_vec2();
    (viewport.aspect, viewport.height) = (size.x / size.y, size.y / scale_factor);
    resolution.0 = (size * settings.render_scale()).ceil().as_uvec2();
}

/// Bevy uses these components for frustum culling only. The shaders have more precise matrices.
fn update_camera(
    rig: Res<CameraRig>,
    viewport: Res<ViewportLayout>,
    camera: Single<(&mut Transform, &mut Projection), With<ScreenCamera>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = rig.pose.eye().as_vec3();
    transform.rotation = rig.pose.rotation();
    *projection = Projection::custom(OffAxisProjection::new(&rig.pose, viewport.aspect));
}
