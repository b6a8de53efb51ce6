//! The column beside the board.

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use crate::arcade::text;
use crate::games::mastermind::look::{Face, Girth};
use crate::games::mastermind::play::Round;
use crate::games::mastermind::screens::{Action, MastermindScreen};
use crate::ui::legacy::Cut;
use crate::ui::legacy::draw_scores;
use crate::ui::legacy::wrap;
use crate::ui::{Ink, Painter, Surface};

/// The height at which the controls have their largest pegs and buttons.
const CONTROLS: u16 = 20;

/// Ways to do things, for a window with room to spare.
type Tips = &'static [(&'static str, &'static str)];

const GUESSING_TIPS: Tips = &[
    ("← → or click", "pick a hole"),
    ("↑ ↓ or wheel", "change its colour"),
    ("Tab or click", "reuse a guess"),
    ("Drag", "move or remove a peg"),
    ("^T", "play a hint"),
    ("^O", "coach on or off"),
];
const ANSWERING_TIPS: Tips =
    &[("+ - or click", "add a key peg"), ("↑ ↓ or click", "correct a clue"), ("Tab", "give the code")];

impl MastermindScreen {
    pub(super) fn draw_side(&self, painter: &mut Painter<Action>, mut area: Rect) {
        let digits = match area.height {
            ..30 => 0,
            30..50 => 3,
            _ => 5,
        };
        self.draw_tally(painter, area.cut_top(digits + 4), digits);
        if let Some(ending) = &self.ending {
            return self.draw_result(painter, area, ending);
        }
        let aim = self.aim();
        let rules_height = wrap(&aim, area.width.saturating_sub(4)).len() as u16 + 4;
        let mut spare = area.height.saturating_sub(CONTROLS + rules_height);
        if let Some(standing) =
            self.standing.as_ref().filter(|standing| !standing.best.is_empty() && spare >= 3)
        {
            let height = spare.min(standing.best.len() as u16 + 2);
            let inside = painter.panel(area.cut_bottom(height), "Best scores");
            draw_scores(painter, inside, &standing.best, None, standing.calendar);
            spare -= height;
        }
        if spare >= 5 && area.width >= 39 {
            let tips = if self.contest().pursuit().is_some() { ANSWERING_TIPS } else { GUESSING_TIPS };
            draw_tips(painter, area.cut_bottom(spare.min(tips.len() as u16 + 2)), tips);
        }
        self.draw_rules(painter, area.cut_bottom(rules_height), &aim);
        self.draw_controls(painter, area);
    }

    /// `digits` is the height of the large figures, if there is room for them.
    fn draw_tally(&self, painter: &mut Painter<Action>, area: Rect, digits: u16) {
        let mut inside = painter.panel(area, "Tally");
        let (theme, tally) = (painter.theme, self.sitting.tally().to_string());
        if digits > 0 && theme.has_unicode() {
            painter.banner(inside.cut_top(digits), &tally, |_| Ink::Accent);
        }
        inside = inside.middle(inside.width, 2);
        let spans = [("You ", Ink::Text), (&*tally, Ink::Accent), (" Computer", Ink::Text)];
        painter.line(
            inside.cut_top(1),
            Line::from_iter(spans.map(|(text, ink)| theme.span(text, ink))).centered(),
        );
        if let Some(lifetime) = self.standing.as_ref().map(|standing| &standing.lifetime) {
            painter.centred(
                inside,
                &format!("Lifetime: {} won, {} lost", lifetime.won, lifetime.lost),
                Ink::Muted,
            );
        }
    }

    /// What is to be done, and under which rules.
    fn aim(&self) -> String {
        let contest = self.contest();
        let rules = contest.rules();
        let guesses = |count| text::count(count, "guess");
        let aim = match (contest.pursuit(), contest.round().and_then(Round::broken_in)) {
            (Some(_), Some(ours)) => format!("It has your {} to beat", guesses(ours)),
            (Some(_), None) => format!("The computer gets {}", guesses(rules.guesses())),
            (None, _) => format!("Find the code in {}", guesses(rules.guesses())),
        };
        let blanks = if rules.blanks() { " and blanks" } else { "" };
        let repeats = if rules.repeats() { "repeats" } else { "no repeats" };
        format!("{aim}:\n{} pegs, {} colours{blanks}, {repeats}.", rules.length(), rules.colours())
    }

    fn draw_rules(&self, painter: &mut Painter<Action>, area: Rect, aim: &str) {
        let mut inside = painter.panel(area, "Rules");
        let keys =
            [(Face::MISPLACED, "right colour, wrong place"), (Face::EXACT, "right colour, right place")];
        for (face, meaning) in keys {
            let mut line = inside.cut_bottom(1);
            let key = line.cut_left(4);
            face.draw(painter, Position::new(key.x + 1, key.y), Girth::FLAT, Surface::Panel);
            painter.text(line, meaning, Ink::Muted);
        }
        painter.paragraph(inside, aim, Ink::Text);
        if self.turns().is_empty() && !self.contest().is_at_stake() {
            painter.button(area.line(0).inset(2, 0).cut_right(10), "Change", Action::ChangeRules, false);
        }
    }
}

fn draw_tips(painter: &mut Painter<Action>, area: Rect, tips: Tips) {
    let inside = painter.panel(area, "Keys and mouse");
    for (mut line, (how, what)) in inside.rows().zip(tips) {
        painter.text(line.cut_left(14), how, Ink::Accent);
        painter.text(line, what, Ink::Text);
    }
}
