//! The result of reading a word list.

use super::{Reading, ReadingTopic, WordList};
use crate::arcade::{cycled, text};
use crate::disk::Fault;
use crate::games::crosswords::model::{Casing, Score};

/// A list, and what a player should know of how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub list: WordList,
    pub report: ImportReport,
}

/// A list that needed no interpreting.
impl From<WordList> for Import {
    fn from(list: WordList) -> Self {
        Self { list, report: ImportReport::default() }
    }
}

impl Import {
    /// Leaves out the words that score less. It is a fault if none is left.
    pub fn at_least(mut self, minimum: Option<Score>) -> Result<Self, Fault> {
        let Some(minimum) = minimum else { return Ok(self) };
        let best = self.list.scored().map(|(_, score)| score).max().unwrap_or_default();
        if best < minimum {
            return Err(Fault::new(format!(
                "no word has a score of {minimum} or more; the highest is {best}"
            )));
        }
        self.list.drop_below(minimum);
        Ok(self)
    }

    pub fn summary(&self) -> String {
        self.report.summary(&self.list)
    }

    /// For a command's standard error: each doubt with the flag that settles it, and all that was left out.
    pub fn warnings(&self) -> Vec<String> {
        let ImportReport { notes, skipped, .. } = &self.report;
        let doubts = self.report.doubts().map(|doubt| format!("{}; {}", doubt.taken, doubt.other.offer()));
        let unlisted = skipped.count - skipped.first.len();
        let more = (unlisted > 0).then(|| format!("{} more skipped", text::grouped(unlisted as u64)));
        let skipped = skipped.first.iter().map(Fault::to_string);
        doubts.chain(notes.iter().cloned()).chain(skipped).chain(more).collect()
    }
}

/// What reading a list found, besides its words. Its texts are safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// In the order of the rules.
    pub decisions: Vec<Decision>,
    /// A guessed encoding, and what was left out besides whole entries.
    pub notes: Vec<String>,
    pub skipped: SkippedEntries,
    /// How many entries repeated an earlier word.
    pub duplicates: usize,
}

impl ImportReport {
    /// `20 words, 0 clues`, and then `2 duplicates` and `1 skipped` if there were any.
    pub fn summary(&self, list: &WordList) -> String {
        let (duplicates, skipped) = (self.duplicates, self.skipped.count);
        let mut parts = vec![list.summary()];
        parts.extend((duplicates > 0).then(|| text::count(duplicates, "duplicate")));
        parts.extend((skipped > 0).then(|| format!("{} skipped", text::grouped(skipped as u64))));
        parts.join(", ")
    }

    pub fn decision(&self, topic: ReadingTopic) -> Option<&Decision> {
        self.decisions.iter().find(|decision| decision.topic() == topic)
    }

    /// How the list's small letters became capitals, if that was in question.
    pub fn casing(&self) -> Option<Casing> {
        match self.decision(ReadingTopic::Casing)?.taken {
            Reading::Casing(casing) => Some(casing),
            _ => None,
        }
    }

    pub fn doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.decisions.iter().filter_map(|decision| decision.doubt.as_ref())
    }

    /// What was taken where there was doubt, and then the notes, as sentences for a screen.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.doubts().map(|doubt| &doubt.taken).chain(&self.notes).map(|remark| text::sentence(remark))
    }
}

/// A question that the list raised, and how it was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub taken: Reading,
    /// Every possible answer, with its name for a screen.
    pub choices: Vec<(Reading, String)>,
    /// There is none where the user has decided.
    pub doubt: Option<Doubt>,
}

/// Another reading that is likely too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// Says what was done, such as `each line was read as separate words`.
    pub taken: String,
    pub other: Reading,
}

impl Decision {
    pub fn topic(&self) -> ReadingTopic {
        (&self.taken).into()
    }

    /// The name of the answer that was taken.
    pub fn name(&self) -> &str {
        &self.choice().1
    }

    /// The other likely answer, or else the one so many steps round the choices.
    pub fn stepped(&self, steps: isize) -> Reading {
        let likely = self.doubt.as_ref().map(|doubt| doubt.other.clone()).filter(|_| steps > 0);
        likely.unwrap_or_else(|| cycled(&self.choices, self.choice(), steps).0)
    }

    /// The choice that was taken.
    fn choice(&self) -> &(Reading, String) {
        self.choices.iter().find(|(choice, _)| *choice == self.taken).unwrap_or(&self.choices[0])
    }
}

/// The entries that could not be used.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SkippedEntries {
    pub count: usize,
    /// The first [`Self::KEPT`] by line, each with its cause.
    pub first: Vec<Fault>,
}

impl SkippedEntries {
    pub const KEPT: usize = 100;

    pub(super) fn add(&mut self, line: usize, entry: &str, cause: impl std::fmt::Display) {
        self.count += 1;
        let place = self.first.partition_point(|fault| fault.line <= Some(line));
        if place < Self::KEPT {
            self.first.insert(place, Fault::at(line, format!("skipped {}: {cause}", text::excerpt(entry))));
            self.first.truncate(Self::KEPT);
        }
    }
}
