//! The instances of each mesh template, grouped into meshes and materials.

use std::collections::HashMap;
use std::io::{self, Write};
use std::rc::Rc;

use glam::Vec3;
use strum::VariantArray;

use super::template::{MeshTemplate, bounding_box};
use crate::export::{Colour, Palette};
use crate::maze::{Coord, Maze, Place, Size};
use crate::world::geometry::{Lod, MaterialKind, MazeLayout, MeshCategory, MeshLibrary};
use crate::world::layout::cell_center;

/// A position and a normal, of three floats each.
pub(super) const VERTEX_BYTES: u64 = 24;
const INDEX_BYTES: u64 = 4;

/// Landmarks are excluded: they stand in the game's water, which is not exported.
const CATEGORIES: [MeshCategory; 4] = [
    MeshCategory::Floor,
    MeshCategory::Wall,
    MeshCategory::Bridge,
    MeshCategory::Tunnel,
];

/// The meshes that have any triangles.
pub(super) struct Model(pub Vec<NamedMesh>);

pub(super) struct NamedMesh {
    pub name: String,
    pub primitives: Vec<Primitive>,
}

/// The part of a mesh that uses one material.
pub(super) struct Primitive {
    pub material: Material,
    templates: Vec<(MeshTemplate, Rc<[Coord]>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Material {
    pub name: String,
    pub color: Colour,
    pub is_emissive: bool,
}

impl Model {
    pub fn new(maze: &Maze, solution: Option<&[Place]>) -> Self {
        let size = maze.grid.size();
        let (layout, library) = (MazeLayout::new(maze), MeshLibrary::new(select_lod(size)));
        let groups = size.coords().flat_map(|coord| {
            layout
                .mesh_kinds(coord)
                .map(move |mesh_kind| ((mesh_kind, layout.accent_color(coord)), coord))
        });
        let groups = group_cells(groups);

        let mut meshes = Vec::new();
        for category in CATEGORIES {
            let mut mesh = NamedMesh::new(category.to_string());
            for ((mesh_kind, accent), cells) in &groups {
                for &material_kind in MaterialKind::VARIANTS {
                    let template =
                        MeshTemplate::new(library.mesh(*mesh_kind, category), material_kind);
                    mesh.add(Material::new(material_kind, *accent), template, cells);
                }
            }
            meshes.push(mesh);
        }
        meshes.extend(solution.map(NamedMesh::from_solution));
        meshes.retain(|mesh| !mesh.primitives.is_empty());
        Self(meshes)
    }

    /// Every primitive, in the order of the file.
    pub fn primitives(&self) -> impl Iterator<Item = &Primitive> {
        self.0.iter().flat_map(|mesh| &mesh.primitives)
    }
}

/// A larger maze gets a lower level of detail, so that other programs can still open it.
pub(super) fn select_lod(size: Size) -> Lod {
    match size.area() {
        ..=900 => Lod::High,
        901..=2500 => Lod::Medium,
        _ => Lod::Low,
    }
}

/// Groups cells by key, in order of first appearance, so that the output is deterministic.
fn group_cells<K: Copy + Eq + std::hash::Hash>(
    items: impl Iterator<Item = (K, Coord)>,
) -> Vec<(K, Rc<[Coord]>)> {
    let mut groups: Vec<(K, Vec<Coord>)> = Vec::new();
    let mut group_indices = HashMap::new();
    for (kind, coord) in items {
        let group_index = *group_indices.entry(kind).or_insert_with(|| {
            groups.push((kind, Vec::new()));
            groups.len() - 1
        });
        groups[group_index].1.push(coord);
    }
    groups
        .into_iter()
        .map(|(kind, cells)| (kind, cells.into()))
        .collect()
}

impl NamedMesh {
    fn new(name: String) -> Self {
        Self {
            name,
            primitives: Vec::new(),
        }
    }

    fn from_solution(solution: &[Place]) -> Self {
        let material = Material {
            name: "solution".into(),
            color: Palette::default().route,
            is_emissive: true,
        };
        let moves = solution.array_windows().filter_map(|[from, to]| {
            Some((
                (from.level, from.at.direction_to(to.at)?, to.level),
                from.at,
            ))
        });
        let mut mesh = Self::new(material.name.clone());
        for ((from, direction, to), cells) in group_cells(moves) {
            mesh.add(
                material.clone(),
                MeshTemplate::solution_segment(from, direction, to),
                &cells,
            );
        }
        mesh
    }

    fn add(&mut self, material: Material, template: MeshTemplate, cells: &Rc<[Coord]>) {
        if template.indices.is_empty() {
            return;
        }
        let instances = (template, Rc::clone(cells));
        match self
            .primitives
            .iter_mut()
            .find(|primitive| primitive.material == material)
        {
            Some(primitive) => primitive.templates.push(instances),
            None => self.primitives.push(Primitive {
                material,
                templates: vec![instances],
            }),
        }
    }
}

impl Material {
    fn new(material_kind: MaterialKind, accent: [u8; 3]) -> Self {
        let color = Colour(material_kind.color(accent));
        let name = if color.0 == accent {
            format!("{material_kind} {color}")
        } else {
            material_kind.to_string()
        };
        Self {
            name,
            color,
            is_emissive: material_kind == MaterialKind::Lamp,
        }
    }
}

impl Primitive {
    pub fn vertex_count(&self) -> u64 {
        self.sum_over_instances(|template| template.vertices.len())
    }

    pub fn index_count(&self) -> u64 {
        self.sum_over_instances(|template| template.indices.len())
    }

    /// The length of what [`Primitive::write`] writes.
    pub fn byte_length(&self) -> u64 {
        self.vertex_count() * VERTEX_BYTES + self.index_count() * INDEX_BYTES
    }

    /// The exact bounds of its positions. Rounding is monotonic, so the templates' bounds determine
    /// them.
    pub fn bounds(&self) -> [Vec3; 2] {
        bounding_box(self.templates.iter().flat_map(|(template, cells)| {
            let corners = template.bounds();
            cells
                .iter()
                .flat_map(move |&coord| corners.map(|corner| corner + cell_center(coord).as_vec3()))
        }))
    }

    /// Writes all its vertices, and then all its indices.
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        let mut words: Vec<[u8; 4]> = Vec::new();
        for (template, coord) in self.instances() {
            let center = cell_center(coord).as_vec3();
            words.clear();
            for &[position, normal] in &template.vertices {
                let floats = [position + center, normal]
                    .map(|vector| vector.to_array().map(f32::to_le_bytes));
                words.extend_from_slice(floats.as_flattened());
            }
            output.write_all(words.as_flattened())?;
        }
        let mut base_vertex = 0;
        for (template, _) in self.instances() {
            words.clear();
            words.extend(
                template
                    .indices
                    .iter()
                    .map(|index| (base_vertex + index).to_le_bytes()),
            );
            output.write_all(words.as_flattened())?;
            base_vertex += template.vertices.len() as u32;
        }
        Ok(())
    }

    fn instances(&self) -> impl Iterator<Item = (&MeshTemplate, Coord)> {
        self.templates
            .iter()
            .flat_map(|(template, cells)| cells.iter().map(move |&coord| (template, coord)))
    }

    fn sum_over_instances(&self, count: impl Fn(&MeshTemplate) -> usize) -> u64 {
        self.templates
            .iter()
            .map(|(template, cells)| count(template) as u64 * cells.len() as u64)
            .sum()
    }
}
