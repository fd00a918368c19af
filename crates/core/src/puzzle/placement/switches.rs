//! Places wheels, levers and crossing groups by stochastic hill climbing with restarts.

use std::collections::VecDeque;

use super::context::{Candidate, Placement, SearchContext};
use super::layout::{Domain, Layout};
use crate::maze::{Level, Rules};
use crate::puzzle::mode::{HIGH_TIDE, Mode};
use crate::puzzle::node_graph::NodeGraph;
use crate::puzzle::regions::RegionGraph;

/// Each restart takes the most promising of this many mazes.
const MAZES_PER_RESTART: usize = 6;

/// A climb ends after this many mutations a crossing without a better score.
const STALL_LIMIT_PER_CROSSING: usize = 25;

/// The percentage of the work that goes to restarts. The rest refines the best result.
const RESTART_PERCENT: u64 = 70;

/// Every valid layout scores higher than every invalid one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    /// The tier's floor is not met. The value measures progress toward it.
    Invalid(i32),
    /// The value measures quality.
    Valid(i32),
}

impl Score {
    const fn is_valid(self) -> bool {
        matches!(self, Self::Valid(_))
    }

    const fn minus(self, amount: i32) -> Self {
        match self {
            Self::Invalid(value) => Self::Invalid(value - amount),
            Self::Valid(value) => Self::Valid(value - amount),
        }
    }
}

/// A candidate maze with the best layout found for it.
struct Climber {
    candidate: Candidate,
    domain: Domain,
    layout: Layout,
    score: Score,
}

pub(super) fn place_switches(context: &mut SearchContext) -> Option<Placement> {
    let mut best: Option<Climber> = None;
    while context.should_continue(best.is_some(), RESTART_PERCENT) {
        let Some(mut climber) = Climber::new(context) else {
            continue;
        };
        let stall_limit = STALL_LIMIT_PER_CROSSING * climber.domain.bridges.len();
        climber.climb(context, stall_limit, best.is_some());
        if climber.score.is_valid() && best.as_ref().is_none_or(|best| climber.score > best.score) {
            best = Some(climber);
        }
    }
    let mut best = best?;
    best.climb(context, usize::MAX, true);
    best.remove_idle_switches()?;
    Some(best.layout.to_placement(context.rules, &best.candidate))
}

impl Climber {
    /// `None` if, in each maze tried, the goal can be reached without passing a crossing.
    fn new(context: &mut SearchContext) -> Option<Self> {
        let max_useful_count = context.floor() + 1;
        let (crossing_count, candidate) = (0..MAZES_PER_RESTART)
            .filter_map(|_| context.generate_candidate())
            .map(|candidate| (count_unavoidable_crossings(&candidate.graph), candidate))
            .max_by_key(|&(count, _)| count.min(max_useful_count))?;
        let domain = Domain::new(context, &candidate).filter(|_| crossing_count > 0)?;
        let layout = Layout::new(context, &candidate.graph, &domain);
        let score = evaluate_layout(context, &candidate, &layout, Score::Invalid(i32::MIN));
        Some(Self {
            candidate,
            domain,
            layout,
            score,
        })
    }

    /// Mutates until `stall_limit` consecutive mutations have not raised the best score.
    fn climb(&mut self, context: &mut SearchContext, stall_limit: usize, has_result: bool) {
        let (mut layout, mut score) = (self.layout.clone(), self.score);
        let mut stall_count = 0;
        while stall_count < stall_limit && context.should_continue(has_result, 100) {
            let mut mutant = layout.clone();
            for _ in 0..context.choose(&[1, 1, 2]) {
                mutant.mutate(context, &self.candidate.graph, &self.domain);
            }
            // Accepting a slightly worse layout lets the climb leave a local maximum.
            let threshold = score.minus(context.choose(&[0, 0, 0, 0, 2, 4, 8, 16]));
            let mutant_score = evaluate_layout(context, &self.candidate, &mutant, threshold);
            if mutant_score >= threshold {
                (layout, score) = (mutant, mutant_score);
            }
            stall_count += 1;
            if score > self.score {
                (self.layout, self.score, stall_count) = (layout.clone(), score, 0);
            }
        }
    }

