//! The page behind "More", on which the board, the players and each rule are chosen.

use super::choices::RememberedSetup;
use super::rules_form::{RuleRow, RulesForm};
use super::{TableSetupRow, board_rows};
use crate::arcade::{Archive, Choice, Value};
use crate::games::crosswords::chooser::{Chooser, SourceKind};
use crate::games::crosswords::model::Board;
use crate::games::crosswords::settings::DIFFICULTY;
use crate::games::crosswords::table::rules::TableSetup;
use crate::games::crosswords::table::session::TableOptions;
use crate::ui::Services;
use crate::ui::widgets::FormRow;

pub struct MorePage {
    pub chooser: Chooser,
    pub rules: RulesForm,
}

impl MorePage {
    /// As it was when it last started a game.
    pub fn new(services: &Services) -> Self {
        let RememberedSetup { board, choices } = RememberedSetup::load(&*services.archive);
        let difficulty = services.settings().get(&DIFFICULTY);
        let mut chooser =
            Chooser::new(&board_rows::OFFER, board, services.files(), &services.archive.boards_folder());
        chooser.defaults = board_rows::defaults(difficulty);
        Self { chooser, rules: RulesForm { choices, difficulty } }
    }

    pub fn remember(&self, archive: &mut dyn Archive) {
        RememberedSetup { board: self.chooser.selection.clone(), choices: self.rules.choices.clone() }
            .store(archive);
    }

    /// Takes over the players and rules of a finished game, and turns to boards that are generated.
    pub fn follow_game(&mut self, setup: &TableSetup, options: TableOptions) {
        self.rules.copy_from(setup, options.show_playable);
        self.chooser.defaults = board_rows::defaults(self.rules.difficulty);
        if !(options.is_generated && self.generates_board()) {
            self.chooser.selection.kind = SourceKind::Pack;
        }
    }

    pub fn generates_board(&self) -> bool {
        self.chooser.selection.kind.is_generated()
    }

    pub fn options(&self) -> TableOptions {
        TableOptions {
            show_playable: self.rules.shows_playable(),
            is_generated: self.generates_board(),
            preset: None,
        }
    }

    pub fn rows(&self, board: Option<&Board>) -> Vec<FormRow<TableSetupRow>> {
        let mut rows = vec![FormRow::item(TableSetupRow::Start, "Start game", ""), FormRow::heading("")];
        rows.extend(board_rows::rows(&self.chooser).into_iter().map(|row| row.map(TableSetupRow::Board)));
        rows.push(FormRow::heading(""));
        rows.extend(self.rules.rows(board).into_iter().map(|row| row.map(TableSetupRow::Rule)));
        rows
    }

    /// Changes a rule. Returns whether that calls for another board.
    pub fn step_rule(
        &mut self,
        row: RuleRow,
        steps: isize,
        board: Option<&Board>,
        archive: &mut dyn Archive,
    ) -> bool {
        self.rules.step(row, steps, board);
        match row {
            RuleRow::Difficulty => {
                archive.set(&DIFFICULTY.field, Value::Choice(self.rules.difficulty.name()));
                self.chooser.defaults = board_rows::defaults(self.rules.difficulty);
                let selection = &self.chooser.selection;
                selection.kind == SourceKind::BuiltIn
                    || selection.kind.gives_words() && selection.size.is_none()
            }
            RuleRow::Letters => self.generates_board(),
            _ => false,
        }
    }
}
