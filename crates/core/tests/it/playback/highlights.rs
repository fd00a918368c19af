//! Highlights and counters at each step, checked against the partial grid.

use std::collections::{HashMap, HashSet};

use strum::VariantArray;
use weave_maze_core::analysis::{Distances, Solver, solve};
use weave_maze_core::generate::{Algorithm, Step};
use weave_maze_core::maze::{Direction, Grid, Place};
use weave_maze_core::playback::{
    CounterKind, Highlight, Phase, Playback, PlaybackSource, PlaybackStep,
};

use super::support::{build_source, collect_highlights};
use crate::analysis::samples;

/// Calls `check` after every step of the spanning tree algorithm, for 30 recipes.
fn check_each_step(algorithm: Algorithm, mut check: impl FnMut(&Playback, Step)) {
    let recipes = samples::recipes(11).filter(|recipe| recipe.algorithm == algorithm);
    for recipe in recipes.take(30) {
        let mut playback = Playback::new(&PlaybackSource::from_recipe(recipe).unwrap());
        while let Some(PlaybackStep::Generate(step)) = playback.advance() {
            if !matches!(playback.phase(), Phase::Loops | Phase::Generated) {
                check(&playback, step);
            }
        }
    }
}

fn read_counter(playback: &Playback, kind: CounterKind) -> usize {
    let mut counters = playback.counters().into_iter();
    counters.find(|counter| counter.kind == kind).unwrap().value as usize
}

fn find_highlighted(playback: &Playback, target: Highlight) -> HashSet<Place> {
    let places = collect_highlights(playback)
        .into_iter()
        .filter(|&(_, highlight)| highlight == target);
    places.map(|(place, _)| place).collect()
}

/// The connected components of the partial grid, including blank cells.
fn find_components(playback: &Playback) -> Vec<HashSet<Place>> {
    let mut remaining: Vec<_> = collect_highlights(playback)
        .into_iter()
        .map(|(place, _)| place)
        .collect();
    remaining.retain(|place| playback.is_inside(place.at));
    let mut components = Vec::new();
    while let Some(&origin) = remaining.first() {
        let distances = Distances::from(playback.grid(), origin);
        let component = remaining.extract_if(.., |place| distances.get(*place).is_some());
        components.push(component.collect());
    }
    components
}

/// The places of degree at most 1 in the subgraph induced by `places`.
fn find_leaves(grid: &Grid, places: &HashSet<Place>) -> Vec<Place> {
    let degree = |place| {
        grid.exits(place)
            .filter(|(_, next)| places.contains(next))
            .count()
    };
    places
        .iter()
        .copied()
        .filter(|&place| degree(place) < 2)
        .collect()
}

#[test]
fn kruskal_assigns_a_unique_id_to_each_component() {
    check_each_step(Algorithm::Kruskal, |playback, _| {
        let components = find_components(playback);
        assert_eq!(
            read_counter(playback, CounterKind::Components),
            components.len()
        );
        let crossings = playback
            .grid()
            .cells()
            .iter()
            .filter(|cell| cell.is_crossing());
        assert_eq!(
            read_counter(playback, CounterKind::Crossings),
            crossings.count()
        );
        let mut ids = HashSet::new();
        for component in components {
            let highlights: HashSet<_> = component
                .iter()
                .map(|&place| playback.highlight(place))
                .collect();
            match Vec::from_iter(highlights)[..] {
                [Highlight::None] => assert_eq!(component.len(), 1),
                [Highlight::Set(id)] => assert!(component.len() > 1 && ids.insert(id)),
                ref other => panic!("one component has highlights {other:?}"),
            }
        }
    });
}

#[test]
fn merge_keeps_the_id_of_the_larger_component() {
    let mut playback = Playback::new(&build_source("kruskal-12x12-d70-s3-span3"));
    loop {
        let (before, components) = (
            HashMap::<_, _>::from_iter(collect_highlights(&playback)),
            find_components(&playback),
        );
        let step = playback.advance();
        if playback.phase() == Phase::Generated {
            break;
        }
        let Some(PlaybackStep::Generate(Step::Carve { from, direction })) = step else {
            continue;
        };
        let mut sides = [from, from.toward(direction)]
            .map(Place::ground)
            .map(|place| {
                let component = components
                    .iter()
                    .find(|component| component.contains(&place));
                (component.unwrap().len(), place)
            });
        sides.sort_by_key(|&(size, _)| size);
        let [(smaller, smaller_place), (larger, larger_place)] = sides;
        assert!(smaller == larger || playback.highlight(smaller_place) == before[&larger_place]);
        let caption = playback.caption();
        assert!(caption.contains(&format!("of {smaller} ")), "{caption}");
        assert!(caption.ends_with(&format!("of {larger}.")), "{caption}");
    }
}

