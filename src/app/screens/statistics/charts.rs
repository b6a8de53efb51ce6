//! The charts of one set of rules.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::widgets::Sparkline;

use crate::arcade::summary::Table;
use crate::arcade::text;
use crate::ui::layout::Cut;
use crate::ui::{Canvas, Hue, Ink, columns};

/// Stands by the bar that is nearest to the computer's average.
const PAR_MARK: &str = "← computer";

/// The wins by number of guesses, and their average beside the computer's.
pub fn draw_spread(canvas: &mut Canvas, area: Rect, table: &Table, par: Option<f64>, hue: Hue) {
    let mut inside = canvas.panel(area, "Guesses to win");
    let wins: f64 = table.spread.values().copied().map(f64::from).sum();
    let guesses: f64 =
        table.spread.iter().map(|(guesses, wins)| f64::from(*guesses) * f64::from(*wins)).sum();
    let theme = canvas.theme;
    let computer = par.map(|par| format!(", computer {par:.2}")).unwrap_or_default();
    canvas.centred(
        inside.cut_bottom(1),
        &format!("Average: you {:.2}{computer}", guesses / wins),
        Ink::Strong,
    );
    let bars = buckets(table, par, inside.height.into());
    let most = bars.iter().map(|bar| bar.wins).max().unwrap_or(0).max(1);
    for (mut row, bar) in inside.rows().zip(bars) {
        let label = if bar.from == bar.to { bar.from.to_string() } else { format!("{}+", bar.from) };
        canvas.right(row.cut_left(3), &label, Ink::Muted);
        row.cut_left(1);
        let is_par = par.is_some_and(|par| (bar.from..=bar.to).contains(&(par.round() as u32)));
        let room = u64::from(row.width.saturating_sub(most.to_string().len() as u16 + 2 + columns(PAR_MARK)));
        let length = (room * u64::from(bar.wins)).div_ceil(most.into()) as u16;
        canvas.fill_with(row.cut_left(length), '▆', theme.ink(Ink::Hue(hue)));
        row.cut_left(u16::from(length > 0));
        let count =
            canvas.text(row, &bar.wins.to_string(), if bar.wins > 0 { Ink::Text } else { Ink::Muted });
        row.cut_left(count.width + 1);
        canvas.text(row, if is_par { PAR_MARK } else { "" }, Ink::Accent);
    }
}

/// The wins with `from` to `to` guesses.
struct Bar {
    from: u32,
    to: u32,
    wins: u32,
}

/// A bar for each number of guesses, from 1 if there is room. The last takes all that have none.
fn buckets(table: &Table, par: Option<f64>, room: u32) -> Vec<Bar> {
    let known = || table.spread.keys().copied().chain(par.map(|par| par.round() as u32));
    let (fewest, most) = (known().min().unwrap_or(1), known().max().unwrap_or(1));
    let first = most.saturating_add(1).saturating_sub(room).clamp(fewest.min(1), fewest);
    let last = most.min(first.saturating_add(room.saturating_sub(1)));
    let bar = |from| {
        let to = if from == last { most } else { from };
        Bar { from, to, wins: table.spread.range(from..=to).map(|(_, wins)| wins).sum() }
    };
    (first..=last).map(bar).collect()
}

/// The latest scores, oldest at the left.
pub fn draw_recent(canvas: &mut Canvas, area: Rect, table: &Table, hue: Hue) {
    let mut inside = canvas.panel(area, "Scores over time");
    let mut scale =
        inside.cut_left(table.recent.iter().max().map_or(1, |best| best.to_string().len() as u16) + 1);
    let shown = table.recent.len().min((inside.width / 2).into());
    let span = format!(" last {} ", text::count(shown, "game"));
    canvas.right({ area }.cut_bottom(1).inset(2, 0), &span, Ink::Muted);
    let scores = || table.recent.iter().skip(table.recent.len() - shown).copied().map(u64::from);
    scale.cut_right(1);
    canvas.right(scale, &scores().max().unwrap_or(0).to_string(), Ink::Muted);
    canvas.right(scale.cut_bottom(1), "0", Ink::Muted);
    let pitch = (usize::from(inside.width) / shown.max(1)).clamp(2, 4);
    // A score gets several columns, the last of them a gap.
    let heights =
        scores().flat_map(|score| (0..pitch).map(move |column| if column + 1 < pitch { score } else { 0 }));
    let sparkline =
        Sparkline::default().data(heights.collect::<Vec<_>>()).style(canvas.theme.ink(Ink::Hue(hue)));
    canvas.widget(inside, sparkline);
}

/// The share of games won, and the averages.
pub fn draw_shares(canvas: &mut Canvas, area: Rect, table: &Table, hue: Hue) {
    let mut inside = canvas.panel(area, "These rules").inset(0, 1);
    let (totals, recent) = (&table.totals, &table.recent);
    let share = f64::from(totals.won) / f64::from(totals.played.max(1));
    canvas.text(
        inside.cut_top(1),
        &format!("Won {} of {} ({:.0}%)", totals.won, totals.played, share * 100.0),
        Ink::Strong,
    );
    canvas.meter(inside.cut_top(2).line(0), share, Ink::Hue(hue));
    let average = recent.iter().copied().map(f64::from).sum::<f64>() / recent.len().max(1) as f64;
    let figures = [
        ("Recent average", format!("{average:.1}")),
        ("Streak", totals.streak.to_string()),
        ("Best streak", totals.best_streak.to_string()),
        ("Time played", text::clock(Duration::from_millis(totals.time_ms))),
    ];
    for (row, (label, figure)) in inside.rows().zip(figures) {
        canvas.text(row, label, Ink::Muted);
        canvas.right(row, &figure, Ink::Strong);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_win_is_in_a_bar_however_little_room_there_is() {
        let table = Table { spread: [(3, 1), (4, 5), (9, 2), (20, 1)].into(), ..Table::default() };
        let bars =
            |room| buckets(&table, None, room).iter().map(|bar| (bar.from, bar.wins)).collect::<Vec<_>>();
        assert_eq!(bars(3), [(3, 1), (4, 5), (5, 3)]);
        assert_eq!((bars(20)[0], bars(20)[19]), ((1, 0), (20, 1)));
    }
}
