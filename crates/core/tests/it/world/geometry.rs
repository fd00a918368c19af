//! The assembled meshes are valid for every combination of adjacent cells.

use std::collections::HashSet;

use glam::{Vec2, Vec3, vec2, vec3};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;
use weave_maze_core::{
    maze::{Direction, Level, Maze, Place},
    world::{
        geometry::{
            Lod, MaterialKind, MazeLayout, Mesh, MeshCategory, MeshKind, MeshLibrary, board,
        },
        layout::{self, CELL_SPACING, PARAPET_HEIGHT, PATH_HALF_WIDTH, WALL_HEIGHT},
    },
};

use super::{raycast::RaycastScene, support::generate_maze};

/// Together these contain every kind of room and link, which a test below checks.
const CODES: [&str; 5] = [
    "kruskal-1x1-d0-s1",
    "kruskal-9x9-d40-s1-loops60",
    "kruskal-9x9-d80-s2-span3",
    "prim-9x9-d10-s3-loops50",
    "kruskal-8x8-d100-s4-span4",
];

fn sample_mazes() -> impl Iterator<Item = Maze> {
    CODES.into_iter().map(generate_maze)
}

/// Calls `check` with random floor positions and their path directions, in every sample maze at
/// every level of detail.
fn check_at_floor_samples(mut check: impl FnMut(&RaycastScene, Vec3, Vec2, &mut ChaCha8Rng)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &lod in Lod::VARIANTS {
        let library = MeshLibrary::new(lod);
        for maze in sample_mazes() {
            let scene = RaycastScene::new(&maze, &library);
            let places: Vec<Place> = maze.grid.places().collect();
            for &place in places.iter().cycle().take(places.len() * 10) {
                for (direction, _) in maze.grid.exits(place) {
                    let path_direction = layout::direction_vector(direction);
                    let offset = path_direction * rng.random_range(0.0..CELL_SPACING / 2.0)
                        + path_direction.perp()
                            * rng.random_range(-1.0..1.0)
                            * (PATH_HALF_WIDTH - 0.5);
                    let height = layout::floor_height(&maze.grid, place, offset);
                    let position =
                        layout::cell_center(place.at).as_vec3() + vec3(offset.x, height, offset.y);
                    check(&scene, position, path_direction, &mut rng);
                }
            }
        }
    }
}

fn random_direction(rng: &mut ChaCha8Rng) -> Vec3 {
    Vec3::from_array(std::array::from_fn(|_| rng.random_range(-1.0..1.0))).normalize()
}

fn assert_sees_one_front_face(scene: &RaycastScene, origin: Vec3, ray: Vec3) {
    let hits = scene.cast_ray(origin, ray);
    let Some(first) = hits.first().filter(|hit| !hit.is_near_edge) else {
        return;
    };
    assert!(
        first.is_front_face,
        "a back face is visible at {}, from {origin}",
        origin + ray * first.distance
    );
    let is_coplanar = (hits.get(1)).is_some_and(|next| {
        // A wall also intersects a post, but at an angle, which causes no z-fighting.
        let is_parallel = next.normal.dot(first.normal) > 0.99;
        is_parallel && !next.is_near_edge && next.distance - first.distance < 2e-5
    });
    assert!(
        !is_coplanar,
        "coplanar faces z-fight at {}",
        origin + ray * first.distance
    );
}

#[test]
fn sample_mazes_cover_every_room_and_link() {
    let mut used = HashSet::new();
    for maze in sample_mazes() {
        let maze_layout = MazeLayout::new(&maze);
        used.extend(
            maze.grid
                .size()
                .coords()
                .flat_map(|coord| maze_layout.mesh_kinds(coord)),
        );
    }
    for kind in
        MeshKind::all().filter(|kind| matches!(kind, MeshKind::Room(_) | MeshKind::Link { .. }))
    {
        assert!(used.contains(&kind), "no sample contains {kind:?}");
    }
}

/// `min_alignment` is the least cosine between a vertex normal and the normal of its triangle.
fn assert_valid_triangles(meshes: &[Mesh], kind: MeshKind, min_alignment: f32) {
    for [a, b, c] in meshes.iter().flat_map(Mesh::triangles) {
        let area = (b.position - a.position).cross(c.position - a.position);
        assert!(
            area.length() > 1e-5,
            "{kind:?} has a degenerate triangle at {}",
            a.position
        );
        for corner in [a, b, c] {
            assert!(
                corner.position.is_finite() && corner.uv.is_finite(),
                "{kind:?}"
            );
            assert!(corner.normal.is_normalized(), "{kind:?}");
            assert!(
                corner.normal.dot(area.normalize()) > min_alignment,
                "{kind:?}"
            );
        }
    }
}

#[test]
fn triangles_are_finite_and_wound_toward_their_normals() {
    for &lod in Lod::VARIANTS {
        let library = MeshLibrary::new(lod);
        for kind in MeshKind::all() {
            assert_valid_triangles(library.meshes(kind), kind, 0.9);
        }
    }
}

