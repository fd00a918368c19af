//! The methods that turn a recipe into a maze.

use std::ops::ControlFlow;

use super::generator::Steps;
use super::plan::Plan;
use super::{Recipe, RecipeError};
use crate::maze::{Grid, Maze};

impl Recipe {
    /// Carves the passages without recording steps.
    pub fn carve(&self) -> Result<Grid, RecipeError> {
        Plan::new(self)?.carve()
    }

    /// [`Recipe::carve`] with progress reports. Returns `None` if `on_progress` breaks.
    ///
    /// `on_progress` receives the estimated fraction of the running time that has elapsed. It is
    /// called about every 16,000 moves, never with a lower value than before, and last with 1.
    /// The search of a puzzle comes before the first call.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use weave_maze_core::generate::Recipe;
    ///
    /// let recipe = Recipe::default();
    /// let grid = recipe.carve_with_progress(|_| ControlFlow::Continue(()))?;
    /// assert_eq!(grid, Some(recipe.carve()?));
    /// assert_eq!(recipe.carve_with_progress(|_| ControlFlow::Break(()))?, None);
    /// # Ok::<(), weave_maze_core::generate::RecipeError>(())
    /// ```
    pub fn carve_with_progress(
        &self,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Option<Grid>, RecipeError> {
        Plan::new(self)?.carve_with_progress(on_progress)
    }

    /// Adds the start, the goal and any puzzle pieces to a `grid` that this recipe carved.
    ///
    /// For a puzzle it repeats the search of [`Recipe::carve`]. [`Recipe::generate`] searches once.
    pub fn finish(&self, grid: Grid) -> Maze {
        // If the search fails, this recipe did not carve `grid`, and there are no pieces to add.
        let plan = Plan::new(self).unwrap_or_else(|_| Plan::from_base(self.clone()));
        plan.finish(grid)
    }

    /// Carves the passages, and adds the start, the goal and any puzzle pieces.
    pub fn generate(&self) -> Result<Maze, RecipeError> {
        let plan = Plan::new(self)?;
        Ok(plan.finish(plan.carve()?))
    }

    /// [`Recipe::generate`] with the progress reports of [`Recipe::carve_with_progress`].
    pub fn generate_with_progress(
        &self,
        on_progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Option<Maze>, RecipeError> {
        let plan = Plan::new(self)?;
        Ok(plan
            .carve_with_progress(on_progress)?
            .map(|grid| plan.finish(grid)))
    }

    /// The steps that [`Recipe::carve`] takes.
    ///
    /// ```
    /// use weave_maze_core::{generate::Recipe, maze::Grid};
    ///
    /// let recipe = Recipe::default();
    /// let mut grid = Grid::blank(recipe.size);
    /// for step in recipe.steps()? {
    ///     step.apply(&mut grid);
    /// }
    /// assert_eq!(grid, recipe.carve()?);
    /// # Ok::<(), weave_maze_core::generate::RecipeError>(())
    /// ```
    pub fn steps(&self) -> Result<Steps, RecipeError> {
        Plan::new(self)?.steps()
    }
}
