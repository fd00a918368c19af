//! The panel beside the maze, with one system for each of its tabs.

mod frame;
mod play;
mod recipe;
mod share;
mod timeline;
mod tune;
mod watch;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::frame::{PanelBody, PanelCollapsed, TogglePanel};
use super::root::UiSystems;
use crate::game::{
    input::ShortcutAppExt,
    settings::{BindableAction, PanelTab, Settings},
    state::{AppState, InSession},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelCollapsed>()
        .init_resource::<PanelBody>()
        .init_resource::<share::CodeField>()
        .add_shortcut(&[AppState::Viewing], BindableAction::Panel, TogglePanel)
        .add_observer(frame::on_toggle_panel)
        .add_observer(share::reset_code_field)
        .add_observer(share::keep_entered_text)
        .add_systems(
            EguiPrimaryContextPass,
            (
                frame::show_panel_frame,
                play::show_play_tab.run_if(in_tab(PanelTab::Play)),
                tune::show_tune_tab.run_if(in_tab(PanelTab::Tune)),
                (watch::show_watch_tab, timeline::show_timeline_bar)
                    .chain()
                    .run_if(in_tab(PanelTab::Watch)),
            )
                .chain()
                .in_set(UiSystems::Panel)
                .run_if(not(in_state(InSession))),
        );
}

fn in_tab(tab: PanelTab) -> impl Fn(Res<Settings>) -> bool + Clone {
    move |settings| settings.tab == tab
}
