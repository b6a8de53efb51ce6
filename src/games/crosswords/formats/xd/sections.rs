//! Cutting a file into its sections: at `## ` headings, and before the first of them by what the lines hold.

use std::collections::BTreeSet;

use super::clue::XdClue;
use super::headers;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::remarks::Remarks;

/// A trimmed line with its number.
pub type Line<'a> = (usize, &'a str);

/// Only the notes keep their blank lines.
#[derive(Default)]
pub struct Sections<'a> {
    pub headers: Vec<Line<'a>>,
    pub grid: Vec<Line<'a>>,
    pub clues: Vec<Line<'a>>,
    pub notes: Vec<Line<'a>>,
    pub design: Vec<Line<'a>>,
    /// The letters that are given.
    pub start: Vec<Line<'a>>,
}

/// A heading's name in small letters.
pub fn heading(line: &str) -> Option<String> {
    line.trim().strip_prefix("## ").map(|name| name.trim().to_lowercase())
}

impl<'a> Sections<'a> {
    pub fn new(file: &'a str, unread: &mut Remarks) -> Result<Self, Fault> {
        let lines = uncommented(file, unread)?;
        let mut sections = Self::default();
        let (mut others, mut unheaded) = (BTreeSet::new(), &lines[..0]);
        for part in lines.chunk_by(|_, (_, next)| heading(next).is_none()) {
            let Some(name) = heading(part[0].1) else {
                unheaded = part;
                continue;
            };
            let filled = part[1..].iter().filter(|(_, line)| !line.is_empty());
            match name.as_str() {
                "metadata" | "meta" => sections.headers.extend(filled),
                "grid" => sections.grid.extend(filled),
                "clues" => sections.clues.extend(filled),
                "notes" => sections.notes.extend(part[1..].iter().skip_while(|(_, line)| line.is_empty())),
                "design" => sections.design.extend(filled),
                "start" => sections.start.extend(filled),
                _ => others.extend((filled.count() > 0).then_some(name)),
            }
        }
        sections.take_in_order(unheaded);
        unread.add_left_out("the section", others);
        Ok(sections)
    }

    /// Headers, grid, clues and notes, however many blank lines stand between them.
    fn take_in_order(&mut self, lines: &[Line<'a>]) {
        let is_header = |(_, line): &Line| headers::split(line).is_some();
        let is_numbered = |(number, line): &Line| XdClue::new(*number, line).is_some();
        let is_clue = |line: &Line| is_numbered(line) || line.1.contains(" ~ ");
        let first_clue = lines.iter().position(|line| is_clue(line) && !is_header(line));
        let (before, after) = lines.split_at(first_clue.unwrap_or(lines.len()));
        let (before, after) = (paragraphs(before), paragraphs(after));

        let has_grid = !self.grid.is_empty();
        let (headers, rest) =
            before.split_at(before.iter().take_while(|lines| has_grid || is_header(&lines[0])).count());
        self.headers.extend(headers.concat());
        if !has_grid && rest.is_empty() {
            // A row has no spaces, so this finds a grid that follows the headers directly.
            let rows = self.headers.iter().rev().take_while(|(_, line)| !line.contains([' ', ':'])).count();
            self.grid = self.headers.split_off(self.headers.len() - rows);
        }
        // The clues end with the last paragraph that has a number and an answer, or else with the last that
        // starts with a clue.
        let has_answer = |(_, line): &Line| line.contains(" ~ ") || line.ends_with(" ~");
        let answered =
            after.iter().rposition(|lines| lines.iter().any(is_numbered) && lines.iter().any(has_answer));
        let last = answered.or_else(|| after.iter().rposition(|lines| is_clue(&lines[0])));
        let (clues, notes) = after.split_at(last.map_or(0, |last| last + 1));
        self.clues.extend(clues.concat());
        let (grid, notes) = if clues.is_empty() { rest.split_at(rest.len().min(1)) } else { (rest, notes) };
        self.grid.extend(grid.concat());
        if let Some(first) = notes.first().map(|lines| lines[0].0) {
            self.notes.splice(..0, lines.iter().copied().filter(|(number, _)| *number >= first));
        }
    }
}

fn paragraphs<'a, 'b>(lines: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
    lines.split(|(_, line)| line.is_empty()).filter(|lines| !lines.is_empty()).collect()
}

/// A comment starts a line with `<!--`, and ends one with `-->`.
fn uncommented<'a>(file: &'a str, unread: &mut Remarks) -> Result<Vec<Line<'a>>, Fault> {
    let (mut kept, mut comments) = (Vec::new(), 0);
    let mut lines = (1..).zip(file.lines().map(str::trim));
    while let Some((number, line)) = lines.next() {
        if !line.starts_with("<!--") {
            kept.push((number, line));
            continue;
        }
        comments += 1;
        let mut comment = std::iter::once((number, line)).chain(&mut lines);
        let end = comment.find_map(|(number, line)| Some((number, line.split_once("-->")?.1.trim())));
        let after = end.ok_or_else(|| Fault::at(number, "this comment has no --> to end it"))?;
        kept.extend(Some(after).filter(|(_, rest)| !rest.is_empty()));
    }
    if comments > 0 {
        unread.add(format!("the text of {} is left out", text::count(comments, "comment")));
    }
    Ok(kept)
}
