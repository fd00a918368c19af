//! The orbit camera, which frames the whole maze in the space that the panels leave.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::{math::DVec3, prelude::*};

use super::pose::Pose;
use crate::{
    game::{
        frame::ViewportLayout,
        input::{ActionInput, InputDevice, OrbitGesture, ShortcutAppExt},
        maze::CurrentMaze,
        player::Player,
        settings::BindableAction,
        state::AppState,
    },
    maze::Size,
    world::layout::{CELL_SPACING, DECK_HEIGHT},
};

/// A narrow field of view keeps the far side of the maze nearly as large as the near side.
const FIELD_OF_VIEW: f32 = 0.55;
const MIN_DISTANCE: f32 = 22.0;
/// At a smaller distance, the gate of a tiny maze would not fit.
const MIN_FIT_DISTANCE: f32 = 44.0;
/// The fraction of the view that is kept clear above the maze, for a beacon on its far side.
const HEADROOM: f32 = 0.06;
const MAX_PITCH: f32 = -0.16;
/// Added to the heading and the pitch on a tall screen, where a squarer view makes the maze larger.
const PORTRAIT_ROTATION: Vec2 = vec2(0.22, -0.17);
/// Radians for a drag from the top of the screen to its bottom.
const DRAG_ROTATION: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Orbit>()
        .add_shortcut(
            &[AppState::Viewing, AppState::Playing, AppState::Results],
            BindableAction::TopDown,
            ToggleTopDown,
        )
        .add_shortcut(
            &[AppState::Playing],
            BindableAction::StepBack,
            RotateOrbit(-FRAC_PI_4),
        )
        .add_shortcut(
            &[AppState::Playing],
            BindableAction::StepForward,
            RotateOrbit(FRAC_PI_4),
        )
        .add_observer(on_rotate_orbit)
        .add_observer(on_toggle_top_down)
        .add_observer(reset_framing);
}

/// Switches between the oblique view and looking straight down.
#[derive(Event, Clone, Copy, Debug)]
pub struct ToggleTopDown;

/// Turns a puzzle's board by this many radians, since the turning keys move the player there.
#[derive(Event, Clone, Copy, Debug)]
struct RotateOrbit(f32);

/// The player's changes to the view. They are relative to the maze, so they carry over to the next.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// Whether it looks straight down, with north up.
    pub is_top_down: bool,
    heading: f32,
    pitch: f32,
    /// The distance, as a fraction of the distance that shows the whole maze.
    zoom: f32,
    /// The focus, from -½ to ½ of the maze.
    pan: Vec2,
}

impl Default for Orbit {
    fn default() -> Self {
        Self {
            is_top_down: false,
            // From the south-east, where shaded faces and shadows are visible.
            heading: -0.28,
            pitch: -0.88,
            zoom: 1.0,
            pan: Vec2::ZERO,
        }
    }
}

impl Orbit {
    pub(super) fn pose(&self, size: Size, layout: &ViewportLayout) -> Pose {
        let (heading, pitch) = if self.is_top_down {
            (0.0, -FRAC_PI_2)
        } else if layout.aspect < 1.0 {
            (
                self.heading + PORTRAIT_ROTATION.x,
                (self.pitch + PORTRAIT_ROTATION.y).max(-FRAC_PI_2),
            )
        } else {
            (self.heading, self.pitch)
        };
        let mut layout = *layout;
        layout.visible_rect.min.y += layout.visible_rect.height() * HEADROOM;
        let focus = (compute_extent(size) * (self.pan + 0.5) - CELL_SPACING / 2.0).as_dvec2();
        let mut pose = Pose {
            focus: DVec3::new(focus.x, 0.0, focus.y),
            distance: 0.0,
            heading,
            pitch,
            field_of_view: FIELD_OF_VIEW,
            shift: (layout.visible_rect.center() * 2.0 - 1.0) * vec2(1.0, -1.0),
        };
        let (distance, center_offset) = compute_fit_distance(size, pose.rotation(), &layout);
        pose.distance = (distance.max(MIN_FIT_DISTANCE) * self.zoom).max(MIN_DISTANCE);
        pose.shift -= center_offset * self.zoom.min(1.0);
        pose
    }

    /// Moves the focus right and forward by a fraction of the view's height.
    fn pan(&mut self, delta: Vec2, pose: &Pose, size: Size) {
        let meters = delta * pose.distance * FIELD_OF_VIEW;
        let east_south = Vec2::from_angle(pose.heading).rotate(vec2(meters.x, -meters.y));
        self.pan = (self.pan + east_south / compute_extent(size))
            .clamp(Vec2::splat(-0.5), Vec2::splat(0.5));
    }

