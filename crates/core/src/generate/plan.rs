//! A recipe whose puzzle search has run, so that its maze can be carved repeatedly at no extra cost.

use std::ops::ControlFlow;

use super::context::StableRng;
use super::generator::{Generator, Steps};
use super::puzzle_limits::PuzzleOptionError;
use super::{Recipe, RecipeError, Seed};
use crate::maze::{Cell, Coord, Grid, Maze, Rules};
use crate::puzzle::{Placement, search_placement};

/// A classic recipe, and for a puzzle what the search adds to that recipe's maze.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    base: Recipe,
    placement: Option<Placement>,
}

impl Plan {
    /// Runs the puzzle search, unless `recipe` is classic.
    pub fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let Recipe { rules, tier, .. } = *recipe;
        if !rules.is_puzzle() {
            return Ok(Self::from_base(recipe.clone()));
        }
        let region = recipe.region()?;
        let plan_candidate = |seed: u32| {
            Self::from_base(Recipe {
                rules: Rules::Classic,
                seed: Seed(seed.into()),
                ..recipe.clone()
            })
        };
        let generate_candidate = |seed| {
            let plan = plan_candidate(seed);
            plan.finish(Generator::new(&plan.base, region.clone()).run())
        };
        let mut rng = StableRng::new(recipe.stream, recipe.seed);
        let placement = search_placement(
            rules,
            tier,
            &mut |length| rng.random_index(length),
            generate_candidate,
        )
        .ok_or(PuzzleOptionError::NotFound(rules, tier))?;
        Ok(Self {
            base: plan_candidate(placement.maze_seed).base,
            placement: Some(placement),
        })
    }

    /// The plan of `recipe` without a puzzle.
    pub const fn from_base(base: Recipe) -> Self {
        Self {
            base,
            placement: None,
        }
    }

    fn swapped_crossings(&self) -> &[Coord] {
        self.placement
            .as_ref()
            .map_or(&[], |placement| &placement.swapped_crossings)
    }

    pub fn carve(&self) -> Result<Grid, RecipeError> {
        Ok(self.swap_crossings(Generator::new(&self.base, self.base.region()?).run()))
    }

    pub fn carve_with_progress(
        &self,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Option<Grid>, RecipeError> {
        let grid = Generator::new(&self.base, self.base.region()?).run_with_progress(on_progress);
        Ok(grid.map(|grid| self.swap_crossings(grid)))
    }

    fn swap_crossings(&self, mut grid: Grid) -> Grid {
        for &coord in self.swapped_crossings() {
            if let Some(bridge) = grid[coord].bridge() {
                grid[coord] = Cell::crossing(bridge.across());
            }
        }
        grid
    }

    /// The steps of [`Plan::carve`]. Each crossing is laid in its final orientation.
    pub fn steps(&self) -> Result<Steps, RecipeError> {
        Ok(Steps::new(
            &self.base,
            self.base.region()?,
            self.swapped_crossings().to_vec(),
        ))
    }

    /// Adds the start, the goal and any pieces to the grid of [`Plan::carve`].
    pub fn finish(&self, grid: Grid) -> Maze {
        // A single-cell maze has no passage, so only the region locates that cell.
        let is_single_cell = grid.cells().iter().all(|cell| cell.is_blank());
        let only_cell = is_single_cell.then(|| self.base.region().ok()?.coords().next());
        let inside: Coord = only_cell.flatten().unwrap_or_default();
        let (start, goal) = self.base.ends.choose(&grid, inside);
        let maze = Maze { grid, start, goal };
        match &self.placement {
            Some(placement) => maze.with_pieces(placement.pieces.clone()),
            None => maze,
        }
    }
}
