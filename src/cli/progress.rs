//! A progress bar that appears only on a terminal, and only after a delay.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::stderr::print_stderr;

const DISPLAY_DELAY: Duration = Duration::from_millis(400);
const TICK_INTERVAL: Duration = Duration::from_millis(100);
const BAR_LENGTH: u64 = 1_000_000;

/// The bar is cleared on drop.
pub(super) struct ProgressIndicator(ProgressBar);

impl ProgressIndicator {
    pub fn new() -> Self {
        let bar = ProgressBar::hidden();
        bar.set_length(BAR_LENGTH);
        if io::stderr().is_terminal() {
            let weak_bar = bar.downgrade();
            thread::spawn(move || {
                thread::sleep(DISPLAY_DELAY);
                if let Some(bar) = weak_bar.upgrade().filter(|bar| !bar.is_finished()) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(TICK_INTERVAL);
                }
            });
        }
        Self(bar)
    }

    /// Starts a stage that reports its progress, and returns the callback for the completed fraction.
    pub fn start_bar(&self, stage: &'static str) -> impl Fn(f32) -> ControlFlow<()> {
        self.start_stage(stage, "{spinner} {msg} {bar:24} {percent}%{remaining}");
        |fraction| {
            self.0.set_position((fraction * BAR_LENGTH as f32) as u64);
            ControlFlow::Continue(())
        }
    }

    /// Starts a stage whose progress is unknown.
    pub fn start_spinner(&self, stage: &'static str) {
        self.start_stage(stage, "{spinner} {msg} ({elapsed})");
    }

    /// Prints a line on standard error, above the bar.
    pub fn print_line(&self, message: &str) {
        self.0.suspend(|| print_stderr(message));
    }

    /// Clears the bar permanently, so that the terminal is free for a result.
    pub fn close(&self) {
        self.0.finish_and_clear();
    }

    fn start_stage(&self, stage: &'static str, template: &str) {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        self.0
            .set_style(style.with_key("remaining", write_remaining_time));
        self.0.reset_elapsed();
        self.0.set_position(0);
        self.0.set_message(stage);
    }
}

/// Extrapolates from the stage's mean rate. The rate of Wilson's algorithm varies too much for the
/// recent rate, which `{eta}` uses.
fn write_remaining_time(state: &ProgressState, output: &mut dyn std::fmt::Write) {
    let fraction = f64::from(state.fraction());
    let seconds = state.elapsed().as_secs_f64() * (1.0 - fraction) / fraction;
    if let Ok(remaining) = Duration::try_from_secs_f64(seconds.ceil()) {
        write!(output, ", about {} left", HumanDuration(remaining)).ok();
    }
}

impl Drop for ProgressIndicator {
    fn drop(&mut self) {
        self.close();
    }
}
