//! The JSON chunk, which describes the binary chunk.

use glam::Vec3;
use gltf_json::accessor::{ComponentType, GenericComponentType, Type};
use gltf_json::buffer::{Stride, Target, View};
use gltf_json::extras::Void;
use gltf_json::material::{
    EmissiveFactor, PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor,
};
use gltf_json::mesh::{Mode, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Buffer, Index, Mesh, Node, Root, Scene};

use super::model::{Material, Model, Primitive, VERTEX_BYTES};
use crate::export::Sheet;
use crate::maze::{Coord, Maze, Piece, Switch};
use crate::world::layout::cell_center;

/// A scene with one node for each mesh, and empty nodes at the start, the goal and each piece.
pub(super) fn build_root(sheet: &Sheet, model: &Model) -> Root {
    let mut document = Document::default();
    let mut nodes = Vec::new();
    for mesh in &model.0 {
        let name = Some(mesh.name.clone());
        let primitives = mesh
            .primitives
            .iter()
            .map(|primitive| document.add_primitive(primitive))
            .collect();
        let mesh = Mesh {
            name: name.clone(),
            primitives,
            weights: None,
            extensions: None,
            extras: Void::default(),
        };
        let mesh = Some(document.root.push(mesh));
        nodes.push(document.root.push(Node {
            name,
            mesh,
            ..Node::default()
        }));
    }

    let Document {
        mut root,
        buffer_length,
        ..
    } = document;
    for (name, coord) in list_markers(&sheet.maze) {
        let translation = Some(cell_center(coord).as_vec3().to_array());
        nodes.push(root.push(Node {
            name: Some(name),
            translation,
            ..Node::default()
        }));
    }
    root.scene = Some(root.push(Scene {
        name: sheet.code.clone(),
        nodes,
        extensions: None,
        extras: Void::default(),
    }));
    root.push(Buffer {
        byte_length: buffer_length.into(),
        name: None,
        uri: None,
        extensions: None,
        extras: Void::default(),
    });
    root.asset.generator = Some("weave-maze".into());
    root
}

/// The name and the cell of each empty node.
fn list_markers(maze: &Maze) -> Vec<(String, Coord)> {
    let mut markers = vec![
        ("start".to_owned(), maze.start),
        ("goal".to_owned(), maze.goal),
    ];
    if let Some(pieces) = maze.pieces() {
        markers.extend(maze.grid.size().coords().filter_map(|coord| {
            let name = match pieces.piece_at(coord)? {
                Piece::Switch(Switch::Wheel) => "wheel".to_owned(),
                Piece::Switch(Switch::Lever(group)) => format!("{group}-lever"),
                Piece::Crossing(group) => format!("{group}-crossing"),
                Piece::Lantern => "lantern".to_owned(),
            };
            Some((name, coord))
        }));
    }
    markers
}

#[derive(Default)]
struct Document {
    root: Root,
    /// The number of buffer bytes that views cover so far.
    buffer_length: u64,
}

impl Document {
    fn add_primitive(&mut self, primitive: &Primitive) -> gltf_json::mesh::Primitive {
        let count = primitive.vertex_count();
        let vertices = self.add_view(count * VERTEX_BYTES, Target::ArrayBuffer);
        let [min, max] = primitive
            .bounds()
            .map(|corner| Some(corner.to_array().into()));
        let positions = Accessor {
            min,
            max,
            ..new_accessor(vertices, count, Type::Vec3, ComponentType::F32)
        };
        let normals = Accessor {
            byte_offset: Some(size_of::<Vec3>().into()),
            ..new_accessor(vertices, count, Type::Vec3, ComponentType::F32)
        };
        let indices = self.add_view(
            primitive.byte_length() - count * VERTEX_BYTES,
            Target::ElementArrayBuffer,
        );
        let indices = new_accessor(
            indices,
            primitive.index_count(),
            Type::Scalar,
            ComponentType::U32,
        );
        gltf_json::mesh::Primitive {
            attributes: [
                (Semantic::Positions, positions),
                (Semantic::Normals, normals),
            ]
            .map(|(semantic, accessor)| (Valid(semantic), self.root.push(accessor)))
            .into(),
            indices: Some(self.root.push(indices)),
            material: Some(self.add_material(&primitive.material)),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: Void::default(),
        }
    }

    /// Adds a view of the next `length` bytes of the buffer.
    fn add_view(&mut self, length: u64, target: Target) -> Index<View> {
        let offset = self.buffer_length;
        self.buffer_length += length;
        self.root.push(View {
            buffer: Index::new(0),
            byte_length: length.into(),
            byte_offset: Some(offset.into()),
            byte_stride: (target == Target::ArrayBuffer).then_some(Stride(VERTEX_BYTES as usize)),
            name: None,
            target: Some(Valid(target)),
            extensions: None,
            extras: Void::default(),
        })
    }

    /// Adds `material`, unless one of the same name exists.
    fn add_material(&mut self, material: &Material) -> Index<gltf_json::Material> {
        let name = Some(material.name.clone());
        if let Some(existing) = self
            .root
            .materials
            .iter()
            .position(|existing| existing.name == name)
        {
            return Index::new(existing as u32);
        }
        let color @ [red, green, blue] = material.color.0.map(srgb_to_linear);
        self.root.push(gltf_json::Material {
            name,
            pbr_metallic_roughness: PbrMetallicRoughness {
                base_color_factor: PbrBaseColorFactor([red, green, blue, 1.0]),
                metallic_factor: StrengthFactor(0.0),
                roughness_factor: StrengthFactor(0.9),
                ..PbrMetallicRoughness::default()
            },
            emissive_factor: EmissiveFactor(if material.is_emissive {
                color
            } else {
                [0.0; 3]
            }),
            ..gltf_json::Material::default()
        })
    }
}

fn new_accessor(
    view: Index<View>,
    count: u64,
    element_type: Type,
    component: ComponentType,
) -> Accessor {
    Accessor {
        buffer_view: Some(view),
        byte_offset: None,
        count: count.into(),
        component_type: Valid(GenericComponentType(component)),
        type_: Valid(element_type),
        min: None,
        max: None,
        name: None,
        normalized: false,
        sparse: None,
        extensions: None,
        extras: Void::default(),
    }
}

/// Converts an sRGB channel to the linear value that glTF requires.
fn srgb_to_linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 {
        value / 12.92
    } else {
        ((value + 0.055) / 1.055).powf(2.4)
    }
}
