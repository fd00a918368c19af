//! Advances the playback at a rate that does not depend on the frame rate.

use std::{task::Poll, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::current::{CurrentMaze, MazeReset, PlaybackStepped};
use crate::{
    game::{
        frame::Activity,
        input::ShortcutAppExt,
        schedule::GameSystems,
        settings::BindableAction,
        state::AppState,
        task::{BackgroundTask, CancelTasks, TaskStatus},
    },
    playback::{Playback, PlaybackSource, Seek},
};

/// The duration of a generation or a solve at [`Speed::Auto`].
const AUTO_SECONDS: f64 = 10.0;
/// Steps per second. A tiny maze finishes early instead of crawling.
const MIN_AUTO_RATE: f64 = 3.0;
/// The most time that one frame spends on steps. A playback that needs more runs late.
const FRAME_BUDGET: Duration = Duration::from_millis(3);
const STEPS_BETWEEN_CLOCK_READS: u64 = 1024;
/// A forward seek of at most this many steps is played, so that its meshes animate.
const MAX_PLAYED_SEEK: u64 = 64;

pub(super) fn plugin(app: &mut App) {
    const VIEWING: &[AppState] = &[AppState::Viewing];
    app.init_resource::<Timeline>()
        .add_shortcut(VIEWING, BindableAction::PlayPause, TogglePlayback)
        .add_shortcut(VIEWING, BindableAction::StepBack, StepBy(-1))
        .add_shortcut(VIEWING, BindableAction::StepForward, StepBy(1))
        .add_shortcut(VIEWING, BindableAction::Replay, Replay)
        .add_shortcut(VIEWING, BindableAction::SkipToEnd, SkipToEnd)
        .add_observer(on_toggle_playback.run_if(in_state(AppState::Viewing)))
        .add_observer(on_step_by.run_if(in_state(AppState::Viewing)))
        .add_observer(on_seek_to.run_if(in_state(AppState::Viewing)))
        .add_observer(on_replay.run_if(in_state(AppState::Viewing)))
        .add_observer(on_skip_to_end.run_if(in_state(AppState::Viewing)))
        .add_observer(on_cancel.run_if(in_state(AppState::Viewing)))
        .add_systems(
            Update,
            (poll_seek_task, advance_playback)
                .chain()
                .in_set(GameSystems::Maze)
                .in_set(TimelineSystems)
                .run_if(in_state(AppState::Viewing)),
        );
}

/// The systems that change [`CurrentMaze::playback`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TimelineSystems;

/// Plays or pauses. At the end, it plays the solver or the generation again.
#[derive(Event, Clone, Copy, Debug)]
pub struct TogglePlayback;

/// Pauses, and moves by this many steps.
#[derive(Event, Clone, Copy, Debug)]
pub struct StepBy(pub i64);

/// Pauses at this step.
#[derive(Event, Clone, Copy, Debug)]
pub struct SeekTo(pub u64);

/// Plays from the first step.
#[derive(Event, Clone, Copy, Debug)]
pub struct Replay;

/// Skips to the end of the generation or, from there, of the solver.
#[derive(Event, Clone, Copy, Debug)]
pub struct SkipToEnd;

/// How fast the timeline plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speed {
    /// About ten seconds at any size.
    #[default]
    Auto,
    /// Steps per second.
    Rate(f64),
    /// All steps at once.
    Instant,
}

/// The target position of the playback, which [`CurrentMaze`] follows.
#[derive(Resource, Default)]
pub struct Timeline {
    /// Whether it advances with time.
    pub is_playing: bool,
    /// How fast it advances.
    pub speed: Speed,
    /// Whether it pauses once the crossings are placed.
    pub pauses_after_crossings: bool,
    playhead: f64,
    seek_task: BackgroundTask<Playback>,
}

impl Timeline {
    /// The step that is shown, or is about to be.
    pub fn position(&self) -> u64 {
        self.playhead as u64
    }

    /// Steps per second at the current position.
    pub fn rate(&self, source: &PlaybackSource) -> f64 {
        let is_generating = self.position() < source.generation_end() || source.solver().is_none();
        let step_count = if is_generating {
            source.generation_end()
        } else {
            source.end() - source.generation_end()
        };
        match self.speed {
            Speed::Auto => (step_count as f64 / AUTO_SECONDS).max(MIN_AUTO_RATE),
            Speed::Rate(rate) => rate,
            Speed::Instant => f64::INFINITY,
        }
    }

    /// Whether it is playing or seeking.
    pub fn is_busy(&self) -> bool {
        self.is_playing || self.is_seeking()
    }

    /// Whether a background task is replaying the steps up to [`Self::position`].
    pub fn is_seeking(&self) -> bool {
        self.seek_task.is_running()
    }

