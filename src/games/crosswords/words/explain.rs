//! Telling the user what the rules decided, and what else can be chosen.

use super::read::{Column, ColumnChoice, Layout, Row, Verdict, cell, names};
use super::{Decision, Doubt, ImportReport, ListLayout, ReadOptions, Reading};
use crate::arcade::{Choice, text};
use crate::games::crosswords::model::Casing;

impl ImportReport {
    fn decide(
        &mut self,
        taken: Reading,
        choices: impl IntoIterator<Item = (Reading, String)>,
        doubt: Option<(String, Reading)>,
    ) {
        let doubt = doubt.map(|(taken, other)| Doubt { taken, other });
        self.decisions.push(Decision { taken, choices: choices.into_iter().collect(), doubt });
    }

    pub(super) fn explain_header(&mut self, row: &Row, verdict: Verdict, given: Option<bool>) {
        let (line, quoted) = (row.line, text::excerpt(&row.whole().replace('\t', " | ")));
        let is_header = given.unwrap_or(verdict == Verdict::Header);
        let taken = match verdict {
            Verdict::Header => Some(format!("line {line}: skipped the header {quoted}")),
            Verdict::DoubtfulEntry => Some(format!("line {line}: {quoted} was read as an entry")),
            Verdict::Entry => None,
        };
        let choices = [(true, "Header"), (false, "Entry")]
            .map(|(is_header, name)| (Reading::Header(is_header), name.to_owned()));
        let doubt = taken.filter(|_| given.is_none()).zip(Some(Reading::Header(!is_header)));
        self.decide(Reading::Header(is_header), choices, doubt);
    }

    pub(super) fn explain_layout(&mut self, Layout { taken, other, .. }: Layout) {
        let choice = |layout: &ListLayout| {
            let name = if *layout == ListLayout::Clues { "Word and clue".to_owned() } else { layout.label() };
            (Reading::Layout(*layout), name)
        };
        let doubt =
            other.map(|other| (format!("each line was read as {}", taken.meaning()), Reading::Layout(other)));
        self.decide(Reading::Layout(taken), ListLayout::ALL.iter().map(choice), doubt);
    }

    pub(super) fn explain_columns(
        &mut self,
        columns: &[Column],
        choice: ColumnChoice,
        options: &ReadOptions,
    ) {
        let ColumnChoice { word, clue, score, width } = choice;
        let is_used = |column: &Column| column.index == word || Some(column.index) == clue;
        let columns = &columns[..columns.len().min(if clue.is_some() { width } else { usize::MAX })];
        let offered = || columns.iter().filter(|column| is_used(column) || column.is_mostly(cell::is_text));
        if offered().count() > 1 {
            let is_given = options.word_column.is_some() || options.clue_column.is_some();
            let rival =
                clue.map(|clue| &columns[clue]).filter(|clues| !is_given && could_have_words(clues, word));
            let doubt = rival.map(|rival| {
                let taken =
                    format!("the words are from column {}, not {}", title(&columns[word]), title(rival));
                (taken, Reading::WordColumn(rival.index))
            });
            let choices = offered().map(|column| (Reading::WordColumn(column.index), name(column)));
            self.decide(Reading::WordColumn(word), choices, doubt);
        }
        // A first column of numbers only counts the rows.
        let has_content = |column: &&Column| {
            !column.cells.is_empty() && (column.index > 0 || column.is_mostly(cell::is_text))
        };
        let unused: Vec<String> = columns
            .iter()
            .filter(has_content)
            .filter(|column| !is_used(column) && Some(column.index) != score)
            .map(title)
            .collect();
        let left_out = match &unused[..] {
            [] => None,
            [one] => Some(format!("column {one} was left out")),
            several => Some(format!("columns {} were left out", text::list(several, "and"))),
        };
        let spare = offered().find(|column| !is_used(column)).map(|column| column.index);
        if spare.is_none() && options.clue_column.is_none() {
            return self.notes.extend(left_out);
        }
        let others = offered().filter(|column| column.index != word);
        let choices = others.map(|column| (Reading::ClueColumn(Some(column.index)), name(column)));
        let doubt = left_out.filter(|_| options.clue_column.is_none()).zip(Some(Reading::ClueColumn(spare)));
        self.decide(
            Reading::ClueColumn(clue),
            choices.chain([(Reading::ClueColumn(None), "None".to_owned())]),
            doubt,
        );
    }

    pub(super) fn explain_casing(&mut self, casing: Casing, is_given: bool) {
        let (taken, other) = match casing {
            Casing::Turkish => ("the list was read as Turkish, where the capital of i is İ", Casing::Usual),
            Casing::Usual => ("the list was not read as Turkish, so the capital of i is I", Casing::Turkish),
        };
        let choices = Casing::ALL.iter().map(|casing| (Reading::Casing(*casing), casing.label()));
        self.decide(
            Reading::Casing(casing),
            choices,
            (!is_given).then(|| (taken.to_owned(), Reading::Casing(other))),
        );
    }
}

/// Whether the column of clues has single words, or phrases before the column that was taken for words.
fn could_have_words(clues: &Column, word: usize) -> bool {
    let is_sentence = |cell: &str| cell::word_count(cell) > 4 || cell.ends_with('?') || cell.contains("__");
    let is_too_long = if clues.index < word && clues.name.is_empty() { is_sentence } else { cell::is_phrase };
    names::rank(names::CLUES, clues.name) != Some(0) && clues.is_mostly(|cell| !is_too_long(cell))
}

/// `Meaning`, or `Column 2`.
fn name(column: &Column) -> String {
    if column.name.is_empty() {
        format!("Column {}", column.index + 1)
    } else {
        text::clean(column.name).into_owned()
    }
}

/// `2 ("Meaning")`, or `2`.
fn title(column: &Column) -> String {
    let number = column.index + 1;
    if column.name.is_empty() {
        number.to_string()
    } else {
        format!("{number} ({})", text::excerpt(column.name))
    }
}