    /// The solution does not use them, so it remains, and no solution needs fewer switch uses.
    fn remove_idle_switches(&mut self) -> Option<()> {
        let Candidate {
            graph,
            goal_distances,
            ..
        } = &self.candidate;
        let regions = RegionGraph::new(graph, &self.layout.space, goal_distances);
        for node in regions.analyze(std::iter::empty())?.idle_switches {
            self.layout.remove_switch(node);
        }
        Some(())
    }
}

/// The score of `layout`. Below `threshold`, it may be lower than the true score.
fn evaluate_layout(
    context: &mut SearchContext,
    candidate: &Candidate,
    layout: &Layout,
    threshold: Score,
) -> Score {
    let Candidate {
        graph,
        goal_distances,
        ..
    } = candidate;
    let regions = RegionGraph::new(graph, &layout.space, goal_distances);
    context.add_work(40 + regions.state_count() + graph.node_count() / 4);
    let floor = context.floor();
    let depth_reward = 10 * regions.max_depth().min(floor) as i32;
    let Some(switch_uses) = regions.min_switch_uses() else {
        return Score::Invalid(depth_reward - 4 * regions.min_goal_distance() as i32);
    };
    let progress = Score::Invalid(depth_reward + 20 * switch_uses.min(floor) as i32);
    if switch_uses < floor {
        return progress;
    }
    context.add_work(100 + 2 * regions.state_count() + graph.node_count());
    let Some(analysis) = regions.analyze(layout.grouped_bridges()) else {
        return progress;
    };
    let (metrics, tier) = (analysis.metrics, context.tier);
    let reward = 20 * metrics.decoy_count.min(tier.select([1, 2, 3, 4, 6]))
        + 10 * analysis
            .self_crossing_count
            .min(tier.select([1, 1, 2, 2, 3]));
    let penalty = 60 * (switch_uses - floor)
        + metrics.par
        + 3 * metrics.par.saturating_sub(8 + 7 * floor)
        + 6 * layout.switch_count()
        + 15 * layout.count_duplicate_levers()
        + 2 * regions.count_unreachable_nodes();
    let score = Score::Valid(context.score_metrics(&metrics) + reward as i32 - penalty as i32);

    let needs_check = context.rules == Rules::Locks && score >= threshold;
    // A `locks` puzzle must be unsolvable with only its wheels, and with only its levers.
    let mut is_solvable_with = |toggle_mask: Mode| {
        let mut space = layout.space.clone();
        space
            .toggle_bits
            .iter_mut()
            .for_each(|bit| *bit &= toggle_mask);
        let regions = RegionGraph::new(graph, &space, goal_distances);
        context.add_work(40 + regions.state_count());
        regions.min_switch_uses().is_some()
    };

    if needs_check && (is_solvable_with(HIGH_TIDE) || is_solvable_with(!HIGH_TIDE)) {
        progress
    } else {
        score
    }
}

/// The fewest crossing passages on any path from the start to the goal, by 0-1 breadth-first search.
fn count_unavoidable_crossings(graph: &NodeGraph) -> u32 {
    let mut is_settled = vec![false; graph.node_count()];
    let mut queue = VecDeque::from([(graph.start, 0)]);
    while let Some((node, count)) = queue.pop_front() {
        if node == graph.goal {
            return count;
        }
        if std::mem::replace(&mut is_settled[node], true) {
            continue;
        }
        for next in graph.neighbors(node).filter(|&next| !is_settled[next]) {
            if graph.places[next].level == Level::Ground {
                queue.push_front((next, count));
            } else {
                queue.push_back((next, count + 1));
            }
        }
    }
    0
}
