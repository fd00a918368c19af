//! The state of a cell during generation, and sets of directions.

use std::ops::{BitAnd, BitOr, Not};

use bytemuck::{Pod, Zeroable};

use crate::maze::{Axis, Cell, Direction};

/// A set of directions, with the bits of a [`Cell`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DirectionSet(u8);

impl DirectionSet {
    const ALL: u8 = 15;

    /// The directions that satisfy `predicate`. All four are evaluated, to avoid unpredictable
    /// branches.
    #[inline]
    pub fn from_predicate(predicate: impl Fn(Direction) -> bool) -> Self {
        let bit = |side: Direction| u8::from(predicate(side)) << side as u8;
        let [north, south, east, west] = Direction::ALL;
        Self(bit(north) | bit(south) | bit(east) | bit(west))
    }

    pub const fn from_low_bits(bits: u8) -> Self {
        Self(bits & Self::ALL)
    }

    pub const fn bits(self) -> usize {
        (self.0 & Self::ALL) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub const fn without(self, side: Direction) -> Self {
        Self(self.0 & !side.bit())
    }

    pub const fn contains(self, side: Direction) -> bool {
        self.0 & side.bit() != 0
    }
}

#[expect(clippy::copy_iterator, reason = "a set of bits is its own cursor")]
impl Iterator for DirectionSet {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first =
            (!self.is_empty()).then(|| Direction::from_low_bits(self.0.trailing_zeros() as u8))?;
        *self = self.without(first);
        Some(first)
    }
}

impl BitAnd for DirectionSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DirectionSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for DirectionSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL)
    }
}

/// A [`Cell`] with generator flags in its three spare bits. Outside the region it is 0.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct CellState(u8);

impl CellState {
    const CELL_MASK: u8 = DirectionSet::ALL | Cell::UNDER;
    const UNVISITED_BIT: u8 = 32;
    const VISITED_BIT: u8 = 64;
    const QUEUED_BIT: u8 = 128;

    pub const OUTSIDE: Self = Self(0);
    /// The initial state of a cell in the region.
    pub const UNVISITED: Self = Self(Self::UNVISITED_BIT);

    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u8 {
        self.0
    }

    /// A cell that has just been entered by heading in `direction`.
    pub const fn entered(direction: Direction) -> Self {
        Self::visited(Cell::BLANK.opened(direction.opposite()))
    }

    pub const fn visited(cell: Cell) -> Self {
        Self(Self::VISITED_BIT | cell.bits())
    }

    /// The state without its flags, which has the bits of a [`Cell`].
    pub const fn without_flags(self) -> Self {
        Self(self.0 & Self::CELL_MASK)
    }

    /// The sides that are open. On a crossing, those are the bridge's.
    pub const fn sides(self) -> DirectionSet {
        DirectionSet(self.0 & DirectionSet::ALL)
    }

    pub const fn is_inside(self) -> bool {
        self.0 != 0
    }

    pub const fn is_unvisited(self) -> bool {
        self.0 & Self::UNVISITED_BIT != 0
    }

    pub const fn is_visited(self) -> bool {
        self.0 & Self::VISITED_BIT != 0
    }

    pub const fn is_crossing(self) -> bool {
        self.0 & Cell::UNDER != 0
    }

    /// Whether it is in the region and not a crossing.
    pub const fn is_ground(self) -> bool {
        self.is_inside() & !self.is_crossing()
    }

    pub const fn is_dead_end(self) -> bool {
        self.sides().is_single()
    }

    /// Whether it is a visited, straight passage on the ground.
    pub const fn is_corridor(self, along: Axis) -> bool {
        self.0 == Self::VISITED_BIT | along.bits()
    }

    /// Opens `side`. The cell must not be a crossing.
    pub const fn open(&mut self, side: Direction) {
        self.0 |= side.bit();
    }

    pub const fn visit(&mut self) {
        self.0 = self.0 & Self::CELL_MASK | Self::VISITED_BIT;
    }

    /// Marks a cell that is in its initial state as queued. Returns whether it was in that state.
    pub fn try_mark_queued(&mut self) -> bool {
        let was_unvisited = *self == Self::UNVISITED;
        self.0 |= u8::from(was_unvisited) * Self::QUEUED_BIT;
        was_unvisited
    }
}
