//! The breadth-first search behind paths, distances, endpoints and statistics.

mod square;

use std::collections::VecDeque;

use square::SquareQueue;

use super::predecessors::PredecessorMap;
use crate::maze::{Graph, Level, Place, Size};

/// A place that the search has visited.
#[derive(Clone, Copy, Debug)]
pub(super) struct BfsVisit {
    /// The row-major index of its cell.
    pub index: usize,
    pub level: Level,
    /// The number of moves from the source.
    pub distance: u32,
}

impl BfsVisit {
    #[inline]
    pub fn place(self, size: Size) -> Place {
        Place::new(size.coord(self.index), self.level)
    }

    /// Compares without the division in [`Self::place`], and without branching on the level.
    #[inline]
    pub fn is_at(self, place: Place, size: Size) -> bool {
        self.index * 4 + self.level as usize == size.index(place.at) * 4 + place.level as usize
    }
}

/// A search in progress. It borrows the graph for one call at a time, so a solver can own both.
#[derive(Clone, Debug)]
pub(super) struct Bfs {
    predecessors: PredecessorMap,
    /// The frontier on a square grid.
    square_queue: SquareQueue,
    /// The frontier on any other graph, with distances.
    queue: VecDeque<(Place, u32)>,
}

impl Bfs {
    /// A search that has visited `source`, and yields every other place in its component.
    pub fn new(graph: &impl Graph, source: Place) -> Self {
        let mut bfs = Self {
            predecessors: PredecessorMap::new(graph, source),
            square_queue: SquareQueue::new(graph.size().width()),
            queue: VecDeque::new(),
        };
        bfs.set_source(graph, source);
        bfs
    }

    /// Restarts an exhausted search from `source`, in another component.
    pub fn set_source(&mut self, graph: &impl Graph, source: Place) {
        self.predecessors.set_source(graph, source);
        match graph.as_square_grid() {
            Some(grid) => self.square_queue.reset(grid, source),
            None => self.enqueue_neighbors(graph, source, 1),
        }
    }

    pub fn predecessors(&self) -> &PredecessorMap {
        &self.predecessors
    }

    /// The nearest place that has not been yielded.
    #[inline]
    pub fn next(&mut self, graph: &impl Graph) -> Option<BfsVisit> {
        if let Some(grid) = graph.as_square_grid() {
            return self.square_queue.visit_next(grid, &mut self.predecessors);
        }
        let (place, distance) = self.queue.pop_front()?;
        self.enqueue_neighbors(graph, place, distance + 1);
        Some(BfsVisit {
            index: graph.size().index(place.at),
            level: place.level,
            distance,
        })
    }

    /// The remaining visits, in order of distance.
    pub fn iter(&mut self, graph: &impl Graph) -> impl Iterator<Item = BfsVisit> {
        std::iter::from_fn(move || self.next(graph))
    }

    /// Continues until `target` is visited, and returns its distance.
    pub fn search_until(&mut self, graph: &impl Graph, target: Place) -> Option<u32> {
        if self.predecessors.is_source(target) {
            return Some(0);
        }
        let size = graph.size();
        let visit = self.iter(graph).find(|visit| visit.is_at(target, size))?;
        Some(visit.distance)
    }

    fn enqueue_neighbors(&mut self, graph: &impl Graph, from: Place, distance: u32) {
        for neighbor in graph.neighbors(from) {
            if self.predecessors.try_visit(graph, from, neighbor) {
                self.queue.push_back((neighbor, distance));
            }
        }
    }
}
