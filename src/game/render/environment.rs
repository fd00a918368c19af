//! The sky and the water rings. Their vertex shaders size them, so their meshes are constant.

use std::f32::consts::TAU;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use strum::VariantArray;

use super::{
    material::{MaterialVariant, WaterRing},
    mesh_builder::{TriangleCount, create_mesh},
};

const RING_SEGMENT_COUNT: u32 = 16;

pub(super) fn spawn_environment(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>) {
    let mut create_bundle = |positions: Vec<Vec3>, indices: Vec<u32>| {
        let triangle_count = TriangleCount(indices.len() / 3);
        let mesh =
            create_mesh(indices).with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions);
        (Mesh3d(meshes.add(mesh)), triangle_count, NoFrustumCulling)
    };
    // One triangle that covers clip space.
    let positions = [(-1.0, -1.0), (3.0, -1.0), (-1.0, 3.0)].map(|(x, y)| vec3(x, y, 0.0));
    commands.spawn((
        create_bundle(positions.into(), vec![0, 1, 2]),
        MaterialVariant::Sky,
    ));

    // `y` is 0 on the inner edge and 1 on the outer edge.
    let positions = (0..RING_SEGMENT_COUNT).flat_map(|segment| {
        let (sin, cos) = (segment as f32 / RING_SEGMENT_COUNT as f32 * TAU).sin_cos();
        [vec3(cos, 0.0, sin), vec3(cos, 1.0, sin)]
    });
    let indices = (0..RING_SEGMENT_COUNT).flat_map(|segment| {
        [0, 2, 3, 0, 3, 1].map(|offset| (2 * segment + offset) % (2 * RING_SEGMENT_COUNT))
    });
    let annulus = create_bundle(positions.collect(), indices.collect());
    for &ring in WaterRing::VARIANTS {
        commands.spawn((annulus.clone(), MaterialVariant::Water(ring)));
    }
}
