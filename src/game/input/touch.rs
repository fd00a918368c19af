//! Turns touches into an on-screen stick, look deltas and orbit gestures.

use bevy::{input::touch::Touch, platform::collections::HashMap, prelude::*};
use bevy_enhanced_input::prelude::*;

use super::{
    capture::UiInputCapture,
    pointer::{LookDelta, OrbitGesture},
};
use crate::game::frame::ViewportLayout;

/// Mouse counts for each logical pixel dragged. A drag across half a phone turns about 90°.
const LOOK_GAIN: f32 = 5.0;
/// The stick sprints beyond this multiple of its radius.
const SPRINT_DEFLECTION: f32 = 1.6;
/// The stick ignores sideways deflection below this, so that a thumb can hold a straight line.
const STICK_DEAD_ZONE: f32 = 0.2;

/// The on-screen stick. It is centered wherever a touch begins on the left half of the screen.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct TouchStick {
    /// Whether touches drive the stick and the look. Otherwise they orbit.
    pub is_enabled: bool,
    /// The center and the finger in logical pixels, while it is held.
    pub held: Option<(Vec2, Vec2)>,
}

impl TouchStick {
    /// Logical pixels from the center to full deflection.
    pub const RADIUS: f32 = 48.0;
}

/// The custom inputs through which the stick reaches the actions.
#[derive(Resource)]
pub(super) struct TouchInputs {
    pub movement: CustomInput,
    pub sprint: CustomInput,
}

impl FromWorld for TouchInputs {
    fn from_world(world: &mut World) -> Self {
        let mut inputs = world.resource_mut::<CustomInputs>();
        Self {
            movement: inputs.register_input(),
            sprint: inputs.register_input(),
        }
    }
}

pub(super) fn read_touches(
    touches: Res<Touches>,
    capture: Res<UiInputCapture>,
    layout: Res<ViewportLayout>,
    input_ids: Res<TouchInputs>,
    mut inputs: ResMut<CustomInputs>,
    mut stick: ResMut<TouchStick>,
    mut gesture: ResMut<OrbitGesture>,
    mut look_deltas: MessageWriter<LookDelta>,
    // `Touch::delta` repeats in frames without touch events, so deltas are computed here.
    mut previous_positions: Local<HashMap<u64, Vec2>>,
) {
    let is_on_stick =
        |touch: &&Touch| stick.is_enabled && touch.start_position().x < layout.size().x / 2.0;
    let (on_stick, dragging): (Vec<&Touch>, Vec<&Touch>) = touches
        .iter()
        .filter(|_| !capture.has_pointer)
        .partition(is_on_stick);

    stick.held = on_stick
        .first()
        .map(|touch| (touch.start_position(), touch.position()));
    let offset = stick
        .held
        .map_or_default(|(center, finger)| finger - center);
    let deflection = offset * vec2(1.0, -1.0) / TouchStick::RADIUS;
    let movement = deflection.clamp_length_max(1.0);
    let movement = movement.map(|axis| {
        if axis.abs() < STICK_DEAD_ZONE {
            0.0
        } else {
            axis
        }
    });
    inputs.insert(input_ids.movement, movement.into());
    inputs.insert(
        input_ids.sprint,
        (deflection.length() > SPRINT_DEFLECTION).into(),
    );

    let motion = |touch: &Touch| Some((*previous_positions.get(&touch.id())?, touch.position()));
    match dragging.into_iter().filter_map(motion).collect::<Vec<_>>()[..] {
        [(from, to)] => {
            gesture.primary_drag += to - from;
            look_deltas.write(LookDelta((to - from) * LOOK_GAIN));
        }
        [(a_from, a_to), (b_from, b_to)] => {
            gesture.secondary_drag += a_to.midpoint(b_to) - a_from.midpoint(b_from);
            gesture.zoom +=
                (a_to.distance(b_to).max(1.0) / a_from.distance(b_from).max(1.0)).log2();
        }
        _ => {}
    }
    *previous_positions = touches
        .iter()
        .map(|touch| (touch.id(), touch.position()))
        .collect();
}
