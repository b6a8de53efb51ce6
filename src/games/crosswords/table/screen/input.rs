//! From a person's keys and clicks to plays.

use super::entry::Typed;
use super::{Action, Input, TableScreen};
use crate::arcade::text;
use crate::games::crosswords::board_view;
use crate::games::crosswords::model::{Letter, Position};
use crate::games::crosswords::table::rules::{Play, Refusal};
use crate::ui::dialogs::Dialog;
use crate::ui::widgets::Notice;
use crate::ui::{Context, Key};

impl TableScreen {
    /// A key that is no command moves the cursor or is typed. Neither makes a play.
    pub(super) fn take_key(&mut self, key: Key) {
        let moved = board_view::moved(self.cursor, key, self.game().board().size());
        match (key, moved) {
            (_, Some(at)) => {
                self.point_at(at);
                self.entry = Default::default();
                if self.finale.is_some() {
                    self.standings.move_by(key.arrow().map_or(0, |(rows, _)| rows));
                }
            }
            _ if self.finale.is_some() => {}
            (Key::Char('1'..='4'), _) if !self.entry.takes_digits() => self.ask_for_patience(),
            (Key::Char(character), _) if !text::is_unsafe(character) => self.entry.push(character),
            (Key::Backspace | Key::Delete, _) => self.entry.erase(),
            _ => {}
        }
    }

    /// The cell that Enter would play on: the one that has been typed, or else the cursor's.
    pub(super) fn aim(&self) -> Position {
        match self.entry.typed() {
            Typed::Cell(at) | Typed::CellAndTile(at, _) if self.game().board().size().contains(at) => at,
            _ => self.cursor,
        }
    }

    pub(super) fn make(&mut self, made: Input, context: &mut Context<Self>) {
        if self.is_computers_turn() {
            return self.ask_for_patience();
        }
        let entry = std::mem::take(&mut self.entry);
        match made {
            Input::Enter => self.enter(entry.typed(), entry.swapping, entry.text(), context),
            Input::Insert => self.enter(entry.typed(), false, entry.text(), context),
            Input::Swap => self.begin_swap(),
            Input::CancelSwap => self.notice = Notice::default(),
            Input::Pass => self.play(Play::Pass, context),
            Input::AskToQuit => self.ask_to_quit(context),
            Input::Quit => self.play(Play::Quit, context),
            Input::Cell(at) => self.insert(at, None, context),
            Input::Drop(tile, at) => self.insert(at, Some(tile), context),
            Input::Tile(tile) if entry.swapping => self.play(Play::Swap(tile), context),
            Input::Tile(tile) => self.tile = Some(tile).filter(|tile| self.tile != Some(*tile)),
            Input::NextTile(steps) => {
                self.entry.swapping = entry.swapping;
                self.select_tile(steps);
            }
        }
    }

    fn enter(&mut self, typed: Typed, swapping: bool, text: &str, context: &mut Context<Self>) {
        match (typed, self.tile) {
            (Typed::Tile(tile), _) | (Typed::Nothing, Some(tile)) if swapping => {
                self.play(Play::Swap(tile), context);
            }
            (Typed::Nothing, None) if swapping => self.begin_swap(),
            (Typed::Nothing, _) => self.insert(self.cursor, None, context),
            (Typed::Tile(tile), _) if self.hides_letters() => self.insert(self.cursor, Some(tile), context),
            (Typed::Cell(at), _) => self.insert(at, None, context),
            (Typed::CellAndTile(at, tile), _) => self.insert(at, Some(tile), context),
            (Typed::Quit, _) => self.ask_to_quit(context),
            (Typed::Tile(_) | Typed::Nonsense, _) => {
                let typed = text::excerpt(text);
                self.notice = Notice::bad(format!(
                    "{typed} is not a position: type a row and a column letter, such as Ca"
                ));
            }
        }
    }

    /// An open letter names its own tile, so the selected one matters only for a hidden letter.
    fn insert(&mut self, at: Position, tile: Option<Letter>, context: &mut Context<Self>) {
        if self.game().board().size().contains(at) {
            self.point_at(at);
        }
        let play = Play::Insert { at, tile: tile.or(self.tile.filter(|_| self.hides_letters())) };
        match self.game().check(play) {
            Err(step @ Refusal::NoTile(_)) => self.notice = Notice::plain(step.to_string()),
            _ => self.play(play, context),
        }
    }

    /// The tile is awaited even if the swap is bound to fail, so that its letter is not read as a cell's.
    fn begin_swap(&mut self) {
        let game = self.game();
        let refusal =
            game.hand(game.turn().seat).first().and_then(|tile| game.check(Play::Swap(*tile)).err());
        self.notice = refusal.map(Notice::bad).unwrap_or_default();
        self.entry.swapping = true;
    }

    fn ask_to_quit(&self, context: &mut Context<Self>) {
        let name = self.game().label(self.game().turn().seat);
        let text = format!(
            "{name} leaves the table for good, which counts as a forfeit. To stop and go on later, use the menu instead."
        );
        context.choose(Dialog::confirm("Leave the table?", text, Action::Input(Input::Quit)).cautious());
    }

    /// Selects another letter of the hand. The cursor goes to a lit cell that needs it, if there is one.
    fn select_tile(&mut self, steps: isize) {
        let game = self.game();
        let letters: Vec<Letter> = game.hand(game.turn().seat).groups().map(|(letter, _)| letter).collect();
        let next = match letters.iter().position(|letter| Some(*letter) == self.tile) {
            Some(index) => index as isize + steps,
            None => steps.min(0),
        };
        let Some(index) = next.checked_rem_euclid(letters.len() as isize) else { return };
        let tile = letters[index as usize];
        let fits = |at: &Position| self.lit.contains(at) && game.letter(*at) == Some(tile);
        if let Some(at) = [self.cursor].iter().chain(&self.lit).copied().find(fits) {
            self.point_at(at);
        }
        self.tile = Some(tile);
    }

    fn ask_for_patience(&mut self) {
        if self.is_computers_turn() {
            let name = self.game().label(self.game().turn().seat);
            self.notice = Notice::plain(format!("{name} is playing. Enter skips ahead"));
        }
    }
}
