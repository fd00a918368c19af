//! The overlays of a puzzle: its rule, the switch button, and the pointer over the board.

use bevy::prelude::{Res, ResMut, Single, Vec2};
use bevy_egui::egui::{Align2, Label, RichText, Sense, epaint::MarginF32};

use crate::{
    game::{
        board::PointAtBoard,
        input::InputDevice,
        player::{Player, UseSwitch},
        settings::BindableAction,
        ui::{
            controls::UiControls,
            root::RootUi,
            style,
            widgets::{Overlay, primary_button},
        },
    },
    gameplay::{PuzzlePlay, Session},
    puzzle::{Action, Switch},
};

/// Frames the board in the space between the overlays.
pub(super) fn reserve_overlay_margins(mut root: ResMut<RootUi>) {
    let (top, bottom) = if root.is_portrait() {
        (130.0, 170.0)
    } else {
        (16.0, 92.0)
    };
    root.overlay_margin = MarginF32 {
        top,
        bottom,
        ..MarginF32::ZERO
    };
}

pub(super) fn read_board_pointer(root: Res<RootUi>, mut controls: UiControls) {
    let screen = root.screen();
    let response = root.interact(screen, "board".into(), Sense::CLICK);
    let position = response.interact_pointer_pos().or(response.hover_pos());
    controls.trigger(PointAtBoard {
        position: position
            .map(|position| Vec2::from_array(((position - screen.min) / screen.size()).into())),
        is_clicked: response.clicked(),
    });
}

pub(super) fn show_puzzle_prompt(
    root: Res<RootUi>,
    mut controls: UiControls,
    player: Single<&Player>,
) {
    let session = &player.session;
    let Some(play) = session.puzzle() else {
        return;
    };
    let mut bounds = root.screen();
    bounds.max.y -= root.spacing().interact_size.y.max(28.0) + 8.0;
    let switch = play.current_switch();
    let name = if switch.is_some() { "switch" } else { "advice" };
    let overlay = Overlay::new(name, bounds, Align2::CENTER_BOTTOM).interactable(switch.is_some());
    overlay.show(&root, |ui| {
        if let Some(switch) = switch {
            // The first levels of a chapter explain the colors of the preview.
            if switch == Switch::Wheel
                && session
                    .mode()
                    .level()
                    .is_some_and(|level| level.number_in_chapter <= 2)
            {
                style::overlay_frame().show(ui, |ui| ui.label("Green will open. Red will close."));
            }
            let shortcut = controls.shortcut(match *controls.device {
                InputDevice::Gamepad => BindableAction::Walk,
                InputDevice::Keyboard | InputDevice::Touch => BindableAction::PlayPause,
            });
            let button = primary_button(&describe_switch(play, switch), &shortcut);
            if ui
                .add(
                    button
                        .corner_radius(8)
                        .sense(Sense::CLICK)
                        .min_size([220.0, 44.0].into()),
                )
                .clicked()
            {
                controls.trigger(UseSwitch);
            }
        } else {
            let text = RichText::new(compose_advice(&controls, session, play)).size(15.0);
            style::overlay_frame().show(ui, |ui| ui.add(Label::new(text).wrap()));
        }
    });
}

fn describe_switch(play: &PuzzlePlay, switch: Switch) -> String {
    let text = match switch {
        Switch::Wheel if play.state().is_tide_high() => "Lower the tide".to_owned(),
        Switch::Wheel => "Raise the tide".to_owned(),
        Switch::Lever(group) => format!("Turn the {group} crossings"),
    };
    if play.hint_action() == Some(Action::UseSwitch) {
        format!("Hint: {text}")
    } else {
        text
    }
}

fn compose_advice(controls: &UiControls, session: &Session, play: &PuzzlePlay) -> String {
    if play.is_stuck() {
        return "The thread has nowhere to go. Undo, or choose a point on it to wind it back."
            .into();
    }
    let rule = play.puzzle().rules().description();
    let description = session
        .mode()
        .level()
        .map_or(rule, |level| level.description);
    if session.move_count() > 0 {
        return rule.into();
    }
    let how_to_move = match *controls.device {
        InputDevice::Keyboard => "Click where you want to go, or use the arrow keys.",
        InputDevice::Gamepad => "Move with the left stick.",
        InputDevice::Touch => "Tap where you want to go.",
    };
    format!("{description} {how_to_move}")
}
