//! The words of the list that are not on the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::arcade::text;
use crate::games::crosswords::builder::rules::UnplacedWords;
use crate::ui::widgets::{WrappedText, panel};
use crate::ui::{Ink, Theme};

pub struct UnplacedPanel<'a> {
    pub theme: &'a Theme,
    pub unplaced: &'a UnplacedWords,
}

impl Widget for UnplacedPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(self.theme, &format!("Not placed: {}", text::grouped(self.unplaced.count as u64)));
        let inside = block.inner(area);
        block.render(area, buf);
        WrappedText::new(self.theme.line(&self.unplaced.names, Ink::Muted)).render(inside, buf);
    }
}
