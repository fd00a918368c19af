//! Unbiased random sampling that is identical on every platform.
//!
//! A seed must give the same maze in every release. Only raw bytes are taken from other crates,
//! since their sampling algorithms may change.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_mt::Mt;

use super::DirectionSet;
use crate::{
    generate::{Percent, Seed, Stream},
    maze::Direction,
};

const BUFFER_BYTES: usize = 1024;

/// The least common multiple of 1 to 4, so one sample selects uniformly from any direction set.
const SAMPLE_COUNT: usize = 12;

/// For each sample, the direction selected from each direction set, in two bits a set. A shift is
/// faster than a second lookup, and this is on the critical path of every move.
const DIRECTION_TABLE: [u32; SAMPLE_COUNT] = {
    let mut table = [0; SAMPLE_COUNT];
    let mut sides = 1;
    while sides < 16 {
        let (mut sample, mut side) = (0, 0);
        while sample < SAMPLE_COUNT {
            if sides >> side & 1 == 1 {
                table[sample] |= side << (2 * sides);
                sample += 1;
            }
            side = (side + 1) % 4;
        }
        sides += 1;
    }
    table
};

enum Source {
    ChaCha(Box<ChaCha8Rng>),
    Ruby(Box<Mt>),
}

pub struct StableRng {
    source: Source,
    buffer: [u8; BUFFER_BYTES],
    cursor: usize,
}

impl StableRng {
    pub fn new(stream: Stream, seed: Seed) -> Self {
        let source = match stream {
            Stream::ChaCha => {
                let mut key = [0; 32];
                key[..8].copy_from_slice(&seed.0.to_le_bytes());
                Source::ChaCha(Box::new(ChaCha8Rng::from_seed(key)))
            }
            Stream::Ruby => Source::Ruby(Box::new(Mt::new(seed.0 as u32))),
        };
        Self {
            source,
            buffer: [0; BUFFER_BYTES],
            cursor: BUFFER_BYTES,
        }
    }

    /// Whether the samples must match those of a Ruby script.
    #[inline]
    pub const fn is_ruby(&self) -> bool {
        matches!(self.source, Source::Ruby(_))
    }

    #[inline]
    pub fn next_bytes<const N: usize>(&mut self) -> [u8; N] {
        if self.cursor > BUFFER_BYTES - N {
            std::hint::cold_path();
            self.source.fill(&mut self.buffer);
            self.cursor = 0;
        }
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.buffer[self.cursor..][..N]);
        self.cursor += N;
        bytes
    }

    pub fn fill(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(64) {
            chunk.copy_from_slice(&self.next_bytes::<64>()[..chunk.len()]);
        }
    }

    #[inline]
    pub fn next_byte(&mut self) -> u8 {
        u8::from_le_bytes(self.next_bytes())
    }

    #[inline]
    fn next_u32(&mut self) -> u32 {
        u32::from_le_bytes(self.next_bytes())
    }

    /// A uniform integer in `0..count` from `N` bytes, by Lemire's multiply-and-reject method.
    #[inline]
    fn sample_bounded<const N: usize>(&mut self, count: u32) -> usize {
        let (count, value_count) = (u64::from(count), 1 << (8 * N));
        loop {
            let mut bytes = [0; 8];
            bytes[..N].copy_from_slice(&self.next_bytes::<N>());
            let scaled = u64::from_le_bytes(bytes) * count;
            let fraction = scaled % value_count;
            if fraction < count && fraction < value_count % count {
                std::hint::cold_path();
                continue;
            }
            return (scaled / value_count) as usize;
        }
    }

    /// A uniform index in `0..length`.
    #[inline]
    pub fn random_index(&mut self, length: usize) -> usize {
        if self.is_ruby() {
            return self.ruby_below(length as u32) as usize;
        }
        self.sample_bounded::<4>(length as u32)
    }

    /// A uniform integer in `0..count`. It consumes half as many bytes as [`Self::random_index`].
    #[inline]
    pub fn random_u8_below(&mut self, count: u8) -> u8 {
        if self.is_ruby() {
            return self.ruby_below(count.into()) as u8;
        }
        self.sample_bounded::<2>(count.into()) as u8
    }

    #[inline]
    pub fn random_bool(&mut self, percent: Percent) -> bool {
        self.random_u8_below(100) < percent.get()
    }

    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.random_index(last + 1));
        }
    }

    /// A uniform element of `candidates`, or `None` if it is empty.
    #[inline(always)]
    pub fn choose_direction(&mut self, candidates: DirectionSet) -> Option<Direction> {
        if self.is_ruby() {
            return self.ruby_direction(candidates);
        }
        if candidates.is_empty() {
            return None;
        }
        let table = DIRECTION_TABLE[self.sample_bounded::<2>(SAMPLE_COUNT as u32)];
        Some(Direction::from_low_bits(
            (table >> (2 * candidates.bits())) as u8,
        ))
    }

    /// Ruby's `rand`, a fraction, times 2⁵³.
    pub fn ruby_fraction(&mut self) -> u64 {
        u64::from(self.next_u32() >> 5) << 26 | u64::from(self.next_u32() >> 6)
    }

    /// Ruby's `rand(count)`, which consumes nothing if `count` is 1.
    #[cold]
    fn ruby_below(&mut self, count: u32) -> u32 {
        if count == 1 {
            return 0;
        }
        let mask = u32::MAX >> (count - 1).leading_zeros();
        loop {
            let number = self.next_u32() & mask;
            if number < count {
                return number;
            }
        }
    }

    /// The script shuffles all four directions, even at a dead end, and takes the first candidate.
    #[cold]
    fn ruby_direction(&mut self, candidates: DirectionSet) -> Option<Direction> {
        let mut directions = Direction::ALL;
        self.shuffle(&mut directions);
        directions
            .into_iter()
            .find(|&side| candidates.contains(side))
    }
}

impl Source {
    #[cold]
    fn fill(&mut self, buffer: &mut [u8]) {
        match self {
            Self::ChaCha(source) => source.fill_bytes(buffer),
            Self::Ruby(source) => source.fill_bytes(buffer),
        }
    }
}
