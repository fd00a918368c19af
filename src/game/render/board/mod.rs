//! Everything that is particular to a puzzle board: its moving parts, its pieces and its highlights.

pub(super) mod animation;
mod highlights;
mod pieces;
mod thread;
pub(super) mod view;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<animation::BoardAnimation>()
        .init_resource::<highlights::ActivePreview>();
}

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        animation::update_board_animation,
        (
            pieces::systems(),
            highlights::systems(),
            thread::update_thread,
        ),
    )
        .chain()
}
