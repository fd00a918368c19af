//! Strategies for recipes and images, and a seeded proptest configuration.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use strum::VariantArray;
use weave_maze_core::{
    analysis::Ends,
    generate::{Algorithm, Mask, Percent, Recipe, Seed, Shape, Span, Stream},
    maze::Size,
};

/// The same cases on every run.
pub fn seeded_config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn recipe(code: &str) -> Recipe {
    code.parse().unwrap()
}

/// The recipe with each of the first `count` seeds.
pub fn with_seeds(code: &str, count: u64) -> impl Iterator<Item = Recipe> + use<> {
    let recipe = recipe(code);
    (0..count).map(move |seed| Recipe {
        seed: Seed(seed),
        ..recipe.clone()
    })
}

fn percent() -> impl Strategy<Value = Percent> {
    prop_oneof![Just(0), Just(100), 0..=100_i64].prop_map(Percent::clamped)
}

/// Any recipe that has a share code.
pub fn coded_recipes(max_side: u64) -> impl Strategy<Value = Recipe> {
    let length = || 1..=max_side;
    let size = (length(), length()).prop_map(|(width, height)| Size::new(width, height).unwrap());
    let stream_and_seed = prop_oneof![
        3 => (Just(Stream::ChaCha), any::<u64>()),
        1 => (Just(Stream::Ruby), 0..=u64::from(u32::MAX)),
    ];
    let span = prop_oneof![Just(1), 1..=8_i64].prop_map(Span::clamped);
    let percentages = (percent(), percent(), percent());
    let kinds = (
        select(Algorithm::VARIANTS),
        select(Shape::VARIANTS),
        select(Ends::VARIANTS),
    );
    (size, stream_and_seed, span, percentages, kinds).prop_map(
        |(size, (stream, seed), span, (density, mix, loops), (algorithm, shape, ends))| Recipe {
            algorithm,
            size,
            density,
            seed: Seed(seed),
            mix,
            span,
            loops,
            ends,
            shape,
            mask: None,
            stream,
            ..Recipe::default()
        },
    )
}

/// Recipes with an irregular mask: the largest component of random noise.
fn masked_recipes() -> impl Strategy<Value = Recipe> {
    let noise = (1..14_usize, 1..14_usize, 0.6..0.98)
        .prop_flat_map(|(width, height, dark_probability)| {
            (
                Just(width),
                vec(prop::bool::weighted(dark_probability), width * height),
            )
        })
        .prop_filter_map("the noise is disconnected", |(width, dark)| {
            let mask = Mask::from_png(&encode_binary_image(width, &dark)).ok()?;
            Some((mask.size_for_width(width as u64).unwrap(), mask))
        });
    (coded_recipes(1), noise).prop_map(|(recipe, (size, mask))| Recipe {
        size,
        mask: Some(mask),
        shape: Shape::Rectangle,
        stream: Stream::ChaCha,
        ..recipe
    })
}

/// Any recipe that gives a maze.
pub fn recipes(max_side: u64) -> impl Strategy<Value = Recipe> {
    prop_oneof![2 => coded_recipes(max_side), 1 => masked_recipes()]
}

/// Encodes a PNG in any format. `configure` can add a palette or transparency.
pub fn encode(
    (width, height): (usize, usize),
    (color, depth): (png::ColorType, png::BitDepth),
    data: &[u8],
    configure: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(color);
    encoder.set_depth(depth);
    configure(&mut encoder);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(data).unwrap();
    writer.finish().unwrap();
    bytes
}

/// Encodes a grayscale PNG, black on white.
pub fn encode_binary_image(width: usize, dark: &[bool]) -> Vec<u8> {
    let samples: Vec<u8> = dark
        .iter()
        .map(|&is_dark| if is_dark { 0 } else { 255 })
        .collect();
    let kind = (png::ColorType::Grayscale, png::BitDepth::Eight);
    encode((width, dark.len() / width), kind, &samples, |_| {})
}

/// The items with a few of them replaced, inserted or dropped, or with the end cut off.
pub fn corrupted<T: Clone + std::fmt::Debug>(
    items: impl Strategy<Value = Vec<T>>,
    replacement: impl Strategy<Value = T>,
) -> impl Strategy<Value = Vec<T>> {
    let edits = vec((0..7, any::<Index>(), replacement), 1..4);
    (items, edits).prop_map(|(mut items, edits)| {
        for (kind, index, replacement) in edits {
            let index = index.index(items.len() + 1);
            match kind {
                0 => items.truncate(index),
                1 | 2 if index < items.len() => drop(items.remove(index)),
                3 | 4 if index < items.len() => items[index] = replacement,
                _ => items.insert(index, replacement),
            }
        }
        items
    })
}
