//! The quality level, and the render scale that `auto` adapts to the frame time.

use std::time::Duration;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use wgpu::DeviceType;

use super::{
    idle::{FramePacing, FramePacingSystems},
    monitor::CurrentMonitor,
};
use crate::{
    game::{frame::FrameStats, schedule::GameSystems, settings::Settings},
    gameplay::Quality,
};

/// The steps are coarse, because each change allocates new attachments.
const RENDER_SCALES: [f32; 4] = [1.0, 0.75, 0.625, 0.5];
/// A longer median frame time lowers the scale.
const MAX_FRAME_TIME: Duration = Duration::from_millis(37);
/// On a CPU adapter, upscaling costs much of what a lower scale saves.
const MAX_SOFTWARE_FRAME_TIME: Duration = Duration::from_millis(60);
/// A frame that takes more refresh periods than this has missed a vertical sync.
const VSYNC_TOLERANCE: f32 = 1.25;
/// The scale rises if the predicted frame time is within this fraction of the maximum.
const HEADROOM: f32 = 0.85;
/// The number of frames in each median.
const SAMPLE_COUNT: usize = 24;
/// The maximum number of medians between two attempts to raise the scale.
const MAX_BACKOFF: u32 = 64;

/// Maintains [`RenderSettings`]. Without a renderer, it assumes an integrated GPU.
pub fn plugin(app: &mut App) {
    app.insert_resource(RenderSettings::new(Quality::Auto, DeviceType::Other))
        .add_systems(
            Update,
            (apply_quality_setting, adapt_render_scale)
                .chain()
                .after(FramePacingSystems)
                .in_set(GameSystems::Display),
        );
}

/// A [`Quality`] with `auto` resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum QualityLevel {
    /// No multisampling and no reflections.
    Low,
    /// Multisampling and reflections.
    Medium,
    /// Also the longest draw distance.
    High,
}

/// The quality in effect.
#[derive(Resource, Debug)]
pub struct RenderSettings {
    /// Selects shader features and levels of detail.
    pub level: QualityLevel,
    /// `None` if the render scale is fixed at 1.
    controller: Option<ScaleController>,
}

impl RenderSettings {
    fn new(quality: Quality, device_type: DeviceType) -> Self {
        let level = match (quality, device_type) {
            (Quality::Low, _) | (Quality::Auto, DeviceType::Cpu) => QualityLevel::Low,
            (Quality::High, _) | (Quality::Auto, DeviceType::DiscreteGpu) => QualityLevel::High,
            (Quality::Medium | Quality::Auto, _) => QualityLevel::Medium,
        };
        let max_frame_time = match device_type {
            DeviceType::Cpu => MAX_SOFTWARE_FRAME_TIME,
            _ => MAX_FRAME_TIME,
        };
        Self {
            level,
            controller: (quality == Quality::Auto).then(|| ScaleController {
                max_frame_time,
                ..default()
            }),
        }
    }

    /// The width of the scene in pixels, as a fraction of the screen's.
    pub fn render_scale(&self) -> f32 {
        let controller = self.controller.as_ref();
        RENDER_SCALES[controller.map_or(0, |controller| controller.scale_index)]
    }

    /// The number of samples in each pixel of the scene.
    pub fn sample_count(&self) -> u32 {
        match self.level {
            QualityLevel::Low => 1,
            QualityLevel::Medium | QualityLevel::High => 4,
        }
    }
}

#[derive(Debug, Default)]
struct ScaleController {
    max_frame_time: Duration,
    /// An index into [`RENDER_SCALES`].
    scale_index: usize,
    frame_times: Vec<Duration>,
    /// Whether the previous median raised the scale.
    is_probing: bool,
    /// The number of medians that `cooldown` restarts at. Each failed probe doubles it.
    backoff: u32,
    /// The number of medians until the scale may rise.
    cooldown: u32,
}

impl ScaleController {
    fn record_frame(&mut self, frame_time: Duration, refresh_period: Duration) {
        self.frame_times.push(frame_time);
        if self.frame_times.len() < SAMPLE_COUNT {
            return;
        }
        let median = *self.frame_times.select_nth_unstable(SAMPLE_COUNT / 2).1;
        self.frame_times.clear();

        // A frame that waits for vertical sync does not reveal its cost. Only a probe can.
        let is_vsync_bound = median <= refresh_period.mul_f32(VSYNC_TOLERANCE);
        let was_probing = std::mem::take(&mut self.is_probing);
        if median > self.max_frame_time && !is_vsync_bound {
            self.scale_index = (self.scale_index + 1).min(RENDER_SCALES.len() - 1);
            if was_probing {
                self.backoff = (2 * self.backoff).clamp(2, MAX_BACKOFF);
            }
            self.cooldown = self.backoff;
            return;
        }
        if was_probing {
            self.backoff /= 2;
        }
        self.cooldown = self.cooldown.saturating_sub(1);
        if self.scale_index > 0 && self.cooldown == 0 {
            let ratio = RENDER_SCALES[self.scale_index - 1] / RENDER_SCALES[self.scale_index];
            let predicted = median.mul_f32(ratio * ratio);
            self.is_probing = is_vsync_bound || predicted < self.max_frame_time.mul_f32(HEADROOM);
            self.scale_index -= usize::from(self.is_probing);
        }
    }
}

fn apply_quality_setting(
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut render_settings: ResMut<RenderSettings>,
    mut applied: Local<Option<Quality>>,
) {
    if applied.replace(settings.quality) != Some(settings.quality) {
        let device_type = adapter.map_or(DeviceType::Other, |adapter| adapter.device_type);
        *render_settings = RenderSettings::new(settings.quality, device_type);
    }
}

pub(super) fn adapt_render_scale(
    frames: Res<FrameStats>,
    pacing: Res<FramePacing>,
    monitor: CurrentMonitor,
    mut settings: ResMut<RenderSettings>,
) {
    let Some(controller) = &mut settings.controller else {
        return;
    };
    // The duration of a paced or recorded frame does not reflect its rendering cost.
    if *pacing != FramePacing::Continuous || frames.is_recording {
        controller.frame_times.clear();
    } else if let Some(frame_time) = frames.last_frame_time() {
        controller.record_frame(frame_time, monitor.refresh_period());
    }
}
