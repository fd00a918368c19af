//! The arguments that set the style of an image and the layout of a book.

use clap::Args;

use crate::cli::error::CliError;
use crate::cli::values::{enum_parser, number_parser, parse_line_width, parse_title};
use crate::export::{Colour, Format, Layout, Palette, Paper, Style};

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Picture options (svg, png, pdf)")]
pub(super) struct StyleArguments {
    /// The side of a cell in pixels; in a PDF, the most points [default: suits the maze]
    #[arg(long, value_name = "4-256", allow_negative_numbers = true, value_parser = number_parser(Style::CELL_SIZES))]
    cell_size: Option<u16>,
    /// The width of a wall, as a percentage of a cell [default: 5]
    #[arg(long, value_name = "1-15", allow_negative_numbers = true, value_parser = parse_line_width)]
    line_width: Option<f32>,
    /// Black and grey only, for a photocopier
    #[arg(long)]
    mono: bool,
    /// Between and around the passages: black, white, or hexadecimal such as 1f3a5f
    #[arg(long, alias = "background-color", value_name = "RGB")]
    background_colour: Option<Colour>,
    /// The floor of the passages
    #[arg(long, alias = "passage-color", value_name = "RGB")]
    passage_colour: Option<Colour>,
    /// Walls, parapets and lettering
    #[arg(long, alias = "wall-color", value_name = "RGB")]
    wall_colour: Option<Colour>,
    /// The solution
    #[arg(long, alias = "solution-color", value_name = "RGB")]
    solution_colour: Option<Colour>,
    /// The disc at the start
    #[arg(long, alias = "start-color", value_name = "RGB")]
    start_colour: Option<Colour>,
    /// The star at the goal
    #[arg(long, alias = "goal-color", value_name = "RGB")]
    goal_colour: Option<Colour>,
}

#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Book options (pdf)")]
pub(super) struct LayoutArguments {
    /// The size of the pages [default: a4]
    #[arg(long, ignore_case = true, value_parser = enum_parser(Paper::description))]
    paper: Option<Paper>,
    /// Mazes on each page [default: 1]
    #[arg(long, value_name = "1-24", allow_negative_numbers = true, value_parser = number_parser(Layout::PER_PAGE))]
    per_page: Option<u8>,
    /// The heading of each page
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    title: Option<String>,
}

impl StyleArguments {
    pub fn resolve(&self, format: Format) -> Result<Style, CliError> {
        if !matches!(format, Format::Svg | Format::Png | Format::Pdf) && *self != Self::default() {
            return Err(CliError::usage(format_args!(
                "--cell-size, --line-width, --mono and the colour options are for svg, png and pdf, not {format}"
            )));
        }
        let base = if self.mono {
            Palette::MONO
        } else {
            Palette::default()
        };
        Ok(Style {
            cell_size: self.cell_size,
            line_width: self.line_width,
            palette: Palette {
                background: self.background_colour.unwrap_or(base.background),
                passage: self.passage_colour.unwrap_or(base.passage),
                wall: self.wall_colour.unwrap_or(base.wall),
                route: self.solution_colour.unwrap_or(base.route),
                start: self.start_colour.unwrap_or(base.start),
                goal: self.goal_colour.unwrap_or(base.goal),
            },
        })
    }
}

impl LayoutArguments {
    pub fn resolve(&self, format: Format) -> Result<Layout, CliError> {
        if format != Format::Pdf && *self != Self::default() {
            return Err(CliError::usage(format_args!(
                "--paper, --per-page and --title are for pdf, not {format}"
            )));
        }
        let base = Layout::default();
        Ok(Layout {
            paper: self.paper.unwrap_or(base.paper),
            per_page: self.per_page.unwrap_or(base.per_page),
            title: self.title.clone(),
        })
    }
}
