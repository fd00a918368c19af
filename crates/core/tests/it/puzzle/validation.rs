//! Invalid pieces are refused with their cause.

use weave_maze_core::maze::{Coord, Maze};
use weave_maze_core::puzzle::{Group, Pieces, Puzzle, PuzzleError, Rules, Switch};

use super::support::{create_loop_maze, create_pieces};

fn expect_error(maze: Maze, pieces: Pieces) -> PuzzleError {
    Puzzle::from_maze(&maze.with_pieces(pieces)).unwrap_err()
}

#[test]
fn classic_maze_has_no_puzzle() {
    assert_eq!(Puzzle::from_maze(&create_loop_maze()), Ok(None));
    assert_eq!(
        create_loop_maze().with_pieces(Pieces::default()),
        create_loop_maze()
    );
}

#[test]
fn switch_must_be_on_a_ground_cell_other_than_the_ends() {
    for [x, y] in [[0, 1], [1, 2], [1, 1], [0, 0], [3, 0], [u16::MAX, u16::MAX]] {
        let coord = Coord::new(x, y);
        let pieces = Pieces {
            switches: vec![(coord, Switch::Wheel)],
            ..create_pieces(Rules::Tide)
        };
        assert_eq!(
            expect_error(create_loop_maze(), pieces),
            PuzzleError::InvalidCell("wheel", coord)
        );
    }
}

#[test]
fn inconsistent_pieces_are_refused() {
    let (ground, crossing) = (Coord::new(2, 0), Coord::new(1, 1));
    let (wheel, lever) = (
        (ground, Switch::Wheel),
        (ground, Switch::Lever(Group::Square)),
    );
    for (rules, switches, grouped_coord, expected) in [
        (
            Rules::Tide,
            vec![],
            None,
            "no solution under the tide rules",
        ),
        (
            Rules::Tide,
            vec![lever],
            None,
            "the tide rules have no lever, but there is one at (2, 0)",
        ),
        (
            Rules::Thread,
            vec![wheel],
            None,
            "the thread rules have no wheel",
        ),
        (
            Rules::Locks,
            vec![wheel, lever],
            Some(crossing),
            "cell (2, 0) has more than one piece",
        ),
        (
            Rules::Locks,
            vec![lever],
            None,
            "the square group has a lever, but no crossing",
        ),
        (
            Rules::Locks,
            vec![wheel],
            Some(crossing),
            "the square group has crossings, but no lever",
        ),
        (
            Rules::Locks,
            vec![lever],
            Some(ground),
            "(2, 0) is in the square group, but is not a crossing",
        ),
    ] {
        let groups = Vec::from_iter(grouped_coord.map(|coord| (coord, Group::Square)));
        let message = expect_error(
            create_loop_maze(),
            Pieces {
                switches,
                groups,
                ..create_pieces(rules)
            },
        )
        .to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn start_and_goal_must_differ() {
    let maze = create_loop_maze();
    let start = maze.start;
    let error = expect_error(
        Maze {
            goal: start,
            ..maze
        },
        create_pieces(Rules::Thread),
    );
    assert_eq!(error, PuzzleError::InvalidEnds(start, start));
}

#[test]
fn thread_maze_with_too_many_paths_is_refused() {
    let recipe: weave_maze_core::generate::Recipe =
        "kruskal-20x20-d50-s1-loops100".parse().unwrap();
    let error = expect_error(recipe.generate().unwrap(), create_pieces(Rules::Thread));
    assert!(matches!(error, PuzzleError::TooManyPaths(_)));
}
