//! Frame pacing and the automatic render scale, with no window system and no renderer.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeUpdateStrategy,
    window::{Monitor, PrimaryWindow, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};
use weave_maze::{
    export::Named,
    game::{
        display::{
            idle,
            quality::{self, RenderSettings},
        },
        frame::{Activity, FrameStats},
        launch::Launch,
        settings::Settings,
    },
    gameplay::{LaunchConfig, PlayOptions, Quality},
};

const FRAME_TIME: Duration = Duration::from_millis(20);

struct DisplayFixture {
    app: App,
    window: Entity,
    refresh_period: Duration,
}

impl DisplayFixture {
    fn new(refresh_rate: u32, options: PlayOptions) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, idle::plugin, quality::plugin))
            .init_resource::<WinitSettings>()
            .init_resource::<Activity>()
            .init_resource::<FrameStats>()
            .init_resource::<Settings>()
            .insert_resource(Launch(LaunchConfig {
                maze: Named::parse("kruskal-4x4-d0-s1").unwrap(),
                is_maze_named: true,
                options,
            }));
        let world = app.world_mut();
        world.spawn(Monitor {
            name: None,
            physical_width: 1920,
            physical_height: 1080,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: Some(refresh_rate * 1000),
            scale_factor: 1.0,
            video_modes: Vec::new(),
        });
        let window = world.spawn((Window::default(), PrimaryWindow)).id();
        Self {
            app,
            window,
            refresh_period: Duration::from_secs(1) / refresh_rate,
        }
    }

    fn run_frame(&mut self, duration: Duration, is_active: bool) {
        let world = self.app.world_mut();
        world.insert_resource(TimeUpdateStrategy::ManualDuration(duration));
        world.resource_mut::<FrameStats>().last_frame_time = Some(duration);
        if is_active {
            world.resource::<Activity>().keep_awake();
        }
        self.app.update();
    }

    fn run_inactive_frames(&mut self, count: u32) {
        for _ in 0..count {
            self.run_frame(FRAME_TIME, false);
        }
    }

    /// Simulates vertical sync and a cost proportional to the pixel count. Returns each frame's scale.
    fn render_frames(&mut self, count: u32, full_scale_ms: f32) -> Vec<f32> {
        let render_frame = |_| {
            let scale = self.render_scale();
            let periods = full_scale_ms * scale * scale / 1e3 / self.refresh_period.as_secs_f32();
            self.run_frame(self.refresh_period * periods.ceil() as u32, true);
            scale
        };
        (0..count).map(render_frame).collect()
    }

    fn render_scale(&self) -> f32 {
        self.app.world().resource::<RenderSettings>().render_scale()
    }

    fn render_percent(&self) -> u32 {
        (self.render_scale() * 100.0) as u32
    }

    /// The time that the event loop may sleep, or `None` if it runs continuously.
    fn wait_time(&self) -> Option<Duration> {
        let world = self.app.world();
        let is_focused = world.get::<Window>(self.window).unwrap().focused;
        match world.resource::<WinitSettings>().update_mode(is_focused) {
            UpdateMode::Continuous => None,
            UpdateMode::Reactive { wait, .. } => Some(wait),
        }
    }

    fn delta(&self) -> Duration {
        self.app.world().resource::<Time<Virtual>>().delta()
    }

    fn set_focused(&mut self, is_focused: bool) {
        let window = self.app.world_mut().get_mut::<Window>(self.window);
        window.unwrap().focused = is_focused;
    }

    fn set_occluded(&mut self, occluded: bool) {
        let window = self.window;
        (self.app.world_mut()).write_message(WindowOccluded { window, occluded });
    }
}

#[test]
fn vsync_wait_does_not_lower_render_scale() {
    for refresh_rate in [24, 25, 30, 50, 60, 144] {
        let mut display = DisplayFixture::new(refresh_rate, default());
        let scales = display.render_frames(100, 5.0);
        assert!(
            scales.iter().all(|&scale| scale >= 1.0),
            "{refresh_rate} Hz"
        );
    }
}

