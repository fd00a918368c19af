//! Masks the depth buffer under an opaque overlay, so that the scene is not shaded there.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_phase::TrackedRenderPass,
        render_resource::{
            CachedRenderPipelineId, ColorTargetState, ColorWrites, CompareFunction,
            DepthStencilState, FragmentState, MultisampleState, PipelineCache,
            RenderPipelineDescriptor, SpecializedRenderPipeline, SpecializedRenderPipelines,
            TextureFormat, VertexState,
        },
        view::ViewTarget,
    },
};

use super::{extract::ExtractedScene, pipeline::DEPTH_FORMAT, shaders};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<DepthMaskPipeline>()
        .init_resource::<SpecializedRenderPipelines<DepthMaskPipeline>>()
        .add_systems(
            Render,
            specialize_pipeline.in_set(RenderSystems::PrepareBindGroups),
        );
}

/// `None` until an overlay first opens.
#[derive(Resource, Default)]
struct DepthMaskPipeline(Option<CachedRenderPipelineId>);

impl SpecializedRenderPipeline for DepthMaskPipeline {
    /// The format and the sample count of the color attachment.
    type Key = (TextureFormat, u32);

    fn specialize(&self, (format, count): Self::Key) -> RenderPipelineDescriptor {
        RenderPipelineDescriptor {
            label: Some("depth_mask".into()),
            vertex: VertexState {
                shader: shaders::DEPTH_MASK,
                ..default()
            },
            fragment: Some(FragmentState {
                shader: shaders::DEPTH_MASK,
                targets: vec![Some(ColorTargetState {
                    write_mask: ColorWrites::empty(),
                    ..format.into()
                })],
                ..default()
            }),
            depth_stencil: Some(DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(true),
                depth_compare: Some(CompareFunction::Always),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count, ..default() },
            ..default()
        }
    }
}

fn specialize_pipeline(
    scene: Res<ExtractedScene>,
    target: Single<&ViewTarget>,
    cache: Res<PipelineCache>,
    mut specialized: ResMut<SpecializedRenderPipelines<DepthMaskPipeline>>,
    mut pipeline: ResMut<DepthMaskPipeline>,
) {
    if scene.masked_rect.is_some() {
        let key = (target.main_texture_format(), scene.sample_count);
        pipeline.0 = Some(specialized.specialize(&cache, &pipeline, key));
    }
}

#[derive(SystemParam)]
pub(super) struct DepthMask<'w> {
    pipeline: Res<'w, DepthMaskPipeline>,
    cache: Res<'w, PipelineCache>,
}

impl DepthMask<'_> {
    /// Masks `rect`, which is in pixels, and leaves it as the scissor rectangle.
    pub fn draw<'a>(&'a self, pass: &mut TrackedRenderPass<'a>, rect: URect) {
        if let Some(pipeline) = (self.pipeline.0).and_then(|id| self.cache.get_render_pipeline(id))
        {
            pass.set_scissor_rect(rect.min.x, rect.min.y, rect.width(), rect.height());
            pass.set_render_pipeline(pipeline);
            pass.draw(0..3, 0..1);
        }
    }
}
