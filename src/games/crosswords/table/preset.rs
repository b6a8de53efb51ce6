//! The three games that setup opens on.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::rules::{LetterMode, TablePlayer, TableSetup};
use super::session::{TableOptions, shows_playable};
use crate::arcade::{Difficulty, Name};
use crate::games::crosswords::model::Size;

/// One person against one computer, on a board that is made for the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    Classic,
    Quick,
    ClueBattle,
}

impl Preset {
    pub fn size(self, difficulty: Difficulty) -> Size {
        Size::square(match (self, difficulty) {
            (Self::Quick, _) => 7,
            (Self::ClueBattle, _) | (Self::Classic, Difficulty::Easy) => 9,
            (Self::Classic, Difficulty::Normal) => 12,
            (Self::Classic, Difficulty::Hard) => 15,
        })
    }

    pub fn mode(self) -> LetterMode {
        match self {
            Self::Classic | Self::Quick => LetterMode::Open,
            Self::ClueBattle => LetterMode::HiddenLetters,
        }
    }

    pub fn options(self, difficulty: Difficulty) -> TableOptions {
        TableOptions { show_playable: shows_playable(difficulty), is_generated: true, preset: Some(self) }
    }

    pub fn setup(self, name: Option<Name>, difficulty: Difficulty) -> TableSetup {
        let players = vec![TablePlayer::Person(name), TablePlayer::Computer(difficulty)];
        TableSetup { mode: self.mode(), ..TableSetup::new(players) }
    }
}
