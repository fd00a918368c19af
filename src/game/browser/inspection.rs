//! The queries behind `window.weaveMaze`. Each returns JSON.
//!
//! The event loop owns the world, so each frame leaves a copy of what they need.

use std::cell::RefCell;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use super::events::queue_command;
use crate::{
    game::{
        automation::{Report, ReportSources},
        maze::find_solution,
        schedule::GameSystems,
    },
    generate::Recipe,
};

thread_local! {
    static REPORT: RefCell<Report> = RefCell::default();
    /// `None` until the first query, since describing the widgets slows every frame.
    static CONTROLS: RefCell<Option<Vec<Value>>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (capture_report, capture_controls).after(GameSystems::DecideExit),
    );
}

fn capture_report(sources: ReportSources) {
    REPORT.set(sources.capture(REPORT.take()));
}

fn capture_controls(egui: Single<(&mut EguiContext, &EguiOutput)>) {
    let (mut context, output) = egui.into_inner();
    let context = context.get_mut();
    if CONTROLS.with_borrow(Option::is_some) {
        context.enable_accesskit();
    }
    let Some(tree) = &output.platform_output.accesskit_update else {
        return;
    };
    let zoom = f64::from(context.zoom_factor());
    let controls = tree.nodes.iter().filter_map(|(_, node)| {
        let (label, bounds) = (node.label()?, node.bounds()?);
        Some(json!({
            "label": label,
            "x": bounds.x0 * zoom,
            "y": bounds.y0 * zoom,
            "width": bounds.width() * zoom,
            "height": bounds.height() * zoom,
        }))
    });
    CONTROLS.set(Some(controls.collect()));
}

/// What `--report` would write now.
#[wasm_bindgen(js_name = getReport)]
pub fn get_report() -> Result<String, JsError> {
    Ok(REPORT.with_borrow(serde_json::to_string)?)
}

/// The label and the bounds in CSS pixels of each control. It is empty at the first call.
#[wasm_bindgen(js_name = getControls)]
pub fn get_controls() -> Result<String, JsError> {
    queue_command(|_| {});
    Ok(CONTROLS
        .with_borrow_mut(|controls| serde_json::to_string(controls.get_or_insert_default()))?)
}

/// Generates the maze of `code` without showing it. It blocks the page until it is done.
#[wasm_bindgen(js_name = describeMaze)]
pub fn describe_maze(code: &str, includes_solution: bool) -> Result<String, JsError> {
    let maze = code.parse::<Recipe>()?.generate()?;
    let description = json!({
        "start": [maze.start.x, maze.start.y],
        "goal": [maze.goal.x, maze.goal.y],
        "fingerprint": format!("{:016x}", maze.grid.fingerprint()),
        "pieces": maze.pieces(),
        "solution": includes_solution.then(|| find_solution(&maze)),
    });
    Ok(description.to_string())
}
