//! Progress reporting and cancellation.

use std::ops::ControlFlow;

use super::error::ExportError;

/// A callback that receives the completed fraction of a job, from 0 to 1.
pub type Progress<'a> = &'a (dyn Fn(f32) + Sync);

/// The callback that writers use. It fails with [`ExportError::Cancelled`], so `?` stops them.
pub(super) type ProgressSink<'a> = &'a mut dyn FnMut(f32) -> Result<(), ExportError>;

/// Converts the result of a caller's progress callback to that of a [`ProgressSink`].
pub(super) fn check_cancellation(flow: ControlFlow<()>) -> Result<(), ExportError> {
    match flow {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(ExportError::Cancelled),
    }
}