    /// The progress of a long seek.
    pub fn status(&self) -> Option<TaskStatus> {
        self.seek_task.status()
    }

    /// Adopts a playback that is at `position`.
    pub(super) fn reset(&mut self, position: u64, is_playing: bool) {
        self.seek_task.cancel();
        self.playhead = position as f64;
        self.is_playing = is_playing;
    }

    fn seek(&mut self, current: &CurrentMaze, position: u64, is_playing: bool) {
        let position = position.min(current.source.end());
        let steps_ahead = position.checked_sub(current.playback.position());
        if steps_ahead.is_some_and(|steps| steps <= MAX_PLAYED_SEEK) {
            return self.reset(position, is_playing);
        }
        (self.playhead, self.is_playing) = (position as f64, is_playing);
        let source = current.source.clone();
        self.seek_task.start("Seeking", |progress| async move {
            let mut seek = Seek::new(&source, position);
            progress.run_in_slices(|| seek.poll()).await
        });
    }

    /// The position at which playing from the current step pauses.
    fn stop_position(
        &self,
        CurrentMaze {
            source, playback, ..
        }: &CurrentMaze,
    ) -> u64 {
        if self.pauses_after_crossings && playback.position() < source.crossing_placement_end() {
            source.crossing_placement_end()
        } else {
            source.end()
        }
    }
}

fn on_toggle_playback(
    _: On<TogglePlayback>,
    current: Res<CurrentMaze>,
    mut timeline: ResMut<Timeline>,
) {
    let (generation_end, end) = (current.source.generation_end(), current.source.end());
    if timeline.position() < end {
        timeline.is_playing ^= true;
    } else {
        let position = if generation_end < end {
            generation_end
        } else {
            0
        };
        timeline.seek(&current, position, true);
    }
}

fn on_step_by(event: On<StepBy>, current: Res<CurrentMaze>, mut timeline: ResMut<Timeline>) {
    let position = timeline.position().saturating_add_signed(event.0);
    timeline.seek(&current, position, false);
}

fn on_seek_to(event: On<SeekTo>, current: Res<CurrentMaze>, mut timeline: ResMut<Timeline>) {
    timeline.seek(&current, event.0, false);
}

fn on_replay(_: On<Replay>, current: Res<CurrentMaze>, mut timeline: ResMut<Timeline>) {
    timeline.seek(&current, 0, true);
}

fn on_skip_to_end(_: On<SkipToEnd>, current: Res<CurrentMaze>, mut timeline: ResMut<Timeline>) {
    let position = match current.source.generation_end() {
        generation_end if timeline.position() < generation_end => generation_end,
        _ => current.source.end(),
    };
    timeline.seek(&current, position, false);
}

fn on_cancel(_: On<CancelTasks>, current: Res<CurrentMaze>, mut timeline: ResMut<Timeline>) {
    if timeline.is_seeking() {
        timeline.reset(current.playback.position(), false);
    }
}

fn poll_seek_task(
    mut current: ResMut<CurrentMaze>,
    mut timeline: ResMut<Timeline>,
    mut resets: MessageWriter<MazeReset>,
) {
    if let Some(playback) = timeline.seek_task.poll() {
        current.playback = playback;
        resets.write(MazeReset);
    }
}

fn advance_playback(
    time: Res<Time>,
    mut current: ResMut<CurrentMaze>,
    mut timeline: ResMut<Timeline>,
    mut steps: MessageWriter<PlaybackStepped>,
    activity: Res<Activity>,
) {
    if timeline.is_busy() || timeline.position() != current.playback.position() {
        activity.keep_awake();
    }
    let stop_position = timeline.stop_position(&current);
    if timeline.is_playing && !timeline.is_seeking() {
        if timeline.speed == Speed::Instant {
            timeline.seek(&current, stop_position, false);
        } else {
            let step_count = timeline.rate(&current.source) * time.delta_secs_f64();
            timeline.playhead = (timeline.playhead + step_count).min(stop_position as f64);
        }
    }
    if timeline.is_seeking() {
        return;
    }

    let start_time = Instant::now();
    let mut step_count = 0_u64;
    while current.playback.position() < timeline.position() {
        step_count += 1;
        let should_read_clock = match current.playback.poll_advance() {
            Poll::Ready(Some(step)) => {
                steps.write(PlaybackStepped(step));
                step_count.is_multiple_of(STEPS_BETWEEN_CLOCK_READS)
            }
            Poll::Ready(None) => break,
            Poll::Pending => true,
        };
        if should_read_clock && start_time.elapsed() > FRAME_BUDGET {
            if timeline.is_playing {
                timeline.playhead = current.playback.position() as f64;
            }
            break;
        }
    }
    if current.playback.position() == stop_position {
        timeline.is_playing = false;
    }
}
