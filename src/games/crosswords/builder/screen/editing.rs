//! Placing, removing and clueing words, and the other edits.

use super::aim::{self, Attempt};
use super::{Action, BuilderScreen};
use crate::arcade::text;
use crate::games::crosswords::builder::rules::{Misfit, Typed};
use crate::games::crosswords::model::{Placement, Size};
use crate::games::crosswords::words;
use crate::ui::Context;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::{Notice, TextField};

const CLUE_LIMIT: usize = 1000;
const TITLE_LIMIT: usize = 100;
/// How long a placed word glints, in milliseconds.
const GLINT: u64 = 400;

impl BuilderScreen {
    /// Steps through the suggestions, going round at the ends.
    pub(super) fn browse(&mut self, steps: isize) {
        self.search();
        let count = self.aim.suggestions.len() as isize;
        let from = self.chosen.map_or(if steps > 0 { -1 } else { 0 }, |chosen| chosen as isize);
        self.chosen = (from + steps).checked_rem_euclid(count).map(|chosen| chosen as usize);
        if count == 0 {
            self.notice = Notice::bad(format!("No word of the list fits through {}", self.aim.at));
        }
    }

    pub(super) fn go_to_word(&mut self, index: usize) {
        if let Some(word) = self.project.board().words().get(index) {
            self.move_to(word.start, word.direction);
        }
    }

    /// Places the chosen suggestion or the typed word. The line is cleared, accepted or not.
    pub(super) fn enter(&mut self, context: &mut Context<Self>) {
        if let Some(chosen) = self.chosen {
            return self.take(chosen, context);
        } else if self.is_blank() {
            return self.browse(1);
        }
        let position = self.typed.text().parse().ok().filter(|at| self.project.board().size().contains(*at));
        let attempt = std::mem::replace(&mut self.aim.attempt, Attempt::Unfinished(None));
        self.typed.clear();
        match (attempt, position) {
            (Attempt::Word(word, _), Some(position))
                if !self.project.vocabulary.list().contains(&word.answer) =>
            {
                self.move_to(position, self.direction);
            }
            (Attempt::Word(word, _), _) => self.place(word, context),
            (Attempt::Unfinished(_), _) => self.move_to(self.aim.at, self.aim.direction),
            (Attempt::Unreadable(cause), _) => self.changed(Notice::bad(cause), context),
        }
    }

    pub(super) fn take(&mut self, suggestion: usize, context: &mut Context<Self>) {
        if let Some(suggestion) = self.aim.suggestions.get(suggestion) {
            self.typed.clear();
            self.place(suggestion.word.clone(), context);
        }
    }

    pub(super) fn add_missing(&mut self, context: &mut Context<Self>) {
        if let Some(word) = self.aim.missing.take() {
            self.project.vocabulary.add(&word.answer, None);
            self.place(word, context);
        }
    }

    fn place(&mut self, word: Placement, context: &mut Context<Self>) {
        match self.project.draft.place(self.project.vocabulary.list(), word.clone()) {
            Ok(crossings) => {
                (self.cursor, self.direction) = (word.start, word.direction);
                self.fresh = (word.cells().collect(), context.effect(GLINT));
                self.changed(
                    Notice::good(format!("Placed {} {}", word.answer, aim::place(&word, crossings))),
                    context,
                );
            }
            Err(Misfit::NotListed(_)) => {
                self.move_to(word.start, word.direction);
                self.notice = self.aim.miss(self.project.board(), self.project.vocabulary.list(), word);
            }
            Err(misfit) => {
                self.take_aim();
                self.notice = Notice::bad(misfit);
            }
        }
    }

    /// Lines such as `Ak H EGGS` are placed, up to the first that is refused. Any others join the list.
    pub(super) fn paste_lines(&mut self, text: &str, context: &mut Context<Self>) {
        let placement = |line: &str| match line.parse() {
            Ok(Typed::Word(word)) => Some(word),
            _ => None,
        };
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        if let Some(words) = lines.map(placement).collect::<Option<Vec<Placement>>>() {
            for word in words {
                let before = self.project.board().words().len();
                self.place(word, context);
                if self.project.board().words().len() == before {
                    break;
                }
            }
            return;
        }
        let notice = words::read(text, None).map_or_else(Notice::bad, |read| {
            read.list.entries().for_each(|(answer, clue)| self.project.vocabulary.add(answer, clue));
            Notice::good(format!("Added to the list: {}", read.summary()))
        });
        self.changed(notice, context);
    }

