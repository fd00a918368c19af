//! One pose type for every camera mode, so that any two can be interpolated.

use std::f32::consts::{PI, TAU};

use bevy::{math::DVec3, prelude::*};

/// A camera that looks at a point from some distance. First person is a distance of 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The point looked at.
    pub focus: DVec3,
    /// Meters from the eye to the focus.
    pub distance: f32,
    /// Radians clockwise from north.
    pub heading: f32,
    /// Radians above the horizon.
    pub pitch: f32,
    /// Radians from the top of the view to its bottom.
    pub field_of_view: f32,
    /// Where the focus appears: from -1 to 1, rightward and upward.
    pub shift: Vec2,
}

impl Pose {
    /// The camera's rotation.
    pub fn rotation(&self) -> Quat {
        Quat::from_rotation_y(-self.heading) * Quat::from_rotation_x(self.pitch)
    }

    /// The camera's position.
    pub fn eye(&self) -> DVec3 {
        self.focus + (self.rotation() * Vec3::Z * self.distance).as_dvec3()
    }

    /// Where `point` appears, from (0, 0) at the top left of the screen to (1, 1).
    pub fn project(&self, point: DVec3, aspect: f32) -> Vec2 {
        let view = self.rotation().inverse() * (point - self.eye()).as_vec3();
        (view.xy() / -view.z / self.half_view(aspect) + self.shift) * vec2(0.5, -0.5) + 0.5
    }

    /// The inverse of [`Self::project`] onto the horizontal plane at `height`, if the ray reaches it.
    pub fn unproject(&self, position: Vec2, aspect: f32, height: f64) -> Option<DVec3> {
        let view = ((position - 0.5) * vec2(2.0, -2.0) - self.shift) * self.half_view(aspect);
        let direction = (self.rotation() * view.extend(-1.0)).as_dvec3();
        let distance = (height - self.eye().y) / direction.y;
        (distance > 0.0).then(|| self.eye() + direction * distance)
    }

    /// Half the width and height of the view at a distance of 1.
    fn half_view(&self, aspect: f32) -> Vec2 {
        vec2(aspect, 1.0) * (self.field_of_view / 2.0).tan()
    }

    /// The pose at `fraction` of the transition to `other`.
    ///
    /// The distance changes exponentially. The pitch stays steep until the camera descends between
    /// the walls, so that it intersects no geometry.
    pub(super) fn interpolate(&self, other: &Self, fraction: f32) -> Self {
        /// The distance in meters at which the camera is about to descend between the walls.
        const NEAR: f32 = 4.0;
        if self.distance < other.distance {
            return other.interpolate(self, 1.0 - fraction);
        }
        let ease = |from: f32, to: f32| fraction.smoothstep(from, to);
        let is_landing = other.distance < NEAR;
        let [far, near] = [self, other].map(|pose| (pose.distance + NEAR).ln());
        let (translation, rotation) = if is_landing {
            (ease(0.0, 0.6), ease(0.6, 1.0))
        } else {
            (ease(0.0, 1.0), ease(0.0, 1.0))
        };
        let descent_pitch = if is_landing {
            self.pitch.min(-1.25)
        } else {
            self.pitch
        };
        let heading_delta = (other.heading - self.heading + PI).rem_euclid(TAU) - PI;
        Self {
            focus: self.focus.lerp(other.focus, translation.into()),
            distance: (far.lerp(near, ease(0.0, 0.9)).exp() - NEAR).max(0.0),
            heading: self.heading + heading_delta * ease(0.0, 0.9),
            pitch: self
                .pitch
                .lerp(descent_pitch, translation)
                .lerp(other.pitch, rotation),
            field_of_view: self.field_of_view.lerp(other.field_of_view, ease(0.3, 1.0)),
            shift: self.shift.lerp(other.shift, translation),
        }
    }
}
