//! The arguments that select a maze, which every command shares.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use clap::builder::TypedValueParser;

use super::error::CliError;
use super::inputs::InputFiles;
use super::progress::ProgressIndicator;
use super::stderr::print_stderr;
use super::values::{enum_parser, number_parser, path_parser};
use crate::analysis::{Ends, solve};
use crate::export::{Batch, ExportError, Named, Sheet};
use crate::generate::{Algorithm, Mask, Percent, Recipe, Seed, Shape, Span, TierOverrides};
use crate::maze::{Maze, Size};
use crate::puzzle::{Rules, Tier};

#[derive(Debug, Args)]
pub(super) struct MazeArguments {
    /// A share code such as kruskal-20x15-d50-s42 or any text that holds one, a saved maze (.json),
    /// the last line that one of Jamis Buck's Ruby scripts printed, or - for standard input
    #[arg(value_name = "MAZE", allow_negative_numbers = true, value_hint = clap::ValueHint::FilePath)]
    words: Vec<String>,
    #[command(flatten)]
    options: MazeOptions,
}

/// Each of these overrides its part of a code.
#[derive(Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Maze options", about = None, long_about = None)]
struct MazeOptions {
    /// The rule set: a classic maze, or a puzzle [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = enum_parser(Rules::description))]
    rules: Option<Rules>,
    /// How hard a puzzle is. It also chooses the size, density and loops that are not given [default: 2]
    #[arg(long, value_name = "1-5", allow_negative_numbers = true, value_parser = number_parser(1..=5_u8).try_map(|number| Tier::new(number).ok_or("tier must be from 1 to 5")))]
    tier: Option<Tier>,
    /// How the passages are carved [default: kruskal]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = enum_parser(Algorithm::description))]
    algorithm: Option<Algorithm>,
    /// Cells from west to east [default: 10]
    #[arg(long, value_name = "CELLS", allow_negative_numbers = true, value_parser = number_parser(1..=Size::MAX_SIDE))]
    width: Option<u16>,
    /// Cells from north to south [default: the width]
    #[arg(long, value_name = "CELLS", allow_negative_numbers = true, value_parser = number_parser(1..=Size::MAX_SIDE))]
    height: Option<u16>,
    /// The chance of a crossing wherever one is possible [default: 50]
    #[arg(long, value_name = "0-100", allow_negative_numbers = true)]
    density: Option<Percent>,
    /// A 64-bit number, or any text [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How often growing-tree takes the newest cell, not a random one [default: 50]
    #[arg(long, value_name = "0-100", allow_negative_numbers = true)]
    mix: Option<Percent>,
    /// The most crossings that may stand in a row [default: 1]
    #[arg(long, value_name = "1-8", allow_negative_numbers = true)]
    span: Option<Span>,
    /// The share of dead ends that are opened up [default: 0]
    #[arg(long, value_name = "0-100", allow_negative_numbers = true)]
    loops: Option<Percent>,
    /// Where the start and the goal go [default: border]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = enum_parser(Ends::description))]
    ends: Option<Ends>,
    /// The outline [default: rectangle]
    #[arg(long, ignore_case = true, value_parser = enum_parser(Shape::description))]
    shape: Option<Shape>,
    /// A picture whose dark, opaque part the maze fills
    #[arg(long, value_name = "PNG", value_parser = path_parser(), value_hint = clap::ValueHint::FilePath)]
    mask: Option<PathBuf>,
    /// Take the hardest of this many consecutive seeds [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_parser(1..=Recipe::MAX_BEST_OF))]
    best_of: Option<u32>,
}

/// The maze that the arguments select, validated but not yet generated.
#[derive(Debug)]
pub(super) struct MazeSelection {
    pub named: Named,
    pub input_files: InputFiles,
    /// The number of seeds to take the hardest of.
    best_of: u32,
}

impl MazeArguments {
    /// Whether MAZE or any maze option was given.
    pub fn is_given(&self) -> bool {
        !self.words.is_empty() || self.options != MazeOptions::default()
    }

    pub fn resolve(&self) -> Result<MazeSelection, CliError> {
        let mut input_files = InputFiles::default();
        if let Some(path) = &self.options.mask {
            input_files.add_path("--mask", path);
        }
        let named = match self.read_maze(&mut input_files)? {
            None => Named::Recipe(self.options.apply(None)?),
            Some(Named::Recipe(recipe)) => Named::Recipe(self.options.apply(Some(recipe))?),
            Some(Named::Saved(sheet)) => self.options.apply_to_saved(sheet)?,
        };
        Ok(MazeSelection {
            named,
            input_files,
            best_of: self.options.best_of.unwrap_or(1),
        })
    }

    /// Reads the MAZE argument, if given, and records its file in `input_files`.
    fn read_maze(&self, input_files: &mut InputFiles) -> Result<Option<Named>, CliError> {
        if self.words.is_empty() {
            return Ok(None);
        }
        // Unquoted text, such as a script's last line, arrives as several arguments.
        let name = self.words.join(" ");
        if name != "-" {
            let named = Named::parse(&name)?;
            if matches!(named, Named::Saved(_)) {
                input_files.add_path("MAZE", &Named::parse_path(&name));
            }
            return Ok(Some(named));
        }
        if io::stdin().is_terminal() {
            print_stderr("note: reading the maze from standard input, until end of file");
        }
        input_files.add_stdin("MAZE");
        Ok(Some(Named::from_reader(
            io::stdin().lock(),
            "standard input",
        )?))
    }
}

