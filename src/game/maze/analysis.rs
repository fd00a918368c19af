//! The statistics and overlays of the current maze, computed after it has appeared.

use std::sync::Arc;

use bevy::prelude::*;

use super::{current::CurrentMaze, timeline::TimelineSystems};
use crate::{
    analysis::{Distances, Stats, StatsBuilder, solve},
    game::{
        frame::Activity,
        schedule::GameSystems,
        task::{BackgroundTask, TaskProgress, yield_to_executor},
    },
    maze::{Maze, Place, PlaceMap},
    puzzle::Puzzle,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MazeAnalysis>()
        .add_observer(on_set_overlays)
        .add_systems(
            Update,
            update_analysis
                .in_set(GameSystems::Maze)
                .after(TimelineSystems),
        );
}

/// Changes what is drawn over the finished maze.
#[derive(Event, Clone, Copy, Debug)]
pub struct SetOverlays(pub Overlays);

/// What is drawn over the finished maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    /// The shortest path.
    pub solution: bool,
    /// The distance from the start.
    pub distance: bool,
}

/// The measurements of one maze.
pub struct AnalysisResult {
    /// Its statistics.
    pub stats: Stats,
    /// The places of its shortest path, if that overlay is on.
    pub solution: Option<PlaceMap<bool>>,
    /// The distances from its start, if that overlay is on.
    pub distances: Option<Distances>,
}

/// Measures the current maze. Polling the task does not mark the resource as changed.
#[derive(Resource, Default)]
pub struct MazeAnalysis {
    /// The requested overlays.
    pub overlays: Overlays,
    /// Absent while a new maze is being measured.
    pub result: Option<AnalysisResult>,
    analyzed_maze: Option<Arc<Maze>>,
    task: BackgroundTask<AnalysisResult>,
}

impl MazeAnalysis {
    /// Whether a result is being computed.
    pub fn is_busy(&self) -> bool {
        self.task.is_running()
    }

    fn restart(&mut self) {
        if let Some(maze) = self.analyzed_maze.clone() {
            let overlays = self.overlays;
            self.task
                .start("Measuring", |progress| analyze(maze, overlays, progress));
        }
    }
}

async fn analyze(maze: Arc<Maze>, overlays: Overlays, progress: TaskProgress) -> AnalysisResult {
    yield_to_executor().await;
    let mut builder = StatsBuilder::default();
    let stats = progress.run_in_slices(|| builder.poll(&maze)).await;
    yield_to_executor().await;
    let mark_solution = || PlaceMap::marking(maze.grid.size(), &find_solution(&maze));
    let solution = overlays.solution.then(mark_solution);
    yield_to_executor().await;
    let distances = (overlays.distance).then(|| Distances::from(&maze.grid, maze.start_place()));
    AnalysisResult {
        stats,
        solution,
        distances,
    }
}

/// The places of the shortest solution under the maze's rules. It is empty if there is none.
pub fn find_solution(maze: &Maze) -> Vec<Place> {
    match Puzzle::from_maze(maze) {
        Ok(Some(puzzle)) => puzzle.solution_places(),
        Ok(None) | Err(_) => solve(maze).unwrap_or_default(),
    }
}

fn on_set_overlays(event: On<SetOverlays>, mut analysis: ResMut<MazeAnalysis>) {
    analysis.overlays = event.0;
    analysis.restart();
}

fn update_analysis(
    current: If<Res<CurrentMaze>>,
    activity: Res<Activity>,
    mut analysis: ResMut<MazeAnalysis>,
) {
    let is_current = |maze| Arc::ptr_eq(maze, current.maze());
    if !analysis.analyzed_maze.as_ref().is_some_and(is_current) {
        analysis.result = None;
        analysis.analyzed_maze = Some(Arc::clone(current.maze()));
        analysis.restart();
    }
    if let Some(result) = analysis.bypass_change_detection().task.poll() {
        analysis.result = Some(result);
    }
    if analysis.is_busy() {
        activity.keep_awake();
    }
}
