//! `--screenshot` and `--record`.

use std::path::PathBuf;

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::exit::ExitProgress;
use crate::{
    export::AtomicFile,
    game::{
        display::ScreenCamera,
        error::{BoxedError, exit_on_error},
        frame::FrameStats,
        launch::Launch,
    },
};

/// The files that a screenshot is saved to. Bevy captures a render target only once per frame.
#[derive(Component)]
struct OutputPaths(Vec<PathBuf>);

pub(super) fn request_screenshot(
    mut commands: Commands,
    launch: Res<Launch>,
    stats: Res<FrameStats>,
    progress: Res<ExitProgress>,
    target: Single<&RenderTarget, With<ScreenCamera>>,
) {
    let options = &launch.options;
    let directory = options.record.as_ref().filter(|_| !stats.is_first());
    let numbered =
        directory.map(|directory| directory.join(format!("frame-{:05}.png", stats.count())));
    let last = (options.screenshot.clone()).filter(|_| *progress == ExitProgress::Finishing);
    let paths: Vec<_> = numbered.into_iter().chain(last).collect();
    if !paths.is_empty() {
        commands
            .spawn((Screenshot(target.clone()), OutputPaths(paths)))
            .observe(save_screenshot.pipe(exit_on_error));
    }
}

fn save_screenshot(
    captured: On<ScreenshotCaptured>,
    paths: Query<&OutputPaths>,
) -> Result<(), BoxedError> {
    let image = captured.image.clone().try_into_dynamic()?.into_rgb8();
    for path in &paths.get(captured.entity)?.0 {
        AtomicFile::create(path)?.commit(|file| {
            let encoder = PngEncoder::new_with_quality(file, CompressionType::Fast, FilterType::Up);
            Ok(image
                .write_with_encoder(encoder)
                .map_err(std::io::Error::other)?)
        })?;
    }
    Ok(())
}
