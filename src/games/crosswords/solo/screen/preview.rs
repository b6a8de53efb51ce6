//! The panel that shows the selected puzzle, and gives nothing away.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use crate::arcade::text;
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::widgets::PuzzleThumbnail;
use crate::ui::widgets::{Label, WrappedText, panel};
use crate::ui::{Ink, Theme, shorten};

pub struct PuzzlePreview<'a> {
    pub theme: &'a Theme,
    /// The puzzle, or why it cannot be had. `None` while it is being generated or read.
    pub puzzle: Option<Result<&'a SoloGame, &'a String>>,
}

impl Widget for PuzzlePreview<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, puzzle } = self;
        let title = puzzle.and_then(Result::ok).map(SoloGame::name).unwrap_or_default();
        let block = panel(theme, &shorten(&title, area.width.saturating_sub(6)));
        let inside = block.inner(area);
        block.render(area, buf);
        match puzzle {
            None => {}
            Some(Err(cause)) => {
                WrappedText::new(theme.text(cause, Ink::Muted)).render(inside.inner(Margin::new(1, 1)), buf);
            }
            Some(Ok(game)) => render_puzzle(theme, game, inside, buf),
        }
    }
}

/// Its shape and how much is filled in, above its author and its size.
fn render_puzzle(theme: &Theme, game: &SoloGame, area: Rect, buf: &mut Buffer) {
    use Constraint::{Fill, Length};
    let grid = game.grid();
    let author_height = u16::from(!grid.about.author.is_empty());
    let [picture, author, facts] = Layout::vertical([Fill(1), Length(author_height), Length(1)]).areas(area);
    PuzzleThumbnail::new(theme, &game.attempt).render(picture, buf);
    Label::new(theme.line(&grid.about.author, Ink::Text).centered()).render(author, buf);
    let size_and_clues = format!("{} · {}", grid.size(), text::count(grid.words().len(), "clue"));
    theme.line(size_and_clues, Ink::Muted).centered().render(facts, buf);
}
