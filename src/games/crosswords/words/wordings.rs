//! The clues and spellings of a list, packed so that a million words take little memory.

use crate::games::crosswords::model::{Answer, Clue, Spelling, Wording};

/// A word's entry in [`Wordings`].
#[derive(Clone, Copy, Debug)]
pub enum WordingKey {
    /// The spelling follows from the answer, and the clue, which may be empty, has no styles.
    Plain {
        case: AsciiCase,
        clue_start: u32,
        clue_length: u16,
    },
    Whole(u32),
}

/// How a spelling differs from its answer, if only in the case of ASCII letters.
#[derive(Clone, Copy, Debug)]
pub enum AsciiCase {
    Same,
    Lower,
    Capitalised,
}

impl AsciiCase {
    fn of(written: &str, answer: &Answer) -> Option<Self> {
        let agrees = written.is_ascii()
            && written.len() == answer.len()
            && written
                .bytes()
                .zip(answer.iter())
                .all(|(byte, letter)| letter.ascii() == Some(byte.to_ascii_uppercase()));
        match written.as_bytes() {
            [] => Some(Self::Same),
            _ if !agrees => None,
            all if all.iter().all(u8::is_ascii_lowercase) => Some(Self::Lower),
            [_, rest @ ..] if rest.iter().all(u8::is_ascii_lowercase) => Some(Self::Capitalised),
            all => all.iter().all(u8::is_ascii_uppercase).then_some(Self::Same),
        }
    }

    fn spelling(self, answer: &Answer) -> Option<Spelling> {
        let mut written = answer.to_string();
        match self {
            Self::Same => return None,
            Self::Lower => written.make_ascii_lowercase(),
            Self::Capitalised => written[1..].make_ascii_lowercase(),
        }
        Spelling::new(&written, answer)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Wordings {
    /// The plain clues, end to end.
    clues: String,
    whole: Vec<Wording>,
}

impl Wordings {
    /// Stores a word's spelling, which is empty if it has none, and its clue.
    pub fn add(&mut self, answer: &Answer, written: &str, clue: Option<Clue>) -> WordingKey {
        let text = clue.as_deref().unwrap_or("");
        if let Some(case) = AsciiCase::of(written, answer)
            && !clue.as_ref().is_some_and(Clue::is_styled)
            && let (Ok(clue_start), Ok(clue_length)) = (self.clues.len().try_into(), text.len().try_into())
        {
            self.clues.push_str(text);
            return WordingKey::Plain { case, clue_start, clue_length };
        }
        self.add_whole(Wording { clue, spelling: Spelling::new(written, answer) })
    }

    pub fn replace(&mut self, key: &mut WordingKey, wording: Wording) {
        match *key {
            WordingKey::Whole(index) => self.whole[index as usize] = wording,
            WordingKey::Plain { .. } => *key = self.add_whole(wording),
        }
    }

    fn add_whole(&mut self, wording: Wording) -> WordingKey {
        self.whole.push(wording);
        WordingKey::Whole(self.whole.len() as u32 - 1)
    }

    pub fn clue(&self, key: WordingKey) -> Option<&str> {
        match key {
            WordingKey::Plain { clue_length: 0, .. } => None,
            WordingKey::Plain { clue_start, clue_length, .. } => {
                Some(&self.clues[clue_start as usize..][..clue_length.into()])
            }
            WordingKey::Whole(index) => self.whole[index as usize].clue.as_deref(),
        }
    }

    pub fn get(&self, key: WordingKey, answer: &Answer) -> Wording {
        match key {
            WordingKey::Plain { case, .. } => {
                Wording { clue: self.clue(key).map(Clue::from), spelling: case.spelling(answer) }
            }
            WordingKey::Whole(index) => self.whole[index as usize].clone(),
        }
    }
}
