//! Writing clues, with those of the lexicon and the list on offer.

use super::Action;
use super::editor::GridEditor;
use crate::arcade::{Choice, text};
use crate::games::crosswords::lexicon::{self, ClueLevel};
use crate::games::crosswords::model::{Answer, Clue, Slot, Wording};
use crate::games::crosswords::words::WordList;
use crate::ui::dialogs::{Dialog, ListPrompt, Offered, Prompt};
use crate::ui::widgets::{Notice, TextField};
use crate::ui::{Context, Screen};

#[derive(Clone)]
pub enum ClueAction {
    Ask(Slot),
    /// Ask how the missing clues are to be written.
    AskHow,
    /// Ask for each missing clue in turn, from the slot with this index on.
    AskMissing(usize),
    /// Give each word without a clue the first on offer at this level.
    TakeAll(ClueLevel),
    Answer {
        slot: Slot,
        typed: String,
        /// Where to go on asking.
        next: Option<usize>,
    },
}

impl ClueAction {
    pub fn perform(
        self,
        editor: &mut GridEditor,
        context: &mut Context<impl Screen<Action = Action>>,
    ) -> Notice {
        match self {
            Self::Ask(slot) => ask(slot, "An empty line means no clue.", None, editor, context),
            Self::AskHow => match unclued(editor, 0).len() {
                0 => {
                    return Notice::plain(
                        "No whole word lacks a clue. PgDn goes from word to word, and Enter changes a clue.",
                    );
                }
                missing => context.ask(how_dialog(missing), Action::Clue),
            },
            Self::AskMissing(from) => {
                if let missing @ [(index, slot), ..] = &unclued(editor, from)[..] {
                    let hint = format!("{} to go. Esc stops.", text::count(missing.len(), "word"));
                    editor.go_to(*slot);
                    ask(*slot, &hint, Some(index + 1), editor, context);
                }
            }
            Self::TakeAll(level) => return take_all(level, editor),
            Self::Answer { slot, typed, next } => {
                editor.project.draft.set_clues([(slot, Wording::of_clue(&typed).clue)]);
                return next.map(|from| Self::AskMissing(from).perform(editor, context)).unwrap_or_default();
            }
        }
        Notice::default()
    }
}

/// The slots from an index on whose word is whole and has no clue, each with its index.
fn unclued(editor: &GridEditor, from: usize) -> Vec<(usize, Slot)> {
    let slots = editor.view.slots.iter().copied().enumerate().skip(from);
    slots.filter(|(_, slot)| editor.draft().word(*slot).is_some_and(|word| word.clue.is_none())).collect()
}

fn how_dialog(missing: usize) -> Dialog<ClueAction> {
    let text = format!(
        "{} to write. Go through the words, or take clues for all from the lexicon, whose clues are model-written.",
        text::count(missing, "clue")
    );
    Dialog::new("Clues", text)
        .button('o', "One by one", ClueAction::AskMissing(0))
        .button('e', "Easy for all", ClueAction::TakeAll(ClueLevel::Easy))
        .button('h', "Hard for all", ClueAction::TakeAll(ClueLevel::Hard))
}

fn ask(
    slot: Slot,
    hint: &str,
    next: Option<usize>,
    editor: &GridEditor,
    context: &mut Context<impl Screen<Action = Action>>,
) {
    let Some(word) = editor.draft().word(slot) else { return };
    let offered = offered(&word.answer, editor.project.chosen_words.list());
    let hint = if offered.is_empty() {
        hint.to_owned()
    } else {
        format!("Type one, or take one with ↑↓. {hint}")
    };
    let field = TextField::new(word.clue.as_deref().unwrap_or_default(), WordList::LONGEST_CLUE);
    let title = format!("Clue for {slot}, {}", word.answer);
    let rows = offered.len() as u16;
    let prompt = ListPrompt::new(Prompt::for_text(title, hint, field), move |_| offered.clone());
    context.ask(prompt.rows(rows), move |typed| Action::Clue(ClueAction::Answer { slot, typed, next }));
}

/// The list's own clue, and then the lexicon's with their levels.
fn offered(answer: &Answer, list: &WordList) -> Vec<Offered> {
    let of_level = |level: ClueLevel| {
        lexicon_clues(answer, level).map(move |clue| (clue.to_owned(), level.name().to_owned()))
    };
    let own = own_clue(answer, list).map(|clue| (clue.to_string(), "list".to_owned()));
    own.into_iter().chain(ClueLevel::ALL.iter().copied().flat_map(of_level)).collect()
}

fn lexicon_clues(answer: &Answer, level: ClueLevel) -> impl Iterator<Item = &'static str> + use<> {
    lexicon::find(answer).into_iter().flat_map(move |entry| entry.clues(level))
}

/// The list's clue, unless it has that from the lexicon.
fn own_clue(answer: &Answer, list: &WordList) -> Option<Clue> {
    list.wording(answer)
        .clue
        .filter(|clue| lexicon_clues(answer, ClueLevel::Easy).all(|known| known != &**clue))
}

fn take_all(level: ClueLevel, editor: &mut GridEditor) -> Notice {
    let clued = |(_, slot): (usize, Slot)| {
        let answer = &editor.draft().word(slot)?.answer;
        let clue = own_clue(answer, editor.project.chosen_words.list());
        Some((slot, Some(clue.or_else(|| lexicon_clues(answer, level).next().map(Clue::from))?)))
    };
    let clues: Vec<(Slot, Option<Clue>)> = unclued(editor, 0).into_iter().filter_map(clued).collect();
    let written = text::count(clues.len(), "clue");
    editor.project.draft.set_clues(clues);
    match unclued(editor, 0).len() {
        0 => Notice::good(format!("Took {written}. Enter on a word changes its clue.")),
        left => Notice::plain(format!(
            "Took {written}, and found none for {}. Ctrl-K goes through the rest.",
            text::count(left, "word")
        )),
    }
}
