//! Copies a frame from the main world to the render world: its draw list, uniform and texture writes.

use bevy::{
    math::FloatOrd,
    prelude::*,
    render::{Extract, MainWorld, RenderApp},
};
use bytemuck::{Pod, Zeroable};

use super::{
    cell_texture::CellTexture, lightmap::Lightmap, material::MaterialVariant, prop::PropMesh,
    texture_queue::TextureQueue, uniform::SceneState,
};
use crate::game::{
    camera::CameraRig,
    display::{RenderSettings, SceneResolution},
    frame::ViewportLayout,
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<ExtractedScene>()
        .init_resource::<ExtractedTextures>()
        .add_systems(ExtractSchedule, (extract_scene, extract_texture_writes));
}

/// The per-instance vertex data of `prop.wesl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PropInstance {
    /// The rows of the affine transform.
    rows: [Vec4; 3],
    tint: Vec3,
    glow: f32,
}

pub(super) struct DrawItem {
    pub mesh: AssetId<Mesh>,
    pub material: MaterialVariant,
    /// An index into [`ExtractedScene::prop_instances`].
    pub instance_index: Option<usize>,
    distance_squared: f32,
}

#[derive(Resource, Default)]
pub(super) struct ExtractedScene {
    pub state: SceneState,
    /// Sorted by material and then front to back, so that occluded fragments fail the depth test.
    pub draw_items: Vec<DrawItem>,
    pub prop_instances: Vec<PropInstance>,
    pub sample_count: u32,
    /// The size of the scene in pixels, if the render scale is below 1.
    pub scaled_size: Option<UVec2>,
    /// The part of the screen that needs shading, as in [`ViewportLayout`].
    pub scissor_rect: Rect,
    /// A part within it that an overlay hides.
    pub masked_rect: Option<Rect>,
}

#[derive(Resource, Default)]
pub(super) struct ExtractedTextures {
    pub cells: TextureQueue,
    pub lightmap: TextureQueue,
}

fn extract_scene(
    state: Extract<Res<SceneState>>,
    rig: Extract<Res<CameraRig>>,
    settings: Extract<Res<RenderSettings>>,
    resolution: Extract<Res<SceneResolution>>,
    viewport: Extract<Res<ViewportLayout>>,
    meshes: Extract<
        Query<(
            &Mesh3d,
            &MaterialVariant,
            &GlobalTransform,
            &ViewVisibility,
            Option<&PropMesh>,
        )>,
    >,
    mut scene: ResMut<ExtractedScene>,
    mut previous_viewport: Local<ViewportLayout>,
) {
    let scene = &mut *scene;
    scene.state = **state;
    scene.sample_count = settings.sample_count();
    scene.scaled_size = (settings.render_scale() < 1.0).then_some(resolution.0);
    // The UI pass of this frame has run, so the layout matches the panels that are drawn over it.
    // Shading everything while it changes also covers a panel that is drawn before it is measured.
    scene.scissor_rect = if std::mem::replace(&mut *previous_viewport, **viewport) == **viewport {
        viewport.uncovered_rect
    } else {
        ViewportLayout::default().uncovered_rect
    };

    scene.masked_rect = viewport.opaque_overlay_rect;

    scene.draw_items.clear();
    scene.prop_instances.clear();
    if state.uniform.is_none() {
        return;
    }
    let eye = rig.pose.eye().as_vec3();
    for (mesh, &material, transform, visibility, prop) in &meshes {
        if !visibility.get() {
            continue;
        }
        scene.draw_items.push(DrawItem {
            mesh: mesh.id(),
            material,
            instance_index: prop.map(|_| scene.prop_instances.len()),
            distance_squared: transform.translation().distance_squared(eye),
        });
        scene.prop_instances.extend(prop.map(|prop| PropInstance {
            rows: [0, 1, 2].map(|index| transform.to_matrix().row(index)),
            tint: Vec3::from(prop.tint.map(f32::from)) / 255.0,
            glow: prop.glow,
        }));
    }
    (scene.draw_items).sort_by_key(|item| (item.material, FloatOrd(item.distance_squared)));
}

fn extract_texture_writes(
    mut main_world: ResMut<MainWorld>,
    mut textures: ResMut<ExtractedTextures>,
) {
    let ExtractedTextures { cells, lightmap } = &mut *textures;
    cells.append(&mut main_world.resource_mut::<CellTexture>().queue);
    lightmap.append(&mut main_world.resource_mut::<Lightmap>().queue);
}
