//! Letting the generator place words.

use super::{Action, BuilderScreen};
use crate::arcade::text;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::words::WordList;
use crate::ui::dialogs::Working;
use crate::ui::widgets::Notice;
use crate::ui::{Context, Services};

/// How long the new words glint, in milliseconds.
const GLINT: u64 = 700;
/// Up to this many words that did not fit are named.
const NAMED: usize = 5;

/// Which words the generator places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Those that are not on the board yet.
    Rest,
    /// All of them, afresh.
    Everything,
}

impl BuilderScreen {
    /// Starts on a board that the generator has made.
    pub fn with_filled_board(mut self, board: Board, services: &Services) -> Self {
        self.notice = self.take_filled(board, services);
        self.take_aim();
        self
    }

    pub(super) fn fill(&mut self, scope: Scope, context: &mut Context<Self>) {
        if scope == Scope::Everything {
            self.adopt_words();
        }
        let seed = self.project.next_seed().unwrap_or_else(|| context.seed());
        let (list, board) = (self.project.vocabulary.list().clone(), self.project.board().clone());
        let effort = self.project.vocabulary.effort(Some(board.size()));
        let work = Working::new("Filling the board", move |progress| {
            let mut made = match scope {
                Scope::Rest => list.fill(&board, effort, seed, progress).board,
                Scope::Everything => list.generate(Some(board.size()), effort, seed, progress).board,
            };
            keep_clues(&board, &mut made);
            Box::new(made)
        });
        context.ask(work, Action::Filled);
    }

    /// Returns what to say of it.
    pub(super) fn take_filled(&mut self, board: Board, services: &Services) -> Notice {
        let before = self.project.board().words();
        let new: Vec<_> = board.words().iter().filter(|word| !before.contains(word)).collect();
        let placed = text::count(new.len(), "word");
        let list = self.project.vocabulary.list();
        let left: Vec<String> = list.unplaced(&board).take(NAMED + 1).map(ToString::to_string).collect();
        let notice = match (new.len(), left.len()) {
            (0, 0) => return Notice::plain("Every word of the list is on the board. Ctrl-L adds more."),
            (0, _) => {
                return Notice::bad(
                    "No more words fit. Ctrl-G makes the board larger, and Ctrl-R rearranges it.",
                );
            }
            (_, 0) => format!("Placed {placed}: the whole list is on the board."),
            (_, 1..=NAMED) => format!("Placed {placed}. {} did not fit.", text::list(&left, "and")),
            _ => format!("Placed {placed}."),
        };
        self.fresh = (new.iter().flat_map(|word| word.cells()).collect(), services.effect(GLINT));
        (self.cursor, self.direction) = (new[0].start, new[0].direction);
        self.project.draft.replace(board);
        Notice::good(notice + " Ctrl-P plays it.")
    }
}

/// A clue that was written on the old board outranks the list's.
fn keep_clues(old: &Board, new: &mut Board) {
    let written = WordList::from(old);
    for index in 0..new.words().len() {
        let word = &new.words()[index];
        if old.words().get(index) != Some(word) && written.clue(&word.answer).is_some() {
            new.set_clue(index, written.clue(&word.answer).map(str::to_owned));
        }
    }
}
