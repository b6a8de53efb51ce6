//! Which folder may use which, as `docs/architecture.md` lays it down.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. A layer may use only those before it.
const LAYERS: [&str; 8] = ["arcade", "disk", "store", "ui", "games", "app", "terminal", "cli"];
/// Folders of pure rules and searches, wherever they are in a game.
const PURE: [&str; 6] = ["rules", "play", "solver", "bots", "model", "generator"];
const IMPURE: [&str; 13] = [
    "ratatui",
    "crossterm",
    "clap",
    "crate::ui",
    "crate::disk",
    "std::fs",
    "std::io",
    "std::env",
    "std::path",
    "Instant",
    "SystemTime",
    "Timestamp::now",
    "rand::",
];

/// A source file's path below `src`, and its code without comments and tests.
fn sources() -> Vec<(Vec<String>, String)> {
    fn walk(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries.flat_map(|entry| walk(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let parts: Vec<String> = path
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .map(|part| part.to_string_lossy().into_owned())
            .collect();
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        (parts, code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"))
    };
    let rust = walk(root.clone())
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    rust.map(read).filter(|(parts, _)| !parts.iter().any(|part| part.starts_with("test"))).collect()
}

/// Whether code names a module of the crate, alone or in a `crate::{...}` group.
fn uses(code: &str, module: &str) -> bool {
    let groups = code.split("crate::{").skip(1).filter_map(|rest| rest.split(';').next());
    code.contains(&format!("crate::{module}"))
        || groups.flat_map(|group| group.split([',', ' ', ':', '}'])).any(|name| name == module)
}

#[test]
fn rules_know_no_terminal_file_or_clock() {
    let mut pure = sources();
    pure.retain(|(path, _)| {
        path[0] == "games" && path.iter().any(|part| PURE.contains(&part.trim_end_matches(".rs")))
    });
    assert!(pure.len() > 30, "the pure folders were not found");
    for (path, code) in pure {
        let found: Vec<_> = IMPURE.iter().filter(|name| code.contains(**name)).collect();
        assert!(found.is_empty(), "{} uses {found:?}", path.join("/"));
    }
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (path, code) in sources().iter().filter(|(path, _)| path.len() > 1) {
        let height = LAYERS.iter().position(|layer| *layer == path[0]).expect("a folder that is no layer");
        let store = (!["store", "cli"].contains(&LAYERS[height])).then_some(&"store");
        for other in LAYERS[height + 1..].iter().chain(store) {
            assert!(!uses(code, other), "{} uses {other}", path.join("/"));
        }
    }
}

#[test]
fn no_game_uses_another_or_names_a_raw_colour() {
    let mut games = sources();
    games.retain(|(path, _)| path[0] == "games" && path.len() > 2);
    for (path, code) in &games {
        assert!(!code.contains("Color::"), "{} names a colour", path.join("/"));
        for (other, _) in games.iter().filter(|(other, _)| other[1] != path[1]) {
            assert!(!code.contains(&format!("games::{}", other[1])), "{} uses {}", path.join("/"), other[1]);
        }
    }
}
