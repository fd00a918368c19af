//! Long corridors with few dead ends: a random walk that, at a dead end, restarts from the first
//! unvisited cell in row-major order that has a visited neighbor. After Jamis Buck's script.

use arrayvec::ArrayVec;

use super::AlgorithmDescriptor;
use crate::{
    generate::{
        Step,
        context::{
            BATCH_SIZE, CellIndex, GeneratorContext, GeneratorPass, PaddedGrid, PassStatus,
            compute_fraction,
        },
    },
    maze::{Coord, Direction},
};

pub(super) const DESCRIPTOR: AlgorithmDescriptor = AlgorithmDescriptor {
    label: "Hunt-and-kill",
    description: "Long corridors with few dead ends, so a wrong turn takes you far.",
    scatters: false,
    uses_mix: false,
    create_pass: |context| {
        Box::new(HuntAndKill {
            head: context.visit_random_cell(),
            scanner: HuntScanner::new(&context.grid),
            carved_count: 0,
        })
    },
};

struct HuntAndKill {
    head: CellIndex,
    scanner: HuntScanner,
    carved_count: usize,
}

impl GeneratorPass for HuntAndKill {
    fn advance(&mut self, context: &mut GeneratorContext) -> PassStatus {
        let mut head = self.head;
        for _ in 0..BATCH_SIZE {
            if !self.scanner.is_monotonic {
                self.scanner.mark_dirty(&context.grid, head);
            }
            let Some(next) = context
                .carve_random_neighbor(head)
                .or_else(|| self.scanner.hunt(context))
            else {
                return PassStatus::Finished;
            };
            head = next;
        }
        self.head = head;
        self.carved_count += BATCH_SIZE;
        PassStatus::Running
    }

    fn progress(&self, context: &GeneratorContext) -> f64 {
        compute_fraction(self.carved_count, context.grid.cell_count())
    }
}

/// The number of cells that share a dirty flag.
const BLOCK_SIZE: usize = 64;

/// Finds the same cell as a full row-major scan, but skips unchanged blocks.
struct HuntScanner {
    /// No cell before this index is unvisited with a visited neighbor.
    cursor: CellIndex,
    /// For each block, whether a neighbor of one of its cells was visited since its last scan.
    dirty_blocks: Vec<bool>,
    /// Whether `cursor` only increases. In a rectangle whose top left cell is visited, the first
    /// unvisited cell always has a visited neighbor.
    is_monotonic: bool,
}

impl HuntScanner {
    fn new(grid: &PaddedGrid) -> Self {
        Self {
            cursor: CellIndex(u32::MAX),
            dirty_blocks: vec![false; grid.states().len().div_ceil(BLOCK_SIZE)],
            is_monotonic: false,
        }
    }

    /// A visit can make any neighbor the next scan result, even one before `cursor`.
    #[inline]
    fn mark_dirty(&mut self, grid: &PaddedGrid, visited: CellIndex) {
        for side in Direction::ALL {
            self.dirty_blocks[grid.neighbor(visited, side).as_usize() / BLOCK_SIZE] = true;
        }
        self.cursor = self.cursor.min(grid.neighbor(visited, Direction::North));
    }

    #[inline]
    fn scan(&mut self, grid: &PaddedGrid) -> Option<CellIndex> {
        if self.is_monotonic {
            self.cursor = grid.next_unvisited(self.cursor)?;
            return Some(self.cursor);
        }
        let found = self.scan_dirty_blocks(grid);
        self.is_monotonic = grid.is_rectangle() && is_top_left_visited(grid);
        found
    }

    fn scan_dirty_blocks(&mut self, grid: &PaddedGrid) -> Option<CellIndex> {
        loop {
            let current = self.cursor.as_usize() / BLOCK_SIZE;
            let block = current
                + self.dirty_blocks[current..]
                    .iter()
                    .position(|&is_dirty| is_dirty)?;
            let start = self.cursor.as_usize().max(block * BLOCK_SIZE);
            let end = grid.states().len().min((block + 1) * BLOCK_SIZE);
            let found = (start as u32..end as u32).map(CellIndex).find(|&cell| {
                grid[cell].is_unvisited() && !grid.neighborhood(cell, 1).visited().is_empty()
            });
            self.cursor = found.unwrap_or(CellIndex(end as u32));
            if found.is_some() {
                return found;
            }
            self.dirty_blocks[block] = false;
        }
    }

    /// Finds the start of the next walk, and connects it to the tree.
    fn hunt(&mut self, context: &mut GeneratorContext) -> Option<CellIndex> {
        let start = self.cursor;
        let found = self.scan(&context.grid)?;
        if context.is_recording() {
            for row in context.grid.coord(start).y..=context.grid.coord(found).y {
                context.record_step(found, |_| Step::Hunt { row });
            }
        }
        let direction = choose_neighbor(context, found)?;
        context.grid.carve(found, direction);
        context.grid[found].visit();
        context.record_step(found, |at| Step::Resume { at, direction });
        Some(found)
    }
}

fn is_top_left_visited(grid: &PaddedGrid) -> bool {
    grid[grid.index_of(Coord::new(0, 0))].is_visited()
}

/// The direction from `found` to a random visited neighbor.
fn choose_neighbor(context: &mut GeneratorContext, found: CellIndex) -> Option<Direction> {
    use Direction::{East, North, South, West};

    let visited = context.grid.neighborhood(found, 1).visited();
    if !context.rng.is_ruby() {
        return context.rng.choose_direction(visited);
    }
    // The script samples a float for each unvisited cell that it skips. It skips none once the top
    // left cell is visited.
    if context.grid.is_rectangle() && !is_top_left_visited(&context.grid) {
        let skipped = &context.grid.states()[..found.as_usize()];
        for _ in skipped.iter().filter(|state| state.is_unvisited()) {
            context.rng.ruby_fraction();
        }
    }
    let candidates = [North, West, East, South].into_iter();
    let candidates: ArrayVec<_, 4> = candidates.filter(|&side| visited.contains(side)).collect();
    Some(candidates[context.rng.random_index(candidates.len())])
}
