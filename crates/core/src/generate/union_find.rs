//! A disjoint-set forest with union by size and path halving, in four bytes an element.

use std::hint::select_unpredictable;

/// A partition of the integers `0..element_count`.
#[derive(Default)]
pub(crate) struct UnionFind {
    /// An element's parent or, for a root, the negated size of its set.
    parents: Vec<i32>,
}

impl UnionFind {
    /// Puts each element in a set of its own.
    pub fn new(element_count: usize) -> Self {
        Self {
            parents: vec![-1; element_count],
        }
    }

    /// The parent of `element`. A root is its own parent.
    #[inline]
    fn parent(&self, element: u32) -> u32 {
        let entry = self.parents[element as usize];
        select_unpredictable(entry < 0, element, entry as u32)
    }

    /// The root of the set that contains `element`. Halves the path to it.
    #[inline]
    pub fn find(&mut self, mut element: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.parents[element as usize]) {
            let grandparent = self.parent(parent);
            self.parents[element as usize] = grandparent as i32;
            element = grandparent;
        }
        element
    }

    /// [`Self::find`] without path halving, for a shared reference.
    #[inline]
    pub fn find_immutable(&self, mut element: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.parents[element as usize]) {
            element = parent;
        }
        element
    }

    /// Merges the sets of `a` and `b` without branching, and returns whether they were distinct.
    /// The larger set keeps its root, and that of `a` wins a tie.
    #[inline(always)]
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        let (a_entry, b_entry) = (self.parents[a as usize], self.parents[b as usize]);
        let is_a_larger = a_entry <= b_entry;
        let larger = select_unpredictable(is_a_larger, a, b);
        let smaller = select_unpredictable(is_a_larger, b, a);
        self.parents[smaller as usize] = larger as i32;
        self.parents[larger as usize] = a_entry + select_unpredictable(a == b, 0, b_entry);
        a != b
    }

    /// Replaces each element by its ancestor `level_count` levels up, or by its root if nearer.
    ///
    /// All elements ascend one level before any ascends the next, so their cache misses overlap.
    #[inline]
    pub fn prefetch_ancestors(&self, elements: &mut [u32], level_count: usize) {
        for _ in 0..level_count {
            for element in &mut *elements {
                *element = self.parent(*element);
            }
        }
    }

    /// The size of the set that contains `element`.
    #[inline]
    pub fn set_size(&self, element: u32) -> u32 {
        self.parents[self.find_immutable(element) as usize].unsigned_abs()
    }

    /// Adds `count` to the size of the set of `element`, for members that have no index.
    #[inline]
    pub fn grow_set(&mut self, element: u32, count: u32) {
        let root = self.find(element);
        self.parents[root as usize] -= count as i32;
    }
}
