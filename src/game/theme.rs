//! The colors that the scene and the panels share.

/// Named sRGB colors.
#[expect(missing_docs, reason = "each is named for its use")]
pub mod palette {
    /// A color in sRGB.
    pub type Rgb = [u8; 3];

    pub const PAPER: Rgb = [250, 244, 232];
    pub const MAP_WATER: Rgb = [12, 46, 58];
    pub const ROUTE: Rgb = [255, 200, 32];
    pub const STRAY: Rgb = [56, 110, 232];
    pub const FOOTPRINT: Rgb = [24, 128, 148];
    pub const HUNT: Rgb = [255, 228, 40];
    pub const GLOW: Rgb = [255, 140, 32];
    pub const ACTIVE: Rgb = [232, 92, 160];
    pub const FRONTIER: Rgb = [255, 176, 48];
    pub const EXPLORED: Rgb = [72, 140, 232];
    pub const FILLED: Rgb = [56, 60, 88];
    pub const REFUSED: Rgb = [240, 48, 56];
    pub const START: Rgb = [40, 132, 228];
    pub const LANTERN: Rgb = [255, 120, 72];
    pub const LANTERN_MAT: Rgb = [228, 124, 64];
    pub const THREAD: Rgb = [226, 24, 92];
    pub const WHEEL: Rgb = [104, 52, 30];
    pub const WHEEL_MAT: Rgb = [150, 94, 58];
    pub const LANTERN_FRAME: Rgb = [128, 36, 28];
    pub const LANTERN_GLOW: Rgb = [255, 186, 56];
    pub const CLOSED: Rgb = [84, 80, 104];
    pub const OPENING: Rgb = [48, 208, 96];
    /// By `Group::index`. They differ in lightness as well as in hue.
    pub const GROUPS: [Rgb; 3] = [[255, 140, 0], [124, 48, 200], [0, 158, 128]];
    pub const SETS: [Rgb; 12] = [
        [240, 156, 24],
        [72, 168, 240],
        [16, 164, 120],
        [244, 224, 64],
        [32, 92, 200],
        [224, 84, 32],
        [216, 120, 176],
        [128, 84, 204],
        [156, 208, 88],
        [120, 220, 220],
        [164, 40, 92],
        [255, 184, 168],
    ];
    /// From the start to the farthest place, in order of decreasing lightness.
    pub const HEAT: [Rgb; 4] = [
        [255, 236, 96],
        [244, 128, 56],
        [176, 52, 128],
        [44, 36, 140],
    ];
}
