//! The Watch tab: playback options, solvers, overlays and statistics.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Grid, RichText, Slider, Ui};
use strum::VariantArray;

use super::frame::PanelBody;
use crate::{
    analysis::{Solver, Stats},
    game::{
        camera::{Orbit, ToggleTopDown},
        maze::{
            CurrentMaze, MazeAnalysis, MazeLoader, NewMaze, Overlays, SetOverlays, SetSolver,
            Speed, Timeline,
        },
        settings::BindableAction,
        ui::{
            controls::UiControls,
            style,
            widgets::{self, add_section_heading},
        },
    },
    playback::{PlaybackSource, format_thousands},
};

/// The end of the speed slider, in steps per second. It stands for [`Speed::Instant`].
const MAX_RATE: f64 = 1e7;

pub(super) fn show_watch_tab(
    mut body: ResMut<PanelBody>,
    mut controls: UiControls,
    current: Option<Res<CurrentMaze>>,
    loader: Res<MazeLoader>,
    analysis: Res<MazeAnalysis>,
    orbit: Res<Orbit>,
    mut timeline: ResMut<Timeline>,
) {
    body.show(|ui| {
        let Some(current) = current else {
            return;
        };
        add_section_heading(ui, "Playback");
        show_speed_controls(ui, &mut timeline, &current.source);
        ui.columns_const(|[left, right]| {
            let new = controls.shortcut_button("New maze", BindableAction::NewMaze);
            controls.add_button(left, new, "Watch another maze being built.", NewMaze);
            let top_down = controls.shortcut_button("Top-down", BindableAction::TopDown);
            let tooltip = "Look straight down, with north up.";
            controls.add_button(
                right,
                top_down.selected(orbit.is_top_down),
                tooltip,
                ToggleTopDown,
            );
        });
        add_section_heading(ui, "Solve");
        show_solver(ui, &mut controls, loader.solver);
        show_overlays(ui, &mut controls, analysis.overlays);
        add_section_heading(ui, "Figures");
        show_statistics(ui, analysis.result.as_ref().map(|result| result.stats));
    });
}

fn show_speed_controls(ui: &mut Ui, timeline: &mut Timeline, source: &PlaybackSource) {
    let mut rate = timeline.rate(source).min(MAX_RATE);
    let slider = Slider::new(&mut rate, 1.0..=MAX_RATE)
        .logarithmic(true)
        .show_value(false);
    let mut is_auto_clicked = false;
    let slider = widgets::add_row(
        ui,
        "Speed",
        "From one step a second to all at once.",
        |ui| {
            let slider = ui.add(slider);
            let auto = ui.selectable_label(timeline.speed == Speed::Auto, "Auto");
            is_auto_clicked = auto
                .on_hover_text("Take about ten seconds, whatever the size.")
                .clicked();
            slider
        },
    );
    let (speed, description) = if rate < MAX_RATE {
        (
            Speed::Rate(rate),
            format!("{} steps a second", format_thousands(rate.round() as u64)),
        )
    } else {
        (Speed::Instant, "All at once".to_owned())
    };
    if is_auto_clicked {
        timeline.speed = Speed::Auto;
    } else if slider.changed() {
        timeline.speed = speed;
    }
    widgets::add_help_text(ui, &description);
    if source.crossing_placement_end() > 0 {
        ui.checkbox(&mut timeline.pauses_after_crossings, "Stop after scatter")
            .on_hover_text("Wait once the crossings are laid, before the sets are joined.");
    }
}

fn show_solver(ui: &mut Ui, controls: &mut UiControls, current: Option<Solver>) {
    let mut solver = current;
    let solvers = [None]
        .into_iter()
        .chain(Solver::VARIANTS.iter().copied().map(Some));
    widgets::add_combo_row(ui, "Solver", &mut solver, solvers, |solver| match solver {
        Some(solver) => (solver.label(), solver.description()),
        None => ("None", "Choose a solver to watch it on the timeline."),
    });
    if solver != current {
        controls.trigger(SetSolver(solver));
    }
}

fn show_overlays(ui: &mut Ui, controls: &mut UiControls, current: Overlays) {
    let mut overlays = current;
    ui.columns_const(|[left, right]| {
        left.checkbox(&mut overlays.solution, "Solution")
            .on_hover_text("Paint the shortest route on the finished maze.");
        right
            .checkbox(&mut overlays.distance, "Distance")
            .on_hover_text("Paint each place by its distance from the start, from light to dark.");
    });
    if overlays != current {
        controls.trigger(SetOverlays(overlays));
    }
}

fn show_statistics(ui: &mut Ui, stats: Option<Stats>) {
    let values = stats.unwrap_or_default();
    let entries = [
        (
            "Crossings",
            values.crossings,
            "Cells where a bridge passes over a tunnel.",
        ),
        ("Dead ends", values.dead_ends, "Cells with one way out."),
        (
            "Junctions",
            values.junctions,
            "Cells with three or four ways out.",
        ),
        (
            "Cycles",
            values.loops,
            "Passages that could be closed without cutting anything off.",
        ),
        (
            "Route",
            values.solution_length,
            "Moves on the shortest route.",
        ),
        (
            "Difficulty",
            values.difficulty,
            "Moves made by a walker with a compass and no map.",
        ),
    ];
    let column_width = ui.available_width() / 3.0 - ui.spacing().item_spacing.x;
    Grid::new("statistics")
        .min_col_width(column_width)
        .show(ui, |ui| {
            for row in entries.chunks(3) {
                for &(label, value, tooltip) in row {
                    let entry = ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        let value = stats.map_or("…".into(), |_| format_thousands(value));
                        ui.label(RichText::new(value).size(16.0).color(style::HEADING));
                        widgets::add_help_text(ui, label);
                    });
                    entry.response.on_hover_text(tooltip);
                }
                ui.end_row();
            }
        });
}
