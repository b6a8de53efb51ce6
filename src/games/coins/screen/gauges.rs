//! The panels beside a game in play: the clock, the coins, the lives and the legend.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{HURRY, Play};
use crate::games::coins::art::{self, Brush, Face, Look, TileSize};
use crate::games::coins::rules::RuleSet;
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Hue, Ink, Shade, Surface};

/// The columns for the words at the left of a panel.
const LABEL: u16 = 9;
/// The rows of the three panels other than their figures.
const FURNITURE: u16 = 10;
const NOTICE: u16 = 2;
const LEGEND: [(Face, &str); 4] =
    [(Face::Stone, "Stone"), (Face::Dirt(0), "Dirt"), (Face::Coin(0), "Coin"), (Face::Pit, "Pit")];

impl Play {
    pub(super) fn draw_gauges(&self, canvas: &mut Canvas, mut area: Rect, size: TileSize) {
        let roomy = u16::from(size.height() > 3);
        let sample = TileSize::largest(|sample| {
            sample.height() <= size.height() && sample.bed(1, 1).width + 2 <= area.width / 4
        });
        let notice = area.cut_bottom(NOTICE + roomy).cut_bottom(NOTICE);
        self.notice.draw(canvas, notice);
        draw_legend(
            canvas,
            area.cut_bottom(sample.height() + 1 + roomy).cut_bottom(sample.height() + 1),
            sample,
        );
        let figures = area.height.saturating_sub(FURNITURE);
        let (coins, lives) = if figures < 13 { (1, 1) } else { (figures / 3, figures / 5) };
        self.draw_lives(canvas, area.cut_bottom(lives + 3));
        self.draw_coins(canvas, area.cut_bottom(coins + 4));
        self.draw_clock(canvas, area);
    }

    fn draw_clock(&self, canvas: &mut Canvas, area: Rect) {
        let mut inside = canvas.panel(area, "");
        let seconds = self.game.seconds();
        // By whole seconds, so that the bar changes only when the number does.
        let share = f64::from(seconds) / f64::from(self.game.rules().odds().seconds);
        let is_late = seconds <= HURRY && self.game.has_started();
        let ink = match share {
            _ if is_late => Ink::Hue(Hue::Red),
            ..0.25 => Ink::Hue(Hue::Orange),
            _ => Ink::Hue(Hue::Cyan),
        };
        let is_beating = canvas.progress(self.effects.beat).is_some();
        if is_beating {
            canvas.frame(area, "", Ink::Accent);
        }
        // Without art the bar is a whole row thick, and would run into the digits.
        let bar = if canvas.theme.has_art() { inside.cut_bottom(1) } else { area.inset(2, 0).cut_bottom(1) };
        canvas.fill(bar, Surface::Panel);
        canvas.meter(bar, share, ink);
        let label = middle_row(inside.cut_left(LABEL));
        canvas.text(label, &format!("Time {seconds}"), Ink::Strong);
        if is_late {
            canvas.text(Rect { y: label.y + 1, ..label }, "Hurry!", Ink::Bad);
        }
        draw_figure(canvas, inside, seconds, if is_beating { Ink::Strong } else { ink });
    }

    fn draw_coins(&self, canvas: &mut Canvas, area: Rect) {
        let mut inside = canvas.panel(area, "");
        let coins = self.game.coins();
        let mut progress = inside.cut_bottom(1);
        canvas.text(progress, &format!("Board {}", self.game.boards_cleared() + 1), Ink::Muted);
        if let Some(pits) = self.game.pits_unmarked() {
            canvas.right(progress.cut_right(20), &format!("Pits left {pits}"), Ink::Text);
        }
        let race = inside.cut_bottom(1);
        match self.best {
            Some(best) if coins > best => _ = canvas.text(race, &format!("★ {best} is beaten"), Ink::Good),
            Some(best) => draw_meter(canvas, race, "To beat", coins, best, &best.to_string(), Hue::Yellow),
            None => _ = canvas.text(race, "No score to beat yet", Ink::Muted),
        }
        let label = canvas.text(middle_row(inside), &format!("Coins {coins}"), Ink::Strong);
        inside.cut_left(label.width.max(LABEL + 1));
        let mut inside = inside.inset(0, u16::from(inside.height > 8));
        art::coin(canvas, &mut inside);
        draw_figure(canvas, inside, coins, Ink::Hue(Hue::Yellow));
    }

    fn draw_lives(&self, canvas: &mut Canvas, area: Rect) {
        let mut inside = canvas.panel(area, "");
        let (hue, effect) = self.effects.lives;
        if canvas.progress(effect).is_some_and(|progress| (progress * 5.0) as u8 & 1 == 0) {
            canvas.fill(area.inset(1, 1), Surface::Tint(hue));
            canvas.frame(area, if hue == Hue::Red { "-1" } else { "+1" }, Ink::Hue(hue));
        }
        let (lives, towards) = (self.game.lives(), self.game.coins_towards_life());
        let count = format!("{towards:>2}/{}", RuleSet::COINS_A_LIFE);
        draw_meter(
            canvas,
            inside.cut_bottom(1),
            "Next life",
            towards,
            RuleSet::COINS_A_LIFE,
            &count,
            Hue::Green,
        );
        canvas.text(middle_row(inside.cut_left(LABEL + 1)), &format!("Lives {lives}"), Ink::Strong);
        if !art::hearts(canvas, inside, lives) {
            let heart = if 2 * lives <= inside.width.into() { "♥ " } else { "♥" };
            let hearts = heart.repeat(lives.min(u32::from(inside.width) + 1) as usize);
            let red = Style::new().fg(canvas.theme.pigment(Hue::Red, Shade::Plain));
            canvas.line(middle_row(inside), Span::styled(hearts, red));
        }
    }
}

fn middle_row(area: Rect) -> Rect {
    area.middle(area.width, 1)
}

/// A number in pixel digits, if they fit. It keeps the size that three digits have.
pub(super) fn draw_figure(canvas: &mut Canvas, area: Rect, number: u32, ink: Ink) {
    let height = area.height.min((5 * (area.width / 11)).div_ceil(2));
    if height >= if canvas.theme.has_unicode() { 3 } else { 5 } {
        canvas.banner(area.middle(area.width, height), &number.to_string(), |_| ink);
    }
}

fn draw_meter(canvas: &mut Canvas, mut row: Rect, label: &str, part: u32, whole: u32, note: &str, hue: Hue) {
    canvas.text(row.cut_left(LABEL + 1), label, Ink::Muted);
    row.cut_right(canvas.right(row, note, Ink::Text).width + 1);
    canvas.meter(row, f64::from(part) / f64::from(whole.max(1)), Ink::Hue(hue));
}

fn draw_legend(canvas: &mut Canvas, area: Rect, size: TileSize) {
    let mut brush = Brush::new(canvas.theme, size);
    for (mut column, (face, name)) in area.split(LEGEND.len(), 0).into_iter().zip(LEGEND) {
        let place = column.cut_bottom(size.height()).middle(size.width(), size.height());
        brush.tile(canvas, place, Look::new(face, 2));
        let centre = size.centre(place);
        canvas.text(Rect { x: centre.x - (name.len() as u16 - 1) / 2, ..column }, name, Ink::Muted);
    }
}
