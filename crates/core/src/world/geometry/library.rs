//! Builds and stores the meshes of every [`MeshKind`].

use std::collections::HashMap;

use strum::EnumCount;

use super::builder::MeshBuilder;
use super::maze_layout::MeshKind;
use super::mesh::{Lod, Mesh, MeshCategory};
use super::{crossing, link, walls};

/// The meshes of every [`MeshKind`] at one level of detail.
pub struct MeshLibrary(HashMap<MeshKind, [Mesh; MeshCategory::COUNT]>);

impl MeshLibrary {
    /// Builds every mesh at `lod`.
    pub fn new(lod: Lod) -> Self {
        let build_meshes = |kind| {
            let mut builder = MeshBuilder::new(lod);
            match kind {
                MeshKind::Room(cell) if cell.is_crossing() => {
                    crossing::build_crossing(&mut builder, cell);
                }
                MeshKind::Room(cell) => walls::build_room(&mut builder, cell),
                MeshKind::Link {
                    direction,
                    from,
                    to,
                } => {
                    link::build_link(&mut builder, direction, from, to);
                }
                MeshKind::Placeholder => walls::build_placeholder(&mut builder),
                MeshKind::Landmark(landmark) => landmark.build(&mut builder),
            }
            (kind, builder.finish())
        };
        Self(MeshKind::all().map(build_meshes).collect())
    }

    /// The mesh of `kind` in one `category`. It may be empty.
    pub fn mesh(&self, kind: MeshKind, category: MeshCategory) -> &Mesh {
        &self.meshes(kind)[category as usize]
    }

    /// The meshes of `kind`, indexed by [`MeshCategory`].
    pub fn meshes(&self, kind: MeshKind) -> &[Mesh; MeshCategory::COUNT] {
        &self.0[&kind]
    }
}
