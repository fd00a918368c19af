//! The list of levels, one chapter at a time.

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Button, Ui, vec2};

use super::modal::MenuFrame;
use crate::{
    game::{
        persistence::PlayerData,
        player::PlayMode,
        ui::{controls::UiControls, root::RootUi, widgets},
    },
    gameplay::{CampaignLevel, Chapter, GameMode, HighScores, chapters},
};

pub(super) fn show_campaign_menu(
    root: Res<RootUi>,
    mut controls: UiControls,
    data: Res<PlayerData>,
    mut chosen_chapter: Local<Option<usize>>,
) {
    let high_scores = &data.high_scores;
    let (tab_columns, level_columns) = if root.is_portrait() {
        (3, 1)
    } else {
        (chapters().len(), 2)
    };
    let current_chapter = high_scores
        .next_level()
        .map_or(0, |id| id.level().chapter_index);
    let selected = chosen_chapter.unwrap_or(current_chapter);
    let frame = MenuFrame::new("Journey", 600.0).anchored_at_top();
    frame.show(&root, &mut controls, |ui, controls| {
        let indices: Vec<usize> = (0..chapters().len()).collect();
        widgets::add_columns(ui, tab_columns, &indices, |ui, &index| {
            let tab = widgets::button(chapters()[index].name, "").selected(index == selected);
            if widgets::add_full_width(ui, tab).clicked() {
                *chosen_chapter = Some(index);
            }
        });
        let chapter = &chapters()[selected];
        ui.add_space(4.0);
        ui.label(chapter.description);
        widgets::add_help_text(ui, &describe_progress(chapter, high_scores));
        widgets::add_columns(ui, level_columns, chapter.levels, |ui, level| {
            show_level(ui, controls, level, high_scores);
        });
    });
}

fn describe_progress(chapter: &Chapter, high_scores: &HighScores) -> String {
    let levels = chapter.levels;
    if levels.iter().any(|level| high_scores.is_unlocked(level.id)) {
        let stars: usize = levels
            .iter()
            .map(|level| usize::from(high_scores.stars(level.id)))
            .sum();
        format!("{stars} of {} stars", levels.len() * 3)
    } else if levels.iter().any(|level| level.id.is_finale_end()) {
        "Solve most of each puzzle chapter to open the finale.".to_owned()
    } else {
        "Finish the very first level to open this chapter.".to_owned()
    }
}

fn show_level(
    ui: &mut Ui,
    controls: &mut UiControls,
    level: &CampaignLevel,
    high_scores: &HighScores,
) {
    let text = format!("{}.  {}", level.number_in_chapter, level.name);
    let is_next = high_scores.next_level() == Some(level.id);
    let button = if is_next {
        widgets::primary_button(&text, "Play")
    } else {
        Button::new(text).right_text(widgets::format_stars(high_scores.stars(level.id)))
    };
    let button = button.min_size(vec2(0.0, 36.0));
    let response = ui
        .add_enabled_ui(high_scores.is_unlocked(level.id), |ui| {
            widgets::add_full_width(ui, button)
        })
        .inner
        .on_disabled_hover_text("Finish the levels before it.");
    let response = if is_next {
        widgets::focus_by_default(response)
    } else {
        response
    };
    controls.trigger_on_click(
        response,
        level.description,
        PlayMode(GameMode::Campaign(level.id)),
    );
}
