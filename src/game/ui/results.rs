//! The results panel: the score, the records, and what to play next.

use bevy::prelude::{Res, ResMut, Single, State};
use bevy_egui::egui::{Grid, RichText, Sense, Ui, vec2};

use super::{
    clipboard::CopyText,
    controls::UiControls,
    root::RootUi,
    style,
    widgets::{self, add_full_width, button, focus_by_default},
};
use crate::{
    game::{
        menu::OpenMenu,
        persistence::PlayerData,
        player::{EndSession, PlayNext, Player, RestartSession},
        settings::BindableAction,
        state::Menu,
        theme::palette,
    },
    gameplay::{Chapter, GameMode, HighScores, Score, Session, chapters, today},
};

const ENDING: &str = "You have turned every tide and crossing in the garden, and the last lock stands open. \
    That is the end of the Journey. Thank you for playing. The water keeps moving: there is a new puzzle every day.";

pub(super) fn show_results(
    mut root: ResMut<RootUi>,
    mut controls: UiControls,
    player: Single<&Player>,
    data: Res<PlayerData>,
    menu: Res<State<Menu>>,
) {
    let session = &player.session;
    let Some(score) = session.score() else {
        return;
    };
    widgets::docked_panel(&root, "results", 18).show(&mut root, |ui| {
        widgets::add_scroll_area(ui, 0, |ui| {
            show_verdict(ui, session, score);
            show_chapter_progress(ui, session, &data.high_scores);
            show_next_button(
                ui,
                &mut controls,
                session,
                &data.high_scores,
                *menu == Menu::Closed,
            );
            show_score(ui, &player, score, &data.high_scores);
            let code = session.sheet().code.as_deref();
            show_other_actions(
                ui,
                &mut controls,
                &data
                    .high_scores
                    .format_share_text(score, session.mode(), code),
            );
            if session.puzzle().is_none() {
                show_legend(ui);
            }
        });
    });
}

fn show_verdict(ui: &mut Ui, session: &Session, score: &Score) {
    ui.label(RichText::new(session.mode().to_string()).weak());
    let is_ending = session
        .mode()
        .level()
        .is_some_and(|level| level.id.is_finale_end());
    let verdict = match (score.percent(), score.stars) {
        _ if score.is_assisted => "Through, with help",
        _ if is_ending => "The weave is whole",
        (100, _) if session.puzzle().is_some() => "Solved at par",
        (100, _) => "Not one wrong turn",
        (_, 3) => "Beautifully done",
        (_, 2) => "Well found",
        _ => "Through at last",
    };
    ui.label(RichText::new(verdict).heading().color(style::HEADING));
    ui.label(widgets::format_stars(score.stars).size(40.0));
    if is_ending {
        ui.label(ENDING);
    }
    if score.is_assisted {
        widgets::add_help_text(
            ui,
            "You had seen the solution, so this result is marked as assisted.",
        );
    }
}

fn show_chapter_progress(ui: &mut Ui, session: &Session, high_scores: &HighScores) {
    let Some(level) = session.mode().level() else {
        return;
    };
    let Chapter { name, levels, .. } = chapters()[level.chapter_index];
    ui.label(match high_scores.count_finished(levels) {
        count if count == levels.len() => {
            RichText::new(format!("Chapter complete: {name}")).color(style::ACCENT)
        }
        count => RichText::new(format!("{name}: {count} of {} levels", levels.len())).weak(),
    });
}

fn show_score(ui: &mut Ui, player: &Player, score: &Score, high_scores: &HighScores) {
    let best = high_scores.best(&player.session.record_key());
    let describe_best = |is_new: bool, best: Option<String>| match best {
        _ if is_new => RichText::new("new best").color(style::ACCENT),
        Some(best) => RichText::new(format!("best {best}")).weak(),
        None => RichText::default(),
    };
    let best_time = best.map(|record| Score::format_duration(record.time()));
    let best_percent = best.map(|record| format!("{}%", record.percent()));
    let rows = [
        (
            "Time",
            Score::format_duration(score.time),
            describe_best(player.new_records.is_faster, best_time),
        ),
        (
            "Efficiency",
            format!("{}%", score.percent()),
            describe_best(player.new_records.is_more_efficient, best_percent),
        ),
        (
            "Moves",
            score.move_count.to_string(),
            RichText::new(format!("par {}", score.par)).weak(),
        ),
        ("Hints", score.hint_count.to_string(), RichText::default()),
    ];
    ui.add_space(6.0);
    Grid::new("score")
        .min_col_width(76.0)
        .min_row_height(22.0)
        .show(ui, |ui| {
            for (label, value, comparison) in rows {
                ui.label(label);
                ui.label(RichText::new(value).size(18.0).color(style::HEADING));
                ui.label(comparison);
                ui.end_row();
            }
        });
    if matches!(
        player.session.mode(),
        GameMode::Daily(_) | GameMode::DailyPuzzle(_)
    ) {
        let streak = high_scores.daily_streak(today());
        ui.label(widgets::describe_streak(streak));
        widgets::add_help_text(
            ui,
            "Your first attempt counts. A new puzzle comes at midnight UTC.",
        );
    }
    ui.add_space(6.0);
}

fn show_next_button(
    ui: &mut Ui,
    controls: &mut UiControls,
    session: &Session,
    high_scores: &HighScores,
    can_focus: bool,
) {
    let next = high_scores.next_after(session.mode());
    let offers_calendar = session
        .mode()
        .level()
        .is_none_or(|level| level.id.is_finale_end());
    let text = match next {
        Some(GameMode::Campaign(level)) => format!("Next: {}", level.level().name),
        Some(_) => "Next maze".into(),
        None if offers_calendar => "See the calendar".into(),
        None => "See the Journey".into(),
    };
    let button = widgets::primary_button(&text, &controls.shortcut(BindableAction::Walk));
    let response = add_full_width(ui, button);
    let response = if can_focus {
        focus_by_default(response)
    } else {
        response
    };
    match next {
        Some(_) => controls.trigger_on_click(response, "Play on.", PlayNext),
        None if offers_calendar => {
            controls.trigger_on_click(response, "Choose a day.", OpenMenu(Menu::Calendar));
        }
        None => controls.trigger_on_click(response, "Choose a level.", OpenMenu(Menu::Campaign)),
    }
}

fn show_other_actions(ui: &mut Ui, controls: &mut UiControls, share_text: &str) {
    controls.add_button(
        ui,
        button("Play it again", ""),
        "Try for a better score.",
        RestartSession,
    );

    controls.add_button(
        ui,
        button("Copy my result", ""),
        share_text,
        CopyText(share_text.to_owned()),
    );
    let back = button("Back to the panel", controls.cancel_shortcut());
    controls.add_button(ui, back, "Watch and tune mazes.", EndSession);
    ui.add_space(6.0);
    widgets::add_help_text(ui, share_text);
}

fn show_legend(ui: &mut Ui) {
    ui.add_space(6.0);
    ui.spacing_mut().interact_size.y = 16.0;
    for (color, meaning) in [
        (palette::ROUTE, "The shortest route"),
        (palette::STRAY, "Where else you walked"),
    ] {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(vec2(22.0, 10.0), Sense::hover());
            ui.painter().rect_filled(swatch, 3, style::to_color(color));
            widgets::add_help_text(ui, meaning);
        });
    }
}
