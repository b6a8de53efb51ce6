//! One field of a line, as a word, a clue or a number.

use unicode_normalization::UnicodeNormalization;

use super::quoted;
use crate::games::crosswords::model::{Answer, AnswerError};
use crate::games::crosswords::words::WordList;

/// `jack in the box` is an entry, and anything longer a sentence.
const MOST_WORDS: usize = 4;
const LONGEST_CLUE: usize = 1000;

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum SkipReason {
    #[error(transparent)]
    Answer(#[from] AnswerError),
    #[error("a word needs at least {} letters", WordList::SHORTEST)]
    TooShort,
    #[error("a board holds words of at most {} letters", WordList::LONGEST)]
    TooLong,
    #[error("it looks like a sentence, not a word")]
    Sentence,
    #[error("it looks like a heading")]
    Heading,
    #[error("it looks like the rest of a clue, which has to be on one line")]
    Wrapped,
    #[error("the word is missing")]
    NoWord,
    #[error("its clue is longer than {LONGEST_CLUE} characters")]
    LongClue,
}

/// Without quotes, emphasis, closing punctuation, a comment, or a note such as `(noun)`.
pub(super) fn undecorated(field: &str) -> &str {
    if field.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return field;
    }
    let field = field.split_once(" #").map_or(field, |(before, _)| before).trim();
    let field = field
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        .filter(|(word, _)| !word.is_empty())
        .map_or(field, |(word, _)| word);
    let is_wrapping = |character: char| character.is_whitespace() || "\"“”„«»*_`[]".contains(character);
    field.trim_start_matches(is_wrapping).trim_end_matches(|last| is_wrapping(last) || ".!?…".contains(last))
}

pub(super) fn answer(field: &str) -> Result<Answer, SkipReason> {
    let field = undecorated(field);
    if field.contains(' ') && field.split_whitespace().nth(MOST_WORDS).is_some() {
        return Err(SkipReason::Sentence);
    }
    // No way of writing a word takes this many bytes, so a huge line is never parsed.
    if field.len() > WordList::LONGEST * 16 {
        return Err(SkipReason::TooLong);
    }
    let answer: Answer = field.parse()?;
    match answer.len() {
        ..WordList::SHORTEST => Err(SkipReason::TooShort),
        WordList::SHORTEST..=WordList::LONGEST => Ok(answer),
        _ => Err(SkipReason::TooLong),
    }
}

/// Without a spreadsheet's quotes, composed, and with single spaces.
pub(super) fn clue(field: &str) -> Result<String, SkipReason> {
    if field.is_empty() {
        return Ok(String::new());
    }
    if field.len() > LONGEST_CLUE && field.chars().nth(LONGEST_CLUE).is_some() {
        return Err(SkipReason::LongClue);
    }
    let field = field.trim();
    let clue = quoted::content(field).unwrap_or(field.into());
    if clue.is_ascii() && !clue.contains("  ") {
        return Ok(clue.into_owned());
    }
    Ok(clue.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect())
}

/// A score, a row's number or a word's length.
pub(super) fn is_number(field: &str) -> bool {
    let field = undecorated(field);
    field.bytes().all(|byte| b"0123456789.,-+%()".contains(&byte))
        && field.bytes().any(|byte| byte.is_ascii_digit())
}

/// `noun` or `adj.`, as vocabulary lists have between a word and its meaning.
pub(super) fn is_part_of_speech(field: &str) -> bool {
    const NAMES: [&str; 13] = [
        "n",
        "v",
        "adj",
        "adv",
        "prep",
        "conj",
        "pron",
        "noun",
        "verb",
        "adjective",
        "adverb",
        "preposition",
        "pronoun",
    ];
    NAMES.iter().any(|name| name.eq_ignore_ascii_case(field.trim_matches(['(', ')', '.', '"', ' '])))
}

/// Neither empty nor a number.
pub(super) fn is_text(field: &str) -> bool {
    !undecorated(field).is_empty() && !is_number(field)
}

/// How many words a field has.
pub(super) fn word_count(field: &str) -> usize {
    undecorated(field).split_whitespace().count()
}

/// Too long or too punctuated to be an entry of a list.
pub(super) fn is_prose(field: &str) -> bool {
    let has_article =
        || ["a ", "A ", "an ", "An ", "to ", "To "].iter().any(|start| undecorated(field).starts_with(start));
    word_count(field) > 2 || (word_count(field) == 2 && (has_article() || answer(field).is_err()))
}

/// A field's letter case, which often sets clues and headings apart from words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LetterCase {
    Lower,
    Sentence,
    Upper,
}

impl LetterCase {
    pub fn of(field: &str) -> Self {
        let mut letters = field.chars().filter(|character| character.is_alphabetic());
        match letters.next() {
            Some(first) if first.is_uppercase() && letters.any(char::is_lowercase) => Self::Sentence,
            Some(first) if first.is_uppercase() => Self::Upper,
            _ => Self::Lower,
        }
    }
}
