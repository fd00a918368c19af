//! Finds the monitor that shows the window.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow},
};

#[derive(SystemParam)]
pub(super) struct CurrentMonitor<'w, 's> {
    window: Query<'w, 's, &'static OnMonitor, With<PrimaryWindow>>,
    monitors: Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>,
}

impl CurrentMonitor<'_, '_> {
    /// The window's monitor or, until that is known, the primary or else the widest one.
    pub fn get(&self) -> Option<&Monitor> {
        let current = self.window.single().ok().map(|monitor| monitor.0);
        (self.monitors.iter())
            .max_by_key(|&(entity, monitor, is_primary)| {
                (Some(entity) == current, is_primary, monitor.physical_width)
            })
            .map(|(_, monitor, _)| monitor)
    }

    /// Zero if the refresh rate is unknown.
    pub fn refresh_period(&self) -> Duration {
        (self.get())
            .and_then(|monitor| {
                Duration::from_secs(1000).checked_div(monitor.refresh_rate_millihertz?)
            })
            .unwrap_or_default()
    }
}
