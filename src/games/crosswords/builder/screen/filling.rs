//! Letting the generator place words. Nothing changes until its result arrives.

use super::Action;
use super::editor::BoardEditor;
use crate::arcade::text;
use crate::games::crosswords::builder::project::BuilderProject;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::words::WordList;
use crate::ui::Services;
use crate::ui::dialogs::{Dialog, Working};
use crate::ui::widgets::Notice;

/// The most dropped words that a question names.
const MOST_NAMED: usize = 6;

/// Which words the generator places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FillScope {
    /// The words on the board stay where they are.
    UnplacedWords,
    /// The words of the list and of the board are all laid out afresh.
    AllWords,
}

#[derive(Clone)]
pub struct FinishedFill {
    scope: FillScope,
    board: Board,
}

impl FillScope {
    /// A popup that fills a copy of the board. No edit can be made while it is open, and closing it cancels.
    pub fn popup(self, project: &BuilderProject, services: &Services) -> Working<Box<FinishedFill>> {
        let seed = project.seed.unwrap_or_else(|| services.seed());
        let mut project = project.clone();
        Working::new("Filling the board", move |progress| {
            self.complete_list(&mut project);
            let (before, list) = (project.board(), project.chosen_words.list());
            let effort = project.chosen_words.effort(Some(before.size()));
            let mut board = match self {
                Self::UnplacedWords => list.fill(before, effort, seed, progress).board,
                Self::AllWords => list.generate(Some(before.size()), effort, seed, progress).board,
            };
            keep_clues(before, &mut board);
            Box::new(FinishedFill { scope: self, board })
        })
    }

    /// Makes the list hold every word that is to be placed.
    fn complete_list(self, project: &mut BuilderProject) {
        if self == Self::AllWords {
            project.add_placed_words_to_list();
        }
    }
}

impl FinishedFill {
    /// What to ask first, if it leaves out words that were placed by hand.
    pub fn question(&self, project: &BuilderProject) -> Option<Dialog<Action>> {
        let kept = WordList::from(&self.board);
        let dropped = project.draft.placed_by_hand().filter(|answer| !kept.contains(answer));
        let mut dropped: Vec<String> = dropped.map(ToString::to_string).collect();
        let count = dropped.len();
        if count > MOST_NAMED {
            dropped.splice(MOST_NAMED - 1.., [format!("{} more", count + 1 - MOST_NAMED)]);
        }
        let text = format!(
            "The new layout has no room for {}, which you placed. Take it anyway?",
            text::list(&dropped, "and")
        );
        (count > 0)
            .then(|| Dialog::confirm("Rearrange", text, Action::TakeFill(Box::new(self.clone()))).cautious())
    }

    pub fn apply(self, editor: &mut BoardEditor, services: &Services) -> Notice {
        self.scope.complete_list(&mut editor.project);
        editor.project.advance_seed();
        editor.take_generated_board(self.board, services)
    }
}

/// A word keeps the clue that it had on the board, in place of the list's.
fn keep_clues(before: &Board, after: &mut Board) {
    let written = WordList::from(before);
    for index in 0..after.words().len() {
        let word = &after.words()[index];
        if before.words().get(index) != Some(word) {
            after.set_wording(index, written.wording(&word.answer).or(word.wording()));
        }
    }
}
