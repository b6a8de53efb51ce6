//! The end of a game: who has won, and the standings with each player's words.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::layout::Places;
use super::livery::Livery;
use super::{Action, Table};
use crate::arcade::{Placing, text};
use crate::games::crosswords::table::rules::Standing;
use crate::ui::layout::Cut;
use crate::ui::widgets::{Finale, Scroll};
use crate::ui::{Canvas, Ink, Painter, Surface, Theme, wrap};

/// The least rows that are worth giving to the high scores, with their frame.
const SCORES: u16 = 7;

/// A line of the standings: what is at its left, and what at its right.
type Listed = (Line<'static>, String);

impl Table {
    pub(super) fn draw_ending(&self, painter: &mut Painter<Action>, places: &Places, finale: &Finale) {
        let mut side = places.side;
        let foot = side.cut_bottom(Finale::HEIGHT + if side.height > 24 { 3 } else { 0 });
        finale.draw(painter, foot.middle(foot.width, Finale::HEIGHT + 2));
        let lines = self.standing_lines(painter.theme, side.width.saturating_sub(5));
        let spare = side.height.saturating_sub(lines.len() as u16 + 2);
        if spare >= SCORES && finale.rank().is_some() {
            let inside = painter.panel(side.cut_bottom(spare.min(12)), "High scores");
            finale.draw_scores(painter, inside);
        }
        let inside = painter.panel(side, "Standings");
        let shown = self.standings.view(inside.height.into(), lines.len());
        Scroll::draw_bar(painter, side.inset(0, 1), &shown, lines.len());
        for (mut row, (line, points)) in inside.rows().zip(lines.into_iter().skip(shown.start)) {
            row.cut_right(painter.right(row, &points, Ink::Strong).width);
            painter.line(row, line);
        }
        painter.confetti(places.page, self.effects.win);
        self.draw_verdict(painter, places.banner);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, verdict) = (canvas.theme, self.game().verdict());
        let style = match self.game().winners()[..] {
            [seat] => Livery::of(seat, theme).solid(theme),
            _ => theme.surface(Surface::Cursor),
        };
        // A break may fall among the names, but not in the words that follow them.
        let (names, outcome) = verdict.split_at(verdict.rfind(" share the win").unwrap_or(verdict.len()));
        let lines = match wrap(&verdict, area.width) {
            whole if whole.len() == 1 => whole,
            _ => [wrap(names, area.width), vec![outcome.trim_start()]].concat(),
        };
        area.height = area.height.max(lines.len() as u16);
        canvas.fill_with(area, ' ', style);
        for (row, line) in area.middle(area.width, lines.len() as u16).rows().zip(lines) {
            canvas.line(row, Line::styled(line, style).centered());
        }
    }

    fn standing_lines(&self, theme: &Theme, width: u16) -> Vec<Listed> {
        let mut lines = Vec::new();
        for Standing { seat, place, score, placing } in self.game().standings() {
            let livery = Livery::of(seat, theme);
            let name = format!("{} {}", livery.mark, self.game().label(seat));
            let spans = [theme.span(format!("{place} "), Ink::Strong), theme.span(name, livery.ink())];
            let points = if width < 32 {
                format!(" {score}")
            } else {
                format!(" {}", text::count(score as usize, "point"))
            };
            lines.push((Line::from_iter(spans).style(theme.ink(Ink::Strong)), points));
            let mut words: Vec<String> = self.game().words_won(seat).map(|word| self.answer(word)).collect();
            words.sort_unstable();
            words.splice(..0, (placing == Placing::Forfeit).then(|| "(forfeit)".to_owned()));
            let indented = |line| (theme.span(format!("  {line}"), Ink::Muted).into(), String::new());
            lines.extend(wrap(&words.join(" "), width.saturating_sub(1)).into_iter().map(indented));
        }
        lines
    }
}
