//! The calendar of daily puzzles.

use bevy::prelude::{Local, Res};
use bevy_egui::egui::{
    Align, Button, Color32, Layout, RichText, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use jiff::{ToSpan, civil::Date};

use super::modal::MenuFrame;
use crate::{
    game::{
        persistence::PlayerData,
        player::PlayMode,
        ui::{controls::UiControls, root::RootUi, style, widgets},
    },
    gameplay::{GameMode, HighScores, today},
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const STREAK_FILL: Color32 = Color32::from_rgb(255, 214, 120);
const LATE_FILL: Color32 = Color32::from_rgb(190, 222, 220);

pub(super) fn show_calendar_menu(
    root: Res<RootUi>,
    mut controls: UiControls,
    data: Res<PlayerData>,
    mut months_ago: Local<i32>,
) {
    let (today, high_scores) = (today(), &data.high_scores);
    MenuFrame::new("Daily puzzles", 440.0).show(&root, &mut controls, |ui, controls| {
        ui.label(widgets::describe_streak(high_scores.daily_streak(today)));
        let first_day = today.first_of_month().saturating_sub(months_ago.months());
        show_month_selector(ui, first_day, &mut months_ago);
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 0.0;
        widgets::add_columns(ui, WEEKDAYS.len(), &WEEKDAYS, |ui, weekday| {
            ui.vertical_centered(|ui| widgets::add_help_text(ui, weekday));
        });
        let blanks = (0..first_day.weekday().to_monday_zero_offset()).map(|_| None);
        let days = first_day.series(1.day()).take(first_day.days_in_month() as usize);
        let entries: Vec<Option<Date>> = blanks.chain(days.map(Some)).collect();
        widgets::add_columns(ui, WEEKDAYS.len(), &entries, |ui, entry| {
            if let Some(date) = *entry {
                ui.add_enabled_ui(date <= today, |ui| show_day(ui, controls, date, today, high_scores));
            }
        });
        widgets::add_help_text(
            ui,
            "They grow harder from Monday to Sunday, and your first attempt counts. Gold days were solved on the day.",
        );
    });
}

fn show_month_selector(ui: &mut Ui, first_day: Date, months_ago: &mut i32) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(first_day.strftime("%B %Y").to_string()).size(17.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .add_enabled(*months_ago > 0, Button::new("Later"))
                .clicked()
            {
                *months_ago -= 1;
            }
            if ui.button("Earlier").clicked() {
                *months_ago += 1;
            }
        });
    });
}

fn show_day(
    ui: &mut Ui,
    controls: &mut UiControls,
    date: Date,
    today: Date,
    high_scores: &HighScores,
) {
    let result = high_scores.daily_result(date);
    let stars = "★".repeat(result.map_or(0, |result| result.stars.into()));
    let mut button = Button::new(RichText::new(format!("{}\n{stars}", date.day())).size(12.0))
        .min_size(vec2(0.0, 42.0));
    if let Some(result) = result {
        button = button.fill(if result.is_late {
            LATE_FILL
        } else {
            STREAK_FILL
        });
    }
    if date == today {
        button = button.stroke(Stroke::new(2.0, style::ACCENT));
    }
    let response = widgets::add_full_width(ui, button);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, date <= today, date));
    let mode = GameMode::DailyPuzzle(date);
    controls.trigger_on_click(response, &mode.to_string(), PlayMode(mode));
}
