//! The baseline: an entity for each library mesh, in `StandardMaterial`, with no shadows, no
//! anti-aliasing, no landmarks and no panels. The game's own simulation moves its camera.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    audio::AudioPlugin,
    camera::RenderTarget,
    core_pipeline::tonemapping::Tonemapping,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_resource::{PollType, TextureFormat},
        renderer::RenderDevice,
    },
    window::ExitCondition,
    winit::WinitPlugin,
};
use weave_maze::{
    game::{
        camera::CameraRig, launch::Launch, maze::CurrentMaze, persistence::SaveWriter,
        schedule::GameSystems, simulation_plugin,
    },
    gameplay::LaunchConfig,
    world::{
        geometry::{self, Lod, MeshKind, MeshLibrary},
        layout::{WATER_LEVEL, cell_center},
    },
};

pub fn build_app(config: LaunchConfig, save_writer: SaveWriter) -> App {
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: None,
            exit_condition: ExitCondition::DontExit,
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<WinitPlugin>()
        .disable::<AudioPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins)
        .insert_resource(Launch(config))
        .insert_resource(save_writer)
        .add_plugins(simulation_plugin)
        .add_systems(Last, |device: Res<RenderDevice>| {
            _ = device.poll(PollType::wait_indefinitely());
        })
        .add_systems(
            Update,
            (
                spawn_scene.run_if(resource_added::<CurrentMaze>),
                update_camera,
            )
                .chain()
                .in_set(GameSystems::Render),
        );
    app
}

fn spawn_scene(
    mut commands: Commands,
    maze: Res<CurrentMaze>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
    mut images: ResMut<Assets<Image>>,
) {
    let target = images.add(Image::new_target_texture(
        1280,
        720,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    commands.spawn((
        Camera3d::default(),
        RenderTarget::from(target),
        Msaa::Off,
        Tonemapping::None,
    ));
    commands.spawn((
        DirectionalLight::default(),
        Transform::default().looking_to(vec3(1.0, -1.0, -1.0), Vec3::Y),
    ));
    commands.spawn((
        Mesh3d(meshes.add(Plane3d::new(Vec3::Y, Vec2::splat(5000.0)))),
        MeshMaterial3d(materials.add(Color::srgb(0.0, 0.4, 0.45))),
        Transform::from_xyz(0.0, WATER_LEVEL, 0.0),
    ));

    let (library, material) = (
        MeshLibrary::new(Lod::Low),
        materials.add(Color::srgb(0.9, 0.85, 0.75)),
    );
    let mut cache = HashMap::new();
    for coord in maze.maze().grid.size().coords() {
        for kind in maze
            .layout()
            .mesh_kinds(coord)
            .filter(|kind| !matches!(kind, MeshKind::Landmark(_)))
        {
            let mesh = cache
                .entry(kind)
                .or_insert_with(|| meshes.add(merge_meshes(library.meshes(kind))));
            let transform = Transform::from_translation(cell_center(coord).as_vec3());
            commands.spawn((
                Mesh3d(mesh.clone()),
                MeshMaterial3d(material.clone()),
                transform,
            ));
        }
    }
}

fn merge_meshes(meshes: &[geometry::Mesh]) -> Mesh {
    let (mut vertices, mut indices) = (Vec::<geometry::Vertex>::new(), Vec::new());
    for mesh in meshes {
        indices.extend(
            mesh.indices
                .iter()
                .map(|index| index + vertices.len() as u32),
        );
        vertices.extend(&mesh.vertices);
    }
    let (positions, normals): (Vec<_>, Vec<_>) = vertices
        .iter()
        .map(|vertex| (vertex.position, vertex.normal))
        .unzip();
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::default(),
    )
    .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
    .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
    .with_inserted_indices(Indices::U32(indices))
}

fn update_camera(
    rig: Res<CameraRig>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    *transform =
        Transform::from_translation(rig.pose.eye().as_vec3()).with_rotation(rig.pose.rotation());
    *projection = Projection::from(PerspectiveProjection {
        fov: rig.pose.field_of_view,
        far: 10_000.0,
        ..default()
    });
}
