//! Settings for a CPU adapter, whose rasterizer threads compete with the game's for the same cores.

use std::hint::black_box;

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::{RenderApp, renderer::RenderAdapterInfo},
};
use wgpu::DeviceType;

pub(super) struct SoftwareRenderingPlugin;

impl Plugin for SoftwareRenderingPlugin {
    fn build(&self, _: &mut App) {}

    /// The adapter is known by now, and every schedule exists.
    fn finish(&self, app: &mut App) {
        if app.world().resource::<RenderAdapterInfo>().device_type != DeviceType::Cpu {
            return;
        }
        // Freeing a large block raises glibc's dynamic mmap threshold. Otherwise the rasterizer's
        // buffers are unmapped after every draw.
        drop(black_box(Vec::<u8>::with_capacity(4 << 20)));

        // Without this sub-app, `PipelinedRenderingPlugin` starts no render thread.
        #[cfg(not(target_family = "wasm"))]
        app.remove_sub_app(bevy::render::pipelined_rendering::RenderExtractApp);

        use_single_threaded_executors(app.world_mut());
        use_single_threaded_executors(app.sub_app_mut(RenderApp).world_mut());
    }
}

/// No system takes as long as waking a thread on a busy core does.
fn use_single_threaded_executors(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
