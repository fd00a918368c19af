//! The title, the clock and the counts of the session.

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{Align2, Label, RichText};

use crate::{
    game::{
        player::Player,
        ui::{root::RootUi, style, widgets::Overlay},
    },
    gameplay::Score,
};

pub(super) fn show_score(root: Res<RootUi>, player: Single<&Player>) {
    let session = &player.session;
    let lanterns = session.lanterns();
    let collected = lanterns.iter().filter(|lantern| lantern.collected).count();
    let moves = format!("Moves {} · par {}", session.move_count(), session.par());
    Overlay::new("score", root.screen(), Align2::LEFT_TOP).show(&root, |ui| {
        style::overlay_frame().show(ui, |ui| {
            ui.set_max_width(if session.puzzle().is_some() {
                300.0
            } else {
                root.screen().width() / 2.0 - 40.0
            });
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add(Label::new(RichText::new(session.mode().to_string()).small()).truncate());
            ui.label(RichText::new(Score::format_duration(session.elapsed())).size(20.0));
            ui.add(Label::new(RichText::new(moves).small()).extend());
            if let Some(play) = session
                .puzzle()
                .filter(|play| play.puzzle().rules().has_wheels())
            {
                let tide = if play.state().is_tide_high() {
                    "High tide: bridges open"
                } else {
                    "Low tide: tunnels open"
                };
                ui.add(Label::new(RichText::new(tide).color(style::HIGHLIGHT)).extend());
            }
            if !lanterns.is_empty() {
                let text = format!("{collected} of {} lanterns", lanterns.len());
                ui.add(Label::new(RichText::new(text).color(style::HIGHLIGHT)).extend());
            }
        });
    });
}
