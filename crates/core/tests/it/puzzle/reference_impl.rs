//! Brute-force solvers that read cell bytes and share no code with the `puzzle` module.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use weave_maze_core::maze::{Coord, Maze, Pieces, Rules, Switch};

/// The bit and the offset of north, south, east and west.
const SIDES: [(u8, i16, i16); 4] = [(1, 0, -1), (2, 0, 1), (4, 1, 0), (8, -1, 0)];

/// A cell's column and row, and in a crossing the two side bits of the passage, else 0.
type Position = (u16, u16, u8);

/// Each position one move away, and whether it is on top if it is in a crossing.
fn list_moves(cells: &[u8], width: u16, (x, y, axis): Position) -> Vec<(Position, Option<bool>)> {
    let get_cell = |x: u16, y: u16| cells[usize::from(y * width + x)];
    let exits = if axis == 0 { get_cell(x, y) } else { axis };
    let open_sides = SIDES.into_iter().filter(|(bit, ..)| exits & bit != 0);
    let moves = open_sides.map(|(bit, dx, dy)| {
        let (x, y) = (x.strict_add_signed(dx), y.strict_add_signed(dy));
        match get_cell(x, y) {
            cell @ (19 | 28) => ((x, y, if bit < 4 { 3 } else { 12 }), Some(cell & bit != 0)),
            _ => ((x, y, 0), None),
        }
    });
    moves.collect()
}

fn get_cell_bytes(maze: &Maze) -> Vec<u8> {
    maze.grid.cells().iter().map(|cell| cell.bits()).collect()
}

/// The least cost of a solution, by Dijkstra's algorithm. A switch use costs 1 and a move costs
/// `move_cost`. A lever rewrites the cells of its group, from 19 to 28 and back.
pub fn find_min_switch_cost(maze: &Maze, pieces: &Pieces, move_cost: u32) -> Option<u32> {
    let width = maze.grid.size().width();
    let start = (
        (maze.start.x, maze.start.y, 0),
        pieces.rules == Rules::Turntable,
        get_cell_bytes(maze),
    );
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, state))) = queue.pop() {
        if !settled.insert(state.clone()) {
            continue;
        }
        let (position, is_tide_high, mut cells) = state;
        let coord = Coord::new(position.0, position.1);
        if coord == maze.goal {
            return Some(cost);
        }
        for (next, is_on_top) in list_moves(&cells, width, position) {
            if is_on_top.is_none_or(|is_on_top| is_on_top == is_tide_high) {
                queue.push(Reverse((
                    cost + move_cost,
                    (next, is_tide_high, cells.clone()),
                )));
            }
        }
        if let Some(&(_, switch)) = pieces.switches.iter().find(|entry| entry.0 == coord) {
            for &(crossing, group) in &pieces.groups {
                if switch == Switch::Lever(group) {
                    cells[usize::from(crossing.y * width + crossing.x)] ^= 0b1111;
                }
            }
            let is_tide_high = is_tide_high != (switch == Switch::Wheel);
            queue.push(Reverse((cost + 1, (position, is_tide_high, cells))));
        }
    }
    None
}

/// The move count and the self-crossing count of every solution under `thread`.
pub fn list_thread_solutions(maze: &Maze, pieces: &Pieces) -> Vec<(u32, u32)> {
    let cells = get_cell_bytes(maze);
    let mut solutions = Vec::new();
    let mut stack = vec![vec![(maze.start.x, maze.start.y, 0)]];
    while let Some(thread) = stack.pop() {
        let position = thread[thread.len() - 1];
        if Coord::new(position.0, position.1) == maze.goal {
            let coords: HashSet<Coord> = thread.iter().map(|&(x, y, _)| Coord::new(x, y)).collect();
            if pieces
                .lanterns
                .iter()
                .all(|lantern| coords.contains(lantern))
            {
                solutions.push((
                    thread.len() as u32 - 1,
                    (thread.len() - coords.len()) as u32,
                ));
            }
            continue;
        }
        for (next, _) in list_moves(&cells, maze.grid.size().width(), position) {
            if !thread.contains(&next) {
                stack.push([&thread[..], &[next]].concat());
            }
        }
    }
    solutions
}
