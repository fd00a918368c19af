//! The bar under the maze: the caption, the transport buttons and the scrubber.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{
    Button, Label, Margin, Panel, Response, RichText, Slider, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

use crate::{
    game::{
        maze::{CurrentMaze, Replay, SeekTo, SkipToEnd, StepBy, Timeline, TogglePlayback},
        settings::BindableAction,
        ui::{controls::UiControls, root::RootUi, style},
    },
    playback::{Playback, format_thousands},
};

const LINE_HEIGHT: f32 = 18.0;

pub(super) fn show_timeline_bar(
    mut root: ResMut<RootUi>,
    mut controls: UiControls,
    current: Option<Res<CurrentMaze>>,
    timeline: Res<Timeline>,
) {
    // The height is fixed, so that the maze does not move as the caption changes.
    let caption_height = LINE_HEIGHT * if root.is_portrait() { 2.0 } else { 1.0 };
    let height = 22.0 + LINE_HEIGHT + caption_height + root.spacing().interact_size.y;
    let frame = style::panel_frame(Margin::symmetric(14, 7));
    let panel = Panel::bottom("timeline")
        .resizable(false)
        .exact_size(height)
        .frame(frame);
    panel.show(&mut root, |ui| {
        if let Some(current) = current {
            ui.spacing_mut().item_spacing.y = 3.0;
            show_counters(ui, &current.playback);
            show_caption(ui, &current.playback.caption(), caption_height);
            ui.horizontal(|ui| {
                show_transport_buttons(ui, &mut controls, timeline.is_playing);
                show_scrubber(ui, &mut controls, timeline.position(), current.source.end());
            });
        }
    });
}

fn show_counters(ui: &mut Ui, playback: &Playback) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.label(
                RichText::new(playback.phase().label())
                    .size(15.0)
                    .color(style::ACCENT),
            );
            for counter in playback.counters() {
                ui.add(Label::new(RichText::new(counter.to_string()).small().weak()).truncate());
            }
        });
    });
}

/// A long caption is set in a smaller font, to fit `height`.
fn show_caption(ui: &mut Ui, caption: &str, height: f32) {
    let line_count = height / LINE_HEIGHT;
    let fitting_size = ui.available_width() * line_count / caption.len() as f32 * 2.05;
    let label = Label::new(RichText::new(caption).size(fitting_size.clamp(10.0, 14.0).floor()));
    ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
        ui.set_min_height(height);
        ui.add(if line_count > 1.0 {
            label.wrap()
        } else {
            label.truncate()
        });
    });
}

fn show_transport_buttons(ui: &mut Ui, controls: &mut UiControls, is_playing: bool) {
    use BindableAction as B;
    let (play_symbol, play_label) = if is_playing {
        ("⏸", "Pause")
    } else {
        ("▶", "Play")
    };
    if add_transport_button(ui, controls, "⏮", "Replay", B::Replay).clicked() {
        controls.trigger(Replay);
    }
    if add_transport_button(ui, controls, "⏪", "Step back", B::StepBack).clicked() {
        controls.trigger(StepBy(-1));
    }
    if add_transport_button(ui, controls, play_symbol, play_label, B::PlayPause).clicked() {
        controls.trigger(TogglePlayback);
    }
    if add_transport_button(ui, controls, "⏩", "Step on", B::StepForward).clicked() {
        controls.trigger(StepBy(1));
    }
    if add_transport_button(ui, controls, "⏭", "Finish", B::SkipToEnd).clicked() {
        controls.trigger(SkipToEnd);
    }
}

fn add_transport_button(
    ui: &mut Ui,
    controls: &UiControls,
    symbol: &str,
    label: &str,
    action: BindableAction,
) -> Response {
    let shortcut = RichText::new(controls.shortcut(action)).small().weak();
    let size = Vec2::splat(ui.spacing().interact_size.y);
    let response = ui.add(Button::new(symbol).right_text(shortcut).min_size(size));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    response.on_hover_text(label)
}

fn show_scrubber(ui: &mut Ui, controls: &mut UiControls, mut position: u64, end: u64) {
    ui.spacing_mut().slider_width = ui.available_width().max(20.0);
    let scrubber = ui.add(
        Slider::new(&mut position, 0..=end)
            .show_value(false)
            .smart_aim(false),
    );
    scrubber.widget_info(|| WidgetInfo::slider(true, position as f64, "Timeline"));
    if scrubber.changed() {
        controls.trigger(SeekTo(position));
    }
    scrubber.on_hover_text(format!(
        "Step {} of {}",
        format_thousands(position),
        format_thousands(end)
    ));
}
