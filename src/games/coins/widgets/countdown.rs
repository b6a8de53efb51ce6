//! The clock.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Fill, Widget};

use super::big_number::BigNumber;
use crate::ui::layout::row;
use crate::ui::widgets::{Meter, outline};
use crate::ui::{Hue, Ink, Surface, Theme};

/// The columns of `Time 3600`.
const LABEL_WIDTH: u16 = 9;

/// A panel with the seconds that are left: in words, in pixel digits and as a bar.
pub struct Countdown<'a> {
    theme: &'a Theme,
    seconds_left: u32,
    time_limit: u32,
    is_urgent: bool,
    is_pulsing: bool,
}

impl<'a> Countdown<'a> {
    /// The rows that it needs besides those of the digits.
    pub const FIXED_ROWS: u16 = 3;

    pub fn new(theme: &'a Theme, seconds_left: u32, time_limit: u32) -> Self {
        Self { theme, seconds_left, time_limit, is_urgent: false, is_pulsing: false }
    }

    /// Turns red, and says `Hurry!`.
    pub fn urgent(self, is_urgent: bool) -> Self {
        Self { is_urgent, ..self }
    }

    /// Lights up the frame and the digits.
    pub fn pulsing(self, is_pulsing: bool) -> Self {
        Self { is_pulsing, ..self }
    }
}

impl Widget for Countdown<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let theme = self.theme;
        // By whole seconds, so that the bar changes only when the number does.
        let share = f64::from(self.seconds_left) / f64::from(self.time_limit);
        let ink = match share {
            _ if self.is_urgent => Ink::Hue(Hue::Red),
            ..0.25 => Ink::Hue(Hue::Orange),
            _ => Ink::Hue(Hue::Cyan),
        };
        let frame_ink = if self.is_pulsing { Ink::Accent } else { Ink::Faint };
        let block = outline(theme, "", frame_ink).style(theme.surface(Surface::Panel));
        let [figures, bar] = Layout::vertical([Fill(1), Length(1)]).areas(block.inner(area));
        block.render(area, buf);

        let [labels, digits] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(figures);
        let middle = labels.height.saturating_sub(1) / 2;
        theme.line(format!("Time {}", self.seconds_left), Ink::Strong).render(row(labels, middle), buf);
        if self.is_urgent {
            theme.line("Hurry!", Ink::Bad).render(row(labels, middle + 1), buf);
        }
        let digit_ink = if self.is_pulsing { Ink::Strong } else { ink };
        BigNumber { theme, number: self.seconds_left, ink: digit_ink }.render(digits, buf);
        if theme.has_art() {
            Meter::new(theme, share, ink).render(bar, buf);
        } else {
            render_thin_bar(theme, share, ink, bar, buf);
        }
    }
}

/// Without art a [`Meter`] is a whole row thick, and would run into the digits above it.
fn render_thin_bar(theme: &Theme, share: f64, ink: Ink, area: Rect, buf: &mut Buffer) {
    let filled = Rect { width: (f64::from(area.width) * share.min(1.0)) as u16, ..area };
    Fill::new("·").style(theme.ink(Ink::Faint)).render(area, buf);
    Fill::new(if theme.has_unicode() { "■" } else { "=" })
        .style(theme.ink(ink).not_dim())
        .render(filled, buf);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::coins::widgets::tests::{NO_COLOUR, terminals};
    use crate::testing::{self, text_of};

    fn lines(theme: &Theme, height: u16) -> Vec<String> {
        let buf =
            testing::render(theme, 38, height, |area, buf| Countdown::new(theme, 88, 120).render(area, buf));
        text_of(&buf).lines().map(str::to_owned).collect()
    }

    #[test]
    fn the_bar_leaves_the_frame_whole() {
        for theme in terminals().map(testing::theme) {
            let lines = lines(&theme, 8);
            assert_eq!(lines[7].matches(['─', '-']).count(), 36, "{lines:#?}");
            assert!(lines[6].contains(['━', '■', '=']), "{lines:#?}");
        }
    }

    #[test]
    fn the_words_are_level_with_the_middle_of_the_digits() {
        for height in 6..=10 {
            let lines = lines(&testing::theme(NO_COLOUR), height);
            let rows_with = |marks: &[char]| -> Vec<usize> {
                (0..lines.len()).filter(|y| lines[*y].contains(marks)).collect()
            };
            let digits = rows_with(&['█', '▀']);
            assert_eq!(rows_with(&['T']), [digits[digits.len() / 2]], "{lines:#?}");
        }
    }
}
