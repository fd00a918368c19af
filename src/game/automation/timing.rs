//! Counts and times the frames that show a maze.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*, render::renderer::RenderDevice};

use crate::game::{frame::FrameStats, launch::Launch, maze::CurrentMaze};

/// Bounds the memory of [`FrameTimes::durations`]: about five hours at 60 frames per second.
const MAX_RECORDED_FRAMES: usize = 1 << 20;

/// When the program was launched.
#[derive(Resource)]
pub struct LaunchTime(pub Instant);

#[derive(Resource, Default)]
pub(super) struct FrameTimes {
    /// From the launch to the end of the first frame.
    pub first_frame: Duration,
    /// The milliseconds of each later frame.
    pub durations: Vec<f32>,
    /// The number of the latest timed frame, and when it ended.
    latest: Option<(u64, Instant)>,
}

impl FrameTimes {
    pub fn timed_count(&self) -> u64 {
        self.latest.map_or_default(|(count, _)| count)
    }
}

/// Times the previous frame, which has been rendered by now.
pub(super) fn time_frame(
    launch: Res<Launch>,
    launch_time: Res<LaunchTime>,
    device: Res<RenderDevice>,
    mut stats: ResMut<FrameStats>,
    mut times: ResMut<FrameTimes>,
) -> Result {
    // Without a swap chain to block on, the main world would run ahead of the GPU.
    if cfg!(not(target_family = "wasm")) && (launch.options.offscreen || stats.count == 1) {
        device.poll(wgpu::PollType::wait_indefinitely())?;
    }
    if times.timed_count() == stats.count {
        return Ok(());
    }
    let now = Instant::now();
    match times.latest.replace((stats.count, now)) {
        None => times.first_frame = now - launch_time.0,
        Some((_, previous)) => {
            stats.last_frame_time = Some(now - previous);
            if times.durations.len() < MAX_RECORDED_FRAMES {
                times.durations.push((now - previous).as_secs_f32() * 1e3);
            }
        }
    }
    Ok(())
}

pub(super) fn count_frame(_: If<Res<CurrentMaze>>, mut stats: ResMut<FrameStats>) {
    stats.count += 1;
}
