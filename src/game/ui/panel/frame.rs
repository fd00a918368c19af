//! The frame of the panel: its title and its tabs.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Align2, Button, Layout, Margin, RichText, Ui, UiBuilder, WidgetInfo, WidgetType,
};
use strum::VariantArray;

use crate::game::{
    menu::OpenMenu,
    settings::{BindableAction, PanelTab},
    state::Menu,
    ui::{
        controls::UiControls,
        root::RootUi,
        style,
        widgets::{self, Overlay},
    },
};

const MARGIN: i8 = 14;

/// Collapses or expands the panel.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct TogglePanel;

#[derive(Resource, Default)]
pub(super) struct PanelCollapsed(bool);

/// The space below the tabs, which the selected tab's system takes. Empty while the panel is collapsed.
#[derive(Resource, Default)]
pub(super) struct PanelBody(Option<Ui>);

impl PanelBody {
    pub fn show(&mut self, contents: impl FnOnce(&mut Ui)) {
        if let Some(mut ui) = self.0.take() {
            widgets::add_scroll_area(&mut ui, MARGIN, contents);
        }
    }
}

pub(super) fn on_toggle_panel(_: On<TogglePanel>, mut collapsed: ResMut<PanelCollapsed>) {
    collapsed.0 ^= true;
}

pub(super) fn show_panel_frame(
    mut root: ResMut<RootUi>,
    mut controls: UiControls,
    collapsed: Res<PanelCollapsed>,
    mut body: ResMut<PanelBody>,
) {
    // The right margin is inside the scroll area, so that the scroll bar lies in it.
    let margin = Margin {
        left: MARGIN,
        right: 0,
        top: 10,
        bottom: 4,
    };
    let is_portrait = root.is_portrait();
    let panel = widgets::docked_panel(&root, "panel", margin);
    let shown = panel.show_collapsible(&mut root, &mut !collapsed.0, |ui| {
        let header = egui::Frame::new().inner_margin(Margin {
            right: MARGIN,
            ..Margin::ZERO
        });
        header.show(ui, |ui| {
            show_title(ui, &mut controls, is_portrait);
            show_tabs(ui, &mut controls);
        });
        let rect = ui.available_rect_before_wrap();
        let body = ui.new_child(
            UiBuilder::new()
                .id_salt(controls.settings.tab as u8)
                .max_rect(rect),
        );
        ui.advance_cursor_after_rect(rect);
        body
    });
    body.0 = shown.map(|shown| shown.inner);
    if collapsed.0 {
        let overlay = Overlay::new("expand", root.screen(), Align2::LEFT_TOP).interactable(true);
        overlay.show(&root, |ui| {
            let expand = ui.add(controls.shortcut_button("☰ Panel", BindableAction::Panel));
            controls.trigger_on_click(expand, "Bring the panel back.", TogglePanel);
        });
    }
}

fn show_title(ui: &mut Ui, controls: &mut UiControls, is_portrait: bool) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("Weave Maze").heading().color(style::HEADING));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let collapse = Button::new(if is_portrait { "⏷" } else { "⏴" })
                .right_text(
                    RichText::new(controls.shortcut(BindableAction::Panel))
                        .small()
                        .weak(),
                )
                .min_size(egui::Vec2::splat(ui.spacing().interact_size.y));
            let collapse = ui.add(collapse);
            collapse
                .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, "Hide the panel"));
            controls.trigger_on_click(collapse, "Fold the panel away.", TogglePanel);
            let tooltip = "Comfort, sound, picture and keys.";
            controls.trigger_on_click(ui.button("Settings"), tooltip, OpenMenu(Menu::Settings));
        });
    });
}

fn show_tabs(ui: &mut Ui, controls: &mut UiControls) {
    ui.add_space(2.0);
    ui.columns(PanelTab::VARIANTS.len(), |columns| {
        for (ui, &tab) in columns.iter_mut().zip(PanelTab::VARIANTS) {
            let button =
                widgets::button(&tab.to_string(), "").selected(controls.settings.tab == tab);
            if widgets::add_full_width(ui, button).clicked() {
                controls.settings.tab = tab;
            }
        }
    });
    ui.add_space(2.0);
}
