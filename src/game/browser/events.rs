//! The functions that the page calls on its events. Each queues a command and wakes the event loop.

use std::cell::{OnceCell, RefCell};

use bevy::{
    ecs::world::CommandQueue,
    prelude::*,
    window::AppLifecycle,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::address::PublishedState;
use crate::game::{
    frame::Activity,
    maze::{MazeSource, OpenMaze},
    menu::OpenMenu,
    notification::Notifications,
    player::SaveSession,
    schedule::GameSystems,
    state::{AppState, Menu},
};

thread_local! {
    static COMMANDS: RefCell<CommandQueue> = RefCell::default();
    static EVENT_LOOP: OnceCell<EventLoopProxy<WinitUserEvent>> = const { OnceCell::new() };
}

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().resource::<EventLoopProxyWrapper>();
    EVENT_LOOP.with(|event_loop| _ = event_loop.set((**proxy).clone()));
    app.add_systems(
        Update,
        (
            apply_page_commands.in_set(GameSystems::Menu),
            save_on_suspend.in_set(GameSystems::Persistence),
        ),
    );
}

/// Runs `command` in the next frame, even if the game is idle.
pub(super) fn queue_command(command: impl FnOnce(&mut World) + Send + 'static) {
    COMMANDS.with_borrow_mut(|commands| {
        commands.push(|world: &mut World| {
            world.resource::<Activity>().keep_awake();
            command(world);
        });
    });
    EVENT_LOOP.with(|event_loop| {
        if let Some(proxy) = event_loop.get() {
            // It fails only after the game has ended.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
}

fn apply_page_commands(mut commands: Commands) {
    COMMANDS.with_borrow_mut(|queue| commands.append(queue));
}

/// The page suspends the app when it is hidden, which may be the last event before it is discarded.
fn save_on_suspend(mut commands: Commands, mut changes: MessageReader<AppLifecycle>) {
    if changes
        .read()
        .any(|&change| change == AppLifecycle::Suspended)
    {
        commands.trigger(SaveSession);
    }
}

/// Opens the maze of the address's new fragment. If it has none, the old address returns.
#[wasm_bindgen(js_name = openFragment)]
pub fn open_fragment(fragment: String) {
    queue_command(|world| {
        world.resource_mut::<PublishedState>().0 = None;
        if !fragment.is_empty() {
            world.trigger(OpenMaze(MazeSource::Text(fragment)));
        }
    });
}

/// Opens a saved maze or a mask that was chosen, dropped or pasted.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    queue_command(|world| world.trigger(OpenMaze(MazeSource::Upload(name, bytes.into()))));
}

/// Shows an error of the page as a notification.
#[wasm_bindgen(js_name = notifyError)]
pub fn notify_error(message: String) {
    queue_command(move |world| world.resource_mut::<Notifications>().error(&message));
}

/// Pauses a session in progress.
#[wasm_bindgen(js_name = pauseSession)]
pub fn pause_session() {
    queue_command(|world| {
        if *world.resource::<State<AppState>>() == AppState::Playing
            && *world.resource::<State<Menu>>() == Menu::Closed
        {
            world.trigger(OpenMenu(Menu::Pause));
        }
    });
}

/// Runs frames, for an event that the UI reads but the event loop does not.
#[wasm_bindgen(js_name = wakeUp)]
pub fn wake_up() {
    queue_command(|_| {});
}
