//! Finding words by their numbers, as a player types them or a clue refers to them.

use super::Crossword;
use crate::arcade::Choice;
use crate::games::crosswords::model::Direction;

/// The most references that are followed in one clue.
const MOST_REFERENCES: usize = 16;

impl Crossword {
    /// The word that `12`, `12d` or `12 down` names. A bare number is looked for in `preferred` first.
    pub(super) fn word_named(&self, typed: &str, preferred: Direction) -> Option<usize> {
        let wanted = typed.trim().to_ascii_lowercase();
        let number = wanted.trim_end_matches(char::is_alphabetic);
        let is_named = |direction: &Direction| direction.name().starts_with(&wanted[number.len()..]);
        let direction = Direction::ALL.iter().copied().find(is_named).filter(|_| number.len() < wanted.len());
        self.word_numbered(&wanted, Some(preferred))
            .or_else(|| self.word_numbered(&wanted, None))
            .or_else(|| self.word_numbered(number.trim_end_matches([' ', '-']), Some(direction?)))
    }

    /// The words that a word's clue names, as in `With 17- and 23-Across` or `See 5`.
    pub fn references(&self, word: usize) -> Vec<usize> {
        let clue = self.word(word).clue.as_deref().unwrap_or_default();
        let (mut numbers, mut named) = (Vec::new(), Vec::new());
        for token in
            clue.split(|character: char| !character.is_alphanumeric()).filter(|token| !token.is_empty())
        {
            match Direction::named(token) {
                Some(direction) => named.extend(numbers.drain(..).map(|number| (number, Some(direction)))),
                None if token.bytes().all(|byte| byte.is_ascii_digit()) => numbers.push(token),
                None if matches!(token, "and" | "or") => {}
                None => numbers.clear(),
            }
        }
        if let [number] = numbers[..]
            && clue.strip_prefix("See ") == Some(number)
        {
            named.push((number, None));
        }
        named
            .into_iter()
            .take(MOST_REFERENCES)
            .filter_map(|(number, direction)| self.word_numbered(number, direction))
            .collect()
    }

    /// The first word with a number, alone or as the start of one such as `3/7`.
    fn word_numbered(&self, number: &str, direction: Option<Direction>) -> Option<usize> {
        let is_named = |label: &str| {
            let start = label.split(['/', ',', '-', '&', ' ']).next().unwrap_or(label);
            !number.is_empty() && [label, start].iter().any(|name| name.eq_ignore_ascii_case(number))
        };
        let mut words = self.grid().words().iter();
        words.position(|word| {
            direction.is_none_or(|direction| direction == word.direction) && is_named(&word.label)
        })
    }
}
