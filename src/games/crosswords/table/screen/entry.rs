//! What a player has typed, and what it means.

use crate::games::crosswords::model::{Letter, Position};

/// The characters that are kept. Nothing longer means anything.
const LONGEST: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    text: String,
    /// Swap has been pressed, and waits for its tile.
    pub swapping: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Nothing,
    Tile(Letter),
    Cell(Position),
    CellAndTile(Position, Letter),
    Quit,
    Nonsense,
}

impl Entry {
    pub fn text(&self) -> &str {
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

    /// Takes back the last character, or else the swap.
    pub fn erase(&mut self) {
        self.swapping &= self.text.pop().is_some();
    }

    pub fn typed(&self) -> Typed {
        let cell = |text: &str| text.parse::<Position>().ok();
        let typed = match self.text.chars().collect::<Vec<_>>()[..] {
            [] => Some(Typed::Nothing),
            [tile] => Letter::new(tile).map(Typed::Tile),
            [_, _] => cell(&self.text).map(Typed::Cell),
            [row, column, tile] => {
                let parts = cell(&format!("{row}{column}")).zip(Letter::new(tile));
                parts.map(|(at, tile)| Typed::CellAndTile(at, tile))
            }
            _ => self.text.eq_ignore_ascii_case("quit").then_some(Typed::Quit),
        };
        typed.unwrap_or(Typed::Nonsense)
    }

    /// Whether a digit is text, as in a mistaken `A3`, which must not pass.
    pub fn takes_digits(&self) -> bool {
        matches!(self.typed(), Typed::Tile(_) | Typed::Nonsense)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Typed {
        let mut entry = Entry::default();
        text.chars().for_each(|character| entry.push(character));
        entry.typed()
    }

    #[test]
    fn an_entry_is_read_in_any_case_and_spacing() {
        let (at, tile) = (Position::new(0, 10), Letter::new('É').unwrap());
        assert_eq!(["Ak", "aK", " a, k"].map(typed), [Typed::Cell(at); 3]);
        assert_eq!(
            ["é", "ak é", "Quit"].map(typed),
            [Typed::Tile(tile), Typed::CellAndTile(at, tile), Typed::Quit]
        );
        assert_eq!(["A3", "éa", "quite", "quitter"].map(typed), [Typed::Nonsense; 4]);
    }
}
