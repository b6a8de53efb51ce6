//! A race's layout: a board, or the racers' bars where none may be shown, beside the clock and the scores.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Action, BoardAction, RaceView, is_racing};
use crate::arcade::text;
use crate::games::coins::rules::CoinRace;
use crate::games::coins::screen::layout::CoinLayout;
use crate::games::coins::screen::sidebar::{NOTICE_ROWS, URGENT_SECONDS};
use crate::games::coins::widgets::{CoinsPanel, Countdown, LastCall, LivesPanel, StoneGrid, TileLegend};
use crate::lobby::widgets::Scoreboard;
use crate::lobby::{SharedGame, SharedRules};
use crate::ui::layout::{centered, row};
use crate::ui::widgets::{Banner, Confetti, Meter, Notice, panel};
use crate::ui::{Hue, Ink, RenderContext, Theme};

pub fn render_race(
    view: &mut RaceView,
    shared: &SharedGame<CoinRace>,
    area: Rect,
    buf: &mut Buffer,
    context: &mut RenderContext<Action>,
) -> Option<Rect> {
    let (theme, race, layout) = (context.theme, shared.game(), CoinLayout::new(area));
    match (race.seconds_to_start(), view.shown) {
        (Some(seconds), _) => render_lead_in(seconds, layout.grid, buf, theme),
        (None, None) => render_bars(shared, layout.grid, buf, theme),
        (None, Some(seat)) => {
            let mut grid = StoneGrid::new(theme, race.game(seat))
                .cursor(is_racing(shared).then(|| view.cursor.square()))
                .uncovered(race.is_over());
            if shared.seat() == Some(seat) {
                grid = grid
                    .flashes(view.effects.flashes(context.effects))
                    .glow(view.effects.glow(context.effects));
            }
            let click = |square| Action::Board(BoardAction::Click(square));
            context.render_clickable(grid, layout.grid, buf, &mut view.grid, click);
        }
    }
    if let Some(shown) = view.shown.filter(|_| race.is_over()) {
        let board = format!("{}'s last board", shared.seats()[shown].name);
        let question =
            scoreboard(shared, theme).render_result(&race.status(), &board, Flex::Center, layout.side, buf);
        Confetti::new(theme, context.effects.progress(view.confetti)).render(layout.side, buf);
        return Some(question);
    }
    render_side(view, shared, &layout, buf, context);
    None
}

fn render_lead_in(seconds: u64, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let [words, number] =
        Layout::vertical([Length(2), Length(area.height / 2)]).flex(Flex::Center).areas(area);
    panel(theme, "").render(area, buf);
    theme.line("Get ready", Ink::Strong).centered().render(words, buf);
    Banner::new(theme, &seconds.to_string(), Ink::Accent).render(number, buf);
}

/// For a watcher, who must not see a board that the racers have yet to play.
fn render_bars(shared: &SharedGame<CoinRace>, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let (race, block) = (shared.game(), panel(theme, "The boards show at the end"));
    let (inside, seats) = (block.inner(area), shared.seats().len() as u16);
    let step = (inside.height / seats).clamp(2, 4);
    let inside = centered(inside, inside.width, step * seats);
    let most =
        (0..shared.seats().len()).map(|seat| race.game(seat).coins()).max().unwrap_or_default().max(25);
    block.render(area, buf);
    for ((seat, person), y) in shared.seats().iter().enumerate().zip((0..).step_by(step.into())) {
        let (game, ink) = (race.game(seat), Ink::Hue(Hue::of_seat(seat)));
        theme.line(person.name.as_str(), ink).render(row(inside, y), buf);
        theme.line(format!("Board {}", game.depth()), Ink::Muted).right_aligned().render(row(inside, y), buf);
        Meter::new(theme, f64::from(game.coins()) / f64::from(most), ink).render(row(inside, y + 1), buf);
    }
}

fn scoreboard<'a>(shared: &'a SharedGame<CoinRace>, theme: &'a Theme) -> Scoreboard<'a> {
    let race = shared.game();
    let figure = |seat| {
        let out = if race.game(seat).lives() == 0 && !race.is_over() { "out  " } else { "" };
        let coins = text::count(race.game(seat).coins() as usize, "coin");
        Line::from_iter([theme.span(out, Ink::Bad), theme.span(coins, Ink::Strong)])
    };
    let rows = race.standings().into_iter().map(|seat| (seat, figure(seat)));
    Scoreboard::new(theme, "Standings", shared.seats(), shared.seat()).rows(rows)
}

fn render_side(
    view: &RaceView,
    shared: &SharedGame<CoinRace>,
    layout: &CoinLayout,
    buf: &mut Buffer,
    context: &RenderContext<Action>,
) {
    let (theme, race, scores) = (context.theme, shared.game(), scoreboard(shared, context.theme));
    let [clock, rest] = Layout::vertical([Length(Countdown::ROWS), Fill(1)]).areas(layout.side);
    Countdown::new(theme, race.seconds_left(), race.time_limit().as_secs() as u32)
        .urgent(race.seconds_left() <= URGENT_SECONDS)
        .render(clock, buf);
    let Some(seat) = shared.seat() else { return scores.render(rest, buf) };
    let game = race.game(seat);
    let legend = TileLegend::new(theme, layout.stone_size, layout.side.width, game.rules().mode());
    let (coins_height, lives_height) = (CoinsPanel::FIXED_ROWS + 1, LivesPanel::FIXED_ROWS + 1);
    let spare = rest.height.saturating_sub(coins_height + lives_height + NOTICE_ROWS);
    let scores_height = scores.height().min(spare);
    let legend_height = Some(legend.height()).filter(|height| scores_height + height <= spare).unwrap_or(0);
    let heights =
        [Length(scores_height), Fill(1), Length(lives_height), Length(legend_height), Length(NOTICE_ROWS)];
    let [standings, coins, lives, legend_area, notice] = Layout::vertical(heights).areas(rest);
    let rivals = race.standings().into_iter().filter(|other| *other != seat);
    let to_beat = rivals.map(|other| race.game(other).coins()).max().filter(|coins| *coins > 0);
    scores.render(standings, buf);
    CoinsPanel::new(theme, game, to_beat).render(coins, buf);
    LivesPanel::new(theme, game).blink(view.effects.life_change(context.effects)).render(lives, buf);
    if let Some(left) = game.last_call() {
        return LastCall { theme, left, coins: game.face_up_coins().len() }.render(lives.union(notice), buf);
    }
    if legend_height > 0 {
        legend.render(legend_area, buf);
    }
    let out = (!is_racing(shared)).then(|| Notice::bad("You are out of lives. Your coins still count."));
    out.as_ref().unwrap_or(&view.notice).widget(theme).render(notice, buf);
}
