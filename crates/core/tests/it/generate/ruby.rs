//! With Ruby's stream, the generators reproduce the output of Jamis Buck's scripts.

use serde::Deserialize;
use weave_maze_core::maze::Grid;

use super::support::recipe;

/// One run of a script. A small maze also has the cells that each step changed, as `[x, y, bits]`.
#[derive(Deserialize)]
struct ScriptRun {
    command: String,
    cells: Vec<Vec<u8>>,
    order: Option<Vec<Vec<(u16, u16, u8)>>>,
}

fn load_script_runs() -> impl Iterator<Item = ScriptRun> {
    let lines = include_str!("../../../../../tests/fixtures/ruby-steps.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn cells_match_scripts() {
    for run in load_script_runs() {
        let grid = recipe(&run.command).carve().unwrap();
        let rows = grid.rows().map(bytemuck::cast_slice::<_, u8>);
        assert_eq!(rows.collect::<Vec<_>>(), run.cells, "{}", run.command);
    }
}

#[test]
fn step_order_matches_scripts() {
    for (command, order) in load_script_runs().filter_map(|run| Some((run.command, run.order?))) {
        let recipe = recipe(&command);
        let mut grid = Grid::blank(recipe.size);
        let mut actual = Vec::new();
        for step in recipe.steps().unwrap() {
            step.apply(&mut grid);
            let cells = step.changed_cells();
            let mut changed: Vec<_> = cells
                .map(|coord| (coord.x, coord.y, grid[coord].bits()))
                .collect();
            changed.sort_by_key(|&(x, y, _)| (y, x));
            actual.extend((!changed.is_empty()).then_some(changed));
        }
        assert_eq!(actual, order, "{command}");
    }
}
