//! The generation drawn in a terminal, as Jamis Buck's Kruskal and hunt-and-kill scripts draw it.

mod screen;

use std::io::{self, IsTerminal, Write};
use std::thread;
use std::time::Duration;

pub(super) use screen::restore_terminal;

use super::error::CliError;
use crate::export::text::{AsciiRenderer, BoxDrawingRenderer, TextRenderer, format_caption};
use crate::export::{Format, Options};
use crate::generate::{Recipe, Region, Step};
use crate::maze::{Coord, Grid, Maze, Place};
use screen::{Background, Glyph, Screen};

/// Draws each step, and leaves the finished maze on the screen with the cursor beneath it.
pub(super) fn run_animation(
    recipe: &Recipe,
    format: Format,
    options: &Options,
    delay: Duration,
) -> Result<(), CliError> {
    let extent = match format {
        Format::Ascii => AsciiRenderer::extent(recipe.size),
        _ => BoxDrawingRenderer::extent(recipe.size),
    };
    Screen::check_terminal_size(extent)?;
    let (region, finished) = (recipe.region()?, recipe.generate()?);
    let path = options.find_solution(&finished)?;
    let caption = format_caption(&finished, path.as_deref());
    let render = |maze: &Maze, kind| render_frame(format, maze, kind);
    // Rendered first, because it can fail.
    let final_frame = render(&finished, FrameKind::Finished(path.as_deref()))?;

    let mut maze = Maze {
        grid: Grid::blank(recipe.size),
        ..finished
    };
    let mut screen = Screen::open(extent)?;
    screen.draw_frame(render(&maze, FrameKind::Carving(&region, None))?)?;
    let mut is_placing_crossings = recipe.algorithm.scatters();
    for step in recipe.steps()? {
        if is_placing_crossings && !matches!(step, Step::Scatter { .. }) {
            is_placing_crossings = false;
            if io::stdin().is_terminal() {
                screen.wait_for_enter("--- PRESS ENTER TO BEGIN ---")?;
            }
        }
        let scan_row = match step {
            Step::Hunt { row } => Some(row),
            _ if step.changed_cells().next().is_none() => continue,
            _ => None,
        };
        step.apply(&mut maze.grid);
        screen.draw_frame(render(&maze, FrameKind::Carving(&region, scan_row))?)?;
        thread::sleep(delay);
    }
    screen.draw_frame(final_frame)?;
    drop(screen);
    Ok(io::stdout().write_all(caption.as_bytes())?)
}

#[derive(Clone, Copy)]
enum FrameKind<'a> {
    /// A generation step, with the region to fill and the row that hunt-and-kill is scanning.
    Carving(&'a Region, Option<u16>),
    /// The finished maze, with the solution to show.
    Finished(Option<&'a [Place]>),
}

fn render_frame(format: Format, maze: &Maze, kind: FrameKind) -> Result<Vec<Vec<Glyph>>, CliError> {
    let path = match kind {
        FrameKind::Carving(..) => None,
        FrameKind::Finished(path) => path,
    };
    let background = |coord: Coord| match kind {
        FrameKind::Carving(_, Some(row)) if coord.y == row => Background::ScanRow,
        // The `ascii` format marks unvisited cells by omitting their walls.
        FrameKind::Carving(region, _)
            if format != Format::Ascii && region.contains(coord) && maze.grid[coord].is_blank() =>
        {
            Background::Unvisited
        }
        _ => Background::Plain,
    };
    Ok(match format {
        Format::Ascii => render_glyphs(&AsciiRenderer::new(maze, path)?, background),
        _ => render_glyphs(&BoxDrawingRenderer::new(maze, path), background),
    })
}

fn render_glyphs<T: TextRenderer>(
    renderer: &T,
    background: impl Fn(Coord) -> Background,
) -> Vec<Vec<Glyph>> {
    let line = |line_index| {
        let mut glyphs = Vec::new();
        renderer.render_line(line_index, |character| {
            let background =
                T::cell_at(glyphs.len(), line_index).map_or(Background::Plain, &background);
            glyphs.push(Glyph {
                character,
                background,
            });
        });
        glyphs
    };
    (0..T::extent(renderer.size()).lines).map(line).collect()
}
