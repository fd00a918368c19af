//! The visited set of a search, with the predecessor of each visited place.

use crate::maze::{Direction, Graph, Grid, Place};

/// The entry of a search's source, in a graph other than a square grid.
const SOURCE: u8 = u8::MAX;

/// The search tree, in one byte an entry. An entry of 0 is unvisited.
///
/// A square grid has an entry for each cell, which stores the direction bit of the predecessor. A
/// bridge and its tunnel use disjoint bits, so they share one byte, and a source sets all of its
/// exit bits. Any other graph has an entry for each place index, which stores the predecessor's
/// 1-based position among the place's neighbors.
#[derive(Clone, Debug)]
pub(super) struct PredecessorMap {
    entries: Vec<u8>,
    source: Place,
}

impl PredecessorMap {
    /// A map in which only `source` is visited.
    pub fn new(graph: &impl Graph, source: Place) -> Self {
        let entry_count = graph
            .as_square_grid()
            .map_or(graph.place_index_count(), |grid| grid.size().area());
        let mut map = Self {
            entries: vec![0; entry_count],
            source,
        };
        map.set_source(graph, source);
        map
    }

    /// Makes `source` the root of later paths. Visited places stay visited.
    pub fn set_source(&mut self, graph: &impl Graph, source: Place) {
        match graph.as_square_grid() {
            Some(grid) => self.entries[grid.size().index(source.at)] |= exit_bits(grid, source),
            None => self.entries[graph.place_index(source)] = SOURCE,
        }
        self.source = source;
    }

    pub fn is_source(&self, place: Place) -> bool {
        place == self.source
    }

    /// [`Self::try_visit`] on a square grid, for the place with `exit_bits` in the cell at `index`.
    #[inline]
    pub fn try_visit_index(&mut self, index: usize, exit_bits: u8, predecessor_bit: u8) -> bool {
        let entry = &mut self.entries[index];
        let is_unvisited = *entry & exit_bits == 0;
        if is_unvisited {
            *entry |= predecessor_bit;
        }
        is_unvisited
    }

    /// Visits `to` from its neighbor `from`. Returns `false`, and changes nothing, if it was visited.
    #[inline]
    pub fn try_visit(&mut self, graph: &impl Graph, from: Place, to: Place) -> bool {
        if let Some(grid) = graph.as_square_grid() {
            let predecessor_bit = (u8::from(from.at.y < to.at.y) * Direction::North.bit())
                | (u8::from(from.at.y > to.at.y) * Direction::South.bit())
                | (u8::from(from.at.x > to.at.x) * Direction::East.bit())
                | (u8::from(from.at.x < to.at.x) * Direction::West.bit());
            return self.try_visit_index(
                grid.size().index(to.at),
                exit_bits(grid, to),
                predecessor_bit,
            );
        }
        let entry = &mut self.entries[graph.place_index(to)];
        let is_unvisited = *entry == 0;
        if is_unvisited {
            let position = graph.neighbors(to).position(|neighbor| neighbor == from);
            *entry = position.expect("adjacency is symmetric") as u8 + 1;
        }
        is_unvisited
    }

    /// Whether `place`, which must have a neighbor, is visited.
    #[inline]
    pub fn has_visited(&self, graph: &impl Graph, place: Place) -> bool {
        self.entry(graph, place) != 0
    }

    /// The place from which `place` was first visited.
    #[inline]
    pub fn predecessor(&self, graph: &impl Graph, place: Place) -> Option<Place> {
        if self.is_source(place) {
            return None;
        }
        let entry = self.entry(graph, place);
        match graph.as_square_grid() {
            Some(grid) => grid.step(place, *Direction::ALL.get(entry.trailing_zeros() as usize)?),
            None => graph.neighbors(place).nth(entry.checked_sub(1)?.into()),
        }
    }

    /// The path from the source to the visited place `target`, with both ends.
    pub fn reconstruct_path(&self, graph: &impl Graph, target: Place) -> Vec<Place> {
        let mut path: Vec<_> =
            std::iter::successors(Some(target), |&place| self.predecessor(graph, place)).collect();
        path.reverse();
        path
    }

    #[inline]
    fn entry(&self, graph: &impl Graph, place: Place) -> u8 {
        match graph.as_square_grid() {
            Some(grid) => self.entries[grid.size().index(place.at)] & exit_bits(grid, place),
            None => self.entries[graph.place_index(place)],
        }
    }
}

#[inline]
fn exit_bits(grid: &Grid, place: Place) -> u8 {
    grid[place.at].exit_bits(place.level)
}
