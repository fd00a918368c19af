//! Checks that each piece belongs to the rule set and stands on a valid cell.

use std::collections::HashSet;

use super::error::PuzzleError;
use super::node_graph::NodeGraph;
use crate::maze::{Coord, Group, Level, Pieces, Place, Rules, Switch};

pub(super) fn validate_pieces(graph: &NodeGraph, pieces: &Pieces) -> Result<(), PuzzleError> {
    let rules = pieces.rules;
    let mut occupied = HashSet::new();
    let mut register_piece = |piece, coord: Coord, is_supported: bool| {
        if !is_supported {
            Err(PuzzleError::UnsupportedPiece {
                rules,
                piece,
                coord,
            })
        } else if occupied.insert(coord) {
            Ok(())
        } else {
            Err(PuzzleError::DuplicatePiece(coord))
        }
    };

    let switches = pieces.switches.iter().map(|&(coord, switch)| match switch {
        Switch::Wheel => ("wheel", coord, rules.has_wheels()),
        Switch::Lever(_) => ("lever", coord, rules.has_levers()),
    });
    let lanterns = pieces
        .lanterns
        .iter()
        .map(|&coord| ("lantern", coord, rules == Rules::Thread));
    for (piece, coord, is_supported) in switches.chain(lanterns) {
        register_piece(piece, coord, is_supported)?;
        let node = graph.find_node(Place::ground(coord));
        if !node.is_some_and(|node| graph.can_hold_piece(node)) {
            return Err(PuzzleError::InvalidCell(piece, coord));
        }
    }
    for &(coord, group) in &pieces.groups {
        if graph.find_node(Place::new(coord, Level::Bridge)).is_none() {
            return Err(PuzzleError::NotACrossing(group, coord));
        }
        register_piece("crossing group", coord, rules.has_levers())?;
    }
    for group in Group::ALL {
        let has_lever = pieces
            .switches
            .iter()
            .any(|&(_, switch)| switch == Switch::Lever(group));
        let has_crossing = pieces.groups.iter().any(|&(_, member)| member == group);
        match (has_lever, has_crossing) {
            (false, true) => return Err(PuzzleError::MissingLever(group)),
            (true, false) => return Err(PuzzleError::EmptyGroup(group)),
            _ => {}
        }
    }
    Ok(())
}