    fn rotate(&mut self, delta: Vec2) {
        self.heading += delta.x;
        self.pitch = (self.pitch + delta.y).clamp(-FRAC_PI_2, MAX_PITCH);
    }

    fn zoom(&mut self, log2_factor: f32, pose: &Pose) {
        let previous = self.zoom;
        let min_zoom = previous * MIN_DISTANCE / pose.distance;
        self.zoom = (previous * (-log2_factor).exp2())
            .min(2.0)
            .max(min_zoom.min(previous));
        // Zooming out returns the focus to the center of the maze.
        if self.zoom > previous && previous < 1.0 {
            self.pan *= (1.0 - self.zoom).max(0.0) / (1.0 - previous);
        }
    }
}

fn compute_extent(size: Size) -> Vec2 {
    vec2(size.width().into(), size.height().into()) * CELL_SPACING
}

/// The minimum distance that shows the whole maze, and the offset of its projected center.
fn compute_fit_distance(size: Size, rotation: Quat, layout: &ViewportLayout) -> (f32, Vec2) {
    const MARGIN: f32 = 0.95;
    let half_view = vec2(layout.aspect, 1.0) * (FIELD_OF_VIEW / 2.0).tan();
    let available_size = (layout.visible_rect.size() * MARGIN).max(Vec2::splat(0.05));
    let half_extent = compute_extent(size) / 2.0;
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| {
        rotation.inverse() * vec3(half_extent.x * x, DECK_HEIGHT / 2.0, half_extent.y * z)
    });
    let bounds = |distance: f32| {
        let on_screen = corners.map(|corner| corner.xy() / (distance - corner.z) / half_view);
        on_screen
            .into_iter()
            .fold(Rect::EMPTY, |bounds, point| bounds.union_point(point))
    };
    let nearest = corners.iter().map(|corner| corner.z).fold(0.0, f32::max) + 1.0;
    let (mut near, mut far) = (
        nearest,
        nearest + half_extent.length() / (half_view * available_size).min_element(),
    );
    for _ in 0..20 {
        let middle = near.midpoint(far);
        if bounds(middle).half_size().cmple(available_size).all() {
            far = middle;
        } else {
            near = middle;
        }
    }
    (far, bounds(far).center())
}

fn on_rotate_orbit(event: On<RotateOrbit>, mut orbit: ResMut<Orbit>) {
    orbit.heading += event.0;
}

fn on_toggle_top_down(_: On<ToggleTopDown>, mut orbit: ResMut<Orbit>) {
    orbit.is_top_down ^= true;
}

/// A puzzle begins, and any session ends, on a view of the whole maze.
fn reset_framing(_: On<Add<Player>>, mut orbit: ResMut<Orbit>) {
    (orbit.zoom, orbit.pan) = (1.0, Vec2::ZERO);
}

pub(super) fn apply_orbit_input(
    time: Res<Time>,
    input: ActionInput,
    gesture: Res<OrbitGesture>,
    state: Res<State<AppState>>,
    device: Res<InputDevice>,
    layout: Res<ViewportLayout>,
    current: Res<CurrentMaze>,
    mut orbit: ResMut<Orbit>,
) {
    let (rotating_drag, panning_drag) = if orbit.is_top_down || input.is_sprinting() {
        (Vec2::ZERO, gesture.primary_drag + gesture.secondary_drag)
    } else {
        (gesture.primary_drag, gesture.secondary_drag)
    };
    let seconds = time.delta_secs();
    let size = current.maze().grid.size();
    let pose = orbit.pose(size, &layout);
    // On a puzzle's board the keys and the left stick move the player.
    let (movement, look) = match (*state.get(), *device) {
        (AppState::Playing, InputDevice::Gamepad) => (Vec2::ZERO, input.look()),
        (AppState::Playing, _) => (Vec2::ZERO, input.look().with_x(0.0)),
        _ => (input.movement(), input.look()),
    };
    let pan = movement * seconds + panning_drag / layout.height * vec2(-1.0, 1.0);
    orbit.pan(pan, &pose, size);
    orbit.zoom(input.zoom() * 2.0 * seconds + gesture.zoom, &pose);
    if !orbit.is_top_down {
        let drag = rotating_drag / layout.height * vec2(DRAG_ROTATION, -DRAG_ROTATION);
        orbit.rotate(look * vec2(-1.5, 1.0) * seconds + drag);
    }
}
