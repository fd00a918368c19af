//! Robin Houston's method: places crossings on the blank grid before the spanning tree is built.
//!
//! The remaining graph is always connected. No crossing is 8-adjacent to the region's boundary, so
//! each boundary is a cycle of ground cells, and a path north from any cell reaches one.

use std::{mem::take, ops::Range};

use crate::{
    generate::{
        Step, UnionFind,
        context::{
            CellIndex, CellState, GeneratorContext, GeneratorPass, PaddedGrid, PassStatus,
            compute_fraction,
        },
    },
    maze::{
        Axis, Cell, Coord,
        Direction::{East, North, South, West},
    },
};

/// The pass that places the crossings, one row a batch.
pub(super) struct CrossingPlacement<Next> {
    rows: Range<u16>,
    /// The fraction of the algorithm's work that this pass takes.
    work_fraction: f64,
    /// The components that the passages through crossings form.
    components: UnionFind,
    next: Option<Next>,
}

impl<Next> CrossingPlacement<Next>
where
    Next:
        FnOnce(&mut GeneratorContext, UnionFind) -> Box<dyn GeneratorPass> + Send + Sync + 'static,
{
    /// Places the crossings, then continues with the pass that `next` creates.
    pub fn chain(
        context: &GeneratorContext,
        work_fraction: f64,
        next: Next,
    ) -> Box<dyn GeneratorPass> {
        let last_row = context.grid.size().height() - 1;
        Box::new(Self {
            rows: if context.density.get() == 0 {
                0..0
            } else {
                1..last_row
            },
            components: UnionFind::new(context.grid.states().len()),
            work_fraction,
            next: Some(next),
        })
    }
}

impl<Next> GeneratorPass for CrossingPlacement<Next>
where
    Next: FnOnce(&mut GeneratorContext, UnionFind) -> Box<dyn GeneratorPass> + Send + Sync,
{
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        if let Some(y) = self.rows.next() {
            place_row(context, &mut self.components, y);
            return PassStatus::Running;
        }
        match self.next.take() {
            Some(next) => PassStatus::Next(next(context, take(&mut self.components))),
            None => PassStatus::Finished,
        }
    }

    fn progress(&self, context: &GeneratorContext) -> f64 {
        let row_count = usize::from(context.grid.size().height());
        self.work_fraction * compute_fraction(self.rows.start.into(), row_count)
    }
}

fn place_row(context: &mut GeneratorContext, components: &mut UnionFind, y: u16) {
    let end = context.grid.size().width() - 1;
    let is_unit_span = context.span.get() == 1;
    // Sampling many cells at once avoids an unpredictable branch for each. Ruby's stream cannot,
    // because the script samples a crossing's axis before the next cell.
    let lane_count = if context.rng.is_ruby() { 1 } else { u64::BITS };
    for x in (1..end).step_by(lane_count as usize) {
        let first = context.grid.index_of(Coord::new(x, y));
        let mut chosen = 0_u64;
        for i in 0..lane_count.min((end - x).into()) {
            let is_candidate =
                !is_unit_span || has_no_passages(&context.grid, CellIndex(first.0 + i));
            chosen |= u64::from(context.rng.random_bool(context.density) & is_candidate) << i;
        }
        while chosen != 0 {
            let i = chosen.trailing_zeros();
            chosen &= chosen - 1;
            let cell = CellIndex(first.0 + i);
            if can_place_crossing(context, cell)
                && try_place_crossing(context, components, cell)
                && is_unit_span
            {
                chosen &= !(2 << i);
            }
        }
    }
}

#[inline]
fn has_no_passages(grid: &PaddedGrid, cell: CellIndex) -> bool {
    grid[cell].sides().is_empty()
}

#[inline]
fn can_place_crossing(context: &GeneratorContext, cell: CellIndex) -> bool {
    (has_no_passages(&context.grid, cell) || can_extend_run(context, cell))
        && (context.grid.is_rectangle() || is_surrounded(&context.grid, cell))
}

/// Whether `cell` has adjacent crossings on one axis only, and fewer than `span` of them.
#[inline]
fn can_extend_run(context: &GeneratorContext, cell: CellIndex) -> bool {
    // In row-major order, only the cells to the north and west can be crossings yet.
    let count_run = |side| context.grid.count_crossings(cell, side);
    let (north, west) = (count_run(North), count_run(West));
    north.min(west) == 0 && north.max(west) < context.span.get()
}

#[inline]
fn is_surrounded(grid: &PaddedGrid, cell: CellIndex) -> bool {
    let rows = [grid.neighbor(cell, North), cell, grid.neighbor(cell, South)];
    rows.into_iter().all(|middle| {
        let row_states = &grid.states()[middle.as_usize() - 1..][..3];
        row_states.iter().all(|state| state.is_inside())
    })
}

/// Places a crossing at `cell`, unless that would close a cycle.
#[inline]
fn try_place_crossing(
    context: &mut GeneratorContext,
    components: &mut UnionFind,
    cell: CellIndex,
) -> bool {
    let grid = &mut context.grid;
    // Next to a crossing, this cell is itself the end of the passage that comes through it.
    let end = |side| grid.offset_index(cell, side, (!grid[cell].sides().contains(side)).into());
    let (north, west) = (end(North), end(West));
    let (south, east) = (grid.neighbor(cell, South), grid.neighbor(cell, East));
    let mut ends = [west.0, east.0, north.0];
    components.prefetch_ancestors(&mut ends, 2);
    if !components.union(ends[0], ends[1]) {
        return false;
    }
    // The south cell has no passage yet, so this union cannot close a cycle.
    components.union(ends[2], south.0);

    // Two unions, and a cell without passages was a component of its own.
    context.component_count -= 2 + usize::from(has_no_passages(grid, cell));

    grid[north].open(South);
    grid[south].open(North);
    grid[east].open(West);
    grid[west].open(East);
    let bridge = [Axis::EastWest, Axis::NorthSouth][usize::from(context.rng.random_u8_below(2))];
    grid[cell] = CellState::visited(Cell::crossing(bridge));
    context.record_step(cell, |at| Step::Scatter { at, bridge });
    true
}
