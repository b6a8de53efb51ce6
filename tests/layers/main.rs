//! Which folder may use which, as `docs/architecture.md` lays it down.

mod source;

use source::{Source, is_below, sources};

/// Lowest first. A layer may use only those before it.
const LAYERS: [&str; 11] =
    ["arcade", "disk", "store", "ui", "lobby", "games", "app", "plain", "terminal", "host", "cli"];
/// Folders of pure rules and searches, wherever they are in a game.
const PURE: [&str; 7] = ["rules", "solver", "bots", "model", "generator", "fill", "lexicon"];
/// What touches a terminal, a file, a clock or unseeded chance. A wildcard or a renamed `std` could hide those.
const IMPURE: [&str; 19] = [
    "ratatui",
    "crossterm",
    "clap",
    "directories",
    "tempfile",
    "rand",
    "jiff",
    "std::fs",
    "std::io",
    "std::env",
    "std::net",
    "std::path",
    "std::process",
    "std::*",
    "std::time::*",
    "std::time::Instant",
    "std::time::SystemTime",
    "println",
    "eprintln",
];
/// All that pure code may take from the crate outside the pure folders: plain data, wherever it came from.
const PURE_MAY_USE: [&str; 4] = [
    "crate::arcade",
    "crate::games::crosswords::GAME",
    "crate::games::crosswords::words::WordList",
    "crate::games::crosswords::formats::SolutionChecksum",
];
/// The names in ratatui's shorthands for colours, such as `red` and `on_light_blue`.
const COLOURS: [&str; 9] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray", "white"];

fn impure_paths(source: &Source) -> Vec<&str> {
    let is_pure_module = |path: &str| path.split("::").any(|segment| PURE.contains(&segment));
    let is_impure = |path: &&str| match *path {
        "std" | "std::time" => true,
        _ if is_below(path, "crate") => {
            !is_pure_module(path) && !PURE_MAY_USE.iter().any(|allowed| is_below(path, allowed))
        }
        _ => IMPURE.iter().any(|prefix| is_below(path, prefix)),
    };
    source.paths.iter().map(String::as_str).filter(is_impure).collect()
}

