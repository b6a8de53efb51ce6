//! The builder as a user meets it.

mod drafts;
mod editing;
mod files;
mod jobs;
mod lists;
mod scripts;

use std::path::PathBuf;

use crate::games::crosswords::builder::project::{BuilderProject, SAVE};
use crate::games::crosswords::model::{Board, Placement};
use crate::testing::{Home, Player};
use crate::ui::{Event, Key};

const ZOO: &str = "tiger: Striped cat\ngoat: It butts\nrat\notter\ntoad\nemu\n";

fn zoo_home() -> Home {
    let home = Home::new();
    home.write("zoo.txt", ZOO);
    home
}

/// The builder on an empty board, with a short list.
fn zoo() -> Player {
    zoo_home().play("crossword build --words ~/zoo.txt --size 7x9")
}

/// The setup page, reached from the menu.
fn setup(home: &Home) -> Player {
    let mut player = home.play("");
    player.click("Crosswords").wait(500).click("Build a board").wait(500).sees("Choose the words");
    player
}

impl Player {
    fn control(&mut self, letter: char) -> &mut Self {
        self.key(Key::Ctrl(letter))
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Answers a picker or a prompt with a file in the home folder.
    fn names_file(&mut self, name: &str) -> &mut Self {
        let path = self.home.path().join(name);
        self.pastes(path.to_str().unwrap()).key(Key::Enter)
    }

    /// The board in the draft.
    fn drafted_with_spellings(&self) -> Board {
        let save = self.snapshot().expect("there is no draft");
        save.state::<BuilderProject>(SAVE).unwrap().board().clone()
    }

    /// That board without its spellings.
    fn drafted(&self) -> Board {
        let board = self.drafted_with_spellings();
        let words = board.words().iter().map(|word| Placement { spelling: None, ..word.clone() });
        let mut unspelled = Board::with_words(board.size(), words).unwrap();
        unspelled.about = board.about;
        unspelled
    }

    fn saved_board(&self, name: &str) -> PathBuf {
        self.home.services().archive.boards_folder().join(name)
    }
}
