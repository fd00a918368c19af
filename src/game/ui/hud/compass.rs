//! The compass, which points to the next lantern or to the gate. Up is the camera's heading.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{Align2, FontId, Rect, Vec2, emath::Rot2, vec2};

use super::arrow::build_arrow;
use crate::{
    game::{
        camera::CameraRig,
        player::Player,
        theme::palette,
        ui::{root::RootUi, style},
    },
    maze::Level,
    world::layout::cell_center,
};

const RADIUS: f32 = 27.0;

pub(super) fn show_compass(root: Res<RootUi>, player: Single<&Player>, rig: Res<CameraRig>) {
    let (painter, session, heading) = (root.painter(), &player.session, rig.pose.heading);
    let offset = if root.is_portrait() { 34.0 } else { 0.0 };
    let center = root.screen().center_top() + vec2(offset, RADIUS + 12.0);
    let rim_point =
        |bearing: f32| center + Rot2::from_angle(bearing - heading) * Vec2::UP * (RADIUS - 6.5);

    painter.circle_filled(center, RADIUS, style::OVERLAY_FILL);
    for quarter in 1..4_u8 {
        painter.circle_filled(
            rim_point(f32::from(quarter) * FRAC_PI_2),
            1.3,
            style::WIDGET_FILL,
        );
    }
    painter.text(
        rim_point(0.0),
        Align2::CENTER_CENTER,
        "N",
        FontId::proportional(10.0),
        style::BACKGROUND,
    );

    let to_target = cell_center(session.compass_target()) - session.position();
    let color = if session.is_gate_open() {
        style::HIGHLIGHT
    } else {
        style::to_color(palette::LANTERN)
    };
    painter.add(build_arrow(
        center,
        to_target.x.atan2(-to_target.z) as f32 - heading,
        16.0,
        color,
    ));

    let level = match session.compass_place().level {
        Level::Bridge => "over",
        Level::Tunnel => "under",
        Level::Ground => return,
    };
    let label = Rect::from_center_size(center + vec2(0.0, RADIUS + 8.0), vec2(48.0, 17.0));
    painter.rect_filled(label, 8, style::OVERLAY_FILL);
    painter.text(
        label.center(),
        Align2::CENTER_CENTER,
        level,
        FontId::proportional(12.0),
        style::BACKGROUND,
    );
}
