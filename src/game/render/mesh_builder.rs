//! Merges the vertex arrays of `world::geometry` into Bevy meshes.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues, VertexFormat},
    prelude::*,
};

use crate::{
    maze::{Coord, Direction, Level},
    world::{
        geometry::{self, MaterialKind, MeshCategory, MeshKind, Vertex, board::Pose},
        layout::{CELL_SPACING, LAMP_HEIGHT, direction_vector},
    },
};

/// The period of the floors' texture coordinates, in cells. It bounds their magnitude.
const FLOOR_UV_PERIOD: u16 = 16;

const fn define_attribute(
    name: &'static str,
    index: u64,
    format: VertexFormat,
) -> MeshVertexAttribute {
    MeshVertexAttribute::new(name, 0x7765_6176_6500 + index, format)
}

/// The `Vertex` of `structure.wesl`, by shader location. Other meshes have a prefix of it.
pub(super) const ATTRIBUTES: [MeshVertexAttribute; 8] = [
    Mesh::ATTRIBUTE_POSITION,
    define_attribute("Normal", 1, VertexFormat::Snorm8x4),
    define_attribute("Color", 2, VertexFormat::Unorm8x4),
    define_attribute("Surface", 3, VertexFormat::Unorm8x4),
    Mesh::ATTRIBUTE_UV_0,
    define_attribute("Cell", 5, VertexFormat::Uint16x2),
    define_attribute("Flags", 6, VertexFormat::Uint8x4),
    define_attribute("SpawnTime", 7, VertexFormat::Float32),
];

/// The size of an entity's mesh, whose data exists only on the GPU.
#[derive(Component, Clone, Copy)]
pub(super) struct TriangleCount(pub usize);

/// Counts the triangles that the scene submits.
#[derive(SystemParam)]
pub struct VisibleTriangles<'w, 's> {
    meshes: Query<'w, 's, (&'static TriangleCount, &'static ViewVisibility)>,
}

impl VisibleTriangles<'_, '_> {
    /// The total of the meshes that passed frustum culling.
    pub fn count(&self) -> usize {
        let visible = (self.meshes.iter()).filter(|(_, visibility)| visibility.get());
        visible.map(|(triangles, _)| triangles.0).sum()
    }
}

/// The cells whose tints apply to a vertex, besides its own.
#[derive(Clone, Copy)]
pub(super) enum Span {
    Single,
    East,
    South,
    /// No tint applies.
    None,
}

/// A library mesh at a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MeshInstance {
    pub coord: Coord,
    pub kind: MeshKind,
    /// `None` in a classic maze.
    pub pose: Option<Pose>,
    /// The start of its spawn animation, in [`Time::elapsed_secs`].
    pub spawn_time: f32,
}

impl MeshInstance {
    /// Its center, in cells east and south.
    pub fn center(self) -> Vec2 {
        let offset = match self.kind {
            MeshKind::Room(_) | MeshKind::Placeholder => Vec2::ZERO,
            MeshKind::Link { direction, .. } => direction_vector(direction) / 2.0,
            MeshKind::Landmark(_) => Vec2::splat(0.5),
        };
        vec2(self.coord.x.into(), self.coord.y.into()) + offset
    }
}

/// The shading parameters of a material.
struct SurfaceParams {
    /// The width and height of a block, in meters.
    block_size: Vec2,
    /// The variation in tone between blocks. 0 disables the brick pattern.
    variation: f32,
    emission: f32,
    /// The weight of the cell's tint.
    tint_strength: f32,
}

impl SurfaceParams {
    const fn new(material: MaterialKind) -> Self {
        let (block_size, variation, emission, tint_strength) = match material {
            MaterialKind::Paving => (vec2(1.0, 0.75), 0.5, 0.0, 1.0),
            MaterialKind::BridgeFloor => (vec2(0.5, 0.375), 0.7, 0.0, 1.0),
            MaterialKind::Stone => (vec2(0.95, 0.4), 0.55, 0.0, 0.36),
            MaterialKind::Plinth => (vec2(1.3, 1.2), 0.5, 0.0, 0.3),
            MaterialKind::Trim => (Vec2::ONE, 0.0, 0.0, 0.5),
            MaterialKind::ArchRing => (vec2(0.42, 0.6), 0.4, 0.0, 0.1),
            MaterialKind::Brick => (vec2(0.52, 0.22), 1.0, 0.0, 0.15),
            MaterialKind::Vault => (vec2(0.7, 0.33), 0.7, 0.0, 0.3),
            MaterialKind::Roof => (vec2(0.45, 0.3), 0.8, 0.0, 0.8),
            MaterialKind::Accent => (Vec2::ONE, 0.0, 0.25, 0.8),
            MaterialKind::FountainWater => (Vec2::ONE, 0.0, 0.3, 0.0),
            MaterialKind::Lamp => (Vec2::ONE, 0.0, 1.0, 0.0),
            MaterialKind::Leaf | MaterialKind::Blossom => (Vec2::ONE, 0.0, 0.12, 0.0),
            MaterialKind::Bark => (Vec2::ONE, 0.0, 0.0, 0.0),
        };
        Self {
            block_size,
            variation,
            emission,
            tint_strength,
        }
    }
}

/// Accumulates vertices. Positions are relative to their cells, so they are exact in any maze.
#[derive(Default)]
pub(super) struct SceneMeshBuilder {
    positions: Vec<[f32; 3]>,
    normals: Vec<[i8; 4]>,
    colors: Vec<[u8; 4]>,
    surfaces: Vec<[u8; 4]>,
    uvs: Vec<[f32; 2]>,
    cells: Vec<[u16; 2]>,
    flags: Vec<[u8; 4]>,
    spawn_times: Vec<f32>,
    indices: Vec<u32>,
}

