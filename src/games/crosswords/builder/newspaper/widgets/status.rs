//! The grid in figures, and the slot at the cursor with its clue.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::PatternView;
use crate::arcade::text;
use crate::games::crosswords::builder::newspaper::rules::NewspaperDraft;
use crate::games::crosswords::model::Slot;
use crate::games::crosswords::widgets::clue_line;
use crate::ui::layout::row;
use crate::ui::widgets::{Label, WrappedText, panel};
use crate::ui::{ClickMap, Ink, Surface, Theme};

/// What is known of whether the grid can be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fillability {
    NeedsBlocks,
    Checking,
    Fillable,
    /// A short search found nothing.
    Doubtful,
    Unfillable(Option<Slot>),
    Full,
}

pub struct GridStatus<'a> {
    pub theme: &'a Theme,
    pub draft: &'a NewspaperDraft,
    pub view: &'a PatternView,
    pub fillability: Fillability,
}

impl GridStatus<'_> {
    pub const HEIGHT: u16 = 5;

    fn fillability(&self) -> Line<'static> {
        let words = self.draft.board().words();
        let (text, ink) = match self.fillability {
            Fillability::NeedsBlocks => ("Needs blocks".to_owned(), Ink::Muted),
            Fillability::Checking => ("Checking…".to_owned(), Ink::Muted),
            Fillability::Fillable => ("✓ Can be filled".to_owned(), Ink::Good),
            Fillability::Doubtful => ("? Hard to fill".to_owned(), Ink::Accent),
            Fillability::Unfillable(Some(slot)) => (format!("✗ Nothing fits {slot}"), Ink::Bad),
            Fillability::Unfillable(None) => ("✗ Cannot be filled".to_owned(), Ink::Bad),
            Fillability::Full => match words.iter().filter(|word| word.clue.is_none()).count() {
                0 => ("✓ Filled and clued".to_owned(), Ink::Good),
                missing => (format!("Filled, {} to write", text::count(missing, "clue")), Ink::Accent),
            },
        };
        self.theme.line(text, ink)
    }
}

impl Widget for GridStatus<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { theme, draft, view, .. } = self;
        let mut block = panel(theme, &format!("Grid {}", draft.pattern().size()));
        if draft.is_unsaved() {
            block = block.title_top(theme.line(" ● Unsaved ", Ink::Accent).right_aligned());
        } else if !draft.is_new() {
            block = block.title_top(theme.line(" ✓ Saved ", Ink::Good).right_aligned());
        }
        let inside = block.inner(area);
        block.render(area, buf);
        theme.line(text::count(view.slots.len(), "word"), Ink::Strong).render(row(inside, 0), buf);
        let blocks = text::count(draft.pattern().block_count(), "block");
        theme.line(blocks, Ink::Text).right_aligned().render(row(inside, 0), buf);
        let rules = match view.breaches.len() {
            0 => theme.line("✓ Keeps the rules", Ink::Good),
            1 => theme.line("✗ 1 breach", Ink::Bad),
            count => theme.line(format!("✗ {count} breaches"), Ink::Bad),
        };
        rules.render(row(inside, 1), buf);
        if !draft.is_symmetric {
            theme.line("No pairs", Ink::Muted).right_aligned().render(row(inside, 1), buf);
        }
        Label::new(self.fillability()).render(row(inside, 2), buf);
    }
}

/// Its one click target is a whole word, whose clue a click asks for.
pub struct SlotPanel<'a> {
    pub theme: &'a Theme,
    pub draft: &'a NewspaperDraft,
    pub slot: Option<Slot>,
}

impl StatefulWidget for SlotPanel<'_> {
    type State = ClickMap<Slot>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Slot>) {
        let Self { theme, draft, slot } = self;
        let Some(slot) = slot else {
            return WrappedText::new(theme.line("There is no word here.", Ink::Muted)).render(area, buf);
        };
        let mut heading = Line::from_iter([
            theme.span(format!("{slot}  "), Ink::Text),
            theme.span(draft.pattern().outline(slot), Ink::Accent),
            theme.span(format!(" ({})", slot.length), Ink::Muted),
        ]);
        heading.extend(draft.is_word_locked(slot).then(|| theme.span(" • locked", Ink::Text)));
        let mut lines = Text::from(heading);
        if let Some(word) = draft.word(slot) {
            if clicks.add(area, slot) {
                buf.set_style(area, theme.surface(Surface::Hover));
            }
            lines.push_line(match &word.clue {
                Some(clue) => clue_line(clue, theme.ink(Ink::Text)),
                None => theme.line("No clue yet. Enter writes one.", Ink::Muted),
            });
        }
        WrappedText::new(lines).render(area, buf);
    }
}