#[test]
fn render_scale_drops_under_load_and_recovers_at_every_refresh_rate() {
    for refresh_rate in [24, 30, 50, 60, 144] {
        let mut display = DisplayFixture::new(refresh_rate, default());
        display.render_frames(100, 400.0);
        assert_eq!(display.render_percent(), 50, "{refresh_rate} Hz");
        display.render_frames(100, 5.0);
        assert_eq!(display.render_percent(), 100, "{refresh_rate} Hz");
    }
}

#[test]
fn failed_attempts_to_raise_render_scale_back_off() {
    // At 30 Hz, 45 ms misses a vertical sync at full scale and meets it at 0.75.
    let mut display = DisplayFixture::new(30, default());
    display.render_frames(1500, 45.0);
    let scales = display.render_frames(1500, 45.0);
    let slow_frame_count = scales.iter().filter(|&&scale| scale >= 1.0).count();
    assert!(slow_frame_count <= 48, "{slow_frame_count} slow frames");
    assert!(scales.iter().all(|&scale| scale >= 0.75));

    display.render_frames(1600, 5.0);
    assert_eq!(display.render_percent(), 100);
}

#[test]
fn fixed_quality_keeps_full_render_scale() {
    let mut display = DisplayFixture::new(60, default());
    display.render_frames(50, 400.0);
    assert!(display.render_percent() < 100);
    display.app.world_mut().resource_mut::<Settings>().quality = Quality::High;
    display.render_frames(50, 400.0);
    assert_eq!(display.render_percent(), 100);
}

#[test]
fn throttled_and_recorded_frames_do_not_lower_render_scale() {
    let mut throttled = DisplayFixture::new(60, default());
    throttled.set_occluded(true);
    let mut recording = DisplayFixture::new(60, default());
    (recording.app.world_mut().resource_mut::<FrameStats>()).is_recording = true;
    for mut display in [throttled, recording] {
        display.render_frames(50, 400.0);
        assert_eq!(display.render_percent(), 100);
    }
}

#[test]
fn inactivity_starts_idling_and_activity_ends_it() {
    let mut display = DisplayFixture::new(60, default());
    display.run_inactive_frames(50);
    assert_eq!(display.wait_time(), None);
    display.run_inactive_frames(50);
    assert!(display.wait_time() >= Some(Duration::from_secs(1)));
    display.run_frame(FRAME_TIME, true);
    assert_eq!(display.wait_time(), None);
}

#[test]
fn connected_gamepad_is_polled_while_idle() {
    let mut display = DisplayFixture::new(60, default());
    display.app.world_mut().spawn(Gamepad::default());
    display.run_inactive_frames(100);
    assert_eq!(display.wait_time(), Some(Duration::from_millis(100)));
}

#[test]
fn idle_period_is_excluded_from_delta_and_from_idle_timer() {
    // The render world's clock delays the long delta by up to two frames.
    for delayed_index in 0..3 {
        let mut display = DisplayFixture::new(60, default());
        display.run_inactive_frames(100);
        for index in 0..3 {
            let seconds = if index == delayed_index { 5.0 } else { 0.01 };
            display.run_frame(Duration::from_secs_f32(seconds), index == 0);
            assert!(display.delta() < FRAME_TIME, "{:?}", display.delta());
            assert_eq!(display.wait_time(), None);
        }
        display.run_frame(5 * FRAME_TIME, true);
        assert_eq!(display.delta(), 5 * FRAME_TIME);
    }
}

#[test]
fn frame_rate_is_capped_while_unfocused_or_occluded() {
    let mut display = DisplayFixture::new(60, default());
    display.set_focused(false);
    display.run_frame(FRAME_TIME, true);
    let unfocused = display.wait_time();
    assert!(unfocused > Some(FRAME_TIME));

    display.set_focused(true);
    display.set_occluded(true);
    display.run_frame(FRAME_TIME, true);
    assert!(display.wait_time() > unfocused);

    display.set_occluded(false);
    display.run_frame(FRAME_TIME, true);
    assert_eq!(display.wait_time(), None);
}

#[test]
fn unattended_run_is_never_paced() {
    let options = PlayOptions {
        exit_after_frames: Some(1000),
        ..default()
    };
    let mut display = DisplayFixture::new(60, options);
    display.set_focused(false);
    display.run_inactive_frames(100);
    assert_eq!(display.wait_time(), None);
}
