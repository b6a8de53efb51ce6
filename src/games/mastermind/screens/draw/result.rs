//! The column beside the board once the game is over.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::arcade::{Outcome, text};
use crate::games::mastermind::play::{Contest, Pursuit, Round};
use crate::games::mastermind::screens::ending::Ending;
use crate::games::mastermind::screens::review::Table;
use crate::games::mastermind::screens::{Action, MastermindScreen};
use crate::ui::legacy::Cut;
use crate::ui::legacy::Finale;
use crate::ui::{Ink, Painter};

/// The rows of the result's panel.
const HEIGHT: u16 = 18;

/// How a game ended, in a word, a line, and the line's particulars.
struct Verdict {
    word: &'static str,
    headline: &'static str,
    detail: String,
}

impl MastermindScreen {
    pub(super) fn draw_result(&self, painter: &mut Painter<Action>, mut area: Rect, ending: &Ending) {
        let below = Rect { height: area.height.saturating_sub(HEIGHT), y: area.y + HEIGHT, ..area };
        let places = self.standing.as_ref().map_or(0, |standing| standing.best.len() as u16);
        let table = ending
            .review
            .as_ref()
            .map(|review| (Table::new(review, self.sitting.peg_set, below.inset(2, 1)), review.steps.len()));
        if let Some((table, steps)) = table.filter(|(table, _)| table.fits(below.inset(2, 1))) {
            let inside = painter.panel(area.cut_bottom(below.height), "Each guess");
            table.draw(painter, inside, 0..steps);
        } else if below.height >= 3 && places > 0 {
            let height = below.height.min(places + 2);
            let inside = painter.panel(area.cut_bottom(height), "Best scores");
            ending.finale.draw_scores(painter, inside);
        }
        let inside = painter.panel(area, "");
        self.draw_verdict(painter, inside.middle(inside.width, HEIGHT - 2), ending);
    }

    fn draw_verdict(&self, painter: &mut Painter<Action>, mut area: Rect, ending: &Ending) {
        let Verdict { word, headline, detail } = self.verdict(ending.outcome);
        let ink = match ending.outcome {
            Outcome::Won => Ink::Good,
            Outcome::Drawn => Ink::Accent,
            Outcome::Lost => Ink::Bad,
        };
        let (theme, banner) = (painter.theme, area.cut_top(3));
        if theme.has_unicode() {
            painter.banner(banner, word, |_| ink);
        }
        painter.line(
            area.cut_top(1),
            theme.span(headline, ink).style(theme.ink(ink).bold()).into_centered_line(),
        );
        painter.centred(area.cut_top(1), &detail, Ink::Text);
        let last = self.turns().last().map(|&turn| self.spell(turn));
        painter.centred(area.cut_top(2), last.as_deref().unwrap_or_default(), Ink::Muted);
        let whose = if self.contest().round().is_some() { "Score " } else { "Computer's score " };
        let score =
            [theme.span(whose, Ink::Strong), theme.span(self.contest().score().to_string(), Ink::Strong)];
        painter.line(area.cut_top(1), Line::from_iter(score).centered());
        painter.centred(area.cut_top(1), "guesses left + colours + pegs", Ink::Muted);
        ending.finale.draw(painter, area.cut_bottom(Finale::HEIGHT));
        // In the other modes the computer's own count is on show, and a second would confuse.
        let is_classic = matches!(self.contest(), Contest::Classic(_));
        let mut line = area.middle(if is_classic { 31 } else { 10 }, 1);
        painter.button(line.cut_right(10), "Review", Action::Review, false);
        match (&ending.review, &self.job) {
            (Some(review), _) => {
                painter.text(line, &format!("The computer needs {}", review.computer.len()), Ink::Text);
            }
            (None, Some(job)) => painter.meter(line.cut_left(20), job.progress(), Ink::Accent),
            (None, None) => {}
        }
    }

    fn verdict(&self, outcome: Outcome) -> Verdict {
        let contest = self.contest();
        let ours = contest.round().and_then(Round::broken_in);
        let theirs = contest.pursuit().and_then(Pursuit::broken_in);
        let count =
            |guesses: Option<usize>| guesses.map_or("failed".to_owned(), |guesses| format!("in {guesses}"));
        let (word, headline) = match (contest, outcome) {
            (Contest::Computer(_), Outcome::Lost) => ("Got it", "The computer broke your code"),
            (_, Outcome::Won) => ("Win!", "You win! Well played."),
            (_, Outcome::Drawn) => ("Draw", "The duel is a draw"),
            (_, Outcome::Lost) => ("Lost", "You lose"),
        };
        let detail = match (contest, ours.or(theirs)) {
            (Contest::Duel(_), _) => format!("You {}, computer {}", count(ours), count(theirs)),
            (_, Some(guesses)) => format!("Broken in {}", text::count(guesses, "guess")),
            (Contest::Classic(round), None) => {
                format!("The code was {}", self.sitting.peg_set.spell(round.code()))
            }
            (Contest::Computer(_), None) => "Your code held".to_owned(),
        };
        Verdict { word, headline, detail }
    }
}
