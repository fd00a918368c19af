//! Rasterizes exported PNG and SVG files.

use std::io::Cursor;

use glam::{IVec2, Vec2, vec2};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};
use weave_maze_core::export::Colour;

pub struct Raster {
    pub size: IVec2,
    pub pixels: Vec<Colour>,
}

impl Raster {
    pub fn pixel_at(&self, point: IVec2) -> Colour {
        self.pixels[(point.y * self.size.x + point.x) as usize]
    }

    pub fn from_png(file: &[u8]) -> Self {
        let image = image::load(Cursor::new(file), image::ImageFormat::Png)
            .unwrap()
            .into_rgb8();
        Self {
            size: IVec2::new(image.width() as i32, image.height() as i32),
            pixels: image.pixels().map(|pixel| Colour(pixel.0)).collect(),
        }
    }

    /// Renders at one pixel per unit. It supports only the SVG subset that is exported, and panics on
    /// anything else.
    pub fn from_svg(file: &str) -> Self {
        let rectangle = file.lines().find(|line| line.starts_with("<rect")).unwrap();
        let [width, height] = ["width", "height"]
            .map(|side| find_attribute(rectangle, side).unwrap().parse().unwrap());
        let mut pixmap = Pixmap::new(width, height).unwrap();
        let mut group = "";
        for line in file.lines() {
            match line.split([' ', '>']).next().unwrap() {
                "<rect" => pixmap.fill(parse_color(find_attribute(line, "fill").unwrap())),
                "<g" => group = line,
                "<path" => draw_path(
                    &mut pixmap,
                    &parse_path(find_attribute(line, "d").unwrap()),
                    group,
                ),
                "<?xml" | "<svg" | "<title" | "</g" | "</svg" => {}
                b => panic!("{b} is not plain SVG"),
            }
        }
        Self::from_png(&pixmap.encode_png().unwrap())
    }
}

fn find_attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element
        .split_once(&format!(" {name}=\""))?
        .1
        .split('"')
        .next()
}

fn parse_color(text: &str) -> Color {
    let Colour([red, green, blue]) = text.parse().unwrap();
    Color::from_rgba8(red, green, blue, 255)
}

fn draw_path(pixmap: &mut Pixmap, path: &Path, group: &str) {
    let mut paint = Paint::default();
    paint.set_color(parse_color(
        find_attribute(group, "stroke")
            .or(find_attribute(group, "fill"))
            .unwrap(),
    ));
    if let Some(width) = find_attribute(group, "stroke-width") {
        let stroke = Stroke {
            width: width.parse().unwrap(),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixmap.stroke_path(path, &paint, &stroke, Transform::identity(), None);
    } else {
        pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

fn parse_path(data: &str) -> Path {
    let (mut builder, mut from) = (PathBuilder::new(), Vec2::ZERO);
    let arguments = data.split(char::is_alphabetic).skip(1);
    for (command, arguments) in data.matches(char::is_alphabetic).zip(arguments) {
        let numbers: Vec<f32> = arguments
            .replace('-', " -")
            .split_whitespace()
            .map(|number| number.parse().unwrap())
            .collect();
        let offset = match (command, &numbers[..]) {
            ("h", &[x]) => vec2(x, 0.0),
            ("v", &[y]) => vec2(0.0, y),
            ("m" | "l", &[x, y]) | ("a", &[_, _, _, _, _, x, y]) => vec2(x, y),
            _ => panic!("{command}{arguments} is not understood"),
        };
        let to = from + offset;
        match command {
            "m" => builder.move_to(to.x, to.y),
            "a" => {
                // Every arc is a quarter circle, which bulges to the left when it is swept clockwise.
                let corner = from + (offset + offset.perp() * (1.0 - 2.0 * numbers[4])) / 2.0;
                let [a, b] = [from, to].map(|end| end.lerp(corner, 0.5523));
                builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            }
            _ => builder.line_to(to.x, to.y),
        }
        from = to;
    }
    builder.finish().unwrap()
}
