//! The panel beside a finished game: its tally, its rank and the high scores.

use ratatui::layout::Rect;

use super::gauges::draw_figure;
use super::{Action, Play, TITLE};
use crate::arcade::summary::TABLE_LENGTH;
use crate::arcade::{Outcome, Record, text};
use crate::games::coins::art;
use crate::games::coins::rules::CoinGame;
use crate::ui::legacy::Cut;
use crate::ui::legacy::Finale;
use crate::ui::legacy::finale::Naming;
use crate::ui::{Canvas, Context, Effect, Hue, Ink, Painter};

/// The fewest rows for the coins, the lives and the time.
const TALLY: u16 = 3;
/// The high scores under their heading.
const TABLE_ROWS: u16 = TABLE_LENGTH as u16 + 1;

pub struct Ending {
    pub finale: Finale,
    /// The stones are lifted, to show what they hid.
    pub is_peeking: bool,
    counting: Effect,
    cheering: Effect,
}

impl Ending {
    /// Stores the record of a game that is over.
    pub fn new(game: &CoinGame, record: Record, context: &mut Context<Play>) -> Self {
        let brief = format!("{TITLE}: {}\n{}", text::count(game.coins() as usize, "coin"), pace(game));
        let finale = Finale::new(record, Naming::First, &brief, context);
        let cheering = if finale.rank() == Some(1) { context.effect(2400) } else { Effect::default() };
        let counting = context.effect(u64::from(game.coins()).min(40) * 30);
        Self { finale, is_peeking: false, counting, cheering }
    }

    pub fn draw(&self, painter: &mut Painter<Action>, area: Rect, game: &CoinGame) {
        let mut inside = painter.panel(area, "");
        painter.frame(area, "Game over", Ink::Accent);
        let spare = inside.height.saturating_sub(TALLY + 2 + Finale::HEIGHT + TABLE_ROWS);
        let gap = u16::from(spare >= 8);
        inside = inside.inset(gap, gap);

        let mut scores = inside.cut_bottom(TABLE_ROWS).middle(48, TABLE_ROWS);
        let (heading, rule) = (scores.cut_top(1), painter.theme.ink(Ink::Faint));
        painter.fill_with(heading, '─', rule);
        painter.centred(heading, " Top 10 ", Ink::Muted);
        self.finale.draw_scores(painter, scores);
        inside.cut_bottom(gap);
        self.finale.draw(painter, inside.cut_bottom(Finale::HEIGHT + 2 * gap));
        let mut notes = inside.cut_bottom(2 + gap);
        painter.centred(notes.cut_top(1), &pace(game), Ink::Text);
        let safe = game.provably_safe().len();
        if safe > 0 {
            painter.centred(notes, &format!("✓ {} provably safe", text::count(safe, "stone")), Ink::Good);
        }
        if inside.height >= 12 {
            let banner = inside.cut_top(inside.height * 2 / 5);
            painter.banner(banner, "Game over", |_| Ink::Accent);
        }
        self.draw_tally(painter, inside.inset(0, u16::from(inside.height > 6)), game);
        painter.confetti(area.inset(1, 1), self.cheering);
    }

    /// The words tell the result at once, while the big number counts up to it.
    fn draw_tally(&self, canvas: &mut Canvas, mut area: Rect, game: &CoinGame) {
        let words = area.cut_left((area.width * 2 / 5).clamp(18, 24));
        let words = words.middle(words.width, TALLY);
        let (cause, ink) = match game.outcome() {
            Some(Outcome::Lost) => ("No lives left", Ink::Bad),
            _ => ("The clock ran out", Ink::Good),
        };
        canvas.text(words, cause, ink);
        canvas.text(words.line(1), &format!("Coins {}", game.coins()), Ink::Strong);
        canvas.text(words.line(2), &format!("Lives {}  Time {}", game.lives(), game.seconds()), Ink::Muted);
        let counted = canvas
            .progress(self.counting)
            .map_or(game.coins(), |progress| (game.coins() as f32 * (1.0 - (1.0 - progress).powi(2))) as u32);
        art::coin(canvas, &mut area);
        draw_figure(canvas, area, counted, Ink::Hue(Hue::Yellow));
    }
}

/// `2 boards · 44 coins a minute`.
fn pace(game: &CoinGame) -> String {
    let boards = text::count(game.boards_cleared() as usize, "board");
    format!("{boards} · {} a minute", text::count(game.pace() as usize, "coin"))
}
