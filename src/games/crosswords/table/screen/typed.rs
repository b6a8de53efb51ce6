//! What a player has typed, and what it means.

use crate::games::crosswords::model::{Letter, Position};

/// The characters that are kept. Nothing longer means anything.
const LONGEST: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayText {
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedPlay {
    Nothing,
    Tile(Letter),
    Cell(Position),
    CellAndTile(Position, Letter),
    Quit,
    Invalid,
}

impl PlayText {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Spaces and commas only set the parts apart, and are dropped. A position takes its usual case.
    pub fn push(&mut self, character: char) {
        match self.text.chars().count() {
            _ if character.is_whitespace() || character == ',' => {}
            LONGEST.. => {}
            1 => self.text.push(character.to_ascii_lowercase()),
            _ => self.text.push(character.to_ascii_uppercase()),
        }
    }

    /// Takes back the last character. Returns whether there was one.
    pub fn erase(&mut self) -> bool {
        self.text.pop().is_some()
    }

    pub fn play(&self) -> TypedPlay {
        let cell = |text: &str| text.parse::<Position>().ok();
        let typed = match self.text.chars().collect::<Vec<_>>()[..] {
            [] => Some(TypedPlay::Nothing),
            [tile] => Letter::new(tile).map(TypedPlay::Tile),
            [_, _] => cell(&self.text).map(TypedPlay::Cell),
            [row, column, tile] => {
                let parts = cell(&format!("{row}{column}")).zip(Letter::new(tile));
                parts.map(|(at, tile)| TypedPlay::CellAndTile(at, tile))
            }
            _ => self.text.eq_ignore_ascii_case("quit").then_some(TypedPlay::Quit),
        };
        typed.unwrap_or(TypedPlay::Invalid)
    }

    /// Whether a digit is text, as in a mistaken `A3`, which must not pass.
    pub fn takes_digits(&self) -> bool {
        matches!(self.play(), TypedPlay::Tile(_) | TypedPlay::Invalid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> TypedPlay {
        let mut field = PlayText::default();
        text.chars().for_each(|character| field.push(character));
        field.play()
    }

    #[test]
    fn a_play_is_read_in_any_case_and_spacing() {
        let (at, tile) = (Position::new(0, 10), Letter::new('É').unwrap());
        assert_eq!(["Ak", "aK", " a, k"].map(typed), [TypedPlay::Cell(at); 3]);
        assert_eq!(
            ["é", "ak é", "Quit"].map(typed),
            [TypedPlay::Tile(tile), TypedPlay::CellAndTile(at, tile), TypedPlay::Quit]
        );
        assert_eq!(["A3", "éa", "quite", "quitter"].map(typed), [TypedPlay::Invalid; 4]);
    }
}
