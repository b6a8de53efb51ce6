//! A play typed as text, such as `Ak` or `Ak T`.

use unicode_segmentation::UnicodeSegmentation;

use crate::arcade::text;
use crate::games::crosswords::model::{Casing, Letter, Position};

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
#[error("{} is not a position: {}", text::excerpt(.0), self.advice())]
pub struct NotAPosition(pub String);

impl NotAPosition {
    /// A keyboard that types another script may have no Latin letters.
    fn advice(&self) -> &'static str {
        if self.0.is_ascii() {
            "type a row and a column letter, such as Ca"
        } else {
            "move there with the arrows and press Enter"
        }
    }
}

impl TypedPlay {
    /// Whether a character only sets the parts apart.
    pub fn is_separator(character: char) -> bool {
        character.is_whitespace() || character == ','
    }

    /// Reads any letter case, with or without separators. A tile is one written character with its marks,
    /// and the only part that `casing` applies to.
    pub fn read(text: &str, casing: Casing) -> Result<Self, NotAPosition> {
        let joined = text.replace(Self::is_separator, "");
        let cell = |row, column| format!("{row}{column}").parse::<Position>().ok();
        let letter = |tile| casing.prepare(tile).parse::<Letter>().ok();
        let play = match joined.graphemes(true).collect::<Vec<_>>()[..] {
            [] => Some(Self::Nothing),
            [tile] => letter(tile).map(Self::Tile),
            [row, column] => cell(row, column).map(Self::Cell),
            [row, column, tile] => {
                cell(row, column).zip(letter(tile)).map(|(at, tile)| Self::CellAndTile(at, tile))
            }
            _ => joined.replace(['ı', 'İ'], "i").eq_ignore_ascii_case("quit").then_some(Self::Quit),
        };
        play.ok_or_else(|| NotAPosition(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_play_is_read_in_any_case_and_spacing() {
        let typed = |text: &str| TypedPlay::read(text, Casing::Usual).ok();
        let (at, tile) = (Position::new(0, 10), Letter::new('É').unwrap());
        assert_eq!(["Ak", "aK", " a, k"].map(typed), [Some(TypedPlay::Cell(at)); 3]);
        assert_eq!(
            ["é", "ak é", "Quit"].map(typed),
            [TypedPlay::Tile(tile), TypedPlay::CellAndTile(at, tile), TypedPlay::Quit].map(Some)
        );
        assert_eq!(["A3", "éa", "quite", "quitter"].map(typed), [None; 4]);
    }

    #[test]
    fn in_turkish_only_the_tile_has_two_letters_i() {
        let typed = |text| TypedPlay::read(text, Casing::Turkish).unwrap();
        let (at, [dotted, dotless]) = (Position::new(8, 8), ['İ', 'I'].map(|it| Letter::new(it).unwrap()));
        assert_eq!(["i", "ı"].map(typed), [dotted, dotless].map(TypedPlay::Tile));
        assert_eq!(["iii", "İı i"].map(typed), [TypedPlay::CellAndTile(at, dotted); 2]);
        assert_eq!(["quit", "QUİT"].map(typed), [TypedPlay::Quit; 2]);
    }
}
