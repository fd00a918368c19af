//! Dependency rules between modules and between packages.

mod import_graph;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use import_graph::ImportGraph;
use serde_json::Value;

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

fn load_repository() -> ImportGraph {
    let mut graph = ImportGraph::default();
    for (name, root_file) in [
        ("weave_maze_core", "crates/core/src/lib.rs"),
        ("weave_maze", "src/lib.rs"),
        ("main", "src/main.rs"),
    ] {
        graph.add_crate(name, &Path::new(REPOSITORY).join(root_file));
    }
    graph
}

/// Loads a crate named `app` from pairs of a relative path and its source text.
fn load_sources(files: &[(&str, &str)]) -> ImportGraph {
    let directory = tempfile::tempdir().unwrap();
    for (path, source) in files {
        let path = directory.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    let mut graph = ImportGraph::default();
    graph.add_crate("app", &directory.path().join("lib.rs"));
    graph
}

fn run_cargo(arguments: &str, manifest: &Path) -> String {
    let output = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .args(["--offline", "--manifest-path"])
        .arg(manifest)
        .output()
        .unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cargo {arguments}: {stderr}");
    String::from_utf8(output.stdout).unwrap()
}

/// Every `Cargo.toml` under `directory`, except in hidden and generated directories.
fn find_manifests(directory: &Path) -> Vec<PathBuf> {
    let mut manifests = Vec::new();
    for entry in fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_skipped = name.starts_with('.') || name == "target" || name == "node_modules";
        if name == "Cargo.toml" {
            manifests.push(entry.path());
        } else if entry.file_type().unwrap().is_dir() && !is_skipped {
            manifests.extend(find_manifests(&entry.path()));
        }
    }
    manifests
}

#[test]
fn modules_have_no_import_cycle() {
    let cycles = load_repository().find_cycles();
    assert!(cycles.is_empty(), "import cycles:\n{}", cycles.join("\n"));
}

#[test]
fn only_game_names_a_bevy_crate() {
    let mut modules = load_repository().find_users_of_crate("bevy");
    assert!(
        modules
            .iter()
            .any(|module| module.starts_with("weave_maze::game"))
    );
    modules.retain(|module| !format!("{module}::").starts_with("weave_maze::game::"));
    assert!(modules.is_empty(), "Bevy is used in {modules:?}");
}

#[test]
fn core_depends_on_no_engine_or_terminal_crate() {
    const FORBIDDEN_PREFIXES: [&str; 9] = [
        "bevy",
        "clap",
        "anstream",
        "console",
        "crossterm",
        "ctrlc",
        "indicatif",
        "ratatui",
        "term",
    ];
    let tree = run_cargo(
        "tree --package weave-maze-core --all-features --edges normal,build --prefix none",
        &Path::new(REPOSITORY).join("Cargo.toml"),
    );
    assert!(tree.contains("\nglam "), "{tree}");
    let forbidden: Vec<_> = (tree.lines())
        .filter(|line| {
            FORBIDDEN_PREFIXES
                .iter()
                .any(|prefix| line.starts_with(prefix))
        })
        .collect();
    assert!(forbidden.is_empty(), "the core depends on {forbidden:?}");
}

/// `cargo install --git` refuses a repository in which several packages have a binary target.
#[test]
fn exactly_one_package_has_a_binary_target() {
    let manifests = find_manifests(Path::new(REPOSITORY));
    assert!(
        manifests
            .iter()
            .any(|path| path.ends_with("benches/peers/Cargo.toml"))
    );
    let mut names = std::collections::BTreeSet::new();
    for manifest in manifests {
        let metadata = run_cargo("metadata --no-deps --format-version 1", &manifest);
        let metadata: Value = serde_json::from_str(&metadata).unwrap();
        for package in metadata["packages"].as_array().unwrap() {
            let targets = package["targets"].as_array().unwrap();
            if targets.iter().any(|target| target["kind"][0] == "bin") {
                names.insert(package["name"].as_str().unwrap().to_owned());
            }
        }
    }
    assert_eq!(Vec::from_iter(names), ["weave-maze"]);
}

#[test]
fn checker_finds_a_sibling_cycle_through_every_form_of_reference() {
    for reference in [
        "use super::a::A;",
        "use crate::{group::{self, a::A as Alias}};",
        "use super::Exported;",
        "use crate::Exported;",
        "use super::*; fn f(_: Exported) {}",
        "use super::a::*;",
        "use crate::group; fn f(_: group::Exported) {}",
        "fn f() { self::super::a::A::new(); }",
        "fn f() { use super::a::A; }",
        "fn f() { vec![(crate::group::a::A, 1)]; }",
        "#[require(super::Exported)] struct C;",
        "mod inline { use super::super::Exported; }",
    ] {
        let graph = load_sources(&[
            ("lib.rs", "mod group; pub use group::*;"),
            (
                "group/mod.rs",
                "pub mod a; mod b; pub use a::A as Exported;",
            ),
            ("group/a.rs", "use super::b::B; pub struct A;"),
            ("group/b.rs", &format!("pub struct B; {reference}")),
        ]);
        let cycles = graph.find_cycles();
        assert_eq!(cycles.len(), 1, "{reference}");
        let expected = "app::group::a -> app::group::b -> app::group::a\n";
        assert!(cycles[0].starts_with(expected), "{cycles:?}");
    }
}

#[test]
fn checker_attributes_an_edge_to_the_sibling_subtrees_that_contain_it() {
    let graph = load_sources(&[
        ("lib.rs", "mod a; mod b; mod c;"),
        ("a.rs", "pub mod importer; pub mod leaf;"),
        ("a/importer.rs", "use crate::b::B;"),
        ("a/leaf.rs", "pub struct Leaf;"),
        ("b.rs", "use crate::c::C; pub struct B;"),
        ("c.rs", "use crate::a::leaf::Leaf; pub struct C;"),
    ]);
    let expected = "app::a -> app::b -> app::c -> app::a
    app::a::importer uses crate::b::B
    app::b uses crate::c::C
    app::c uses crate::a::leaf::Leaf";
    assert_eq!(graph.find_cycles(), [expected]);
}

#[test]
fn checker_allows_parent_child_cycles_and_reports_external_crates() {
    let graph = load_sources(&[
        ("lib.rs", "mod a; mod b; use a::A; pub struct Shared;"),
        (
            "a.rs",
            "use super::{Shared, b::B}; pub struct A(bevy_math::Vec2);",
        ),
        (
            "b.rs",
            "use super::*; pub struct B(Shared); fn f(a: u8, bevy: u8) -> u8 { a + bevy }",
        ),
    ]);
    assert_eq!(graph.find_cycles(), [""; 0]);
    assert_eq!(graph.find_users_of_crate("bevy"), ["app::a"]);
}
