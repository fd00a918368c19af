//! Framing and camera transitions.

use bevy::prelude::*;
use weave_maze::{
    game::{
        camera::{CameraRig, Orbit},
        frame::ViewportLayout,
        maze::SetRecipe,
        settings::Settings,
    },
    gameplay::InitialView,
    maze::Coord,
    world::layout::{EYE_HEIGHT, PATH_HALF_WIDTH, WALL_HEIGHT, cell_center},
};

use super::support::{FRAME_TIME, GameFixture, WEAVE_CODE};

#[test]
fn maze_fills_the_visible_rect() {
    for (width, height) in [(10, 10), (1, 500), (500, 1), (2048, 300)] {
        let mut game = GameFixture::new(
            &format!("prim-{width}x{height}-d0-s1"),
            InitialView::Overview,
        );
        for (aspect, is_top_down) in [(0.6, false), (16.0 / 9.0, false), (3.5, true), (1.0, true)] {
            let visible_rect = Rect::new(0.35, 0.0, 1.0, 0.8);
            game.app.insert_resource(ViewportLayout {
                aspect,
                visible_rect,
                ..default()
            });
            game.app.world_mut().resource_mut::<Orbit>().is_top_down = is_top_down;
            game.advance_time(1.0);
            let corners = [
                (0, 0),
                (width - 1, 0),
                (0, height - 1),
                (width - 1, height - 1),
            ];
            let pose = &game.get::<CameraRig>().pose;
            let points = corners.map(|(x, y)| pose.project(cell_center(Coord::new(x, y)), aspect));
            let covered = points
                .into_iter()
                .fold(Rect::EMPTY, |rect, point| rect.union_point(point));
            assert_eq!(
                visible_rect.union(covered),
                visible_rect,
                "{width}x{height} at {aspect}"
            );
            assert!((covered.size() / visible_rect.size()).max_element() > 0.75);
        }
    }
}

#[test]
fn recipe_change_keeps_the_camera_pose() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let initial = game.get::<CameraRig>().pose;
    game.hold_key(KeyCode::ArrowLeft, 0.5);
    game.hold_key(KeyCode::Equal, 0.5);
    let adjusted = game.get::<CameraRig>().pose;
    assert!(adjusted.heading > initial.heading && adjusted.distance < initial.distance);
    game.trigger(SetRecipe("wilson-10x10-d90-s1".parse().unwrap()));
    assert_eq!(game.get::<CameraRig>().pose, adjusted);
}

#[test]
fn transition_to_first_person_is_smooth_and_clears_the_walls() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let start = cell_center(game.current().maze().start);
    let mut previous = game.get::<CameraRig>().pose;
    game.tap_key(KeyCode::Enter);
    while game.get::<CameraRig>().is_in_transition() {
        game.run_frame(FRAME_TIME);
        let pose = game.get::<CameraRig>().pose;
        assert!(pose.rotation().angle_between(previous.rotation()) < 0.06);
        assert!(pose.eye().distance(previous.eye()) < 0.2 + previous.eye().y * 0.12);
        let is_clear = (pose.eye() - start).xz().abs().max_element() < PATH_HALF_WIDTH.into();
        assert!(
            is_clear || pose.eye().y > f64::from(WALL_HEIGHT) + 0.6,
            "{pose:?}"
        );
        previous = pose;
    }
    assert!(previous.eye().distance(start.with_y(EYE_HEIGHT.into())) < 1e-3);
}

#[test]
fn reduced_motion_skips_the_transition() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    game.set_settings(Settings {
        reduces_motion: true,
        field_of_view: 90.0,
        ..default()
    });
    game.tap_key(KeyCode::Enter);
    let rig = game.get::<CameraRig>();
    assert!(!rig.is_in_transition() && rig.pose.distance == 0.0);
    assert!((rig.pose.field_of_view.to_degrees() - 90.0).abs() < 1e-3);
}

#[test]
fn one_finger_orbits_and_a_pinch_zooms() {
    let mut game = GameFixture::new(WEAVE_CODE, InitialView::Overview);
    let initial = game.get::<CameraRig>().pose;
    game.drag_fingers(&[(vec2(600.0, 300.0), vec2(800.0, 300.0))]);
    let rotated = game.get::<CameraRig>().pose;
    assert!(rotated.heading > initial.heading + 0.5);

    game.drag_fingers(&[
        (vec2(600.0, 300.0), vec2(500.0, 300.0)),
        (vec2(800.0, 300.0), vec2(900.0, 300.0)),
    ]);
    let zoomed = game.get::<CameraRig>().pose;
    assert!((zoomed.distance / rotated.distance - 0.5).abs() < 0.01);
    assert!((zoomed.heading - rotated.heading).abs() < 1e-4);
}
