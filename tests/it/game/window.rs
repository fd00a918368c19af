//! The real program with a real renderer, in a window or off screen.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
    process::Command,
};

use bevy::prelude::*;
use serde_json::json;
use weave_maze::{
    game::{
        self,
        frame::FrameStats,
        persistence::SaveWriter,
        render::{Bridge, Floor, Tunnel, Wall},
    },
    gameplay::{InitialView, PlayOptions},
    storage::Store,
};

use super::{
    support::{WEAVE_CODE, create_config},
    x_server::{Sandbox, XServer, wait_until},
};

const CORRIDOR_CODE: &str = "kruskal-4x1-d0-s1-corners";

/// Asserts that an image has much pale stone, in many shades.
fn assert_shows_masonry(path: &Path) {
    let image = image::open(path).unwrap().into_rgb8();
    let scene = image
        .enumerate_pixels()
        .filter(|&(x, y, _)| x > image.width() / 2 && y < image.height() * 2 / 3);
    let is_stone = |[red, green, blue]: &[u8; 3]| {
        *red > 120 && *green > 110 && *red >= blue.saturating_sub(30)
    };
    let stone: Vec<_> = scene
        .map(|(_, _, pixel)| pixel.0)
        .filter(is_stone)
        .collect();
    assert!(stone.len() > image.len() / 3 / 50, "{} pixels", stone.len());
    assert!(stone.iter().collect::<HashSet<_>>().len() > 200);
}

fn assert_error_message(command: &mut Command, expected: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(
        message.contains(expected) && !message.contains("panic") && !message.contains(".rs"),
        "{message}"
    );
}

#[test]
fn real_keys_reach_the_goal() {
    let (sandbox, server) = (Sandbox::new(), XServer::start());
    let arguments =
        format!("{CORRIDOR_CODE} --exit-at-goal --report report.json --screenshot last.png");
    let mut game = server.launch_game(&sandbox, &arguments);
    // Keys sent before the window is ready are lost, so they are repeated. Enter also ends a pause.
    wait_until(|| {
        server.send_input("key Return keydown w sleep 0.5 keyup w");
        game.has_exited()
    });
    assert_eq!(game.finish(), (Some(0), CORRIDOR_CODE.to_owned()));

    let report = sandbox.read_json("report.json").unwrap();
    assert_eq!(report["reached_goal"], true);
    assert_eq!(
        report["route"],
        json!([0, 1, 2, 3].map(|x| json!([x, 0, "ground"])))
    );
    assert_shows_masonry(&sandbox.path("last.png"));
    assert!(sandbox.path("progress.json").exists());
}

#[test]
fn result_line_pastes_from_the_real_clipboard_and_ctrl_c_saves_and_exits_130() {
    let (sandbox, server) = (Sandbox::new(), XServer::start());
    let pasted_code = "kruskal-60x1-d0-s2-corners";
    let _clipboard = server.set_clipboard(&format!(
        "Weave Maze · Free play · ★★★ · 0:09 · 100% · {pasted_code}\n"
    ));
    let mut game = server.launch_game(&sandbox, &format!("{CORRIDOR_CODE} --report report.json"));
    // The mute key shows, through the settings file, that the window takes input.
    wait_until(|| {
        server.send_input("key F10 sleep 0.4");
        sandbox.path("settings.json").exists()
    });
    server.send_input("keydown ctrl sleep 0.3 key v sleep 0.3 keyup ctrl sleep 1");
    let read_saved_key =
        || Some(sandbox.read_json("run.json")?["data"]["sessions"][0]["key"].clone());
    wait_until(|| {
        server.send_input("key Return keydown w sleep 0.5 keyup w");
        read_saved_key().is_some()
    });
    assert_eq!(read_saved_key().unwrap(), format!("free/{pasted_code}"));

    let status = Command::new("kill")
        .args(["-INT", &game.0.id().to_string()])
        .status();
    assert!(status.unwrap().success());
    assert_eq!(game.finish(), (Some(130), CORRIDOR_CODE.to_owned()));
    assert_eq!(
        sandbox.read_json("report.json").unwrap()["code"],
        pasted_code
    );
}

#[test]
fn first_offscreen_frame_shows_the_maze_at_low_and_high_quality() {
    for quality in ["low", "high"] {
        let sandbox = Sandbox::new();
        let arguments = format!(
            "{WEAVE_CODE} --offscreen --window 900x600 --quality {quality} --start overview --exit-after-frames 1 \
             --report report.json --screenshot first.png"
        );
        let output = sandbox.create_command(&arguments).output().unwrap();
        assert!(output.status.success());
        assert_eq!(String::from_utf8_lossy(&output.stderr).trim(), WEAVE_CODE);
        assert_shows_masonry(&sandbox.path("first.png"));
        let report = sandbox.read_json("report.json").unwrap();
        assert_eq!(
            (&report["frames"], &report["render_scale"]),
            (&json!(1), &json!(1.0))
        );
        assert!(report["triangles"].as_u64().unwrap() > 5000);
    }
}

