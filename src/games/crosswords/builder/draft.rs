//! What saving, exporting and playing need of a board that is being built, of either kind.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::rules::BoardDraft;
use crate::arcade::{SaveKind, text};
use crate::games::crosswords::GAME;
use crate::games::crosswords::model::Board;

pub trait Draft: Serialize + DeserializeOwned {
    const SAVE: SaveKind;

    fn board(&self) -> &Board;

    /// Whether dropping the draft would lose work.
    fn is_unsaved(&self) -> bool;

    /// Whether the board has never been in a file.
    fn is_new(&self) -> bool;

    fn mark_saved(&mut self);

    fn set_title(&mut self, title: &str);

    /// How far it is, such as `12 words`.
    fn progress(&self) -> String;

    /// What keeps it from being played or exported, as the subject of a sentence.
    fn unfinished(&self) -> Option<&'static str>;

    /// Whether it has work in it that no file holds, even once it is saved.
    fn has_more_than_its_file(&self) -> bool {
        false
    }

    /// Whether a board file can hold it as it is.
    fn fits_file(&self) -> bool {
        true
    }
}

impl Draft for BoardDraft {
    const SAVE: SaveKind = SaveKind { game: GAME, name: "draft", version: 1 };

    fn board(&self) -> &Board {
        self.board()
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved()
    }

    fn is_new(&self) -> bool {
        self.is_new()
    }

    fn mark_saved(&mut self) {
        self.mark_saved();
    }

    fn set_title(&mut self, title: &str) {
        self.set_title(title);
    }

    fn progress(&self) -> String {
        text::count(self.board().words().len(), "word")
    }

    fn unfinished(&self) -> Option<&'static str> {
        self.board().words().is_empty().then_some("A board without words")
    }
}
