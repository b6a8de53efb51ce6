//! The chosen board, and the panel that shows it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::arcade::text;
use crate::games::crosswords::boards::{self, LoadedBoard};
use crate::games::crosswords::chooser::NoBoard;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::widgets::BoardThumbnail;
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Meter, WrappedText, panel};
use crate::ui::{Ink, Job, Theme};

const WHY_WITHHELD: &str = "Letters show once you start, so as not to spoil hidden play.";

pub enum BoardPreview {
    /// Until the screen is first shown.
    NotLoaded,
    Generating(Job),
    Ready(LoadedBoard),
    Missing(NoBoard),
}

impl From<Result<LoadedBoard, NoBoard>> for BoardPreview {
    fn from(loaded: Result<LoadedBoard, NoBoard>) -> Self {
        loaded.map_or_else(Self::Missing, Self::Ready)
    }
}

impl BoardPreview {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Ready(loaded) => Some(&loaded.board),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PreviewLetters {
    Shown,
    Hidden,
    /// The game would show them, but they could yet be hidden.
    Withheld,
}

pub struct BoardPreviewPanel<'a> {
    pub theme: &'a Theme,
    pub preview: &'a BoardPreview,
    pub letters: PreviewLetters,
}

impl Widget for BoardPreviewPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, preview, letters } = self;
        let block = match preview {
            BoardPreview::NotLoaded | BoardPreview::Generating(_) => panel(theme, ""),
            BoardPreview::Missing(_) => panel(theme, "No board"),
            BoardPreview::Ready(LoadedBoard { board, .. }) => panel(theme, &boards::title(board))
                .title_bottom(theme.line(facts(board), Ink::Muted).centered()),
        };
        let inside = block.inner(area);
        block.render(area, buf);
        match preview {
            BoardPreview::NotLoaded => {}
            BoardPreview::Generating(job) => {
                let middle = centered(inside, 24, 2);
                theme.line("Making a board", Ink::Muted).centered().render(row(middle, 0), buf);
                Meter::new(theme, job.progress(), Ink::Accent).render(row(middle, 1), buf);
            }
            BoardPreview::Missing(cause) => {
                let text = WrappedText::new(theme.line(cause.to_string(), Ink::Text)).centered();
                let height = text.height(inside.width);
                text.render(centered(inside, inside.width, height), buf);
            }
            BoardPreview::Ready(LoadedBoard { board, .. }) => {
                let reason = WrappedText::new(theme.line(WHY_WITHHELD, Ink::Muted)).centered();
                let height =
                    if letters == PreviewLetters::Withheld { reason.height(inside.width) } else { 0 };
                let [picture, below] =
                    Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(inside);
                reason.render(below, buf);
                BoardThumbnail::new(theme, board)
                    .with_letters(letters == PreviewLetters::Shown)
                    .growing()
                    .render(picture, buf);
            }
        }
    }
}

/// Such as ` 5x7 · 2 words · 8 tiles `.
fn facts(board: &Board) -> String {
    let (words, tiles) =
        (text::count(board.words().len(), "word"), text::count(board.letters().count(), "tile"));
    format!(" {} · {words} · {tiles} ", board.size())
}
