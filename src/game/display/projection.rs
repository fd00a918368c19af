//! An off-axis perspective projection, which centers the focus in the area beside a panel.

use bevy::{
    camera::{CameraProjection, SubCameraView},
    prelude::*,
};
use glam::camera::rh::proj::directx::perspective_infinite_reverse;

use crate::game::camera::Pose;

/// The projection of a [`Pose`], with reversed depth and no far plane.
#[derive(Clone, Debug)]
pub struct OffAxisProjection {
    perspective: PerspectiveProjection,
    shift: Vec2,
}

impl OffAxisProjection {
    pub fn new(pose: &Pose, aspect_ratio: f32) -> Self {
        Self {
            perspective: PerspectiveProjection {
                fov: pose.field_of_view.max(0.1),
                aspect_ratio,
                near: 0.1 + pose.distance / 50.0,
                far: 1000.0 + pose.distance * 10.0,
                ..default()
            },
            shift: pose.shift,
        }
    }
}

impl CameraProjection for OffAxisProjection {
    fn get_clip_from_view(&self) -> Mat4 {
        let PerspectiveProjection {
            fov,
            aspect_ratio,
            near,
            ..
        } = self.perspective;
        Mat4::from_translation(self.shift.extend(0.0))
            * perspective_infinite_reverse(fov, aspect_ratio, near)
    }

    fn get_clip_from_view_for_sub(&self, _: &SubCameraView) -> Mat4 {
        self.get_clip_from_view()
    }

    fn update(&mut self, width: f32, height: f32) {
        self.perspective.update(width, height);
    }

    fn far(&self) -> f32 {
        self.perspective.far
    }

    fn get_frustum_corners(&self, z_near: f32, z_far: f32) -> [Vec3A; 8] {
        self.perspective.get_frustum_corners(z_near, z_far)
    }
}
