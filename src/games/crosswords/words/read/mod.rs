//! Reading a word list as people write, paste and export one.
//!
//! The text becomes [`lines`], the lines as a whole are given a [`structure`], and each is then read by it.

mod columns;
mod field;
mod heading;
mod lines;
mod pairs;
mod quoted;
mod separator;
mod structure;

use columns::ListColumns;
use field::SkipReason;
use lines::ListLine;
use separator::Separator;
use structure::ListStructure;

use super::{Import, ListLayout, WordList};
use crate::arcade::text;
use crate::disk::{self, Fault};
use crate::games::crosswords::formats;
use crate::games::crosswords::model::Wording;

const MOST_LINES: usize = 5_000_000;
/// How documents start that decode as text but are not plain text.
const DOCUMENTS: [(&str, &str); 4] =
    [("%PDF-", "a PDF"), ("{\\rtf", "a rich text"), ("<!DOCTYPE", "an HTML or XML"), ("<?xml", "an XML")];
/// A clue on a line of this many bytes may have been wrapped.
const FULL_LINE: usize = 40;

/// Reads a list in the layout given, or else in the one that it seems to have.
/// An entry that cannot be used is only skipped, but a list without any word is a fault.
pub fn read(text: &str, layout: Option<ListLayout>) -> Result<Import, Fault> {
    // Pasted text has not been through a file's decoding.
    let text = disk::with_unix_line_ends(text);
    if text.lines().nth(MOST_LINES).is_some() {
        let limit = text::grouped(MOST_LINES as u64);
        return Err(Fault::new(format!("the list is longer than the limit of {limit} lines")));
    }
    let text = text.trim_start_matches('\u{feff}');
    if let Some((_, kind)) = DOCUMENTS.iter().find(|(start, _)| text.starts_with(start)) {
        return Err(Fault::new(format!(
            "this is {kind} document; save it as plain text, or paste its words"
        )));
    }
    if let Some(board) = formats::board_in(text) {
        return Ok(Import::of_board(&board?));
    }
    let mut lines = lines::lines(text);
    let separator = structure::main_separator(&lines);
    let header = heading::header(&lines, separator);
    let mut titles = header.map_or_else(|| heading::title_lines(&lines, separator), |(index, _)| index);
    let is_paired = header.is_none() && pairs::rewrite_as_columns(&mut lines, &mut titles);
    let start = titles + usize::from(header.is_some());
    let has_sections = heading::mark_sections(&mut lines[start..]);
    let body = &lines[start..];
    let has_changed = header.is_none() && (is_paired || has_sections || titles > 0);
    let separator = if has_changed { structure::main_separator(body) } else { separator };
    let structure = ListStructure::of(body, separator, header.map(|(_, columns)| columns), layout);

    let ListStructure { layout, alternative, .. } = structure;
    let import = Import { layout, alternative, ..WordList::with_capacity(body.len()).into() };
    let mut reader =
        ListReader { import, structure, has_header: header.is_some(), line: 0, may_run_on: false };
    for title in &lines[..titles] {
        reader.import.skipped.add(title.number, &title.text, SkipReason::Heading);
    }
    body.iter().for_each(|line| reader.read(line));
    reader.finish()
}

/// Whether more than half pass a test.
fn majority<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Adds the entries of each line to an import.
struct ListReader {
    import: Import,
    structure: ListStructure,
    has_header: bool,
    /// The number of the line being read.
    line: usize,
    /// Whether the line above has a long clue without closing punctuation.
    may_run_on: bool,
}

impl ListReader {
    fn read(&mut self, line: &ListLine) {
        self.line = line.number;
        if line.is_heading || heading::is_section(line, self.structure.separator) {
            self.skip(&line.text, SkipReason::Heading);
        } else if self.structure.layout == ListLayout::Clues && self.is_wrapped(line) {
            self.skip(&line.text, SkipReason::Wrapped);
        } else if self.structure.layout == ListLayout::Clues {
            self.read_clued(&line.text);
        } else if self.has_header {
            self.add(self.structure.columns.pick(&line.text, self.structure.separator).0, "");
        } else {
            self.read_words(line.text.trim());
        }
        self.may_run_on =
            line.text.len() >= FULL_LINE && !line.is_before_blank && !line.text.ends_with(['.', '!', '?']);
    }

    /// Whether a line is the rest of the clue above it.
    fn is_wrapped(&self, line: &ListLine) -> bool {
        let runs_on = self.may_run_on && !line.has_marker && line.text.starts_with(char::is_lowercase);
        (line.is_hanging || runs_on && field::is_prose(&line.text))
            && field::word_count(&line.text) > 1
            && self.structure.separator.find(&line.text).is_none()
    }

