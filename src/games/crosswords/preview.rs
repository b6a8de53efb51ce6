//! The menu's picture: two players cover a small board, word by word.

use ratatui::layout::Rect;

use super::board_view::{self, Look};
use super::model::{Direction, Position, Size};
use crate::ui::{Canvas, Hue, Ink, Surface};

const SIZE: Size = Size::new(5, 7);
const WORDS: [(Position, Direction, &str, Hue); 6] = [
    (Position::new(0, 0), Direction::Across, "CROSS", Hue::Cyan),
    (Position::new(0, 0), Direction::Down, "CLUES", Hue::Pink),
    (Position::new(0, 4), Direction::Down, "SOLVE", Hue::Pink),
    (Position::new(2, 2), Direction::Across, "TILES", Hue::Yellow),
    (Position::new(4, 0), Direction::Across, "SCORE", Hue::Cyan),
    (Position::new(2, 6), Direction::Down, "SET", Hue::Green),
];

pub fn draw(canvas: &mut Canvas, area: Rect, progress: f32) {
    let letters: Vec<(Option<Position>, char, Hue)> = WORDS
        .into_iter()
        .flat_map(|(start, way, word, hue)| {
            word.chars().zip(0..).map(move |(letter, steps)| (start.step(way, steps), letter, hue))
        })
        .collect();
    // The last word stays open, so that the picture at rest is of a game in progress.
    let laid = (progress * (letters.len() - 2) as f32) as usize;
    let theme = canvas.theme;
    for (position, place) in board_view::lay_out_bare(area, SIZE) {
        let look = match letters.iter().enumerate().find(|(_, letter)| letter.0 == Some(position)) {
            Some((turn, &(_, letter, hue))) if turn < laid => {
                Look::new(letter, theme.surface(Surface::Solid(hue)))
            }
            Some((_, &(_, letter, _))) => {
                Look::new(letter, theme.surface(Surface::Tile).patch(theme.ink(Ink::Muted)))
            }
            None => Look::empty(theme),
        };
        look.draw(canvas, place);
    }
}
