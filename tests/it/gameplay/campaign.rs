//! Difficulty, duration and recognition of campaign levels and daily mazes.

use std::collections::HashSet;
use std::fmt::Write;
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::date;
use weave_maze::analysis::difficulty;
use weave_maze::export::Sheet;
use weave_maze::gameplay::{
    CampaignLevel, GameMode, Prompt, Score, Session, SessionEvent, TimeOfDay, campaign,
    daily_recipe,
};
use weave_maze::maze::Level;
use weave_maze::world::Intent;

use super::player_model::{self, SECONDS_PER_MOVE};
use super::support::{
    build_test_sheet, follow_path, follow_path_with, generate_sheet, get_classic_levels, ground,
    start_session, walk_to,
};

fn start_level(level: &CampaignLevel) -> Session {
    start_session(GameMode::Campaign(level.id))
}

#[test]
fn level_difficulty_increases_and_total_time_is_in_range() {
    let sessions: Vec<Session> = get_classic_levels().iter().map(start_level).collect();
    assert_eq!(sessions.len(), 12);
    let difficulties: Vec<u64> = sessions
        .iter()
        .map(|session| difficulty(session.maze()))
        .collect();
    let times: Vec<f32> = sessions
        .iter()
        .map(player_model::estimate_seconds)
        .collect();
    for ((session, difficulty), &time) in sessions.iter().zip(&difficulties).zip(&times) {
        let (title, par) = (session.mode(), session.par());
        let (moves, time) = (
            (time / SECONDS_PER_MOVE) as u32,
            Duration::from_secs_f32(time),
        );
        println!(
            "{title}: par {par}, difficulty {difficulty}, {}",
            Score::format_duration(time)
        );
        assert!(Score::new(time, moves, par, 0).stars >= 2, "{title}");
    }
    assert!(difficulties.is_sorted_by(|a, b| a < b), "{difficulties:?}");
    assert!(times.is_sorted_by(|a, b| a < b), "{times:?}");

    let minutes = times.iter().sum::<f32>() / 60.0;
    assert!((25.0..40.0).contains(&minutes), "{minutes}");
}

#[test]
fn autopilot_earns_three_stars_through_bridge_and_tunnel_on_every_level() {
    for level in get_classic_levels() {
        let mut session = start_level(level);
        let optimal_path = session.optimal_path().to_vec();
        let events = follow_path(&mut session, &optimal_path);
        let score = session.score().unwrap();
        assert_eq!((score.percent(), score.stars), (100, 3), "{}", level.name);

        let lanterns = events
            .iter()
            .filter(|event| matches!(event, SessionEvent::Lantern { .. }));
        assert_eq!(lanterns.count(), level.lantern_count, "{}", level.name);
        assert!(
            session
                .lanterns()
                .iter()
                .all(|lantern| lantern.place.level != Level::Ground)
        );
        for expected in [Level::Bridge, Level::Tunnel] {
            assert!(
                optimal_path.iter().any(|place| place.level == expected),
                "{}",
                level.name
            );
        }
    }
}

#[test]
fn each_level_introduces_a_feature() {
    let mut seen = HashSet::new();
    for level in get_classic_levels() {
        let recipe = &level.recipe;
        let mut features = vec![
            recipe.algorithm.to_string(),
            recipe.shape.to_string(),
            format!("{:?}", level.time_of_day),
            format!("long spans: {}", recipe.span.get() > 1),
            format!("loops: {}", recipe.loops.get() > 0),
            format!("lanterns: {}", level.lantern_count),
        ];
        features.extend(
            collect_prompts(level)
                .iter()
                .map(|prompt| format!("{prompt:?}")),
        );
        let before = seen.len();
        seen.extend(features);
        assert!(seen.len() > before, "{}", level.name);
    }
    let slugs: HashSet<String> = get_classic_levels()
        .iter()
        .map(|level| level.id.into())
        .collect();
    assert_eq!(slugs.len(), get_classic_levels().len());
}

fn collect_prompts(level: &CampaignLevel) -> Vec<Prompt> {
    let mut session = start_level(level);
    let (optimal_path, mut prompts) = (session.optimal_path().to_vec(), Vec::new());
    follow_path_with(&mut session, &optimal_path, |session| {
        prompts.extend(session.prompt());
    });
    prompts.dedup();
    assert_eq!(prompts.is_empty(), level.id.number() > 3, "{}", level.name);
    prompts
}

