//! The widgets that the panels share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    Align, Align2, Area, Button, Color32, ComboBox, Id, Label, Layout, Margin, Memory, Panel, Rect,
    Response, RichText, ScrollArea, Slider, Stroke, TextEdit, Ui, emath::Numeric,
    text::CCursorRange, vec2,
};

use super::{root::RootUi, style};
use crate::generate::parse_number;

const LABEL_WIDTH: f32 = 84.0;
const NUMBER_WIDTH: f32 = 56.0;
const SIDE_PANEL_WIDTH: f32 = 300.0;
/// The fraction of a portrait screen that the docked panel covers.
const BOTTOM_PANEL_FRACTION: f32 = 0.46;

/// A panel at the left or, in portrait, at the bottom.
pub fn docked_panel(root: &RootUi, name: &str, margin: impl Into<Margin>) -> Panel {
    let id = Id::new((name, root.is_portrait()));
    let panel = if root.is_portrait() {
        Panel::bottom(id).exact_size((root.screen().height() * BOTTOM_PANEL_FRACTION).round())
    } else {
        Panel::left(id).exact_size(SIDE_PANEL_WIDTH)
    };
    panel
        .resizable(false)
        .drag_to_open(false)
        .frame(style::panel_frame(margin))
}

pub fn add_section_heading(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    let title = RichText::new(title.to_uppercase())
        .small()
        .extra_letter_spacing(1.6);
    ui.label(title.color(style::ACCENT));
}

pub fn add_help_text(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

/// A control that fills the row, with its label to the left and a tooltip on both.
pub fn add_row(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    control: impl FnOnce(&mut Ui) -> Response,
) -> Response {
    ui.horizontal(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        let label = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(label).truncate()).on_hover_text(tooltip)
        });
        let width = ui.available_width();
        let spacing = ui.spacing_mut();
        spacing.slider_width = (width - NUMBER_WIDTH - spacing.item_spacing.x).max(20.0);
        spacing.interact_size.x = NUMBER_WIDTH;
        (spacing.combo_width, spacing.text_edit_width) = (width, width);
        control(ui)
            .labelled_by(label.inner.id)
            .on_hover_text(tooltip)
    })
    .inner
}

/// A row with a slider. A typed number applies once it is complete, and may be `50%` or `1,000`.
pub fn add_slider_row<Number: Numeric>(
    ui: &mut Ui,
    label: &str,
    tooltip: &str,
    value: &mut Number,
    range: RangeInclusive<Number>,
    configure: impl FnOnce(Slider) -> Slider,
) {
    let slider = Slider::new(value, range)
        .update_while_editing(false)
        .custom_parser(parse_typed_number);
    add_row(ui, label, tooltip, |ui| ui.add(configure(slider)));
}

pub fn parse_typed_number(text: &str) -> Option<f64> {
    let digits = text.trim().trim_end_matches(['%', '°']);
    parse_number("value", digits, f64::MIN..=f64::MAX).ok()
}

/// A row with a drop-down list. `describe` returns the label and the tooltip of an option.
pub fn add_combo_row<T: Copy + PartialEq, Name: ToString>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    describe: impl Fn(T) -> (Name, &'static str),
) {
    let (selected, tooltip) = describe(*value);
    add_row(ui, label, tooltip, |ui| {
        let combo = ComboBox::from_id_salt(label)
            .selected_text(selected.to_string())
            .truncate();
        let combo = combo.show_ui(ui, |ui| {
            for option in options {
                let (label, tooltip) = describe(option);
                let item = ui.selectable_value(value, option, label.to_string());
                if item.on_hover_text(tooltip).clicked() {
                    ui.close();
                }
            }
        });
        combo.response
    });
}

/// A text field whose text is selected when it gains focus, so that a paste replaces it.
pub fn add_text_field(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    let mut output = TextEdit::singleline(text)
        .hint_text(hint)
        .margin(vec2(5.0, (ui.spacing().interact_size.y - 16.0) / 2.0))
        .show(ui);
    if output.response.gained_focus() {
        let all = CCursorRange::select_all(&output.galley);
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), output.response.id);
    }
    output.response.response
}

