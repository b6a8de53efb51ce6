//! The board, and how each cell looks.

use ratatui::layout::Rect;

use super::layout::FRAME;
use super::livery::Livery;
use super::{Action, Input, TableScreen};
use crate::games::crosswords::board_view::{BoardView, Look};
use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::PlayResult;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink, Painter, Surface, Theme};

impl TableScreen {
    pub(super) fn draw_board(&self, painter: &mut Painter<Action>, area: Rect) {
        let (theme, size, aim) = (painter.theme, self.game().board().size(), self.aim());
        let extent = BoardView::extent(area.as_size(), size);
        let has_frame =
            extent.width + FRAME.width <= area.width && extent.height + FRAME.height <= area.height;
        painter.fill(area, Surface::Panel);
        if has_frame {
            painter.frame(area, "", Ink::Faint);
            painter.centred({ area }.cut_bottom(1), &format!(" {} ", self.game().progress()), Ink::Muted);
        }
        let is_open = self.finale.is_none();
        let cells = self.view.lay_out(painter, area, size, aim);
        target_labels(painter, &cells, aim);
        for (at, place) in cells {
            let mut look = self.look(at, painter);
            let is_cursor = is_open && at == aim && !self.is_computers_turn();
            if is_open && painter.target(place, Input::Cell(at)) {
                look.style = look.style.patch(theme.surface(Surface::Hover)).bold();
            }
            if is_cursor {
                look.style = theme.surface(Surface::Cursor);
            }
            look.draw(painter, place);
            if is_cursor && !theme.has_surfaces() {
                bracket(painter, place);
            }
        }
    }

    fn look(&self, at: Position, canvas: &mut Canvas) -> Look {
        let (game, theme) = (self.game(), canvas.theme);
        if game.board().letter(at).is_none() {
            return Look::empty(theme);
        }
        let (Some(layer), Some(letter)) = (game.laid_by(at), game.letter(at)) else {
            return self.uncovered(at, theme);
        };
        // Where the words of two winners cross, the cell stays with the one who laid it.
        let winner =
            game.board().words_at(at).filter_map(|word| game.won_by(word)).max_by_key(|seat| *seat == layer);
        let livery = Livery::of(winner.unwrap_or(layer), theme);
        let style = if winner.is_some() { livery.solid(theme) } else { livery.laid(theme) };
        let style = self.glint(at, canvas).map_or(style, |strength| livery.glinting(style, strength, theme));
        Look::new(letter.char(), style).marked(livery.mark)
    }

    fn uncovered(&self, at: Position, theme: &Theme) -> Look {
        let letter = self.game().letter(at);
        let suits_tile = letter.zip(self.tile).is_none_or(|(letter, tile)| letter == tile);
        if suits_tile && self.lit.binary_search(&at).is_ok() {
            let style = theme.surface(Surface::Lit).patch(theme.ink(Ink::Accent));
            return Look::new(letter.map_or('?', |letter| letter.char()), style);
        }
        let style = theme.surface(Surface::Tile).patch(theme.ink(Ink::Muted));
        Look::new(letter.map_or(if theme.has_unicode() { '□' } else { '_' }, |letter| letter.char()), style)
    }

    /// The light on a cell just now: a flash on the tile last laid, and a wave along a word that it finished.
    fn glint(&self, at: Position, canvas: &mut Canvas) -> Option<f32> {
        let (board, event) = (self.game().board(), self.game().log().next_back()?);
        if let Some(word) = board.words_at(at).find(|word| event.completed.contains(word)) {
            let word = &board.words()[word];
            let along = word.cells().position(|cell| cell == at)? as f32;
            let crest = canvas.progress(self.effects.word)? * (word.answer.len() as f32 + 3.0) - 2.0;
            return Some((1.0 - (crest - along).abs() / 2.0).max(0.0));
        }
        matches!(event.result, PlayResult::Inserted { at: laid, .. } if laid == at)
            .then(|| canvas.progress(self.effects.tile).map(|progress| 1.0 - progress))?
    }
}

/// Lets a click on a label move the cursor to its row or column, which scrolls without making a play.
fn target_labels(painter: &mut Painter<Action>, cells: &[(Position, Rect)], cursor: Position) {
    let Some(&(first, _)) = cells.first() else { return };
    for &(at, place) in cells {
        let (left, above) = (place.x.saturating_sub(2), place.y.saturating_sub(1));
        if at.row == first.row {
            let x = if at == first { left } else { place.x };
            let label = Rect::new(x, above, place.right() - x, 1);
            painter.target(label, Action::Point(Position { column: at.column, ..cursor }));
        }
        if at.column == first.column {
            painter.target(
                Rect { x: left, width: 2, ..place },
                Action::Point(Position { row: at.row, ..cursor }),
            );
        }
    }
}

/// Sets the cursor apart from a won word, where both can only be reversed.
fn bracket(canvas: &mut Canvas, mut place: Rect) {
    if place.height > 1 {
        place.cut_right(1);
        place.cut_bottom(1);
    }
    let (mut row, style) = (place.line(place.height / 2), canvas.theme.surface(Surface::Cursor));
    if row.width > 2 {
        canvas.put(row.cut_left(1), "[", style);
    }
    canvas.put(row.cut_right(1), if place.width > 2 { "]" } else { "<" }, style);
}
