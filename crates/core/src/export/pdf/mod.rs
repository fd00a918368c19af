//! Puzzle books: mazes on pages with their share codes, and the answers at the back.

mod content_stream;
mod font;
mod object_writer;
mod page;

use std::io::Write;

use glam::Vec2;
use pdf_writer::{Name, Ref, TextStr};

use super::caption::Caption;
use super::drawing::{Drawing, Layer, TILE_SIZE};
use super::progress::ProgressSink;
use super::{ExportError, Format, Layout, Options, Sheet};
use crate::maze::{Place, Size};
use font::Font;
use object_writer::ObjectWriter;
use page::{FONT, Page, paper_size};

/// A PDF of any number of mazes. Each is drawn when it is added, so none stays in memory.
///
/// ```
/// use weave_maze_core::export::{Book, Named, Options};
///
/// let mut book = Book::new(Options { solution: true, ..Options::default() });
/// for seed in 1..=3 {
///     book.add(&Named::parse(&format!("wilson-20x20-d50-s{seed}"))?.into_sheet()?)?;
/// }
/// let mut pdf = Vec::new();
/// book.write(&mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Book {
    options: Options,
    objects: ObjectWriter,
    font: Font,
    puzzles: Vec<Entry>,
    cell_count: u64,
}

/// A maze as form `XObject`s, which its puzzle page and its answer page share.
struct Entry {
    code: Option<String>,
    /// The size in tiles, with the taller of the captions.
    tiles: Vec2,
    /// The captions on the puzzle page and on the answer page.
    captions: [Caption; 2],
    below_solution: Ref,
    solution: Option<Ref>,
    above_solution: Ref,
}

/// The objects that every page refers to.
#[derive(Clone, Copy)]
struct SharedObjects {
    page_tree: Ref,
    font: Ref,
}

impl Book {
    /// The maximum total cell count of a book's mazes.
    pub const MAX_CELLS: u64 = 25_000_000;

    /// A book with no mazes yet.
    pub fn new(options: Options) -> Self {
        Self {
            options,
            objects: ObjectWriter::new(),
            font: Font::new(),
            puzzles: Vec::new(),
            cell_count: 0,
        }
    }

    /// Fails if adding `count` mazes of `size` would exceed a limit.
    pub fn check_room(&self, size: Size, count: u32) -> Result<(), ExportError> {
        self.options.validate_for(Format::Pdf, size)?;
        check_title(&self.options.layout)?;
        let cell_count = self.cell_count + size.area() as u64 * u64::from(count);
        if cell_count > Self::MAX_CELLS {
            return Err(ExportError::BookTooLarge(cell_count));
        }
        Ok(())
    }

    /// Adds the next maze.
    pub fn add(&mut self, sheet: &Sheet) -> Result<(), ExportError> {
        self.add_with_progress(sheet, &mut |_| Ok(()))
    }

    pub(super) fn add_with_progress(
        &mut self,
        sheet: &Sheet,
        progress: ProgressSink,
    ) -> Result<(), ExportError> {
        self.check_room(sheet.maze.grid.size(), 1)?;
        let solution = self.options.find_solution(&sheet.maze)?;
        self.draw(sheet, solution.as_deref(), progress)
    }

    /// Lays out the pages and writes the file.
    pub fn write(mut self, output: &mut dyn Write) -> Result<(), ExportError> {
        self.options.validate()?;
        let shared_objects = SharedObjects {
            page_tree: self.objects.reserve_id(),
            font: self.objects.reserve_id(),
        };
        let per_page = usize::from(self.options.layout.per_page);
        let mut pages = Vec::new();
        let section_count = 1 + usize::from(self.options.solution);
        for &is_answer in &[false, true][..section_count] {
            for first_index in (0..self.puzzles.len()).step_by(per_page) {
                pages.push(self.add_page(
                    first_index,
                    is_answer,
                    pages.len() + 1,
                    shared_objects,
                )?);
            }
        }
        self.font.embed(&mut self.objects, shared_objects.font)?;

        let (catalog, document_info) = (self.objects.reserve_id(), self.objects.reserve_id());
        let mut pdf = self.objects.pdf;
        pdf.catalog(catalog).pages(shared_objects.page_tree);
        pdf.pages(shared_objects.page_tree)
            .count(pages.len() as i32)
            .kids(pages);
        pdf.document_info(document_info)
            .title(TextStr(
                self.options
                    .layout
                    .title
                    .as_deref()
                    .unwrap_or("Weave mazes"),
            ))
            .producer(TextStr("weave-maze"));
        Ok(output.write_all(&pdf.finish())?)
    }

