//! The component that draws a prop at an entity's transform, and what prop animations share.

use std::collections::HashMap;

use bevy::{camera::visibility::NoFrustumCulling, ecs::system::SystemParam, prelude::*};

use super::{
    material::MaterialVariant,
    mesh_builder::{SceneMeshBuilder, TriangleCount},
};
use crate::{
    game::{camera::Pose, settings::Settings, theme::palette::Rgb},
    maze::Place,
    world::{geometry::Prop, layout::place_center},
};

/// The camera distance in meters beyond which markers keep a constant size on screen.
const MARKER_SCALE_DISTANCE: f32 = 170.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach_mesh);
}

/// Draws a prop at the entity's [`Transform`], in meters. Children and [`Visibility`] work as usual.
///
/// ```
/// # use bevy::prelude::*;
/// # use weave_maze::{game::render::PropMesh, world::geometry::Prop};
/// # fn spawn_gem(mut commands: Commands) {
/// commands.spawn((
///     PropMesh::new(Prop::Gem, [255, 200, 32]).with_glow(0.5),
///     Transform::from_xyz(9.0, 1.0, 18.0).with_scale(Vec3::splat(2.0)),
/// ));
/// # }
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility, NoFrustumCulling)]
pub struct PropMesh {
    /// The sRGB color of the prop's accent materials.
    pub tint: Rgb,
    /// Emitted light, as a multiple of the surface color.
    pub glow: f32,
    prop: Prop,
    material: MaterialVariant,
}

impl PropMesh {
    /// An opaque prop, or a translucent billboard for [`Prop::Beam`] and [`Prop::Glow`].
    pub fn new(prop: Prop, tint: Rgb) -> Self {
        let material = match prop {
            Prop::Beam => MaterialVariant::Beam,
            Prop::Glow => MaterialVariant::Glow,
            _ => MaterialVariant::Prop,
        };
        Self {
            tint,
            glow: 0.0,
            prop,
            material,
        }
    }

    /// The parts of `prop` that other geometry occludes, in one color.
    pub fn silhouette(prop: Prop, tint: Rgb) -> Self {
        Self {
            material: MaterialVariant::Silhouette,
            ..Self::new(prop, tint)
        }
    }

    /// An opaque prop that does not occlude its own [`Self::silhouette`].
    pub fn outlined(prop: Prop, tint: Rgb) -> Self {
        Self {
            material: MaterialVariant::Outlined,
            ..Self::new(prop, tint)
        }
    }

    /// Sets [`Self::glow`].
    pub fn with_glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

/// Each prop's mesh is built on first use and then shared.
fn attach_mesh(
    inserted: On<Insert<PropMesh>>,
    mut commands: Commands,
    props: Query<&PropMesh>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut cache: Local<HashMap<Prop, Option<(Mesh3d, TriangleCount)>>>,
) -> Result {
    let &PropMesh { prop, material, .. } = props.get(inserted.entity)?;
    let mesh = cache.entry(prop).or_insert_with(|| {
        let mut builder = SceneMeshBuilder::default();
        builder.add_prop(&prop.build_mesh());
        let (mesh, triangle_count) = builder.build()?;
        Some((Mesh3d(meshes.add(mesh)), triangle_count))
    });
    if let Some(mesh) = mesh.clone() {
        commands.entity(inserted.entity).insert((mesh, material));
    }
    Ok(())
}

/// The props that have the marker component `M`, for a system that recomputes them in each frame.
#[derive(SystemParam)]
pub(super) struct PropPool<'w, 's, M: Component + Default> {
    commands: Commands<'w, 's>,
    props: Query<'w, 's, (Entity, &'static PropMesh, &'static Transform), With<M>>,
}

impl<M: Component + Default> PropPool<'_, '_, M> {
    /// Updates, spawns and despawns entities so that there is one for each of `props`.
    pub fn show(&mut self, props: impl IntoIterator<Item = (PropMesh, Transform)>) {
        let mut existing = self.props.iter().sort::<Entity>();
        for (mesh, transform) in props {
            let Some((entity, &old_mesh, &old_transform)) = existing.next() else {
                self.commands.spawn((M::default(), mesh, transform));
                continue;
            };
            if mesh != old_mesh {
                self.commands.entity(entity).insert(mesh);
            }
            if transform != old_transform {
                self.commands.entity(entity).insert(transform);
            }
        }
        for (entity, ..) in existing {
            self.commands.entity(entity).despawn();
        }
    }
}

/// The clock of decorative animation.
#[derive(SystemParam)]
pub(super) struct AnimationTime<'w> {
    time: Res<'w, Time>,
    settings: Res<'w, Settings>,
}

impl AnimationTime<'_> {
    pub fn reduces_motion(&self) -> bool {
        self.settings.reduces_motion
    }

    /// Constant if the settings reduce motion.
    pub fn seconds(&self) -> f32 {
        if self.reduces_motion() {
            0.0
        } else {
            self.time.elapsed_secs_wrapped()
        }
    }

    /// A transform that spins and bobs `height` meters above `base`.
    pub fn compute_hover(&self, base: Vec3, height: f32, scale: f32) -> Transform {
        let seconds = self.seconds();
        Transform {
            translation: base + Vec3::Y * (height + 0.08 * (seconds * 2.0).sin()),
            rotation: Quat::from_rotation_y(seconds),
            scale: Vec3::splat(scale),
        }
    }
}

pub(super) fn get_floor_position(place: Place) -> Vec3 {
    place_center(place).as_vec3()
}

/// The scale that keeps a marker visible from `pose`.
pub(super) fn compute_marker_scale(pose: &Pose) -> f32 {
    (pose.distance / MARKER_SCALE_DISTANCE).max(1.0)
}

/// Shows a prop at `target`, or hides it if that is `None`.
pub(super) fn place_prop(
    (mut transform, mut visibility): (Mut<Transform>, Mut<Visibility>),
    target: Option<Transform>,
) {
    visibility.set_if_neq(target.map_or(Visibility::Hidden, |_| Visibility::Inherited));
    if let Some(target) = target {
        transform.set_if_neq(target);
    }
}
