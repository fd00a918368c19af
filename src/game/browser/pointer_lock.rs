//! Asks the page for the pointer lock. Until that is granted, a drag turns the player.

use bevy::{prelude::*, window::CursorOptions};

use crate::game::{display::should_lock_cursor, page, schedule::GameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        should_lock_cursor
            .pipe(update_pointer_lock)
            .in_set(GameSystems::Display),
    );
}

fn update_pointer_lock(In(should_lock): In<bool>, mut cursor: Single<&mut CursorOptions>) {
    // On any change to this component, Bevy applies its `grab_mode`, which would end the lock.
    cursor.bypass_change_detection().visible = !page::update_pointer_lock(should_lock);
}
