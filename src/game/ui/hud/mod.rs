//! What is drawn over the scene during a session.

mod arrow;
mod board;
mod buttons;
mod compass;
mod legend;
mod map;
mod prompt;
mod score;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use super::root::{RootUi, UiSystems};
use crate::game::{
    player::{Autopilot, Player, in_board_view},
    state::{AppState, Menu},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            show_fade,
            (map::show_map, compass::show_compass)
                .chain()
                .run_if(not(in_board_view)),
            board::reserve_overlay_margins.run_if(in_board_view),
            score::show_score,
            (
                board::read_board_pointer.run_if(in_board_view),
                buttons::show_touch_stick,
                buttons::show_buttons,
                prompt::show_prompt,
                board::show_puzzle_prompt,
            )
                .chain()
                .run_if(in_state(Menu::Closed).and_then(not(any_with_component::<Autopilot>))),
        )
            .chain()
            .in_set(UiSystems::Hud)
            .run_if(in_state(AppState::Playing)),
    );
}

fn show_fade(root: Res<RootUi>, player: Single<&Player>) {
    if player.fade() > 0.0 {
        let color = Color32::from_black_alpha((player.fade() * 255.0) as u8);
        root.painter().rect_filled(root.screen(), 0, color);
    }
}