    fn draw(
        &mut self,
        sheet: &Sheet,
        solution: Option<&[Place]>,
        progress: ProgressSink,
    ) -> Result<(), ExportError> {
        let size = sheet.maze.grid.size();
        let tiles = Drawing::extent(size).as_vec2();
        let bands: Vec<_> = Drawing::new(&sheet.maze, solution).bands().collect();
        let layers = Layer::list(&sheet.maze);
        let step_count = (bands.len() * layers.len()) as f32;
        let mut completed_count = 0.0;
        let mut on_band = || {
            completed_count += 1.0;
            progress(completed_count / step_count)
        };
        let mut add_form = |layers: &[Layer]| -> Result<Ref, ExportError> {
            let operators =
                content_stream::draw_layers(&bands, layers, &self.options.style, &mut on_band)?
                    .finish();
            Ok(self.objects.add_stream(&operators, |stream| {
                let corner = tiles * TILE_SIZE as f32;
                stream.pair(Name(b"Type"), Name(b"XObject"));
                stream.pair(Name(b"Subtype"), Name(b"Form"));
                stream.pair(
                    Name(b"BBox"),
                    pdf_writer::Rect::new(0.0, 0.0, corner.x, corner.y),
                );
                stream.insert(Name(b"Resources")).dict();
            }))
        };
        let drawing_size = Drawing::extent(size) * TILE_SIZE;
        let captions =
            [None, solution].map(|solution| Caption::new(&sheet.maze, solution, drawing_size));
        let solution_index = Layer::Solution as usize;
        self.puzzles.push(Entry {
            code: sheet.code.clone(),
            tiles: tiles + Vec2::Y * captions[1].height() as f32 / TILE_SIZE as f32,
            captions,
            below_solution: add_form(&layers[..solution_index])?,
            solution: solution.map(|_| add_form(&[Layer::Solution])).transpose()?,
            above_solution: add_form(&layers[solution_index + 1..])?,
        });
        self.cell_count += size.area() as u64;
        Ok(())
    }

    /// Adds the page that begins with the puzzle at `first_index`.
    fn add_page(
        &mut self,
        first_index: usize,
        is_answer: bool,
        number: usize,
        shared_objects: SharedObjects,
    ) -> Result<Ref, ExportError> {
        let Self {
            options,
            objects,
            font,
            puzzles,
            ..
        } = self;
        let is_single = puzzles.len() == 1;
        let heading = match (options.layout.title.as_deref(), is_answer) {
            (Some(title), true) => Some(font.layout_text(&format!("{title} – Answers"))?),
            (None, true) => Some(font.layout_text("Answers")?),
            (title, false) => title.map(|title| font.layout_text(title)).transpose()?,
        };
        let page_number = (!is_single)
            .then(|| font.layout_text(&number.to_string()))
            .transpose()?;
        let mut page = Page::new(options, heading.as_ref(), page_number.as_ref());

        let slot_size = page.choose_slot_size(puzzles[first_index].tiles);
        let mut forms = Vec::new();
        for (index, puzzle) in puzzles[first_index..]
            .iter()
            .take(options.layout.per_page.into())
            .enumerate()
        {
            let layers = [
                Some(puzzle.below_solution),
                puzzle.solution.filter(|_| is_answer),
                Some(puzzle.above_solution),
            ];
            let names: Vec<_> = layers.into_iter().flatten().map(form_name).collect();
            forms.extend(layers.into_iter().flatten());
            let ordinal = (!is_single).then(|| format!("Maze {}", first_index + index + 1));
            let caption: Vec<_> = ordinal
                .iter()
                .chain(&puzzle.code)
                .map(String::as_str)
                .collect();
            let rule_lines = puzzle.captions[usize::from(is_answer)]
                .layout_lines()
                .map(|(line, anchor)| Ok((font.layout_text(line)?, anchor.as_vec2())))
                .collect::<Result<Vec<_>, ExportError>>()?;
            page.draw_maze(
                index,
                slot_size,
                puzzle.tiles,
                &names,
                &rule_lines,
                &font.layout_text(&caption.join("  ·  "))?,
            );
        }

        let contents = objects.add_stream(&page.finish().finish(), |_| {});
        let (id, paper) = (objects.reserve_id(), paper_size(&options.layout));
        let mut page_object = objects.pdf.page(id);
        page_object
            .parent(shared_objects.page_tree)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, paper.x, paper.y))
            .contents(contents);
        let mut resources = page_object.resources();
        resources.fonts().pair(FONT, shared_objects.font);
        let mut x_objects = resources.x_objects();
        for id in forms {
            x_objects.pair(Name(form_name(id).as_bytes()), id);
        }
        Ok(id)
    }
}

fn form_name(id: Ref) -> String {
    format!("M{}", id.get())
}

/// Fails if the title has a character that the font lacks.
pub(super) fn check_title(layout: &Layout) -> Result<(), ExportError> {
    Font::new()
        .layout_text(layout.title.as_deref().unwrap_or_default())
        .map(drop)
}

/// Writes a book of one maze.
pub(super) fn write(
    sheet: &Sheet,
    solution: Option<&[Place]>,
    options: &Options,
    output: &mut dyn Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let mut book = Book::new(options.clone());
    book.draw(sheet, solution, progress)?;
    book.write(output)
}
