//! One benchmark case, of the game or of the stock scene.

use std::{
    error::Error,
    fs,
    time::{Duration, Instant},
};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use serde::{Deserialize, Serialize};
use weave_maze::{
    export::Named,
    game::{
        build_app,
        maze::{CurrentMaze, MazeLoader, MazeSource, OpenMaze, SeekTo, SetRecipe},
        persistence::SaveWriter,
        player::{PlayCurrentMaze, ToggleMap},
        settings::{PanelTab, Settings},
    },
    gameplay::{InitialView, LaunchConfig, PlayOptions, Quality},
    generate::{Percent, Recipe},
    storage::Store,
};

use crate::stock;

/// The simulated duration of a case. The time step is fixed, so a slow scene renders the same views.
const DURATION_SECONDS: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, strum::Display)]
pub enum Scenario {
    Walking,
    #[strum(to_string = "Walking, map open")]
    MapOpen,
    #[strum(to_string = "From above")]
    Overview,
    Generating,
    Sprinting,
    #[strum(to_string = "Dragging the density")]
    Dragging,
    Scrubbing,
    Soak,
}

#[derive(Serialize, Deserialize)]
pub struct BenchmarkCase {
    pub scenario: Scenario,
    pub side: u16,
    pub is_stock: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Measurements {
    pub median_ms: f64,
    pub p99_ms: f64,
    pub first_frame_seconds: f64,
    pub peak_megabytes: u64,
    pub usage_samples: Vec<ResourceUsage>,
}

#[derive(Serialize, Deserialize)]
pub struct ResourceUsage {
    pub megabytes: u64,
    pub entity_count: usize,
    pub mesh_count: usize,
}

impl BenchmarkCase {
    pub fn run(&self) -> Result<Measurements, Box<dyn Error>> {
        let (start_time, directory) = (Instant::now(), tempfile::tempdir()?);
        let recipe: Recipe = format!("kruskal-{0}x{0}-d50-s7", self.side).parse()?;
        let config = self.create_launch_config(&recipe);
        let save_writer = SaveWriter::with_store(Store::new(directory.path().into()));
        let mut app = if self.is_stock {
            stock::build_app(config, save_writer)
        } else {
            build_app(config, save_writer)?
        };
        // This tab shows the timeline too, and so has the most to draw.
        app.world_mut().resource_mut::<Settings>().tab = PanelTab::Watch;
        app.finish();
        app.cleanup();
        while !app.world().contains_resource::<CurrentMaze>() {
            run_frame(&mut app, 0.0);
        }
        // The second frame waits until the first is rendered.
        run_frame(&mut app, 0.0);
        let first_frame_seconds = start_time.elapsed().as_secs_f64();
        if self.scenario == Scenario::Soak {
            return Ok(Measurements {
                usage_samples: run_soak(&mut app, &recipe),
                ..default()
            });
        }

        for _ in 0..4 {
            run_frame(&mut app, 0.0);
        }
        let (frame_count, time_scale) = match self.scenario {
            _ if self.is_stock => (16_u16, 1.0),
            // The autopilot does not sprint, so time is scaled by slightly more than a sprint's gain.
            Scenario::Sprinting => (600, 5.0),
            Scenario::MapOpen => (600, 10.0),
            _ => (300, 1.0),
        };
        let time_step = DURATION_SECONDS * time_scale / f32::from(frame_count);
        let mut frame_times: Vec<f64> = (0..frame_count)
            .map(|index| {
                let start_time = Instant::now();
                self.trigger_input(app.world_mut(), index, &recipe);
                run_frame(&mut app, time_step);
                start_time.elapsed().as_secs_f64() * 1e3
            })
            .collect();
        frame_times.sort_by(f64::total_cmp);
        Ok(Measurements {
            median_ms: frame_times[frame_times.len() / 2],
            p99_ms: frame_times[(frame_times.len() - 1) * 99 / 100],
            first_frame_seconds,
            peak_megabytes: read_status_megabytes("VmHWM:"),
            usage_samples: Vec::new(),
        })
    }

    fn create_launch_config(&self, recipe: &Recipe) -> LaunchConfig {
        let start = match self.scenario {
            Scenario::Walking | Scenario::MapOpen | Scenario::Sprinting | Scenario::Soak => {
                InitialView::Walk
            }
            Scenario::Overview | Scenario::Dragging | Scenario::Scrubbing => InitialView::Overview,
            Scenario::Generating => InitialView::Watch,
        };
        LaunchConfig {
            maze: Named::Recipe(recipe.clone()),
            is_maze_named: true,
            options: PlayOptions {
                start,
                autopilot: start == InitialView::Walk,
                offscreen: true,
                quality: Some(Quality::Low),
                ..default()
            },
        }
    }

    /// A slider drag moves for 50 frames and then pauses for 50.
    fn trigger_input(&self, world: &mut World, frame_index: u16, recipe: &Recipe) {
        let percent = (frame_index % 100 < 50).then_some(frame_index * 37 % 101);
        match (self.scenario, percent) {
            (Scenario::MapOpen, _) if frame_index == 0 => world.trigger(ToggleMap),
            (Scenario::Dragging, Some(percent)) => world.trigger(SetRecipe(Recipe {
                density: Percent::clamped(percent.into()),
                ..recipe.clone()
            })),
            (Scenario::Scrubbing, Some(percent)) => {
                let end = world.resource::<CurrentMaze>().source.end();
                world.trigger(SeekTo(end * u64::from(percent) / 100));
            }
            _ => {}
        }
    }
}

/// Runs one frame, which includes waiting until the previous one is rendered.
fn run_frame(app: &mut App, seconds: f32) {
    app.world_mut()
        .resource_mut::<Time<Virtual>>()
        .set_max_delta(Duration::from_secs(1));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(
        seconds,
    )));
    app.update();
}

fn trigger_and_wait<'a>(app: &mut App, event: impl Event<Trigger<'a>: Default>) {
    app.world_mut().trigger(event);
    run_frame(app, 0.5);
    while app.world().resource::<MazeLoader>().is_busy() {
        run_frame(app, 0.5);
    }
}

fn run_soak(app: &mut App, recipe: &Recipe) -> Vec<ResourceUsage> {
    let mut samples = Vec::new();
    for regeneration_count in [50, 500] {
        for seed in 0..regeneration_count {
            trigger_and_wait(app, SetRecipe(recipe.later(seed)));
        }
        samples.push(measure_usage(app, recipe));
    }
    for seed in 1..=2 {
        let code = format!("backtracker-100x100-d100-s{seed}");
        trigger_and_wait(app, OpenMaze(MazeSource::Text(code)));
        trigger_and_wait(app, PlayCurrentMaze);
        for _ in 0..2400 {
            run_frame(app, 0.25);
        }
        samples.push(measure_usage(app, recipe));
    }
    samples
}

/// Loads `recipe` first, so that all samples are of the same scene.
fn measure_usage(app: &mut App, recipe: &Recipe) -> ResourceUsage {
    trigger_and_wait(app, SetRecipe(recipe.clone()));
    for _ in 0..60 {
        run_frame(app, 0.5);
    }
    let world = app.world_mut();
    ResourceUsage {
        megabytes: read_status_megabytes("VmRSS:"),
        entity_count: world.query::<()>().iter(world).count(),
        mesh_count: world.resource::<Assets<Mesh>>().len(),
    }
}

/// Reads `field` of `/proc/self/status`. Returns 0 on other platforms than Linux.
fn read_status_megabytes(field: &str) -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(0) / 1024
}
