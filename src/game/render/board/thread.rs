//! The thread, as a tube along the floor from the start to the player.

use bevy::prelude::*;

use super::super::prop::{PropMesh, PropPool};
use super::view::{BoardView, get_room_center};
use crate::{
    game::theme::palette,
    maze::Place,
    world::geometry::{Prop, board::ROOM_HALF_WIDTH},
};

/// A straight segment of the thread, or a joint between two.
#[derive(Component, Default)]
pub(super) struct ThreadPart;

pub(super) fn update_thread(
    fixed_time: Res<Time<Fixed>>,
    view: BoardView,
    mut pool: PropPool<ThreadPart>,
) {
    let points = (view.player().zip(view.play())).map_or_default(|(player, play)| {
        let end = player.interpolated_pose(&fixed_time).0.as_vec3();
        compute_polyline(play.state().thread(), end)
    });
    let radius = if view.is_first_person() {
        0.12
    } else {
        0.5 * view.compute_scale()
    };
    // The clearance keeps it above the treads of stairs.
    let offset = Vec3::Y * (radius + 0.2);
    let mesh = |prop| PropMesh::new(prop, palette::THREAD);
    pool.show(points.array_windows().flat_map(|&[from, to]| {
        let joint = Transform::from_translation(from + offset).with_scale(Vec3::splat(radius));
        let segment = Transform {
            rotation: Quat::from_rotation_arc(Vec3::Y, (to - from).normalize()),
            scale: vec3(radius, from.distance(to), radius),
            ..joint
        };
        [(mesh(Prop::Sphere), joint), (mesh(Prop::Cylinder), segment)]
    }));
}

/// The distinct vertices of a line on the floor through `places`, cut or extended to stop at `end`.
fn compute_polyline(places: &[Place], end: Vec3) -> Vec<Vec3> {
    let get_center = |place: Place| get_room_center(place.at, place.level);
    let get_edge = |center: Vec3, target: Vec3| {
        center
            + (target - center)
                .with_y(0.0)
                .clamp_length_max(ROOM_HALF_WIDTH)
    };
    let Some(last_center) = places.last().copied().map(get_center) else {
        return Vec::new();
    };
    let mut points = vec![get_center(places[0])];
    for pair in places.array_windows::<2>() {
        let [from, to] = pair.map(get_center);
        points.extend([get_edge(from, to), get_edge(to, from), to]);
    }
    // A place joins the thread before the player reaches its center.
    let inbound = (points.iter().nth_back(1)).map(|&edge| (last_center - edge).normalize());
    match inbound.filter(|inbound| inbound.dot(end - last_center) < -0.01) {
        Some(inbound) => {
            let link_points = points.iter().rev().take(3);
            let excess_count = link_points
                .filter(|&&point| inbound.dot(point - end) > 0.0)
                .count();
            points.truncate(points.len() - excess_count);
        }
        None => points.push(get_edge(last_center, end)),
    }
    points.push(end);
    points.dedup_by(|a, b| a.distance(*b) < 0.01);
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Coord, Level};

    const PLACES: [Place; 2] = [
        Place::ground(Coord::new(0, 0)),
        Place::new(Coord::new(1, 0), Level::Bridge),
    ];

    #[test]
    fn polyline_stops_at_a_player_who_is_on_the_stairs() {
        let end = vec3(5.0, 1.5, 0.0);
        let expected = [Vec3::ZERO, Vec3::X * ROOM_HALF_WIDTH, end];
        assert_eq!(compute_polyline(&PLACES, end), expected);
    }

    #[test]
    fn polyline_follows_the_deck_to_a_player_who_is_leaving_it() {
        let points = compute_polyline(&PLACES, vec3(13.0, 1.5, 0.0));
        let heights: Vec<_> = points.iter().map(|point| point.y).collect();
        assert_eq!(heights, [0.0, 0.0, 2.4, 2.4, 2.4, 1.5]);
        assert!(points.is_sorted_by_key(|point| point.x));
    }
}
