//! From a grid to an `.ipuz` file, using only what the strictest readers accept.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::EXTENSION;
use crate::arcade::Choice;
use crate::games::crosswords::formats::feature::{self, GridFeature};
use crate::games::crosswords::formats::markup;
use crate::games::crosswords::formats::normalize::escaped;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{Cell, Grid, Position, Square, Word};

pub fn write(grid: &Grid, losses: &mut Remarks) -> String {
    if let Some(counted) = GridFeature::Linked.counted(grid) {
        losses.add(format!("other programs will see only the first part of {counted}"));
    }
    feature::report_reading_order(grid, losses);
    let markers = CellMarkers::new(grid);
    let about = &grid.about;
    let mut fields = vec![
        ("version", json!("http://ipuz.org/v2").to_string()),
        ("kind", json!(["http://ipuz.org/crossword#1"]).to_string()),
        ("origin", json!("tui-games").to_string()),
    ];
    let texts = [
        ("title", &about.title),
        ("author", &about.author),
        ("copyright", &about.copyright),
        ("notes", &about.notes),
    ];
    for (name, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        fields.push((name, json!(text.lines().map(escaped).collect::<Vec<_>>().join("<br>")).to_string()));
    }
    fields.extend([
        ("dimensions", json!({"width": grid.size().columns, "height": grid.size().rows}).to_string()),
        ("block", markers.block.to_string()),
        ("empty", markers.empty.to_string()),
        ("puzzle", markers.layer(grid, |square| markers.puzzle_cell(square))),
    ]);
    for (name, content) in [("solution", solution as fn(&Square) -> Option<&str>), ("saved", entry)] {
        if grid.squares().any(|(_, square)| content(square).is_some()) {
            let cell = |square: &Square| content(square).map_or_else(|| markers.empty.clone(), Value::from);
            fields.push((name, markers.layer(grid, cell)));
        }
    }
    let pair = |word: &Word| {
        json!([number(first_number(grid, word)), word.clue.as_ref().map(markup::html).unwrap_or_default()])
    };
    fields.push(("clues", lists(grid, pair)));
    let mut numbered = BTreeMap::new();
    for (position, square) in grid.squares() {
        numbered.entry(square.label.as_deref()).or_insert(position);
    }
    let is_plain = |word: &Word| {
        numbered.get(&Some(word.label.as_str())) == word.cells.first() && !feature::is_linked(grid, word)
    };
    let is_placed = grid.words().iter().all(is_plain);
    if !is_placed || grid.words().iter().any(|word| word.spelling.is_some()) {
        fields.push((EXTENSION, lists(grid, |word| further_keys(word, is_placed))));
    }
    let fields = fields.iter().map(|(name, value)| format!("\"{name}\": {value}"));
    indented('{', fields, '}') + "\n"
}

fn solution(square: &Square) -> Option<&str> {
    square.solution.as_deref()
}

fn entry(square: &Square) -> Option<&str> {
    square.entry.as_deref()
}

/// The number at which other programs will look for a word.
fn first_number<'a>(grid: &'a Grid, word: &'a Word) -> &'a str {
    word.cells.first().and_then(|start| grid.square(*start)?.label.as_deref()).unwrap_or(&word.label)
}

fn number(label: &str) -> Value {
    label
        .parse::<u32>()
        .ok()
        .filter(|number| number.to_string() == label)
        .map_or_else(|| label.into(), Value::from)
}

/// What our own field has for a word. Its number finds its cells if all the words are `placed` by theirs.
fn further_keys(word: &Word, is_placed: bool) -> Value {
    let cells: Vec<_> = word.cells.iter().map(|cell| [cell.column + 1, cell.row + 1]).collect();
    let mut keys = if is_placed { json!({}) } else { json!({"label": escaped(&word.label), "cells": cells}) };
    if let Some(spelling) = &word.spelling {
        keys["spelling"] = json!(spelling);
    }
    keys
}

/// An object with a list for each heading, and a line for each word.
fn lists(grid: &Grid, item: impl Fn(&Word) -> Value) -> String {
    let mut lists = BTreeMap::<String, Vec<String>>::new();
    for word in grid.words() {
        let heading =
            word.heading.as_ref().map(|heading| format!(":{}", escaped(heading).replace(':', "&#58;")));
        lists
            .entry(word.direction.label() + &heading.unwrap_or_default())
            .or_default()
            .push(item(word).to_string());
    }
    let list = |(key, items): (String, Vec<String>)| {
        format!("{}: {}", json!(key), indented('[', items.into_iter(), ']'))
    };
    indented('{', lists.into_iter().map(list), '}')
}

/// JSON items, indented and each on its own line.
fn indented(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    format!("{open}\n  {}\n{close}", items.collect::<Vec<_>>().join(",\n").replace('\n', "\n  "))
}

/// What stands for a block and for an empty cell: the usual marks, unless a cell holds one.
struct CellMarkers {
    block: Value,
    empty: Value,
}

impl CellMarkers {
    fn new(grid: &Grid) -> Self {
        let texts = grid
            .squares()
            .flat_map(|(_, square)| [&square.solution, &square.label, &square.given, &square.entry]);
        let used: BTreeSet<&String> = texts.flatten().collect();
        let unused = |usual: char| {
            let mut mark = usual.to_string();
            while used.contains(&mark) {
                mark.push(usual);
            }
            number(&mark)
        };
        Self { block: unused('#'), empty: unused('0') }
    }

    /// A grid of values, with a line for each row.
    fn layer(&self, grid: &Grid, open: impl Fn(&Square) -> Value) -> String {
        let cell = |position| match grid.cell(position) {
            Cell::Block => self.block.clone(),
            Cell::Omitted => Value::Null,
            Cell::Open(square) => open(square),
        };
        let row =
            |row| (0..grid.size().columns).map(|column| cell(Position::new(row, column))).collect::<Value>();
        indented('[', (0..grid.size().rows).map(|index| row(index).to_string()), ']')
    }

    /// A cell as the solver first sees it.
    fn puzzle_cell(&self, square: &Square) -> Value {
        let label = square.label.as_deref().map_or_else(|| self.empty.clone(), number);
        let bars: String = [(square.bar_right, 'R'), (square.bar_below, 'B')]
            .iter()
            .filter(|bar| bar.0)
            .map(|bar| bar.1)
            .collect();
        if !square.circled && bars.is_empty() && square.given.is_none() {
            return label;
        }
        let mut puzzle_cell = json!({"cell": label});
        if square.circled {
            puzzle_cell["style"]["shapebg"] = "circle".into();
        }
        if !bars.is_empty() {
            puzzle_cell["style"]["barred"] = bars.into();
        }
        if let Some(given) = &square.given {
            puzzle_cell["value"] = given.as_str().into();
        }
        puzzle_cell
    }
}
