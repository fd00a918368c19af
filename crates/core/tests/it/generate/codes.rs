//! Share codes, the scripts' last lines, and seeds.

use proptest::{prelude::*, sample::select};
use weave_maze_core::generate::{Recipe, Seed};

use super::support::{coded_recipes, corrupted, recipe, seeded_config};

fn normalize_code(text: &str) -> String {
    recipe(text).code().unwrap()
}

/// Codes and script lines with a few corrupted characters.
fn corrupted_text() -> impl Strategy<Value = String> {
    let line = select(&["kruskals-weave.rb 10 10 50 42", "./hunt-and-kill.rb 9 14 7"][..]);
    let code = coded_recipes(300).prop_map(|sample| sample.code().unwrap());
    let characters =
        prop_oneof![code, line.prop_map(String::from)].prop_map(|sample| sample.chars().collect());
    let likely: Vec<char> = "0123456789-x ds.\"'/\\\n\0×–".chars().collect();
    corrupted(
        characters,
        prop_oneof![3 => select(likely), 1 => any::<char>()],
    )
    .prop_map(String::from_iter)
}

proptest! {
    #![proptest_config(seeded_config(5000))]

    #[test]
    fn every_code_round_trips(original in coded_recipes(10_000)) {
        let code = original.code().unwrap();
        prop_assert_eq!(&recipe(&code), &original);
        prop_assert_eq!(recipe(&format!("  {}\r\n", code.to_uppercase())), original);
    }

    #[test]
    fn corrupted_text_gives_valid_recipe_or_single_line_error(text in corrupted_text()) {
        match text.parse::<Recipe>() {
            Ok(parsed) => prop_assert_eq!(recipe(&parsed.code().unwrap()), parsed),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}

#[test]
fn code_lists_non_default_options_in_fixed_order() {
    let full = "growing-tree-20x15-d50-s42-span3-loops20-ring-corners-mix75-ruby";
    let shuffled = "growing-tree-20x15-d50-s42-ruby-mix75-corners-ring-loops20-span3";
    assert_eq!(normalize_code(shuffled), full);
    let defaults = "prim-20x15-d50-s42-span1-loops0-rectangle-border-mix50";
    assert_eq!(normalize_code(defaults), "prim-20x15-d50-s42");
}

#[test]
fn typographic_substitutions_are_normalized() {
    for text in [
        "Hunt-and-Kill-20X15-D50-S42",
        "\u{feff}hunt-and-kill-20x15-d50-s42\r\n",
        "“hunt–and–kill–20×15–d50–s42”",
        "`hunt-and-kill-20x15-d50-s42`.",
        "\u{a0}hunt-and-kill - 20 x 15 - d50 - s42\u{200b}",
        "hunt-and-kill-20x15-\nd50-s42",
    ] {
        assert_eq!(
            normalize_code(text),
            "hunt-and-kill-20x15-d50-s42",
            "{text:?}"
        );
    }
}

#[test]
fn code_is_extracted_from_surrounding_text() {
    let code = "kruskal-20x15-d50-s42-ring";
    for template in [
        "Weave Maze · Free play · ★★☆ · 4:07 · 63% · CODE\n",
        "Try CODE. It took me 4:07, with prim-like dead ends.",
        "Try CODE—it is hard",
        "https://example.org/maze/?start=walk&autopilot#CODE",
        "https://example.org/redirect?to=maze%23CODE&from=chat",
        "**CODE**, _CODE_ or [CODE](https://example.org/#CODE-span1)",
        "> ```\n> CODE\n> ```",
        "迷路CODEです",
        "kruskals-weave.rb inspired CODE",
        "a wrapped line: kruskal-20x15-d50-s42-\nring",
    ] {
        assert_eq!(
            normalize_code(&template.replace("CODE", code)),
            code,
            "{template:?}"
        );
    }
    let script_line = "Run `hunt-and-kill.rb 6 4 42`, then compare.";
    assert_eq!(normalize_code(script_line), "hunt-and-kill-6x4-d0-s42-ruby");
}

#[test]
fn script_line_parses_to_recipe() {
    for line in [
        "kruskals-weave.rb 12 6 80 42",
        "\"kruskals-weave.rb 12 6 80 42\"",
        "./kruskals-weave.rb  12 6 80 42\n",
        "my mazes/v1.rb/kruskals-weave.rb 12 6 80 42",
        r"C:\Mazes\Kruskals-Weave.rb 12 6 80 42",
    ] {
        assert_eq!(
            normalize_code(line),
            "kruskal-12x6-d80-s42-ruby",
            "{line:?}"
        );
    }
    let hunt = "hunt-and-kill-6x4-d0-s42-ruby";
    assert_eq!(normalize_code("hunt-and-kill.rb 6 4 42"), hunt);
    let too_dense = "kruskals-weave.rb 5 5 250 1";
    assert_eq!(normalize_code(too_dense), "kruskal-5x5-d100-s1-ruby");
}

#[test]
fn parse_error_names_cause() {
    for (text, cause) in [
        ("", "begins with one of: kruskal"),
        ("eller-5x5-d0-s1", "begins with one of: kruskal"),
        ("kruskal-5x5-d50", "stops before a 64-bit seed"),
        ("kruskal-5-d50-s1", "a size such as"),
        ("kruskal-0x5-d50-s1", "at least 1"),
        ("kruskal-65536x1-d50-s1", "65,535"),
        ("kruskal-10001x10000-d50-s1", "100 million"),
        (
            "kruskal-5x5-d101-s1",
            "density must be a whole number from 0 to 100, got \"101\"",
        ),
        ("kruskal-5x5-d50-s18446744073709551616", "64-bit"),
        (
            "kruskal-5x5-d50-s1-span9",
            "span must be a whole number from 1 to 8, got \"9\"",
        ),
        ("kruskal-5x5-d50-s1-ring-heart", "shape twice"),
        ("kruskal-5x5-d50-s1-square", "\"square\""),
        ("kruskal-5x5-d50-s4294967296-ruby", "4294967295"),
        ("kruskals-weave.rb 10 10 50", "WIDTH HEIGHT DENSITY SEED"),
        ("hunt-and-kill.rb 10 10 4294967296", "4294967295"),
        (&"kruskal-".repeat(200_000), "1048576 bytes"),
        ("kruskal-5x5-d50-s1 - span9", "from 1 to 8"),
        ("try kruskal-5x5-d50-s1-span9!", "from 1 to 8"),
        ("try kruskal-5x5-d50-s1,000 now", "s1,000"),
        (
            "prim-5x5-d0-s1 or wilson-6x6-d0-s2?",
            "prim-5x5-d0-s1 and wilson-6x6-d0-s2",
        ),
        (
            "prim-5x5-d0-s1 or hunt-and-kill.rb 6 4 2",
            "prim-5x5-d0-s1 and hunt-and-kill-6x4-d0-s2-ruby",
        ),
    ] {
        let message = text.parse::<Recipe>().unwrap_err().to_string();
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn seed_parses_from_number_or_text() {
    let seed = |text: &str| text.parse::<Seed>();
    assert_eq!(seed(" 42\n"), Ok(Seed(42)));
    assert_eq!(seed("18446744073709551615"), Ok(Seed(u64::MAX)));
    assert_eq!(seed("cafe\u{301} "), seed("caf\u{e9}"));
    assert_ne!(seed("cafe"), seed("caf\u{e9}"));
    // Seeds do not go through the number parser, which would change their mazes.
    assert_ne!(seed("1,000"), seed("1000"));
    assert_ne!(seed("50%"), seed("50"));
    assert!(seed("  ").is_err());
}
