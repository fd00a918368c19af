//! The export menu. Saving a maze is an export as JSON.

use std::path::PathBuf;

use bevy::prelude::{If, Local, Res};
use bevy_egui::egui::{Button, Ui};
use strum::VariantArray;

use super::modal::MenuFrame;
use crate::{
    export::{Format, Layout, Named, Options, Palette, Paper, Style},
    game::{
        files::{ExportRequest, OpenFileDialog, default_export_directory},
        maze::CurrentMaze,
        menu::OpenMenu,
        state::Menu,
        ui::{
            controls::UiControls,
            root::RootUi,
            widgets::{self, add_full_width, add_row, add_slider_row, add_text_field},
        },
    },
};

const MAX_BOOK_LENGTH: u32 = 500;

/// The state of the menu's controls.
pub(super) struct ExportForm {
    format: Format,
    options: Options,
    count: u32,
    title: String,
    /// Absent where exports are downloads.
    output_directory: Option<String>,
    /// If it is empty, the maze's own file stem is used.
    file_name: String,
}

impl Default for ExportForm {
    fn default() -> Self {
        Self {
            format: Format::Json,
            options: Options::default(),
            count: 1,
            title: String::new(),
            output_directory: default_export_directory()
                .map(|path| path.to_string_lossy().into_owned()),
            file_name: String::new(),
        }
    }
}

pub(super) fn show_export_menu(
    root: Res<RootUi>,
    mut controls: UiControls,
    current: If<Res<CurrentMaze>>,
    mut form: Local<ExportForm>,
) {
    MenuFrame::new("Export", 420.0).show(&root, &mut controls, |ui, controls| {
        show_formats(ui, &mut form.format);
        ui.checkbox(&mut form.options.solution, "Include the solution");
        if matches!(form.format, Format::Svg | Format::Png | Format::Pdf) {
            show_style(ui, &mut form.options.style);
        }
        if form.format == Format::Pdf {
            show_page_layout(ui, &mut form, current.code.is_some());
        }
        ui.add_space(6.0);
        show_destination(ui, controls, &mut form, &current.sheet().file_stem());
    });
}

fn show_formats(ui: &mut Ui, selected: &mut Format) {
    widgets::add_columns(ui, 4, Format::VARIANTS, |ui, &format| {
        let button = Button::new(format.label())
            .selected(*selected == format)
            .truncate();
        if add_full_width(ui, button)
            .on_hover_text(format.description())
            .clicked()
        {
            *selected = format;
        }
    });
    widgets::add_help_text(ui, selected.description());
}

fn show_style(ui: &mut Ui, style: &mut Style) {
    let mut is_monochrome = style.palette == Palette::MONO;
    if ui.checkbox(&mut is_monochrome, "Black and white").changed() {
        style.palette = if is_monochrome {
            Palette::MONO
        } else {
            Palette::default()
        };
    }
    let palette = &mut style.palette;
    add_row(
        ui,
        "Colours",
        "The background, passages, walls and solution.",
        |ui| {
            let colors = [
                &mut palette.background,
                &mut palette.passage,
                &mut palette.wall,
                &mut palette.route,
            ];
            ui.spacing_mut().interact_size.x = 44.0;
            let [first, ..] = colors.map(|color| ui.color_edit_button_srgb(&mut color.0));
            first
        },
    );
    let mut line_width = style.line_width.unwrap_or(Style::DEFAULT_LINE_WIDTH);
    add_slider_row(
        ui,
        "Line width",
        "As a share of a cell.",
        &mut line_width,
        Style::LINE_WIDTHS,
        |slider| slider.integer().suffix("%"),
    );
    style.line_width = Some(line_width);
    let mut cell_size = style.cell_size.unwrap_or(0);
    let tooltip = "The side of a cell: pixels, or the most points in a PDF.";
    add_slider_row(
        ui,
        "Cell size",
        tooltip,
        &mut cell_size,
        0..=*Style::CELL_SIZES.end(),
        |slider| {
            slider.custom_formatter(|size, _| {
                if size == 0.0 {
                    "Auto".into()
                } else {
                    size.to_string()
                }
            })
        },
    );
    style.cell_size = (cell_size > 0).then(|| cell_size.max(*Style::CELL_SIZES.start()));
}

fn show_page_layout(ui: &mut Ui, form: &mut ExportForm, has_code: bool) {
    let layout = &mut form.options.layout;
    let papers = Paper::VARIANTS.iter().copied();
    widgets::add_combo_row(ui, "Paper", &mut layout.paper, papers, |paper| {
        (paper.label(), paper.description())
    });
    if !has_code {
        form.count = 1;
    }
    ui.add_enabled_ui(has_code, |ui| {
        let tooltip = "More than one makes a book, from the seeds that follow this maze's.";
        add_slider_row(
            ui,
            "Mazes",
            tooltip,
            &mut form.count,
            1..=MAX_BOOK_LENGTH,
            |slider| slider.logarithmic(true),
        );
    });
    add_slider_row(
        ui,
        "On a page",
        "Mazes on each page.",
        &mut layout.per_page,
        Layout::PER_PAGE,
        |slider| slider,
    );
    add_row(ui, "Title", "The heading of each page.", |ui| {
        add_text_field(ui, &mut form.title, "")
    });
}

fn show_destination(
    ui: &mut Ui,
    controls: &mut UiControls,
    form: &mut ExportForm,
    default_name: &str,
) {
    if let Some(directory) = &mut form.output_directory {
        add_row(ui, "Folder", "Where the file goes.", |ui| {
            add_text_field(ui, directory, "")
        });
    }
    add_row(ui, "Name", "The file's name. Its ending is added.", |ui| {
        add_text_field(ui, &mut form.file_name, default_name)
    });
    let request = form.to_request(default_name);
    let text = match form.output_directory {
        None => "Download",
        Some(_) if request.path.exists() => "Replace the file",
        Some(_) => "Save the file",
    };
    let save = add_full_width(ui, widgets::primary_button(text, ""));
    if save
        .on_hover_text(request.path.display().to_string())
        .clicked()
    {
        controls.trigger(request.clone());
        controls.trigger(OpenMenu(Menu::Closed));
    }
    if form.output_directory.is_some() {
        let save_as = add_full_width(ui, widgets::button("Save as…", ""));
        if save_as
            .on_hover_text("Choose the place in a file dialog.")
            .clicked()
        {
            controls.trigger(OpenFileDialog::Export(request));
            controls.trigger(OpenMenu(Menu::Closed));
        }
    }
}

impl ExportForm {
    fn to_request(&self, default_name: &str) -> ExportRequest {
        let directory: PathBuf = self
            .output_directory
            .as_deref()
            .map_or_default(Named::parse_path);
        let name = Some(self.file_name.trim()).filter(|name| !name.is_empty());
        let mut path = directory.join(Named::parse_path(name.unwrap_or(default_name)));
        let extension = self.format.extension();
        if !path
            .extension()
            .is_some_and(|typed| typed.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
        }
        let mut options = self.options.clone();
        options.layout.title = Some(self.title.clone()).filter(|title| !title.is_empty());
        ExportRequest {
            format: self.format,
            options,
            count: if self.format == Format::Pdf {
                self.count
            } else {
                1
            },
            path,
        }
    }
}
