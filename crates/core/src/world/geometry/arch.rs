//! Semicircular arches: the barrel, the ring around the opening, and the surrounding wall.

use std::{f32::consts::PI, ops::Range};

use glam::{Vec2, Vec3, vec2};

use super::builder::MeshBuilder;
use super::material::MaterialKind;
use super::mesh::Lod;

/// A semicircle on two vertical sides (jambs), in the `x`-`y` plane.
#[derive(Clone, Copy)]
pub(super) struct Arch {
    /// The center of the semicircle.
    pub center: Vec2,
    pub radius: f32,
    /// The `y` coordinate of the bottom of the jambs.
    pub base_height: f32,
}

/// A point on an arch's profile.
#[derive(Clone, Copy)]
struct ArchSample {
    point: Vec2,
    inward_normal: Vec2,
    /// 0 to 1 along the semicircle, extrapolated linearly down the jambs.
    progress: f32,
}

impl Arch {
    pub fn with_margin(self, margin: f32) -> Self {
        Self {
            radius: self.radius + margin,
            ..self
        }
    }

    /// Samples the semicircle in order of increasing `x`. One sample is always at the apex.
    fn sample_semicircle(self, lod: Lod) -> Vec<ArchSample> {
        let segment_count: u8 = match lod {
            Lod::Lowest | Lod::Low => 4,
            Lod::Medium => 6,
            Lod::High => 14,
        };
        (0..=segment_count)
            .map(|segment| {
                let progress = f32::from(segment) / f32::from(segment_count);
                let inward_normal = Vec2::from_angle(-PI * progress);
                ArchSample {
                    point: self.center - inward_normal * self.radius,
                    inward_normal,
                    progress,
                }
            })
            .collect()
    }

    /// Samples the semicircle and both jambs. `progress` is proportional to arc length on a circle
    /// of radius `uv_radius`.
    fn sample_profile(self, lod: Lod, uv_radius: f32) -> Vec<ArchSample> {
        let semicircle = self.sample_semicircle(lod);
        let jamb_progress = (self.center.y - self.base_height) / (PI * uv_radius);
        let base_sample = |top: ArchSample, progress| ArchSample {
            point: top.point.with_y(self.base_height),
            progress,
            ..top
        };
        let (first, last) = (
            base_sample(semicircle[0], -jamb_progress),
            base_sample(semicircle[semicircle.len() - 1], 1.0 + jamb_progress),
        );
        [vec![first], semicircle, vec![last]].concat()
    }

    /// Builds the inner surface of the opening over `z_range`, with its masonry rows along `z`.
    pub fn build_barrel(
        self,
        builder: &mut MeshBuilder,
        material: MaterialKind,
        z_range: Range<f32>,
    ) {
        for pair in self
            .sample_profile(builder.lod, self.radius)
            .array_windows::<2>()
        {
            let corner = |sample: ArchSample, z| {
                let uv = vec2(z, sample.progress * PI * self.radius);
                (sample.point.extend(z), sample.inward_normal.extend(0.0), uv)
            };
            let corners = [
                corner(pair[0], z_range.start),
                corner(pair[1], z_range.start),
                corner(pair[1], z_range.end),
                corner(pair[0], z_range.end),
            ];
            builder.add_shaded_polygon(material, &corners);
        }
    }

    /// Builds a flat ring of the given `width` around the opening, at `z`.
    pub fn build_ring(self, builder: &mut MeshBuilder, width: f32, z: f32, outward: Vec3) {
        let inner = self.sample_profile(builder.lod, self.radius);
        let outer = self
            .with_margin(width)
            .sample_profile(builder.lod, self.radius);
        for (inner, outer) in inner.array_windows::<2>().zip(outer.array_windows::<2>()) {
            // `v` stays within one masonry row, so that only the radial joints are visible.
            let corner = |sample: ArchSample, v| {
                let uv = vec2((sample.progress - 0.5) * PI * self.radius, v);
                (sample.point.extend(z), outward, uv)
            };
            let corners = [
                corner(inner[0], 0.1),
                corner(inner[1], 0.1),
                corner(outer[1], 0.5),
                corner(outer[0], 0.5),
            ];
            builder.add_shaded_polygon(MaterialKind::ArchRing, &corners);
        }
    }

    /// Builds the wall around the opening, facing `+z`. `top_height` must be linear in `x` on each
    /// side of the apex.
    pub fn build_spandrel(
        self,
        builder: &mut MeshBuilder,
        material: MaterialKind,
        x_range: Range<f32>,
        z: f32,
        top_height: impl Fn(f32) -> f32,
    ) {
        let semicircle: Vec<_> = self
            .sample_semicircle(builder.lod)
            .iter()
            .map(|sample| sample.point)
            .collect();
        let (left, right) = (semicircle[0].x, semicircle[semicircle.len() - 1].x);
        let piers = [[x_range.start, left], [right, x_range.end]]
            .map(|pier| pier.map(|x| vec2(x, self.base_height)));
        for [from, to] in semicircle.array_windows().copied().chain(piers) {
            let corners = [
                from,
                to,
                to.with_y(top_height(to.x)),
                from.with_y(top_height(from.x)),
            ];
            builder.add_polygon(material, Vec3::Z, &corners.map(|corner| corner.extend(z)));
        }
    }
}
