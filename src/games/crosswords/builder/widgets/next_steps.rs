//! What is offered in place of suggestions, where no word fits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::{fits_title, words_left};
use crate::games::crosswords::builder::rules::{BuilderCursor, UnplacedWords};
use crate::ui::layout::row;
use crate::ui::widgets::{PushButton, WrappedText, panel};
use crate::ui::{ClickMap, Ink, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Play,
    WriteClues,
    Export,
    AddWords,
    FillRest,
}

pub struct NextStepsPanel<'a> {
    pub theme: &'a Theme,
    pub cursor: BuilderCursor,
    pub unplaced: &'a UnplacedWords,
    /// Whether to name the unplaced words, if there are any, in place of the buttons.
    pub names_unplaced: bool,
}

impl StatefulWidget for NextStepsPanel<'_> {
    type State = ClickMap<NextStep>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<NextStep>) {
        let Self { theme, unplaced, .. } = self;
        let (block, heading) = match unplaced.count {
            0 => (panel(theme, "What next?"), theme.line("No word is left.", Ink::Good)),
            _ => (panel(theme, &fits_title(self.cursor)), theme.line("Nothing fits here.", Ink::Muted)),
        };
        let [heading_area, body] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(block.inner(area));
        block.render(area, buf);
        heading.render(heading_area, buf);
        if self.names_unplaced && unplaced.count > 0 {
            let count = theme.line(words_left(unplaced.count), Ink::Strong);
            WrappedText::new(vec![count, theme.line(&unplaced.names, Ink::Muted)]).render(body, buf);
        } else {
            self.render_buttons(body, buf, clicks);
        }
    }
}

impl NextStepsPanel<'_> {
    fn render_buttons(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<NextStep>) {
        let buttons = [
            ("Play it now", NextStep::Play),
            ("Write clues", NextStep::WriteClues),
            ("Export or print", NextStep::Export),
            match self.unplaced.count {
                0 => ("Add more words", NextStep::AddWords),
                _ => ("Fill the rest", NextStep::FillRest),
            },
        ];
        let has_room_for_gaps = usize::from(area.height) >= 2 * buttons.len() - 1;
        let rows = (0..area.height).step_by(if has_room_for_gaps { 2 } else { 1 });
        for ((label, step), y) in buttons.into_iter().zip(rows) {
            PushButton::new(self.theme, label, step).render(row(area, y), buf, clicks);
        }
    }
}
