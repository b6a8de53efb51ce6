//! The last plays.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::TableScreen;
use super::livery::Livery;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Ink, Surface};

const TITLE: &str = "Last plays";
const BEFORE_PLAY: &str = "Words fill in order. The tile that finishes one scores a point.";
/// In fewer columns a player's mark stands for their name.
const WIDTH_FOR_NAMES: u16 = 40;

impl TableScreen {
    /// Newest first.
    pub(super) fn draw_log(&self, canvas: &mut Canvas, mut area: Rect) {
        let (game, theme) = (self.game(), canvas.theme);
        let inside = if area.height >= 5 {
            canvas.panel(area, TITLE)
        } else {
            canvas.fill(area, Surface::Panel);
            let rule = area.cut_top(u16::from(area.height > 1));
            canvas.fill_with(rule, '─', theme.ink(Ink::Faint));
            canvas.put(rule, &format!(" {TITLE} "), theme.ink(Ink::Strong).not_dim());
            area.inset(1, 0)
        };
        if game.plays() == 0 {
            canvas.paragraph(inside, BEFORE_PLAY, Ink::Muted);
        }
        for (age, (row, event)) in inside.rows().zip(game.log().rev()).enumerate() {
            let livery = Livery::of(event.seat, theme);
            let name =
                if inside.width >= WIDTH_FOR_NAMES { game.label(event.seat) + " " } else { String::new() };
            let mut spans = vec![
                theme.span(format!("{} {name}", livery.mark), livery.ink()),
                theme.span(event.result.to_string(), if age == 0 { Ink::Text } else { Ink::Muted }),
            ];
            if !event.completed.is_empty() {
                let words: Vec<String> = event.completed.iter().map(|word| self.answer(*word)).collect();
                spans.push(theme.span(format!(" +{} {}", words.len(), words.join(" ")), Ink::Good));
            }
            canvas.line(row, Line::from(spans));
        }
    }
}
