//! Whose turn it is, the message line, and the buttons.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::commands::PLAYS;
use super::livery::Livery;
use super::{Action, TableScreen};
use crate::games::crosswords::table::rules::{PLAYS_PER_TURN, TablePhase};
use crate::ui::legacy::Cut;
use crate::ui::widgets::Notice;
use crate::ui::{Canvas, Ink, Painter, Surface, columns};

const STALLED: &str = "No insert for two rounds. End the game as it stands? (Y/N)";
/// The columns of the typed entry with its label, and of the four buttons.
const ENTRY: u16 = 11;
const BUTTONS: u16 = 45;

impl TableScreen {
    /// A band in the colour of the player whose turn it is. It flashes when that changes.
    pub(super) fn draw_turn(&self, canvas: &mut Canvas, area: Rect) {
        let (game, theme) = (self.game(), canvas.theme);
        let (turn, livery) = (game.turn(), Livery::of(game.turn().seat, theme));
        let flash = canvas.progress(self.effects.turn).map_or(0.0, |progress| 1.0 - progress);
        let style = livery.glinting(livery.solid(theme), flash, theme);
        canvas.fill_with(area, ' ', style);
        let mut row = area.middle(area.width, 1).inset(1, 0);
        row.cut_right(
            canvas.line(row, Line::styled(format!(" Bag {}", game.bag_count()), style).right_aligned()).width,
        );
        let mut text = format!(
            "{} {}'s turn · play {} of {PLAYS_PER_TURN}",
            livery.mark,
            game.label(turn.seat),
            turn.play
        );
        let is_stuck = self.options.show_playable && self.lit.is_empty() && !game.player().is_computer();
        let advice = " · no tile fits";
        if is_stuck && columns(&text) + columns(advice) <= row.width {
            text.push_str(advice);
        }
        canvas.line(row, Line::styled(text, style));
    }

    pub(super) fn draw_controls(&self, painter: &mut Painter<Action>, message: Rect, buttons: Rect) {
        if self.game().phase() == TablePhase::Stalled {
            Notice::bad(STALLED).draw(painter, message);
            return painter.buttons(buttons, [("Yes", Action::EndAsItStands), ("No", Action::PlayOn)], None);
        }
        if self.notice.is_empty() {
            Notice::plain(self.advice()).draw(painter, message);
        } else {
            self.notice.draw(painter, message);
        }
        let mut row = buttons.middle(ENTRY + 1 + BUTTONS, 1);
        if self.game().setup().players.iter().any(|player| !player.is_computer()) {
            self.draw_entry(painter, row.cut_left(ENTRY + 1).cut_left(ENTRY));
        }
        if self.is_computers_turn() {
            painter.centred(row, "The computer is playing", Ink::Muted);
        } else {
            let plays = PLAYS.map(|(digit, label, made)| (format!("{digit} {label}"), made));
            painter.buttons(row, plays, self.entry.swapping.then_some(1));
        }
    }

    fn advice(&self) -> &'static str {
        match (self.is_computers_turn(), self.hides_letters()) {
            (true, _) => "Enter skips ahead",
            (false, _) if self.entry.swapping => "Which tile? Click it, or type its letter and press Enter",
            (false, true) => "Pick a tile and a cell, or type both (Ak T) and Enter",
            (false, false) => "Click a cell, or type its row and column (Ak) and Enter",
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, mut row: Rect) {
        canvas.text(row.cut_left(5), if self.entry.swapping { "Tile" } else { "Cell" }, Ink::Muted);
        canvas.fill(row, if canvas.theme.has_surfaces() { Surface::Tile } else { Surface::Lit });
        row.cut_left(canvas.text(row, self.entry.text(), Ink::Strong).width);
        canvas.text(row.cut_left(1), "_", Ink::Accent);
    }
}