/// Asserts that no source has a fault, and lists all that do.
fn assert_none<'a>(sources: &'a [Source], faults: impl Fn(&'a Source) -> Vec<&'a str>) {
    assert!(sources.len() > 2, "the sources were not found");
    let found = sources.iter().map(|source| (&source.file, faults(source)));
    let found: Vec<String> = found
        .filter(|(_, paths)| !paths.is_empty())
        .map(|(file, paths)| format!("{file}: {paths:?}"))
        .collect();
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn sources_where(keep: impl Fn(&Source) -> bool) -> Vec<Source> {
    sources().into_iter().filter(keep).collect()
}

#[test]
fn impure_code_is_found_however_it_is_spelt() {
    let impure = |code: &str| impure_paths(&Source::parse("games/dice/rules/game.rs", code)).len();
    for code in [
        "use std::{fs, io};",
        "use std::{collections::BTreeMap, fs::{self as files}};",
        "use std::time::{Duration, Instant};",
        "use std::time;",
        "use std::*;",
        "use std as library;",
        "use crate::{arcade::Dice, ui::Theme};",
        "use super::super::screen::Cursor;",
        "fn read() { ::std::fs::read(\"a\"); }",
        "fn show() { format!(\"{:?}\", (1, std::env::args())); }",
        "fn show() { println!(); }",
        "mod tests {} use std::io;",
    ] {
        assert_ne!(impure(code), 0, "{code}");
    }
    for code in ["use std::{fmt, time::Duration};", "use super::Board;", "mod tests { use std::fs; }"] {
        assert_eq!(impure(code), 0, "{code}");
    }
}

#[test]
fn rules_know_no_terminal_file_or_clock() {
    let is_pure = |source: &Source| source.is_in("games") && PURE.iter().any(|folder| source.is_in(folder));
    assert_none(&sources_where(is_pure), impure_paths);
}

#[test]
fn a_layer_uses_only_those_below_it_and_only_the_command_line_names_the_store() {
    assert_none(&sources(), |source| {
        let height =
            LAYERS.iter().position(|layer| *layer == source.module[0]).expect("a folder is no layer");
        let store = (!["store", "cli"].contains(&LAYERS[height])).then_some(&"store");
        let others = LAYERS[height + 1..].iter().chain(store);
        others.flat_map(|other| source.uses(&format!("crate::{other}"))).collect()
    });
}

#[test]
fn only_the_terminal_layer_names_crossterm() {
    assert_none(&sources_where(|source| source.module[0] != "terminal"), |source| {
        [source.uses("crossterm"), source.uses("ratatui::crossterm")].concat()
    });
}

#[test]
fn only_the_host_layer_opens_a_socket_or_starts_a_runtime() {
    assert_none(&sources_where(|source| source.module[0] != "host"), |source| {
        let network = [
            "russh",
            "tokio",
            "if_addrs",
            "std::net::TcpListener",
            "std::net::TcpStream",
            "std::net::UdpSocket",
        ];
        network.into_iter().flat_map(|path| source.uses(path)).collect()
    });
}

#[test]
fn a_session_knows_no_user_interface() {
    assert_none(&sources_where(|source| source.is_in("session")), |source| {
        let is_interface = |path: &&str| {
            path.split("::").any(|segment| ["ratatui", "ui", "screen", "widgets"].contains(&segment))
        };
        source.paths.iter().map(String::as_str).filter(is_interface).collect()
    });
}

#[test]
fn plain_mode_knows_no_screen_or_widget() {
    assert_none(&sources_where(|source| source.is_in("plain")), |source| {
        let is_drawing = |path: &&str| {
            path.split("::").any(|segment| ["ratatui", "screen", "screens", "widgets"].contains(&segment))
        };
        source.paths.iter().map(String::as_str).filter(is_drawing).collect()
    });
}

#[test]
fn no_game_uses_another_or_names_a_raw_colour() {
    let games = sources_where(|source| source.module[0] == "games" && source.file.matches('/').count() > 1);
    assert_none(&games, |source| {
        let others = games.iter().map(|other| &other.module[1]).filter(|other| **other != source.module[1]);
        let borrowed = others.flat_map(|other| source.uses(&format!("crate::games::{other}")));
        let is_colour = |path: &&String| path.contains("Color::") && !path.ends_with("Color::Reset");
        let is_shorthand = |method: &&String| COLOURS.contains(&method.rsplit('_').next().unwrap());
        let colours = source.paths.iter().filter(is_colour).chain(source.methods.iter().filter(is_shorthand));
        borrowed.chain(colours.map(String::as_str)).collect()
    });
}

#[test]
fn a_game_widget_knows_no_screen() {
    assert_none(&sources_where(|source| source.is_in("games") && source.is_in("widgets")), |source| {
        let is_screen = |path: &&str| path.split("::").any(|segment| segment == "screen");
        source.paths.iter().map(String::as_str).filter(is_screen).collect()
    });
}

#[test]
fn a_screen_reaches_another_only_by_a_route_or_as_a_question() {
    let is_screen_code = |source: &Source| source.is_in("screen") || source.is_in("screens");
    let is_router = |source: &Source| !source.implementers("Route").is_empty();
    let files =
        sources_where(|source| source.module[0] != "ui" && is_screen_code(source) && !is_router(source));
    let questions: Vec<&str> = files.iter().flat_map(|source| source.implementers("Question")).collect();
    let mut screens: Vec<(&str, &Source)> = Vec::new();
    for source in &files {
        let pages = source.implementers("Screen").into_iter().filter(|name| !questions.contains(name));
        screens.extend(pages.map(|name| (name, source)));
    }
    assert_none(&files, |source| {
        // A file belongs to the screens that are defined in the nearest module around it that defines any.
        let around =
            screens.iter().map(|(_, home)| home_of(home)).filter(|home| source.module.starts_with(home));
        let nearest = around.max_by_key(|home| home.len());
        let is_other = |name: &str| {
            screens.iter().any(|(screen, home)| *screen == name && Some(home_of(home)) != nearest)
        };
        source.uses("crate").into_iter().filter(|path| path.split("::").any(is_other)).collect()
    });
}

/// The module that holds a screen and its components.
fn home_of(screen: &Source) -> &[String] {
    screen.module.strip_suffix(&["game".to_owned()]).unwrap_or(&screen.module)
}
