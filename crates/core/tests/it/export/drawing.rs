//! The 2D drawing, checked by sampling its pixels.

use glam::IVec2;
use weave_maze_core::analysis::solve;
use weave_maze_core::export::{Colour, Format, Options, Palette, Sheet, Style};
use weave_maze_core::maze::{Cell, Coord, Direction, Level, Maze};

use super::raster::Raster;
use super::{
    SMALL_CODE, expect_error, export_bytes, export_string, generate_sheet, sample_sheets,
    solution_options,
};

const CELL_SIZE: i32 = 40;
/// Distances from a cell's center: to its passage's wall, and to just inside its edge.
const WALL_DISTANCE: i32 = 12;
const EDGE_DISTANCE: i32 = 19;

/// The PNG and the SVG.
fn render_png_and_svg(sheet: &Sheet, options: &Options) -> [Raster; 2] {
    let mut options = options.clone();
    options.style.cell_size = Some(CELL_SIZE as u16);
    [
        Raster::from_png(&export_bytes(sheet, Format::Png, &options)),
        Raster::from_svg(&export_string(sheet, Format::Svg, &options)),
    ]
}

fn sample_color(image: &Raster, coord: Coord, side: Direction, distance: i32) -> Colour {
    let center = (IVec2::new(coord.x.into(), coord.y.into()) + 1) * CELL_SIZE + CELL_SIZE / 2;
    let (dx, dy) = side.offset();
    image.pixel_at(center + IVec2::new(dx.into(), dy.into()) * distance)
}

/// A side is open if the passage reaches it, and is a tunnel portal if a wall crosses the passage.
fn read_cell(image: &Raster, coord: Coord, palette: Palette) -> u8 {
    let open = Direction::ALL
        .into_iter()
        .filter(|&side| sample_color(image, coord, side, EDGE_DISTANCE) != palette.background);
    open.fold(0, |bits, side| {
        let is_portal = sample_color(image, coord, side, WALL_DISTANCE) == palette.wall;
        bits | if is_portal { Cell::UNDER } else { side.bit() }
    })
}

fn assert_depicts_maze(image: &Raster, maze: &Maze, palette: Palette) {
    let size = maze.grid.size();
    for coord in size.coords() {
        let mut bits = read_cell(image, coord, palette);
        if coord == maze.start || coord == maze.goal {
            for entrance_side in Direction::ALL
                .into_iter()
                .filter(|&side| !maze.contains(coord.toward(side)))
            {
                bits &= !entrance_side.bit();
            }
        }
        assert_eq!(bits, maze.grid[coord].bits(), "at {coord} of {maze:?}");
    }
}

#[test]
fn cells_are_recoverable_from_the_image() {
    for sheet in sample_sheets(60) {
        for image in render_png_and_svg(&sheet, &Options::default()) {
            assert_depicts_maze(&image, &sheet.maze, Palette::default());
        }
    }
}

#[test]
fn crossings_are_recoverable_in_monochrome() {
    let sheet = generate_sheet("kruskal-12x12-d80-s1-span3-corners");
    let style = Style {
        palette: Palette::MONO,
        ..Style::default()
    };
    for image in render_png_and_svg(
        &sheet,
        &Options {
            style,
            ..Options::default()
        },
    ) {
        assert!(
            image
                .pixels
                .iter()
                .all(|&Colour([red, green, blue])| red == green && green == blue)
        );
        for coord in sheet
            .maze
            .grid
            .size()
            .coords()
            .filter(|&coord| sheet.maze.grid[coord].is_crossing())
        {
            assert_eq!(
                read_cell(&image, coord, Palette::MONO),
                sheet.maze.grid[coord].bits()
            );
        }
    }
}

#[test]
fn svg_bands_have_no_seams() {
    let sheet = generate_sheet("kruskal-6x2100-d80-s1-span2");
    let svg = export_string(&sheet, Format::Svg, &Options::default());
    assert!((8..=15).contains(&svg.matches("<path").count()));
    assert_depicts_maze(&Raster::from_svg(&svg), &sheet.maze, Palette::default());
}

