//! Anki's exports of notes as text: their `#` directives, HTML, media and cloze deletions.

use super::read::{self, Row, Separator, Table, records};
use super::{Import, ImportReport, ReadOptions};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::markup;
use crate::games::crosswords::model::Clue;

const DIRECTIVES: [&str; 11] = [
    "separator",
    "html",
    "columns",
    "tags",
    "deck",
    "notetype",
    "if matches",
    "tags column",
    "deck column",
    "notetype column",
    "guid column",
];
const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];
/// What gives away an export from before there were directives.
const TRACES: [&str; 7] = ["[sound:", "{{c1::", "<br>", "<br />", "</div>", "&nbsp;", "<img src="];
/// So many lines are searched for them.
const SEARCHED_LINES: usize = 1000;
const MOST_DELETIONS: usize = 20;

pub struct AnkiExport<'a> {
    text: &'a str,
    /// Each one's line, name and value.
    directives: Vec<(usize, String, &'a str)>,
}

impl<'a> AnkiExport<'a> {
    /// `None` unless the text starts with a directive, or has tabs and the traces of Anki's editor.
    pub fn of(text: &'a str) -> Option<Self> {
        let directive = |(text, line): (&'a str, usize)| {
            let (name, value) = text[1..].split_once(':')?;
            Some((line, name.to_lowercase(), value))
                .filter(|(_, name, _)| DIRECTIVES.contains(&name.as_str()))
        };
        let directives: Vec<_> =
            text.lines().take_while(|line| line.starts_with('#')).zip(1..).filter_map(directive).collect();
        let has_traces = |line: &str| {
            line.split_once('\t').is_some_and(|(front, _)| {
                front.contains("</") || TRACES.iter().any(|trace| line.contains(trace))
            })
        };
        (!directives.is_empty() || text.lines().take(SEARCHED_LINES).any(has_traces))
            .then_some(Self { text, directives })
    }

    pub fn read(&self, length: usize, options: &ReadOptions) -> Result<Import, Fault> {
        let (delimiter, labels) = (self.delimiter()?, self.label_columns()?);
        let is_html =
            self.directive("html").is_none_or(|(_, value)| !value.trim().eq_ignore_ascii_case("false"));
        let header = self
            .directive("columns")
            .map(|(line, names)| Row::new(line, names.split(char::from(delimiter)), '\t'));
        let notes =
            records::csv(self.text, delimiter).filter(|note| note.cells().any(|field| !field.is_empty()));
        let rows = notes.flat_map(|note| rows(&note, &labels, is_html));
        let mut import = read::entries(
            Table::new(rows, Separator::Tab, length),
            header.as_ref(),
            true,
            options,
            ImportReport::default(),
        )?;
        let left_out = [
            (!labels.is_empty(), "note types, decks and tags"),
            (self.text.contains("[sound:"), "sounds"),
            (is_html && self.text.contains("<img"), "pictures"),
        ];
        let left_out: Vec<&str> =
            left_out.into_iter().filter_map(|(is_there, what)| is_there.then_some(what)).collect();
        if !left_out.is_empty() {
            import.report.notes.push(format!("Anki's {} were left out", left_out.join(", and its ")));
        }
        if self.directives.is_empty() {
            import.report.notes.push(
                "it was read as an Anki export in HTML; a first line #html:false keeps tags as text"
                    .to_owned(),
            );
        }
        Ok(import)
    }

    fn directive(&self, wanted: &str) -> Option<(usize, &'a str)> {
        self.directives.iter().find(|(_, name, _)| name == wanted).map(|(line, _, value)| (*line, *value))
    }

