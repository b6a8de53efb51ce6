//! The effect for a win.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::arcade::{Dice, Seed};
use crate::ui::{Hue, Ink, Theme};

const HUES: [Hue; 6] = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Pink, Hue::Orange];
const SHAPES: [char; 4] = ['*', '•', '+', '▪'];

/// Confetti that falls through the blank cells of its area.
pub struct Confetti<'a> {
    theme: &'a Theme,
    progress: Option<f32>,
}

impl<'a> Confetti<'a> {
    /// `progress` is that of its effect; with `None` nothing is drawn.
    pub fn new(theme: &'a Theme, progress: Option<f32>) -> Self {
        Self { theme, progress }
    }
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        let Some(progress) = self.progress.filter(|_| !area.is_empty()) else { return };
        let mut dice = Dice::new(Seed(0));
        for piece in 0..usize::from(area.width) * 2 / 3 {
            let (speed, delay) = (1.7 + dice.fraction(), 0.7 * dice.fraction());
            let fall = f64::from(progress) * speed - delay;
            let x = area.x + dice.below(area.width.into()) as u16;
            let y = area.y + (fall * f64::from(area.height)) as u16;
            // Its neighbours must be blank too, or it would land between the words of a sentence.
            let is_blank = |x| buf.cell((x, y)).is_none_or(|cell| cell.symbol() == " ");
            if (0.0..1.0).contains(&fall) && (x.saturating_sub(1)..=x + 1).all(is_blank) {
                let style = self.theme.ink(Ink::Hue(HUES[piece % HUES.len()]));
                buf[(x, y)].set_char(SHAPES[piece % SHAPES.len()]).set_style(style);
            }
        }
    }
}
