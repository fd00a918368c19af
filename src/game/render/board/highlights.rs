//! Shows closed passages, hints, the effect of a switch, the hovered cell and refused moves.

use std::{collections::HashMap, f32::consts::FRAC_PI_2};

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};

use super::super::{
    prop::{PropMesh, PropPool},
    tint::{BoardTints, PackedTint},
};
use super::{
    animation::BoardAnimation,
    view::{BoardView, get_room_center},
};
use crate::{
    game::{
        frame::Activity,
        player::{GameplayEvent, HoveredCell},
        theme::palette,
    },
    gameplay::SessionEvent,
    maze::{Axis, Coord, Level, Place},
    puzzle::SwitchPreview,
    world::geometry::Prop,
};

const FLASH_SECONDS: f32 = 0.7;
/// In radians per second.
const PULSE_RATE: f32 = 5.0;

/// The effect of the switch under the pointer, or else of the one under the player.
#[derive(Resource, Default)]
pub(super) struct ActivePreview(Option<SwitchPreview>);

/// An arrow along a passage that a switch would open, or around a crossing that it would turn.
#[derive(Component, Default)]
struct PreviewArrow;

/// The ring around the cell under the pointer.
#[derive(Component, Default)]
struct HoverRing;

/// A part of the sign on a cell that the player cannot enter.
#[derive(Component, Default)]
struct BlockedMarker;

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        update_active_preview,
        update_tints,
        update_preview_arrows,
        update_hover_ring,
        update_blocked_marker,
    )
        .chain()
}

/// A switch that was just used has no preview until the player and the pointer have left it, since
/// that would mark the passages that it opened as closing.
fn update_active_preview(
    view: BoardView,
    hovered: Res<HoveredCell>,
    mut events: MessageReader<GameplayEvent>,
    mut preview: ResMut<ActivePreview>,
    mut used_coord: Local<Option<Coord>>,
) {
    let player_coord = view.play().map(|play| play.state().place().at);
    for event in events.read() {
        match event {
            GameplayEvent::Session(SessionEvent::SwitchUsed(_)) => *used_coord = player_coord,
            GameplayEvent::Session(SessionEvent::Undone) => *used_coord = None,
            _ => {}
        }
    }
    used_coord.take_if(|&mut coord| ![player_coord, hovered.0].contains(&Some(coord)));
    preview.0 = view.play().and_then(|play| {
        let standing_coord = player_coord.filter(|_| play.current_switch().is_some());
        let switch = ([hovered.0, standing_coord].into_iter().flatten())
            .filter(|&coord| Some(coord) != *used_coord)
            .find_map(|coord| play.puzzle().pieces().switch_at(coord))?;
        Some(play.puzzle().preview_switch(play.state(), switch))
    });
}

/// Oscillates between 0 and 1. It stays at 1 if the settings reduce motion.
fn compute_pulse(view: &BoardView) -> f32 {
    f32::midpoint((view.time.seconds() * PULSE_RATE).cos(), 1.0)
}

fn update_tints(
    view: BoardView,
    animation: Res<BoardAnimation>,
    preview: Res<ActivePreview>,
    mut tints: ResMut<BoardTints>,
) {
    let mut new_tints = HashMap::new();
    if let Some(pieces) = view.pieces() {
        let grid = &view.maze.maze().grid;
        for place in grid.places().filter(|place| place.level != Level::Ground) {
            let turn = (pieces.group_at(place.at)).map_or(0.0, |group| animation.get_turn(group));
            let elevation = if place.level == Level::Bridge {
                1.0 - turn
            } else {
                turn
            };
            let strength = (200.0 * elevation * animation.lift()) as u8;
            if strength > 0 {
                new_tints.insert(place, PackedTint::spreading(palette::CLOSED, strength));
            }
        }
    }
    if let Some(preview) = &preview.0 {
        let strength = 70.0.lerp(190.0_f32, compute_pulse(&view)) as u8;
        let tint = PackedTint::spreading(palette::REFUSED, strength);
        new_tints.extend(preview.closed_places.iter().map(|&place| (place, tint)));
    }
    if let Some((player, play)) = view.player().zip(view.play()) {
        for &place in player.session.hint_path() {
            // Turning is its own inverse, so this gives the initial level.
            let level = play.puzzle().current_level(play.state(), place);
            let tint = PackedTint::solid(palette::ROUTE, 176);
            new_tints.insert(Place::new(place.at, level), tint);
        }
    }
    tints.set_if_neq(BoardTints(new_tints));
}

