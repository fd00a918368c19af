//! The render pass that draws the scene, and its attachments.

use bevy::{
    core_pipeline::{Core3d, Core3dSystems},
    ecs::system::SystemParam,
    image::ToExtents,
    prelude::*,
    render::{
        Render, RenderApp, RenderStartup, RenderSystems,
        batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport},
        init_gpu_resource,
        mesh::allocator::MeshAllocator,
        render_phase::TrackedRenderPass,
        render_resource::{
            CachedRenderPipelineId, IndexFormat, LoadOp, Operations, PipelineCache,
            RenderPassColorAttachment, RenderPassDepthStencilAttachment, RenderPassDescriptor,
            StoreOp, TextureDescriptor, TextureDimension, TextureUsages, TextureView,
        },
        renderer::{RenderContext, RenderDevice, ViewQuery},
        texture::TextureCache,
        view::ViewTarget,
    },
};

use super::{
    bindings::SceneBindings,
    depth_mask::DepthMask,
    extract::{DrawItem, ExtractedScene, PropInstance},
    pipeline::{DEPTH_FORMAT, DrawPipelines},
    upscale::Upscaler,
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .add_systems(
            RenderStartup,
            disable_gpu_preprocessing.after(init_gpu_resource::<GpuPreprocessingSupport>),
        )
        .add_systems(
            Render,
            prepare_attachments.in_set(RenderSystems::PrepareResources),
        )
        .add_systems(Core3d, draw_scene.in_set(Core3dSystems::MainPass));
}

/// Nothing uses Bevy's batching, so its compute pipelines need not be compiled.
fn disable_gpu_preprocessing(mut support: ResMut<GpuPreprocessingSupport>) {
    support.max_supported_mode = GpuPreprocessingMode::None;
}

#[derive(Component)]
struct SceneAttachments {
    size: UVec2,
    depth: TextureView,
    /// The color attachment, if the sample count is above 1.
    multisampled: Option<TextureView>,
    /// Receives the scene instead of the view's texture, if the render scale is below 1.
    scaled: Option<TextureView>,
}

fn prepare_attachments(
    mut commands: Commands,
    device: Res<RenderDevice>,
    scene: Res<ExtractedScene>,
    views: Query<(Entity, &ViewTarget)>,
    mut cache: ResMut<TextureCache>,
) {
    for (entity, target) in &views {
        let size = scene.scaled_size.unwrap_or(get_size(target));
        let mut get_view = |format, sample_count, usage| {
            let descriptor = TextureDescriptor {
                label: Some("scene_attachment"),
                size: size.to_extents(),
                mip_level_count: 1,
                sample_count,
                dimension: TextureDimension::D2,
                format,
                usage: usage | TextureUsages::RENDER_ATTACHMENT,
                view_formats: &[],
            };
            cache.get(&device, descriptor).default_view
        };
        let (format, sample_count) = (target.main_texture_format(), scene.sample_count);
        commands.entity(entity).insert(SceneAttachments {
            size,
            depth: get_view(DEPTH_FORMAT, sample_count, TextureUsages::empty()),
            multisampled: (sample_count > 1)
                .then(|| get_view(format, sample_count, TextureUsages::empty())),
            scaled: (scene.scaled_size)
                .map(|_| get_view(format, 1, TextureUsages::TEXTURE_BINDING)),
        });
    }
}

fn draw_scene(
    view: ViewQuery<(&ViewTarget, &SceneAttachments)>,
    scene: Res<ExtractedScene>,
    pipelines: Res<DrawPipelines>,
    resources: DrawResources,
    upscaler: Upscaler,
    depth_mask: DepthMask,
    mut context: RenderContext,
) {
    let (target, attachments) = view.into_inner();
    let screen = target.get_color_attachment();
    let output = attachments.scaled.as_deref().unwrap_or(screen.view);
    let color = match &attachments.multisampled {
        Some(multisampled) => RenderPassColorAttachment {
            view: multisampled,
            resolve_target: Some(output),
            ops: Operations {
                store: StoreOp::Discard,
                ..screen.ops
            },
            ..screen
        },
        None => RenderPassColorAttachment {
            view: output,
            ..screen
        },
    };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("scene"),
        color_attachments: &[Some(color)],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: &attachments.depth,
            depth_ops: Some(Operations {
                load: LoadOp::Clear(0.0),
                store: StoreOp::Discard,
            }),
            stencil_ops: None,
        }),
        ..default()
    });
    if let Some(rect) = scene.masked_rect {
        depth_mask.draw(&mut pass, to_pixels(rect, attachments.size));
    }
    if let Some(bind_group) = &resources.bindings.bind_group {
        let scissor_rect = to_pixels(scene.scissor_rect, attachments.size);
        let (origin, size) = (scissor_rect.min, scissor_rect.size());
        pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
        pass.set_bind_group(0, bind_group, &[]);
        for (item, &pipeline) in scene.draw_items.iter().zip(&pipelines.0) {
            resources.draw_item(&mut pass, item, pipeline);
        }
    }
    drop(pass);

    if let Some(scaled) = &attachments.scaled {
        let scissor_rect = to_pixels(scene.scissor_rect, get_size(target));
        upscaler.upscale(&mut context, scaled, screen, scissor_rect);
    }
}

#[derive(SystemParam)]
struct DrawResources<'w> {
    bindings: Res<'w, SceneBindings>,
    meshes: Res<'w, MeshAllocator>,
    pipeline_cache: Res<'w, PipelineCache>,
}

impl DrawResources<'_> {
    /// Returns `None`, and draws nothing, if a resource of `item` is not ready.
    fn draw_item<'a>(
        &'a self,
        pass: &mut TrackedRenderPass<'a>,
        item: &DrawItem,
        pipeline: Option<CachedRenderPipelineId>,
    ) -> Option<()> {
        let vertices = self.meshes.mesh_vertex_slice(&item.mesh)?;
        let indices = self.meshes.mesh_index_slice(&item.mesh)?;
        pass.set_render_pipeline(self.pipeline_cache.get_render_pipeline(pipeline?)?);
        pass.set_vertex_buffer(0, vertices.buffer.slice(..));
        pass.set_index_buffer(indices.buffer.slice(..), IndexFormat::Uint32);
        // WebGL2 has no first instance, so a buffer offset selects the instance.
        if let Some(index) = item.instance_index {
            let offset = (index * size_of::<PropInstance>()) as u64;
            pass.set_vertex_buffer(1, self.bindings.prop_instances.buffer()?.slice(offset..));
        }
        // Without base vertex support, the allocator gives each mesh its own buffer and this is 0.
        let base_vertex = vertices.range.start as i32;
        pass.draw_indexed(indices.range, base_vertex, 0..1);
        Some(())
    }
}

fn get_size(target: &ViewTarget) -> UVec2 {
    let texture = target.main_texture();
    uvec2(texture.width(), texture.height())
}

/// Converts a `rect` in 0..1 to pixels, with a margin for rounding, feathering and filtering.
fn to_pixels(rect: Rect, size: UVec2) -> URect {
    const MARGIN: f32 = 2.0;
    let [min, max] = [(rect.min, -MARGIN), (rect.max, MARGIN)]
        .map(|(corner, margin)| (corner * size.as_vec2() + margin).as_uvec2().min(size));
    URect::from_corners(min, max)
}
