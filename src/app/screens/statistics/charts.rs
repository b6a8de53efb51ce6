//! The charts of one set of rules.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Row, Table, Widget};

use crate::arcade::summary::TableSummary;
use crate::arcade::text;
use crate::ui::layout::row;
use crate::ui::widgets::{Meter, panel};
use crate::ui::{Hue, Ink, Theme, columns};

/// Stands by the bar that is nearest to the computer's average.
const COMPUTER_MARK: &str = "← computer";

/// The wins by number of guesses, and their average beside the computer's.
pub struct GuessSpread<'a> {
    pub theme: &'a Theme,
    pub table: &'a TableSummary,
    pub computer_average: Option<f64>,
    pub hue: Hue,
}

impl Widget for GuessSpread<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let Self { theme, table, computer_average, hue } = self;
        let block = panel(theme, "Guesses to win");
        let [chart, average] = Layout::vertical([Fill(1), Length(1)]).areas(block.inner(area));
        block.render(area, buf);
        let wins: f64 = table.spread.values().copied().map(f64::from).sum();
        let guesses: f64 =
            table.spread.iter().map(|(guesses, wins)| f64::from(*guesses) * f64::from(*wins)).sum();
        let computer = computer_average.map(|average| format!(", computer {average:.2}")).unwrap_or_default();
        theme
            .line(format!("Average: you {:.2}{computer}", guesses / wins), Ink::Strong)
            .centered()
            .render(average, buf);

        let buckets = buckets(table, computer_average, chart.height.into());
        let digits = buckets.iter().map(|bucket| columns(&bucket.wins.to_string())).max().unwrap_or(1);
        let [bars_area, counts] = Layout::horizontal([Fill(1), Length(digits + 1 + columns(COMPUTER_MARK))])
            .spacing(1)
            .areas(chart);
        let bar = |bucket: &Bucket| {
            let label = format!("{}{}", bucket.from, if bucket.from == bucket.to { "" } else { "+" });
            Bar::with_label(theme.line(format!("{label:>3}"), Ink::Muted), bucket.wins.into()).text_value("")
        };
        BarChart::horizontal(buckets.iter().map(bar).collect::<Vec<_>>())
            .bar_gap(0)
            .bar_set(symbols::bar::Set { full: "▆", ..symbols::bar::NINE_LEVELS })
            .bar_style(theme.ink(Ink::Hue(hue)))
            .render(bars_area, buf);
        for (line, bucket) in counts.rows().zip(&buckets) {
            let is_marked = computer_average
                .is_some_and(|average| (bucket.from..=bucket.to).contains(&(average.round() as u32)));
            let count = format!("{:>1$} ", bucket.wins, usize::from(digits));
            let count = theme.span(count, if bucket.wins > 0 { Ink::Text } else { Ink::Muted });
            Line::from(vec![count, theme.span(if is_marked { COMPUTER_MARK } else { "" }, Ink::Accent)])
                .render(line, buf);
        }
    }
}

/// The wins with `from` to `to` guesses.
struct Bucket {
    from: u32,
    to: u32,
    wins: u32,
}

/// A bar for each number of guesses, from 1 if there is room. The last takes all that have none.
fn buckets(table: &TableSummary, computer_average: Option<f64>, room: u32) -> Vec<Bucket> {
    let known = || table.spread.keys().copied().chain(computer_average.map(|average| average.round() as u32));
    let (fewest, most) = (known().min().unwrap_or(1), known().max().unwrap_or(1));
    let first = most.saturating_add(1).saturating_sub(room).clamp(fewest.min(1), fewest);
    let last = most.min(first.saturating_add(room.saturating_sub(1)));
    let bar = |from| {
        let to = if from == last { most } else { from };
        Bucket { from, to, wins: table.spread.range(from..=to).map(|(_, wins)| wins).sum() }
    };
    (first..=last).map(bar).collect()
}

/// The latest scores, oldest at the left.
pub struct RecentScores<'a> {
    pub theme: &'a Theme,
    pub table: &'a TableSummary,
    pub hue: Hue,
}

impl Widget for RecentScores<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, recent) = (self.theme, &self.table.recent);
        let block = panel(theme, "Scores over time");
        let digits = recent.iter().max().map_or(1, |best| columns(&best.to_string()));
        let [scale, chart] = Layout::horizontal([Constraint::Length(digits), Constraint::Fill(1)])
            .spacing(1)
            .areas(block.inner(area));
        let shown = recent.len().min((chart.width / 2).into());
        let span =
            Line::styled(format!(" last {} ", text::count(shown, "game")), theme.ink(Ink::Muted).not_dim());
        block.title_bottom(span.right_aligned()).render(area, buf);
        let scores = || recent.iter().skip(recent.len() - shown).copied().map(u64::from);
        let best = scores().max().unwrap_or(0);
        for (index, mark) in [(0, best), (scale.height.saturating_sub(1), 0)] {
            theme.line(mark.to_string(), Ink::Muted).right_aligned().render(row(scale, index), buf);
        }
        BarChart::vertical(scores().map(|score| Bar::new(score).text_value("")).collect::<Vec<_>>())
            .bar_width((chart.width / shown.max(1) as u16).clamp(2, 4) - 1)
            .bar_style(theme.ink(Ink::Hue(self.hue)))
            .render(chart, buf);
    }
}

/// The share of games won, and the averages.
pub struct Averages<'a> {
    pub theme: &'a Theme,
    pub table: &'a TableSummary,
    pub hue: Hue,
}

impl Widget for Averages<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let (theme, totals, recent) = (self.theme, &self.table.totals, &self.table.recent);
        let block = panel(theme, "These rules");
        let [won, meter, list] =
            Layout::vertical([Length(1), Length(2), Fill(1)]).vertical_margin(1).areas(block.inner(area));
        block.render(area, buf);
        let share = f64::from(totals.won) / f64::from(totals.played.max(1));
        theme
            .span(format!("Won {} of {} ({:.0}%)", totals.won, totals.played, share * 100.0), Ink::Strong)
            .render(won, buf);
        Meter::new(theme, share, Ink::Hue(self.hue)).render(meter, buf);
        let average = recent.iter().copied().map(f64::from).sum::<f64>() / recent.len().max(1) as f64;
        let figures = [
            ("Recent average", format!("{average:.1}")),
            ("Streak", totals.streak.to_string()),
            ("Best streak", totals.best_streak.to_string()),
            ("Time played", text::clock(Duration::from_millis(totals.time_ms))),
        ];
        let rows = figures.map(|(label, figure)| {
            Row::new([theme.line(label, Ink::Muted), theme.line(figure, Ink::Strong).right_aligned()])
        });
        Table::new(rows, [Fill(1); 2]).render(list, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_win_is_in_a_bar_however_little_room_there_is() {
        let table =
            TableSummary { spread: [(3, 1), (4, 5), (9, 2), (20, 1)].into(), ..TableSummary::default() };
        let bars =
            |room| buckets(&table, None, room).iter().map(|bar| (bar.from, bar.wins)).collect::<Vec<_>>();
        assert_eq!(bars(3), [(3, 1), (4, 5), (5, 3)]);
        assert_eq!((bars(20)[0], bars(20)[19]), ((1, 0), (20, 1)));
    }
}