    pub(super) fn remove(&mut self, context: &mut Context<Self>) {
        self.adopt_words();
        let notice = match self.current_word().and_then(|word| self.project.draft.remove(word)) {
            Some(removal) if removal.touches.is_empty() => Notice::plain(removal.to_string()),
            Some(removal) => Notice::bad(removal),
            None => Notice::bad(format!("There is no word at {}", self.cursor)),
        };
        self.changed(notice, context);
    }

    pub(super) fn clear(&mut self, context: &mut Context<Self>) {
        self.adopt_words();
        self.project.draft.clear();
        self.changed(Notice::plain("Cleared the board. Ctrl-Z brings the words back."), context);
    }

    /// Lists the board's words, so that one that is taken off can be placed again.
    pub(super) fn adopt_words(&mut self) {
        for word in self.project.draft.board().words() {
            self.project.vocabulary.add(&word.answer, word.clue.as_deref());
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context<Self>) {
        let said = if self.project.draft.undo() { "Undone" } else { "There is nothing to undo" };
        self.changed(Notice::plain(said), context);
    }

    pub(super) fn redo(&mut self, context: &mut Context<Self>) {
        let said = if self.project.draft.redo() { "Redone" } else { "There is nothing to redo" };
        self.changed(Notice::plain(said), context);
    }

    pub(super) fn resize(&mut self, size: Size, context: &mut Context<Self>) {
        let notice = match self.project.draft.resize(size) {
            Ok(()) => Notice::plain(format!("The board is now {size}")),
            Err(error) => Notice::bad(error),
        };
        self.changed(notice, context);
    }

    pub(super) fn ask_title(&self, context: &mut Context<Self>) {
        let field = TextField::new(&self.project.board().about.title, TITLE_LIMIT);
        let hint = "It names the board in lists, and heads the printed page.";
        context.ask(Prompt::new("Title", hint, field, |typed| Ok(typed.to_owned())), Action::Title);
    }

    /// Goes through the words that lack a clue. If none does, it is the turn of the one at the cursor.
    pub(super) fn ask_clues(&mut self, context: &mut Context<Self>) {
        match (self.unclued_from(0), self.current_word()) {
            (Some(word), _) => self.ask_clue(word, true, context),
            (None, Some(word)) => self.ask_clue(word, false, context),
            (None, None) => {
                self.notice = Notice::plain("No clue is missing. Press Enter on a word to change its clue.");
            }
        }
    }

    pub(super) fn ask_clue(&mut self, index: usize, goes_on: bool, context: &mut Context<Self>) {
        if self.current_word() != Some(index) {
            self.go_to_word(index);
        }
        let words = self.project.board().words();
        let Some(word) = words.get(index) else { return };
        let left = words[index..].iter().filter(|word| word.clue.is_none()).count();
        let hint = match goes_on {
            true => {
                format!("{} to go. An empty line skips this one, and Esc stops.", text::count(left, "word"))
            }
            false => "An empty line leaves the word without a clue.".to_owned(),
        };
        let field = TextField::new(word.clue.as_deref().unwrap_or_default(), CLUE_LIMIT);
        let prompt =
            Prompt::new(format!("Clue for {}", word.answer), hint, field, |typed| Ok(typed.to_owned()));
        context.ask(prompt, move |clue| Action::Clue { word: index, clue, goes_on });
    }

    pub(super) fn set_clue(&mut self, word: usize, clue: &str, goes_on: bool, context: &mut Context<Self>) {
        self.project.draft.set_clue(word, clue);
        self.changed(Notice::default(), context);
        if let Some(next) = self.unclued_from(word + 1).filter(|_| goes_on) {
            self.ask_clue(next, true, context);
        }
    }

    fn unclued_from(&self, first: usize) -> Option<usize> {
        let words = self.project.board().words();
        (first..words.len()).find(|index| words[*index].clue.is_none())
    }
}
