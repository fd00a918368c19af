//! Triangles of one material, to be instanced across a maze.

use std::collections::HashMap;

use glam::{Vec3, vec3};

use crate::maze::{Direction, Level};
use crate::world::geometry::{MaterialKind, Mesh};
use crate::world::layout::{CELL_SPACING, PATH_HALF_WIDTH, direction_vector, link_height};

/// Counter-clockwise triangles, relative to the center of a cell.
#[derive(Clone, Debug, Default)]
pub(super) struct MeshTemplate {
    /// The position and the normal of each vertex.
    pub vertices: Vec<[Vec3; 2]>,
    pub indices: Vec<u32>,
}

impl MeshTemplate {
    /// The triangles of `mesh` that have this material kind.
    pub fn new(mesh: &Mesh, material_kind: MaterialKind) -> Self {
        let corners = mesh
            .triangles()
            .flatten()
            .filter(|corner| corner.material == material_kind);
        Self::weld_vertices(corners.map(|corner| [corner.position, corner.normal]))
    }

    /// A strip just above the floor, from the center of one place to the center of the next.
    pub fn solution_segment(from: Level, direction: Direction, to: Level) -> Self {
        const HALF_WIDTH: f32 = 0.3;
        const HEIGHT_OFFSET: f32 = 0.06;
        let [forward, right] = [direction, direction.right()]
            .map(direction_vector)
            .map(|vector| vec3(vector.x, 0.0, vector.y));
        // The offset makes each segment start where the previous one ends, in any turn.
        let centerline = [
            HALF_WIDTH,
            PATH_HALF_WIDTH,
            CELL_SPACING - PATH_HALF_WIDTH,
            CELL_SPACING + HALF_WIDTH,
        ]
        .map(|distance| {
            (forward * distance).with_y(link_height(from, to, distance) + HEIGHT_OFFSET)
        });
        Self::weld_vertices(centerline.array_windows().flat_map(|&[near, far]| {
            let side = right * HALF_WIDTH;
            let normal = right.cross(far - near).normalize();
            [
                near - side,
                near + side,
                far + side,
                near - side,
                far + side,
                far - side,
            ]
            .map(|corner| [corner, normal])
        }))
    }

    /// Merges corners with the same position and normal into one vertex.
    fn weld_vertices(corners: impl Iterator<Item = [Vec3; 2]>) -> Self {
        let mut template = Self::default();
        let mut vertex_indices = HashMap::new();
        for corner in corners {
            let key = corner.map(|vector| (vector * 1e4).round().as_ivec3());
            let index = *vertex_indices.entry(key).or_insert_with(|| {
                template.vertices.push(corner);
                template.vertices.len() as u32 - 1
            });
            template.indices.push(index);
        }
        template
    }

    /// The minimum and maximum of its positions on each axis.
    pub fn bounds(&self) -> [Vec3; 2] {
        bounding_box(self.vertices.iter().map(|&[position, _]| position))
    }
}

/// The axis-aligned bounding box of `points`.
pub(super) fn bounding_box(points: impl Iterator<Item = Vec3>) -> [Vec3; 2] {
    points.fold([Vec3::INFINITY, Vec3::NEG_INFINITY], |[min, max], point| {
        [min.min(point), max.max(point)]
    })
}
