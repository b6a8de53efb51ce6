//! A word on a board.

use serde::{Deserialize, Serialize};

use super::{Answer, Clue, Direction, Letter, Position, Spelling, Wording};

/// A word laid in a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub start: Position,
    pub direction: Direction,
    pub answer: Answer,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clue: Option<Clue>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
}

impl Placement {
    pub fn new(start: Position, direction: Direction, answer: Answer) -> Self {
        Self { start, direction, answer, clue: None, spelling: None }
    }

    pub fn wording(&self) -> Wording {
        Wording { clue: self.clue.clone(), spelling: self.spelling.clone() }
    }

    /// The word with this clue and spelling. The clue of a phrase gets its lengths, such as `(4,4)`.
    pub fn worded(self, Wording { mut clue, spelling }: Wording) -> Self {
        let enumeration = spelling.as_ref().and_then(Spelling::enumeration);
        if let Some(enumeration) = enumeration.filter(|lengths| lengths.letters() == self.answer.len()) {
            clue = clue.map(|clue| clue.enumerated(&enumeration));
        }
        Self { clue, spelling, ..self }
    }

    /// Each letter with its cell, first to last.
    pub fn letters(&self) -> impl Iterator<Item = (Position, Letter)> + Clone + '_ {
        let cell = |(steps, letter): (usize, &Letter)| {
            Some((self.start.step(self.direction, steps as isize)?, *letter))
        };
        self.answer.iter().enumerate().map_while(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Position> + Clone + '_ {
        self.letters().map(|(position, _)| position)
    }
}

#[cfg(test)]
impl Placement {
    /// A word from a line such as `Ab H TIGER: Striped cat`.
    pub fn of(line: &str) -> Self {
        let (word, clue) =
            line.split_once(": ").map_or((line, None), |(word, clue)| (word, Some(clue.into())));
        let direction = Direction::from_letter(word.as_bytes()[3].into()).unwrap();
        Self { clue, ..Self::new(word[..2].parse().unwrap(), direction, word[5..].parse().unwrap()) }
    }
}
