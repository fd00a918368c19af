//! Seeks incrementally, by replaying steps up to a position.

use std::ops::ControlFlow::{self, Break, Continue};

use super::poll::{STEPS_PER_POLL, run_to_completion};
use super::source::PlaybackSource;
use super::state::Playback;

/// An incremental construction of the [`Playback`] at one position. Drop it to cancel.
pub struct Seek {
    source: PlaybackSource,
    start_position: u64,
    target_position: u64,
    playback: Option<Playback>,
}

impl Seek {
    /// Clamps `position` to [`PlaybackSource::end`]. For a position at or after
    /// [`PlaybackSource::generation_end`], generation is not replayed.
    pub fn new(source: &PlaybackSource, position: u64) -> Self {
        let generation_end = source.generation_end();
        Self {
            source: source.clone(),
            start_position: if position < generation_end {
                0
            } else {
                generation_end
            },
            target_position: position.min(source.end()),
            playback: None,
        }
    }

    /// Does one bounded batch of work. Returns the fraction done, which never decreases, or the
    /// playback. A call after completion restarts the seek.
    pub fn poll(&mut self) -> ControlFlow<Playback, f32> {
        let playback = match self.playback.take() {
            Some(mut playback) => {
                for _ in 0..STEPS_PER_POLL.min(self.target_position - playback.position()) {
                    if playback.poll_advance().is_pending() {
                        break;
                    }
                }
                playback
            }
            // Setup takes time proportional to the area, so it has a call to itself.
            None if self.start_position == 0 => Playback::new(&self.source),
            None => Playback::after_generation(&self.source),
        };
        if playback.position() == self.target_position {
            return Break(playback);
        }
        let completed = playback.position() - self.start_position;
        self.playback = Some(playback);
        Continue(completed as f32 / (self.target_position - self.start_position) as f32)
    }
}

impl Playback {
    /// The blocking form of [`Seek`].
    pub fn seek(source: &PlaybackSource, position: u64) -> Self {
        let mut seek = Seek::new(source, position);
        run_to_completion(|| seek.poll())
    }
}
