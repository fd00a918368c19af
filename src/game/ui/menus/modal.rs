//! The frame that every menu shares.

use bevy_egui::egui::{Align2, Color32, Id, Modal, RichText, Ui, vec2};

use crate::game::{
    menu::GoBack,
    ui::{controls::UiControls, root::RootUi, style, widgets},
};

pub(super) struct MenuFrame {
    title: &'static str,
    width: f32,
    has_back_button: bool,
    is_anchored_at_top: bool,
}

impl MenuFrame {
    pub fn new(title: &'static str, width: f32) -> Self {
        Self {
            title,
            width,
            has_back_button: true,
            is_anchored_at_top: false,
        }
    }

    pub fn without_back_button(self) -> Self {
        Self {
            has_back_button: false,
            ..self
        }
    }

    /// Keeps tabs in position while the height of the contents changes.
    pub fn anchored_at_top(self) -> Self {
        Self {
            is_anchored_at_top: true,
            ..self
        }
    }

    pub fn show(
        self,
        root: &RootUi,
        controls: &mut UiControls,
        contents: impl FnOnce(&mut Ui, &mut UiControls),
    ) {
        let frame_size = vec2(52.0, 110.0 + root.spacing().interact_size.y);
        let available_size = (root.screen().size() - frame_size).max(vec2(120.0, 40.0));
        let id = Id::new(self.title);
        let mut area = Modal::default_area(id);
        if self.is_anchored_at_top {
            area = area.anchor(Align2::CENTER_TOP, [0.0, 16.0]);
        }
        let modal = Modal::new(id)
            .area(area)
            .frame(style::menu_frame())
            .backdrop_color(Color32::from_black_alpha(90));
        let response = modal.show(root.ctx(), |ui| {
            ui.set_width(available_size.x.min(self.width));
            ui.label(RichText::new(self.title).heading().color(style::HEADING));
            ui.add_space(4.0);
            ui.scope(|ui| {
                ui.set_max_height(available_size.y);
                widgets::add_scroll_area(ui, 0, |ui| contents(ui, controls));
            });
            if self.has_back_button {
                ui.add_space(4.0);
                let back = widgets::add_full_width(
                    ui,
                    widgets::button("Back", controls.cancel_shortcut()),
                );
                controls.trigger_on_click(
                    widgets::focus_by_default(back),
                    "Close this menu.",
                    GoBack,
                );
            }
        });
        if response.backdrop_response.clicked() {
            controls.trigger(GoBack);
        }
    }
}
