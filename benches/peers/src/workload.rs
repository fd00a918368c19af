//! The timed workloads of this crate and its peers.

use std::{hint::black_box, time::Duration};

use amaze::{
    generators::{Kruskal4, MazeGenerator2D, Prim4},
    preamble::{BfsSolver, GridCoord2D, MazeSolver, Wall4Grid},
};
use cpu_time::ProcessTime;
use knossos::maze::{HuntAndKill, OrthogonalMazeBuilder};
use mazeir::algorithm::DepthFirst;
use weave_maze::{
    analysis::solve,
    generate::{Recipe, Seed},
    maze::{Coord, Direction, Maze},
};

/// What is done with a recipe. Another crate takes only its size and seed, or the finished maze.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Workload {
    Carve,
    Solve,
    #[strum(to_string = "amaze Kruskal")]
    AmazeKruskal,
    #[strum(to_string = "amaze Prim")]
    AmazePrim,
    #[strum(to_string = "amaze solve")]
    AmazeSolve,
    #[strum(to_string = "knossos")]
    Knossos,
    #[strum(to_string = "Mazeir")]
    Mazeir,
}

impl Workload {
    /// Runs the workload once, and returns its CPU time, allocations included.
    pub fn time(self, recipe: &Recipe) -> Duration {
        let Seed(seed) = recipe.seed;
        let (width, height) = (recipe.size.width().into(), recipe.size.height().into());
        match self {
            Self::Carve => measure_cpu_time(|| recipe.carve().unwrap()),
            Self::Solve => {
                let maze = recipe.generate().unwrap();
                measure_cpu_time(|| solve(&maze).unwrap())
            }
            Self::AmazeKruskal => {
                measure_cpu_time(|| Kruskal4::new_from_seed(seed).generate(width, height))
            }
            Self::AmazePrim => {
                measure_cpu_time(|| Prim4::new_from_seed(seed).generate(width, height))
            }
            Self::AmazeSolve => {
                let maze = recipe.generate().unwrap();
                let (grid, start, goal) = (
                    to_amaze_grid(&maze),
                    to_amaze_coord(maze.start),
                    to_amaze_coord(maze.goal),
                );
                measure_cpu_time(|| BfsSolver.solve(&grid, start, goal).unwrap())
            }
            Self::Knossos => measure_cpu_time(|| {
                let builder = OrthogonalMazeBuilder::new().width(width).height(height);
                let builder = builder.algorithm(Box::new(HuntAndKill::new()));
                builder.seed(Some(seed)).build()
            }),
            Self::Mazeir => measure_cpu_time(|| {
                let mut maze = mazeir::map::Orthogonal::new(width, height);
                maze.depth_first_with_str_seed(&format!("{seed:>16}"));
                maze
            }),
        }
    }
}

fn measure_cpu_time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ProcessTime::now();
    let _result = black_box(work());
    start.elapsed()
}

/// The same maze for amaze to solve. It must have no crossings.
fn to_amaze_grid(maze: &Maze) -> Wall4Grid {
    let size = maze.grid.size();
    let mut grid = Wall4Grid::new(size.width().into(), size.height().into());
    for coord in size.coords() {
        for side in [Direction::East, Direction::South] {
            if maze.grid[coord].has(side) {
                grid.remove_wall_between(to_amaze_coord(coord), to_amaze_coord(coord.toward(side)));
            }
        }
    }
    grid
}

fn to_amaze_coord(coord: Coord) -> GridCoord2D {
    GridCoord2D::new(coord.x.into(), coord.y.into())
}
