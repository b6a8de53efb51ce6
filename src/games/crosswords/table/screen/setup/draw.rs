//! The form, with the board beside it.

use ratatui::layout::Rect;

use super::supply::Supplied;
use super::{Action, Preview, SetupScreen};
use crate::arcade::text;
use crate::games::Game;
use crate::games::crosswords::table::boards;
use crate::games::crosswords::table::help::{AIM, sentence};
use crate::games::crosswords::table::rules::LetterMode;
use crate::games::crosswords::{Crosswords, board_view};
use crate::ui::legacy::Cut;
use crate::ui::widgets::Notice;
use crate::ui::{Canvas, Ink, Painter};

/// The rows of the note on the selected row.
const NOTE: u16 = 3;
/// The rows of the panel that tells the aim, where there is room for it.
const PRIMER: u16 = 6;

impl SetupScreen {
    pub(super) fn draw_page(&self, painter: &mut Painter<Action>, area: Rect) {
        let mut page = area.middle(area.width.min(126), area.height.min(37)).inset(1, 0);
        if page.height >= 31 {
            let banner = page.cut_top(if page.height < 37 { 4 } else { 7 });
            painter.banner(banner.inset(0, u16::from(banner.height > 4)), "Table game", |_| {
                Ink::Hue(Crosswords.hue())
            });
        }
        let mut form = page.cut_left((page.width * 11 / 20).min(54));
        page.cut_left(1);
        let rows = self.rows();
        let is_tall = page.height >= 27;
        let note = if is_tall { form.cut_bottom(NOTE).inset(1, 0) } else { page.cut_bottom(NOTE) };
        self.note().draw(painter, note);
        if form.height >= rows.len() as u16 + 4 + PRIMER {
            let inside = painter.panel(form.cut_bottom(PRIMER), "How to play");
            painter.paragraph(inside, AIM, Ink::Muted);
        }
        let inside = painter.panel(form, "");
        self.menu.draw(
            painter,
            inside.inset(0, u16::from(usize::from(inside.height) >= rows.len() + 2)),
            &rows,
        );
        self.draw_preview(painter, page);
    }

    /// Why the game cannot start, or else what the selected row is for.
    fn note(&self) -> Notice {
        let Preview::Ready(Supplied { board, warning }) = &self.preview else {
            return Notice::plain(self.selected().about());
        };
        match (self.plan.setup(board, self.difficulty).check(board), warning) {
            (Err(error), _) => Notice::bad(sentence(error)),
            (Ok(_), Some(warning)) if self.selected().is_of_board() => Notice::bad(warning),
            (Ok(_), _) => Notice::plain(self.selected().about()),
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        match &self.preview {
            Preview::Unfetched => {}
            Preview::Generating { job, .. } => {
                let middle = canvas.panel(area, "").middle(24, 2);
                canvas.centred(middle, "Making a board", Ink::Muted);
                canvas.meter(middle.line(1), job.progress(), Ink::Accent);
            }
            Preview::Missing(cause) => {
                let inside = canvas.panel(area, "No board");
                Notice::plain(cause).draw(canvas, inside.middle(inside.width, 7));
            }
            Preview::Ready(Supplied { board, .. }) => {
                let inside = canvas.panel(area, &boards::title(board));
                board_view::draw_thumbnail(canvas, inside, board, self.plan.mode == LetterMode::Open);
                let (words, tiles) =
                    (text::count(board.words().len(), "word"), text::count(board.letters().count(), "tile"));
                canvas.centred(
                    { area }.cut_bottom(1),
                    &format!(" {} · {words} · {tiles} ", board.size()),
                    Ink::Muted,
                );
            }
        }
    }
}
