//! The words for the slot at the cursor.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::widgets::{Row, StatefulWidget, Widget};

use crate::arcade::text;
use crate::games::crosswords::builder::newspaper::request::SlotWords;
use crate::games::crosswords::fill::Candidate;
use crate::ui::widgets::{LongList, LongListState, WrappedText, panel};
use crate::ui::{Ink, Surface, Theme};

pub struct CandidatePanel<'a> {
    pub theme: &'a Theme,
    /// The words, or what to say in their place.
    pub words: Result<&'a SlotWords, &'a str>,
    pub selected: Option<usize>,
}

impl StatefulWidget for CandidatePanel<'_> {
    type State = LongListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut LongListState) {
        let Self { theme, words, selected } = self;
        let title = match words {
            Ok(SlotWords { candidates, only_match }) => {
                let verb = if *only_match { "matching" } else { "fitting" };
                text::count(candidates.len(), &format!("{verb} word"))
            }
            Err(_) => "Words".to_owned(),
        };
        let block = panel(theme, &title);
        let inside = block.inner(area);
        block.render(area, buf);
        let candidates = match words {
            Ok(words) => &words.candidates,
            Err(remark) => return WrappedText::new(theme.text(remark, Ink::Muted)).render(inside, buf),
        };
        let row = |Candidate { answer, score, is_proven }: &Candidate| {
            Row::new([
                theme.line(if *is_proven { "✓" } else { "" }, Ink::Good),
                theme.line(answer.to_string(), Ink::Text),
                theme.line(score.to_string(), Ink::Muted).right_aligned(),
            ])
        };
        let rows = |indices: Range<usize>, _| candidates[indices].iter().map(row).collect();
        LongList::new(theme, candidates.len(), selected.or(Some(0)), rows)
            .widths(&[Length(1), Fill(1), Length(3)])
            .highlight(selected.map(|_| Surface::Cursor))
            .render(inside, buf, state);
    }
}
