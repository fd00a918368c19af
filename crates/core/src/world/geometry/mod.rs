//! A library of a few dozen small meshes, which every maze is assembled from by instancing.
//!
//! No two meshes have a visible coplanar face. Where two meet, one ends inside the other (a wall
//! inside a post, a roof inside a parapet), which avoids both cracks and z-fighting.

mod arch;
pub mod board;
mod builder;
mod crossing;
mod landmark;
mod library;
mod link;
mod material;
mod maze_layout;
mod mesh;
mod piece;
mod prop;
mod walls;

pub use landmark::{Landmark, LandmarkKind};
pub use library::MeshLibrary;
pub use material::MaterialKind;
pub use maze_layout::{MazeLayout, MeshKind};
pub use mesh::{Lod, Mesh, MeshCategory, Vertex};
pub use prop::Prop;
pub use walls::WALL_OUTER_OFFSET;
