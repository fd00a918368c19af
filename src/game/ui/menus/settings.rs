//! The settings menu.

use bevy::prelude::{DetectChangesMut, Res};
use bevy_egui::egui::{Slider, Ui};
use strum::VariantArray;

use super::modal::MenuFrame;
use crate::{
    game::{
        input::ToggleFullscreen,
        menu::OpenMenu,
        settings::{BindableAction, Settings, Viewpoint},
        state::Menu,
        ui::{
            controls::UiControls,
            root::RootUi,
            widgets::{
                add_combo_row, add_section_heading, add_slider_row, button, parse_typed_number,
            },
        },
    },
    gameplay::Quality,
};

pub(super) fn show_settings_menu(root: Res<RootUi>, mut controls: UiControls) {
    MenuFrame::new("Settings", 340.0).show(&root, &mut controls, |ui, controls| {
        // Editing a copy keeps the resource from being marked as changed in every frame.
        let mut settings = controls.settings.clone();
        show_camera_settings(ui, &mut settings);
        show_graphics_settings(ui, controls, &mut settings);
        show_audio_settings(ui, controls, &mut settings);
        ui.add_space(8.0);
        controls.add_button(
            ui,
            button("Keys", ""),
            "See and change every key.",
            OpenMenu(Menu::Bindings),
        );
        controls.settings.set_if_neq(settings);
    });
}

fn show_camera_settings(ui: &mut Ui, settings: &mut Settings) {
    add_section_heading(ui, "Comfort");
    let tooltip = "The overhead view never turns or tilts, for those whom first person makes ill.";
    let viewpoints = Viewpoint::VARIANTS.iter().copied();
    add_combo_row(
        ui,
        "Camera",
        &mut settings.viewpoint,
        viewpoints,
        |viewpoint| (viewpoint, tooltip),
    );
    let tooltip = "A wider view shows more, and some find it steadier.";
    add_slider_row(
        ui,
        "Field of view",
        tooltip,
        &mut settings.field_of_view,
        Settings::FIELD_OF_VIEW,
        |slider| slider.integer().suffix("°"),
    );
    let tooltip = "How far the mouse turns you.";
    add_slider_row(
        ui,
        "Sensitivity",
        tooltip,
        &mut settings.sensitivity,
        Settings::SENSITIVITY,
        format_as_percent,
    );
    for (value, label, tooltip) in [
        (
            &mut settings.inverts_look,
            "Invert looking up and down",
            "Moving the mouse forward looks down.",
        ),
        (
            &mut settings.drags_to_look,
            "Drag to look",
            "Leaves the cursor free. Use it in a virtual machine or on a remote desktop.",
        ),
        (
            &mut settings.reduces_motion,
            "Reduced motion",
            "Flights become cuts, and nothing rises, ripples or bobs.",
        ),
    ] {
        ui.checkbox(value, label).on_hover_text(tooltip);
    }
}

fn show_graphics_settings(ui: &mut Ui, controls: &mut UiControls, settings: &mut Settings) {
    add_section_heading(ui, "Picture");
    let tooltip = "Auto suits your graphics card, and draws the scene smaller if frames are slow.";
    let qualities = Quality::VARIANTS.iter().copied();
    add_combo_row(ui, "Quality", &mut settings.quality, qualities, |quality| {
        (quality, tooltip)
    });
    let tooltip = "The size of the panels and their text.";
    add_slider_row(
        ui,
        "UI scale",
        tooltip,
        &mut settings.ui_scale,
        Settings::UI_SCALE,
        format_as_percent,
    );
    let fullscreen = controls.shortcut_button("Full screen", BindableAction::Fullscreen);
    controls.add_button(
        ui,
        fullscreen,
        "Fill the screen, or go back to a window.",
        ToggleFullscreen,
    );
}

fn show_audio_settings(ui: &mut Ui, controls: &UiControls, settings: &mut Settings) {
    add_section_heading(ui, "Sound");
    let tooltip = "The loudness of all sounds.";
    add_slider_row(
        ui,
        "Volume",
        tooltip,
        &mut settings.volume,
        Settings::VOLUME,
        format_as_percent,
    );
    ui.checkbox(&mut settings.is_muted, "Mute")
        .on_hover_text(format!(
            "{} does this too.",
            controls.shortcut(BindableAction::Mute)
        ));
}

fn format_as_percent(slider: Slider) -> Slider {
    slider
        .step_by(0.05)
        .custom_formatter(|fraction, _| format!("{:.0}%", fraction * 100.0))
        .custom_parser(|text| Some(parse_typed_number(text)? / 100.0))
}
