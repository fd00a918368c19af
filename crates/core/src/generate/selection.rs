//! Selection among consecutive seeds by difficulty.

use std::{cmp::Reverse, ops::ControlFlow};

use super::{Recipe, RecipeError, Region, Seed, generator::Generator};
use crate::analysis::{difficulty, solve};
use crate::maze::{Graph, Grid, Maze, Place, PlaceMap};
use crate::puzzle::Puzzle;

/// The moves that a wrong branch must extend for, so that it is not visibly a dead end.
const MIN_BRANCH_DEPTH: u32 = 4;

/// A sort key. A greater key is harder.
type DifficultyKey = (u64, u64);

/// A difficulty percentile among mazes with the same options. Classic mazes are ranked by the
/// decisions on their solution, so that a long corridor does not count as hard.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// The easiest candidate.
    Easy,
    /// The median.
    Medium,
    /// The 80th percentile.
    Hard,
    /// The hardest.
    Fiendish,
}

impl Preset {
    /// The display name.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Fiendish => "Fiendish",
        }
    }

    /// A one-sentence description for the user.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Easy => "The easiest of a batch of mazes with these settings.",
            Self::Medium => "A maze of middling difficulty for these settings.",
            Self::Hard => "A maze that is harder than four in five with these settings.",
            Self::Fiendish => "The hardest of a batch of mazes with these settings.",
        }
    }

    /// The percentage of the other candidates that are easier.
    const fn percentile(self) -> usize {
        match self {
            Self::Easy => 0,
            Self::Medium => 50,
            Self::Hard => 80,
            Self::Fiendish => 100,
        }
    }
}

impl Recipe {
    /// The maximum `count` of [`Recipe::best_of`].
    pub const MAX_BEST_OF: u32 = 1_000_000;

    /// This recipe with the hardest of `count` consecutive seeds, starting at its own. A tie goes
    /// to the earliest.
    ///
    /// `on_progress` receives the number of seeds evaluated. If it breaks, the result is among
    /// those.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use weave_maze_core::{analysis::difficulty, generate::Recipe};
    ///
    /// let first = Recipe::default();
    /// let hardest = first.best_of(50, |_| ControlFlow::Continue(()))?;
    /// assert!(difficulty(&hardest.generate()?) > difficulty(&first.generate()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_of(
        &self,
        count: u32,
        on_progress: impl FnMut(u32) -> ControlFlow<()>,
    ) -> Result<Self, RecipeError> {
        if count == 1 {
            return self.validate().map(|()| self.clone());
        }
        SeedSearch::with_measure(self, Preset::Fiendish, count, |maze| (difficulty(maze), 0))?
            .run(on_progress)
    }

    /// This recipe with the seed that matches `preset`, among [`Recipe::preset_candidates`]
    /// consecutive seeds. `on_progress` is as in [`Recipe::best_of`].
    pub fn with_preset(
        &self,
        preset: Preset,
        on_progress: impl FnMut(u32) -> ControlFlow<()>,
    ) -> Result<Self, RecipeError> {
        SeedSearch::new(self, preset)?.run(on_progress)
    }

    /// The number of seeds that a preset evaluates. Large mazes and puzzles get fewer, to bound the running
    /// time.
    pub fn preset_candidates(&self) -> u32 {
        const TOTAL_CELL_BUDGET: usize = 4_000_000;
        let max_count = if self.rules.is_puzzle() { 8 } else { 100 };
        (TOTAL_CELL_BUDGET / self.size.area()).clamp(8, max_count) as u32
    }

    /// This recipe with `seed_offset` added to its seed, wrapping.
    pub fn later(&self, seed_offset: u64) -> Self {
        Self {
            seed: Seed(self.seed.0.wrapping_add(seed_offset)),
            ..self.clone()
        }
    }
}

/// The incremental form of [`Recipe::with_preset`], for callers with a frame budget.
pub struct SeedSearch {
    first: Recipe,
    region: Region,
    preset: Preset,
    count: u32,
    measure_classic: fn(&Maze) -> DifficultyKey,
    /// The difficulty and the seed offset of each candidate that is done.
    ranking: Vec<(DifficultyKey, Reverse<u32>)>,
    candidate: Candidate,
}

/// The state of the candidate in progress.
#[derive(Default)]
enum Candidate {
    #[default]
    Pending,
    Carving(Box<Generator>),
    Carved(Grid),
    Generated(Maze),
}

impl SeedSearch {
    /// A search for the seed that matches `preset`, starting at the seed of `first`.
    pub fn new(first: &Recipe, preset: Preset) -> Result<Self, RecipeError> {
        let measure_classic = |maze: &Maze| (count_decisions(maze), difficulty(maze));
        Self::with_measure(first, preset, first.preset_candidates(), measure_classic)
    }

