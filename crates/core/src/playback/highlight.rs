//! The role of a place in the running algorithm, which a renderer maps to a color.

/// The state of a place in the generator or the solver at the current step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Highlight {
    /// Not highlighted.
    #[default]
    None,
    /// In the connected component with this ID. A merge keeps the ID of the larger component.
    Set(u32),
    /// Recently visited. The intensity is 255 for the newest cell and decays toward 1.
    Trail(u8),
    /// On the stack, in the active list, or on the current random walk.
    Active,
    /// Adjacent to a visited place, and not yet visited.
    Frontier,
    /// Visited by the solver.
    Explored,
    /// Eliminated by dead-end filling.
    Filled,
    /// On the solution path.
    Path,
}
