//! The tutorial prompt, worded for the input device.

use bevy::prelude::{Res, Single};
use bevy_egui::egui::{Align2, RichText};

use crate::{
    game::{
        camera::CameraRig,
        input::InputDevice,
        player::Player,
        settings::{BindableAction, Viewpoint},
        ui::{controls::UiControls, root::RootUi, style, widgets::Overlay},
    },
    gameplay::{Prompt, Session},
};

pub(super) fn show_prompt(
    root: Res<RootUi>,
    controls: UiControls,
    player: Single<&Player>,
    rig: Res<CameraRig>,
) {
    let Some(text) = compose_prompt(&controls, &player.session, rig.is_in_transition()) else {
        return;
    };
    let mut bounds = root.screen();
    // Above the buttons and, on a touch screen, the stick.
    bounds.max.y -= if *controls.device == InputDevice::Touch && root.is_portrait() {
        180.0
    } else {
        56.0
    };
    Overlay::new("prompt", bounds, Align2::CENTER_BOTTOM).show(&root, |ui| {
        style::overlay_frame().show(ui, |ui| ui.label(RichText::new(text).size(18.0)));
    });
}

fn compose_prompt(
    controls: &UiControls,
    session: &Session,
    is_in_transition: bool,
) -> Option<String> {
    if session.puzzle().is_some() {
        return None;
    }
    let level = session.mode().level();
    let has_description = level.is_some() && session.prompt() != Some(Prompt::Move);
    if session.move_count() == 0 && (is_in_transition || has_description) {
        return level.map(|level| level.description.to_owned());
    }
    if session.walker().place == session.maze().goal_place() && !session.is_gate_open() {
        return Some("The gate is shut until you bring every lantern.".into());
    }
    // A player who skips the campaign still needs to be told how to move.
    let prompt = session
        .prompt()
        .or(session.elapsed().is_zero().then_some(Prompt::Move))?;
    if prompt == Prompt::Turn && controls.settings.viewpoint == Viewpoint::Overhead {
        return None;
    }
    Some(match (prompt, *controls.device) {
        (Prompt::Sprint, InputDevice::Touch) => "Push the stick further to run.".into(),
        _ => prompt.format_text(&describe_input(controls, prompt)),
    })
}

fn describe_input(controls: &UiControls, prompt: Prompt) -> String {
    use BindableAction as B;
    let label = |action| controls.shortcut(action);
    match (prompt, *controls.device) {
        (Prompt::Move, InputDevice::Keyboard) => {
            format!(
                "{} or the arrow keys",
                [B::Forward, B::Left, B::Back, B::Right]
                    .map(label)
                    .join(" ")
            )
        }
        (Prompt::Turn, InputDevice::Keyboard) => {
            format!(
                "the mouse, or with {} and {}",
                label(B::TurnLeft),
                label(B::TurnRight)
            )
        }
        (Prompt::Move, InputDevice::Touch) => "your left thumb".into(),
        (Prompt::Turn, InputDevice::Touch) => "a drag on the right".into(),
        (Prompt::Map, InputDevice::Touch) => "Map".into(),
        (Prompt::Hint, InputDevice::Touch) => "Hint".into(),
        (Prompt::Teleport, InputDevice::Touch) => "Whisk back".into(),
        (Prompt::Move, _) => label(B::Forward),
        (Prompt::Turn, _) => label(B::TurnLeft),
        (Prompt::Sprint, _) => label(B::Sprint),
        (Prompt::Map, _) => label(B::Map),
        (Prompt::Hint, _) => label(B::Hint),
        (Prompt::Teleport, _) => label(B::Teleport),
        (Prompt::Bridge | Prompt::Tunnel | Prompt::Lanterns | Prompt::Goal, _) => String::new(),
    }
}
