//! The batch size and the blocking driver of incremental operations.

use std::ops::ControlFlow;

/// The maximum number of steps that one `poll` call takes.
pub(super) const STEPS_PER_POLL: u64 = 1 << 13;

/// Calls `poll` until it breaks, and returns the output.
pub(super) fn run_to_completion<T>(mut poll: impl FnMut() -> ControlFlow<T, f32>) -> T {
    loop {
        if let ControlFlow::Break(output) = poll() {
            return output;
        }
    }
}
