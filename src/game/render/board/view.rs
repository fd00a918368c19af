//! How large the objects on a board are drawn, and which way they face.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::super::prop::AnimationTime;
use crate::{
    game::{camera::CameraRig, maze::CurrentMaze, player::Player},
    gameplay::PuzzlePlay,
    maze::{Coord, Level, Pieces},
    world::{geometry::board::get_level_height, layout::cell_center},
};

/// The state of the board and of the camera.
#[derive(SystemParam)]
pub(in super::super) struct BoardView<'w, 's> {
    pub maze: Res<'w, CurrentMaze>,
    pub time: AnimationTime<'w>,
    rig: Res<'w, CameraRig>,
    player: Query<'w, 's, &'static Player>,
}

impl BoardView<'_, '_> {
    /// Whether the maze is a puzzle.
    pub fn is_board(&self) -> bool {
        self.maze.maze().pieces().is_some()
    }

    /// The pieces to show: `None` for a classic maze, and during generation.
    pub fn pieces(&self) -> Option<&Pieces> {
        (self.maze.maze().pieces()).filter(|_| self.maze.is_generated())
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.single().ok()
    }

    pub fn play(&self) -> Option<&PuzzlePlay> {
        self.player()?.session.puzzle()
    }

    pub fn is_first_person(&self) -> bool {
        !self.rig.shows_figure()
    }

    /// The factor on the size of pieces. It grows with the board, whose cells shrink on screen.
    pub fn compute_scale(&self) -> f32 {
        if self.is_first_person() {
            return 0.3;
        }
        let size = self.maze.maze().grid.size();
        (0.72 + 0.06 * f32::from(size.width().max(size.height()))).clamp(1.0, 1.3)
    }

    /// The rotation about the vertical axis that points `+z` toward the camera.
    pub fn compute_yaw(&self) -> Quat {
        Quat::from_rotation_y(-self.rig.pose.heading)
    }

    /// The frame of a piece that stands on `coord`, with `+z` leaning toward the camera. It is off
    /// the center of the cell, which leaves that to the player.
    pub fn compute_piece_frame(&self, coord: Coord) -> Transform {
        let (offset, tilt) = if self.is_first_person() {
            (vec3(1.9, 0.65, -1.9), 0.0)
        } else {
            (
                self.compute_yaw() * Vec3::NEG_Z * 0.7,
                self.rig.pose.pitch * 0.7,
            )
        };
        Transform {
            translation: get_room_center(coord, Level::Ground) + offset,
            rotation: self.compute_yaw() * Quat::from_rotation_x(tilt),
            scale: Vec3::splat(self.compute_scale()),
        }
    }
}

/// The center of the floor on `level` of the cell at `coord`.
pub(in super::super) fn get_room_center(coord: Coord, level: Level) -> Vec3 {
    cell_center(coord).as_vec3().with_y(get_level_height(level))
}
