//! Sample mazes.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;
use weave_maze_core::analysis::Ends;
use weave_maze_core::generate::{Algorithm, Percent, Recipe, Seed, Shape, Span};
use weave_maze_core::maze::{Cell, Coord, Direction, Grid, Maze, Size};

/// Valid recipes that mix every option, the same on every run.
pub fn recipes(max_side: u64) -> impl Iterator<Item = Recipe> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let percent =
        |rng: &mut ChaCha8Rng, choices: &[u8]| Percent::new(*choices.choose(rng).unwrap()).unwrap();
    (0..)
        .zip(Algorithm::VARIANTS.iter().cycle())
        .map(move |(seed, &algorithm)| {
            let [width, height] = [(); 2].map(|()| rng.random_range(1..=max_side));
            Recipe {
                algorithm,
                size: Size::new(width, height).unwrap(),
                seed: Seed(seed),
                density: percent(&mut rng, &[0, 50, 100]),
                loops: percent(&mut rng, &[0, 0, 30, 100]),
                span: Span::new(rng.random_range(1..=4)).unwrap(),
                shape: *Shape::VARIANTS.choose(&mut rng).unwrap(),
                ends: *Ends::VARIANTS.choose(&mut rng).unwrap(),
                ..Recipe::default()
            }
        })
        .filter(|recipe| recipe.region().is_ok())
}

/// Generated mazes, then random grids: disconnected, with cycles and holes, often unsolvable.
pub fn mazes() -> impl Iterator<Item = Maze> {
    let generated = recipes(16)
        .take(300)
        .map(|recipe| recipe.generate().unwrap());
    generated.chain((0..200).map(create_random_maze))
}

fn create_random_maze(seed: u64) -> Maze {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let size = Size::new(rng.random_range(1..12), rng.random_range(1..12)).unwrap();
    let probability = rng.random_range(0.2..0.9);
    let mut grid = Grid::blank(size);
    for coord in size.coords() {
        for side in [Direction::East, Direction::South] {
            if size.neighbour(coord, side).is_some() && rng.random_bool(probability) {
                grid.carve(coord, side);
            }
        }
        if grid[coord].bits() == 15 && rng.random() {
            grid[coord] = Cell::crossing(Direction::ALL.choose(&mut rng).unwrap().axis());
        }
    }
    assert_eq!(grid.check(), Ok(()));
    let (start, goal) = Ends::Corners.choose(&grid, Coord::new(0, 0));
    Maze { grid, start, goal }
}

/// A maze from rows of cell bits.
pub fn maze_from_cells<const W: usize>(rows: &[[u8; W]], start: [u16; 2], goal: [u16; 2]) -> Maze {
    let size = Size::new(W as u64, rows.len() as u64).unwrap();
    let cells = rows.as_flattened().iter();
    let grid = Grid::from_cells(
        size,
        cells.map(|&bits| Cell::from_bits(bits).unwrap()).collect(),
    );
    assert_eq!(grid.check(), Ok(()));
    Maze {
        grid,
        start: start.into(),
        goal: goal.into(),
    }
}

/// A cycle of eight cells, with a passage from its north side to the goal at the center.
pub fn create_cycle_around_goal() -> Maze {
    maze_from_cells(&[[6, 14, 10], [3, 1, 3], [5, 12, 9]], [0, 0], [1, 1])
}

/// A north-south bridge over an east-west tunnel, in separate components.
pub fn create_isolated_crossing(start: [u16; 2], goal: [u16; 2]) -> Maze {
    maze_from_cells(&[[0, 2, 0], [4, 19, 8], [0, 1, 0]], start, goal)
}
