//! Wilson's loop-erased random walk, stored as the sequence of components that it visits.

use super::components::{ComponentId, ComponentTracker};
use super::outcome::StepOutcome;
use crate::generate::Step;
use crate::maze::{Coord, Grid, Place, Size};

pub(super) struct RandomWalkState {
    /// The root cell of the tree, and its component when the first walk starts.
    root: Option<(Coord, ComponentId)>,
    path: Vec<ComponentId>,
    /// By component index: whether it is on the current walk and not yet carved.
    is_on_walk: Vec<bool>,
    head: Option<Place>,
}

impl RandomWalkState {
    pub fn new(size: Size) -> Self {
        Self {
            root: None,
            path: Vec::new(),
            is_on_walk: vec![false; size.area()],
            head: None,
        }
    }

    /// Call before `step` is applied to `components` and to `grid`.
    pub fn apply_step(
        &mut self,
        step: Step,
        grid: &Grid,
        components: &mut ComponentTracker,
    ) -> Option<StepOutcome> {
        match step {
            Step::Begin { at: coord } => {
                self.root = Some((coord, components.find(coord)));
                None
            }
            Step::Wander { from, direction } => {
                let [source, target] = components.find_edge_ends(grid, from, direction);
                let coord = from.toward(direction);
                self.head = Some(Place::new(coord, grid[coord].level_toward(direction)));
                self.push_component(source);
                if self
                    .root
                    .is_some_and(|(root, _)| components.find(root) == target)
                {
                    Some(StepOutcome::ReachedTree)
                } else if self.is_on_walk(target) {
                    Some(self.erase_loop(target))
                } else {
                    self.push_component(target);
                    None
                }
            }
            Step::Carve { from, direction } if self.root.is_some() => {
                for component in components.find_edge_ends(grid, from, direction) {
                    self.is_on_walk[component.index()] = false;
                }
                self.path.clear();
                self.head = Some(Place::ground(from.toward(direction)));
                None
            }
            _ => None,
        }
    }

    #[inline]
    pub fn is_on_walk(&self, component: ComponentId) -> bool {
        self.root.is_some() && self.is_on_walk[component.index()]
    }

    /// Whether `component` is the target of the first walk, which is highlighted even as a singleton.
    #[inline]
    pub fn is_initial_target(&self, component: ComponentId) -> bool {
        self.root.is_some_and(|(_, target)| target == component)
    }

    pub fn head(&self) -> Option<Place> {
        self.head
    }

    pub fn length(&self) -> u64 {
        self.path.len() as u64
    }

    fn push_component(&mut self, component: ComponentId) {
        if !std::mem::replace(&mut self.is_on_walk[component.index()], true) {
            self.path.push(component);
        }
    }

    /// Truncates the path so that it ends at `component`.
    fn erase_loop(&mut self, component: ComponentId) -> StepOutcome {
        let mut move_count = 1;
        while let Some(erased) = self.path.pop_if(|last| *last != component) {
            self.is_on_walk[erased.index()] = false;
            move_count += 1;
        }
        StepOutcome::LoopErased { move_count }
    }
}