/// A button with the label of its shortcut, which may be empty.
pub fn button(text: &str, shortcut: &str) -> Button<'static> {
    let button = Button::new(text.to_owned())
        .truncate()
        .min_size(vec2(0.0, 28.0));
    if shortcut.is_empty() {
        button
    } else {
        button.right_text(RichText::new(shortcut).small().weak())
    }
}

/// The default action of a panel.
pub fn primary_button(text: &str, shortcut: &str) -> Button<'static> {
    Button::new(RichText::new(text).size(16.0).color(Color32::WHITE))
        .right_text(RichText::new(shortcut).small().color(style::BACKGROUND))
        .fill(style::ACCENT)
        .truncate()
        .min_size(vec2(0.0, 36.0))
}

pub fn add_full_width(ui: &mut Ui, button: Button) -> Response {
    ui.vertical_centered_justified(|ui| ui.add(button)).inner
}

/// Lays `items` out in rows of `column_count` equal columns.
pub fn add_columns<T>(
    ui: &mut Ui,
    column_count: usize,
    items: &[T],
    mut add_item: impl FnMut(&mut Ui, &T),
) {
    for row in items.chunks(column_count) {
        ui.columns(column_count, |columns| {
            for (ui, item) in columns.iter_mut().zip(row) {
                add_item(ui, item);
            }
        });
    }
}

pub fn describe_streak(day_count: usize) -> String {
    match day_count {
        0 => "Solve today's puzzle to begin a streak.".to_owned(),
        1 => "Streak: 1 day".to_owned(),
        _ => format!("Streak: {day_count} days"),
    }
}

/// Focuses a widget if no other has the focus, so that a menu works without a mouse.
pub fn focus_by_default(response: Response) -> Response {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}

/// A scroll area that keeps the focused widget in view.
pub fn add_scroll_area(ui: &mut Ui, right_margin: i8, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin {
        right: right_margin,
        ..Margin::ZERO
    };
    ScrollArea::vertical()
        .content_margin(margin)
        .show(ui, |ui| {
            contents(ui);
            let focused = ui.memory(Memory::focused);
            let key = ui.id().with("focused");
            let previous =
                ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), focused));
            let widget = focused
                .filter(|_| previous != focused)
                .and_then(|id| ui.ctx().read_response(id));
            if let Some(widget) = widget.filter(|widget| widget.layer_id == ui.layer_id()) {
                ui.scroll_to_rect(widget.rect, None);
            }
        });
}

/// An area over the scene, at an edge or a corner of `bounds`.
pub struct Overlay {
    area: Area,
    max_width: f32,
}

impl Overlay {
    /// By default it lets the pointer through.
    pub fn new(name: &str, bounds: Rect, align: Align2) -> Self {
        let bounds = bounds.shrink(12.0);
        Self {
            area: Area::new(Id::new(name))
                .pivot(align)
                .fixed_pos(align.pos_in_rect(&bounds))
                .interactable(false)
                .fade_in(false),
            max_width: bounds.width().clamp(40.0, 620.0),
        }
    }

    pub fn interactable(self, is_interactable: bool) -> Self {
        Self {
            area: self.area.interactable(is_interactable),
            ..self
        }
    }

    /// Returns the rectangle that it covers.
    pub fn show(self, ui: &Ui, contents: impl FnOnce(&mut Ui)) -> Rect {
        let shown = self.area.show(ui.ctx(), |ui| {
            ui.set_max_width(self.max_width);
            ui.visuals_mut().widgets.noninteractive.fg_stroke = Stroke::new(1.0, style::BACKGROUND);
            contents(ui);
        });
        shown.response.rect
    }
}

pub fn format_stars(earned: u8) -> RichText {
    let stars: String = (1..=3)
        .map(|star| if star <= earned { '★' } else { '☆' })
        .collect();
    RichText::new(stars).color(Color32::from_rgb(206, 132, 8))
}
