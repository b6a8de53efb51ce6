//! The work that the filler does for the builder, with all that it needs on another thread.

use std::sync::{Arc, OnceLock};

use super::NewspaperProject;
use super::rules::WordPattern;
use crate::arcade::{Dice, Progress, Seed};
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::chooser::WordSource;
use crate::games::crosswords::fill::{Candidate, FillError, Filler, Steps, WordIndex};
use crate::games::crosswords::lexicon;
use crate::games::crosswords::model::{Answer, Casing, Pattern, Score, Slot};
use crate::games::crosswords::newspaper::{self, Style};
use crate::games::crosswords::words::WordList;

/// How many patterns are tried around the locked words.
const MOST_DESIGNS: usize = 150;

/// A list with its index, which the first worker to need it makes.
pub struct IndexedWords {
    list: Arc<WordList>,
    index: OnceLock<WordIndex>,
    is_lexicon: bool,
}

impl IndexedWords {
    pub fn new(words: &ChosenWords) -> Self {
        let is_lexicon = words.source() == Some(&WordSource::Lexicon);
        Self { list: words.list().clone(), index: OnceLock::new(), is_lexicon }
    }
}

/// Whether a grid can be filled.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub fill: Result<(), FillError>,
    /// The slots that are known to have no word.
    pub unfillable: Vec<Slot>,
}

/// The words for one slot, best first.
#[derive(Clone, Debug)]
pub struct SlotWords {
    pub candidates: Vec<Candidate>,
    /// No word leaves the grid fillable, so these only have the slot's letters.
    pub only_match: bool,
}

#[derive(Clone)]
pub struct FillRequest {
    words: Arc<IndexedWords>,
    banned: Vec<Answer>,
    min_score: Score,
}

impl FillRequest {
    pub fn new(project: &NewspaperProject, words: &Arc<IndexedWords>) -> Self {
        Self {
            words: words.clone(),
            banned: project.draft.banned().to_vec(),
            min_score: project.draft.min_score,
        }
    }

    fn filler(&self) -> Filler<'_> {
        let index = self.words.index.get_or_init(|| self.words.list.index(|_| true));
        let filler = Filler::new(index).banned(&self.banned).min_score(self.min_score);
        if self.words.is_lexicon { filler.one_form_if_possible(lexicon::roots) } else { filler }
    }

    pub fn fill(&self, pattern: &Pattern, seed: Seed, progress: &Progress) -> Result<Pattern, FillError> {
        self.filler().seed(seed).fill(pattern, progress)
    }

    pub fn verdict(&self, pattern: &Pattern, progress: &Progress) -> Verdict {
        let fill = self.filler().steps(Steps::BRIEF).check(pattern, progress);
        let mut unfillable = self.filler().wordless_slots(pattern);
        if unfillable.is_empty() {
            unfillable
                .extend(fill.as_ref().err().filter(|error| error.is_certain()).and_then(FillError::slot));
        }
        Verdict { fill, unfillable }
    }

    pub fn slot_words(&self, pattern: &Pattern, slot: Slot, progress: &Progress) -> SlotWords {
        let candidates =
            self.filler().steps(Steps::BRIEF).candidates(pattern, slot, progress).unwrap_or_default();
        if !candidates.is_empty() {
            return SlotWords { candidates, only_match: false };
        }
        let outline =
            WordPattern::read(&pattern.outline(slot), Casing::Usual).expect("an outline is a pattern");
        let candidate = |(answer, score)| Candidate { answer, score, is_proven: false };
        SlotWords { candidates: self.matching(&outline).map(candidate).collect(), only_match: true }
    }

    /// The allowed words that match, best first.
    pub fn matching(&self, pattern: &WordPattern) -> impl Iterator<Item = (Answer, Score)> {
        let found = pattern.find(&self.words.list).into_iter();
        found
            .filter(|(answer, score)| *score >= self.min_score && !self.banned.contains(answer))
            .map(|(answer, score)| (answer.clone(), score))
    }

    /// Blocks around some words with which the grid can be filled, or failing that any that keep the rules.
    pub fn blocks(&self, style: Style, fixed: &Pattern, seed: Seed, progress: &Progress) -> Option<Pattern> {
        let (mut dice, mut first) = (Dice::new(seed), None);
        for tried in (0..MOST_DESIGNS).take_while(|_| !progress.is_cancelled()) {
            progress.report(tried, MOST_DESIGNS);
            let Some(pattern) = newspaper::design_around(style, fixed, tried, &mut dice) else { continue };
            if self.filler().steps(Steps::BRIEF).check(&pattern, &Progress::default()).is_ok() {
                return Some(pattern);
            }
            first.get_or_insert(pattern);
        }
        first
    }
}
