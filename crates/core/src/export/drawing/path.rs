//! Paths of lines and quarter circles, on integer coordinates. `y` increases downward.

use glam::{IVec2, Vec2};

/// Receives the segments of a [`Path`]. Each format implements it.
pub(in crate::export) trait PathSink {
    fn move_to(&mut self, from: IVec2, to: IVec2);
    fn line_to(&mut self, from: IVec2, to: IVec2);
    /// A quarter circle whose tangents at `from` and `to` intersect at `corner`.
    fn arc_to(&mut self, from: IVec2, corner: IVec2, to: IVec2);
}

#[derive(Clone, Copy, Debug)]
enum Segment {
    Move(IVec2),
    Line { from: IVec2, to: IVec2 },
    Arc { corner: IVec2, to: IVec2 },
}

/// Any number of subpaths that share a paint.
#[derive(Debug, Default)]
pub(in crate::export) struct Path {
    segments: Vec<Segment>,
    end: IVec2,
}

impl Path {
    pub fn is_empty(&self) -> bool {
        self.segments.is_empty()
    }

    pub fn emit(&self, sink: &mut impl PathSink) {
        let mut from = IVec2::ZERO;
        for &segment in &self.segments {
            let (Segment::Move(to) | Segment::Line { to, .. } | Segment::Arc { to, .. }) = segment;
            match segment {
                Segment::Move(_) => sink.move_to(from, to),
                Segment::Line { .. } => sink.line_to(from, to),
                Segment::Arc { corner, .. } => sink.arc_to(from, corner, to),
            }
            from = to;
        }
    }

    /// The control points of the cubic Bézier approximation of a quarter circle, for formats without
    /// arcs.
    pub fn control_points(from: IVec2, corner: IVec2, to: IVec2) -> [Vec2; 2] {
        const KAPPA: f32 = 0.552_284_8;
        [from, to].map(|end| end.as_vec2() + (corner - end).as_vec2() * KAPPA)
    }

    pub(super) fn move_to(&mut self, to: IVec2) {
        self.segments.push(Segment::Move(to));
        self.end = to;
    }

    /// Extends the last line instead, if this one is axis-aligned and collinear with it.
    pub(super) fn line_to(&mut self, to: IVec2) {
        let direction = to - self.end;
        match self.segments.last_mut() {
            Some(Segment::Line { from, to: last })
                if (*last - *from).signum() == direction.signum()
                    && direction.x * direction.y == 0 =>
            {
                *last = to;
            }
            _ => self.segments.push(Segment::Line { from: self.end, to }),
        }
        self.end = to;
    }

    pub(super) fn arc_to(&mut self, corner: IVec2, to: IVec2) {
        self.segments.push(Segment::Arc { corner, to });
        self.end = to;
    }

    /// Starts a subpath that is a clockwise circle.
    pub(super) fn circle(&mut self, center: IVec2, radius: i32) {
        let mut offset = IVec2::NEG_Y * radius;
        self.move_to(center + offset);
        for _ in 0..4 {
            self.arc_to(center + offset + offset.perp(), center + offset.perp());
            offset = offset.perp();
        }
    }

    /// Starts a subpath of straight lines through `points`.
    pub(super) fn polyline(&mut self, points: impl IntoIterator<Item = IVec2>) {
        for (index, point) in points.into_iter().enumerate() {
            if index == 0 {
                self.move_to(point);
            } else {
                self.line_to(point);
            }
        }
    }
}
