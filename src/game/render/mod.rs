//! Renders the maze, at a cost that depends on the view and not on the size of the maze.
//!
//! Within a radius of the camera's focus, the maze is chunk meshes shaded from a baked lightmap.
//! Toward that radius they sink into the water, whose shader draws the rest from the cell texture.
//!
//! A puzzle uses the same chunks with the meshes of `world::geometry::board`, and `board` moves them.
//!
//! The main world holds entities and queues texture writes. `extract` copies both to the render
//! world, where `bindings` uploads them and `pass` draws everything in one render pass.

mod bindings;
mod board;
mod cell_texture;
mod chunk_spawner;
mod chunks;
mod depth_mask;
mod environment;
mod extract;
mod gameplay_props;
mod lighting;
mod lightmap;
mod lod;
mod material;
mod mesh_builder;
mod pass;
mod pipeline;
mod playback_props;
mod prop;
mod shaders;
mod texture_queue;
mod tint;
mod uniform;
mod upscale;

use bevy::prelude::*;

pub use self::{
    chunk_spawner::{Bridge, Floor, Landmark, Tunnel, Wall},
    mesh_builder::VisibleTriangles,
    prop::PropMesh,
    uniform::WaterLevel,
};
use super::{maze::CurrentMaze, schedule::GameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        shaders::plugin,
        prop::plugin,
        board::plugin,
        extract::plugin,
        bindings::plugin,
        pipeline::plugin,
        upscale::plugin,
        depth_mask::plugin,
        pass::plugin,
    ))
    .init_resource::<lod::LodState>()
    .init_resource::<lightmap::Lightmap>()
    .init_resource::<chunks::Chunks>()
    .init_resource::<cell_texture::CellTexture>()
    .init_resource::<tint::BoardTints>()
    .init_resource::<WaterLevel>()
    .init_resource::<uniform::SceneState>()
    .add_systems(
        Startup,
        (
            environment::spawn_environment,
            gameplay_props::spawn_props,
            playback_props::spawn_cursor,
        )
            .chain(),
    )
    .add_systems(
        Update,
        (
            board::systems(),
            lod::update_lod_state,
            chunks::mark_changed_chunks,
            chunks::stream_chunks,
            cell_texture::update_cell_texture,
            (gameplay_props::systems(), playback_props::systems()).chain(),
            uniform::update_scene_state,
        )
            .chain()
            .in_set(GameSystems::Render)
            .run_if(resource_exists::<CurrentMaze>),
    );
}
