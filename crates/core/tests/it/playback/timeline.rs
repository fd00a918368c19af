//! Playing, seeking, phases and captions.

use std::fmt::Debug;

use strum::VariantArray;
use weave_maze_core::analysis::Solver;
use weave_maze_core::playback::{
    Counter, CounterKind, Highlight, Phase, Playback, PlaybackSource, PlaybackStep,
    format_thousands,
};

use super::support::{build_source, collect_highlights};
use crate::analysis::samples;

/// Sources that combine every algorithm with every solver.
fn sample_sources(max_side_length: u64, count: usize) -> impl Iterator<Item = PlaybackSource> {
    let recipes = samples::recipes(max_side_length).take(count);
    (recipes.zip(Solver::VARIANTS.iter().cycle())).map(|(recipe, &solver)| {
        PlaybackSource::from_recipe(recipe)
            .unwrap()
            .with_solver(Some(solver))
    })
}

fn take_snapshot(playback: &Playback) -> impl PartialEq + Debug + use<> {
    let text = (playback.phase(), playback.caption(), playback.counters());
    let cursor = (
        playback.position(),
        playback.last_step(),
        playback.head(),
        playback.hunt_row(),
    );
    (
        cursor,
        text,
        playback.grid().clone(),
        collect_highlights(playback),
    )
}

fn collect_phases(source: &PlaybackSource) -> Vec<Phase> {
    let mut playback = Playback::new(source);
    let mut phases = vec![playback.phase()];
    while playback.advance().is_some() {
        phases.push(playback.phase());
    }
    phases.dedup();
    phases
}

#[test]
fn seek_matches_playing_at_every_position() {
    for source in sample_sources(9, 90) {
        let mut playback = Playback::new(&source);
        for position in 0..=source.end() {
            assert_eq!(
                take_snapshot(&Playback::seek(&source, position)),
                take_snapshot(&playback)
            );
            assert_eq!(playback.advance().is_some(), position < source.end());
        }
        assert_eq!(
            take_snapshot(&Playback::seek(&source, u64::MAX)),
            take_snapshot(&playback)
        );
    }
}

#[test]
fn generation_ends_with_the_recipe_maze_and_no_highlights() {
    for source in sample_sources(14, 120) {
        assert_eq!(
            **source.maze(),
            source.recipe().unwrap().generate().unwrap()
        );
        let Some(last_step) = source.generation_end().checked_sub(1) else {
            continue;
        };
        let mut playback = Playback::seek(&source, last_step);
        let mut grid = playback.grid().clone();
        let Some(PlaybackStep::Generate(step)) = playback.advance() else {
            panic!("expected a generation step at position {last_step}");
        };
        step.apply(&mut grid);
        assert_eq!((&grid, playback.grid()), (&source.maze().grid, &grid));
        assert_eq!(
            (playback.phase(), playback.head()),
            (Phase::Generated, None)
        );
        assert!(
            collect_highlights(&playback)
                .iter()
                .all(|&(_, highlight)| highlight == Highlight::None)
        );
    }
}

#[test]
fn every_step_has_a_caption_and_counters() {
    for source in sample_sources(14, 120) {
        let mut playback = Playback::new(&source);
        for _ in 0..=source.end() {
            let caption = playback.caption();
            assert!(caption.len() <= 110, "{caption}");
            assert!(caption.starts_with(char::is_uppercase) && caption.ends_with('.'));
            assert!((1..=3).contains(&playback.counters().len()));
            assert!(
                playback
                    .head()
                    .is_none_or(|head| playback.grid().holds(head))
            );
            let step = playback.advance();
            assert!(step.is_none() || step == playback.last_step());
        }
    }
}

#[test]
fn phases_occur_in_order() {
    use Phase::{Generated, Grow, Join, Loops, Scatter, Solve, Solved, Stuck};
    let kruskal = build_source("kruskal-12x12-d50-s1-loops50");
    let solved = kruskal.with_solver(Some(Solver::BreadthFirst));
    assert_eq!(
        collect_phases(&solved),
        [Scatter, Join, Loops, Generated, Solve, Solved]
    );
    assert_eq!(
        Playback::seek(&kruskal, kruskal.crossing_placement_end()).phase(),
        Scatter
    );
    assert_eq!(
        Playback::seek(&kruskal, kruskal.crossing_placement_end() + 1).phase(),
        Join
    );
    assert_eq!(
        collect_phases(&build_source("wilson-6x6-d0-s1")),
        [Join, Generated]
    );
    assert_eq!(
        collect_phases(&build_source("prim-6x6-d50-s1")),
        [Grow, Generated]
    );

    let loaded = PlaybackSource::from_maze(samples::create_cycle_around_goal().into());
    let unsolvable = loaded.with_solver(Some(Solver::WallFollower));
    assert_eq!(collect_phases(&loaded), [Generated]);
    assert_eq!(collect_phases(&unsolvable), [Generated, Solve, Stuck]);
    assert!(
        Playback::seek(&unsolvable, unsolvable.end())
            .caption()
            .contains("loop")
    );
    assert_eq!(unsolvable.with_solver(None).end(), 0);
}

#[test]
fn counters_agree_in_number_and_group_thousands() {
    let source = build_source("kruskal-40x30-d0-s1");
    let format_counters = |position| {
        let counters = Playback::seek(&source, position).counters();
        Vec::from_iter(counters.iter().map(ToString::to_string)).join("; ")
    };
    assert_eq!(
        format_counters(0),
        "1,200 sets left; 0 crossings; 0 walls kept"
    );
    let single_cell = Playback::seek(&build_source("kruskal-1x1-d0-s1"), u64::MAX);
    assert_eq!(single_cell.counters()[0].to_string(), "1 cell");
    let last_set = Counter {
        kind: CounterKind::Components,
        value: 1,
    };
    assert_eq!(last_set.to_string(), "1 set left");
    assert_eq!(
        [0, 999, 1000, 1_002_003].map(format_thousands),
        ["0", "999", "1,000", "1,002,003"]
    );
}

#[test]
fn playback_is_send_and_sync() {
    fn assert_send_sync<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let source = assert_send_sync(build_source("wilson-8x8-d50-s1"));
    let worker = std::thread::spawn(move || assert_send_sync(Playback::seek(&source, 20)));
    assert_eq!(worker.join().unwrap().position(), 20);
}
