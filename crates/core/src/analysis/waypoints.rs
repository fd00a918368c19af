//! The shortest path from the start to the goal through a small set of waypoints.

use super::bfs::Bfs;
use super::path::shortest_route;
use crate::maze::{Graph, Maze, Place};

/// The running time is exponential in the waypoint count.
const MAX_WAYPOINTS: usize = 12;

/// The shortest walk from the start to the goal that visits all `waypoints` in any order, or `None`
/// if one is unreachable.
///
/// # Panics
///
/// If there are more than 12 `waypoints`.
pub fn shortest_tour<G: Graph>(maze: &Maze<G>, waypoints: &[Place]) -> Option<Vec<Place>> {
    assert!(
        waypoints.len() <= MAX_WAYPOINTS,
        "waypoints must have at most {MAX_WAYPOINTS} elements, got {}",
        waypoints.len()
    );
    let graph = &maze.grid;
    if !waypoints
        .iter()
        .all(|&waypoint| graph.contains_place(waypoint))
    {
        return None;
    }
    let points = [waypoints, &[maze.start_place(), maze.goal_place()]].concat();
    let distances = waypoints
        .iter()
        .map(|&waypoint| measure_distances(graph, waypoint, &points))
        .collect::<Option<Vec<_>>>()?;

    let ordered_waypoints = held_karp_order(&distances)
        .into_iter()
        .map(|waypoint| waypoints[waypoint]);
    let mut path = vec![maze.start_place()];
    for next in ordered_waypoints.chain([maze.goal_place()]) {
        let current = path.pop()?;
        path.extend(shortest_route(graph, current, next)?);
    }
    Some(path)
}

/// The distance of each of `targets`, from one search that stops at the farthest.
fn measure_distances(graph: &impl Graph, source: Place, targets: &[Place]) -> Option<Vec<u64>> {
    let mut distances: Vec<_> = targets
        .iter()
        .map(|&target| (target == source).then_some(0))
        .collect();
    let mut bfs = Bfs::new(graph, source);
    while distances.contains(&None) {
        let visit = bfs.next(graph)?;
        for (distance, &target) in distances.iter_mut().zip(targets) {
            if visit.is_at(target, graph.size()) {
                *distance = Some(visit.distance.into());
            }
        }
    }
    distances.into_iter().collect()
}

/// The optimal order of the waypoints, by the Held-Karp algorithm. Each row of `distances` runs
/// from one waypoint to every waypoint, then to the start, then to the goal.
fn held_karp_order(distances: &[Vec<u64>]) -> Vec<usize> {
    let count = distances.len();
    let (start, goal) = (count, count + 1);
    // `costs[remaining][waypoint]` is the length of the shortest walk from `waypoint` through the
    // bit set `remaining` to the goal.
    let mut costs: Vec<Vec<u64>> = Vec::with_capacity(1 << count);
    let best_next = |costs: &[Vec<u64>], from: usize, remaining: usize| {
        (0..count)
            .filter(|next| remaining & 1 << next != 0)
            .map(|next| {
                (
                    distances[next][from] + costs[remaining ^ 1 << next][next],
                    next,
                )
            })
            .min()
    };
    for remaining in 0..1 << count {
        let lengths = (0..count).map(|waypoint| {
            best_next(&costs, waypoint, remaining)
                .map_or(distances[waypoint][goal], |(length, _)| length)
        });
        costs.push(lengths.collect());
    }

    let mut order = Vec::with_capacity(count);
    let (mut current, mut remaining) = (start, (1 << count) - 1);
    while let Some((_, next)) = best_next(&costs, current, remaining) {
        order.push(next);
        (current, remaining) = (next, remaining ^ 1 << next);
    }
    order
}
