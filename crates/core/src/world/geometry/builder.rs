//! Builds meshes from polygons, extrusions and surfaces of revolution.

use std::{f32::consts::TAU, ops::Range};

use glam::{Affine3A, Mat3, Mat3A, Vec2, Vec3, vec2, vec3};
use strum::EnumCount;

use super::material::MaterialKind;
use super::mesh::{Lod, Mesh, MeshCategory, Vertex};
use crate::{maze::Direction, world::layout::direction_vector};

/// A point of a lathe profile: the radius, the height, and the material up to the next point.
pub(super) type ProfilePoint = (f32, f32, MaterialKind);

/// Accumulates one mesh per [`MeshCategory`].
///
/// Shapes are given in local coordinates, with `x` along a passage and `z` across it. Each polygon
/// is wound to match its outward direction, so transforms may rotate and mirror.
pub(super) struct MeshBuilder {
    pub lod: Lod,
    pub category: MeshCategory,
    transform: Affine3A,
    /// The inverse transpose of `transform`, which keeps normals perpendicular under a shear.
    normal_matrix: Mat3A,
    meshes: [Mesh; MeshCategory::COUNT],
}

impl MeshBuilder {
    pub fn new(lod: Lod) -> Self {
        Self {
            lod,
            category: MeshCategory::Landmark,
            transform: Affine3A::IDENTITY,
            normal_matrix: Mat3A::IDENTITY,
            meshes: Default::default(),
        }
    }

    pub fn finish(self) -> [Mesh; MeshCategory::COUNT] {
        self.meshes
    }

    /// Runs `build` with `transform` appended to the current transform.
    pub fn with_transform(&mut self, transform: Affine3A, build: impl FnOnce(&mut Self)) {
        let parent = (self.transform, self.normal_matrix);
        self.transform *= transform;
        self.normal_matrix = self.transform.matrix3.inverse().transpose();
        build(self);
        (self.transform, self.normal_matrix) = parent;
    }

    /// Runs `build` with the local origin at `origin`.
    pub fn with_translation(&mut self, origin: Vec3, build: impl FnOnce(&mut Self)) {
        self.with_transform(Affine3A::from_translation(origin), build);
    }

    /// Runs `build` with the local `x` axis pointing in `direction`.
    pub fn with_direction(&mut self, direction: Direction, build: impl FnOnce(&mut Self)) {
        let [x_axis, z_axis] = [direction, direction.right()].map(direction_vector);
        let rotation = Mat3::from_cols(
            vec3(x_axis.x, 0.0, x_axis.y),
            Vec3::Y,
            vec3(z_axis.x, 0.0, z_axis.y),
        );
        self.with_transform(Affine3A::from_mat3(rotation), build);
    }

    /// Runs `build` twice, the second time with `z` mirrored.
    pub fn with_mirror(&mut self, build: impl Fn(&mut Self)) {
        for side in [1.0, -1.0] {
            self.with_transform(Affine3A::from_scale(vec3(1.0, 1.0, side)), &build);
        }
    }

    /// Adds a flat convex polygon with planar UVs: horizontal rows on a wall, or `x` and `z` on a
    /// floor.
    pub fn add_polygon(&mut self, material: MaterialKind, outward: Vec3, corners: &[Vec3]) {
        let normal = compute_area_vector(corners).normalize();
        let normal = normal * normal.dot(outward).signum();
        let world_normal = (self.normal_matrix * normal).normalize();
        let corners: Vec<_> = corners
            .iter()
            .map(|&corner| {
                let position = self.transform.transform_point3(corner);
                (corner, normal, compute_planar_uv(position, world_normal))
            })
            .collect();
        self.add_shaded_polygon(material, &corners);
    }