#[test]
fn solution_follows_the_path_and_passes_under_bridges() {
    let palette = Palette {
        route: Colour([0, 0, 255]),
        ..Palette::default()
    };
    let options = Options {
        style: Style {
            palette,
            ..Style::default()
        },
        ..solution_options()
    };
    for sheet in sample_sheets(40) {
        let (maze, solution) = (&sheet.maze, solve(&sheet.maze).unwrap());
        let is_on_solution = |from, to| {
            solution
                .windows(2)
                .any(|pair| [[from, to], [to, from]].contains(&[pair[0].at, pair[1].at]))
        };
        for image in render_png_and_svg(&sheet, &options) {
            let is_drawn = |coord, side, distance| {
                sample_color(&image, coord, side, distance) == palette.route
            };
            for coord in maze.grid.size().coords() {
                for side in Direction::ALL {
                    assert_eq!(
                        is_drawn(coord, side, EDGE_DISTANCE),
                        is_on_solution(coord, coord.toward(side)),
                        "{coord} {:?}",
                        sheet.code
                    );
                }
                if maze.grid[coord].is_crossing() {
                    let uses_bridge = solution
                        .iter()
                        .any(|place| (place.at, place.level) == (coord, Level::Bridge));
                    assert_eq!(is_drawn(coord, Direction::North, 0), uses_bridge);
                }
            }
        }
    }
}

#[test]
fn endpoints_are_marked_and_open_only_on_the_boundary() {
    let palette = Palette::default();
    let interior_goal = weave_maze_core::export::from_json(
        br#"{"cells": [[6,14,10],[3,1,3],[5,12,9]], "start": [0,0], "goal": [1,1]}"#,
    );
    for (sheet, entrance_counts) in [
        (generate_sheet(SMALL_CODE), [1, 1]),
        (interior_goal.unwrap(), [1, 0]),
    ] {
        let Maze { grid, start, goal } = &*sheet.maze;
        for image in render_png_and_svg(&sheet, &Options::default()) {
            let extra_sides =
                |coord| (read_cell(&image, coord, palette) ^ grid[coord].bits()).count_ones();
            assert_eq!([*start, *goal].map(extra_sides), entrance_counts);
            let markers = [*start, *goal].map(|coord| {
                let near_center = Direction::ALL.map(|side| sample_color(&image, coord, side, 3));
                [palette.start, palette.goal].map(|marker| near_center.contains(&marker))
            });
            assert_eq!(markers, [[true, false], [false, true]]);
        }
    }
}

#[test]
fn cell_size_and_line_width_affect_the_image() {
    let render = |cell_size, line_width| {
        let style = Style {
            cell_size: Some(cell_size),
            line_width: Some(line_width),
            ..Style::default()
        };
        Raster::from_png(&export_bytes(
            &generate_sheet(SMALL_CODE),
            Format::Png,
            &Options {
                style,
                ..Options::default()
            },
        ))
    };
    let count_wall_pixels = |image: Raster| {
        image
            .pixels
            .iter()
            .filter(|&&pixel| pixel == Palette::default().wall)
            .count()
    };
    assert_eq!(render(17, 5.0).size, IVec2::splat(5 * 17));
    assert!(count_wall_pixels(render(100, 12.0)) > 2 * count_wall_pixels(render(100, 4.0)));
}

#[test]
fn out_of_range_style_is_rejected() {
    for (cell_size, line_width) in [(0, 5.0), (257, 5.0), (40, 0.0), (40, f32::NAN)] {
        let style = Style {
            cell_size: Some(cell_size),
            line_width: Some(line_width),
            ..Style::default()
        };
        let message = expect_error(
            &generate_sheet(SMALL_CODE),
            Format::Png,
            &Options {
                style,
                ..Options::default()
            },
        );
        assert!(message.contains("must be in"), "{message}");
    }
}

#[test]
fn svg_title_is_escaped() {
    let named = Sheet {
        code: Some("<script>&".into()),
        ..generate_sheet(SMALL_CODE)
    };
    assert!(
        export_string(&named, Format::Svg, &Options::default())
            .contains("<title>&lt;script&gt;&amp;</title>")
    );
}

#[test]
fn color_parses_from_hex_and_names() {
    for text in ["#1f3A5f", "1F3A5F", " 1f3a5f "] {
        assert_eq!(text.parse(), Ok(Colour([0x1f, 0x3a, 0x5f])));
    }
    assert_eq!("#f80".parse(), Ok(Colour([0xff, 0x88, 0])));
    assert_eq!("White".parse(), Ok(Colour::WHITE));
    for text in ["", "#", "12345", "ééé", "\"/><g"] {
        assert!(text.parse::<Colour>().is_err(), "{text}");
    }
}

#[test]
fn svg_group_ids_keep_their_names_and_order() {
    let svg = export_string(
        &generate_sheet(SMALL_CODE),
        Format::Svg,
        &solution_options(),
    );
    let ids: Vec<_> = svg
        .lines()
        .filter_map(|line| line.strip_prefix("<g id=\"")?.split('"').next())
        .collect();
    assert_eq!(
        ids.join(" "),
        "passages half-shadows shadows solution walls parapets doorsteps start goal"
    );
}
