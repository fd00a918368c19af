//! The Play tab: the campaign, the daily maze, saved sessions and free play.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Ui;

use super::frame::PanelBody;
use crate::{
    game::{
        maze::NewMaze,
        menu::OpenMenu,
        persistence::PlayerData,
        player::{PlayCurrentMaze, PlayMode, ResumeSession},
        settings::BindableAction,
        state::Menu,
        ui::{
            controls::UiControls,
            widgets::{
                add_help_text, add_section_heading, button, describe_streak, primary_button,
            },
        },
    },
    gameplay::{GameMode, HighScores, SavedSessions, Score, today},
};

pub(super) fn show_play_tab(
    mut body: ResMut<PanelBody>,
    mut controls: UiControls,
    data: Res<PlayerData>,
) {
    body.show(|ui| {
        show_campaign(ui, &mut controls, &data.high_scores);
        show_saved_sessions(ui, &mut controls, &data.sessions);
        show_daily(ui, &mut controls, &data.high_scores);
        show_free_play(ui, &mut controls);
    });
}

fn show_campaign(ui: &mut Ui, controls: &mut UiControls, high_scores: &HighScores) {
    add_section_heading(ui, "Journey");
    if let Some(next) = high_scores.next_level() {
        let text = match next.number() {
            1 => "Start the Journey".to_owned(),
            _ => format!("Next: {}", next.level().name),
        };
        let event = PlayMode(GameMode::Campaign(next));
        controls.add_button(
            ui,
            primary_button(&text, ""),
            next.level().description,
            event,
        );
    }
    let levels = controls.shortcut_button("All levels", BindableAction::Campaign);
    controls.add_button(
        ui,
        levels,
        "Choose a level, and see your stars.",
        OpenMenu(Menu::Campaign),
    );
}

fn show_saved_sessions(ui: &mut Ui, controls: &mut UiControls, sessions: &SavedSessions) {
    let Some(latest) = sessions.iter().next() else {
        return;
    };
    add_section_heading(ui, "Continue");
    let resume = button(&latest.title(), &Score::format_duration(latest.elapsed()));
    let tooltip = "Go back to where you stood, with your map.";
    controls.add_button(ui, resume, tooltip, ResumeSession(latest.key().clone()));
    let count = sessions.iter().len();
    if count > 1 {
        let all = button("All saved runs", &count.to_string());
        controls.add_button(
            ui,
            all,
            "Each maze keeps its own run.",
            OpenMenu(Menu::SavedSessions),
        );
    }
}

fn show_daily(ui: &mut Ui, controls: &mut UiControls, high_scores: &HighScores) {
    add_section_heading(ui, "Daily");
    let is_done = high_scores.daily_result(today()).is_some();
    let text = if is_done {
        "Today's puzzle ✔"
    } else {
        "Today's puzzle"
    };
    let daily = controls.shortcut_button(text, BindableAction::Daily);
    let tooltip =
        "The same for everyone. It changes at midnight UTC, and your first attempt counts.";
    controls.add_button(ui, daily, tooltip, PlayMode(GameMode::DailyPuzzle(today())));
    let streak = high_scores.daily_streak(today());
    let calendar = button(
        "Calendar",
        &if streak > 0 {
            describe_streak(streak)
        } else {
            "Past days".to_owned()
        },
    );
    controls.add_button(
        ui,
        calendar,
        "Your streak, and past days to play.",
        OpenMenu(Menu::Calendar),
    );
}

fn show_free_play(ui: &mut Ui, controls: &mut UiControls) {
    add_section_heading(ui, "Free play");
    let walk = controls.shortcut_button("Walk this maze", BindableAction::Walk);
    controls.add_button(
        ui,
        walk,
        "Fly down to the start, and find the gate.",
        PlayCurrentMaze,
    );
    let new = controls.shortcut_button("New maze", BindableAction::NewMaze);
    controls.add_button(ui, new, "Watch another maze being built.", NewMaze);
    add_help_text(
        ui,
        "Tune changes this maze, and Watch shows how it is built.",
    );
}
