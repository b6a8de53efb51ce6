//! The lines such as `A1. Pet ~ CAT`.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::sections::Line;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::formats::limits;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::Direction;

const BEFORE_ANSWER: &str = " ~ ";
/// After an answer, the same again with its word breaks: `~ NICEONE // NICE|ONE`.
const BEFORE_BREAKS: &str = " // ";
const MOST_DIGITS: usize = 6;

pub struct XdClue<'a> {
    pub line: usize,
    /// `A`, `D` or the letter of another list. A puzzle with one list for both directions has none.
    pub group: Option<char>,
    pub number: &'a str,
    /// All that follows the number.
    body: Cow<'a, str>,
}

/// The group, the number and the rest of a line.
fn split(line: &str) -> Option<(Option<char>, &str, &str)> {
    let group = line.chars().next().filter(char::is_ascii_alphabetic);
    let rest = &line[group.map_or(0, char::len_utf8)..];
    let (number, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    (1..=MOST_DIGITS)
        .contains(&number.len())
        .then(|| (group.map(|group| group.to_ascii_uppercase()), number, rest))
}

/// The name in a line that says more about a clue, such as `A1 ^Hint: It purrs`.
fn detail_name(line: &str) -> Option<&str> {
    let (_, _, rest) = split(line)?;
    rest.trim_start_matches(['.', ' ']).strip_prefix('^')?.split_once(':').map(|(name, _)| name)
}

pub fn read_all<'a>(lines: &[Line<'a>], unread: &mut Remarks) -> Result<Vec<XdClue<'a>>, Fault> {
    let (mut clues, mut details) = (Vec::<XdClue>::new(), BTreeSet::new());
    // Whether the last clue has yet to reach its answer.
    let mut is_open = false;
    for &(number, line) in lines {
        if let Some(name) = detail_name(line) {
            details.insert(name.to_lowercase());
            continue;
        }
        match (XdClue::new(number, line), clues.last_mut()) {
            (Some(clue), _) => clues.push(clue),
            (None, Some(last)) if is_open => last.body.to_mut().extend([" ", line]),
            (None, _) => {
                return Err(Fault::at(
                    number,
                    format!("{} is not a clue, such as A1. Pet ~ CAT", text::excerpt(line)),
                ));
            }
        }
        is_open = !line.contains('~');
        limits::check_clues(clues.len())?;
    }
    unread.add_left_out("the clues' field", details);
    Ok(clues)
}

impl<'a> XdClue<'a> {
    pub fn new(line: usize, text: &'a str) -> Option<Self> {
        let (group, number, rest) = split(text)?;
        Some(Self { line, group, number, body: rest.strip_prefix('.')?.into() })
    }

    pub fn direction(&self) -> Option<Direction> {
        match self.group? {
            'A' => Some(Direction::Across),
            'D' => Some(Direction::Down),
            _ => None,
        }
    }

    pub fn has_answer(&self) -> bool {
        self.body.contains(BEFORE_ANSWER)
    }

    /// The text and the first answer. Only where its cells have alternatives is `~ CONE ~ CANE` two answers.
    pub fn parts(&self, has_alternatives: bool) -> (&str, &str) {
        let Some((mut text, last)) = self.body.rsplit_once(BEFORE_ANSWER) else {
            return (self.body.strip_suffix(" ~").unwrap_or(&self.body), "");
        };
        let (mut answer, breaks) = last.split_once(BEFORE_BREAKS).unwrap_or((last, ""));
        let is_answer = |(_, part): &(&str, &str)| {
            has_alternatives && !part.contains(|at: char| at == ' ' || at.is_lowercase())
        };
        while let Some(parts) = text.rsplit_once(BEFORE_ANSWER).filter(is_answer) {
            (text, answer) = parts;
        }
        (text, breaks.split_whitespace().next().unwrap_or(answer.trim()))
    }
}
