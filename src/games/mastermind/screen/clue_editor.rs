//! Putting a clue together, for the computer's newest guess or an earlier one.

use super::Action;
use crate::games::mastermind::rules::{Awaiting, Clue, ClueError, ComputerRound, Move, Refusal};
use crate::games::mastermind::widgets::{BoardInput, KeyPegs, PaletteItem, PegFace};

/// A change to the clue, or to the row that it is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueEdit {
    AddExact,
    AddMisplaced,
    Undo,
    Select(usize),
    /// Go up or down among the rows that have a guess.
    Step(isize),
}

/// The default is an empty clue for the newest guess.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClueEditor {
    earlier_row: Option<usize>,
    keys: KeyPegs,
    /// The key pegs were filled in for the player, so the first one added replaces them.
    is_suggested: bool,
}

impl ClueEditor {
    /// Starts on the clue that needs the player: a wrong one, the last one if no code fits, or a new one.
    pub fn for_round(round: &ComputerRound, has_contradiction: bool) -> Self {
        match round.awaiting() {
            Awaiting::Correction { row, clue } => Self::suggesting(row, clue),
            _ if has_contradiction => Self::on_row(round.turns().len() - 1, round),
            _ => Self::default(),
        }
    }

    fn on_row(row: usize, round: &ComputerRound) -> Self {
        round.turns().get(row).map_or_else(Self::default, |turn| Self::suggesting(row, turn.clue))
    }

    fn suggesting(row: usize, clue: Clue) -> Self {
        Self { earlier_row: Some(row), keys: clue.into(), is_suggested: true }
    }

    /// The row that is being corrected, if the clue is not for the newest guess.
    pub fn earlier_row(self) -> Option<usize> {
        self.earlier_row
    }

    /// Whether it would say of the newest guess that nothing matches.
    pub fn is_blank(self) -> bool {
        self.earlier_row.is_none() && self.keys == KeyPegs::default()
    }

    pub fn edit(&mut self, edit: ClueEdit, round: &ComputerRound) -> Result<(), Refusal> {
        match edit {
            ClueEdit::AddExact => self.keys_with_room(round)?.exact += 1,
            ClueEdit::AddMisplaced => self.keys_with_room(round)?.misplaced += 1,
            ClueEdit::Undo => {
                let KeyPegs { exact, misplaced } = &mut self.keys;
                let last = if *misplaced > 0 { misplaced } else { exact };
                *last = last.saturating_sub(1);
                self.is_suggested = false;
            }
            ClueEdit::Select(row) => *self = Self::on_row(row, round),
            ClueEdit::Step(steps) => {
                let last = (round.turns().len() + usize::from(round.asked().is_some())).saturating_sub(1);
                *self = Self::on_row(self.row(round).saturating_add_signed(steps).min(last), round);
            }
        }
        Ok(())
    }

    /// The move that gives this clue.
    pub fn to_move(self, holes: usize) -> Result<Move, Refusal> {
        let clue = Clue::new(self.keys.exact, self.keys.misplaced, holes)?;
        Ok(self.earlier_row.map_or(Move::Clue(clue), |row| Move::Correction { row, clue }))
    }

    /// What the button that gives the clue is called.
    pub fn submit_label(self) -> &'static str {
        if self.earlier_row.is_some() { "Correct" } else { "Answer" }
    }

    pub fn board_input(self, round: &ComputerRound) -> BoardInput<'static> {
        BoardInput::Clue { row: self.row(round), keys: self.keys }
    }

    pub fn palette() -> Vec<PaletteItem<Action>> {
        let item = |face, caption: &str, edit: ClueEdit| PaletteItem {
            face,
            caption: caption.into(),
            action: edit.into(),
        };
        vec![
            item(PegFace::EXACT, "Right place", ClueEdit::AddExact),
            item(PegFace::MISPLACED, "Wrong place", ClueEdit::AddMisplaced),
        ]
    }

    fn row(self, round: &ComputerRound) -> usize {
        self.earlier_row.unwrap_or(round.turns().len())
    }

    /// The key pegs, if one more fits. Suggested ones are taken away first.
    fn keys_with_room(&mut self, round: &ComputerRound) -> Result<&mut KeyPegs, ClueError> {
        if std::mem::take(&mut self.is_suggested) {
            self.keys = KeyPegs::default();
        }
        let holes = round.rules().length();
        if self.keys.exact + self.keys.misplaced == holes {
            return Err(ClueError::TooMany(holes));
        }
        Ok(&mut self.keys)
    }
}
