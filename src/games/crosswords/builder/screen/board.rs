//! Drawing the board, with the word that is about to be placed.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::aim::Attempt;
use super::{Action, BuilderScreen};
use crate::games::crosswords::board_view::Look;
use crate::games::crosswords::builder::rules::Suggestion;
use crate::games::crosswords::model::{Direction, Placement, Position};
use crate::ui::{Hue, Ink, Painter, Surface, Theme};

/// A word that is shown but not placed.
struct Ghost<'a> {
    word: &'a Placement,
    hue: Hue,
    faults: &'a [Position],
}

pub fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Across => '▸',
        Direction::Down => '▾',
    }
}

impl BuilderScreen {
    /// The suggestion under the pointer, or else the chosen one.
    pub(super) fn previewed(&self, painter: &Painter<Action>) -> Option<&Suggestion> {
        let index = if let Some(Action::Take(index)) = painter.hovered { Some(index) } else { self.chosen };
        self.aim.suggestions.get(index?)
    }

    fn ghost(&self, painter: &Painter<Action>) -> Option<Ghost<'_>> {
        let (word, hue, faults) = match (self.previewed(painter), &self.aim.missing, &self.aim.attempt) {
            (Some(Suggestion { word, .. }), ..) | (_, _, Attempt::Word(word, Ok(_))) => {
                (word, Hue::Green, &[][..])
            }
            (_, Some(word), _) => (word, Hue::Red, &[][..]),
            (_, _, Attempt::Word(word, _)) if self.aim.is_incomplete() => (word, Hue::Cyan, &[][..]),
            (_, _, Attempt::Word(word, Err(misfit))) => (word, Hue::Red, misfit.cells()),
            _ => return None,
        };
        Some(Ghost { word, hue, faults })
    }

    pub(super) fn draw_board(&self, painter: &mut Painter<Action>, area: Rect) {
        let (board, theme) = (self.project.board(), painter.theme);
        let ghost = self.ghost(painter);
        let current = self.current_word().filter(|_| ghost.is_none());
        let (fresh, effect) = &self.fresh;
        let glint = painter.progress(*effect).map(|progress| progress * 1.3 * fresh.len() as f32);
        // The cell's place among the fresh ones, which are drawn in their own order.
        let mut rank = 0.0;
        for (cell, place) in self.view.lay_out(painter, area, board.size(), self.aim.at) {
            let is_hovered = painter.target(place, Action::Cell(cell));
            let is_current = current.is_some_and(|current| board.words_at(cell).any(|word| word == current));
            let mut look = match board.letter(cell) {
                Some(letter) if is_current => Look::new(letter.char(), lit(theme)),
                Some(letter) => Look::new(letter.char(), tile(theme)),
                None => vacant(theme),
            };
            if let Some(front) = glint.filter(|_| fresh.contains(&cell)) {
                if rank <= front && front < rank + 0.3 * fresh.len() as f32 {
                    look.style = theme.surface(Surface::Solid(Hue::Green));
                }
                rank += 1.0;
            }
            if is_hovered {
                look.style = look.style.patch(theme.surface(Surface::Hover));
            }
            if cell == self.aim.at && ghost.is_none() {
                look =
                    Look { style: theme.surface(Surface::Cursor), ..look }.marked(arrow(self.aim.direction));
            } else if self.aim.touching.contains(&cell) {
                look = Look { style: theme.surface(Surface::Tint(Hue::Red)), ..look }.marked('!');
            }
            ghost.as_ref().map_or(look, |ghost| self.haunted(look, cell, ghost, theme)).draw(painter, place);
        }
    }

    /// A ghost's new letters are small, so that they differ from placed ones without colour.
    fn haunted(&self, look: Look, cell: Position, ghost: &Ghost, theme: &Theme) -> Look {
        let letter = ghost.word.letters().find(|(at, _)| *at == cell).map(|(_, letter)| letter.char());
        let small = |letter: char| letter.to_lowercase().next().unwrap_or(letter);
        let is_empty = self.project.board().letter(cell).is_none();
        let shown = letter.filter(|_| is_empty).map_or(look.letter, small);
        match letter {
            _ if ghost.faults.contains(&cell) => {
                Look::new(shown, theme.surface(Surface::Solid(Hue::Red))).marked('!')
            }
            Some(_) if is_empty => Look::new(
                shown,
                theme.surface(Surface::Tint(ghost.hue)).patch(theme.ink(Ink::Hue(ghost.hue))).bold(),
            ),
            Some(_) => Look::new(shown, theme.surface(Surface::Solid(ghost.hue))),
            None => look,
        }
    }
}

/// An empty cell is a tile too, since a word may go there.
fn vacant(theme: &Theme) -> Look {
    let look = Look::empty(theme);
    Look { style: theme.surface(Surface::Panel).patch(look.style), ..look }
}

fn lit(theme: &Theme) -> Style {
    theme.surface(if theme.has_surfaces() { Surface::Solid(Hue::Cyan) } else { Surface::Lit }).bold()
}

fn tile(theme: &Theme) -> Style {
    if theme.has_surfaces() { theme.surface(Surface::Solid(Hue::Tan)) } else { theme.ink(Ink::Strong) }
}
