//! Masks: PNG formats, scaling, and invalid images.

use png::{
    BitDepth::{Eight, One, Sixteen},
    ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba},
};
use proptest::prelude::*;
use std::assert_matches;
use weave_maze_core::{
    generate::{Mask, MaskError, Recipe, RecipeError, Shape, Stream},
    maze::Size,
};

use super::support::{corrupted, encode, encode_binary_image, seeded_config};

const MASK_PATTERN: [&str; 4] = ["########", "##....##", "##......", "#####..."];

fn parse_pattern(rows: &[&str]) -> Vec<bool> {
    rows.concat()
        .chars()
        .map(|character| character == '#')
        .collect()
}

fn encode_pattern(rows: &[&str]) -> Vec<u8> {
    encode_binary_image(rows[0].len(), &parse_pattern(rows))
}

fn encode_square(side: usize, is_dark: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    let dark = (0..side * side).map(|i| is_dark(i % side, i / side));
    encode_binary_image(side, &dark.collect::<Vec<_>>())
}

fn create_masked_recipe(png: &[u8], width: u64) -> Result<Recipe, RecipeError> {
    let mask = Mask::from_png(png)?;
    Ok(Recipe {
        size: mask.size_for_width(width)?,
        mask: Some(mask),
        ..Recipe::default()
    })
}

/// Whether the maze fills each cell, in row order.
fn generate_cell_mask(png: &[u8], width: u64) -> Result<Vec<bool>, RecipeError> {
    let maze = create_masked_recipe(png, width)?.generate()?;
    let cells = maze.grid.size().coords();
    Ok(cells.map(|coord| maze.contains(coord)).collect())
}

fn expect_error(png: &[u8], width: u64) -> String {
    generate_cell_mask(png, width).unwrap_err().to_string()
}

/// `MASK_PATTERN` in each PNG color type and bit depth.
fn encode_all_formats() -> Vec<Vec<u8>> {
    let size = (8, 4);
    let expand_pixels = |dark: &[u8], light: &[u8]| -> Vec<u8> {
        let select_sample = |is_dark| if is_dark { dark } else { light };
        parse_pattern(&MASK_PATTERN)
            .into_iter()
            .flat_map(select_sample)
            .copied()
            .collect()
    };
    let encode_plain = |kind, dark, light| encode(size, kind, &expand_pixels(dark, light), |_| {});
    let bits = [0b0000_0000, 0b0011_1100, 0b0011_1111, 0b0000_0111];
    vec![
        encode(size, (Grayscale, One), &bits, |_| {}),
        encode_plain((Grayscale, Eight), &[100], &[160]),
        encode_plain((Grayscale, Sixteen), &[20, 255], &[230, 0]),
        encode_plain((GrayscaleAlpha, Eight), &[0, 255], &[0, 0]),
        encode_plain((Rgb, Eight), &[200, 0, 0], &[255, 255, 0]),
        encode_plain((Rgb, Sixteen), &[0, 255, 0, 255, 90, 0], &[240; 6]),
        encode_plain((Rgba, Eight), &[0, 0, 90, 200], &[0, 0, 0, 40]),
        encode_plain((Rgba, Sixteen), &[0, 0, 0, 0, 0, 0, 255, 255], &[0; 8]),
        encode(size, (Indexed, One), &bits, |png| {
            png.set_palette(vec![0, 0, 80, 255, 255, 255]);
        }),
        encode(size, (Indexed, Eight), &expand_pixels(&[1], &[0]), |png| {
            png.set_palette(vec![0; 6]);
            png.set_trns(vec![0]);
        }),
        encode(
            size,
            (Grayscale, Eight),
            &expand_pixels(&[9], &[0]),
            |png| {
                png.set_trns(vec![0, 0]);
            },
        ),
    ]
}

#[test]
fn png_formats_decode_to_same_mask() {
    for (index, png) in encode_all_formats().iter().enumerate() {
        assert_eq!(
            generate_cell_mask(png, 8).unwrap(),
            parse_pattern(&MASK_PATTERN),
            "kind {index}"
        );
    }
}

#[test]
fn scaling_preserves_aspect_ratio() {
    let small = ["##", "#."];
    let large = ["######", "######", "######", "###...", "###...", "###..."];
    assert_eq!(
        generate_cell_mask(&encode_pattern(&small), 6).unwrap(),
        parse_pattern(&large)
    );
    assert_eq!(
        generate_cell_mask(&encode_pattern(&large), 2).unwrap(),
        parse_pattern(&small)
    );
    let recipe = create_masked_recipe(&encode_pattern(&MASK_PATTERN), 50).unwrap();
    assert_eq!(recipe.size, Size::new(50, 25).unwrap());
    assert_eq!(recipe.code(), None);
}

#[test]
fn empty_mask_is_rejected() {
    let clear = encode((2, 2), (Rgba, Eight), &[0; 16], |_| {});
    assert!(expect_error(&clear, 10).contains("empty"));
    assert!(expect_error(&encode_pattern(&["..", ".."]), 10).contains("empty"));
    let hairline = encode_square(100, |x, _| x == 50);
    assert!(expect_error(&hairline, 10).contains("empty at a width of 10"));
}