impl SceneMeshBuilder {
    /// Adds a prop. Its accent materials take the tint of the entity that it is drawn for.
    pub fn add_prop(&mut self, mesh: &geometry::Mesh) {
        self.add_vertices(mesh, [0; 3], |material| {
            f32::from(matches!(
                material,
                MaterialKind::Accent | MaterialKind::Roof
            ))
        });
    }

    /// Adds the `mesh` that `instance` has in `category`.
    pub fn add_instance(
        &mut self,
        mesh: &geometry::Mesh,
        category: MeshCategory,
        instance: MeshInstance,
        accent: [u8; 3],
    ) {
        let MeshInstance {
            coord,
            kind,
            pose,
            spawn_time,
        } = instance;
        self.add_vertices(mesh, accent, |material| match material {
            // On a board, these colors carry the rules.
            MaterialKind::Accent | MaterialKind::Roof if pose.is_some() => 0.0,
            MaterialKind::Trim if pose.is_some() && category == MeshCategory::Bridge => 0.0,
            MaterialKind::Brick if pose.is_some() => 0.85,
            _ => SurfaceParams::new(material).tint_strength,
        });
        let (direction, levels) = match kind {
            MeshKind::Link {
                direction,
                from,
                to,
            } => (Some(direction), [from, to]),
            MeshKind::Room(_) if category == MeshCategory::Tunnel => (None, [Level::Tunnel; 2]),
            _ => (None, [Level::Ground; 2]),
        };
        let span = match (kind, direction) {
            (MeshKind::Landmark(_), _) => Span::None,
            (_, Some(Direction::East)) => Span::East,
            (_, Some(_)) => Span::South,
            (_, None) => Span::Single,
        };
        let is_tunnel = levels.map(|level| level == Level::Tunnel);
        let lamps = [
            Vec2::ZERO,
            direction.map_or_default(direction_vector) * CELL_SPACING,
        ];
        // The floor pattern is continuous across cells.
        let floor_origin =
            Vec2::from([coord.x, coord.y].map(|value| f32::from(value % FLOOR_UV_PERIOD)))
                * CELL_SPACING;

        for vertex in &mesh.vertices {
            let is_floor = matches!(
                vertex.material,
                MaterialKind::Paving | MaterialKind::BridgeFloor
            );
            let uv = vertex.uv + if is_floor { floor_origin } else { Vec2::ZERO };
            let is_lit = |end: usize| u8::from(is_tunnel[end] && faces_lamp(vertex, lamps[end]));
            let block_size = SurfaceParams::new(vertex.material).block_size;
            self.uvs.push((uv / block_size).into());
            self.cells.push(coord.into());
            self.flags.push([
                span as u8,
                u8::from(is_tunnel[0]) | u8::from(is_tunnel[1]) << 1,
                is_lit(0) | is_lit(1) << 1,
                u8::from(is_floor),
            ]);
            self.spawn_times.push(spawn_time);
        }
    }

    fn add_vertices(
        &mut self,
        mesh: &geometry::Mesh,
        accent: [u8; 3],
        get_tint_strength: impl Fn(MaterialKind) -> f32,
    ) {
        let base_index = self.positions.len() as u32;
        self.indices
            .extend(mesh.indices.iter().map(|index| base_index + index));
        for vertex in &mesh.vertices {
            let params = SurfaceParams::new(vertex.material);
            let [red, green, blue] = vertex.material.color(accent);
            let tint_strength = to_unorm8(get_tint_strength(vertex.material));
            let normal = (vertex.normal * 127.0).extend(0.0).to_array();
            // The shader needs the block size to make joints equally wide on both axes.
            let half_block = params.block_size / 2.0;
            let surface = [
                half_block.x,
                half_block.y,
                params.variation,
                params.emission,
            ];
            self.positions.push(vertex.position.into());
            self.normals.push(normal.map(|value| value as i8));
            self.colors.push([red, green, blue, tint_strength]);
            self.surfaces.push(surface.map(to_unorm8));
        }
    }

    /// Returns `None` for an empty mesh, which must not be uploaded.
    pub fn build(self) -> Option<(Mesh, TriangleCount)> {
        use VertexAttributeValues as Values;
        let triangle_count = self.indices.len() / 3;
        let values = [
            Values::Float32x3(self.positions),
            Values::Snorm8x4(self.normals),
            Values::Unorm8x4(self.colors),
            Values::Unorm8x4(self.surfaces),
            Values::Float32x2(self.uvs),
            Values::Uint16x2(self.cells),
            Values::Uint8x4(self.flags),
            Values::Float32(self.spawn_times),
        ];
        let mut mesh = create_mesh(self.indices);
        for (attribute, values) in ATTRIBUTES.into_iter().zip(values) {
            if !values.is_empty() {
                mesh.insert_attribute(attribute, values);
            }
        }
        (triangle_count > 0).then_some((mesh, TriangleCount(triangle_count)))
    }
}

/// An indexed triangle list with no attributes yet.
pub(super) fn create_mesh(indices: Vec<u32>) -> Mesh {
    Mesh::new(
        PrimitiveTopology::TriangleList,
        RenderAssetUsages::RENDER_WORLD,
    )
    .with_inserted_indices(Indices::U32(indices))
}

fn faces_lamp(vertex: &Vertex, lamp: Vec2) -> bool {
    let lamp = vec3(lamp.x, LAMP_HEIGHT, lamp.y);
    vertex.material != MaterialKind::Roof && vertex.normal.dot(lamp - vertex.position) > -0.2
}

fn to_unorm8(fraction: f32) -> u8 {
    (fraction * 255.0) as u8
}
