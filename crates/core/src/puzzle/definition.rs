//! A validated, immutable puzzle.

use super::error::PuzzleError;
use super::node_graph::{Node, NodeGraph};
use super::simple_paths::{MAX_SOLVER_STEP_COUNT, StepLimitExceeded, find_shortest_solution};
use super::switch_space::SwitchSpace;
use super::validation::validate_pieces;
use crate::maze::{Coord, Graph, Maze, Pieces, Place, Rules};

/// A maze with pieces, known to be solvable. It holds its own copy of the maze's adjacency.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pieces: Pieces,
    pub(super) graph: NodeGraph,
    pub(super) space: SwitchSpace,
    pub(super) lanterns: Vec<Node>,
    /// The nodes of [`Puzzle::solution_places`].
    pub(super) solution: Vec<Node>,
}

impl Puzzle {
    /// The largest width times height of a puzzle's maze.
    pub const MAX_CELL_COUNT: usize = 2_500;

    /// Validates `pieces` against the maze, and solves the puzzle once.
    pub fn new(
        maze: &impl Graph,
        start: Coord,
        goal: Coord,
        pieces: Pieces,
    ) -> Result<Self, PuzzleError> {
        let (cell_count, limit) = (maze.size().area(), Self::MAX_CELL_COUNT);
        if !pieces.rules.is_puzzle() {
            return Err(PuzzleError::ClassicRules);
        }
        if cell_count > limit {
            return Err(PuzzleError::TooManyCells { cell_count, limit });
        }
        let graph = NodeGraph::new(maze, start, goal)
            .filter(|_| start != goal)
            .ok_or(PuzzleError::InvalidEnds(start, goal))?;
        validate_pieces(&graph, &pieces)?;

        let space = SwitchSpace::new(&graph, &pieces);
        let lantern_places = pieces.lanterns.iter().copied().map(Place::ground);
        let lanterns: Vec<Node> = lantern_places
            .filter_map(|place| graph.find_node(place))
            .collect();
        let solution = if pieces.rules == Rules::Thread {
            find_shortest_solution(&graph, &lanterns, &[graph.start])
                .map_err(|StepLimitExceeded| PuzzleError::TooManyPaths(MAX_SOLVER_STEP_COUNT))?
        } else {
            let states = space.solve(&graph, (graph.start, space.initial_mode));
            states.map(|states| states.into_iter().map(|(node, _)| node).collect())
        };
        Ok(Self {
            solution: solution.ok_or(PuzzleError::Unsolvable(pieces.rules))?,
            pieces,
            graph,
            space,
            lanterns,
        })
    }

    /// The puzzle of [`Maze::pieces`], or `None` for a classic maze.
    pub fn from_maze(maze: &Maze) -> Result<Option<Self>, PuzzleError> {
        let create_puzzle =
            |pieces: &Pieces| Self::new(&maze.grid, maze.start, maze.goal, pieces.clone());
        maze.pieces().map(create_puzzle).transpose()
    }

    /// The rule set, which is never [`Rules::Classic`].
    pub const fn rules(&self) -> Rules {
        self.pieces.rules
    }

    /// The switches, crossing groups and lanterns.
    pub const fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    /// The least number of moves that solves the puzzle. Using a switch is one move.
    pub fn par(&self) -> u32 {
        self.solution.len() as u32 - 1
    }

    /// A solution at par, from the start to the goal. A place that repeats at once is one use of
    /// its switch.
    pub fn solution_places(&self) -> Vec<Place> {
        self.get_places(&self.solution)
    }

    pub(super) fn get_places(&self, nodes: &[Node]) -> Vec<Place> {
        nodes.iter().map(|&node| self.graph.places[node]).collect()
    }

    /// The node of a place taken from a `State`.
    pub(super) fn get_node(&self, place: Place) -> Node {
        self.graph
            .find_node(place)
            .expect("state must belong to this puzzle")
    }
}