impl MazeOptions {
    fn apply(&self, base: Option<Recipe>) -> Result<Recipe, CliError> {
        let inherited = base.as_ref().map_or_default(Recipe::tier_overrides);
        let base = base.unwrap_or_else(|| Recipe {
            seed: Seed::random(),
            ..Recipe::default()
        });
        let recipe = Recipe {
            rules: self.rules.unwrap_or(base.rules),
            tier: self.tier.unwrap_or(base.tier),
            algorithm: self.algorithm.unwrap_or(base.algorithm),
            seed: self.seed.unwrap_or(base.seed),
            mix: self.mix.unwrap_or(base.mix),
            span: self.span.unwrap_or(base.span),
            ends: self.ends.unwrap_or(base.ends),
            shape: self.shape.unwrap_or(base.shape),
            mask: self.mask.as_deref().map(Mask::open).transpose()?,
            ..base
        };
        if let (Some(tier), Rules::Classic) = (self.tier, recipe.rules) {
            return Err(CliError::usage(format_args!(
                "--tier {tier} is for a puzzle; add --rules tide, turntable, locks or thread"
            )));
        }
        let overrides = TierOverrides {
            size: Some(self.resolve_size(&recipe, inherited.size)?),
            density: self.density.or(inherited.density),
            loops: self.loops.or(inherited.loops),
        };
        let recipe = recipe.with_tier_defaults(overrides);
        recipe.validate()?;
        Ok(recipe)
    }

    /// `inherited_size` is the size that the share code spells out, if it does.
    fn resolve_size(
        &self,
        recipe: &Recipe,
        inherited_size: Option<Size>,
    ) -> Result<Size, CliError> {
        let base_size = inherited_size.unwrap_or_else(|| recipe.default_size());
        let width = self.width.unwrap_or(base_size.width());
        let height = self.height.or(inherited_size.map(Size::height));
        Ok(match (self.height, &recipe.mask) {
            (None, Some(mask)) => mask.size_for_width(width.into())?,
            _ => Size::new(width.into(), height.unwrap_or(width).into())?,
        })
    }

    /// A saved maze is already carved, so only its endpoints can change.
    fn apply_to_saved(&self, sheet: Sheet) -> Result<Named, CliError> {
        if *self
            != (Self {
                ends: self.ends,
                ..Self::default()
            })
        {
            let hint = sheet
                .code
                .map(|code| format!("; to tune it, give its code, {code}"));
            return Err(CliError::usage(format_args!(
                "a saved maze is already carved, so it takes no maze option but --ends{}",
                hint.unwrap_or_default()
            )));
        }
        let Some(ends) = self.ends else {
            return Ok(Named::Saved(sheet));
        };
        if let Some(Ok(recipe)) = sheet.code.as_deref().map(str::parse) {
            return Ok(Named::Recipe(Recipe { ends, ..recipe }));
        }
        if sheet.maze.pieces().is_some() {
            return Err(CliError::usage(format_args!(
                "--ends {ends} cannot move the ends of a saved puzzle, since its pieces depend on them"
            )));
        }
        let Maze { grid, start, .. } = Arc::unwrap_or_clone(sheet.maze);
        let (start, goal) = ends.choose(&grid, start);
        let maze = Arc::new(Maze { grid, start, goal });
        solve(&maze).ok_or(ExportError::NoSolution)?;
        Ok(Named::Saved(Sheet { maze, code: None }))
    }
}

impl MazeSelection {
    /// The series of `count` mazes that starts with this one.
    pub fn to_batch(&self, count: u32) -> Result<Batch, CliError> {
        let Named::Recipe(recipe) = &self.named else {
            return Err(CliError::usage(
                "--count takes consecutive seeds, and a saved maze has none",
            ));
        };
        let batch = Batch {
            first: recipe.clone(),
            count,
            best_of: self.best_of,
        };
        batch.validate()?;
        Ok(batch)
    }

    /// The maze of a command that makes one: with `--best-of`, the hardest candidate.
    pub fn select_maze(&self, indicator: &ProgressIndicator) -> Result<Named, CliError> {
        if matches!(self.named, Named::Saved(_)) {
            return Ok(self.named.clone());
        }
        let on_progress = indicator.start_bar("Choosing the hardest");
        Ok(Named::Recipe(
            self.to_batch(1)?.select_recipe(0, on_progress)?,
        ))
    }
}

/// A line that tells the user how to reproduce this maze, if that is possible.
pub(super) fn reproduction_hint(named: &Named) -> Option<String> {
    match named {
        Named::Recipe(recipe) => {
            let format_seed_hint = || {
                format!(
                    "a masked maze has no share code; repeat it with --seed {}",
                    recipe.seed
                )
            };
            Some(recipe.code().unwrap_or_else(format_seed_hint))
        }
        Named::Saved(sheet) => sheet.code.clone(),
    }
}
