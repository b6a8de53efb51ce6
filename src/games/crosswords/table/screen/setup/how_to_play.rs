//! The rules in short, beside the form.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::games::crosswords::table::rules::LetterMode;
use crate::ui::widgets::{WrappedText, panel};
use crate::ui::{Ink, Theme};

/// The paragraphs that nobody should start without. They lose the gaps between them before any is left out.
const ESSENTIAL: usize = 3;

/// As many whole paragraphs as fit.
pub struct HowToPlay<'a> {
    pub theme: &'a Theme,
    pub mode: LetterMode,
    /// The house rule.
    pub must_insert: bool,
}

impl HowToPlay<'_> {
    fn paragraphs(&self) -> [String; 4] {
        let aim = match self.mode {
            LetterMode::Open => "Cover letters with matching tiles. The tile that finishes a word scores it.",
            LetterMode::HiddenLetters => {
                "Guess words from clues, and finish one to score. A wrong tile costs the play."
            }
        };
        let verb = self.mode.verb();
        let duty = match self.must_insert {
            true => format!("On every play you must {verb} if you can."),
            false => format!("You may let two turns go by, but on the third you must {verb}."),
        };
        [
            aim.into(),
            "A turn is two plays: insert, swap or pass. Words fill in order.".into(),
            duty,
            "Leave a word one or two tiles from done, and the next player may take it.".into(),
        ]
    }
}

impl Widget for HowToPlay<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(self.theme, "How to play");
        let mut rest = block.inner(area);
        block.render(area, buf);
        let texts = self.paragraphs().map(|text| WrappedText::new(self.theme.line(text, Ink::Muted)));
        let spaced: u16 = texts[..ESSENTIAL].iter().map(|text| text.height(rest.width) + 1).sum();
        let gap = u16::from(spaced <= rest.height + 1);
        for text in texts {
            let height = text.height(rest.width);
            if height > rest.height {
                break;
            }
            text.render(rest, buf);
            rest =
                Rect { y: rest.y + height + gap, height: rest.height.saturating_sub(height + gap), ..rest };
        }
    }
}
