//! A word typed with its place, such as `Ak H EGGS`.

use crate::arcade::text;
use crate::games::crosswords::model::{
    Answer, AnswerError, Casing, Direction, Placement, Position, Spelling,
};

/// As much of `Ak H EGGS` as has been typed so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedPlacement {
    Nothing,
    Row(u8),
    Start(Position),
    Directed(Position, Direction),
    Word(Placement),
}

/// Why no further typing can make some text a placed word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TypedPlacementError {
    #[error("start with a row letter and a column letter, as in Ak H EGGS")]
    Position,
    #[error("{} is no direction: type H for across or V for down", text::excerpt(.0))]
    Direction(String),
    #[error(transparent)]
    Answer(AnswerError),
}

impl TypedPlacement {
    /// What to type next, if anything is missing.
    pub fn hint(&self) -> Option<&'static str> {
        match self {
            Self::Nothing => Some("Type a position, a direction and a word, as in Ak H EGGS"),
            Self::Row(_) => Some("Now the column's letter"),
            Self::Start(_) => Some("Now a space, then H for across or V for down"),
            Self::Directed(..) => Some("Now a space, then the word"),
            Self::Word(_) => None,
        }
    }

    /// Reads any letter case, with spaces or commas between the parts, and `across` and `down` too. Only the
    /// word has the `casing`, and it keeps its spelling.
    pub fn read(text: &str, casing: Casing) -> Result<Self, TypedPlacementError> {
        let (position, rest) = split_first_field(text);
        let start = match position.as_bytes() {
            [] => return Ok(Self::Nothing),
            [row] if row.is_ascii_alphabetic() && rest.is_empty() => {
                return Ok(Self::Row(row.to_ascii_lowercase() - b'a'));
            }
            _ => position.parse().map_err(|_| TypedPlacementError::Position)?,
        };
        let (direction, written) = split_first_field(rest);
        if direction.is_empty() {
            return Ok(Self::Start(start));
        }
        let direction =
            direction_of(direction).ok_or_else(|| TypedPlacementError::Direction(direction.to_owned()))?;
        match casing.prepare(written).parse::<Answer>() {
            Ok(answer) => {
                let spelling = Spelling::new(written, &answer);
                Ok(Self::Word(Placement { spelling, ..Placement::new(start, direction, answer) }))
            }
            Err(AnswerError::Empty) => Ok(Self::Directed(start, direction)),
            Err(error) => Err(TypedPlacementError::Answer(error)),
        }
    }
}

fn split_first_field(text: &str) -> (&str, &str) {
    let is_separator = |character: char| character.is_whitespace() || character == ',';
    let text = text.trim_matches(is_separator);
    text.split_once(is_separator)
        .map_or((text, ""), |(part, rest)| (part, rest.trim_start_matches(is_separator)))
}

/// The direction whose name begins with `prefix`.
fn direction_of(prefix: &str) -> Option<Direction> {
    use Direction::{Across, Down};
    let prefix = prefix.to_ascii_lowercase();
    let names = [("horizontal", Across), ("vertical", Down), ("across", Across), ("down", Down)];
    names.into_iter().find(|(name, _)| name.starts_with(&prefix)).map(|(_, direction)| direction)
}
