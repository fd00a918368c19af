//! Messages for the player, each shown for a limited time.

use std::time::Duration;

use bevy::{prelude::*, time::TimeSystems};

use super::frame::Activity;

const MAX_VISIBLE: usize = 3;
const INFO_DURATION: Duration = Duration::from_secs(4);
/// Long enough to read a path.
const ERROR_DURATION: Duration = Duration::from_secs(12);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notifications>()
        .add_systems(First, expire_notifications.after(TimeSystems));
}

/// One message.
#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    /// What to show.
    pub text: String,
    /// Whether it reports a failure.
    pub is_error: bool,
    remaining: Duration,
}

/// The visible notifications, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Notifications(Vec<Notification>);

impl Notifications {
    /// Shows a brief message.
    pub fn info(&mut self, text: impl Into<String>) {
        self.push(text.into(), false, INFO_DURATION);
    }

    /// Shows an error as a sentence.
    pub fn error(&mut self, error: &(impl ToString + ?Sized)) {
        let mut text = error.to_string();
        // Error messages start in lower case, but a file name must keep its case.
        let starts_with_file_name = text
            .split(' ')
            .next()
            .is_some_and(|word| word.contains('.'));
        if !starts_with_file_name && let Some(initial) = text.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        self.push(text, true, ERROR_DURATION);
    }

    fn push(&mut self, text: String, is_error: bool, remaining: Duration) {
        self.0.retain(|notification| notification.text != text);
        if self.0.len() == MAX_VISIBLE {
            self.0.remove(0);
        }
        self.0.push(Notification {
            text,
            is_error,
            remaining,
        });
    }
}

fn expire_notifications(
    time: Res<Time>,
    activity: Res<Activity>,
    mut notifications: ResMut<Notifications>,
) {
    notifications.0.retain_mut(|notification| {
        activity.keep_awake();
        notification.remaining = notification.remaining.saturating_sub(time.delta());
        !notification.remaining.is_zero()
    });
}
