//! The legend under the full map.

use bevy_egui::egui::{Align2, Color32, Label, Rect, RichText, Sense, Ui, vec2};

use crate::game::ui::{style, widgets::Overlay};

pub(super) fn show_legend(ui: &Ui, map: Rect, swatches: &[(Color32, &str)]) {
    let mut bounds = ui.ctx().viewport_rect();
    bounds.min.y = map.bottom() - 8.0;
    Overlay::new("legend", bounds, Align2::CENTER_TOP).show(ui, |ui| {
        style::overlay_frame().show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 14.0;
            ui.horizontal_wrapped(|ui| {
                for &(color, meaning) in swatches {
                    let (swatch, _) = ui.allocate_exact_size(vec2(12.0, 8.0), Sense::hover());
                    ui.painter().rect_filled(swatch, 2, color);
                    ui.label(RichText::new(meaning).small());
                }
                for entry in ["× dead end", "★ gate", "⏶ lantern over", "⏷ lantern under"] {
                    ui.add(Label::new(RichText::new(entry).small()).extend());
                }
            });
        });
    });
}
