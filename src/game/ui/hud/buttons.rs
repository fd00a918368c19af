//! The on-screen buttons and the on-screen stick.

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{Align2, Button, Color32, RichText, Sense, Stroke, Ui, pos2, vec2};

use crate::game::{
    camera::ToggleViewpoint,
    input::{InputDevice, TouchStick},
    menu::GoBack,
    player::{Player, RestartSession, TakeHint, Teleport, ToggleMap, Undo, ViewMode},
    settings::BindableAction,
    ui::{controls::UiControls, root::RootUi, style, widgets::Overlay},
};

pub(super) fn show_buttons(root: Res<RootUi>, mut controls: UiControls, player: Single<&Player>) {
    let session = &player.session;
    let overlay = Overlay::new("buttons", root.screen(), Align2::CENTER_BOTTOM).interactable(true);
    overlay.show(&root, |ui| {
        ui.horizontal(|ui| {
            if session.puzzle().is_some() {
                if add_hud_button(ui, "Undo", &controls.shortcut(BindableAction::Undo)) {
                    controls.trigger(Undo);
                }
                if add_hud_button(ui, "Restart", &controls.shortcut(BindableAction::Replay)) {
                    controls.trigger(RestartSession);
                }
            } else {
                if add_hud_button(ui, "Map", &controls.shortcut(BindableAction::Map)) {
                    controls.trigger(ToggleMap);
                }
                if add_hud_button(
                    ui,
                    "Whisk back",
                    &controls.shortcut(BindableAction::Teleport),
                ) {
                    controls.trigger(Teleport);
                }
            }
            let unit = if has_space(ui) { " moves" } else { "" };
            let hint = format!("Hint +{}{unit}", session.hint_cost());
            if add_hud_button(ui, &hint, &controls.shortcut(BindableAction::Hint)) {
                controls.trigger(TakeHint);
            }
            let camera = match (session.puzzle(), player.view_mode(&controls.settings)) {
                (_, ViewMode::Board) => "First person",
                (Some(_), _) => "Board",
                (None, _) => "Camera",
            };
            if add_hud_button(ui, camera, &controls.shortcut(BindableAction::Camera)) {
                controls.trigger(ToggleViewpoint);
            }
            let is_gamepad = *controls.device == InputDevice::Gamepad;
            if add_hud_button(
                ui,
                "Pause",
                if is_gamepad {
                    "Start"
                } else {
                    controls.cancel_shortcut()
                },
            ) {
                controls.trigger(GoBack);
            }
        });
    });
}

/// Whether the row of buttons fits the screen with units and shortcuts.
fn has_space(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().width() > 560.0
}

/// Returns whether it was clicked. It takes no keyboard focus, which would stop the player.
fn add_hud_button(ui: &mut Ui, text: &str, shortcut: &str) -> bool {
    let button = Button::new(RichText::new(text).size(13.0).color(style::BACKGROUND))
        .fill(style::OVERLAY_FILL)
        .corner_radius(8)
        .min_size(vec2(44.0, 28.0))
        .sense(Sense::CLICK);
    let button = if has_space(ui) && !shortcut.is_empty() {
        button.right_text(RichText::new(shortcut).small().color(style::HIGHLIGHT))
    } else {
        button
    };
    ui.add(button).clicked()
}

pub(super) fn show_touch_stick(
    root: Res<RootUi>,
    device: Res<InputDevice>,
    stick: Res<TouchStick>,
) {
    if *device != InputDevice::Touch || !stick.is_enabled {
        return;
    }
    let zoom = root.ctx().zoom_factor();
    let radius = TouchStick::RADIUS / zoom;
    let resting = root.screen().left_bottom() + vec2(radius + 28.0, -radius - 80.0);
    let (center, finger) = stick.held.map_or((resting, resting), |(center, finger)| {
        (
            pos2(center.x, center.y) / zoom,
            pos2(finger.x, finger.y) / zoom,
        )
    });
    let offset = finger - center;
    let knob = center + offset.normalized() * offset.length().min(radius);
    let outline = Stroke::new(2.0, Color32::from_white_alpha(150));
    root.painter()
        .circle(center, radius, Color32::from_black_alpha(60), outline);
    root.painter()
        .circle_filled(knob, radius * 0.42, Color32::from_white_alpha(170));
}
