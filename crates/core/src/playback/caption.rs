//! Captions for the player: one plain sentence that explains each step.

use super::counter::format_thousands;
use super::outcome::StepOutcome;
use crate::analysis::{CellCounts, SolveStep, Solver};
use crate::generate::{Algorithm, Recipe, Step};
use crate::maze::{Axis, Direction};

/// The caption at position 0.
pub(super) fn initial_caption(algorithm: Algorithm, has_scatter_steps: bool) -> &'static str {
    if has_scatter_steps {
        "Every cell starts in a set of its own, and the crossings go down first."
    } else if algorithm.scatters() {
        "Every cell starts in a set of its own, and the maze is done when one set is left."
    } else {
        "Nothing is carved yet: the whole maze will grow from a single cell."
    }
}

pub(super) fn describe_generation_step(
    algorithm: Algorithm,
    step: Step,
    outcome: Option<StepOutcome>,
) -> String {
    match step {
        Step::Begin { at } if algorithm.scatters() => {
            format!("The maze begins at {at}, and random walks will wander until they meet it.")
        }
        Step::Begin { at } => format!("The maze begins at {at}, a cell chosen at random."),
        Step::Scatter { bridge, .. } => format!(
            "A bridge goes {} over a tunnel, as neither of them closes a loop.",
            match bridge {
                Axis::NorthSouth => "north to south",
                Axis::EastWest => "east to west",
            }
        ),
        Step::Carve { direction, .. } => describe_carve(algorithm, direction, outcome),
        Step::Weave {
            direction,
            corridors,
            over,
            ..
        } => describe_weave(algorithm, direction, corridors, over),
        Step::Refuse { .. } => {
            "This wall stays: both sides are in one set already, so a gap would make a loop.".into()
        }
        Step::Hunt { row } => format!(
            "The walker has no way on, so the hunt scans row {row} for an unvisited cell beside the maze."
        ),
        Step::Resume { at, direction } => {
            format!(
                "The hunt finds {at} and joins it to the maze on its {direction} side, to walk on from there."
            )
        }
        Step::Retreat { .. } if algorithm == Algorithm::Backtracker => {
            "There is nowhere new to go from here, so the walker steps back the way it came.".into()
        }
        Step::Retreat { .. } => {
            "This cell has nowhere new to grow, so it leaves the list of active cells.".into()
        }
        Step::Wander { direction, .. } => describe_wander(direction, outcome),
        Step::Loop { direction, .. } => {
            format!("A dead end opens to the {direction}, making a loop and so another way round.")
        }
    }
}

fn describe_carve(
    algorithm: Algorithm,
    direction: Direction,
    outcome: Option<StepOutcome>,
) -> String {
    match (algorithm, outcome) {
        (Algorithm::Wilson, _) => {
            "The walk has met the maze, so its path is carved, without the loops it made.".into()
        }
        (_, Some(StepOutcome::Merged { smaller_size, larger_size })) => format!(
            "This wall opens, as its sides are not yet joined: a set of {} merges with a set of {}.",
            pluralize(smaller_size.into(), "place"), format_thousands(larger_size.into())
        ),
        (Algorithm::Prim, _) => {
            "A frontier cell, picked at random, joins the maze and brings its neighbours to the frontier."
                .into()
        }
        (Algorithm::GrowingTree, _) => {
            format!("An active cell grows {direction} into an unvisited one, which becomes active too.")
        }
        (Algorithm::Backtracker, _) => {
            format!("The walker carves {direction} into an unvisited cell, and remembers the way back.")
        }
        _ => format!("The walker carves {direction}, chosen at random among the unvisited neighbours."),
    }
}

fn describe_weave(
    algorithm: Algorithm,
    direction: Direction,
    crossing_count: u8,
    bridge_mask: u8,
) -> String {
    let bridge_count = (0..crossing_count)
        .filter(|&index| bridge_mask >> index & 1 != 0)
        .count();
    let verb = match bridge_count {
        0 => "tunnels under",
        _ if bridge_count == usize::from(crossing_count) => "bridges over",
        _ => "weaves over and under",
    };
    let obstacle = match crossing_count {
        1 => "a corridor".into(),
        _ => format!("{crossing_count} corridors"),
    };
    match algorithm {
        Algorithm::Prim => format!("A frontier cell {verb} {obstacle} to join the maze beyond."),
        Algorithm::GrowingTree => {
            format!(
                "An active cell {verb} {obstacle} to reach an unvisited cell to the {direction}."
            )
        }
        _ => {
            format!("The walker {verb} {obstacle} to reach an unvisited cell to the {direction}.")
        }
    }
}

