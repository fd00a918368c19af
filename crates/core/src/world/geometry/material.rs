//! The materials of the meshes, and their colors.

/// A material. Stone, brick and water differ in lightness as well as in hue. The `Display` output
/// is the material's name in a glTF file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum MaterialKind {
    /// Flagstones at ground level.
    Paving,
    /// The small paving blocks of ramps and decks.
    #[strum(to_string = "setts")]
    BridgeFloor,
    /// The pale blocks of walls.
    Stone,
    /// The darker row of blocks at the base of a wall.
    Plinth,
    /// Dressed stone: copings, posts and keystones.
    Trim,
    /// The wedge-shaped stones around an arch.
    #[strum(to_string = "voussoir")]
    ArchRing,
    /// The body of a bridge.
    Brick,
    /// The lining of a tunnel.
    Vault,
    /// Roof tiles in the district's accent color.
    Roof,
    /// Paint in the district's accent color.
    Accent,
    /// Foliage.
    Leaf,
    /// Foliage in flower.
    Blossom,
    /// Trunks and ironwork.
    Bark,
    /// The water of a fountain.
    #[strum(to_string = "spray")]
    FountainWater,
    /// The emissive glass of a lantern.
    Lamp,
}

impl MaterialKind {
    /// The sRGB color in a district whose accent color is `accent`.
    pub const fn color(self, accent: [u8; 3]) -> [u8; 3] {
        match self {
            Self::Paving => [234, 202, 162],
            Self::BridgeFloor => [228, 176, 132],
            Self::Stone => [224, 212, 192],
            Self::Plinth => [192, 180, 164],
            Self::Trim | Self::ArchRing => [246, 238, 220],
            Self::Brick => [204, 106, 74],
            Self::Vault => [176, 178, 182],
            Self::Roof | Self::Accent => accent,
            Self::Leaf => [98, 150, 86],
            Self::Blossom => [246, 172, 178],
            Self::Bark => [116, 86, 70],
            Self::FountainWater => [150, 222, 226],
            Self::Lamp => [255, 214, 130],
        }
    }
}
