//! Specializes a render pipeline for each material variant, and assigns one to each draw item.

use bevy::{
    mesh::{MeshVertexBufferLayoutRef, VertexBufferLayout, VertexFormat},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        mesh::RenderMesh,
        render_asset::RenderAssets,
        render_resource::{
            BlendState, CachedRenderPipelineId, ColorTargetState, CompareFunction,
            DepthStencilState, Face, FragmentState, MultisampleState, PipelineCache,
            PrimitiveState, RenderPipelineDescriptor, SpecializedMeshPipeline,
            SpecializedMeshPipelineError, SpecializedMeshPipelines, TextureFormat, VertexState,
            VertexStepMode,
        },
        view::ViewTarget,
    },
    shader::ShaderDefVal,
};

use super::{
    bindings::describe_layout,
    extract::ExtractedScene,
    material::{MaterialVariant, ShaderFeatures, WaterRing},
    mesh_builder::ATTRIBUTES,
    shaders,
};

pub(super) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<SpecializedMeshPipelines<ScenePipeline>>()
        .init_resource::<DrawPipelines>()
        .add_systems(
            Render,
            specialize_pipelines.in_set(RenderSystems::PrepareBindGroups),
        );
}

/// The pipeline of each of [`ExtractedScene::draw_items`], or `None` if its mesh is not uploaded.
#[derive(Resource, Default)]
pub(super) struct DrawPipelines(pub Vec<Option<CachedRenderPipelineId>>);

struct ScenePipeline;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PipelineKey {
    material: MaterialVariant,
    features: ShaderFeatures,
    format: TextureFormat,
    sample_count: u32,
}

fn specialize_pipelines(
    scene: Res<ExtractedScene>,
    target: Single<&ViewTarget>,
    meshes: Res<RenderAssets<RenderMesh>>,
    cache: Res<PipelineCache>,
    mut specialized: ResMut<SpecializedMeshPipelines<ScenePipeline>>,
    mut pipelines: ResMut<DrawPipelines>,
) -> Result {
    pipelines.0.clear();
    for item in &scene.draw_items {
        let key = PipelineKey {
            material: item.material,
            features: item.material.mask_features(scene.state.features),
            format: target.main_texture_format(),
            sample_count: scene.sample_count,
        };
        let pipeline = (meshes.get(item.mesh))
            .map(|mesh| specialized.specialize(&cache, &ScenePipeline, key, &mesh.layout));
        pipelines.0.push(pipeline.transpose()?);
    }
    Ok(())
}

impl SpecializedMeshPipeline for ScenePipeline {
    type Key = PipelineKey;

    fn specialize(
        &self,
        key: PipelineKey,
        layout: &MeshVertexBufferLayoutRef,
    ) -> Result<RenderPipelineDescriptor, SpecializedMeshPipelineError> {
        let PipelineKey {
            material, features, ..
        } = key;
        let attributes: Vec<_> = (ATTRIBUTES.iter().zip(0..))
            .filter(|(attribute, _)| layout.0.contains(attribute.id))
            .map(|(attribute, location)| attribute.at_shader_location(location))
            .collect();
        let mut buffers = vec![layout.0.get_layout(&attributes)?];
        if material.is_prop() {
            let formats = [VertexFormat::Float32x4; 4];
            let instance =
                VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, formats);
            buffers.push(instance.offset_locations_by(ATTRIBUTES.len() as u32));
        }

        let (shader, material_defs) = select_shader(material);
        let shader_defs: Vec<ShaderDefVal> = (material_defs.iter().copied())
            .chain(features.reflections.then_some("REFLECTIONS"))
            .chain(features.night.then_some("NIGHT"))
            .chain(features.tiled_lightmap.then_some("TILED_LIGHTMAP"))
            .chain(features.board.then_some("BOARD"))
            .map(Into::into)
            .collect();
        Ok(RenderPipelineDescriptor {
            label: Some(format!("{material:?}").into()),
            layout: vec![describe_layout(features.tiled_lightmap)],
            vertex: VertexState {
                shader: shader.clone(),
                shader_defs: shader_defs.clone(),
                buffers,
                ..default()
            },
            primitive: PrimitiveState {
                cull_mode: Some(Face::Back),
                ..default()
            },
            depth_stencil: Some(DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(
                    !material.is_blended() && material != MaterialVariant::Sky,
                ),
                // Depth is reversed: 1 is the near plane.
                depth_compare: Some(match material {
                    MaterialVariant::Silhouette => CompareFunction::Less,
                    _ => CompareFunction::GreaterEqual,
                }),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState {
                count: key.sample_count,
                ..default()
            },
            fragment: Some(FragmentState {
                shader,
                shader_defs,
                targets: vec![Some(ColorTargetState {
                    blend: (material.is_blended())
                        .then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    ..key.format.into()
                })],
                ..default()
            }),
            ..default()
        })
    }
}

fn select_shader(material: MaterialVariant) -> (Handle<Shader>, &'static [&'static str]) {
    match material {
        MaterialVariant::Wall => (shaders::STRUCTURE, &["JOINTS"]),
        MaterialVariant::Walkable => (shaders::STRUCTURE, &["JOINTS", "WALKABLE"]),
        MaterialVariant::Distant => (shaders::STRUCTURE, &[]),
        MaterialVariant::Water(WaterRing::Near) => (shaders::WATER, &["NEAR"]),
        MaterialVariant::Water(WaterRing::Transition) => (shaders::WATER, &["TRANSITION"]),
        MaterialVariant::Water(WaterRing::Far) => (shaders::WATER, &["FAR"]),
        MaterialVariant::Water(WaterRing::Open) => (shaders::WATER, &["OPEN"]),
        MaterialVariant::Sky => (shaders::SKY, &[]),
        MaterialVariant::Prop | MaterialVariant::Outlined => (shaders::PROP, &[]),
        MaterialVariant::Silhouette => (shaders::PROP, &["SILHOUETTE"]),
        MaterialVariant::Glow => (shaders::PROP, &["GLOW"]),
        MaterialVariant::Beam => (shaders::PROP, &["BEAM"]),
    }
}