fn describe_wander(direction: Direction, outcome: Option<StepOutcome>) -> String {
    match outcome {
        Some(StepOutcome::LoopErased { move_count }) => format!(
            "The walk runs into itself, so it forgets the loop of {} that it just made.",
            pluralize(move_count, "move")
        ),
        Some(StepOutcome::ReachedTree) => {
            format!("The walk steps {direction} and meets the maze, which ends it.")
        }
        _ => format!(
            "The walk wanders {direction} at random, and carves nothing until it meets the maze."
        ),
    }
}

/// The caption at the end of generation. `recipe` is `None` for a maze loaded from a file.
pub(super) fn completed_caption(recipe: Option<&Recipe>, counts: CellCounts) -> String {
    let extra_passages = (counts.passages + 1).saturating_sub(counts.places());
    match (recipe, extra_passages) {
        (None, _) => "This maze was opened from a file, so there is no building to watch.".into(),
        (_, 0) => "The maze is finished, with exactly one route between any two places.".into(),
        (_, loops) => format!(
            "The maze is finished, with {} to give a choice of routes.",
            pluralize(loops, "loop")
        ),
    }
}

pub(super) fn describe_solver_step(solver: Solver, step: SolveStep) -> String {
    let caption = match (solver, step) {
        (Solver::AStar, SolveStep::Explore { distance, .. }) => {
            let moves = pluralize(distance.into(), "move");
            return format!(
                "A* tries the place that promises the shortest route, {moves} from the start."
            );
        }
        (_, SolveStep::Explore { distance, .. }) => {
            let moves = pluralize(distance.into(), "move");
            return format!(
                "The flood reaches a place {moves} from the start, having covered all that are nearer."
            );
        }
        (_, SolveStep::Solved { moves }) => {
            let moves = pluralize(moves.into(), "move");
            return match solver {
                Solver::DepthFirst | Solver::WallFollower => {
                    format!("Solved: without its wrong turns, the route takes {moves}.")
                }
                _ => format!("Solved: the route takes {moves}, and none is shorter."),
            };
        }
        (_, SolveStep::Stuck(error)) => return format!("Stuck: {error}."),
        (Solver::DeadEndFilling, SolveStep::Begin(_)) => {
            "The start and the goal are kept, and every other dead end will be filled in."
        }
        (_, SolveStep::Begin(_)) => {
            "The search begins at the start, and counts a bridge and its tunnel as different places."
        }
        (Solver::WallFollower, SolveStep::Advance(_)) => {
            "The walker takes the leftmost way on, to keep its hand on the wall."
        }
        (Solver::DeadEndFilling, SolveStep::Advance(_)) => {
            "No dead end is left, so the walker follows the one way that is still open."
        }
        (_, SolveStep::Advance(_)) => {
            "The walker takes the first way it has not tried, to go as deep as it can."
        }
        (Solver::WallFollower, SolveStep::Retreat { .. }) => {
            "The wall leads back the way the walker came, so this branch was a wrong turn."
        }
        (_, SolveStep::Retreat { .. }) => {
            "Every way on from here has been tried, so the walker steps back."
        }
        (_, SolveStep::Revisit(_)) => {
            "The wall has led round a loop, to a place that the walker has seen before."
        }
        (_, SolveStep::Fill(_)) => {
            "This place is a dead end, so the route cannot pass through it and it is filled in."
        }
        (_, SolveStep::Trace(_)) => {
            "The goal is found, so the route is traced back the way each place was first reached."
        }
    };
    caption.into()
}

/// Formats `count` with a regular `noun` that agrees with it: "1 move", "2 moves".
fn pluralize(count: u64, noun: &str) -> String {
    let suffix = if count == 1 { "" } else { "s" };
    format!("{} {noun}{suffix}", format_thousands(count))
}
