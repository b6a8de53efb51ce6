//! A word typed with its place, such as `Ak H EGGS`.

use std::str::FromStr;

use crate::arcade::text;
use crate::games::crosswords::model::{Answer, AnswerError, Direction, Placement, Position};

/// As much of `Ak H EGGS` as has been typed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Nothing,
    Row(u8),
    Start(Position),
    Directed(Position, Direction),
    Word(Placement),
}

/// Why no further typing can make some text a placed word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedError {
    #[error("start with a row letter and a column letter, as in Ak H EGGS")]
    Position,
    #[error("{} is no direction: type H for across or V for down", text::excerpt(.0))]
    Direction(String),
    #[error(transparent)]
    Answer(AnswerError),
}

impl Typed {
    /// What to type next, if anything is missing.
    pub fn prompt(&self) -> Option<&'static str> {
        match self {
            Self::Nothing => Some("Type a position, a direction and a word, as in Ak H EGGS"),
            Self::Row(_) => Some("Now the column's letter"),
            Self::Start(_) => Some("Now a space, then H for across or V for down"),
            Self::Directed(..) => Some("Now a space, then the word"),
            Self::Word(_) => None,
        }
    }
}

/// Reads any letter case, with spaces or commas between the parts, and `across` and `down` too.
impl FromStr for Typed {
    type Err = TypedError;

    fn from_str(text: &str) -> Result<Self, TypedError> {
        let (position, rest) = first_part(text);
        let start = match position.as_bytes() {
            [] => return Ok(Self::Nothing),
            [row] if row.is_ascii_alphabetic() && rest.is_empty() => {
                return Ok(Self::Row(row.to_ascii_lowercase() - b'a'));
            }
            _ => position.parse().map_err(|_| TypedError::Position)?,
        };
        let (direction, answer) = first_part(rest);
        if direction.is_empty() {
            return Ok(Self::Start(start));
        }
        let direction = direction_of(direction).ok_or_else(|| TypedError::Direction(direction.to_owned()))?;
        match answer.parse::<Answer>() {
            Ok(answer) => Ok(Self::Word(Placement::new(start, direction, answer))),
            Err(AnswerError::Empty) => Ok(Self::Directed(start, direction)),
            Err(error) => Err(TypedError::Answer(error)),
        }
    }
}

fn first_part(text: &str) -> (&str, &str) {
    let is_gap = |character: char| character.is_whitespace() || character == ',';
    let text = text.trim_matches(is_gap);
    text.split_once(is_gap).map_or((text, ""), |(part, rest)| (part, rest.trim_start_matches(is_gap)))
}

/// The direction with a name that starts so.
fn direction_of(start: &str) -> Option<Direction> {
    use Direction::{Across, Down};
    let start = start.to_ascii_lowercase();
    let names = [("horizontal", Across), ("vertical", Down), ("across", Across), ("down", Down)];
    names.into_iter().find(|(name, _)| name.starts_with(&start)).map(|(_, direction)| direction)
}
