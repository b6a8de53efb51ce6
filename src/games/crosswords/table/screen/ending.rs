//! The end of a game: who has won, and the standings with each player's words.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::layout::Places;
use super::livery::Livery;
use super::{Action, TableScreen};
use crate::arcade::{Placing, text};
use crate::games::crosswords::table::rules::SeatStanding;
use crate::ui::legacy::Cut;
use crate::ui::legacy::wrap;
use crate::ui::legacy::{Finale, Scroll};
use crate::ui::{Canvas, Ink, Painter, Surface, Theme};

/// The least rows that are worth giving to the high scores, with their frame.
const SCORES: u16 = 7;

/// The rows that the scoreline needs for its smallest figures, and for the next size.
const SCORELINE: (u16, u16) = (3, 5);

/// A line of the standings: what is at its left, and what at its right.
type Listed = (Line<'static>, String);

impl TableScreen {
    pub(super) fn draw_ending(&self, painter: &mut Painter<Action>, places: &Places, finale: &Finale) {
        let mut side = places.side;
        let foot = side.cut_bottom(Finale::HEIGHT + if side.height > 24 { 3 } else { 0 });
        finale.draw(painter, foot.middle(foot.width, Finale::HEIGHT + 2));
        let lines = |is_airy| self.standing_lines(painter.theme, side.width.saturating_sub(5), is_airy);
        let lines = Some(lines(true))
            .filter(|lines| lines.len() + 5 <= side.height.into())
            .unwrap_or_else(|| lines(false));
        let mut spare = side.height.saturating_sub(lines.len() as u16 + 2);
        if spare >= SCORELINE.1 + SCORES && finale.rank().is_some() {
            let place = side.cut_bottom((spare - SCORELINE.1).min(12));
            spare -= place.height;
            let inside = painter.panel(place, "High scores");
            finale.draw_scores(painter, inside);
        }
        if spare >= SCORELINE.0 {
            self.draw_scoreline(painter, side.cut_top(spare.min(2 * SCORELINE.1)));
        }
        let inside = painter.panel(side, "Standings");
        let shown = self.standings.view(inside.height.into(), lines.len());
        Scroll::draw_bar(painter, side.inset(0, 1), &shown, lines.len());
        for (mut row, (line, points)) in inside.rows().zip(lines.into_iter().skip(shown.start)) {
            row.cut_right(painter.right(row, &points, Ink::Strong).width);
            painter.line(row, line);
        }
        painter.confetti(places.board, self.effects.win);
        self.draw_verdict(painter, places.banner);
    }

    /// The scores in large figures, best first, each in its player's colour.
    fn draw_scoreline(&self, canvas: &mut Canvas, area: Rect) {
        let (mut text, mut inks) = (String::new(), Vec::new());
        for standing in self.game().standings() {
            text.push_str(if text.is_empty() { "" } else { "-" });
            inks.resize(text.len(), Ink::Muted);
            text.push_str(&standing.score.to_string());
            inks.resize(text.len(), Livery::of(standing.seat, canvas.theme).ink());
        }
        canvas.banner(area.inset(0, u16::from(area.height > SCORELINE.1 + 1)), &text, |index| inks[index]);
    }

    fn draw_verdict(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, verdict) = (canvas.theme, self.game().verdict().to_string());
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

    /// Each player with their words. Airy lines have gaps between the players and between the words.
    fn standing_lines(&self, theme: &Theme, width: u16, is_airy: bool) -> Vec<Listed> {
        let mut lines = Vec::new();
        for SeatStanding { seat, place, score, placing } in self.game().standings() {
            lines.extend((is_airy && !lines.is_empty()).then(Listed::default));
            let livery = Livery::of(seat, theme);
            let name = format!("{} {}", livery.mark, self.game().label(seat));
            let spans = [theme.span(format!("{place} "), Ink::Strong), theme.span(name, livery.ink())];
            let points = if width < 32 { score.to_string() } else { text::count(score as usize, "point") };
            lines.push((Line::from_iter(spans).style(theme.ink(Ink::Strong)), format!(" {points}")));
            if placing == Placing::Forfeit {
                lines.push((theme.span("  Left the table: a forfeit", Ink::Muted).into(), String::new()));
            }
            let mut words: Vec<String> = self.game().words_won(seat).map(|word| self.answer(word)).collect();
            words.sort_unstable();
            // Each word is wrapped with a stand-in for the margin that it has on either side.
            let margin = if is_airy && theme.has_surfaces() { "_" } else { "" };
            let words: Vec<String> = words.iter().map(|word| format!("{margin}{word}{margin}")).collect();
            let style = if margin.is_empty() { theme.ink(Ink::Text) } else { livery.tinted(theme) };
            for line in wrap(&words.join(" "), width.saturating_sub(1)) {
                let spans = line
                    .split(' ')
                    .flat_map(|word| [Span::raw(" "), Span::styled(word.replace('_', " "), style)]);
                lines.push((std::iter::once(Span::raw(" ")).chain(spans).collect(), String::new()));
            }
        }
        lines
    }
}
