//! Facts about the frame that several plugins share: its layout, its timing and whether it is idle.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ViewportLayout>()
        .init_resource::<FrameStats>()
        .init_resource::<Activity>();
}

/// The shape of the screen. Rectangles run from (0, 0) at the top left to (1, 1).
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct ViewportLayout {
    /// Width divided by height.
    pub aspect: f32,
    /// Height in logical pixels.
    pub height: f32,
    /// The part in which the maze should be framed.
    pub visible_rect: Rect,
    /// The part that no opaque panel covers.
    pub uncovered_rect: Rect,
    /// A part that an opaque overlay hides, such as the full map.
    pub opaque_overlay_rect: Option<Rect>,
}

impl Default for ViewportLayout {
    fn default() -> Self {
        let screen = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self {
            aspect: 16.0 / 9.0,
            height: 720.0,
            visible_rect: screen,
            uncovered_rect: screen,
            opaque_overlay_rect: None,
        }
    }
}

impl ViewportLayout {
    /// Width and height in logical pixels.
    pub fn size(&self) -> Vec2 {
        vec2(self.aspect, 1.0) * self.height
    }
}

/// Exists until the panels have their final size, which the first image of a maze depends on.
#[derive(Resource, Default)]
pub(super) struct LayoutPending;

/// Counts and times the frames that have shown a maze.
#[derive(Resource, Default)]
pub struct FrameStats {
    /// How many there have been.
    pub count: u64,
    /// The duration of the latest. The first has none, as it includes shader compilation.
    pub last_frame_time: Option<Duration>,
    /// Whether every frame is saved as an image.
    pub is_recording: bool,
}

impl FrameStats {
    /// How many frames have shown a maze.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The duration of the latest frame.
    pub fn last_frame_time(&self) -> Option<Duration> {
        self.last_frame_time
    }

    /// Whether no frame has shown a maze yet.
    pub fn is_first(&self) -> bool {
        self.count == 0
    }

    /// Whether this frame must finish all pending work, however long that takes.
    pub fn ignores_frame_budget(&self) -> bool {
        self.is_first() || self.is_recording
    }
}

/// Whether anything needs another frame. It is atomic, so that setting it orders no systems.
#[derive(Resource, Default)]
pub struct Activity(AtomicBool);

impl Activity {
    /// Prevents idling in this frame.
    pub fn keep_awake(&self) {
        self.0.store(true, Relaxed);
    }

    /// Returns whether [`Self::keep_awake`] was called, and clears the flag.
    pub fn take(&self) -> bool {
        self.0.swap(false, Relaxed)
    }
}

/// Prevents idling. Give it a run condition.
pub(super) fn keep_awake(activity: Res<Activity>) {
    activity.keep_awake();
}
