//! Upscales the scene to the screen when the render scale is below 1.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderSystems,
        render_resource::{
            BindGroupEntries, BindGroupLayoutDescriptor, BindGroupLayoutEntries,
            CachedRenderPipelineId, FilterMode, FragmentState, PipelineCache,
            RenderPassColorAttachment, RenderPassDescriptor, RenderPipelineDescriptor, Sampler,
            SamplerBindingType, SamplerDescriptor, ShaderStages, SpecializedRenderPipeline,
            SpecializedRenderPipelines, TextureFormat, TextureSampleType, TextureView, VertexState,
            binding_types,
        },
        renderer::{RenderContext, RenderDevice},
        view::ViewTarget,
    },
};

use super::{extract::ExtractedScene, shaders};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_gpu_resource::<UpscalePipeline>()
        .init_resource::<SpecializedRenderPipelines<UpscalePipeline>>()
        .add_systems(
            Render,
            specialize_pipeline.in_set(RenderSystems::PrepareBindGroups),
        );
}

#[derive(Resource)]
struct UpscalePipeline {
    layout: BindGroupLayoutDescriptor,
    sampler: Sampler,
    /// `None` until the render scale first drops.
    id: Option<CachedRenderPipelineId>,
}

impl FromWorld for UpscalePipeline {
    fn from_world(world: &mut World) -> Self {
        let entries = (
            binding_types::texture_2d(TextureSampleType::Float { filterable: true }),
            binding_types::sampler(SamplerBindingType::Filtering),
        );
        let device = world.resource::<RenderDevice>();
        Self {
            layout: BindGroupLayoutDescriptor::new(
                "upscale",
                &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries),
            ),
            sampler: device.create_sampler(&SamplerDescriptor {
                mag_filter: FilterMode::Linear,
                min_filter: FilterMode::Linear,
                ..default()
            }),
            id: None,
        }
    }
}

impl SpecializedRenderPipeline for UpscalePipeline {
    type Key = TextureFormat;

    fn specialize(&self, format: TextureFormat) -> RenderPipelineDescriptor {
        RenderPipelineDescriptor {
            label: Some("upscale".into()),
            layout: vec![self.layout.clone()],
            vertex: VertexState {
                shader: shaders::UPSCALE,
                ..default()
            },
            fragment: Some(FragmentState {
                shader: shaders::UPSCALE,
                targets: vec![Some(format.into())],
                ..default()
            }),
            ..default()
        }
    }
}

fn specialize_pipeline(
    scene: Res<ExtractedScene>,
    target: Single<&ViewTarget>,
    cache: Res<PipelineCache>,
    mut specialized: ResMut<SpecializedRenderPipelines<UpscalePipeline>>,
    mut pipeline: ResMut<UpscalePipeline>,
) {
    if scene.scaled_size.is_some() {
        pipeline.id = Some(specialized.specialize(&cache, &pipeline, target.main_texture_format()));
    }
}

#[derive(SystemParam)]
pub(super) struct Upscaler<'w> {
    pipeline: Res<'w, UpscalePipeline>,
    cache: Res<'w, PipelineCache>,
}

impl Upscaler<'_> {
    /// Draws `source` over `destination`, within `scissor_rect`.
    pub fn upscale(
        &self,
        context: &mut RenderContext,
        source: &TextureView,
        destination: RenderPassColorAttachment,
        scissor_rect: URect,
    ) {
        let bind_group = context.render_device().create_bind_group(
            "upscale",
            &self.cache.get_bind_group_layout(&self.pipeline.layout),
            &BindGroupEntries::sequential((source, &self.pipeline.sampler)),
        );
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("upscale"),
            color_attachments: &[Some(destination)],
            ..default()
        });
        if let Some(pipeline) = (self.pipeline.id).and_then(|id| self.cache.get_render_pipeline(id))
        {
            let (origin, size) = (scissor_rect.min, scissor_rect.size());
            pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, &bind_group, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
