//! A play typed as text, such as `Ak` or `Ak T`.

use std::str::FromStr;

use crate::arcade::text;
use crate::games::crosswords::model::{Letter, Position};

/// As much of a play as has been typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedPlay {
    Nothing,
    Tile(Letter),
    Cell(Position),
    CellAndTile(Position, Letter),
    Quit,
}

/// The text that was typed where a cell was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a position: type a row and a column letter, such as Ca", text::excerpt(.0))]
pub struct NotAPosition(pub String);

impl TypedPlay {
    /// Whether a character only sets the parts apart.
    pub fn is_separator(character: char) -> bool {
        character.is_whitespace() || character == ','
    }
}

/// Reads any letter case, with or without separators.
impl FromStr for TypedPlay {
    type Err = NotAPosition;

    fn from_str(text: &str) -> Result<Self, NotAPosition> {
        let cell = |row, column| format!("{row}{column}").parse::<Position>().ok();
        let characters: Vec<char> =
            text.chars().filter(|character| !Self::is_separator(*character)).collect();
        let play = match characters[..] {
            [] => Some(Self::Nothing),
            [tile] => Letter::new(tile).map(Self::Tile),
            [row, column] => cell(row, column).map(Self::Cell),
            [row, column, tile] => {
                cell(row, column).zip(Letter::new(tile)).map(|(at, tile)| Self::CellAndTile(at, tile))
            }
            _ => String::from_iter(characters).eq_ignore_ascii_case("quit").then_some(Self::Quit),
        };
        play.ok_or_else(|| NotAPosition(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_play_is_read_in_any_case_and_spacing() {
        let typed = |text: &str| text.parse::<TypedPlay>().ok();
        let (at, tile) = (Position::new(0, 10), Letter::new('É').unwrap());
        assert_eq!(["Ak", "aK", " a, k"].map(typed), [Some(TypedPlay::Cell(at)); 3]);
        assert_eq!(
            ["é", "ak é", "Quit"].map(typed),
            [TypedPlay::Tile(tile), TypedPlay::CellAndTile(at, tile), TypedPlay::Quit].map(Some)
        );
        assert_eq!(["A3", "éa", "quite", "quitter"].map(typed), [None; 4]);
    }
}
