//! Runs the UI systems in an egui harness, with the real simulation behind them.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Event, Key, Modifiers, accesskit::Role},
};
use egui_kittest::{Harness, kittest::Queryable};
use weave_maze::gameplay::InitialView;

use super::support::{FRAME_TIME, GameFixture, WEAVE_CODE};

pub struct UiFixture(pub Harness<'static, GameFixture>);

impl UiFixture {
    pub fn new(game: GameFixture, size: [f32; 2]) -> Self {
        let run_frame = |ui: &mut egui::Ui, game: &mut GameFixture| {
            game.run_frame(FRAME_TIME);
            let world = game.app.world_mut();
            let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
            *context.get_mut() = ui.ctx().clone();
            world.run_schedule(EguiPrimaryContextPass);
        };
        let mut fixture = Self(
            Harness::builder()
                .with_size(size)
                .build_ui_state(run_frame, game),
        );
        fixture.wait_until_idle();
        fixture
    }

    pub fn with_tab(tab: &str) -> Self {
        let mut fixture = Self::new(
            GameFixture::new(WEAVE_CODE, InitialView::Overview),
            [1280.0, 720.0],
        );
        fixture.0.get_by_role_and_label(Role::Button, tab).click();
        fixture.wait_until_idle();
        fixture
    }

    pub fn game(&mut self) -> &mut GameFixture {
        self.0.state_mut()
    }

    pub fn wait_until_idle(&mut self) {
        self.0.run_steps(2);
        self.game().wait_until_idle();
        self.0.run_steps(3);
    }

    pub fn click(&mut self, label: &str) {
        self.0
            .get_all_by_label_contains(label)
            .next_back()
            .unwrap()
            .click();
        self.wait_until_idle();
    }

    pub fn focus_field(&mut self, label: &str) {
        self.0.get_by_role_and_label(Role::TextInput, label).focus();
        self.wait_until_idle();
    }

    pub fn read_field(&self, label: &str) -> String {
        self.0
            .get_by_role_and_label(Role::TextInput, label)
            .value()
            .unwrap()
    }

    pub fn type_text(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.wait_until_idle();
    }

    /// A real key reaches both Bevy and egui.
    pub fn press_key(&mut self, key_code: KeyCode, key: Key) {
        for (state, pressed) in [(ButtonState::Pressed, true), (ButtonState::Released, false)] {
            self.game().send_key(key_code, state);
            self.0
                .input_mut()
                .events
                .push(create_key_event(key, pressed, Modifiers::NONE));
            self.wait_until_idle();
        }
    }

    /// Sends what `bevy_egui` sends for Ctrl+V on a desktop. The window tests use the real clipboard.
    pub fn paste(&mut self, text: &str) {
        let events = [
            create_key_event(Key::V, true, Modifiers::COMMAND),
            Event::Text(text.into()),
        ];
        self.0.input_mut().events.extend(events);
        self.wait_until_idle();
    }
}

fn create_key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key {
        key,
        physical_key: Some(key),
        pressed,
        repeat: false,
        modifiers,
    }
}
