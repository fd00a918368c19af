//! Notifications and the progress of long tasks, at the top of the scene.

use bevy::prelude::{Res, State};
use bevy_egui::egui::{Align2, Button, Color32, ProgressBar, RichText, Ui};

use super::{controls::UiControls, root::RootUi, style, widgets::Overlay};
use crate::{
    game::{
        files::ExportTask,
        maze::{MazeLoader, Timeline},
        notification::Notifications,
        state::AppState,
        task::{CancelTasks, TaskStatus},
    },
    gameplay::Score,
};

const ERROR_FILL: Color32 = Color32::from_rgb(128, 40, 28);

pub(super) fn show_notifications(
    root: Res<RootUi>,
    mut controls: UiControls,
    state: Res<State<AppState>>,
    notifications: Res<Notifications>,
    (loader, timeline, export): (Res<MazeLoader>, Res<Timeline>, Res<ExportTask>),
) {
    let status = loader.status().or(timeline.status()).or(export.status());
    if notifications.is_empty() && status.is_none() {
        return;
    }
    let mut bounds = root.scene_rect();
    if *state == AppState::Playing {
        // Below the compass and, in portrait, the corner map.
        bounds.min.y += if root.is_portrait() { 124.0 } else { 80.0 };
    }
    let overlay =
        Overlay::new("notifications", bounds, Align2::CENTER_TOP).interactable(status.is_some());
    overlay.show(&root, |ui| {
        if let Some(status) = status {
            style::overlay_frame().show(ui, |ui| {
                ui.horizontal(|ui| show_progress(ui, &mut controls, status))
            });
        }
        for notification in notifications.iter() {
            let frame = style::overlay_frame();
            let frame = if notification.is_error {
                frame.fill(ERROR_FILL)
            } else {
                frame
            };
            frame.show(ui, |ui| {
                ui.label(RichText::new(&notification.text).size(15.0))
            });
        }
    });
}

fn show_progress(ui: &mut Ui, controls: &mut UiControls, status: TaskStatus) {
    ui.label(format!("{}…", status.label));
    let bar_width = (ui.available_width() - 170.0).clamp(40.0, 160.0);
    ui.add(
        ProgressBar::new(status.fraction)
            .desired_width(bar_width)
            .desired_height(8.0),
    );
    if let Some(remaining) = status.remaining {
        ui.label(format!("{} left", Score::format_duration(remaining)));
    }
    controls.trigger_on_click(
        ui.add(Button::new("Cancel")),
        "Stop, and keep things as they were.",
        CancelTasks,
    );
}
