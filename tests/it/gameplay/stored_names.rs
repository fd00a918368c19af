//! Pins the strings in saves, `assets/levels.json` and the command line that derive from identifiers.

use clap::ValueEnum;
use jiff::civil::date;
use serde_json::{Value, from_value, json, to_value};
use strum::VariantArray;
use weave_maze::gameplay::{
    GameMode, HighScores, InitialView, Prompt, Quality, SavedSessions, TimeOfDay, campaign,
};
use weave_maze::storage::Document;

use super::support::{HIGH_SCORES_V1, get_classic_levels};

fn list_cli_values<T: ValueEnum>() -> Vec<String> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    values.map(|value| value.get_name().to_owned()).collect()
}

#[test]
fn document_names_are_stable() {
    assert_eq!(
        [SavedSessions::FILE, HighScores::FILE],
        ["run.json", "progress.json"]
    );
}

#[test]
fn game_mode_names_are_stable() {
    let modes = [
        GameMode::Campaign(campaign()[0].id),
        GameMode::Daily(date(2030, 1, 7)),
        GameMode::DailyPuzzle(date(2030, 1, 7)),
        GameMode::Free,
    ];
    let expected = json!([{"journey": "over-and-under"}, {"daily": "2030-01-07"}, {"daily-puzzle": "2030-01-07"}, "free"]);
    assert_eq!(to_value(modes).unwrap(), expected);
}

#[test]
fn high_scores_are_written_with_the_version_1_field_names() {
    let file: Value = serde_json::from_str(HIGH_SCORES_V1).unwrap();
    let high_scores: HighScores = from_value(file["data"].clone()).unwrap();
    assert_eq!(to_value(high_scores).unwrap(), file["data"]);
}

#[test]
fn level_slugs_are_stable() {
    let slugs: Vec<String> = get_classic_levels()
        .iter()
        .map(|level| level.id.into())
        .collect();
    assert_eq!(
        slugs.join(" "),
        "over-and-under the-lookouts lamplighter the-long-thread the-thicket viaducts the-millpond \
         round-and-round the-atoll night-jewel heartstrings the-great-loom"
    );
}

#[test]
fn prompt_and_time_of_day_names_are_stable() {
    let names = json!([
        "move", "turn", "sprint", "bridge", "tunnel", "map", "lanterns", "hint", "whisk", "goal"
    ]);
    assert_eq!(from_value::<Vec<Prompt>>(names).unwrap(), Prompt::VARIANTS);
    assert_eq!(
        from_value::<Vec<TimeOfDay>>(json!(["day", "dusk", "night"])).unwrap(),
        [TimeOfDay::Day, TimeOfDay::Dusk, TimeOfDay::Night]
    );
}

#[test]
fn play_option_values_are_stable() {
    assert_eq!(
        list_cli_values::<InitialView>(),
        ["watch", "overview", "walk"]
    );
    let qualities = ["auto", "low", "medium", "high"];
    assert_eq!(list_cli_values::<Quality>(), qualities);
    assert_eq!(to_value(Quality::VARIANTS).unwrap(), json!(qualities));
}
