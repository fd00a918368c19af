//! Puzzles that several tests share.

use std::sync::LazyLock;

use strum::VariantArray;
use weave_maze_core::generate::{Recipe, Seed};
use weave_maze_core::maze::{Cell, Coord, Grid, Maze, Size};
use weave_maze_core::puzzle::{Pieces, Puzzle, Rules, Tier};

pub const PUZZLE_RULES: [Rules; 4] = [Rules::Tide, Rules::Turntable, Rules::Locks, Rules::Thread];

pub struct Sample {
    pub recipe: Recipe,
    pub maze: Maze,
    pub puzzle: Puzzle,
}

impl Sample {
    pub fn generate(recipe: Recipe) -> Self {
        let maze = recipe
            .generate()
            .unwrap_or_else(|error| panic!("{:?}: {error}", recipe.code()));
        let puzzle = Puzzle::from_maze(&maze).unwrap().unwrap();
        Self {
            recipe,
            maze,
            puzzle,
        }
    }

    pub fn from_code(code: &str) -> Self {
        Self::generate(code.parse().unwrap())
    }
}

/// Two puzzles of each rule set and tier, with default options.
pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut samples = Vec::new();
    for rules in PUZZLE_RULES {
        for &tier in Tier::VARIANTS {
            for seed in [Seed(1), Seed(u64::MAX)] {
                samples.push(Sample::generate(Recipe::from_rules(rules, tier, seed)));
            }
        }
    }
    samples
});

/// A path from (0, 1) east through the tunnel at (1, 1), around by (2, 0), and south over the
/// bridge to (1, 2).
pub fn create_loop_maze() -> Maze {
    let cells = [0, 6, 10, 4, 19, 9, 0, 1, 0].map(|bits| Cell::from_bits(bits).unwrap());
    Maze {
        grid: Grid::from_cells(Size::new(3, 3).unwrap(), cells.to_vec()),
        start: Coord::new(0, 1),
        goal: Coord::new(1, 2),
    }
}

pub fn create_pieces(rules: Rules) -> Pieces {
    Pieces {
        rules,
        ..Pieces::default()
    }
}
