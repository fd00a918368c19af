//! The `stats` command.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use clap::Args;
use serde::Serialize;

use super::error::CliError;
use super::maze::{MazeArguments, reproduction_hint};
use super::progress::ProgressIndicator;
use super::stderr::print_stderr;
use crate::analysis::{Stats, solve};
use crate::export::{ExportError, Named, Sheet};
use crate::generate::Recipe;
use crate::puzzle::{Metrics, Puzzle, Rules, Tier};

#[derive(Debug, Args)]
pub(super) struct StatsCommand {
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    maze: MazeArguments,
}

#[derive(Serialize)]
struct StatsReport {
    code: Option<String>,
    width: u16,
    height: u16,
    #[serde(flatten)]
    stats: Stats,
    #[serde(flatten)]
    puzzle: Option<PuzzleReport>,
    /// `None` for a saved maze, which is not carved again.
    generation_seconds: Option<f64>,
    solve_seconds: f64,
}

#[derive(Clone, Copy, Serialize)]
struct PuzzleReport {
    rules: Rules,
    /// `None` for a saved puzzle without a share code.
    tier: Option<u8>,
    #[serde(flatten)]
    metrics: Metrics,
}

impl PuzzleReport {
    fn list_rows(self) -> Vec<(&'static str, String)> {
        let Self {
            rules,
            tier,
            metrics,
        } = self;
        let tier = tier.map_or_default(|tier| format!(", tier {tier}"));
        let floor_row = if rules == Rules::Thread {
            (
                "Thread",
                format!("at least {} self-crossings", metrics.min_self_crossings),
            )
        } else {
            (
                "Switches",
                format!("at least {} uses", metrics.min_switch_uses),
            )
        };
        vec![
            ("Rules", format!("{rules}{tier}")),
            floor_row,
            ("Decoys", metrics.decoy_count.to_string()),
            ("False leads", metrics.false_lead_count.to_string()),
            ("Retreat", format!("{} moves", metrics.retreat_distance)),
            (
                "Corridor",
                format!("at most {} moves", metrics.longest_corridor),
            ),
            ("Idle pieces", metrics.idle_piece_count.to_string()),
        ]
    }
}

impl StatsCommand {
    pub fn run(self) -> Result<(), CliError> {
        let indicator = ProgressIndicator::new();
        let named = self.maze.resolve()?.select_maze(&indicator)?;
        let hint = reproduction_hint(&named);
        let report = StatsReport::measure(named, &indicator)?;
        indicator.close();

        let output = &mut io::stdout().lock();
        if self.json {
            serde_json::to_writer(&mut *output, &report).map_err(io::Error::from)?;
            writeln!(output)?;
        } else {
            report.write_table(output)?;
        }
        hint.inspect(|line| print_stderr(line));
        Ok(())
    }
}

impl StatsReport {
    fn measure(named: Named, indicator: &ProgressIndicator) -> Result<Self, CliError> {
        let size = named.size();
        let tier = match &named {
            Named::Recipe(recipe) => Some(recipe.tier),
            Named::Saved(sheet) => sheet
                .code
                .as_deref()
                .and_then(|code| Some(code.parse::<Recipe>().ok()?.tier)),
        };
        let (Sheet { maze, code }, generation_seconds) = match named {
            Named::Saved(sheet) => (sheet, None),
            Named::Recipe(recipe) if recipe.rules.is_puzzle() => {
                let (sheet, seconds) = measure_seconds(|| Sheet::generate(&recipe));
                (sheet?, Some(seconds))
            }
            Named::Recipe(recipe) => {
                let on_progress = indicator.start_bar("Carving");
                let (grid, seconds) = measure_seconds(|| recipe.carve_with_progress(on_progress));
                let grid = grid?.ok_or(ExportError::Cancelled)?;
                (
                    Sheet::from_recipe(&recipe, recipe.finish(grid)),
                    Some(seconds),
                )
            }
        };
        indicator.start_spinner("Measuring");
        let (puzzle, solve_seconds) = if maze.pieces().is_some() {
            measure_seconds(|| Puzzle::from_maze(&maze))
        } else {
            (Ok(None), measure_seconds(|| solve(&maze)).1)
        };
        let puzzle = puzzle
            .map_err(ExportError::from)?
            .map(|puzzle| PuzzleReport {
                rules: puzzle.rules(),
                tier: tier.map(Tier::get),
                metrics: puzzle.measure(),
            });
        let mut stats = Stats::of(&maze);
        if let Some(puzzle) = puzzle {
            stats.solution_length = puzzle.metrics.par.into();
        }
        Ok(Self {
            code,
            width: size.width(),
            height: size.height(),
            stats,
            puzzle,
            generation_seconds,
            solve_seconds,
        })
    }

    fn write_table(&self, output: &mut impl Write) -> io::Result<()> {
        let stats = self.stats;
        let format_with_percentage = |count: u64| {
            format!(
                "{count} ({:.1}%)",
                100.0 * count as f64 / stats.cells as f64
            )
        };
        let format_milliseconds = |seconds: f64| format!("{:.3} ms", seconds * 1e3);
        let rows = [
            ("Size", format!("{}x{}", self.width, self.height)),
            ("Cells", stats.cells.to_string()),
            ("Crossings", format_with_percentage(stats.crossings)),
            ("Dead ends", format_with_percentage(stats.dead_ends)),
            ("Junctions", format_with_percentage(stats.junctions)),
            ("Loops", stats.loops.to_string()),
            ("Solution", format!("{} moves", stats.solution_length)),
            ("Difficulty", stats.difficulty.to_string()),
            ("Solved in", format_milliseconds(self.solve_seconds)),
        ];
        let generation_row = self
            .generation_seconds
            .map(|seconds| ("Carved in", format_milliseconds(seconds)));
        rows.into_iter()
            .chain(generation_row)
            .chain(self.puzzle.map_or_default(PuzzleReport::list_rows))
            .try_for_each(|(name, value)| writeln!(output, "{name:<12}{value}"))
    }
}

fn measure_seconds<T>(operation: impl FnOnce() -> T) -> (T, f64) {
    let start_time = Instant::now();
    let result = black_box(operation());
    (result, start_time.elapsed().as_secs_f64())
}
