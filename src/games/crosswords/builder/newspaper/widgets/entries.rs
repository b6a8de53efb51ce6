//! Every slot of the grid with its word and clue, for a wide window.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::widgets::{Row, StatefulWidget, Widget};

use crate::games::crosswords::builder::newspaper::rules::NewspaperDraft;
use crate::games::crosswords::model::{Direction, Slot};
use crate::ui::widgets::{LongList, LongListState, panel};
use crate::ui::{Ink, Surface, Theme, columns, shorten};

/// Such as `120A`.
const NUMBER_WIDTH: u16 = 4;
/// A clue with less room than this is only a tick.
const NARROWEST_CLUE: u16 = 10;

pub struct EntryPanel<'a> {
    pub theme: &'a Theme,
    pub draft: &'a NewspaperDraft,
    pub slots: &'a [Slot],
    pub current: Option<Slot>,
}

impl StatefulWidget for EntryPanel<'_> {
    type State = LongListState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut LongListState) {
        let Self { theme, draft, slots, current } = self;
        let block = panel(theme, "Entries");
        let inside = block.inner(area);
        block.render(area, buf);
        let outlines: Vec<String> = slots.iter().map(|slot| draft.pattern().outline(*slot)).collect();
        let word_width = outlines.iter().map(|outline| columns(outline)).max().unwrap_or(0);
        let row = |index: usize, width: u16| {
            let (slot, room) = (slots[index], width.saturating_sub(NUMBER_WIDTH + word_width + 2));
            let (word, side) =
                (draft.word(slot), if slot.direction == Direction::Across { 'A' } else { 'D' });
            let clue = match word.and_then(|word| word.clue.as_deref()) {
                Some(clue) if room >= NARROWEST_CLUE => {
                    theme.line(shorten(clue, room).into_owned(), Ink::Muted)
                }
                clue => theme.line(clue.map_or("", |_| "✓"), Ink::Good),
            };
            Row::new([
                theme.line(format!("{}{side}", slot.number), Ink::Muted).right_aligned(),
                theme.line(outlines[index].clone(), if word.is_some() { Ink::Text } else { Ink::Muted }),
                clue,
            ])
        };
        let rows = |indices: Range<usize>, width| indices.map(|index| row(index, width)).collect();
        LongList::new(theme, slots.len(), slots.iter().position(|slot| Some(*slot) == current), rows)
            .widths(&[Length(NUMBER_WIDTH), Length(word_width), Fill(1)])
            .highlight(Some(Surface::Lit))
            .render(inside, buf, state);
    }
}
