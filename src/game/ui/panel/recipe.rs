//! The controls of a recipe. Any change shows its maze at once.

use bevy_egui::egui::{Slider, Ui};
use strum::VariantArray;

use crate::{
    analysis::Ends,
    game::{
        files::OpenFileDialog,
        maze::SetRecipe,
        ui::{
            controls::UiControls,
            widgets::{self, add_combo_row, add_slider_row},
        },
    },
    gameplay::Session,
    generate::{Algorithm, Percent, Recipe, Seed, Shape, Span},
    maze::Size,
    puzzle::{Rules, Tier},
};

/// A square of this side is the largest puzzle that can be generated.
const MAX_PUZZLE_SIDE: u16 = 20;

pub(super) fn show_recipe(
    ui: &mut Ui,
    controls: &mut UiControls,
    current: &Recipe,
    seed_text: &mut String,
) {
    let mut recipe = current.clone();
    show_rules(ui, &mut recipe);
    let algorithms = Algorithm::VARIANTS.iter().copied();
    add_combo_row(
        ui,
        "Algorithm",
        &mut recipe.algorithm,
        algorithms,
        |algorithm| (algorithm.label(), algorithm.description()),
    );
    if !recipe.rules.is_puzzle() {
        widgets::add_help_text(ui, recipe.algorithm.description());
    }
    show_size(ui, &mut recipe);

    let tooltip =
        "The chance of a crossing wherever one can go. For Kruskal their number peaks near 90.";
    show_percent(ui, "Density", tooltip, &mut recipe.density);
    let mut span = recipe.span.get();
    let tooltip = "The most crossings in a row. Above 1 there are long bridges and long tunnels.";
    add_slider_row(ui, "Span", tooltip, &mut span, Span::RANGE, |slider| slider);
    recipe.span = Span::clamped(span.into());
    show_percent(
        ui,
        "Loops",
        "The share of dead ends that are opened up.",
        &mut recipe.loops,
    );
    if recipe.algorithm.uses_mix() {
        let tooltip = "How often the tree grows from its newest cell, and not a random one.";
        show_percent(ui, "Mix", tooltip, &mut recipe.mix);
    }
    show_shape(ui, controls, &mut recipe);
    let ends = Ends::VARIANTS.iter().copied();
    add_combo_row(ui, "Ends", &mut recipe.ends, ends, |ends| {
        (ends.label(), ends.description())
    });
    show_seed(ui, &mut recipe.seed, seed_text);

    if recipe.rules.is_puzzle()
        && (recipe.algorithm, recipe.shape) != (current.algorithm, current.shape)
    {
        recipe = recipe.with_tier_defaults(current.tier_overrides());
    }
    if recipe != *current {
        controls.trigger(SetRecipe(recipe));
    }
}

/// A change of rules or tier resets the other options, which the new puzzle might not allow.
fn show_rules(ui: &mut Ui, recipe: &mut Recipe) {
    let (mut rules, mut tier) = (recipe.rules, recipe.tier.get());
    add_combo_row(
        ui,
        "Rules",
        &mut rules,
        Rules::VARIANTS.iter().copied(),
        |rules| (rules.label(), rules.description()),
    );
    if rules.is_puzzle() {
        add_slider_row(
            ui,
            "Tier",
            "How hard the puzzle is.",
            &mut tier,
            1..=5,
            |slider| slider,
        );
    }
    let tier = Tier::new(tier)
        .filter(|_| rules.is_puzzle())
        .unwrap_or_default();
    if (rules, tier) != (recipe.rules, recipe.tier) {
        *recipe = Recipe::from_rules(rules, tier, recipe.seed);
    }
}

fn show_percent(ui: &mut Ui, label: &str, tooltip: &str, percent: &mut Percent) {
    let mut value = percent.get();
    add_slider_row(ui, label, tooltip, &mut value, Percent::RANGE, |slider| {
        slider.suffix("%")
    });
    *percent = Percent::clamped(value.into());
}

/// `text` stays as typed for as long as it denotes `seed`.
fn show_seed(ui: &mut Ui, seed: &mut Seed, text: &mut String) {
    let tooltip = "A number, or any text. The same seed and settings always give the same maze.";
    let field = widgets::add_row(ui, "Seed", tooltip, |ui| {
        widgets::add_text_field(ui, text, "A number or a word")
    });
    let parsed = text.parse::<Seed>().ok();
    if field.changed() {
        *seed = parsed.unwrap_or(*seed);
    } else if !field.has_focus() && parsed != Some(*seed) {
        *text = seed.to_string();
    }
}

fn show_size(ui: &mut Ui, recipe: &mut Recipe) {
    fn make_logarithmic(slider: Slider) -> Slider {
        slider.logarithmic(true).smart_aim(false)
    }
    let (mut width, mut height) = (recipe.size.width(), recipe.size.height());
    let range = 1..=if recipe.rules.is_puzzle() {
        MAX_PUZZLE_SIDE.max(width).max(height)
    } else {
        Session::MAX_SIDE
    };
    add_slider_row(
        ui,
        "Width",
        "Cells from west to east.",
        &mut width,
        range.clone(),
        make_logarithmic,
    );
    ui.add_enabled_ui(recipe.mask.is_none(), |ui| {
        add_slider_row(
            ui,
            "Height",
            "Cells from north to south.",
            &mut height,
            range,
            make_logarithmic,
        );
    });
    let size = match &recipe.mask {
        Some(mask) => mask.size_for_width(width.into()),
        None => Size::new(width.into(), height.into()),
    };
    recipe.size = size.unwrap_or(recipe.size);
}

/// A mask is one more entry in the list of shapes.
fn show_shape(ui: &mut Ui, controls: &mut UiControls, recipe: &mut Recipe) {
    #[derive(Clone, Copy, PartialEq)]
    enum ShapeEntry {
        Shape(Shape),
        Mask,
        ChooseMask,
    }
    let mut entry = match recipe.mask {
        Some(_) => ShapeEntry::Mask,
        None => ShapeEntry::Shape(recipe.shape),
    };
    let shapes = Shape::VARIANTS.iter().copied().map(ShapeEntry::Shape);
    add_combo_row(
        ui,
        "Shape",
        &mut entry,
        shapes.chain([ShapeEntry::ChooseMask]),
        |entry| match entry {
            ShapeEntry::Shape(shape) => (shape.label(), shape.description()),
            ShapeEntry::Mask => (
                "Your picture",
                "The maze fills the dark part of your picture.",
            ),
            ShapeEntry::ChooseMask => ("From a picture…", "Fill the dark part of a PNG."),
        },
    );
    match entry {
        ShapeEntry::Shape(shape) => (recipe.shape, recipe.mask) = (shape, None),
        ShapeEntry::ChooseMask => controls.trigger(OpenFileDialog::Mask),
        ShapeEntry::Mask => {}
    }
}
