//! `--report`, which a browser offers as `getReport()`.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, render::renderer::RenderAdapterInfo};
use serde::{Serialize, Serializer};

use super::timing::FrameTimes;
use crate::{
    export::AtomicFile,
    game::{
        board::PICK_HEIGHT,
        camera::CameraRig,
        display::RenderSettings,
        error::BoxedError,
        frame::{FrameStats, ViewportLayout},
        launch::Launch,
        maze::CurrentMaze,
        notification::Notifications,
        player::Player,
        render::VisibleTriangles,
        state::{AppState, Menu},
    },
    gameplay::Session,
    maze::Place,
    world::layout::{CELL_SPACING, cell_center},
};

/// The state of the game in one frame.
#[derive(Default, Serialize)]
pub struct Report {
    code: Option<String>,
    reached_goal: bool,
    route: Vec<Place>,
    pose: Option<Pose>,
    /// During a puzzle, where to click for each cell in row order, in logical pixels.
    cell_positions: Option<Vec<Vec2>>,
    is_paused: bool,
    notifications: Vec<String>,
    frames: u64,
    frame_ms: FrameDurations,
    first_frame_seconds: f64,
    entities: usize,
    triangles: usize,
    render_scale: f32,
    adapter: String,
}

/// The player's pose, as (east, south) vectors.
#[derive(Serialize)]
struct Pose {
    /// In cell spacings, so that the center of a cell is its coordinate.
    position: [f64; 2],
    forward: [f32; 2],
}

/// It serializes as percentiles in milliseconds.
#[derive(Default)]
struct FrameDurations {
    first: Duration,
    later_ms: Vec<f32>,
}

impl Serialize for FrameDurations {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut durations = self.later_ms.clone();
        if durations.is_empty() {
            durations.push(self.first.as_secs_f32() * 1e3);
        }
        durations.sort_unstable_by(f32::total_cmp);
        let percentile = |percent: usize| durations[(durations.len() - 1) * percent / 100];
        let percents = [("p50", 50), ("p99", 99), ("max", 100)];
        serializer.collect_map(percents.map(|(name, percent)| (name, percentile(percent))))
    }
}

/// Everything that the report reads.
#[derive(SystemParam)]
pub struct ReportSources<'w, 's> {
    stats: Res<'w, FrameStats>,
    times: Res<'w, FrameTimes>,
    adapter: Res<'w, RenderAdapterInfo>,
    current: Option<Res<'w, CurrentMaze>>,
    player: Query<'w, 's, &'static Player>,
    state: Res<'w, State<AppState>>,
    menu: Res<'w, State<Menu>>,
    notifications: Res<'w, Notifications>,
    rig: Res<'w, CameraRig>,
    layout: Res<'w, ViewportLayout>,
    entities: Query<'w, 's, ()>,
    triangles: VisibleTriangles<'w, 's>,
    render_settings: Res<'w, RenderSettings>,
}

impl ReportSources<'_, '_> {
    fn project_cells(&self, session: &Session) -> Vec<Vec2> {
        let centers = (session.maze().grid.size().coords())
            .map(|coord| cell_center(coord).with_y(PICK_HEIGHT));
        centers
            .map(|center| self.rig.pose.project(center, self.layout.aspect) * self.layout.size())
            .collect()
    }

    /// The report at this moment. It reuses the frame times of `previous`, so that it is cheap
    /// enough for every frame.
    pub fn capture(&self, previous: Report) -> Report {
        let mut later_ms = previous.frame_ms.later_ms;
        later_ms.extend(&self.times.durations[later_ms.len()..]);
        let first = self.times.first_frame;
        let session = self.player.single().ok().map(|player| &player.session);
        Report {
            code: (self.current.as_ref()).and_then(|current| current.code.clone()),
            reached_goal: session.is_some_and(|session| session.score().is_some()),
            route: session.map_or_default(Session::path).to_vec(),
            pose: session.map(|session| Pose {
                position: (session.position().xz() / f64::from(CELL_SPACING)).into(),
                forward: session.walker().forward().into(),
            }),
            cell_positions: session
                .filter(|session| session.puzzle().is_some())
                .map(|session| self.project_cells(session)),
            is_paused: *self.state == AppState::Playing && *self.menu != Menu::Closed,
            notifications: (self.notifications.iter())
                .map(|notification| notification.text.clone())
                .collect(),
            frames: self.stats.count(),
            frame_ms: FrameDurations { first, later_ms },
            first_frame_seconds: first.as_secs_f64(),
            entities: self.entities.count(),
            triangles: self.triangles.count(),
            render_scale: self.render_settings.render_scale(),
            adapter: self.adapter.name.clone(),
        }
    }
}

pub(super) fn write_report(launch: Res<Launch>, sources: ReportSources) -> Result<(), BoxedError> {
    if let Some(path) = &launch.options.report {
        let json = serde_json::to_string(&sources.capture(Report::default()))?;
        AtomicFile::create(path)?.commit(|file| Ok(writeln!(file, "{json}")?))?;
    }
    Ok(())
}
