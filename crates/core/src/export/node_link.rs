//! The maze as node-link JSON, which `NetworkX` and D3 read. Nodes and edges are streamed.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use super::error::ExportError;
use super::progress::ProgressSink;
use super::sheet::Sheet;
use crate::maze::{Graph, Group, Level, Maze, Piece, Pieces, Place, PlaceMap, Rules, Switch};

/// The number of nodes between two progress reports.
const NODES_PER_REPORT: usize = 1 << 12;

#[derive(Serialize)]
struct GraphAttributes<'a> {
    code: Option<&'a str>,
    start: u32,
    goal: u32,
    rules: Rules,
    par: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<u32>>,
}

#[derive(Serialize)]
struct Node {
    id: usize,
    x: f32,
    y: f32,
    level: Level,
    /// `"tide"` for a wheel, or the index of a lever's group.
    #[serde(skip_serializing_if = "Option::is_none")]
    switch: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lantern: bool,
}

/// `solution` gives the par. It is listed only if `includes_solution` is set.
pub(super) fn write(
    sheet: &Sheet,
    solution: &[Place],
    includes_solution: bool,
    output: &mut impl Write,
    progress: ProgressSink,
) -> Result<(), ExportError> {
    let maze = &*sheet.maze;
    let places = list_places(maze);
    let mut ids = PlaceMap::new(maze.grid.size(), 0);
    for (id, &place) in (0..).zip(&places) {
        ids[place] = id;
    }
    let attributes = GraphAttributes {
        code: sheet.code.as_deref(),
        start: ids[maze.start_place()],
        goal: ids[maze.goal_place()],
        rules: maze.pieces().map_or(Rules::Classic, |pieces| pieces.rules),
        par: solution.len() - 1,
        solution: includes_solution.then(|| solution.iter().map(|&place| ids[place]).collect()),
    };
    output.write_all(b"{\"directed\": false, \"multigraph\": false,\n \"graph\": ")?;
    serde_json::to_writer(&mut *output, &attributes).map_err(io::Error::from)?;

    let mut report = |completed_count: usize| {
        if completed_count.is_multiple_of(NODES_PER_REPORT) {
            progress(completed_count as f32 / (2 * places.len()) as f32)?;
        }
        Ok::<(), ExportError>(())
    };
    output.write_all(b",\n \"nodes\": [")?;
    for (id, &place) in places.iter().enumerate() {
        output.write_all(if id == 0 { b"\n  " } else { b",\n  " })?;
        let node = create_node(&maze.grid, maze.pieces(), id, place);
        serde_json::to_writer(&mut *output, &node).map_err(io::Error::from)?;
        report(id)?;
    }
    output.write_all(b"\n ],\n \"edges\": [")?;
    let mut separator = "";
    for (id, &place) in places.iter().enumerate() {
        let targets = maze.grid.neighbors(place).map(|neighbor| ids[neighbor]);
        for target in targets.filter(|&target| target as usize > id) {
            write!(
                output,
                "{separator}\n  {{\"source\":{id},\"target\":{target}}}"
            )?;
            separator = ",";
        }
        report(places.len() + id)?;
    }
    Ok(output.write_all(b"\n ]}\n")?)
}

/// Every place in row order. A start that is its own goal may have no neighbor, and then comes last.
fn list_places(maze: &Maze) -> Vec<Place> {
    let is_start_isolated = maze.grid.neighbors(maze.start_place()).next().is_none();
    maze.grid
        .places()
        .chain(is_start_isolated.then(|| maze.start_place()))
        .collect()
}

fn create_node(graph: &impl Graph, pieces: Option<&Pieces>, id: usize, place: Place) -> Node {
    let piece = pieces.and_then(|pieces| pieces.piece_at(place.at));
    let [x, y] = graph.position(place).to_array();
    Node {
        id,
        x,
        y,
        level: place.level,
        switch: match piece {
            Some(Piece::Switch(Switch::Wheel)) => Some("tide".into()),
            Some(Piece::Switch(Switch::Lever(group))) => Some(group.index().into()),
            _ => None,
        },
        group: pieces
            .and_then(|pieces| pieces.group_at(place.at))
            .map(Group::index),
        lantern: piece == Some(Piece::Lantern),
    }
}
