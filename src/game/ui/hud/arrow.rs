//! The arrow of the compass and the map.

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, emath::Rot2, vec2};

use crate::game::ui::style;

/// An arrow that points up at an `angle` of 0, and turns clockwise.
pub(super) fn build_arrow(center: Pos2, angle: f32, length: f32, color: Color32) -> Shape {
    let shaded = color.lerp_to_gamma(style::TEXT, 0.2);
    let halves = [(1.0, color), (-1.0, shaded)].map(|(side, fill)| {
        let corners = [vec2(0.0, -1.0), vec2(0.55 * side, 0.7), vec2(0.0, 0.35)];
        let points = corners.map(|corner| center + Rot2::from_angle(angle) * corner * length);
        Shape::convex_polygon(points.into(), fill, Stroke::NONE)
    });
    Shape::Vec(halves.into())
}
