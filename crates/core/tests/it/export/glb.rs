//! The glTF export, read by an independent parser.

use glam::Vec3;
use gltf::Gltf;
use weave_maze_core::analysis::solve;
use weave_maze_core::export::{Format, Options, Sheet};
use weave_maze_core::world::layout::{cell_center, place_center};

use super::{SMALL_CODE, export_bytes, generate_sheet, sample_sheets, solution_options};

fn load_model(sheet: &Sheet, options: &Options) -> Gltf {
    Gltf::from_slice(&export_bytes(sheet, Format::Glb, options)).unwrap()
}

/// The triangles of the named meshes, each checked against its bounds and its normals.
fn read_triangles(model: &Gltf, names: &[&str]) -> Vec<[Vec3; 3]> {
    let mut triangles = Vec::new();
    let meshes = model
        .meshes()
        .filter(|mesh| names.contains(&mesh.name().unwrap()));
    for primitive in meshes.flat_map(|mesh| mesh.primitives()) {
        assert!(primitive.material().name().is_some());
        let reader = primitive.reader(|_| model.blob.as_deref());
        let positions: Vec<_> = reader.read_positions().unwrap().map(Vec3::from).collect();
        let normals: Vec<_> = reader.read_normals().unwrap().map(Vec3::from).collect();
        let bounds = primitive.bounding_box();
        assert_eq!(
            positions.iter().copied().reduce(Vec3::min),
            Some(bounds.min.into())
        );
        assert_eq!(
            positions.iter().copied().reduce(Vec3::max),
            Some(bounds.max.into())
        );

        let indices: Vec<_> = reader.read_indices().unwrap().into_u32().collect();
        for corners in indices.as_chunks::<3>().0 {
            let triangle @ [a, b, c] = corners.map(|index| positions[index as usize]);
            let normal = normals[corners[0] as usize];
            assert!(normal.is_normalized() && (b - a).cross(c - a).dot(normal) > 0.0);
            triangles.push(triangle);
        }
    }
    triangles
}

/// Whether a horizontal, upward-facing triangle lies at `point` or up to 0.1 m above it.
fn covers(triangles: &[[Vec3; 3]], point: Vec3) -> bool {
    triangles.iter().any(|&[a, b, c]| {
        [(a, b), (b, c), (c, a)].into_iter().all(|(from, to)| {
            (-0.001..0.1).contains(&(from.y - point.y))
                && (to - from).cross(point - from).y >= -0.001
        })
    })
}

#[test]
fn meshes_and_endpoint_nodes_are_named() {
    let model = load_model(&generate_sheet(SMALL_CODE), &Options::default());
    assert!(
        model
            .meshes()
            .map(|mesh| mesh.name().unwrap())
            .eq(["floor", "wall", "bridge", "tunnel"])
    );
    let nodes = model
        .default_scene()
        .unwrap()
        .nodes()
        .filter(|node| node.mesh().is_none());
    let endpoints: Vec<_> = nodes
        .map(|node| (node.name().unwrap(), node.transform().decomposed().0))
        .collect();
    assert_eq!(
        endpoints,
        [("start", [0.0, 0.0, 18.0]), ("goal", [18.0, 0.0, 18.0])]
    );
}

#[test]
fn floor_covers_every_place_and_solution_mesh_covers_the_path() {
    for sheet in sample_sheets(12) {
        let (model, grid) = (load_model(&sheet, &solution_options()), &sheet.maze.grid);
        let maze_triangles = read_triangles(&model, &["floor", "wall", "bridge", "tunnel"]);
        let (solution_triangles, solution) = (
            read_triangles(&model, &["solution"]),
            solve(&sheet.maze).unwrap(),
        );
        for place in grid.places() {
            let center = place_center(place).as_vec3();
            assert!(
                covers(&maze_triangles, center),
                "{place:?} of {:?}",
                sheet.code
            );
            assert_eq!(
                covers(&solution_triangles, center),
                solution[1..].contains(&place)
            );
        }
        for coord in grid
            .size()
            .coords()
            .filter(|&coord| !sheet.maze.contains(coord))
        {
            assert!(!covers(&maze_triangles, cell_center(coord).as_vec3()));
        }
    }
}

#[test]
fn single_cell_maze_has_no_empty_mesh() {
    let model = load_model(&generate_sheet("kruskal-1x1-d50-s1"), &solution_options());
    assert!(
        model
            .meshes()
            .map(|mesh| mesh.name().unwrap())
            .eq(["floor", "wall"])
    );
}