    /// Adds a convex polygon with a position, a normal and a UV at each corner.
    pub fn add_shaded_polygon(&mut self, material: MaterialKind, corners: &[(Vec3, Vec3, Vec2)]) {
        let mesh = &mut self.meshes[self.category as usize];
        let first_index = mesh.vertices.len();
        mesh.vertices
            .extend(corners.iter().map(|&(position, normal, uv)| Vertex {
                position: self.transform.transform_point3(position),
                normal: (self.normal_matrix * normal).normalize(),
                uv,
                material,
            }));
        let added = &mut mesh.vertices[first_index..];
        let positions: Vec<_> = added.iter().map(|vertex| vertex.position).collect();
        if compute_area_vector(&positions).dot(added[0].normal) < 0.0 {
            added.reverse();
        }
        let first_index = first_index as u32;
        for next in 2..corners.len() as u32 {
            mesh.indices
                .extend([first_index, first_index + next - 1, first_index + next]);
        }
    }

    /// Adds the six faces of the axis-aligned box from `min` to `max`.
    pub fn add_box(&mut self, material: MaterialKind, min: Vec3, max: Vec3) {
        let (center, half_size) = (min.midpoint(max), (max - min) / 2.0);
        for index in 0..3 {
            let [normal, u, v] = [0, 1, 2].map(|offset| Vec3::AXES[(index + offset) % 3]);
            for outward in [normal, -normal] {
                let corners = [-u - v, u - v, u + v, v - u];
                let corners = corners.map(|corner| center + (outward + corner) * half_size);
                self.add_polygon(material, outward, &corners);
            }
        }
    }

    /// Extrudes a `profile` of (`z`, `y`) points over `x_range`. Each segment faces its left-hand
    /// side with `z` drawn rightward, so an ascending segment faces `-z`.
    pub fn add_extrusion(
        &mut self,
        x_range: Range<f32>,
        profile: impl Fn(f32) -> Vec<(Vec2, MaterialKind)>,
    ) {
        let (start, end) = (profile(x_range.start), profile(x_range.end));
        let point = |x, (point, _): (Vec2, MaterialKind)| vec3(x, point.y, point.x);
        for (start, end) in start.array_windows::<2>().zip(end.array_windows::<2>()) {
            let left = (start[1].0 - start[0].0).perp();
            let corners = [
                point(x_range.start, start[0]),
                point(x_range.start, start[1]),
                point(x_range.end, end[1]),
                point(x_range.end, end[0]),
            ];
            self.add_polygon(start[0].1, vec3(0.0, left.y, left.x), &corners);
        }
    }

    /// Revolves `profile`, given bottom to top, about the `y` axis. A radius is the apothem, so a
    /// `side_count` of 4 gives a square that is aligned with the grid.
    pub fn add_lathe(&mut self, side_count: u16, profile: &[ProfilePoint]) {
        let side_angle = TAU / f32::from(side_count);
        let radial_vector = |side_position: f32| {
            vec3(
                (side_position * side_angle).cos(),
                0.0,
                (side_position * side_angle).sin(),
            )
        };
        let corner = |side_position, radius: f32, y| {
            (radial_vector(side_position) * radius / (side_angle / 2.0).cos()).with_y(y)
        };
        for &[(low_radius, low_y, material), (high_radius, high_y, _)] in profile.array_windows() {
            for side in (0..side_count).map(f32::from) {
                let mut corners = vec![
                    corner(side - 0.5, low_radius, low_y),
                    corner(side + 0.5, low_radius, low_y),
                    corner(side + 0.5, high_radius, high_y),
                    corner(side - 0.5, high_radius, high_y),
                ];
                corners.dedup();
                let outward =
                    (radial_vector(side) * (high_y - low_y)).with_y(low_radius - high_radius);
                self.add_polygon(material, outward, &corners);
            }
        }
    }
}

/// The counter-clockwise normal of a planar polygon, with a length of twice its area.
fn compute_area_vector(corners: &[Vec3]) -> Vec3 {
    corners
        .array_windows()
        .map(|[from, to]| (from - corners[0]).cross(to - corners[0]))
        .sum()
}

fn compute_planar_uv(position: Vec3, normal: Vec3) -> Vec2 {
    if normal.y.abs() > 0.8 {
        vec2(position.x, position.z)
    } else {
        let tangent = vec2(-normal.z, normal.x).normalize();
        vec2(tangent.dot(vec2(position.x, position.z)), position.y)
    }
}
