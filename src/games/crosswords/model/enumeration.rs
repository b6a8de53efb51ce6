//! The lengths of the words in an answer, as in `(4,4)` and `(4-7)`.

use std::fmt;

/// What stands between two words of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordBreak {
    Space,
    Hyphen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enumeration {
    /// Each word's length and the break after it, but for the last word.
    leading: Vec<(usize, WordBreak)>,
    last: usize,
}

impl Enumeration {
    pub(super) fn new(leading: Vec<(usize, WordBreak)>, last: usize) -> Self {
        Self { leading, last }
    }

    /// The lengths of several words in the brackets that end a clue.
    pub fn ending(clue: &str) -> Option<Self> {
        let (_, mut rest) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
        let length =
            |digits: &str| digits.trim().parse::<u8>().ok().filter(|length| *length > 0).map(usize::from);
        let mut leading = Vec::new();
        while let Some(end) = rest.find([',', '-', ' ']) {
            let word_break = if rest[end..].starts_with('-') { WordBreak::Hyphen } else { WordBreak::Space };
            leading.push((length(&rest[..end])?, word_break));
            rest = rest[end + 1..].trim_start();
        }
        Some(Self { last: length(rest)?, leading }).filter(|all| !all.leading.is_empty())
    }

    /// The letters of all its words.
    pub fn letters(&self) -> usize {
        self.leading.iter().map(|(length, _)| length).sum::<usize>() + self.last
    }

    /// Each break, with the index of the letter before it.
    pub fn breaks(&self) -> impl Iterator<Item = (usize, WordBreak)> + '_ {
        self.leading.iter().scan(0, |letters, (length, word_break)| {
            *letters += length;
            Some((*letters - 1, *word_break))
        })
    }
}

impl fmt::Display for Enumeration {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("(")?;
        for (length, word_break) in &self.leading {
            write!(formatter, "{length}{}", if *word_break == WordBreak::Hyphen { '-' } else { ',' })?;
        }
        write!(formatter, "{})", self.last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lengths_at_the_end_of_a_clue_give_its_breaks() {
        let enumeration = Enumeration::ending("Reptile (slang) (4-7, 6)").unwrap();
        assert_eq!((enumeration.to_string().as_str(), enumeration.letters()), ("(4-7,6)", 17));
        assert!(enumeration.breaks().eq([(3, WordBreak::Hyphen), (10, WordBreak::Space)]));
    }

    #[test]
    fn other_brackets_are_no_lengths() {
        for clue in ["Pet (3)", "War (1914-1918)", "Two words (2 wds.)", "(4,4) first", "Odd (0,4)", "()"] {
            assert_eq!(Enumeration::ending(clue), None, "{clue}");
        }
    }
}
