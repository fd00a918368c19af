//! Opens and closes the modal menus.

use bevy::{prelude::*, window::WindowFocused};
use bevy_enhanced_input::prelude::Start;

use super::{
    input::{Cancel, GamepadCancel, ShortcutAppExt, UiInputCapture},
    player::{Autopilot, EndSession},
    schedule::GameSystems,
    settings::BindableAction,
    state::{AppState, Menu},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>()
        .add_shortcut(
            &[AppState::Viewing, AppState::Results],
            BindableAction::Campaign,
            OpenMenu(Menu::Campaign),
        )
        .add_observer(on_open_menu)
        .add_observer(on_go_back)
        .add_observer(on_cancel)
        .add_observer(on_gamepad_cancel)
        .add_systems(Update, pause_on_lost_focus.in_set(GameSystems::Menu));
}

/// Opens a menu, or closes it with [`Menu::Closed`].
#[derive(Event, Clone, Copy, Debug)]
pub struct OpenMenu(pub Menu);

/// Leaves the open menu or the results. While playing, it pauses.
#[derive(Event, Clone, Copy, Debug)]
pub struct GoBack;

fn on_open_menu(event: On<OpenMenu>, mut next_menu: ResMut<NextState<Menu>>) {
    next_menu.set_if_different(event.0);
}

fn on_go_back(
    _: On<GoBack>,
    mut commands: Commands,
    state: Res<State<AppState>>,
    menu: Res<State<Menu>>,
) {
    match (*menu.get(), *state.get()) {
        (Menu::Closed, AppState::Results) => commands.trigger(EndSession),
        (Menu::Bindings, _) => commands.trigger(OpenMenu(Menu::Settings)),
        (menu, AppState::Playing) if menu != Menu::Pause => commands.trigger(OpenMenu(Menu::Pause)),
        _ => commands.trigger(OpenMenu(Menu::Closed)),
    }
}

fn on_cancel(_: On<Start<Cancel>>, mut commands: Commands, capture: Res<UiInputCapture>) {
    if !capture.has_escape {
        commands.trigger(GoBack);
    }
}

fn on_gamepad_cancel(
    _: On<Start<GamepadCancel>>,
    mut commands: Commands,
    capture: Res<UiInputCapture>,
    state: Res<State<AppState>>,
    menu: Res<State<Menu>>,
) {
    let would_pause = *state == AppState::Playing && *menu == Menu::Closed;
    if !capture.has_escape && !would_pause {
        commands.trigger(GoBack);
    }
}

fn pause_on_lost_focus(
    mut commands: Commands,
    mut focus_changes: MessageReader<WindowFocused>,
    state: Res<State<AppState>>,
    menu: Res<State<Menu>>,
    autopilot: Query<(), With<Autopilot>>,
) {
    let is_lost = focus_changes
        .read()
        .last()
        .is_some_and(|change| !change.focused);
    if is_lost && *state == AppState::Playing && *menu == Menu::Closed && autopilot.is_empty() {
        commands.trigger(OpenMenu(Menu::Pause));
    }
}
