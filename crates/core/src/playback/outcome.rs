//! The result of a generation step, derived by replaying it.

/// What a step changed in the algorithm's state. Captions report it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepOutcome {
    /// Two components merged. Their sizes count places.
    Merged { smaller_size: u32, larger_size: u32 },
    /// Wilson's walk intersected itself, and the loop was erased.
    LoopErased { move_count: u64 },
    /// Wilson's walk reached the tree.
    ReachedTree,
}
