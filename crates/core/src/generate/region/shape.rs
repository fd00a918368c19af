//! The built-in outlines, stretched to fill any size.
//!
//! Each is connected at every size by construction, for the reason given at its predicate. All
//! arithmetic is integral, so rounding is the same on every platform.

use super::{Bitmap, Region};
use crate::maze::Size;

/// A built-in outline.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// Every cell.
    #[default]
    Rectangle,
    /// An ellipse that touches the four sides.
    Circle,
    /// The circle with a hole, if it is large enough for one.
    Ring,
    /// Corners at the middles of the four sides.
    Diamond,
    /// Two lobes above a point.
    Heart,
}

impl Shape {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Rectangle => "Rectangle",
            Self::Circle => "Circle",
            Self::Ring => "Ring",
            Self::Diamond => "Diamond",
            Self::Heart => "Heart",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Rectangle => "The maze fills the whole grid.",
            Self::Circle => "A round maze, or an oval one if the sides differ.",
            Self::Ring => "A round maze with a hole in the middle to find your way around.",
            Self::Diamond => "A maze with a point at the middle of each side.",
            Self::Heart => "A maze with two lobes above a point.",
        }
    }

    pub(in crate::generate) fn region(self, size: Size) -> Region {
        let inside = match self {
            Self::Rectangle => None,
            Self::Circle => Some(rasterize(size, Point::is_in_circle)),
            Self::Ring => Some(rasterize(size, Point::is_in_ring)),
            Self::Diamond => Some(rasterize(size, Point::is_in_diamond)),
            Self::Heart => Some(rasterize(size, Point::is_in_heart)),
        };
        Region { size, inside }
    }
}

fn rasterize(size: Size, is_inside: impl Fn(Point) -> bool) -> Bitmap {
    let (width, height) = (i64::from(size.width()), i64::from(size.height()));
    Bitmap::from_fn(size, |x, y| {
        is_inside(Point {
            abs_x: (2 * x as i64 + 1 - width).abs() * height,
            y: (2 * y as i64 + 1 - height) * width,
            cell_size: (2 * height, 2 * width),
            radius: width * height,
        })
    })
}

/// The center of a cell, relative to the center of the grid after scaling it to a square.
#[derive(Clone, Copy)]
struct Point {
    /// Every shape is symmetric about the vertical axis.
    abs_x: i64,
    y: i64,
    /// The width and height of a cell.
    cell_size: (i64, i64),
    /// Half the side of the square.
    radius: i64,
}

impl Point {
    /// Connected because a move toward the center stays inside.
    const fn is_in_circle(self) -> bool {
        self.abs_x.pow(2) + self.y.pow(2) <= self.radius.pow(2)
    }

    /// Connected because a move toward the center stays inside.
    const fn is_in_diamond(self) -> bool {
        self.abs_x + self.y.abs() <= self.radius
    }

    /// Connected because the hole excludes every cell that is 8-adjacent to the exterior, and those
    /// cells form a cycle.
    const fn is_in_ring(self) -> bool {
        let outer_neighbor = Self {
            abs_x: self.abs_x + self.cell_size.0,
            y: self.y.abs() + self.cell_size.1,
            ..self
        };
        let hole = Self {
            radius: self.radius * 2 / 5,
            ..self
        };
        self.is_in_circle() && !(hole.is_in_circle() && outer_neighbor.is_in_circle())
    }

    /// Connected because the widest row is full, and a move toward it stays inside.
    fn is_in_heart(self) -> bool {
        let scale_radius = |percent| self.radius * percent / 100;
        let lobe_radius = scale_radius(55);
        let below_widest = self.y + self.radius - lobe_radius;
        if 2 * below_widest.abs() <= self.cell_size.1 {
            true
        } else if below_widest < 0 {
            let lobe = Self {
                abs_x: self.abs_x - scale_radius(45),
                y: below_widest,
                radius: lobe_radius,
                ..self
            };
            lobe.is_in_circle()
        } else {
            // The half-width is 1 - 1.6t² + 0.6t³, as t runs from the widest row to the point.
            const ONE: i64 = 1 << 16;
            let t = below_widest * ONE / (2 * self.radius - lobe_radius);
            let taper = t * t * (8 * ONE - 3 * t) / (5 * ONE * ONE);
            self.abs_x * ONE <= self.radius * (ONE - taper)
        }
    }
}
