//! `SourceBuilder` and `Seek` work in bounded batches and report progress.

use std::ops::ControlFlow;

use strum::VariantArray;
use weave_maze_core::analysis::Solver;
use weave_maze_core::generate::{Algorithm, Recipe, RecipeError, Seed, Stream};
use weave_maze_core::playback::{Phase, Playback, Seek, SourceBuilder};

use super::support::{build_source, collect_highlights};

/// An upper bound on the steps in one batch.
const MAX_STEPS_PER_POLL: u64 = 10_000;

/// Polls to completion, checks the reported fractions, and returns them with the output.
fn poll_to_completion<T>(mut poll: impl FnMut() -> ControlFlow<T, f32>) -> (T, Vec<f32>) {
    let mut fractions = Vec::new();
    loop {
        match poll() {
            ControlFlow::Continue(fraction) => fractions.push(fraction),
            ControlFlow::Break(output) => return (output, fractions),
        }
        assert!(fractions.is_sorted(), "{fractions:?}");
        assert!(
            (0.0..=1.0).contains(&fractions[fractions.len() - 1]),
            "{fractions:?}"
        );
    }
}

#[test]
fn builder_generates_the_recipe_in_bounded_batches() {
    for algorithm in Algorithm::VARIANTS {
        let recipe: Recipe = format!("{algorithm}-200x200-d50-s1-loops20")
            .parse()
            .unwrap();
        let mut builder = SourceBuilder::new(recipe.clone()).unwrap();
        let (source, fractions) = poll_to_completion(|| builder.poll());
        assert_eq!(**source.maze(), recipe.generate().unwrap());
        assert_eq!(source.end(), recipe.steps().unwrap().count() as u64);
        assert!(fractions.len() as u64 >= source.end() / MAX_STEPS_PER_POLL);
        assert!(
            fractions
                .iter()
                .any(|fraction| (0.1..0.9).contains(fraction)),
            "{algorithm}: {fractions:?}"
        );
        assert_eq!(builder.poll().break_value().unwrap().end(), source.end());
    }
}

#[test]
fn builder_rejects_an_invalid_recipe_before_polling() {
    let recipe = Recipe {
        seed: Seed(u64::MAX),
        stream: Stream::Ruby,
        ..Recipe::default()
    };
    std::assert_matches!(
        SourceBuilder::new(recipe).err(),
        Some(RecipeError::SeedTooLargeForRuby(_))
    );
}

#[test]
fn builder_counts_solver_steps_in_bounded_batches() {
    let mut source = build_source("kruskal-200x200-d50-s1");
    for &solver in Solver::VARIANTS {
        let expected = solver.steps(source.maze().clone()).count() as u64;
        let mut builder = SourceBuilder::with_solver(&source, Some(solver));
        let fractions;
        (source, fractions) = poll_to_completion(|| builder.poll());
        assert_eq!(source.solver(), Some(solver));
        assert_eq!(source.end() - source.generation_end(), expected);
        assert!(fractions.len() as u64 >= expected / MAX_STEPS_PER_POLL);
    }
}

#[test]
fn seek_in_bounded_batches_matches_playing() {
    let source = build_source("kruskal-200x200-d50-s1").with_solver(Some(Solver::DeadEndFilling));
    let mut expected = Playback::new(&source);
    for (start, position) in [
        (0, source.generation_end() - 1),
        (source.generation_end(), source.end()),
    ] {
        let mut seek = Seek::new(&source, position);
        let (playback, fractions) = poll_to_completion(|| seek.poll());
        while expected.position() < position {
            expected.advance();
        }
        assert_eq!(playback.position(), position);
        assert_eq!(collect_highlights(&playback), collect_highlights(&expected));
        assert!(fractions.len() as u64 >= (position - start) / MAX_STEPS_PER_POLL);
        assert!(fractions.last() > Some(&0.7));
    }
}

#[test]
fn seek_to_generation_end_skips_generation() {
    let source = build_source("kruskal-200x200-d50-s1");
    let playback = Seek::new(&source, source.generation_end())
        .poll()
        .break_value();
    assert_eq!(
        playback.map(|playback| playback.phase()),
        Some(Phase::Generated)
    );
}

#[test]
fn poll_advance_yields_while_kruskal_orders_its_edges() {
    let source = build_source("kruskal-400x400-d0-s1");
    let mut playback = Playback::new(&source);
    assert!(playback.poll_advance().is_pending());
    assert_eq!(playback.position(), 0);
    assert_eq!(playback.advance(), Playback::seek(&source, 1).last_step());
    assert_eq!(playback.position(), 1);
}
