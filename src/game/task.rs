//! Work that is too long for a frame. It runs on the task pool, reports progress and can be cancelled.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task, futures::check_ready},
};

/// A shorter task shows no progress bar, which would only flicker.
const PROGRESS_DELAY: Duration = Duration::from_millis(200);
/// Below this fraction, an estimate of the remaining time is mostly noise.
const MIN_ESTIMATE_FRACTION: f32 = 0.02;
/// How long a task runs before it yields. A browser runs tasks on the page's thread.
const TIME_SLICE: Duration = Duration::from_millis(12);

/// Cancels every task that shows a progress bar.
#[derive(Event, Clone, Copy, Debug)]
pub struct CancelTasks;

/// A slot for one task. Starting another cancels the previous one.
pub(super) struct BackgroundTask<T>(Option<RunningTask<T>>);

struct RunningTask<T> {
    task: Task<T>,
    progress: CancelOnDrop,
    label: &'static str,
    start_time: Instant,
}

/// The task's side of the progress bar.
#[derive(Clone, Default)]
pub(super) struct TaskProgress(Arc<SharedProgress>);

#[derive(Default)]
struct SharedProgress {
    fraction_bits: AtomicU32,
    is_cancelled: AtomicBool,
}

struct CancelOnDrop(TaskProgress);

/// What to show while a task runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TaskStatus {
    /// What the task does.
    pub label: &'static str,
    /// The fraction done, from 0 to 1.
    pub fraction: f32,
    /// The estimated time until it finishes.
    pub remaining: Option<Duration>,
}

impl<T> Default for BackgroundTask<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start<F>(&mut self, label: &'static str, work: impl FnOnce(TaskProgress) -> F)
    where
        F: ConditionalSendFuture<Output = T> + 'static,
    {
        let progress = TaskProgress::default();
        let previous = self.0.take().map(|running| running.task);
        let future = work(progress.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            // Cancellation is cooperative. Waiting for it bounds peak memory.
            if let Some(previous) = previous {
                previous.cancel().await;
            }
            future.await
        });
        self.0 = Some(RunningTask {
            task,
            progress: CancelOnDrop(progress),
            label,
            start_time: Instant::now(),
        });
    }

    /// Returns the result once, when it is ready.
    pub fn poll(&mut self) -> Option<T> {
        let result = check_ready(&mut self.0.as_mut()?.task)?;
        self.0 = None;
        Some(result)
    }

    /// Blocks until the result is ready. A browser cannot block, so there it only polls.
    pub fn wait(&mut self) -> Option<T> {
        if cfg!(target_family = "wasm") {
            return self.poll();
        }
        let mut running = self.0.take()?;
        Some(bevy::tasks::block_on(&mut running.task))
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn status(&self) -> Option<TaskStatus> {
        let running = self.0.as_ref()?;
        let (elapsed, fraction) = (running.start_time.elapsed(), running.progress.0.fraction());
        (elapsed > PROGRESS_DELAY).then(|| TaskStatus {
            label: running.label,
            fraction,
            remaining: (fraction >= MIN_ESTIMATE_FRACTION)
                .then(|| elapsed.mul_f32((1.0 - fraction) / fraction)),
        })
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.0.is_cancelled.store(true, Relaxed);
    }
}

impl TaskProgress {
    /// Stores the fraction done, for work that never yields. Breaks if the task is cancelled.
    pub fn report(&self, fraction: f32) -> ControlFlow<()> {
        let bits = fraction.clamp(0.0, 1.0).to_bits();
        self.0.fraction_bits.store(bits, Relaxed);
        if self.0.is_cancelled.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Calls `poll` until it breaks with a result, and reports each fraction that it continues with.
    pub async fn run_in_slices<T>(&self, mut poll: impl FnMut() -> ControlFlow<T, f32>) -> T {
        let mut slice_start = Instant::now();
        loop {
            let is_cancelled = match poll() {
                ControlFlow::Break(result) => return result,
                ControlFlow::Continue(fraction) => self.report(fraction).is_break(),
            };
            if is_cancelled || slice_start.elapsed() > TIME_SLICE {
                yield_to_executor().await;
                slice_start = Instant::now();
            }
        }
    }

    fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }
}

/// A cancelled task ends here. In a browser only a timer, not a microtask, lets the page run.
pub(super) async fn yield_to_executor() {
    #[cfg(target_family = "wasm")]
    gloo_timers::future::TimeoutFuture::new(0).await;
    #[cfg(not(target_family = "wasm"))]
    bevy::tasks::futures_lite::future::yield_now().await;
}
