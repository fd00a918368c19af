//! The variants of the scene's material. Each is a separate pipeline, because a software renderer
//! executes both sides of every branch in a shader.

use bevy::prelude::*;
use strum::VariantArray;

/// Selects the pipeline that draws an entity's mesh. Variants are drawn in the order of their
/// declaration, which puts likely occluders first and blended variants last.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum MaterialVariant {
    Prop,
    /// Walls and landmarks, with a brick pattern.
    Wall,
    /// Floors, bridges and tunnels, which also have floor markers and lamps.
    Walkable,
    /// Chunks that are too distant for the brick pattern to resolve.
    Distant,
    Water(WaterRing),
    Sky,
    /// The occluded part of a prop.
    Silhouette,
    /// A prop that has a silhouette. It is drawn later, so that it does not occlude itself.
    Outlined,
    Beam,
    Glow,
}

/// The rings of water around the focus, from the innermost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub(super) enum WaterRing {
    /// Among meshes at full height.
    Near,
    /// Where meshes sink and the impostor fades in.
    Transition,
    /// The impostor.
    Far,
    /// Beyond the maze.
    Open,
}

/// Shader code that is compiled only when it is needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "the features are independent"
)]
pub(super) struct ShaderFeatures {
    pub reflections: bool,
    /// Stars, and the player's light.
    pub night: bool,
    pub tiled_lightmap: bool,
    /// The tide, and the tints and lightmap of a puzzle board.
    pub board: bool,
}

impl MaterialVariant {
    pub fn is_blended(self) -> bool {
        matches!(self, Self::Silhouette | Self::Beam | Self::Glow)
    }

    /// Whether the pipeline reads a `PropInstance`.
    pub fn is_prop(self) -> bool {
        self.is_blended() || matches!(self, Self::Prop | Self::Outlined)
    }

    /// Clears the features that this variant ignores, so that toggling them compiles no pipeline.
    pub fn mask_features(self, features: ShaderFeatures) -> ShaderFeatures {
        ShaderFeatures {
            reflections: features.reflections
                && matches!(self, Self::Water(WaterRing::Near | WaterRing::Transition)),
            night: features.night && matches!(self, Self::Wall | Self::Walkable | Self::Sky),
            board: features.board && !self.is_prop() && self != Self::Sky,
            ..features
        }
    }
}