#[test]
fn first_frame_has_a_panel_background_only_while_viewing() {
    let sandbox = Sandbox::new();
    let is_left_edge_uniform = |start: &str| {
        let arguments = format!(
            "{WEAVE_CODE} --offscreen --start {start} --exit-after-frames 1 --screenshot first.png"
        );
        assert!(
            sandbox
                .create_command(&arguments)
                .output()
                .unwrap()
                .status
                .success()
        );
        let image = image::open(sandbox.path("first.png")).unwrap().into_rgb8();
        (0..image.height()).all(|y| image[(2, y)] == image[(2, 0)])
    };
    assert!(is_left_edge_uniform("overview"));
    assert!(!is_left_edge_uniform("walk"));
}

#[test]
fn recording_numbers_its_frames_in_a_window_of_one_pixel() {
    let sandbox = Sandbox::new();
    let arguments =
        "kruskal-1x1-d0-s1 --offscreen --window 1x1 --record frames --exit-after-frames 12";
    assert!(
        sandbox
            .create_command(arguments)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(fs::read_dir(sandbox.path("frames")).unwrap().count(), 12);
    assert!(sandbox.path("frames/frame-00012.png").exists());
}

#[test]
fn start_up_errors_name_the_cause_and_the_remedy() {
    let sandbox = Sandbox::new();
    assert_error_message(
        &mut sandbox.create_command("play"),
        "window: neither WAYLAND_DISPLAY",
    );
    assert_error_message(&mut sandbox.create_command("play"), "--offscreen");
    let no_driver = [
        ("VK_ICD_FILENAMES", "none.json"),
        ("VK_DRIVER_FILES", "none.json"),
    ];
    assert_error_message(
        sandbox.create_command("--offscreen").envs(no_driver),
        "mesa-vulkan-drivers",
    );
    assert_error_message(
        &mut sandbox.create_command("--offscreen --report missing/report.json"),
        "directory missing",
    );
}

/// The unordered pairs of systems, in any schedule, in which one of the game's shares data with the other.
fn list_ambiguities(world: &World) -> Vec<String> {
    let mut ambiguities = Vec::new();
    for (label, schedule) in world.resource::<Schedules>().iter() {
        let systems = schedule.systems().into_iter().flatten();
        let names: HashMap<_, _> = systems
            .map(|(key, system)| (key, system.name().to_string()))
            .collect();
        for (a, b, components) in schedule.graph().conflicting_systems().iter() {
            let pair = [&names[a], &names[b]];
            let own_count = pair
                .iter()
                .filter(|name| name.trim_prefix("Pipe(").starts_with("weave_maze"))
                .count();
            // An exclusive system of Bevy's conflicts with everything, and names no component.
            if own_count == 2 || own_count == 1 && !components.is_empty() {
                let components: Vec<_> = components
                    .iter()
                    .filter_map(|&id| world.components().get_name(id))
                    .collect();
                ambiguities.push(format!("{label:?}: {pair:?} on {components:?}"));
            }
        }
    }
    ambiguities
}

#[test]
fn no_system_of_the_game_has_an_ambiguous_order_and_the_scene_has_an_entity_per_category() {
    let sandbox = Sandbox::new();
    let options = PlayOptions {
        offscreen: true,
        start: InitialView::Overview,
        window: "640x480".parse().unwrap(),
        ..default()
    };
    let save_writer = SaveWriter::with_store(Store::new(sandbox.path("data")));
    let mut app = game::build_app(create_config(WEAVE_CODE, options), save_writer).unwrap();
    app.finish();
    app.cleanup();
    while app.world().resource::<FrameStats>().count() < 3 {
        app.update();
    }
    let ambiguities = list_ambiguities(app.world());
    assert!(ambiguities.is_empty(), "{ambiguities:#?}");
    let world = app.world_mut();
    let counts = [
        world.query::<&Floor>().iter(world).count(),
        world.query::<&Wall>().iter(world).count(),
        world.query::<&Bridge>().iter(world).count(),
        world.query::<&Tunnel>().iter(world).count(),
    ];
    assert!(
        counts
            .iter()
            .all(|chunk_count| (1..=9).contains(chunk_count)),
        "{counts:?}"
    );
}
