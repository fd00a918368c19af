//! Embeds the shaders, and generates the WESL module of the constants that they share with Rust.

use bevy::{asset::uuid_handle, prelude::*};

use super::{lod::FADE_START, mesh_builder::Span, tint::PackedTint};
use crate::world::{
    geometry::{WALL_OUTER_OFFSET, board},
    layout, lightmap,
};

const GENERATED: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b00");
const SCENE: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b01");
pub(super) const STRUCTURE: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b02");
pub(super) const WATER: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b03");
pub(super) const SKY: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b04");
pub(super) const PROP: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b05");
pub(super) const UPSCALE: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b06");
pub(super) const DEPTH_MASK: Handle<Shader> = uuid_handle!("7f0c5b52-5f0e-4a55-9d0b-3c1e8a6d2b10");

macro_rules! include_wesl {
    ($path:literal) => {
        Shader::from_wesl(include_str!(concat!("../../../assets/", $path)), $path)
    };
}

pub(super) fn plugin(app: &mut App) {
    let generated = Shader::from_wesl(generate_constants(), "shaders/generated.wesl");
    // The asset server would load them some frames after the first maze.
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, shader) in [
        (GENERATED, generated),
        (SCENE, include_wesl!("shaders/scene.wesl")),
        (STRUCTURE, include_wesl!("shaders/structure.wesl")),
        (WATER, include_wesl!("shaders/water.wesl")),
        (SKY, include_wesl!("shaders/sky.wesl")),
        (PROP, include_wesl!("shaders/prop.wesl")),
        (DEPTH_MASK, include_wesl!("shaders/depth_mask.wesl")),
        (UPSCALE, include_wesl!("shaders/upscale.wesl")),
    ] {
        shaders
            .insert(&handle, shader)
            .expect("a UUID handle has no generation to invalidate");
    }
}

fn generate_constants() -> String {
    let floats = [
        ("CELL_SPACING", layout::CELL_SPACING),
        ("PATH_HALF_WIDTH", layout::PATH_HALF_WIDTH),
        ("LAMP_HEIGHT", layout::LAMP_HEIGHT),
        ("WALL_OUTER_OFFSET", WALL_OUTER_OFFSET),
        ("LIGHTMAP_MIN_HEIGHT", lightmap::MIN_HEIGHT),
        ("LIGHTMAP_HEIGHT_UNIT", lightmap::HEIGHT_UNIT),
        ("BOARD_HEIGHT_BIAS", lightmap::BOARD_HEIGHT_BIAS),
        ("LOW_TIDE_LEVEL", board::LOW_TIDE_LEVEL),
        ("HIGH_TIDE_LEVEL", board::HIGH_TIDE_LEVEL),
        ("FADE_START", FADE_START),
    ]
    .map(|(name, value)| format!("const {name}: f32 = {value:?};\n"));
    let integers = [
        ("MARKER_FLAG", PackedTint::MARKER_FLAG),
        ("SPREAD_FLAG", PackedTint::SPREAD_FLAG),
        ("SPAN_EAST", Span::East as u32),
        ("SPAN_SOUTH", Span::South as u32),
        ("SPAN_NONE", Span::None as u32),
    ]
    .map(|(name, value)| format!("const {name} = {value}u;\n"));
    floats.into_iter().chain(integers).collect()
}
