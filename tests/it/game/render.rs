//! The scene as a real renderer draws it off screen.

use std::{collections::HashSet, process::Command};

use image::RgbImage;

/// Renders the first frame of the game with `arguments` and the `environment` variables.
fn render_frame(arguments: &str, environment: &[(&str, &str)]) -> RgbImage {
    let directory = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_weave-maze"))
        .args(arguments.split(' '))
        .args(["--offscreen", "--window", "640x400"])
        .args(["--exit-after-frames", "1", "--screenshot", "frame.png"])
        .current_dir(&directory)
        .env("WEAVE_MAZE_HOME", directory.path())
        .envs(environment.iter().copied())
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && !errors.contains("ERROR"),
        "{errors}"
    );
    let path = directory.path().join("frame.png");
    image::open(path).unwrap().into_rgb8()
}

fn compute_mean_difference(a: &RgbImage, b: &RgbImage) -> f32 {
    let differences = a.iter().zip(b.iter()).map(|(a, b)| a.abs_diff(*b));
    differences.map(u32::from).sum::<u32>() as f32 / a.len() as f32
}

/// wgpu validates the varyings, buffers and texture sizes of every pipeline against these limits.
#[test]
fn webgl2_limits_give_the_same_image() {
    // The second maze is wider than one lightmap tile.
    for arguments in [
        "kruskal-10x10-d50-s7 --start overview --quality low",
        "kruskal-70x4-d50-s7 --start walk --quality high",
        "locks-t2-s1-5x5 --start walk --quality high",
        "thread-t1-s2 --start overview --quality low",
    ] {
        let expected = render_frame(arguments, &[]);
        let actual = render_frame(arguments, &[("WGPU_SETTINGS_PRIO", "webgl2")]);
        let colors: HashSet<_> = actual.pixels().collect();
        assert!(colors.len() > 1000, "{arguments}: {} colors", colors.len());
        let difference = compute_mean_difference(&expected, &actual);
        assert!(difference < 1.0, "{arguments}: {difference}");
    }
}

/// Counts the pixels whose red, green and blue satisfy `predicate`.
fn count_pixels(image: &RgbImage, predicate: impl Fn([u8; 3]) -> bool) -> usize {
    image.pixels().filter(|pixel| predicate(pixel.0)).count()
}

#[test]
fn bridges_show_warning_paint_only_at_low_tide() {
    let count_red_pixels = |code: &str| {
        let image = render_frame(&format!("{code} --start walk --quality low"), &[]);
        count_pixels(&image, |[red, green, blue]| {
            red > 220 && green < 64 && blue < 80
        })
    };
    assert!(count_red_pixels("tide-t1-s1-3x3") > 100);
    assert_eq!(count_red_pixels("turntable-t1-s1-3x3"), 0);
}