#[test]
fn board_meshes_are_valid_in_every_phase_of_a_motion() {
    for steps in [0, 1, 20, 32, board::Pose::STEP_COUNT] {
        let pose = board::Pose {
            turn_steps: [steps, 0],
            lift_steps: steps,
        };
        for kind in MeshKind::all() {
            assert_valid_triangles(&board::build_meshes(kind, pose), kind, 0.8);
        }
    }
}

#[test]
fn a_turned_board_link_equals_the_link_of_the_opposite_level() {
    let collect_positions = |to, steps| {
        let kind = MeshKind::Link {
            direction: Direction::East,
            from: Level::Ground,
            to,
        };
        let pose = board::Pose {
            turn_steps: [0, steps],
            lift_steps: 0,
        };
        let vertices = board::build_meshes(kind, pose)
            .into_iter()
            .flat_map(|mesh| mesh.vertices);
        Vec::from_iter(vertices.map(|vertex| (vertex.position * 1e3).round().as_ivec3()))
    };
    let turned = collect_positions(Level::Bridge, board::Pose::STEP_COUNT);
    assert_eq!(turned, collect_positions(Level::Tunnel, 0));
    assert_ne!(turned, collect_positions(Level::Bridge, 0));
}

#[test]
fn high_tide_floods_only_the_lower_passages_of_a_board() {
    for maze in sample_mazes() {
        for place in maze.grid.places() {
            let height = board::compute_floor_height(&maze.grid, place, Vec2::ZERO);
            assert!(height > board::LOW_TIDE_LEVEL);
            assert_eq!(
                height < board::HIGH_TIDE_LEVEL,
                place.level == Level::Tunnel
            );
        }
    }
}

#[test]
fn floor_mesh_matches_floor_height_and_has_headroom() {
    check_at_floor_samples(|scene, position, _, _| {
        scene.assert_floor_at(position);
        let ceiling = scene.cast_ray(position + Vec3::Y * 0.1, vec3(1e-6, 1.0, 1e-6));
        assert!(
            ceiling.first().is_none_or(|hit| hit.distance > 1.8),
            "{position}: {ceiling:?}"
        );
    });
}

#[test]
fn horizontal_rays_below_wall_height_always_hit() {
    check_at_floor_samples(|scene, position, path_direction, rng| {
        let horizontal = |direction: Vec2| vec3(direction.x, 1e-7, direction.y);
        if position.y < WALL_HEIGHT - 0.1 {
            let origin = position.with_y(rng.random_range(position.y + 0.01..WALL_HEIGHT - 0.01));
            let ray = horizontal(Vec2::from_angle(
                rng.random_range(0.0..std::f32::consts::TAU),
            ));
            assert!(
                !scene.cast_ray(origin, ray).is_empty(),
                "{origin} path_direction {ray}"
            );
        }
        if position.y > 0.0 {
            let origin = position + Vec3::Y * rng.random_range(0.01..PARAPET_HEIGHT - 0.08);
            let hits = scene.cast_ray(origin, horizontal(path_direction.perp() + vec2(1e-6, 1e-6)));
            assert!(
                hits.first()
                    .is_some_and(|hit| hit.distance < 2.0 * PATH_HALF_WIDTH),
                "{origin}"
            );
        }
    });
}

#[test]
fn no_back_face_or_z_fighting_is_visible() {
    check_at_floor_samples(|scene, position, _, rng| {
        assert_sees_one_front_face(
            scene,
            position + Vec3::Y * layout::EYE_HEIGHT,
            random_direction(rng),
        );
        let aerial_origin = position.with_y(13.0);
        let down = random_direction(rng);
        assert_sees_one_front_face(scene, aerial_origin, down.with_y(-down.y.abs()));
    });
}

#[test]
fn landmarks_do_not_overlap_paths() {
    let library = MeshLibrary::new(Lod::High);
    for kind in MeshKind::all().filter(|kind| matches!(kind, MeshKind::Landmark(_))) {
        for vertex in &library.mesh(kind, MeshCategory::Landmark).vertices {
            let from_corner = (vertex.position - CELL_SPACING / 2.0)
                .with_y(0.0)
                .abs()
                .max_element();
            assert!(
                from_corner < CELL_SPACING / 2.0 - 2.1,
                "{kind:?} reaches {from_corner}"
            );
        }
    }
}

/// glTF files name their meshes and materials with these strings.
#[test]
fn exported_mesh_and_material_names_are_stable() {
    fn join_names<T: ToString>(variants: &[T]) -> String {
        Vec::from_iter(variants.iter().map(T::to_string)).join(" ")
    }
    assert_eq!(
        join_names(MeshCategory::VARIANTS),
        "floor wall bridge tunnel landmark"
    );
    assert_eq!(
        join_names(MaterialKind::VARIANTS),
        "paving setts stone plinth trim voussoir brick vault roof accent leaf blossom bark spray lamp"
    );
}
