//! The GPU resources that the scene's shaders read, and their uploads in the render world.

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{
            AddressMode, BindGroup, BindGroupEntries, BindGroupLayoutDescriptor,
            BindGroupLayoutEntries, Buffer, BufferDescriptor, BufferUsages, Extent3d, FilterMode,
            Origin3d, PipelineCache, RawBufferVec, SamplerBindingType, SamplerDescriptor,
            ShaderStages, TexelCopyBufferLayout, TexelCopyTextureInfo, Texture, TextureDescriptor,
            TextureDimension, TextureFormat, TextureSampleType, TextureUsages, binding_types,
        },
        renderer::{RenderDevice, RenderQueue},
    },
};

use super::{
    extract::{ExtractedScene, ExtractedTextures, PropInstance},
    texture_queue::{TextureQueue, TextureWrite},
    uniform::SceneUniform,
};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<SceneBindings>()
        .add_systems(
            Render,
            upload_scene_data.in_set(RenderSystems::PrepareResources),
        );
}

/// Each GPU resource is created on first use.
#[derive(Resource)]
pub(super) struct SceneBindings {
    pub bind_group: Option<BindGroup>,
    pub prop_instances: RawBufferVec<PropInstance>,
    uniform: Option<Buffer>,
    cells: Option<Texture>,
    lightmap: Option<Texture>,
}

impl Default for SceneBindings {
    fn default() -> Self {
        Self {
            bind_group: None,
            prop_instances: RawBufferVec::new(BufferUsages::VERTEX),
            uniform: None,
            cells: None,
            lightmap: None,
        }
    }
}

/// The bindings of `scene.wesl`.
pub(super) fn describe_layout(is_lightmap_tiled: bool) -> BindGroupLayoutDescriptor {
    let filterable = TextureSampleType::Float { filterable: true };
    let entries = (
        binding_types::uniform_buffer_sized(false, None),
        binding_types::texture_2d(TextureSampleType::Uint),
        if is_lightmap_tiled {
            binding_types::texture_2d_array(filterable)
        } else {
            binding_types::texture_2d(filterable)
        },
        binding_types::sampler(SamplerBindingType::Filtering),
    );
    BindGroupLayoutDescriptor::new(
        "scene",
        &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries),
    )
}

fn upload_scene_data(
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    pipeline_cache: Res<PipelineCache>,
    scene: Res<ExtractedScene>,
    mut textures: ResMut<ExtractedTextures>,
    mut bindings: ResMut<SceneBindings>,
) {
    let Some(uniform) = &scene.state.uniform else {
        return;
    };
    let bindings = &mut *bindings;
    (bindings.prop_instances.values_mut()).clone_from(&scene.prop_instances);
    bindings.prop_instances.write_buffer(&device, &queue);

    let buffer = bindings.uniform.get_or_insert_with(|| {
        device.create_buffer(&BufferDescriptor {
            label: Some("scene"),
            size: size_of::<SceneUniform>() as u64,
            usage: BufferUsages::UNIFORM | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    });
    queue.write_buffer(buffer, 0, bytemuck::bytes_of(uniform));

    let mut update = |slot: &mut Option<Texture>, format, source: &mut TextureQueue| {
        slot.take_if(|texture| texture.size() != source.size());
        let texture = slot.get_or_insert_with(|| {
            bindings.bind_group = None;
            create_texture(&device, source.size(), format)
        });
        for write in source.drain() {
            write_texture(&queue, texture, &write);
        }
        texture.clone()
    };
    let cells = update(
        &mut bindings.cells,
        TextureFormat::Rg32Uint,
        &mut textures.cells,
    );
    let lightmap = update(
        &mut bindings.lightmap,
        TextureFormat::Rgba8Unorm,
        &mut textures.lightmap,
    );

    bindings.bind_group.get_or_insert_with(|| {
        let is_tiled = scene.state.features.tiled_lightmap;
        // A tile's neighbor is in another layer, so the filter must not wrap within the tile.
        let address_mode = if is_tiled {
            AddressMode::ClampToEdge
        } else {
            AddressMode::Repeat
        };
        let sampler = device.create_sampler(&SamplerDescriptor {
            address_mode_u: address_mode,
            address_mode_v: address_mode,
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        });
        device.create_bind_group(
            "scene",
            &pipeline_cache.get_bind_group_layout(&describe_layout(is_tiled)),
            &BindGroupEntries::sequential((
                buffer.as_entire_binding(),
                &cells.create_view(&default()),
                &lightmap.create_view(&default()),
                &sampler,
            )),
        )
    });
}

fn create_texture(device: &RenderDevice, size: Extent3d, format: TextureFormat) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: Some("scene_data"),
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

fn write_texture(queue: &RenderQueue, texture: &Texture, write: &TextureWrite) {
    let UVec3 { x, y, z } = write.origin;
    queue.write_texture(
        TexelCopyTextureInfo {
            origin: Origin3d { x, y, z },
            ..texture.as_image_copy()
        },
        &write.bytes,
        TexelCopyBufferLayout {
            bytes_per_row: Some(write.bytes.len() as u32 / write.size.y),
            ..default()
        },
        Extent3d {
            width: write.size.x,
            height: write.size.y,
            ..default()
        },
    );
}
