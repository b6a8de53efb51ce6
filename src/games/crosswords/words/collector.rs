//! Gathering words into a list, and keeping account of all that cannot join it.

use unicode_normalization::UnicodeNormalization;

use super::{Import, ImportReport, WordList};
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::{Answer, AnswerError, Casing, Clue, Letter, Score};

/// `jack in the box` is an entry, and anything longer a sentence.
const MOST_WORDS: usize = 4;
/// The most words that a note names.
const MOST_NAMED: usize = 5;

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum SkipReason {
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
    #[error("the word is missing")]
    NoWord,
    #[error("its clue is longer than {} characters", WordList::LONGEST_CLUE)]
    LongClue,
}

/// The letters of a word as a list writes it, such as `¿dónde?`.
pub fn answer(written: &str, casing: Casing) -> Result<Answer, SkipReason> {
    if let Some(answer) = Answer::of_ascii(written).filter(|answer| {
        casing == Casing::Usual && (WordList::SHORTEST..=WordList::LONGEST).contains(&answer.len())
    }) {
        return Ok(answer);
    }
    if written.contains(' ') && written.split_whitespace().nth(MOST_WORDS).is_some() {
        return Err(SkipReason::Sentence);
    }
    // No way of writing a word takes this many bytes, so a huge line is never parsed.
    if written.len() > WordList::LONGEST * Letter::LONGEST * 4 {
        return Err(SkipReason::TooLong);
    }
    let answer: Answer =
        casing.prepare(written.trim_matches(['¿', '¡', '?', '!', '…', '؟', '？', '！'])).parse()?;
    match answer.len() {
        ..WordList::SHORTEST => Err(SkipReason::TooShort),
        WordList::SHORTEST..=WordList::LONGEST => Ok(answer),
        _ => Err(SkipReason::TooLong),
    }
}

/// Without a spreadsheet's quotes, composed, and with single spaces.
pub fn clue(cell: &str) -> Option<Clue> {
    if cell.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !cell.starts_with('"') && !cell.contains("  ")
    {
        return (!cell.is_empty()).then(|| cell.into());
    }
    let quoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let unquoted = quoted
        .filter(|inside| !inside.replace("\"\"", "").contains('"'))
        .map(|inside| inside.replace("\"\"", "\""));
    let clue: String = text::clean(unquoted.as_deref().unwrap_or(cell))
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect();
    (!clue.is_empty()).then(|| clue.into())
}

pub struct Collector {
    import: Import,
    casing: Casing,
    /// A note on the first part of an entry that was left out, and how many there were.
    parts_left_out: Option<(String, usize)>,
}

impl Collector {
    pub fn new(expected_words: usize, casing: Casing, report: ImportReport) -> Self {
        Self {
            import: Import { list: WordList::with_capacity(expected_words), report },
            casing,
            parts_left_out: None,
        }
    }

    /// Goes on with a list whose first lines have been read, and which raised no question of casing.
    pub fn continuing(mut import: Import, expected_words: usize) -> Self {
        import.list.reserve(expected_words);
        Self { import, casing: Casing::Usual, parts_left_out: None }
    }

    pub fn add(&mut self, line: usize, word: &str, spelling: &str, clue: Option<Clue>) {
        let add = |answer| self.import.list.add_meaning(answer, spelling, clue).ok_or(SkipReason::LongClue);
        match answer(word, self.casing).and_then(add) {
            Ok(is_new) => self.import.report.duplicates += usize::from(!is_new),
            Err(cause) => self.skip(line, word, cause),
        }
    }

    /// How many words it has.
    pub fn len(&self) -> usize {
        self.import.list.len()
    }

    /// See [`WordList::score_from`].
    pub fn score_from(&mut self, first: usize, score: Score) {
        self.import.list.score_from(first, score);
    }

    pub fn skip(&mut self, line: usize, entry: &str, cause: SkipReason) {
        self.import.report.skipped.add(line, entry, cause);
    }

    /// Notes that an ending, a remark in brackets or a number is no part of a word.
    pub fn leave_out(&mut self, line: usize, part: &str, entry: &str) {
        let note =
            || format!("line {line}: left out the {} of {}", text::excerpt(part), text::excerpt(entry));
        self.parts_left_out.get_or_insert_with(|| (note(), 0)).1 += 1;
    }

    /// A list without any word is a fault.
    pub fn finish(mut self) -> Result<Import, Fault> {
        self.import.report.notes.extend(self.parts_left_out.map(|(first, count)| match count - 1 {
            0 => first,
            more => format!("{first}, and {}", text::count(more, "more such part")),
        }));
        self.import.report.notes.extend(missing_clues(&self.import.list));
        match self.import.report.skipped.first.first() {
            _ if !self.import.list.is_empty() => Ok(self.import),
            Some(first) => {
                Err(Fault { cause: format!("the list has no usable word; {}", first.cause), ..*first })
            }
            None => Err(Fault::new("the list has no words")),
        }
    }
}

/// Where most words have a clue, one without may be a heading or the rest of a clue.
fn missing_clues(list: &WordList) -> Option<String> {
    let count = list.unclued().count();
    let first: Vec<String> = list.unclued().take(MOST_NAMED).map(Answer::to_string).collect();
    let more = if count > MOST_NAMED { ", ..." } else { "" };
    (count > 0 && count * 2 < list.len())
        .then(|| format!("there is no clue for {}: {}{more}", text::count(count, "word"), first.join(", ")))
}
