//! Plain vertex arrays, and the categories and levels of detail that they are built for.

use glam::{Vec2, Vec3};
use strum::{EnumCount, VariantArray};

use super::material::MaterialKind;

/// The structural role of a triangle. Each category is merged into separate meshes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, VariantArray, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum MeshCategory {
    /// Paving at ground level.
    Floor,
    /// Walls and posts at ground level.
    Wall,
    /// Ramps, decks, parapets and their arches.
    Bridge,
    /// Vaults, portals and roofs.
    Tunnel,
    /// Decorations in the water between the paths.
    Landmark,
}

/// The level of detail. Every level has the same floors and the same footprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, VariantArray)]
pub enum Lod {
    /// For cells about 24 to 36 pixels wide. Posts are flush with the walls.
    Lowest,
    /// Adds posts.
    Low,
    /// Adds arch rings and painted bands.
    Medium,
    /// Adds moldings, for cells near the camera.
    High,
}

/// A mesh vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// The offset from the center of the cell, in meters.
    pub position: Vec3,
    /// The unit normal.
    pub normal: Vec3,
    /// Texture coordinates in meters, along and across the rows of masonry.
    pub uv: Vec2,
    /// The material of the triangle.
    pub material: MaterialKind,
}

/// An indexed triangle list with counter-clockwise winding.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// The vertex buffer.
    pub vertices: Vec<Vertex>,
    /// Indices into `vertices`, three per triangle.
    pub indices: Vec<u32>,
}

impl Mesh {
    /// The three vertices of each triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [&Vertex; 3]> {
        let (triangles, _) = self.indices.as_chunks::<3>();
        triangles
            .iter()
            .map(|indices| indices.map(|index| &self.vertices[index as usize]))
    }
}
