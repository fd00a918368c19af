//! The phases of a playback.

/// The phase of the last step, or of the first step at position 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Crossings are being placed.
    Scatter,
    /// Components are being merged.
    Join,
    /// A single tree is growing.
    Grow,
    /// Dead ends are being opened into loops.
    Loops,
    /// Generation is complete, and no solver has started.
    Generated,
    /// A solver is running.
    Solve,
    /// The solver has traced its path.
    Solved,
    /// The solver has failed.
    Stuck,
}

impl Phase {
    /// The text shown on the timeline.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Scatter => "Scattering crossings",
            Self::Join => "Joining sets",
            Self::Grow => "Growing",
            Self::Loops => "Opening loops",
            Self::Generated => "Finished",
            Self::Solve => "Solving",
            Self::Solved => "Solved",
            Self::Stuck => "Stuck",
        }
    }
}
