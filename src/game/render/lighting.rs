//! The lighting at each time of day.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::{game::theme::palette::Rgb, gameplay::TimeOfDay};

/// The `Lighting` of `scene.wesl`, in linear color.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Lighting {
    sun: Vec3,
    /// The strength of the night effects, from 0 to 1.
    night: f32,
    /// Ambient light from above.
    sky: Vec4,
    /// Ambient light from below.
    bounce: Vec4,
    zenith: Vec4,
    horizon: Vec4,
    deep_water: Vec4,
    shallow_water: Vec4,
}

impl Lighting {
    pub fn new(time_of_day: TimeOfDay) -> Self {
        let (night, sun, sky, bounce, colors) = match time_of_day {
            TimeOfDay::Dawn => (
                0.15,
                vec3(0.98, 0.44, 0.02),
                vec3(0.36, 0.42, 0.78),
                vec3(0.44, 0.35, 0.52),
                [
                    [108, 132, 196],
                    [255, 196, 184],
                    [20, 84, 108],
                    [92, 156, 168],
                ],
            ),
            // The sun's negative blue cancels some of the sky's, so lit stone is gold and not pink.
            TimeOfDay::Day => (
                0.0,
                vec3(0.98, 0.55, -0.32),
                vec3(0.42, 0.66, 1.32),
                vec3(0.56, 0.56, 0.86),
                [
                    [74, 144, 204],
                    [252, 222, 190],
                    [10, 98, 112],
                    [52, 172, 164],
                ],
            ),
            TimeOfDay::Dusk => (
                0.45,
                vec3(0.86, 0.33, 0.12),
                vec3(0.22, 0.21, 0.42),
                vec3(0.24, 0.16, 0.24),
                [[52, 56, 128], [250, 156, 120], [16, 58, 88], [52, 108, 132]],
            ),
            TimeOfDay::Night => (
                1.0,
                vec3(0.09, 0.13, 0.22),
                vec3(0.045, 0.065, 0.15),
                vec3(0.03, 0.04, 0.085),
                [[6, 10, 34], [40, 54, 100], [4, 24, 46], [14, 58, 84]],
            ),
        };
        let [zenith, horizon, deep_water, shallow_water] = colors.map(to_linear);
        Self {
            sun,
            night,
            sky: sky.extend(0.0),
            bounce: bounce.extend(0.0),
            zenith,
            horizon,
            deep_water,
            shallow_water,
        }
    }

    pub fn has_night_effects(&self) -> bool {
        self.night > 0.0
    }

    /// Interpolates every field.
    pub fn lerp(self, target: Self, fraction: f32) -> Self {
        type Vectors = [Vec4; size_of::<Lighting>() / size_of::<Vec4>()];
        let [a, b]: [Vectors; 2] = [self, target].map(bytemuck::cast);
        let result: Vectors = std::array::from_fn(|index| a[index].lerp(b[index], fraction));
        bytemuck::cast(result)
    }
}

fn to_linear([red, green, blue]: Rgb) -> Vec4 {
    Color::srgb_u8(red, green, blue).to_linear().to_vec4()
}
