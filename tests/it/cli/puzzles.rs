//! `--rules`, `--tier` and `--format graph`, end to end.

use serde_json::Value;

use super::CliFixture;

fn run_json(fixture: &CliFixture, arguments: &str) -> Value {
    serde_json::from_str(&fixture.run(arguments).assert_success().stdout).unwrap()
}

#[test]
fn options_and_code_give_the_same_graph_for_every_rule_set() {
    let fixture = CliFixture::new();
    for rules in ["tide", "turntable", "locks", "thread"] {
        let code = format!("{rules}-t1-s7");
        let graph = run_json(
            &fixture,
            &format!("generate --rules {rules} --tier 1 --seed 7 --format graph --solution"),
        );
        assert_eq!(
            graph,
            run_json(
                &fixture,
                &format!("generate {code} --format graph --solution")
            )
        );
        let attributes = &graph["graph"];
        assert_eq!(
            (attributes["code"].as_str(), attributes["rules"].as_str()),
            (Some(&*code), Some(rules))
        );
        let solution = attributes["solution"].as_array().unwrap();
        assert_eq!(attributes["par"], solution.len() - 1);
        assert_eq!(
            (solution.first(), solution.last()),
            (attributes.get("start"), attributes.get("goal"))
        );
    }
}

#[test]
fn tier_chooses_only_what_is_not_given() {
    let fixture = CliFixture::new();
    for (arguments, code, width) in [
        ("--rules tide --seed 1", "tide-t2-s1", 6),
        ("tide-t2-s1 --tier 1", "tide-t1-s1", 4),
        (
            "tide-t2-s1-7x5 --tier 1 --loops 0",
            "tide-t1-s1-7x5-loops0",
            7,
        ),
        (
            "--rules thread --tier 1 --seed 1 --width 5 --algorithm prim",
            "thread-t1-s1-prim-5x5",
            5,
        ),
        (
            "kruskal-5x5-d50-s1 --rules tide --tier 1",
            "tide-t1-s1-5x5-d50",
            5,
        ),
        ("tide-t2-s1 --rules classic", "kruskal-10x10-d50-s1", 10),
    ] {
        let stats = run_json(&fixture, &format!("stats --json {arguments}"));
        assert_eq!(
            (stats["code"].as_str(), stats["width"].as_u64()),
            (Some(code), Some(width))
        );
    }
}

#[test]
fn saved_puzzle_keeps_its_code_and_statistics() {
    let fixture = CliFixture::new();
    fixture
        .run("generate locks-t1-s3 -o saved.json")
        .assert_success();
    let [generated, saved] = ["locks-t1-s3", "saved.json"]
        .map(|maze| run_json(&fixture, &format!("stats --json {maze}")));
    for key in [
        "code",
        "rules",
        "tier",
        "par",
        "min_switch_uses",
        "false_lead_count",
    ] {
        assert!(
            !saved[key].is_null() && saved[key] == generated[key],
            "{key}"
        );
    }
    assert_eq!(saved["solution_length"], saved["par"]);
    assert!(
        fixture
            .run("stats saved.json")
            .stdout
            .contains("locks, tier 1")
    );

    let text = String::from_utf8(fixture.read("saved.json")).unwrap();
    fixture.write("damaged.json", text.replace("\"locks\"", "\"tide\""));
    let run = fixture.run("generate damaged.json");
    assert!(
        run.status == Some(1) && run.stderr.contains("the tide rules have no lever"),
        "{run:?}"
    );
}

#[test]
fn puzzle_is_written_in_every_drawn_format() {
    let fixture = CliFixture::new();
    for (extension, signature) in [
        ("svg", &b"<?xml"[..]),
        ("png", b"\x89PNG"),
        ("pdf", b"%PDF"),
        ("glb", b"glTF"),
    ] {
        fixture
            .run(&format!(
                "generate locks-t1-s3 --solution -o puzzle.{extension}"
            ))
            .assert_success();
        assert!(
            fixture
                .read(&format!("puzzle.{extension}"))
                .starts_with(signature)
        );
    }
    let run = fixture
        .run("generate tide-t1-s3 --solution")
        .assert_success();
    assert!(
        run.stdout.contains("W wheel") && run.stdout.contains("Switches in order"),
        "{run:?}"
    );
    assert_eq!(run.stderr.trim(), "tide-t1-s3");
}

#[test]
fn invalid_puzzle_options_are_usage_errors() {
    let fixture = CliFixture::new();
    for (arguments, expected) in [
        ("--rules flood", "turntable"),
        ("--rules tide --tier 6", "from 1 to 5"),
        ("--tier 3", "--tier 3 is for a puzzle"),
        ("--rules locks --tier 5 --width 4", "size 4x4 is too small"),
        ("--rules tide --density 0", "density must be at least"),
        ("--rules thread --width 1000", "limit of 400"),
        (
            "--rules tide --tier 1 --format ascii",
            "ascii cannot show a puzzle",
        ),
    ] {
        let run = fixture.run(&format!("generate {arguments}"));
        assert!(
            run.status == Some(2) && run.stdout.is_empty() && run.stderr.contains(expected),
            "{run:?}"
        );
    }
}