fn update_preview_arrows(
    view: BoardView,
    preview: Res<ActivePreview>,
    activity: Res<Activity>,
    mut pool: PropPool<PreviewArrow>,
) {
    let Some((preview, play)) = preview.0.as_ref().zip(view.play()) else {
        return pool.show([]);
    };
    if !view.time.reduces_motion() {
        activity.keep_awake();
    }
    let pulse = compute_pulse(&view);
    let passage_arrows = preview.opened_places.iter().map(|&place| {
        let bridge_axis = view.maze.maze().grid[place.at].bridge();
        let is_east_west = (bridge_axis == Some(Axis::EastWest)) == (place.level == Level::Bridge);
        let level = play.puzzle().current_level(play.state(), place);
        // A closed lower passage is submerged.
        let height = if level == Level::Tunnel { 1.7 } else { 0.5 };
        let transform = Transform {
            translation: get_room_center(place.at, level) + Vec3::Y * height,
            rotation: Quat::from_rotation_y(FRAC_PI_2 * f32::from(is_east_west)),
            scale: vec3(1.0, 1.0, 1.05 + 0.15 * pulse),
        };
        (
            PropMesh::new(Prop::DoubleArrow, palette::OPENING),
            transform,
        )
    });
    let turn_arrows = preview.turned_crossings.iter().filter_map(|&coord| {
        let color = palette::GROUPS[play.puzzle().pieces().group_at(coord)?.index()];
        let transform = Transform {
            translation: get_room_center(coord, Level::Bridge) + Vec3::Y * 0.8,
            rotation: Quat::from_rotation_y(-view.time.seconds()),
            scale: Vec3::splat(3.9),
        };
        Some((PropMesh::new(Prop::TurnArrows, color), transform))
    });
    pool.show(passage_arrows.chain(turn_arrows));
}

/// The center of the highest floor of the cell at `coord`.
fn get_top_center(view: &BoardView, coord: Coord) -> Vec3 {
    let is_crossing = view.maze.maze().grid.get(coord).is_crossing();
    get_room_center(
        coord,
        if is_crossing {
            Level::Bridge
        } else {
            Level::Ground
        },
    )
}

fn update_hover_ring(view: BoardView, hovered: Res<HoveredCell>, mut pool: PropPool<HoverRing>) {
    pool.show(hovered.0.filter(|_| view.play().is_some()).map(|coord| {
        let transform = Transform::from_translation(get_top_center(&view, coord) + Vec3::Y * 0.75);
        let mesh = PropMesh::new(Prop::Ring, palette::PAPER).with_glow(0.3);
        (mesh, transform.with_scale(Vec3::splat(3.5)))
    }));
}

fn update_blocked_marker(
    (time, activity): (Res<Time>, Res<Activity>),
    view: BoardView,
    mut events: MessageReader<GameplayEvent>,
    mut pool: PropPool<BlockedMarker>,
    mut flash: Local<Option<(Coord, f32)>>,
) {
    for event in events.read() {
        if let GameplayEvent::Session(SessionEvent::Blocked { coord, .. }) = *event {
            *flash = Some((coord, time.elapsed_secs()));
        }
    }
    let get_progress = |start_time: f32| (time.elapsed_secs() - start_time) / FLASH_SECONDS;
    flash.take_if(|&mut (_, start_time)| get_progress(start_time) >= 1.0 || view.play().is_none());
    let Some((coord, start_time)) = *flash else {
        return pool.show([]);
    };
    activity.keep_awake();
    let scale = if view.time.reduces_motion() {
        1.0
    } else {
        1.0 - get_progress(start_time).powi(6)
    };
    // It clears raised leaves and the portcullis.
    let center = get_room_center(coord, Level::Ground).with_y(5.3);
    let parts = [(Prop::Cross, 1.1), (Prop::Ring, 3.7)];
    pool.show(parts.map(|(prop, size)| {
        let transform = Transform::from_translation(center).with_scale(Vec3::splat(size * scale));
        (
            PropMesh::new(prop, palette::REFUSED).with_glow(0.4),
            transform,
        )
    }));
}
