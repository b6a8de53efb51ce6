//! From clues to words, whose answers are checked against the grid.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::cells::DrawnGrid;
use super::clue::XdClue;
use super::headers::Headers;
use super::markup;
use super::slots::SlotFinder;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::markup::MarkupReader;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::formats::words::bare;
use crate::games::crosswords::formats::{normalize, words};
use crate::games::crosswords::model::{Direction, Grid, Position, Word};

/// The grid with a word for each clue, or for each run if the file has no clues.
pub fn read(
    mut drawn: DrawnGrid,
    clues: &[XdClue],
    headers: &Headers,
    reader: &mut MarkupReader,
    warnings: &mut Remarks,
) -> Result<Grid, Fault> {
    if clues.is_empty() {
        return words::unclued(drawn.grid, warnings);
    }
    let (runs, slots) = (drawn.grid.words().to_vec(), SlotFinder::new(&drawn.grid).slots(clues));
    let (mut all, mut taken, mut is_renumbered) = (Vec::new(), BTreeSet::new(), false);
    for (clue, slot) in clues.iter().zip(slots) {
        let run = slot.map(|slot| &runs[slot]);
        let mut word = run.cloned().unwrap_or(Word::new(
            clue.direction().unwrap_or(Direction::Across),
            Vec::new(),
            None,
        ));
        let has_alternatives = word.cells.iter().any(|cell| drawn.ambiguous.contains(cell));
        let (text, answer) = clue.parts(has_alternatives);
        if slot.is_some_and(|slot| !taken.insert(slot)) {
            warnings
                .add(Fault::at(clue.line, format!("the second clue {} is left out", text::excerpt(text))));
            continue;
        }
        let answer = answer.replace(headers.get("splitcharacter").unwrap_or("|"), " ");
        if let Some(there) = drawn.complete(&word.cells, &answer)?.filter(|_| !has_alternatives) {
            let (answer, there) = (text::excerpt(&answer), text::excerpt(&there.to_uppercase()));
            warnings.add(Fault::at(clue.line, format!("the answer is {answer}, but the grid has {there}")));
        }
        is_renumbered |= run.is_some_and(|run| run.label != clue.number);
        word.label = clue.number.to_owned();
        word.clue = reader.clue(&markup::html(text));
        word.spelling =
            words::spelling(&drawn.grid, &word.cells, &answer).filter(|_| answer.contains([' ', '-']));
        let other_group = clue.group.filter(|_| clue.direction().is_none());
        word.heading = other_group.map(|letter| headers.group_name(letter).unwrap_or(letter.into()));
        all.push(word);
    }
    words::report_unplaced(&all, warnings);
    if taken.len() < runs.len() {
        warnings.add(format!("the file has no clue for {}", text::count(runs.len() - taken.len(), "word")));
    }
    all.sort_by_key(|word| word.direction);
    if is_renumbered {
        return words::numbered_by_their_clues(drawn.grid, all);
    }
    drawn.grid.with_words(all).map_err(Fault::new)
}

impl DrawnGrid<'_> {
    /// Fills the cells that are not known from an answer. Returns what they hold if that is something else.
    fn complete(&mut self, cells: &[Position], answer: &str) -> Result<Option<String>, Fault> {
        let mut letters: Vec<&str> = answer.graphemes(true).filter(|letter| *letter != " ").collect();
        // An answer with one character for each cell may have the keys of rebuses, as the grid does.
        if letters.len() == cells.len() {
            for key in &mut letters {
                *key = self.rebuses.get(key).map_or(key, |rebus| &rebus.letters);
            }
        }
        for (index, cell) in cells.iter().enumerate() {
            if self.grid.solution_of(&[*cell]).is_some() {
                continue;
            }
            let between = || {
                let (before, after) =
                    (self.grid.solution_of(&cells[..index])?, self.grid.solution_of(&cells[index + 1..])?);
                Some(letters.concat().strip_prefix(&before)?.strip_suffix(&after)?.to_owned())
            };
            let share =
                if letters.len() == cells.len() { Some(letters[index].to_owned()) } else { between() };
            let share =
                normalize::name(&share.filter(|share| share != "?" && share != ".").unwrap_or_default())?;
            self.grid.square_mut(*cell).into_iter().for_each(|square| square.solution.clone_from(&share));
        }
        let answers = [bare(answer), bare(&letters.concat())];
        Ok(self
            .grid
            .solution_of(cells)
            .filter(|there| !there.is_empty() && !answer.is_empty() && !answers.contains(&bare(there))))
    }
}
