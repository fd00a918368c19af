//! Loads the settings, the high scores and the saved sessions, and writes them as they change.

mod player_data;
mod writer;

use std::collections::HashSet;

use bevy::prelude::*;

pub use self::{
    player_data::{PlayerData, Saves},
    writer::SaveWriter,
};
use super::{
    launch::Launch, notification::Notifications, schedule::GameSystems, settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let stores = app.world().resource::<SaveWriter>().stores.clone();
    let (settings, settings_error) = stores.config.load::<Settings>();
    let (player_data, data_errors) = PlayerData::load(&stores.data);
    let mut notifications = app.world_mut().resource_mut::<Notifications>();
    for error in settings_error.iter().chain(&data_errors) {
        notifications.error(error);
    }

    let options = &app.world().resource::<Launch>().options;
    let settings = settings.clamped().with_overrides(options);
    app.insert_resource(PreviousSettings(settings.clone()))
        .insert_resource(settings)
        .insert_resource(player_data)
        .add_systems(
            Update,
            (save_settings, report_errors)
                .chain()
                .in_set(GameSystems::Persistence),
        )
        .add_systems(
            Last,
            (save_settings, flush_writes)
                .chain()
                .in_set(GameSystems::Flush),
        );
}

/// The settings as last saved or loaded.
#[derive(Resource)]
struct PreviousSettings(Settings);

/// Writes only the fields that changed, so that launch overrides are not saved, and changes by
/// another running copy are kept.
fn save_settings(
    settings: Res<Settings>,
    writer: Res<SaveWriter>,
    mut previous: ResMut<PreviousSettings>,
) {
    if *settings != previous.0 {
        let after = settings.clone();
        let before = std::mem::replace(&mut previous.0, after.clone());
        writer.submit(move |stores| stores.config.apply_changes(&before, &after));
    }
}

/// Reports each error once, or a read-only directory would interrupt at every autosave.
fn report_errors(
    writer: Res<SaveWriter>,
    mut notifications: ResMut<Notifications>,
    mut reported: Local<HashSet<String>>,
) {
    for error in writer.take_errors() {
        if reported.insert(error.to_string()) {
            notifications.error(&error);
        }
    }
}

fn flush_writes(writer: Res<SaveWriter>) {
    writer.flush();
}