    /// Does one batch of work. Returns the fraction done, or the selected recipe.
    pub fn poll(&mut self) -> ControlFlow<Result<Recipe, RecipeError>, f32> {
        if self.evaluated_count() == self.count {
            return ControlFlow::Break(Ok(self.select_recipe()));
        }
        match self.advance() {
            Ok(()) => ControlFlow::Continue(self.evaluated_count() as f32 / self.count as f32),
            Err(error) => ControlFlow::Break(Err(error)),
        }
    }

    fn with_measure(
        first: &Recipe,
        preset: Preset,
        count: u32,
        measure_classic: fn(&Maze) -> DifficultyKey,
    ) -> Result<Self, RecipeError> {
        if !(1..=Recipe::MAX_BEST_OF).contains(&count) {
            return Err(RecipeError::BestOf(count));
        }
        first.later(u64::from(count) - 1).validate()?;
        Ok(Self {
            first: first.clone(),
            region: first.region()?,
            preset,
            count,
            measure_classic,
            ranking: Vec::new(),
            candidate: Candidate::Pending,
        })
    }

    fn run(
        mut self,
        mut on_progress: impl FnMut(u32) -> ControlFlow<()>,
    ) -> Result<Recipe, RecipeError> {
        for count in 1..=self.count {
            while self.evaluated_count() < count {
                self.advance()?;
            }
            if on_progress(count).is_break() {
                break;
            }
        }
        Ok(self.select_recipe())
    }

    fn evaluated_count(&self) -> u32 {
        self.ranking.len() as u32
    }

    /// Each stage that takes time proportional to the area has a call to itself.
    fn advance(&mut self) -> Result<(), RecipeError> {
        let offset = self.evaluated_count();
        let get_recipe = || self.first.later(offset.into());
        self.candidate = match std::mem::take(&mut self.candidate) {
            Candidate::Pending if self.first.rules.is_puzzle() => {
                Candidate::Generated(get_recipe().generate()?)
            }
            Candidate::Pending => {
                Candidate::Carving(Box::new(Generator::new(&get_recipe(), self.region.clone())))
            }
            Candidate::Carving(mut generator) => {
                if generator.advance() {
                    Candidate::Carving(generator)
                } else {
                    Candidate::Carved(generator.run())
                }
            }
            Candidate::Carved(grid) => Candidate::Generated(get_recipe().finish(grid)),
            Candidate::Generated(maze) => {
                let key = measure_difficulty(&maze, self.measure_classic);
                self.ranking.push((key, Reverse(offset)));
                Candidate::Pending
            }
        };
        Ok(())
    }

    fn select_recipe(&mut self) -> Recipe {
        let rank = (self.ranking.len() - 1) * self.preset.percentile() / 100;
        let (_, &mut (_, Reverse(offset)), _) = self.ranking.select_nth_unstable(rank);
        self.first.later(offset.into())
    }
}

/// `measure_classic` for a classic maze, and for a puzzle its wrong choices, then its par.
fn measure_difficulty(maze: &Maze, measure_classic: fn(&Maze) -> DifficultyKey) -> DifficultyKey {
    match Puzzle::from_maze(maze).expect("generated pieces are valid") {
        Some(puzzle) => {
            let metrics = puzzle.measure();
            (
                (metrics.decoy_count + metrics.false_lead_count).into(),
                metrics.par.into(),
            )
        }
        None => measure_classic(maze),
    }
}

/// The number of branches off the solution that extend for [`MIN_BRANCH_DEPTH`] moves.
fn count_decisions(maze: &Maze) -> u64 {
    let (grid, solution) = (&maze.grid, solve(maze).unwrap_or_default());
    let is_on_solution = PlaceMap::marking(grid.size(), &solution);
    let junctions = solution.iter().filter(|place| place.at != maze.goal);
    junctions
        .flat_map(|&from| grid.neighbors(from).map(move |to| (from, to)))
        .filter(|&edge| has_depth(grid, &is_on_solution, edge, MIN_BRANCH_DEPTH))
        .count() as u64
}

/// Whether a walk of `depth` moves starts with the edge, never reverses, and avoids the solution.
fn has_depth(
    graph: &impl Graph,
    is_on_solution: &PlaceMap<bool>,
    (from, to): (Place, Place),
    depth: u32,
) -> bool {
    let continues = |next| next != from && has_depth(graph, is_on_solution, (to, next), depth - 1);
    !is_on_solution[to] && (depth == 1 || graph.neighbors(to).any(continues))
}
