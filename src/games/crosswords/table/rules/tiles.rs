//! A hand, or the bag.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::arcade::Dice;
use crate::games::crosswords::model::{Answer, AnswerError, Letter};

/// Tiles in alphabetical order. Each draw picks one at random, so the bag has no order that could be seen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LetterTiles(Vec<Letter>);

impl LetterTiles {
    pub fn holds(&self, letter: Letter) -> bool {
        self.0.binary_search(&letter).is_ok()
    }

    /// Each different letter, with its number of tiles.
    pub fn groups(&self) -> impl Iterator<Item = (Letter, usize)> + '_ {
        self.0.chunk_by(Letter::eq).map(|group| (group[0], group.len()))
    }

    pub(super) fn add(&mut self, letter: Letter) {
        self.0.insert(self.0.partition_point(|other| *other < letter), letter);
    }

    /// Takes out one tile of a letter, if there is one.
    pub(super) fn take(&mut self, letter: Letter) -> Option<Letter> {
        self.0.binary_search(&letter).ok().map(|index| self.0.remove(index))
    }

    pub(super) fn draw(&mut self, dice: &mut Dice) -> Option<Letter> {
        (!self.is_empty()).then(|| self.0.remove(dice.below(self.0.len())))
    }
}

impl Deref for LetterTiles {
    type Target = [Letter];

    fn deref(&self) -> &[Letter] {
        &self.0
    }
}

impl FromIterator<Letter> for LetterTiles {
    fn from_iter<Letters: IntoIterator<Item = Letter>>(letters: Letters) -> Self {
        let mut letters = Vec::from_iter(letters);
        letters.sort_unstable();
        Self(letters)
    }
}

impl TryFrom<String> for LetterTiles {
    type Error = AnswerError;

    fn try_from(text: String) -> Result<Self, AnswerError> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        Ok(text.parse::<Answer>()?.iter().copied().collect())
    }
}

impl From<LetterTiles> for String {
    fn from(tiles: LetterTiles) -> Self {
        Answer::new(tiles.0).map(String::from).unwrap_or_default()
    }
}
