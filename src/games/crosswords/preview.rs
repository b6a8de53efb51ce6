//! The menu's picture: two players cover a small board, word by word.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::model::{Direction, Position, Size};
use super::widgets::{CrosswordGrid, GridLook, LetterTile};
use crate::ui::{Hue, Ink, Surface, Theme};

const SIZE: Size = Size::new(5, 7);
const WORDS: [(Position, Direction, &str, Hue); 6] = [
    (Position::new(0, 0), Direction::Across, "CROSS", Hue::Cyan),
    (Position::new(0, 0), Direction::Down, "CLUES", Hue::Pink),
    (Position::new(0, 4), Direction::Down, "SOLVE", Hue::Pink),
    (Position::new(2, 2), Direction::Across, "TILES", Hue::Yellow),
    (Position::new(4, 0), Direction::Across, "SCORE", Hue::Cyan),
    (Position::new(2, 6), Direction::Down, "SET", Hue::Green),
];

/// A table game in progress.
pub struct CrosswordPreview<'a> {
    pub theme: &'a Theme,
    /// How much of the game has been played, from 0 to 1.
    pub progress: f32,
}

impl Widget for CrosswordPreview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, progress } = self;
        let letters: Vec<(Option<Position>, char, Hue)> = WORDS
            .into_iter()
            .flat_map(|(start, direction, word, hue)| {
                word.chars().zip(0..).map(move |(letter, steps)| (start.step(direction, steps), letter, hue))
            })
            .collect();
        // The last word stays open, so that the picture at rest is of a game in progress.
        let laid = (progress * (letters.len() - 2) as f32) as usize;
        let uncovered = theme.surface(Surface::Tile).patch(theme.ink(Ink::Muted));
        let tile = |position, _| {
            let Some(turn) = letters.iter().position(|(at, ..)| *at == Some(position)) else {
                return LetterTile::empty(theme);
            };
            let (_, letter, hue) = letters[turn];
            LetterTile::new(
                theme,
                letter,
                if turn < laid { theme.surface(Surface::Solid(hue)) } else { uncovered },
            )
        };
        CrosswordGrid::new(theme, SIZE, tile).look(GridLook::Bare).render(area, buf);
    }
}
