//! One line of the lexicon: `ICE AGE;70 | easy clue | easy clue || hard clue`.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::games::crosswords::model::{Answer, Letter, Score};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ClueLevel {
    /// Definitions, blanks to fill and general knowledge.
    #[default]
    Easy,
    /// Misdirection and wordplay.
    Hard,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// In capitals, with a space between the words of a phrase.
    pub written: &'static str,
    pub score: Score,
    clues: &'static str,
}

impl Entry {
    pub(super) fn read(line: &'static str) -> Option<Self> {
        let (written, rest) = line.split_once(';')?;
        let (score, clues) = rest.split_once('|')?;
        Some(Self { written, score: score.parse().ok()?, clues })
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<> {
        self.written.chars().filter_map(Letter::new)
    }

    pub fn answer(&self) -> Answer {
        Answer::new(self.letters()).expect("an entry has letters")
    }

    /// Of both levels.
    pub fn clue_count(&self) -> usize {
        self.clues.bytes().filter(|byte| *byte == b'|').count()
    }

    /// There is at least one of each level.
    pub fn clues(&self, level: ClueLevel) -> impl Iterator<Item = &'static str> + use<> {
        let (easy, hard) = self.clues.split_once("||").unwrap_or((self.clues, ""));
        let clues = if level == ClueLevel::Easy { easy } else { hard };
        clues.split_terminator('|').map(str::trim)
    }
}
