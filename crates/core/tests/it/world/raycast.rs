//! A maze assembled from its meshes, for ray casting.

use glam::{Vec3, vec3};
use weave_maze_core::maze::Maze;
use weave_maze_core::world::geometry::{MazeLayout, Mesh, MeshLibrary};
use weave_maze_core::world::layout::{self, WATER_LEVEL};

/// The bounding box (minimum, maximum) and the triangles of each mesh instance.
pub struct RaycastScene(Vec<(Vec3, Vec3, Vec<[Vec3; 3]>)>);

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub distance: f32,
    pub normal: Vec3,
    pub is_front_face: bool,
    pub is_near_edge: bool,
}

impl RaycastScene {
    pub fn new(maze: &Maze, library: &MeshLibrary) -> Self {
        let maze_layout = MazeLayout::new(maze);
        let kinds = maze
            .grid
            .size()
            .coords()
            .flat_map(|coord| maze_layout.mesh_kinds(coord).map(move |kind| (coord, kind)));
        let instances = kinds.map(|(coord, kind)| {
            let center = layout::cell_center(coord).as_vec3();
            let triangles: Vec<_> = (library.meshes(kind).iter().flat_map(Mesh::triangles))
                .map(|corners| corners.map(|corner| corner.position + center))
                .collect();
            let corners = || triangles.iter().flatten().copied();
            (
                corners().fold(Vec3::MAX, Vec3::min),
                corners().fold(Vec3::MIN, Vec3::max),
                triangles,
            )
        });
        Self(instances.collect())
    }

    /// Every intersection above the water, sorted by distance.
    pub fn cast_ray(&self, origin: Vec3, ray: Vec3) -> Vec<Hit> {
        let candidates = self.0.iter().filter(|(min, max, _)| {
            let (a, b) = ((*min - 0.01 - origin) / ray, (*max + 0.01 - origin) / ray);
            a.min(b).max_element().max(0.0) <= a.max(b).min_element()
        });
        let mut hits: Vec<_> = (candidates.flat_map(|(.., triangles)| triangles))
            .filter_map(|&[a, b, c]| {
                let (ab, ac, from_a) = (b - a, c - a, origin - a);
                let determinant = ab.dot(ray.cross(ac));
                let u = from_a.dot(ray.cross(ac)) / determinant;
                let v = ray.dot(from_a.cross(ab)) / determinant;
                let distance = ac.dot(from_a.cross(ab)) / determinant;
                let margin = u.min(v).min(1.0 - u - v);
                (margin >= -1e-5 && distance > 0.0 && origin.y + ray.y * distance > WATER_LEVEL)
                    .then(|| Hit {
                        distance,
                        normal: ab.cross(ac).normalize(),
                        is_front_face: determinant > 0.0,
                        is_near_edge: margin < 5e-3,
                    })
            })
            .collect();
        hits.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        hits
    }

    /// Asserts that a ray cast down from 1 m above `position` first hits a floor within 1 mm of it.
    pub fn assert_floor_at(&self, position: Vec3) {
        let hit = self.cast_ray(position + Vec3::Y, vec3(1e-6, -1.0, 1e-6))[0];
        assert!(
            hit.is_front_face && (hit.distance - 1.0).abs() < 1e-3,
            "{position}: {hit:?}"
        );
    }
}
