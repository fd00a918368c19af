//! The colors, fonts, spacing and frames of the UI.

use bevy_egui::egui::{
    Color32, Context, CornerRadius, FontId, Frame, Margin, Shadow, Stroke, TextStyle, Theme,
    epaint::FontColorTransferFunction,
    style::{HandleShape, ScrollStyle},
    vec2,
};

use crate::game::theme::palette;

pub const BACKGROUND: Color32 = to_color(palette::PAPER);
pub const TEXT: Color32 = Color32::from_rgb(20, 42, 52);
pub const TEXT_WEAK: Color32 = Color32::from_rgb(84, 100, 106);
pub const ACCENT: Color32 = Color32::from_rgb(178, 76, 48);
pub const HEADING: Color32 = Color32::from_rgb(14, 104, 118);
pub const HIGHLIGHT: Color32 = Color32::from_rgb(255, 196, 48);
pub const WIDGET_FILL: Color32 = Color32::from_rgb(234, 222, 200);
/// The background of text over the scene.
pub const OVERLAY_FILL: Color32 = Color32::from_rgba_premultiplied(8, 30, 40, 234);

pub const fn to_color([red, green, blue]: palette::Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// With `is_touch`, every control is large enough for a thumb.
pub fn apply(context: &Context, is_touch: bool) {
    context.set_theme(Theme::Light);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut_of(Theme::Light, |style| {
        style.text_styles = [
            (TextStyle::Heading, FontId::proportional(23.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 2.0);
        style.spacing.interact_size = vec2(48.0, if is_touch { 44.0 } else { 24.0 });
        style.spacing.slider_rail_height = 5.0;
        style.spacing.tooltip_width = 280.0;
        style.spacing.scroll = ScrollStyle {
            dormant_handle_opacity: 0.35,
            foreground_color: true,
            ..ScrollStyle::floating()
        };

        let visuals = &mut style.visuals;
        // The font is light, and needs more coverage to be legible on a light background.
        visuals.text_options.color_transfer_function = FontColorTransferFunction::Gamma(0.6);
        visuals.panel_fill = BACKGROUND;
        visuals.window_fill = BACKGROUND;
        visuals.window_stroke = Stroke::new(1.0, WIDGET_FILL);
        visuals.extreme_bg_color = Color32::WHITE;
        visuals.weak_text_color = Some(TEXT_WEAK);
        visuals.selection.bg_fill = Color32::from_rgb(132, 198, 200);
        visuals.selection.stroke = Stroke::new(1.5, TEXT);
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.6 };
        let widgets = &mut visuals.widgets;
        for (widget_visuals, fill, outline) in [
            (
                &mut widgets.noninteractive,
                BACKGROUND,
                Stroke::new(1.0, WIDGET_FILL),
            ),
            (&mut widgets.inactive, WIDGET_FILL, Stroke::NONE),
            (
                &mut widgets.hovered,
                Color32::from_rgb(244, 214, 168),
                Stroke::new(1.0, ACCENT),
            ),
            // Also used for the widget with the keyboard focus.
            (
                &mut widgets.active,
                Color32::from_rgb(250, 206, 130),
                Stroke::new(2.0, TEXT),
            ),
            (&mut widgets.open, WIDGET_FILL, Stroke::new(1.0, ACCENT)),
        ] {
            (
                widget_visuals.bg_fill,
                widget_visuals.weak_bg_fill,
                widget_visuals.bg_stroke,
            ) = (fill, fill, outline);
            widget_visuals.fg_stroke = Stroke::new(1.3, TEXT);
            widget_visuals.corner_radius = CornerRadius::same(5);
            widget_visuals.expansion = 0.0;
        }
    });
}

/// The frame of a panel at the edge of the screen.
pub fn panel_frame(margin: impl Into<Margin>) -> Frame {
    Frame::new().fill(BACKGROUND).inner_margin(margin)
}

/// The frame of a modal menu.
pub fn menu_frame() -> Frame {
    Frame::new()
        .fill(BACKGROUND)
        .corner_radius(12)
        .inner_margin(18)
        .shadow(Shadow {
            offset: [0, 4],
            blur: 16,
            spread: 0,
            color: Color32::from_black_alpha(60),
        })
}

/// A dark frame for light text over the scene.
pub fn overlay_frame() -> Frame {
    Frame::new()
        .fill(OVERLAY_FILL)
        .corner_radius(10)
        .inner_margin(Margin::symmetric(12, 7))
}
