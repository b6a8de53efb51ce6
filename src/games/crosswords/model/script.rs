//! What differs from one writing system to another: the way that words run, and the capital of `i`.

use std::borrow::{Borrow, Cow};

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};
use unicode_bidi::{BidiClass, bidi_class};

use super::{Answer, Letter, Spelling};

/// The way that across words run on screen and in print. The model does not change with it: column `a` is
/// always the one that is read first, and only the drawing is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ReadingOrder {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl ReadingOrder {
    /// The order of most of some characters.
    pub fn of(characters: impl IntoIterator<Item = char>) -> Self {
        let vote = |character| match bidi_class(character) {
            BidiClass::R | BidiClass::AL => 1,
            BidiClass::L => -1,
            _ => 0,
        };
        if characters.into_iter().map(vote).sum::<isize>() > 0 {
            Self::RightToLeft
        } else {
            Self::LeftToRight
        }
    }

    /// A column's place from the left, among so many. It also gives the column at a place.
    pub fn place(self, column: u8, columns: u8) -> u8 {
        match self {
            Self::LeftToRight => column,
            Self::RightToLeft => columns - 1 - column,
        }
    }

    /// Things in the order of reading as they stand from the left, or the other way round.
    pub fn arranged<T, Things: AsMut<[T]>>(self, mut things: Things) -> Things {
        if self == Self::RightToLeft {
            things.as_mut().reverse();
        }
        things
    }
}

/// Which capital a small `i` has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Casing {
    /// `I`.
    #[default]
    Usual,
    /// `İ`, while `I` is the capital of `ı`, as in Turkish and Azerbaijani.
    Turkish,
}

impl Casing {
    /// The casing of text that is in capitals already, such as a board's letters.
    pub fn of_capitals(characters: impl IntoIterator<Item = char>) -> Self {
        if characters.into_iter().any(|capital| capital == 'İ') { Self::Turkish } else { Self::Usual }
    }

    /// The casing of some words. The first that is spelt with an `i` shows which capital that has been given.
    /// With no such word, any `ı` or `İ` makes them Turkish.
    pub fn of_words<'a>(
        words: impl IntoIterator<Item = (&'a Answer, Option<impl Borrow<Spelling>>)>,
    ) -> Self {
        let mut is_turkish = false;
        for (answer, spelling) in words {
            let spelling: &str = spelling.as_ref().map_or("", |spelling| spelling.borrow());
            let dotted = answer.iter().filter(|letter| letter.base() == 'İ').count();
            if spelling.contains('i') {
                is_turkish = dotted > spelling.matches('İ').count();
                break;
            }
            is_turkish |= dotted > 0 || spelling.contains('ı');
        }
        if is_turkish { Self::Turkish } else { Self::Usual }
    }

    /// A letter in lower case.
    pub fn small(self, letter: Letter) -> String {
        match (self, letter.to_string().as_str()) {
            (Self::Turkish, "I") => "ı".to_owned(),
            (_, "İ") => "i".to_owned(),
            (_, capital) => capital.to_lowercase(),
        }
    }

    /// The text with each `i` made ready for the usual upper-casing, which parsing an `Answer` does.
    pub fn prepare(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::Turkish if text.contains('i') => text.replace("i\u{307}", "İ").replace('i', "İ").into(),
            _ => text.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_and_arabic_run_from_the_right() {
        let orders = ["שלום", "كتاب1", "किताब", "TIGERש", ""].map(|text| ReadingOrder::of(text.chars()));
        assert_eq!(orders.map(|order| order.place(0, 5)), [4, 4, 0, 0, 0]);
    }

    #[test]
    fn turkish_keeps_its_two_letters_i() {
        let capitals = |casing: Casing, word| casing.prepare(word).parse::<Answer>().unwrap().to_string();
        assert_eq!(["İzmir", "ılık"].map(|word| capitals(Casing::Turkish, word)), ["İZMİR", "ILIK"]);
        assert_eq!(capitals(Casing::Usual, "kedi"), "KEDI");
        let small = |casing: Casing| ["I", "İ"].map(|capital| casing.small(capital.parse().unwrap()));
        assert_eq!([Casing::Turkish, Casing::Usual].map(small), [["ı", "i"], ["i", "i"]]);
    }

    #[test]
    fn spellings_tell_the_casing_before_capitals_do() {
        let casing = |words: &[(&str, &str)]| {
            let answers: Vec<Answer> = words.iter().map(|word| word.0.parse().unwrap()).collect();
            let spellings: Vec<_> =
                words.iter().zip(&answers).map(|(word, answer)| Spelling::new(word.1, answer)).collect();
            Casing::of_words(answers.iter().zip(spellings.iter().map(Option::as_ref)))
        };
        assert_eq!(casing(&[("KIZ", "kız")]), Casing::Turkish);
        assert_eq!(casing(&[("KIZ", ""), ("KEDİ", "")]), Casing::Turkish);
        assert_eq!(casing(&[("KIZ", "kız"), ("İZMIR", "İzmir")]), Casing::Usual);
        assert_eq!(casing(&[("İZMİR", "İzmir")]), Casing::Turkish);
    }
}
