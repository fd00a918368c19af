//! The state of a generation in progress: the partial grid and the algorithm's data structures.
//!
//! It is reconstructed from the steps alone, so the generators store nothing for playback.

use std::sync::Arc;
use std::task::Poll;

use super::caption;
use super::components::ComponentTracker;
use super::counter::{Counter, CounterKind};
use super::highlight::Highlight;
use super::outcome::StepOutcome;
use super::phase::Phase;
use super::random_walk::RandomWalkState;
use super::source::GenerationSummary;
use super::tree::TreeState;
use crate::generate::{Algorithm, Step, Steps};
use crate::maze::{Grid, Place};

/// The state of each family of algorithms.
enum AlgorithmState {
    /// Merges components until one remains. Only Wilson's algorithm uses the random walk.
    Forest(ComponentTracker, RandomWalkState),
    /// Grows a single tree from one cell.
    Tree(TreeState),
}

pub(super) struct GenerationState {
    algorithm: Algorithm,
    steps: Steps,
    grid: Grid,
    state: AlgorithmState,
    has_scatter_steps: bool,
    last_step: Option<Step>,
    last_outcome: Option<StepOutcome>,
    crossing_count: u64,
    rejected_edge_count: u64,
    loop_count: u64,
}

impl GenerationState {
    pub fn new(summary: &GenerationSummary) -> Self {
        let GenerationSummary { recipe, region, .. } = summary;
        let state = if recipe.algorithm.scatters() {
            let components = ComponentTracker::new(recipe.size, region.cell_count() as u64);
            AlgorithmState::Forest(components, RandomWalkState::new(recipe.size))
        } else {
            AlgorithmState::Tree(TreeState::new(Arc::clone(region), recipe.algorithm))
        };
        Self {
            algorithm: recipe.algorithm,
            steps: summary.steps(),
            grid: Grid::blank(recipe.size),
            state,
            has_scatter_steps: summary.scatter_step_count > 0,
            last_step: None,
            last_outcome: None,
            crossing_count: 0,
            rejected_edge_count: 0,
            loop_count: 0,
        }
    }

    pub fn poll_advance(&mut self) -> Poll<Option<Step>> {
        let poll = self.steps.poll_next();
        if let Poll::Ready(Some(step)) = poll {
            self.apply_step(step);
        }
        poll
    }

    fn apply_step(&mut self, step: Step) {
        match step {
            Step::Scatter { .. } => self.crossing_count += 1,
            Step::Weave { corridors, .. } => self.crossing_count += u64::from(corridors),
            Step::Refuse { .. } => self.rejected_edge_count += 1,
            Step::Loop { .. } => self.loop_count += 1,
            _ => {}
        }
        match &mut self.state {
            AlgorithmState::Forest(components, walk) => {
                let walk_outcome = walk.apply_step(step, &self.grid, components);
                let merge_outcome = components.apply_step(step, &self.grid);
                self.last_outcome = walk_outcome.or(merge_outcome);
            }
            AlgorithmState::Tree(tree) => tree.apply_step(step),
        }
        step.apply(&mut self.grid);
        self.last_step = Some(step);
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn last_step(&self) -> Option<Step> {
        self.last_step
    }

    pub fn phase(&self) -> Phase {
        match (self.last_step, &self.state) {
            (None, _) if self.has_scatter_steps => Phase::Scatter,
            (Some(Step::Scatter { .. }), _) => Phase::Scatter,
            (Some(Step::Loop { .. }), _) => Phase::Loops,
            (_, AlgorithmState::Forest(..)) => Phase::Join,
            (_, AlgorithmState::Tree(_)) => Phase::Grow,
        }
    }

    #[inline]
    pub fn highlight(&self, place: Place) -> Highlight {
        match &self.state {
            // Loops are opened only after the spanning tree is complete.
            _ if self.loop_count > 0 => Highlight::None,
            AlgorithmState::Forest(components, walk) => {
                let component = components.component_of(&self.grid, place);
                if walk.is_on_walk(component) {
                    Highlight::Active
                } else if components.place_count(component) > 1 || walk.is_initial_target(component)
                {
                    Highlight::Set(component.get())
                } else {
                    Highlight::None
                }
            }
            AlgorithmState::Tree(tree) => tree.highlight(&self.grid, place),
        }
    }

    pub fn head(&self) -> Option<Place> {
        match (self.last_step?, &self.state) {
            (Step::Loop { .. }, _) => None,
            (_, AlgorithmState::Forest(_, walk)) => walk.head(),
            (_, AlgorithmState::Tree(tree)) => tree.head(&self.grid),
        }
    }

    pub fn caption(&self) -> String {
        match self.last_step {
            Some(step) => {
                caption::describe_generation_step(self.algorithm, step, self.last_outcome)
            }
            None => caption::initial_caption(self.algorithm, self.has_scatter_steps).to_owned(),
        }
    }

    pub fn counters(&self) -> Vec<Counter> {
        let crossings = CounterKind::Crossings.with_value(self.crossing_count);
        match &self.state {
            _ if self.loop_count > 0 => {
                vec![CounterKind::Loops.with_value(self.loop_count), crossings]
            }
            AlgorithmState::Forest(components, walk) => vec![
                CounterKind::Components.with_value(components.component_count()),
                crossings,
                match self.algorithm {
                    Algorithm::Wilson => CounterKind::WalkLength.with_value(walk.length()),
                    _ => CounterKind::RejectedEdges.with_value(self.rejected_edge_count),
                },
            ],
            AlgorithmState::Tree(tree) => vec![
                CounterKind::VisitedCells.with_value(tree.visited_count()),
                crossings,
                tree.algorithm_counter(),
            ],
        }
    }
}
