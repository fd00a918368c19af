//! The four compass directions and the two axes.

/// A compass direction. Ties are always broken in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Toward smaller `y`.
    North,
    /// Toward larger `y`.
    South,
    /// Toward larger `x`.
    East,
    /// Toward smaller `x`.
    West,
}

impl Direction {
    /// North, south, east, west.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The bit that a cell sets when it is open on this side.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The direction whose index in [`Self::ALL`] is the two lowest of `bits`.
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::North,
            1 => Self::South,
            2 => Self::East,
            _ => Self::West,
        }
    }

    /// The reverse direction.
    pub const fn opposite(self) -> Self {
        Self::from_low_bits(self as u8 ^ 1)
    }

    /// A quarter turn clockwise, seen from above.
    pub const fn right(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// A quarter turn counterclockwise, seen from above.
    pub const fn left(self) -> Self {
        self.right().opposite()
    }

    /// The axis that this direction runs along.
    pub const fn axis(self) -> Axis {
        match self {
            Self::North | Self::South => Axis::NorthSouth,
            Self::East | Self::West => Axis::EastWest,
        }
    }

    /// The change in `x` and `y` that one move makes.
    pub const fn offset(self) -> (i16, i16) {
        match self {
            Self::North => (0, -1),
            Self::South => (0, 1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }
}

/// The line that a straight passage runs along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Along `y`.
    NorthSouth,
    /// Along `x`.
    EastWest,
}

impl Axis {
    /// The perpendicular axis.
    pub const fn across(self) -> Self {
        match self {
            Self::NorthSouth => Self::EastWest,
            Self::EastWest => Self::NorthSouth,
        }
    }

    /// The two directions along the axis.
    pub const fn directions(self) -> [Direction; 2] {
        match self {
            Self::NorthSouth => [Direction::North, Direction::South],
            Self::EastWest => [Direction::East, Direction::West],
        }
    }

    /// The bits of a cell that is open at both ends of the axis.
    pub const fn bits(self) -> u8 {
        let [a, b] = self.directions();
        a.bit() | b.bit()
    }
}
