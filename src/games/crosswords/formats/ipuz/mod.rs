//! The crossword kind of `.ipuz`, a JSON format.

mod cells;
mod clue;
mod clues;
mod unread;
mod write;

use serde_json::Value;
pub use write::write;

use super::markup::MarkupReader;
use super::remarks::{self, Remarks};
use super::{mirror, normalize};
use crate::disk::Fault;
use crate::games::crosswords::model::{About, Grid};

/// Our own field. It mirrors `clues`, and holds the keys of a clue that strict readers refuse there.
const EXTENSION: &str = "tui-games:clues";

/// The JSON of a file that starts like an `.ipuz`, without the `ipuz(...)` that may surround it.
pub fn unwrapped(file: &str) -> Option<&str> {
    let (before, _) = file.split_once('{')?;
    let json = &file[before.len()..];
    let before = before.trim();
    let is_call = before.strip_suffix('(').is_some_and(|name| {
        name.trim_end()
            .chars()
            .all(|character| character.is_ascii_alphanumeric() || "_.$".contains(character))
    });
    match (before, is_call) {
        ("", _) => Some(json),
        (_, true) => Some(json.trim_end_matches(|last: char| last.is_whitespace() || ");".contains(last))),
        _ => None,
    }
}

/// `unread` collects what the file holds beyond the grid.
pub fn read(file: &str, warnings: &mut Remarks, unread: &mut Remarks) -> Result<Grid, Fault> {
    let root = parse(file)?;
    check_kind(&root)?;
    unread::report(&root, unread);
    let mut markup = MarkupReader::default();
    let mut field = |name: &str| markup.plain(&scalar(&root[name]).unwrap_or_default());
    let notes = ["intro", "notes"].map(|name| normalize::lines(&field(name)));
    let about = About {
        title: normalize::line(&field("title")),
        author: normalize::line(&field("author")),
        copyright: normalize::line(&field("copyright")),
        notes: notes.join("\n").trim().to_owned(),
    };
    let grid = cells::read(&root, about, warnings, unread)?;
    let grid = clues::read(&root, grid, &mut markup, warnings, unread)?;
    markup.report(unread);
    Ok(mirror::in_reading_order(grid))
}

fn parse(file: &str) -> Result<Value, Fault> {
    let json = unwrapped(file).unwrap_or(file);
    // Files that were edited by hand often have a line end or a tab inside a string.
    let leniently = |error| serde_json::from_str(&json.replace(['\n', '\t'], " ")).map_err(|_| error);
    serde_json::from_str(json).or_else(leniently).map_err(|error: serde_json::Error| {
        let skipped = file.split_once(json).map_or(0, |(before, _)| before.matches('\n').count());
        let words = error.to_string();
        let cause = match words.split(" at line").next() {
            Some(cause) if !error.is_eof() => format!("this is not the JSON of an .ipuz file: {cause}"),
            _ => "the file is cut short: download it again".to_owned(),
        };
        Fault::at(skipped + error.line(), cause)
    })
}

/// The last part of each kind's address, such as `crypticcrossword` in `http://ipuz.org/crossword/crypticcrossword#1`.
fn kind_names(root: &Value) -> impl Iterator<Item = &str> {
    let paths = items(&root["kind"]).iter().filter_map(|kind| kind.as_str()?.split('#').next());
    paths.filter_map(|path| path.trim_end_matches('/').rsplit('/').next())
}

fn check_kind(root: &Value) -> Result<(), Fault> {
    let mut parts =
        items(&root["kind"]).iter().filter_map(Value::as_str).flat_map(|kind| kind.split(['/', '#']));
    match kind_names(root).next() {
        Some(name) if !parts.any(|part| part.eq_ignore_ascii_case("crossword")) => {
            Err(remarks::other_kind(name))
        }
        None if root["puzzle"].is_null() => {
            Err(Fault::new("this is JSON, but not an .ipuz file: it has no kind"))
        }
        _ => Ok(()),
    }
}

/// A string or a number as text: writers use the one for the other.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn whole_number(value: &Value) -> Option<usize> {
    scalar(value)?.trim().trim_end_matches(".0").parse().ok()
}

/// The items of a list, or a lone value as a list of one.
fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        _ => std::slice::from_ref(value),
    }
}

#[cfg(test)]
mod tests;