#[test]
fn disconnected_mask_is_rejected() {
    assert!(expect_error(&encode_pattern(&["###.##", "###.##"]), 12).contains("separate pieces"));
    assert!(expect_error(&encode_pattern(&["##..", "..##"]), 12).contains("separate pieces"));
    let dumbbell = encode_square(100, |x, y| !(30..70).contains(&x) || y == 50);
    assert!(expect_error(&dumbbell, 10).contains("separate pieces at a width of 10"));
    assert_eq!(generate_cell_mask(&dumbbell, 100).unwrap().len(), 10_000);
}

#[test]
fn small_components_are_dropped() {
    let square = |x, y| x < 60 && y < 60;
    let clean = generate_cell_mask(&encode_square(100, square), 20).unwrap();
    let noisy = encode_square(100, |x, y| square(x, y) || x % 17 == 0 && y % 13 == 0);
    assert_eq!(generate_cell_mask(&noisy, 20).unwrap(), clean);
    // Scaling removes the one-pixel line, which disconnects the fragment.
    let fragment = |x, y| (80..85).contains(&x) && (30..35).contains(&y);
    let with_fragment = encode_square(100, |x, y| {
        square(x, y) || fragment(x, y) || y == 32 && x < 80
    });
    assert_eq!(generate_cell_mask(&with_fragment, 20).unwrap(), clean);
}

#[test]
fn star_mask_is_valid_at_every_width() {
    let star = encode_square(201, |x, y| {
        (x.abs_diff(100) as f64).sqrt() + (y.abs_diff(100) as f64).sqrt() < 11.0
    });
    for width in 5..60 {
        assert!(
            generate_cell_mask(&star, width).unwrap().contains(&true),
            "{width}"
        );
    }
}

#[test]
fn options_incompatible_with_mask_are_rejected() {
    let expect_error = |change: fn(&mut Recipe)| {
        let mut recipe = create_masked_recipe(&encode_pattern(&MASK_PATTERN), 8).unwrap();
        change(&mut recipe);
        recipe.generate().unwrap_err().to_string()
    };
    assert!(expect_error(|recipe| recipe.shape = Shape::Heart).contains("heart"));
    assert!(expect_error(|recipe| recipe.stream = Stream::Ruby).contains("Ruby"));
    assert!(expect_error(|recipe| recipe.size = Size::new(8, 8).unwrap()).contains("8x4"));
}

#[test]
fn oversized_image_is_rejected_from_header() {
    let mut header = Vec::new();
    let encoder = png::Encoder::new(&mut header, 60_000, 60_000);
    drop(encoder.write_header().unwrap());
    assert!(expect_error(&header, 10).contains("64 million pixels"));
    let tall = encode_binary_image(1, &[true; 1000]);
    assert!(expect_error(&tall, 100).contains("65,535"));
}

#[test]
fn open_reads_file_or_names_error() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("pattern.png");
    let missing = Mask::open(&path).unwrap_err().to_string();
    assert!(missing.contains("pattern.png"), "{missing}");
    std::fs::write(&path, "GIF89a, in fact").unwrap();
    assert_matches!(Mask::open(&path), Err(MaskError::NotPng(_)));
    std::fs::write(&path, encode_pattern(&MASK_PATTERN)).unwrap();
    assert_eq!(
        Mask::open(&path).ok(),
        create_masked_recipe(&encode_pattern(&MASK_PATTERN), 8)
            .unwrap()
            .mask
    );
}

/// A PNG with a corrupted header but a valid checksum, so that decoding continues.
fn corrupted_header() -> impl Strategy<Value = Vec<u8>> {
    let edit = (0..13_usize, prop_oneof![0..17_u8, any::<u8>()]);
    (prop::sample::select(encode_all_formats()), edit).prop_map(|(png, (index, byte))| {
        const SIGNATURE: usize = 8;
        const HEADER_END: usize = SIGNATURE + 25;
        let mut fields = png[SIGNATURE + 8..HEADER_END - 4].to_vec();
        fields[index] = byte;
        let mut buffer = Vec::new();
        let mut writer = png::Encoder::new(&mut buffer, 1, 1).write_header().unwrap();
        writer.write_chunk(png::chunk::IHDR, &fields).unwrap();
        drop(writer);
        [
            &png[..SIGNATURE],
            &buffer[HEADER_END..][..25],
            &png[HEADER_END..],
        ]
        .concat()
    })
}

proptest! {
    #![proptest_config(seeded_config(2000))]

    #[test]
    fn corrupted_png_gives_maze_or_error(
        png in prop_oneof![corrupted(prop::sample::select(encode_all_formats()), any::<u8>()), corrupted_header()]
    ) {
        match generate_cell_mask(&png, 8) {
            Ok(cells) => prop_assert!(cells.contains(&true)),
            Err(error) => prop_assert!(error.to_string().contains("mask"), "{}", error),
        }
    }
}
