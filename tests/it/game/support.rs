//! The simulation without a renderer, stepped manually and driven by the messages that winit and gilrs send.

use std::{path::Path, sync::Arc, thread, time::Duration};

use bevy::{
    audio::AudioPlugin,
    input::{
        ButtonState, InputPlugin,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
            RawGamepadButtonChangedEvent, RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        touch::TouchPhase,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
};
use bevy_egui::EguiContext;
use tempfile::TempDir;
use weave_maze::{
    export::Named,
    game::{
        files::ExportTask,
        launch::Launch,
        maze::{CurrentMaze, MazeAnalysis, MazeLoader, MazeSource, OpenMaze, Timeline},
        notification::Notifications,
        persistence::SaveWriter,
        player::Player,
        settings::Settings,
        simulation_plugin,
        state::{AppState, Menu},
        ui,
    },
    gameplay::{InitialView, LaunchConfig, PlayOptions, Session},
    storage::Store,
    world::Autopilot,
};

pub const FRAME_TIME: Duration = Duration::from_micros(15_625);
/// Its shortest path has bridges and tunnels.
pub const WEAVE_CODE: &str = "kruskal-10x10-d50-s42-ruby";

pub struct GameFixture {
    pub app: App,
    data_directory: Arc<TempDir>,
}

pub fn create_config(code: &str, options: PlayOptions) -> LaunchConfig {
    LaunchConfig {
        maze: Named::parse(code).unwrap(),
        is_maze_named: true,
        options,
    }
}

impl GameFixture {
    pub fn new(code: &str, start: InitialView) -> Self {
        Self::with_options(code, PlayOptions { start, ..default() })
    }

    pub fn with_options(code: &str, options: PlayOptions) -> Self {
        Self::build(
            App::new(),
            create_config(code, options),
            Arc::new(TempDir::new().unwrap()),
        )
    }

    /// Like [`Self::new`], with Bevy's audio plugin.
    pub fn with_audio(code: &str, start: InitialView) -> Self {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin::default()));
        let config = create_config(code, PlayOptions { start, ..default() });
        Self::build(app, config, Arc::new(TempDir::new().unwrap()))
    }

    /// Another launch with the same data directory.
    pub fn relaunch(&self) -> Self {
        self.relaunch_with(create_config(WEAVE_CODE, default()))
    }

    pub fn relaunch_with(&self, config: LaunchConfig) -> Self {
        self.flush_saves();
        Self::build(App::new(), config, Arc::clone(&self.data_directory))
    }

    fn build(mut app: App, config: LaunchConfig, data_directory: Arc<TempDir>) -> Self {
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin))
            .insert_resource(Launch(config))
            .insert_resource(SaveWriter::with_store(Store::new(
                data_directory.path().into(),
            )))
            .add_plugins((simulation_plugin, ui::panels_plugin));
        app.world_mut().spawn(EguiContext::default());
        app.finish();
        let mut game = Self {
            app,
            data_directory,
        };
        game.wait_until_idle();
        game
    }

    pub fn data_directory(&self) -> &Path {
        self.data_directory.path()
    }

    pub fn flush_saves(&self) {
        self.get::<SaveWriter>().flush();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn current(&self) -> &CurrentMaze {
        self.get()
    }

    pub fn code(&self) -> &str {
        self.current().code.as_deref().unwrap()
    }

    pub fn find_player(&self) -> Option<&Player> {
        let world = self.app.world();
        world.try_query::<&Player>()?.iter(world).next()
    }

    pub fn player(&self) -> &Player {
        self.find_player().expect("a session is in progress")
    }

    pub fn session(&self) -> &Session {
        &self.player().session
    }

    pub fn count<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }

    pub fn state(&self) -> AppState {
        *self.get::<State<AppState>>().get()
    }

    pub fn menu(&self) -> Menu {
        *self.get::<State<Menu>>().get()
    }

    /// Every visible notification, one on each line.
    pub fn notifications(&self) -> String {
        let notifications = self.get::<Notifications>().iter();
        let texts: Vec<_> = notifications
            .map(|notification| notification.text.as_str())
            .collect();
        texts.join("\n")
    }

    pub fn run_frame(&mut self, duration: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(duration));
        self.app.update();
    }

    pub fn advance_time(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME_TIME.as_secs_f32()).round() as u32 {
            self.run_frame(FRAME_TIME);
        }
    }

    /// Lets background tasks finish. The clock is stopped, so no result depends on their speed.
    pub fn wait_until_idle(&mut self) {
        let mut idle_frame_count = 0;
        while idle_frame_count < 3 {
            self.run_frame(Duration::ZERO);
            let is_busy = self.get::<MazeLoader>().is_busy()
                || self.get::<Timeline>().is_seeking()
                || self.get::<MazeAnalysis>().is_busy()
                || self.get::<ExportTask>().is_busy();
            idle_frame_count = if is_busy { 0 } else { idle_frame_count + 1 };
            thread::yield_now();
        }
    }

    pub fn trigger<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.wait_until_idle();
    }

    pub fn open_text(&mut self, text: &str) {
        self.trigger(OpenMaze(MazeSource::Text(text.to_owned())));
    }

    pub fn set_settings(&mut self, settings: Settings) {
        *self.app.world_mut().resource_mut::<Settings>() = settings;
        self.wait_until_idle();
    }

    pub fn send_key(&mut self, key_code: KeyCode, state: ButtonState) {
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Unidentified(NativeKey::Unidentified),
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    /// Presses and releases a key within one frame.
    pub fn tap_key(&mut self, key: KeyCode) {
        self.send_key(key, ButtonState::Pressed);
        self.send_key(key, ButtonState::Released);
        self.wait_until_idle();
    }

    pub fn hold_key(&mut self, key: KeyCode, seconds: f32) {
        self.send_key(key, ButtonState::Pressed);
        self.advance_time(seconds);
        self.send_key(key, ButtonState::Released);
        self.advance_time(0.5);
    }

    /// Moves each finger from its first position to its second, over half a second.
    pub fn drag_fingers(&mut self, strokes: &[(Vec2, Vec2)]) {
        const MOVE_COUNT: u8 = 32;
        let moves = (1..=MOVE_COUNT)
            .map(|index| (TouchPhase::Moved, f32::from(index) / f32::from(MOVE_COUNT)));
        for (phase, fraction) in [(TouchPhase::Started, 0.0)]
            .into_iter()
            .chain(moves)
            .chain([(TouchPhase::Ended, 1.0)])
        {
            for (&(from, to), id) in strokes.iter().zip(0..) {
                self.app.world_mut().write_message(TouchInput {
                    phase,
                    position: from.lerp(to, fraction),
                    window: Entity::PLACEHOLDER,
                    force: None,
                    id,
                });
            }
            self.run_frame(FRAME_TIME);
        }
    }

    pub fn connect_gamepad(&mut self) -> Entity {
        let gamepad = self.app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected {
            name: "Test gamepad".into(),
            vendor_id: None,
            product_id: None,
        };
        self.app
            .world_mut()
            .write_message(GamepadConnectionEvent::new(gamepad, connection));
        self.wait_until_idle();
        gamepad
    }

    pub fn push_stick(&mut self, gamepad: Entity, axis: GamepadAxis, value: f32) {
        let change = RawGamepadAxisChangedEvent::new(gamepad, axis, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Axis(change));
    }

    pub fn set_button(&mut self, gamepad: Entity, button: GamepadButton, value: f32) {
        let change = RawGamepadButtonChangedEvent::new(gamepad, button, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Button(change));
    }

    pub fn press_button(&mut self, gamepad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.set_button(gamepad, button, value);
            self.wait_until_idle();
        }
    }

    /// Follows the remaining path with a gamepad's sticks until `is_done`.
    pub fn walk_until(&mut self, is_done: impl Fn(&Session) -> bool) {
        let gamepad = self.connect_gamepad();
        let mut autopilot = Autopilot::new(self.session().find_remaining_path());
        let mut frame_count = 0;
        while !is_done(self.session()) {
            let intent = autopilot.steer(self.session().walker(), &self.session().maze().grid);
            // A slow approach would be inside the stick's dead zone.
            let stride = intent.stride.normalize_or_zero();
            self.push_stick(gamepad, GamepadAxis::LeftStickX, stride.x);
            self.push_stick(gamepad, GamepadAxis::LeftStickY, stride.y);
            self.push_stick(gamepad, GamepadAxis::RightStickX, intent.turn);
            self.run_frame(FRAME_TIME);
            frame_count += 1;
            assert!(
                frame_count < 15_000,
                "no progress at {:?}",
                self.session().walker()
            );
        }
        self.app.world_mut().despawn(gamepad);
        self.advance_time(1.0);
    }

    pub fn walk_to_goal(&mut self) {
        self.walk_until(|session| session.score().is_some());
    }
}