#[test]
fn wilson_highlights_the_loop_erased_walk() {
    let mut walk: Vec<HashSet<Place>> = Vec::new();
    check_each_step(Algorithm::Wilson, |playback, step| {
        let components = find_components(playback);
        assert_eq!(
            read_counter(playback, CounterKind::Components),
            components.len()
        );
        let Step::Wander { from, direction } = step else {
            return walk.clear();
        };
        let head = Place::ground(from.toward(direction));
        assert_eq!(playback.head(), Some(head));
        let has_arrived = playback.caption().contains("and meets the maze");
        for place in [Place::ground(from), head]
            .iter()
            .take(if has_arrived { 1 } else { 2 })
        {
            match walk.iter().position(|component| component.contains(place)) {
                Some(index) => walk.truncate(index + 1),
                None => walk.extend(
                    components
                        .iter()
                        .find(|component| component.contains(place))
                        .cloned(),
                ),
            }
        }
        let expected: HashSet<_> = walk.iter().flatten().copied().collect();
        assert_eq!(find_highlighted(playback, Highlight::Active), expected);
        assert_eq!(
            has_arrived,
            matches!(playback.highlight(head), Highlight::Set(_))
        );
        if has_arrived {
            walk.clear();
        }
    });
}

#[test]
fn backtracker_stack_is_a_path_that_ends_at_the_head() {
    check_each_step(Algorithm::Backtracker, |playback, _| {
        let leaves = find_leaves(
            playback.grid(),
            &find_highlighted(playback, Highlight::Active),
        );
        match playback.head() {
            Some(head) => assert!(leaves.len() <= 2 && leaves.contains(&head)),
            None => assert_eq!(
                (
                    leaves.len(),
                    read_counter(playback, CounterKind::StackDepth)
                ),
                (0, 0)
            ),
        }
    });
}

#[test]
fn growing_tree_highlights_every_cell_with_an_unvisited_neighbor() {
    check_each_step(Algorithm::GrowingTree, |playback, step| {
        let grid = playback.grid();
        for place in grid.places().filter(|place| !grid[place.at].is_crossing()) {
            let neighbors = Direction::ALL.map(|side| place.at.toward(side));
            let can_grow = (neighbors.iter())
                .any(|&coord| playback.is_inside(coord) && grid[coord].is_blank());
            assert!(!can_grow || playback.highlight(place) == Highlight::Active);
        }
        let is_finished = matches!(step, Step::Retreat { .. });
        assert_eq!(
            playback.highlight(playback.head().unwrap()) == Highlight::None,
            is_finished
        );
    });
}

#[test]
fn prim_frontier_is_the_unvisited_neighbors_of_the_tree() {
    check_each_step(Algorithm::Prim, |playback, step| {
        let is_visited =
            |coord| !playback.grid().get(coord).is_blank() || step == Step::Begin { at: coord };
        let cells = || {
            playback
                .grid()
                .size()
                .coords()
                .filter(|&coord| playback.is_inside(coord))
        };
        let frontier: HashSet<_> = cells()
            .filter(|&coord| {
                !is_visited(coord)
                    && Direction::ALL
                        .iter()
                        .any(|&side| is_visited(coord.toward(side)))
            })
            .map(Place::ground)
            .collect();
        assert_eq!(find_highlighted(playback, Highlight::Frontier), frontier);
        assert_eq!(
            read_counter(playback, CounterKind::FrontierSize),
            frontier.len()
        );
        let visited = cells().filter(|&coord| is_visited(coord));
        assert_eq!(
            read_counter(playback, CounterKind::VisitedCells),
            visited.count()
        );
    });
}

#[test]
fn hunt_and_kill_has_either_a_head_or_a_scan_row() {
    check_each_step(Algorithm::HuntAndKill, |playback, step| {
        if let Step::Hunt { row } = step {
            assert_eq!((playback.hunt_row(), playback.head()), (Some(row), None));
        } else {
            assert_eq!(playback.hunt_row(), None);
            assert_eq!(
                playback.highlight(playback.head().unwrap()),
                Highlight::Trail(255)
            );
        }
    });
}

#[test]
fn trail_intensity_decays_monotonically() {
    let mut playback = Playback::seek(&build_source("hunt-and-kill-10x10-d0-s1"), 1);
    let first = playback.head().unwrap();
    let mut intensities = Vec::new();
    while let Highlight::Trail(intensity) = playback.highlight(first) {
        intensities.push(intensity);
        playback.advance();
    }
    assert_eq!(playback.phase(), Phase::Grow);
    assert!(intensities.is_sorted_by(|newer, older| newer >= older));
    assert!(intensities.last() < Some(&32));
}

#[test]
fn each_solver_uses_its_highlights_and_traces_the_path() {
    let source = build_source("kruskal-12x12-d50-s2");
    let path = HashSet::from_iter(solve(source.maze()).unwrap());
    for &solver in Solver::VARIANTS {
        let mut playback =
            Playback::seek(&source.with_solver(Some(solver)), source.generation_end());
        let mut used = HashSet::new();
        while playback.advance().is_some() {
            used.extend(
                collect_highlights(&playback)
                    .into_iter()
                    .map(|(_, highlight)| highlight),
            );
        }
        let specific = match solver {
            Solver::BreadthFirst | Solver::AStar => [Highlight::Frontier, Highlight::Explored],
            Solver::DepthFirst | Solver::WallFollower => [Highlight::Active, Highlight::Explored],
            Solver::DeadEndFilling => [Highlight::Filled, Highlight::Active],
        };
        let expected = specific
            .into_iter()
            .chain([Highlight::None, Highlight::Path])
            .collect();
        assert_eq!(used, expected, "{solver}");
        assert_eq!(find_highlighted(&playback, Highlight::Path), path);
        assert_eq!(
            read_counter(&playback, CounterKind::PathLength),
            path.len() - 1
        );
    }
}
