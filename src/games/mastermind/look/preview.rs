//! The menu's picture: a short game plays itself, peg by peg.

use ratatui::layout::Rect;

use super::{Face, Gauge, Marks, Row};
use crate::games::mastermind::rules::{Clue, Code, PegSet, RuleSet};
use crate::ui::legacy::Cut;
use crate::ui::{Canvas, Surface};

/// Rules and guesses. The last guess is the code.
type Script = (RuleSet, [&'static str; 5]);

const FOUR_PEGS: Script = (RuleSet::NORMAL, ["RGBY", "OPRG", "BYPO", "PBRY", "YBRP"]);
const THREE_PEGS: Script = (RuleSet::EASY, ["OPR", "GOY", "RGB", "BOY", "YPB"]);
/// The largest that has room for three rows is shown.
const SCENES: [(Script, Gauge); 6] = [
    (FOUR_PEGS, Gauge::new(4, 1, 4)),
    (FOUR_PEGS, Gauge::new(3, 1, 4)),
    (FOUR_PEGS, Gauge::new(3, 0, 2)),
    (FOUR_PEGS, Gauge::new(2, 0, 2)),
    (FOUR_PEGS, Gauge::new(2, 0, 1)),
    (THREE_PEGS, Gauge::new(2, 0, 1)),
];

pub fn draw(canvas: &mut Canvas, area: Rect, progress: f32) {
    let has_art = canvas.theme.has_art();
    let rows_of = |gauge: Gauge| (area.height + gauge.peg.0).saturating_sub(gauge.peg.span()) / gauge.peg.0;
    let fits = |&((rules, _), gauge): &(Script, Gauge)| {
        gauge.width(rules.length()) <= area.width && rows_of(gauge) >= 3 && (has_art || gauge.peg.0 <= 3)
    };
    let Some(((rules, script), gauge)) = SCENES.into_iter().find(fits) else { return };
    let (girth, holes) = (gauge.peg, rules.length());
    let script = &script[script.len().saturating_sub(rows_of(gauge).into())..];
    let guesses: Vec<Code> =
        script.iter().filter_map(|guess| PegSet::Classic.parse_guess(guess, rules).ok()).collect();
    let Some(&code) = guesses.last() else { return };
    let board = area.middle(gauge.width(holes), (guesses.len() as u16 - 1) * girth.0 + girth.span());
    for (place, &guess) in guesses.iter().enumerate() {
        let line = board.line(place as u16 * girth.0 + girth.0 / 2);
        let row = Row { line, indent: 0, aisle: 0, holes, gauge, girth, surface: Surface::Panel };
        // A row takes a beat for each peg, and two for its clue.
        let beats = (progress * guesses.len() as f32 - place as f32) * (holes + 2) as f32;
        let face = |(hole, &peg): (usize, _)| {
            if beats > hole as f32 { Face::of(peg, PegSet::Classic) } else { Face::Dimple }
        };
        row.faces(canvas, guess.pegs().iter().enumerate().map(face));
        let share = ((beats - holes as f32) / 2.0).clamp(0.0, 1.0);
        row.keys(canvas, Marks::from(Clue::between(code, guess)).dropping(share), Face::Dimple);
    }
}
