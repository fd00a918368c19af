//! Weaving in the growing algorithms: carving over or under perpendicular corridors.

use super::{CellIndex, CellState, DirectionSet, GeneratorContext, Neighborhood};
use crate::{
    generate::{Step, step::crossing_cell},
    maze::Direction,
};

/// A straight passage from one ground cell to another, across corridors.
#[derive(Clone, Copy)]
pub struct Weave {
    from: CellIndex,
    direction: Direction,
    corridors: u8,
}

impl GeneratorContext {
    /// A random weave from `from`, whose neighbors are `adjacent`, to one of the `targets`. If one
    /// is possible, it is returned with probability `density`.
    #[inline(always)]
    pub fn choose_weave(
        &mut self,
        from: CellIndex,
        adjacent: Neighborhood,
        targets: impl Fn(Neighborhood) -> DirectionSet,
    ) -> Option<Weave> {
        let candidates = self.weave_candidates(from, adjacent, &targets);
        if candidates.is_empty() {
            return None;
        }
        self.choose_weave_direction(candidates, from, targets)
    }

    /// A superset of the directions in which a weave is possible, from a constant-time test.
    #[inline(always)]
    pub(super) fn weave_candidates(
        &self,
        from: CellIndex,
        adjacent: Neighborhood,
        targets: impl Fn(Neighborhood) -> DirectionSet,
    ) -> DirectionSet {
        if self.density.get() == 0 {
            return DirectionSet::from_low_bits(0);
        }
        let distant = self.grid.neighborhood(from, 2);
        let mut beyond = targets(distant);
        if self.span.get() > 1 {
            std::hint::cold_path();
            beyond = beyond | distant.corridors();
        }
        adjacent.corridors() & beyond
    }

    #[cold]
    #[inline(never)]
    fn choose_weave_direction(
        &mut self,
        mut sides: DirectionSet,
        from: CellIndex,
        targets: impl Fn(Neighborhood) -> DirectionSet,
    ) -> Option<Weave> {
        if !self.rng.random_bool(self.density) {
            return None;
        }
        loop {
            let direction = self.rng.choose_direction(sides)?;
            if let Some(weave) = self.find_longest_weave(from, direction, &targets) {
                return Some(weave);
            }
            sides = sides.without(direction);
        }
    }

    #[inline]
    fn find_longest_weave(
        &self,
        from: CellIndex,
        direction: Direction,
        targets: impl Fn(Neighborhood) -> DirectionSet,
    ) -> Option<Weave> {
        let ahead = |count| self.grid.offset_index(from, direction, count);
        let weave = |corridors| Weave {
            from,
            direction,
            corridors,
        };
        if self.span.get() == 1 {
            // `weave_candidates` has already found the corridor and the target beyond it.
            let is_crossing = |side| self.grid[self.grid.neighbor(ahead(1), side)].is_crossing();
            let [side_a, side_b] = direction.axis().across().directions();
            return (!is_crossing(side_a) && !is_crossing(side_b)).then_some(weave(1));
        }
        let is_target = |cell| !targets(Neighborhood::new([self.grid[cell]; 4])).is_empty();
        let (mut longest, mut corridors) = (None, 0);
        while corridors < self.span.get() && self.can_cross(ahead(corridors + 1), direction) {
            corridors += 1;
            if is_target(ahead(corridors + 1)) {
                longest = Some(weave(corridors));
            }
        }
        longest
    }

    /// Whether `cell` is a corridor perpendicular to `direction` that can take one more crossing
    /// within `span`.
    #[inline]
    fn can_cross(&self, cell: CellIndex, direction: Direction) -> bool {
        let across = direction.axis().across();
        let count_run = |side| self.grid.count_crossings(cell, side);
        let [side_a, side_b] = across.directions();
        self.grid[cell].is_corridor(across)
            && count_run(side_a) + count_run(side_b) < self.span.get()
    }

    /// The same weave, from its other end.
    pub fn reverse_weave(&self, weave: Weave) -> Weave {
        Weave {
            from: self
                .grid
                .offset_index(weave.from, weave.direction, weave.corridors + 1),
            direction: weave.direction.opposite(),
            ..weave
        }
    }

    /// Carves a weave from a visited cell to an unvisited one, and returns that.
    #[inline(never)]
    pub fn carve_weave(&mut self, weave: Weave) -> CellIndex {
        let Weave {
            from,
            direction,
            corridors,
        } = weave;
        let over = self.rng.next_byte() >> (8 - corridors);
        for i in 0..corridors {
            let cell = self.grid.offset_index(from, direction, i + 1);
            self.grid[cell] = CellState::visited(crossing_cell(direction, over >> i & 1 == 1));
        }
        let to = self.grid.offset_index(from, direction, corridors + 1);
        self.grid[from].open(direction);
        self.grid[to] = CellState::entered(direction);
        self.record_step(from, |from| Step::Weave {
            from,
            direction,
            corridors,
            over,
        });
        to
    }
}
