//! Turns the mouse into look deltas and orbit gestures.

use bevy::{
    input::mouse::{AccumulatedMouseMotion, AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
    window::{CursorOptions, PrimaryWindow},
};

use super::capture::UiInputCapture;

/// Mouse counts for each logical pixel dragged. A drag across the window turns about 180°.
const DRAG_GAIN: f32 = 1.5;

/// Mouse look: right and down, in counts.
#[derive(Message, Clone, Copy, Debug, Deref)]
pub struct LookDelta(pub Vec2);

/// What the mouse and touches did over the scene in this frame. Distances are in logical pixels.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct OrbitGesture {
    /// A drag with the left button or one finger.
    pub primary_drag: Vec2,
    /// A drag with another button or two fingers.
    pub secondary_drag: Vec2,
    /// The base 2 logarithm of the magnification.
    pub zoom: f32,
}

pub(super) fn read_mouse(
    cursor: Option<Single<&CursorOptions, With<PrimaryWindow>>>,
    motion: Res<AccumulatedMouseMotion>,
    scroll: Res<AccumulatedMouseScroll>,
    buttons: Res<ButtonInput<MouseButton>>,
    capture: Res<UiInputCapture>,
    mut cursor_moves: MessageReader<CursorMoved>,
    mut look_deltas: MessageWriter<LookDelta>,
    mut gesture: ResMut<OrbitGesture>,
) {
    *gesture = default();
    // A virtual machine reports absolute positions as raw motion, so a drag uses the cursor's.
    let drag: Vec2 = cursor_moves.read().filter_map(|moved| moved.delta).sum();
    if cursor.is_some_and(|cursor| !cursor.visible) {
        look_deltas.write(LookDelta(motion.delta));
        return;
    }
    if capture.has_pointer {
        return;
    }
    gesture.zoom = match scroll.unit {
        MouseScrollUnit::Line => scroll.delta.y / 4.0,
        MouseScrollUnit::Pixel => scroll.delta.y / 200.0,
    };
    if buttons.pressed(MouseButton::Left) {
        gesture.primary_drag = drag;
    } else if buttons.get_pressed().len() > 0 {
        gesture.secondary_drag = drag;
    } else {
        return;
    }
    look_deltas.write(LookDelta(drag * DRAG_GAIN));
}
