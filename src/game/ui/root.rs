//! The root `Ui` that the systems of one pass share, and what the pass tells the rest of the game.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, LayerId, Popup, UiBuilder},
};

use super::style;
use crate::game::{
    frame::{Activity, LayoutPending, ViewportLayout},
    input::{InputDevice, UiInputCapture},
    settings::Settings,
    state::Menu,
};

/// A screen taller than this many logical pixels gets larger panels.
const DESIGN_HEIGHT: f32 = 860.0;
/// The zoom is lowered until this many points are available.
const MIN_LANDSCAPE_SIZE: Vec2 = vec2(760.0, 390.0);
const MIN_PORTRAIT_SIZE: Vec2 = vec2(360.0, 560.0);

/// The order of the UI pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UiSystems {
    /// Adds or removes input events before any widget reads them.
    Input,
    Panel,
    Hud,
    Results,
    Menus,
    Notifications,
}

/// Covers the screen. It exists only during a pass.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct RootUi {
    #[deref]
    ui: egui::Ui,
    /// The part of the scene that overlays hide, as margins in points.
    pub overlay_margin: egui::epaint::MarginF32,
    /// Set by a large overlay that hides this part of the scene.
    pub opaque_overlay_rect: Option<egui::Rect>,
    /// Set by a widget that handles Esc itself.
    pub captures_escape: bool,
}

impl RootUi {
    /// The whole screen, in points.
    pub fn screen(&self) -> egui::Rect {
        self.ctx().viewport_rect()
    }

    /// Whether panels dock at the bottom, as on a phone.
    pub fn is_portrait(&self) -> bool {
        self.screen().aspect_ratio() < 1.0
    }

    /// The part of the screen that no docked panel covers so far.
    pub fn scene_rect(&self) -> egui::Rect {
        self.available_rect_before_wrap()
    }
}

pub(super) fn fit_zoom(
    mut context: Single<&mut EguiContext>,
    settings: Res<Settings>,
    layout: Res<ViewportLayout>,
) {
    let context = context.get_mut();
    let min_size = if layout.aspect < 1.0 {
        MIN_PORTRAIT_SIZE
    } else {
        MIN_LANDSCAPE_SIZE
    };
    let max_zoom = (layout.size() / min_size).min_element();
    let zoom = settings.ui_scale * (layout.height / DESIGN_HEIGHT).max(1.0);
    // A slider that changed size under the pointer could not be dragged.
    if !context.egui_is_using_pointer() {
        context.set_zoom_factor(zoom.min(max_zoom).max(0.5));
    }
}

pub(super) fn begin_pass(
    mut commands: Commands,
    mut context: Single<&mut EguiContext>,
    device: Res<InputDevice>,
    mut styled_for_touch: Local<Option<bool>>,
) {
    let context = context.get_mut();
    let screen = context.viewport_rect();
    let is_touch = *device == InputDevice::Touch || screen.width() < 500.0;
    // Widgets must not move between the press and the release of the first touch.
    let can_restyle = styled_for_touch.is_none()
        || context.input(|input| !input.pointer.any_down() && !input.pointer.any_released());
    if can_restyle && styled_for_touch.replace(is_touch) != Some(is_touch) {
        style::apply(context, is_touch);
    }
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(screen);
    commands.insert_resource(RootUi {
        ui: egui::Ui::new(context.clone(), "screen".into(), builder),
        overlay_margin: default(),
        opaque_overlay_rect: None,
        captures_escape: false,
    });
}

pub(super) fn end_pass(
    mut commands: Commands,
    root: Res<RootUi>,
    menu: Res<State<Menu>>,
    activity: Res<Activity>,
    mut capture: ResMut<UiInputCapture>,
    mut layout: ResMut<ViewportLayout>,
    mut previous_screen: Local<Option<egui::Rect>>,
) {
    let (context, screen, scene) = (root.ctx(), root.screen(), root.scene_rect());
    let pointer = context.input(|input| input.pointer.press_origin().or(input.pointer.hover_pos()));
    let is_over_ui = |point| {
        !scene.contains(point)
            || context
                .layer_id_at(point)
                .is_some_and(|layer| layer != root.layer_id())
    };
    *capture = UiInputCapture {
        has_keyboard: context.egui_wants_keyboard_input() || Popup::is_any_open(context),
        has_pointer: *menu != Menu::Closed || pointer.is_some_and(is_over_ui),
        has_escape: Popup::is_any_open(context) || root.captures_escape,
    };

    let normalize = |rect: egui::Rect| {
        let [min, max] = [rect.min, rect.max].map(|point| {
            let fraction = (point - screen.min) / screen.size().max(egui::Vec2::splat(1.0));
            vec2(fraction.x, fraction.y).clamp(Vec2::ZERO, Vec2::ONE)
        });
        Rect::from_corners(min, max)
    };
    layout.uncovered_rect = normalize(scene);
    layout.opaque_overlay_rect = root.opaque_overlay_rect.map(normalize);
    layout.visible_rect = normalize(scene - root.overlay_margin);

    if previous_screen.replace(screen) == Some(screen) {
        commands.remove_resource::<LayoutPending>();
    }
    if menu.is_changed() {
        activity.keep_awake();
    }
    commands.remove_resource::<RootUi>();
}
