//! Names that scripts depend on, and that are derived from Rust identifiers.

use super::{CliFixture, SMALL_CODE};

const MAZE_OPTIONS: &str = "[MAZE]..., --algorithm <NAME>, --width <CELLS>, --height <CELLS>, \
    --density <0-100>, --seed <SEED>, --mix <0-100>, --span <1-8>, --loops <0-100>, --ends <KIND>, \
    --shape <SHAPE>, --mask <PNG>, --best-of <N>, - kruskal:, - hunt-and-kill:, - backtracker:, - prim:, \
    - growing-tree:, - wilson:, - border:, - corners:, - farthest:, - rectangle:, - circle:, - ring:, \
    - diamond:, - heart:";

const GENERATE_OPTIONS: &str = "--format <FORMAT>, -o, --output <FILE>, --solution\n, --count <N>, \
    --animate\n, --delay <SECONDS>, --cell-size <4-256>, --line-width <1-15>, --mono\n, \
    --background-colour <RGB>, --passage-colour <RGB>, --wall-colour <RGB>, --solution-colour <RGB>, \
    --start-colour <RGB>, --goal-colour <RGB>, --paper <PAPER>, --per-page <1-24>, --title <TEXT>, \
    - text:, - ascii:, - json:, - svg:, - png:, - pdf:, - glb:, - a4:, - letter:";

const PLAY_OPTIONS: &str = "--start <VIEW>, --autopilot\n, --window <WxH>, --fullscreen\n, --mute\n, \
    --quality <LEVEL>, --offscreen\n, --exit-at-goal\n, --exit-after-frames <N>, --screenshot <FILE>, \
    --record <DIR>, --report <FILE>, - watch:, - overview:, - walk:, - auto:, - low:, - medium:, - high:";

#[test]
fn help_lists_every_released_flag_and_value_name() {
    for (command, options) in [
        ("generate", GENERATE_OPTIONS),
        ("stats", "--json\n"),
        ("play", PLAY_OPTIONS),
        ("", PLAY_OPTIONS),
    ] {
        let help = CliFixture::new()
            .run(&format!("{command} --help"))
            .assert_success()
            .stdout;
        for expected in MAZE_OPTIONS.split(", ").chain(options.split(", ")) {
            assert!(help.contains(expected), "{command}: {expected:?}");
        }
    }
}

#[test]
fn color_flags_accept_both_spellings() {
    for element in ["background", "passage", "wall", "solution", "start", "goal"] {
        let [british, american] = ["colour", "color"].map(|spelling| {
            let flag = format!("--{element}-{spelling} 123456");
            let run = CliFixture::new().run(&format!(
                "generate {SMALL_CODE} --solution --format svg {flag}"
            ));
            run.assert_success().stdout
        });
        assert!(
            british == american && british.contains("#123456"),
            "{element}"
        );
    }
}

#[test]
fn stats_json_keys_keep_their_names_and_order() {
    let json = CliFixture::new()
        .run(&format!("stats {SMALL_CODE} --json"))
        .assert_success()
        .stdout;
    let keys: Vec<_> = json
        .split(',')
        .filter_map(|pair| pair.split('"').nth(1))
        .collect();
    assert_eq!(
        keys.join(" "),
        "code width height cells crossings dead_ends junctions loops solution_length difficulty \
         generation_seconds solve_seconds"
    );
}
