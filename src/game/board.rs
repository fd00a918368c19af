//! Moves the player on a puzzle's board: by a click or a tap, or by steps relative to the camera.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    camera::{CameraRig, Pose},
    frame::ViewportLayout,
    input::{ActionInput, InputDevice},
    notification::Notifications,
    player::{Autopilot, HoveredCell, Player, UseSwitch, in_board_view},
    schedule::GameSystems,
    state::AppState,
};
use crate::{
    gameplay::{PuzzlePlay, Session},
    maze::{Coord, Direction, Maze, Pieces},
    world::layout::{CELL_SPACING, direction_vector},
};

/// The height of the plane that the pointer's ray is intersected with: between floor and deck.
pub const PICK_HEIGHT: f64 = 1.6;
/// A standing piece is picked as a stack of discs: their heights and their radius, in meters.
const PIECE_HEIGHTS: [f64; 3] = [8.0, 6.0, 4.0];
const PIECE_RADIUS: f32 = 2.2;
/// How long a direction is held before the step repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(280);
/// The deflection of a stick that counts as a step.
const STEP_THRESHOLD: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_point_at_board)
        .add_systems(OnExit(AppState::Playing), clear_hovered_cell)
        .add_systems(
            Update,
            (
                step_on_board.run_if(in_board_view),
                clear_hovered_cell.run_if(not(in_board_view)),
            )
                .chain()
                .after(GameSystems::Maze)
                .before(GameSystems::Player),
        );
}

/// What the pointer does over the board in this frame.
#[derive(Event, Clone, Copy, Debug)]
pub struct PointAtBoard {
    /// From (0, 0) at the top left of the screen to (1, 1). `None` if the pointer is elsewhere.
    pub position: Option<Vec2>,
    /// Whether it was clicked or tapped.
    pub is_clicked: bool,
}

fn on_point_at_board(
    event: On<PointAtBoard>,
    mut commands: Commands,
    rig: Res<CameraRig>,
    layout: Res<ViewportLayout>,
    mut hovered: ResMut<HoveredCell>,
    mut notifications: ResMut<Notifications>,
    mut player: Single<&mut Player, Without<Autopilot>>,
) {
    let maze = player.session.maze();
    let cell =
        (event.position).and_then(|position| pick_cell(maze, &rig.pose, position, layout.aspect));
    hovered.set_if_neq(HoveredCell(cell));
    let Some(cell) = cell.filter(|_| event.is_clicked) else {
        return;
    };
    if cell == player.session.walker().place.at && !player.session.is_moving() {
        commands.trigger(UseSwitch);
    } else if !player.session.walk_to(cell) && is_route_ambiguous(&player.session, cell) {
        notifications.info("The thread could go there in several ways. Choose a nearer point.");
    }
}

/// Whether a rejected walk to `target` had a route, which only the thread rule leaves to the player.
fn is_route_ambiguous(session: &Session, target: Coord) -> bool {
    let places = session
        .puzzle()
        .map_or_default(PuzzlePlay::reachable_places);
    !session.is_moving() && places.iter().any(|place| place.at == target)
}

/// The cell under `position` or, where a standing piece covers that cell, the piece's own.
fn pick_cell(maze: &Maze, pose: &Pose, position: Vec2, aspect: f32) -> Option<Coord> {
    let intersect = |height: f64| {
        let point = pose.unproject(position, aspect, height)?.xz().as_vec2();
        let cell = (point / CELL_SPACING).round();
        let coord = Coord::new(
            (cell.x as i32).try_into().ok()?,
            (cell.y as i32).try_into().ok()?,
        );
        maze.contains(coord)
            .then(|| (coord, point.distance(cell * CELL_SPACING)))
    };
    let has_standing_piece = |coord| {
        let is_piece =
            |pieces: &Pieces| pieces.switch_at(coord).is_some() || pieces.has_lantern_at(coord);
        coord == maze.goal || maze.pieces().is_some_and(is_piece)
    };
    let mut piece_hits = PIECE_HEIGHTS.into_iter().filter_map(intersect);
    let piece =
        piece_hits.find(|&(coord, distance)| distance < PIECE_RADIUS && has_standing_piece(coord));
    Some(piece.or_else(|| intersect(PICK_HEIGHT))?.0)
}

fn clear_hovered_cell(mut hovered: ResMut<HoveredCell>) {
    hovered.set_if_neq(HoveredCell(None));
}

#[derive(Default)]
struct HeldInput {
    /// Right and up on the screen, each -1, 0 or 1.
    axes: Vec2,
    /// The screen direction of the latest step.
    direction: Vec2,
    duration: Duration,
}

fn step_on_board(
    time: Res<Time>,
    input: ActionInput,
    device: Res<InputDevice>,
    rig: Res<CameraRig>,
    mut player: Single<&mut Player, Without<Autopilot>>,
    mut held: Local<HeldInput>,
) {
    // The left and right arrow keys are bound to turning. A gamepad's right stick turns the board.
    let (movement, is_gamepad) = (input.movement(), *device == InputDevice::Gamepad);
    let axes = if is_gamepad {
        let is_dominant = movement.abs().cmpge(Vec2::splat(
            movement.abs().max_element().max(STEP_THRESHOLD),
        ));
        Vec2::select(is_dominant, movement.signum(), Vec2::ZERO)
    } else {
        (movement + Vec2::X * input.look().x).clamp(Vec2::NEG_ONE, Vec2::ONE)
    };
    // While one key is still down, only the other one is a new press.
    let pressed = Vec2::select(axes.cmpne(held.axes), axes, Vec2::ZERO);
    let pressed = if pressed == Vec2::ZERO && input.is_direction_key_just_pressed() {
        axes
    } else {
        pressed
    };
    held.axes = axes;
    held.duration += time.delta();
    if pressed != Vec2::ZERO {
        held.direction = if pressed.x == 0.0 {
            pressed
        } else {
            pressed.with_y(0.0)
        };
        held.duration = Duration::ZERO;
    } else if axes.dot(held.direction) <= 0.0
        || held.duration < REPEAT_DELAY
        || player.session.is_moving()
    {
        return;
    }
    let east_south = Vec2::from_angle(rig.pose.heading).rotate(held.direction * vec2(1.0, -1.0));
    let alignment = |direction: &Direction| direction_vector(*direction).dot(east_south);
    if let Some(direction) = Direction::ALL
        .into_iter()
        .max_by(|a, b| alignment(a).total_cmp(&alignment(b)))
    {
        player.session.step(direction);
    }
}
