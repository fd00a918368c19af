//! The daily puzzle and the classic daily maze, which are the same for every player on a UTC date.
//!
//! Records are keyed by date, so the maze of a date must never change.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::{Date, Weekday};
use jiff::tz::Offset;

use crate::analysis::Stats;
use crate::generate::{Recipe, Seed};
use crate::maze::{Maze, Rules};
use crate::puzzle::Tier;

/// Four to six minutes of walking, at 1.5 seconds per move.
const DIFFICULTY_RANGE: RangeInclusive<u64> = 160..=240;
/// The length of the solution as a percentage of the difficulty. The rest is wrong turns.
const SOLUTION_PERCENT_RANGE: RangeInclusive<u64> = 40..=74;
/// A seed is the date as YYYYMMDD times this, plus a candidate index.
const SEEDS_PER_DAY: u64 = 1000;

/// The current date in UTC.
pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

/// The puzzle of `date`. The weekday selects the rules and the tier, and the seed is YYYYMMDD.
pub fn daily_puzzle_recipe(date: Date) -> Recipe {
    let (rules, tier) = match date.weekday() {
        Weekday::Monday => (Rules::Tide, Tier::Three),
        Weekday::Tuesday => (Rules::Thread, Tier::Three),
        Weekday::Wednesday => (Rules::Turntable, Tier::Three),
        Weekday::Thursday => (Rules::Tide, Tier::Five),
        Weekday::Friday => (Rules::Thread, Tier::Four),
        Weekday::Saturday => (Rules::Turntable, Tier::Four),
        Weekday::Sunday => (Rules::Locks, Tier::Four),
    };
    Recipe::from_rules(rules, tier, Seed(encode_date(date)))
}

/// The inverse of [`daily_puzzle_recipe`], for dates with a four-digit year.
pub(super) fn find_daily_puzzle_date(recipe: &Recipe) -> Option<Date> {
    decode_date(recipe.seed.0).filter(|&date| *recipe == daily_puzzle_recipe(date))
}

/// The classic maze of `date`: the weekday's recipe with the first seed that meets the difficulty target.
///
/// ```
/// use jiff::civil::date;
/// use weave_maze::gameplay::daily_recipe;
///
/// assert_ne!(daily_recipe(date(2030, 1, 7)), daily_recipe(date(2030, 1, 14)));
/// ```
pub fn daily_recipe(date: Date) -> Recipe {
    (0..SEEDS_PER_DAY)
        .map(|index| build_candidate(date, index))
        .find(|recipe| (recipe.generate()).is_ok_and(|maze| meets_difficulty_target(&maze)))
        .unwrap_or_else(|| build_candidate(date, 0))
}

/// The inverse of [`daily_recipe`], for dates with a four-digit year.
pub(super) fn find_daily_date(recipe: &Recipe) -> Option<Date> {
    let date = decode_date(recipe.seed.0 / SEEDS_PER_DAY)?;
    let index = recipe.seed.0 % SEEDS_PER_DAY;
    // The second comparison generates mazes, so the cheap one comes first.
    let is_daily = *recipe == build_candidate(date, index) && *recipe == daily_recipe(date);
    is_daily.then_some(date)
}

/// `date` as the decimal number YYYYMMDD.
fn encode_date(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

fn decode_date(digits: u64) -> Option<Date> {
    let year = (i16::try_from(digits / 10_000).ok()).filter(|&year| year >= 1000)?;
    Date::new(year, (digits / 100 % 100) as i8, (digits % 100) as i8).ok()
}

fn build_candidate(date: Date, index: u64) -> Recipe {
    let code = match date.weekday() {
        Weekday::Monday => "kruskal-16x16-d45-s0",
        Weekday::Tuesday => "hunt-and-kill-15x15-d90-s0",
        Weekday::Wednesday => "wilson-19x19-d35-s0-circle",
        Weekday::Thursday => "backtracker-14x14-d100-s0-span3",
        Weekday::Friday => "growing-tree-22x22-d90-s0-diamond-mix90",
        Weekday::Saturday => "kruskal-20x20-d50-s0-span3-ring",
        Weekday::Sunday => "hunt-and-kill-19x18-d100-s0-span2-heart",
    };
    Recipe {
        seed: Seed(encode_date(date) * SEEDS_PER_DAY + index),
        ..code.parse().expect("each weekday has a valid code")
    }
}

fn meets_difficulty_target(maze: &Maze) -> bool {
    let stats = Stats::of(maze);
    DIFFICULTY_RANGE.contains(&stats.difficulty)
        && SOLUTION_PERCENT_RANGE.contains(&(stats.solution_length * 100 / stats.difficulty))
}
