//! The one-byte encoding of a cell.

use bytemuck::{Pod, Zeroable};

use super::{Axis, Direction, Level};

/// The passages of one cell: N = 1, S = 2, E = 4, W = 8, and U = 16 for a crossing.
///
/// A crossing's direction bits name its bridge. The tunnel runs beneath at right angles and has no
/// bits of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cell(u8);

impl Cell {
    /// A cell with no passage: not carved yet, or outside the shape.
    pub const BLANK: Self = Self(0);
    /// The bit that marks a crossing.
    pub const UNDER: u8 = 16;
    const DIRECTION_MASK: u8 = 15;

    /// A crossing whose bridge runs along `bridge`.
    pub const fn crossing(bridge: Axis) -> Self {
        Self(bridge.bits() | Self::UNDER)
    }

    /// The cell with these `bits`, or `None` for unknown bits or a crossing that is not straight.
    pub const fn from_bits(bits: u8) -> Option<Self> {
        let is_valid = bits <= Self::DIRECTION_MASK
            || bits == Self::crossing(Axis::NorthSouth).0
            || bits == Self::crossing(Axis::EastWest).0;
        if is_valid { Some(Self(bits)) } else { None }
    }

    /// The byte that saved mazes store.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether no passage touches the cell.
    pub const fn is_blank(self) -> bool {
        self.0 == 0
    }

    /// Whether a bridge and a tunnel cross here.
    pub const fn is_crossing(self) -> bool {
        self.0 & Self::UNDER != 0
    }

    /// The axis of the bridge, if this is a crossing.
    pub const fn bridge(self) -> Option<Axis> {
        match (self.is_crossing(), self.has(Direction::North)) {
            (false, _) => None,
            (true, true) => Some(Axis::NorthSouth),
            (true, false) => Some(Axis::EastWest),
        }
    }

    /// Whether the direction's bit is set. On a crossing, that is the bridge alone.
    pub const fn has(self, side: Direction) -> bool {
        self.0 & side.bit() != 0
    }

    /// Whether a passage leaves by this side, on any level.
    pub const fn is_open(self, side: Direction) -> bool {
        self.has(side) || self.is_crossing()
    }

    /// The cell with one more side open. A crossing is open on every side already.
    pub const fn opened(self, side: Direction) -> Self {
        if self.is_crossing() {
            self
        } else {
            Self(self.0 | side.bit())
        }
    }

    /// The direction bits by which the place on `level` can be left.
    pub const fn exit_bits(self, level: Level) -> u8 {
        match level {
            Level::Ground | Level::Bridge => self.0 & Self::DIRECTION_MASK,
            Level::Tunnel => !self.0 & Self::DIRECTION_MASK,
        }
    }

    /// The level that a passage through this side is on.
    pub const fn level_toward(self, side: Direction) -> Level {
        match (self.is_crossing(), self.has(side)) {
            (false, _) => Level::Ground,
            (true, true) => Level::Bridge,
            (true, false) => Level::Tunnel,
        }
    }

    /// The levels of the cell's places.
    pub const fn levels(self) -> &'static [Level] {
        if self.is_crossing() {
            &[Level::Bridge, Level::Tunnel]
        } else {
            &[Level::Ground]
        }
    }
}