#[test]
fn first_level_shows_basic_prompts_in_under_a_minute() {
    let first = &campaign()[0];
    let session = start_level(first);
    let (time, best) = (
        player_model::estimate_seconds(&session),
        session.par() as f32 * SECONDS_PER_MOVE,
    );
    assert!(time < 30.0, "half of the minute is for reading: {time}");
    assert!(time < best * 1.1, "there is hardly a wrong turn: {time}");
    let prompts = collect_prompts(first);
    assert_eq!(prompts[0], Prompt::Move);
    for prompt in [Prompt::Turn, Prompt::Bridge, Prompt::Tunnel, Prompt::Goal] {
        assert!(
            prompts.contains(&prompt),
            "{prompt:?} is not in {prompts:?}"
        );
    }
}

#[test]
fn move_prompt_persists_and_others_complete_on_timeout_or_action() {
    let advance_time =
        |session: &mut Session| (0..10).for_each(|_| _ = session.tick(Intent::default(), 1.0));
    let mut session = start_level(&campaign()[0]);
    advance_time(&mut session);
    assert_eq!(session.prompt(), Some(Prompt::Move));

    let mut session = Session::new(GameMode::Campaign(campaign()[1].id), build_test_sheet());
    walk_to(&mut session, ground(3, 2));
    assert_eq!(session.prompt(), Some(Prompt::Map));
    session.complete_prompt(Prompt::Map);
    assert_eq!(session.prompt(), None);
    walk_to(&mut session, ground(4, 1));
    assert_eq!(session.prompt(), Some(Prompt::Teleport));
    advance_time(&mut session);
    assert_eq!(session.prompt(), None);
}

#[test]
fn daily_mazes_of_a_year_are_distinct_and_take_four_to_six_minutes() {
    let mut seen = HashSet::new();
    for date in date(2028, 1, 1).series(1.day()).take(366) {
        let maze = daily_recipe(date).generate().unwrap();
        let minutes = difficulty(&maze) as f32 * SECONDS_PER_MOVE / 60.0;
        assert!((4.0..=6.0).contains(&minutes), "{date}: {minutes}");
        assert!(seen.insert(maze.grid.fingerprint()), "{date}");
    }
}

/// Records are keyed by level and by date, so no release may change these mazes.
#[test]
fn campaign_and_daily_mazes_match_golden_file() {
    let dates = date(2028, 2, 25).series(1.day()).take(14);
    let levels = get_classic_levels()
        .iter()
        .map(|level| GameMode::Campaign(level.id));
    let mut listing = String::new();
    for mode in levels.chain(dates.map(GameMode::Daily)) {
        let session = start_session(mode);
        let (code, cells) = (
            session.sheet().code.as_ref().unwrap(),
            session.maze().grid.fingerprint(),
        );
        writeln!(
            listing,
            "{mode}, {code}, cells {cells:016x}, par {}",
            session.par()
        )
        .unwrap();
    }
    let expected = include_str!("../../fixtures/challenges.txt");
    assert!(listing.lines().eq(expected.lines()), "{listing}");
}

#[test]
fn mode_is_recognized_from_share_code() {
    let dates = date(2028, 2, 25).series(1.day()).take(14);
    let levels = get_classic_levels()
        .iter()
        .map(|level| GameMode::Campaign(level.id));
    for mode in levels.chain(dates.map(GameMode::Daily)) {
        let sheet = Sheet::generate(&mode.recipe().unwrap()).unwrap();
        assert_eq!(GameMode::for_sheet(&sheet), mode);
    }
}

#[test]
fn similar_share_codes_are_free_play() {
    assert_eq!(GameMode::for_sheet(&build_test_sheet()), GameMode::Free);
    for code in [
        "kruskal-8x7-d41-s1694",
        // The daily maze of 2028-02-28 is `kruskal-16x16-d45-s20280228009`.
        "kruskal-16x16-d45-s20280228008",
        "kruskal-16x16-d45-s20280228010",
        "kruskal-16x15-d45-s20280228009",
        "kruskal-16x16-d45-s20280230009",
        "kruskal-16x16-d45-s18446744073709551615",
    ] {
        let mode = GameMode::for_sheet(&generate_sheet(code));
        assert_eq!(mode, GameMode::Free, "{code}");
    }
}

#[test]
fn last_level_turns_from_night_to_dawn_at_third_lantern() {
    let mut session = start_level(get_classic_levels().last().unwrap());
    for (index, lantern) in session.lanterns().to_vec().into_iter().enumerate() {
        let expected = [TimeOfDay::Night, TimeOfDay::Dawn][usize::from(index >= 3)];
        assert_eq!(session.time_of_day(), expected, "{index} collected");
        let restored = Session::restore(&session.save()).unwrap();
        assert_eq!(restored.time_of_day(), expected);
        walk_to(&mut session, lantern.place);
    }
    assert_eq!(session.time_of_day(), TimeOfDay::Dawn);
    assert_eq!(start_level(&campaign()[6]).time_of_day(), TimeOfDay::Dusk);
}
