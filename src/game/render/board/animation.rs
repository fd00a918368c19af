//! Moves the tide, the drawbridges and the crossings toward the state of the puzzle.

use std::sync::Arc;

use bevy::prelude::*;

use super::super::uniform::WaterLevel;
use crate::{
    game::{frame::Activity, maze::CurrentMaze, player::Player, settings::Settings},
    gameplay::PuzzlePlay,
    maze::{Coord, Group, Maze, Pieces, Rules},
    puzzle::State,
    world::geometry::{
        MeshKind,
        board::{HIGH_TIDE_LEVEL, LOW_TIDE_LEVEL, Pose},
    },
};

const TIDE_SECONDS: f32 = 1.0;
/// These are shorter, so that a bridge is in place before the player reaches it.
const LIFT_SECONDS: f32 = 0.55;
const TURN_SECONDS: f32 = 0.65;

/// The linear progress of each motion, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Progress {
    tide: f32,
    lift: f32,
    turns: [f32; Group::ALL.len()],
}

impl Progress {
    /// The values at rest in `state`, or in the initial state if it is `None`.
    fn from_state(rules: Rules, state: Option<&State>) -> Self {
        let is_tide_high = state.map_or(rules == Rules::Turntable, State::is_tide_high);
        Self {
            tide: is_tide_high.into(),
            lift: (rules.has_wheels() && !is_tide_high).into(),
            turns: Group::ALL.map(|group| state.is_some_and(|state| state.is_turned(group)).into()),
        }
    }

    fn advance(self, target: Self, delta_seconds: f32) -> Self {
        let approach = |value: f32, target: f32, duration: f32| {
            let step = delta_seconds / duration;
            target.clamp(value - step, value + step)
        };
        Self {
            tide: approach(self.tide, target.tide, TIDE_SECONDS),
            lift: approach(self.lift, target.lift, LIFT_SECONDS),
            turns: std::array::from_fn(|i| approach(self.turns[i], target.turns[i], TURN_SECONDS)),
        }
    }
}

/// The moving parts of the board. Its meshes follow the initial grid, and a pose turns a crossing.
#[derive(Resource, Default)]
pub(in super::super) struct BoardAnimation {
    /// `None` for a classic maze.
    maze: Option<Arc<Maze>>,
    progress: Progress,
    /// The crossings whose pose changed in this frame.
    pub moved_crossings: Vec<Coord>,
}

impl BoardAnimation {
    /// `None` for a classic maze.
    pub fn pieces(&self) -> Option<&Pieces> {
        self.maze.as_ref()?.pieces()
    }

    /// From 0 at low tide to 1 at high tide.
    pub fn tide(&self) -> f32 {
        ease(self.progress.tide)
    }

    /// From 0 while the bridges are down to 1 while they are raised.
    pub fn lift(&self) -> f32 {
        ease(self.progress.lift)
    }

    /// The progress of the quarter turn of `group`, from 0 to 1.
    pub fn get_turn(&self, group: Group) -> f32 {
        ease(self.progress.turns[group.index()])
    }

    /// The pose of the mesh `kind` at `coord`, or `None` for a classic maze.
    pub fn get_pose(&self, coord: Coord, kind: MeshKind) -> Option<Pose> {
        let pieces = self.pieces()?;
        let quantize = |fraction: f32| (fraction * f32::from(Pose::STEP_COUNT)).round() as u8;
        let get_steps =
            |coord| (pieces.group_at(coord)).map_or(0, |group| quantize(self.get_turn(group)));
        Some(match kind {
            MeshKind::Room(cell) if cell.is_crossing() => Pose {
                turn_steps: [get_steps(coord), 0],
                lift_steps: quantize(self.lift()),
            },
            MeshKind::Link { direction, .. } => Pose {
                turn_steps: [coord, coord.toward(direction)].map(get_steps),
                lift_steps: 0,
            },
            _ => Pose::default(),
        })
    }

    fn list_crossing_poses(&self) -> Vec<(Coord, Option<Pose>)> {
        let cells =
            (self.maze.iter()).flat_map(|maze| maze.grid.size().coords().zip(maze.grid.cells()));
        cells
            .filter(|(_, cell)| cell.is_crossing())
            .map(|(coord, &cell)| (coord, self.get_pose(coord, MeshKind::Room(cell))))
            .collect()
    }
}

fn ease(progress: f32) -> f32 {
    progress.smoothstep(0.0, 1.0)
}

pub(super) fn update_board_animation(
    (time, settings, activity): (Res<Time>, Res<Settings>, Res<Activity>),
    maze: Res<CurrentMaze>,
    player: Option<Single<&Player>>,
    mut animation: ResMut<BoardAnimation>,
    mut water_level: ResMut<WaterLevel>,
) {
    animation.moved_crossings.clear();
    let Some(pieces) = maze.maze().pieces() else {
        animation.maze = None;
        *water_level = default();
        return;
    };
    let play = player.as_ref().and_then(|player| player.session.puzzle());
    let target = if maze.is_generated() {
        Progress::from_state(pieces.rules, play.map(PuzzlePlay::state))
    } else {
        Progress::default()
    };
    let previous_maze = animation.maze.replace(Arc::clone(maze.maze()));
    let is_new_maze = previous_maze.is_none_or(|previous| !Arc::ptr_eq(&previous, maze.maze()));
    if animation.progress != target {
        activity.keep_awake();
        let previous_poses = animation.list_crossing_poses();
        animation.progress = if is_new_maze || settings.reduces_motion {
            target
        } else {
            animation.progress.advance(target, time.delta_secs())
        };
        animation.moved_crossings = (animation.list_crossing_poses().into_iter())
            .zip(previous_poses)
            .filter(|(current, previous)| current != previous)
            .map(|((coord, _), _)| coord)
            .collect();
    }
    water_level.0 = LOW_TIDE_LEVEL.lerp(HIGH_TIDE_LEVEL, animation.tide());
}