    /// Without a directive, it is the first that the first note has, as in Anki.
    fn delimiter(&self) -> Result<u8, Fault> {
        let Some((line, value)) = self.directive("separator") else {
            let note =
                self.text.lines().find(|line| !line.starts_with('#') && !line.is_empty()).unwrap_or("");
            return Ok(b"\t|;,:"
                .iter()
                .copied()
                .find(|mark| note.as_bytes().contains(mark))
                .unwrap_or(b'\t'));
        };
        let is_meant = |(name, mark): &&(&str, u8)| {
            value.trim().eq_ignore_ascii_case(name) || value.as_bytes() == [*mark]
        };
        let unknown = || {
            let names = text::list(&SEPARATORS.map(|(name, _)| name), "or");
            Fault::at(line, format!("the separator is {}, and not {names}", text::excerpt(value)))
        };
        SEPARATORS.iter().find(is_meant).map(|(_, mark)| *mark).ok_or_else(unknown)
    }

    /// The columns, from 0, that hold a note's type, deck, tags or id.
    fn label_columns(&self) -> Result<Vec<usize>, Fault> {
        let column = |(line, name, value): &(usize, String, &str)| {
            let index = value.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.ok_or_else(|| {
                Fault::at(*line, format!("the {name} is {}, and not a number from 1", text::excerpt(value)))
            })
        };
        self.directives.iter().filter(|(_, name, _)| name.ends_with(" column")).map(column).collect()
    }
}

/// A note's fields as plain text, or a word and its clue for each of its cloze deletions.
fn rows(note: &Row, labels: &[usize], is_html: bool) -> Vec<Row> {
    let field = |(column, field)| {
        if labels.contains(&column) { String::new() } else { without(field, "[sound:", ']') }
    };
    let fields: Vec<String> = note.cells().enumerate().map(field).collect();
    let row = |fields: &[String]| {
        if !is_html {
            return Row::new(note.line, fields, '\t');
        }
        let styled: Vec<_> = fields.iter().map(|field| rendered(field)).collect();
        let plain = Row::new(note.line, styled.iter().map(|clue| clue.as_deref().unwrap_or("")), '\t');
        Row { styled, ..plain }
    };
    match fields.iter().map(|field| cloze_cards(field)).find(|cards| !cards.is_empty()) {
        Some(cards) => cards.iter().map(|card| Row { is_card: true, ..row(card) }).collect(),
        None => vec![row(&fields)],
    }
}

/// The text without what stands between two marks.
fn without(text: &str, start: &str, end: char) -> String {
    let mut parts = text.split(start);
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once(end).map_or(part, |(_, after)| after))).collect()
}

/// A field's HTML on one line, with single spaces and no pictures.
fn rendered(html: &str) -> Option<Clue> {
    let mut runs = markup::clue(&without(html, "<img", '>').replace("<div", " <div"))?.runs();
    let mut previous = ' ';
    for run in &mut runs {
        run.text.retain(|character| std::mem::replace(&mut previous, character) != ' ' || character != ' ');
    }
    Some(runs.into_iter().collect())
}

/// `The {{c1::otter::a mammal}} swims` gives `otter` and `The ___ (a mammal) swims`.
fn cloze_cards(field: &str) -> Vec<[String; 2]> {
    let mut parts = field.split("{{c");
    let start = parts.next().unwrap_or("");
    let deletion = |part| {
        let (inside, after) = str::split_once(part, "::")?.1.split_once("}}")?;
        let (word, blank) = match inside.split_once("::") {
            Some((word, hint)) => (word, format!("___ ({hint})")),
            None => (inside, "___".to_owned()),
        };
        Some((word, blank, after))
    };
    let deletions: Vec<_> = parts
        .map(deletion)
        .collect::<Option<Vec<_>>>()
        .filter(|all| all.len() <= MOST_DELETIONS)
        .unwrap_or_default();
    // Every word is an answer, so no clue may show another.
    let clue = |asked: usize| {
        let shown = deletions
            .iter()
            .enumerate()
            .flat_map(|(index, (_, blank, after))| [if index == asked { blank } else { "…" }, after]);
        [start].into_iter().chain(shown).collect()
    };
    deletions.iter().enumerate().map(|(index, (word, ..))| [(*word).to_owned(), clue(index)]).collect()
}

#[cfg(test)]
mod tests;
