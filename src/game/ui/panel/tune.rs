//! The Tune tab: the recipe, the presets and sharing.

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::{Button, Ui};
use strum::VariantArray;

use super::{
    frame::PanelBody,
    recipe::show_recipe,
    share::{CodeField, show_sharing},
};
use crate::{
    export::Named,
    game::{
        maze::{ApplyPreset, CurrentMaze, MazeLoader, MazeSource, NewMaze, OpenMaze},
        player::PlayCurrentMaze,
        settings::BindableAction,
        ui::{
            controls::UiControls,
            widgets::{add_section_heading, button, primary_button},
        },
    },
    generate::Preset,
};

pub(super) fn show_tune_tab(
    mut body: ResMut<PanelBody>,
    mut controls: UiControls,
    loader: Res<MazeLoader>,
    current: Option<Res<CurrentMaze>>,
    mut code_field: ResMut<CodeField>,
    mut seed_text: Local<String>,
) {
    body.show(|ui| {
        let walk = primary_button("Walk this maze", &controls.shortcut(BindableAction::Walk));
        controls.add_button(
            ui,
            walk,
            "Fly down to the start, and find the gate.",
            PlayCurrentMaze,
        );
        add_section_heading(ui, "Maze");
        if let Some(imported) = current
            .as_deref()
            .filter(|current| current.recipe().is_none())
        {
            show_imported_maze(ui, &mut controls, imported);
        } else {
            show_recipe(ui, &mut controls, &loader.recipe, &mut seed_text);
            show_seed_buttons(ui, &mut controls, &loader);
        }
        if let Some(current) = &current {
            show_sharing(ui, &mut controls, current, &mut code_field);
        }
    });
}

/// The recipe's controls are hidden, since they do not describe this maze and would replace it.
fn show_imported_maze(ui: &mut Ui, controls: &mut UiControls, current: &CurrentMaze) {
    let size = current.maze().grid.size();
    ui.label(format!(
        "This {size} maze came from a file, so it has no settings to tune."
    ));
    let new = controls.shortcut_button("Make a new maze instead", BindableAction::NewMaze);
    controls.add_button(ui, new, "You can come back to this one.", NewMaze);
}

fn show_seed_buttons(ui: &mut Ui, controls: &mut UiControls, loader: &MazeLoader) {
    let new = controls.shortcut_button("New maze", BindableAction::NewMaze);
    controls.add_button(
        ui,
        new,
        "Watch another maze with these settings being built.",
        NewMaze,
    );
    if !loader.recipe.rules.is_puzzle() {
        ui.columns(Preset::VARIANTS.len(), |columns| {
            for (ui, &preset) in columns.iter_mut().zip(Preset::VARIANTS) {
                ui.spacing_mut().button_padding.x = 2.0;
                controls.add_button(
                    ui,
                    Button::new(preset.label()),
                    preset.description(),
                    ApplyPreset(preset),
                );
            }
        });
    }
    if let Some(sheet) = &loader.imported {
        let event = OpenMaze(MazeSource::Named(Named::Saved(sheet.clone())));
        controls.add_button(
            ui,
            button("Back to the opened maze", ""),
            "The last maze from a file.",
            event,
        );
    }
}
