//! The lives.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::LABEL_WIDTH;
use super::labelled_meter::LabelledMeter;
use super::tiles::{HEART, HueShades};
use crate::games::coins::rules::{CoinGame, RuleSet};
use crate::ui::layout::centered;
use crate::ui::widgets::{Label, Pixels, outline, panel};
use crate::ui::{Hue, Ink, Shade, Surface, Theme};

const HEART_COLUMNS: u16 = HEART[0].len() as u16;
const HEART_ROWS: u16 = HEART.len() as u16 / 2;
/// The least distance, in pixels, at which overlapping hearts can be told apart.
const CLOSEST_HEARTS: u16 = 6;
/// How many times the panel goes on or off as it blinks.
const BLINK_PHASES: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LifeChange {
    Gained,
    Lost,
}

impl LifeChange {
    pub fn hue(self) -> Hue {
        match self {
            Self::Gained => Hue::Green,
            Self::Lost => Hue::Red,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Gained => "+1",
            Self::Lost => "-1",
        }
    }
}

/// A panel with the lives, and the progress towards the next one.
pub struct LivesPanel<'a> {
    theme: &'a Theme,
    game: &'a CoinGame,
    /// The change that lights the panel at this moment.
    lit_by: Option<LifeChange>,
}

impl<'a> LivesPanel<'a> {
    /// The rows that it needs besides those of the hearts.
    pub const FIXED_ROWS: u16 = 3;

    pub fn new(theme: &'a Theme, game: &'a CoinGame) -> Self {
        Self { theme, game, lit_by: None }
    }

    /// Blinks for a change, as the progress of its effect runs from 0 to 1.
    pub fn blink(self, change: Option<(LifeChange, f32)>) -> Self {
        let lit = change.filter(|(_, progress)| ((progress * BLINK_PHASES) as u8).is_multiple_of(2));
        Self { lit_by: lit.map(|(change, _)| change), ..self }
    }
}

impl Widget for LivesPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let (theme, lives) = (self.theme, self.game.lives());
        let block = panel(theme, "");
        let [count, next_life] = Layout::vertical([Fill(1), Length(1)]).areas(block.inner(area));
        let [label, hearts] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(count);
        block.render(area, buf);
        if let Some(change) = self.lit_by {
            buf.set_style(area.inner(Margin::new(1, 1)), theme.surface(Surface::Tint(change.hue())));
            outline(theme, change.label(), Ink::Hue(change.hue())).render(area, buf);
        }
        theme.line(format!("Lives {lives}"), Ink::Strong).render(centered(label, label.width, 1), buf);
        Hearts { theme, count: lives.try_into().unwrap_or(u16::MAX) }.render(hearts, buf);

        let (coins, needed) = (self.game.coins_towards_life(), RuleSet::COINS_PER_LIFE);
        let (share, value) = (f64::from(coins) / f64::from(needed), format!("{coins:>2}/{needed}"));
        LabelledMeter { theme, label: "Next life", share, hue: Hue::Green, value }.render(next_life, buf);
    }
}

/// A row of hearts: pixel art that overlaps when there are many, or characters where that does not fit.
struct Hearts<'a> {
    theme: &'a Theme,
    count: u16,
}

impl Hearts<'_> {
    /// `stride` is the distance from one heart to the next, in pixels before the zoom.
    fn render_art(&self, zoom: u16, stride: u16, area: Rect, buf: &mut Buffer) {
        let red = HueShades::of(self.theme, Hue::Red);
        let art = Pixels::new(self.theme, |x, y| {
            let (x, row) = (x / zoom, HEART[usize::from(y / zoom)]);
            let pixel = |column: u16| red.colour_of(*row.get(usize::from(column))?);
            // A heart hides one pixel more of the next than it covers, which keeps the two apart.
            let mut columns = (0..self.count).map_while(|heart| x.checked_sub(heart * stride));
            pixel(columns.find(|column| pixel(*column).or(pixel(column.wrapping_sub(1))).is_some())?)
        });
        art.render(centered(area, area.width, HEART_ROWS * zoom), buf);
    }

    fn render_characters(&self, area: Rect, buf: &mut Buffer) {
        let heart = if self.count <= area.width / 2 { "♥ " } else { "♥" };
        let hearts = heart.repeat(self.count.min(area.width + 1).into());
        let red = self.theme.pigment(Hue::Red, Shade::Plain);
        Label::new(hearts.fg(red)).render(centered(area, area.width, 1), buf);
    }
}

impl Widget for Hearts<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let zoom = (area.height / HEART_ROWS).min(area.width / (3 * HEART_COLUMNS));
        let spare = area.width.checked_div(zoom).map_or(0, |width| width - HEART_COLUMNS);
        let stride = (spare / self.count.saturating_sub(1).max(1)).min(HEART_COLUMNS + 1);
        if self.theme.has_art() && stride >= CLOSEST_HEARTS {
            self.render_art(zoom, stride, area, buf);
        } else {
            self.render_characters(area, buf);
        }
    }
}
