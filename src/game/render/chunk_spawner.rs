//! Spawns and despawns the mesh entities of chunks.

use std::collections::HashMap;

use bevy::{
    camera::{primitives::Aabb, visibility::NoAutoAabb},
    ecs::system::SystemParam,
    math::FloatOrd,
    prelude::*,
};
use strum::{EnumCount, VariantArray};

use super::{
    lod::ChunkLod,
    material::MaterialVariant,
    mesh_builder::{MeshInstance, SceneMeshBuilder},
};
use crate::{
    game::theme::palette::{self, Rgb},
    maze::Pieces,
    world::{
        geometry::{
            self, Lod, MaterialKind, MazeLayout, MeshCategory, MeshKind, MeshLibrary, board,
        },
        layout::CELL_SPACING,
    },
};

/// The bottom of a chunk's bounding box, in meters.
const MIN_HEIGHT: f32 = board::LOW_TIDE_LEVEL;
/// The top of a chunk's bounding box, in meters.
const MAX_HEIGHT: f32 = 12.0;

/// A chunk's floors at ground level.
#[derive(Component)]
pub struct Floor;

/// A chunk's walls and posts at ground level.
#[derive(Component)]
pub struct Wall;

/// A chunk's ramps, decks and parapets.
#[derive(Component)]
pub struct Bridge;

/// A chunk's vaults and portals.
#[derive(Component)]
pub struct Tunnel;

/// A chunk's decorations.
#[derive(Component)]
pub struct Landmark;

/// The mesh library of each level of detail.
pub(super) struct LodLibraries([MeshLibrary; Lod::COUNT]);

impl Default for LodLibraries {
    fn default() -> Self {
        Self(std::array::from_fn(|index| {
            MeshLibrary::new(Lod::VARIANTS[index])
        }))
    }
}

type BoardMeshCache = HashMap<(MeshKind, board::Pose), [geometry::Mesh; MeshCategory::COUNT]>;

#[derive(SystemParam)]
pub(super) struct ChunkSpawner<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    libraries: Local<'s, LodLibraries>,
    board_meshes: Local<'s, BoardMeshCache>,
}

impl ChunkSpawner<'_, '_> {
    pub fn despawn_meshes(&mut self, entities: &mut Vec<Entity>) {
        for entity in entities.drain(..) {
            self.commands.entity(entity).despawn();
        }
    }

    /// Spawns one entity for each [`MeshCategory`] in which `instances` have triangles.
    pub fn spawn_meshes(
        &mut self,
        area: Rect,
        instances: &[MeshInstance],
        ChunkLod { level, sort_origin }: ChunkLod,
        layout: &MazeLayout,
        pieces: Option<&Pieces>,
    ) -> Vec<Entity> {
        let mut instances = instances.to_vec();
        if let Some(origin) = sort_origin {
            // Front to back within a mesh, as well as between meshes.
            instances.sort_by_key(|instance| FloatOrd(instance.center().distance_squared(origin)));
        }
        let mut builders: [SceneMeshBuilder; MeshCategory::COUNT] = default();
        for instance in instances {
            let meshes = match instance.pose {
                Some(pose) => (self.board_meshes.entry((instance.kind, pose)))
                    .or_insert_with(|| board::build_meshes(instance.kind, pose)),
                None => self.libraries.0[level as usize].meshes(instance.kind),
            };
            for (index, &category) in MeshCategory::VARIANTS.iter().enumerate() {
                let accent = pieces.map_or_else(
                    || layout.accent_color(instance.coord),
                    |pieces| select_board_accent(pieces, instance, category),
                );
                builders[index].add_instance(&meshes[index], category, instance, accent);
            }
        }
        // These are for culling and sorting only. The shader positions each vertex by its cell.
        let transform = Transform::from_xyz(area.center().x, 0.0, area.center().y);
        let (min, max) = (-area.half_size(), area.half_size() + CELL_SPACING / 2.0);
        let bounds = Aabb::from_min_max(
            vec3(min.x, MIN_HEIGHT, min.y),
            vec3(max.x, MAX_HEIGHT, max.y),
        );

        let mut entities = Vec::new();
        for (&category, builder) in MeshCategory::VARIANTS.iter().zip(builders) {
            let Some((mesh, triangle_count)) = builder.build() else {
                continue;
            };
            let mut entity = self.commands.spawn((
                Mesh3d(self.meshes.add(mesh)),
                triangle_count,
                select_material(category, level),
                transform,
                bounds,
                NoAutoAabb,
            ));
            match category {
                MeshCategory::Floor => entity.insert(Floor),
                MeshCategory::Wall => entity.insert(Wall),
                MeshCategory::Bridge => entity.insert(Bridge),
                MeshCategory::Tunnel => entity.insert(Tunnel),
                MeshCategory::Landmark => entity.insert(Landmark),
            };
            entities.push(entity.id());
        }
        entities
    }
}

/// On a board, only crossings have an accent: the paint of a raised leaf, and the group's color.
fn select_board_accent(pieces: &Pieces, instance: MeshInstance, category: MeshCategory) -> Rgb {
    match pieces.group_at(instance.coord) {
        _ if category == MeshCategory::Bridge => palette::REFUSED,
        Some(group) => palette::GROUPS[group.index()],
        None => MaterialKind::Brick.color(default()),
    }
}

fn select_material(category: MeshCategory, level: Lod) -> MaterialVariant {
    match (level, category) {
        (Lod::Lowest | Lod::Low, _) => MaterialVariant::Distant,
        (_, MeshCategory::Wall | MeshCategory::Landmark) => MaterialVariant::Wall,
        _ => MaterialVariant::Walkable,
    }
}