    /// A word and its clue, by the list's separator unless the line clearly has its own.
    fn read_clued(&mut self, line: &str) {
        let ListStructure { separator: main, columns, .. } = self.structure;
        let own = Separator::of(line).filter(|own| *own != main);
        let is_own = |own: &Separator| {
            let is_spaced = matches!(main, Separator::Space | Separator::Gap);
            let may_lead = columns.word == 0 && *own != Separator::Comma && !is_spaced;
            main.find(line).is_none() || (may_lead && own.precedes(main, line))
        };
        let (word, clue) = match own.filter(is_own) {
            Some(own) => split(line.trim(), own, ListColumns::PLAIN),
            None => split(line, main, columns),
        };
        if !field::undecorated(word).is_empty() {
            self.add(word, clue);
        } else if line.starts_with('\t') && (line.trim().contains('\t') || field::word_count(line) == 1) {
            self.read_clued(line.trim());
        } else {
            self.skip(line, SkipReason::NoWord);
        }
    }

    /// Every word of a line. A stray clue is kept, and a label as in `Pets: cat, dog` is skipped.
    fn read_words(&mut self, mut line: &str) {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return self.add(line, "");
        }
        let main = self.structure.separator;
        let splits = main != Separator::Space || self.structure.layout == ListLayout::Words;
        let own = Separator::of(line);
        if own.is_none() && !(splits && main.find(line).is_some()) {
            return self.add_each(line);
        }
        if let Some(own) = own.filter(|own| own.introduces_clue()) {
            let (first, rest) = split(line, own, ListColumns::PLAIN);
            if own == Separator::Colon && structure::is_list(rest) {
                self.skip(first, SkipReason::Heading);
                line = rest.trim();
            } else if own != main || own == Separator::Bracket {
                return self.add(first, if field::is_number(rest) { "" } else { rest });
            }
        }
        let line = line.split_once(" #").map_or(line, |(before, _)| before);
        let separator =
            if splits && (own.is_none() || main != Separator::Space) { main } else { Separator::Comma };
        let entries = separator.fields(line).flat_map(|field| field.split([',', ';', '\t', '|']));
        let has_text = entries.clone().any(field::is_text);
        let last_two = separator::last_two(line).filter(|_| separator != Separator::Space);
        for entry in entries.map(|entry| lines::strip_marker(entry, false).0.trim()) {
            let entry = entry.strip_prefix("and ").unwrap_or(entry);
            match last_two.filter(|(both, _)| *both == entry) {
                Some((_, words)) => words.into_iter().for_each(|word| self.add_each(word)),
                None if field::is_text(entry) || (!has_text && !entry.is_empty()) => self.add_each(entry),
                None => {}
            }
        }
    }

    /// An entry without a clue, or the several of `grey/gray`.
    fn add_each(&mut self, entry: &str) {
        if entry.contains('/') && entry.split('/').all(|word| field::answer(word).is_ok()) {
            entry.split('/').for_each(|word| self.add(word, ""));
        } else {
            self.add(entry, "");
        }
    }

    fn add(&mut self, word: &str, clue: &str) {
        match field::answer(word).and_then(|answer| Ok((answer, field::clue(clue)?))) {
            Ok((answer, clue)) => {
                self.import.duplicates += usize::from(!self.import.list.add(answer, Wording::of_clue(&clue)));
            }
            Err(cause) => self.skip(word, cause),
        }
    }

    fn skip(&mut self, entry: &str, cause: SkipReason) {
        self.import.skipped.add(self.line, entry, cause);
    }

    fn finish(self) -> Result<Import, Fault> {
        match self.import.skipped.first.first() {
            _ if !self.import.list.is_empty() => Ok(self.import),
            Some(first) => {
                Err(Fault { cause: format!("the list has no usable word; {}", first.cause), ..*first })
            }
            None => Err(Fault::new("the list has no words")),
        }
    }
}

/// A line's word and clue.
fn split(line: &str, separator: Separator, columns: ListColumns) -> (&str, &str) {
    let line = if separator == Separator::Tab { line } else { line.trim() };
    match separator.find(line).filter(|_| matches!(separator, Separator::Bracket | Separator::Space)) {
        Some(at) if separator == Separator::Bracket => (&line[..at.start], &line[at.end..line.len() - 1]),
        Some(at) => (&line[..at.start], &line[at.end..]),
        None => columns.pick(line, separator),
    }
}

#[cfg(test)]
mod tests;
