//! Asking for clues.

use super::Action;
use super::editor::BoardEditor;
use crate::arcade::text;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::words::WordList;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::{Notice, TextField};
use crate::ui::{Context, Screen};

#[derive(Clone)]
pub enum ClueAction {
    /// Ask for the clue of the word with this index.
    Ask(usize),
    /// Ask for each missing clue in turn or, if none is missing, for that of the word under the cursor.
    AskMissing,
    Answer(ClueRequest, String),
}

/// The clue that is being asked for.
#[derive(Clone, Copy)]
pub struct ClueRequest {
    word: usize,
    /// Whether the next missing clue is asked for afterwards.
    continues: bool,
}

impl ClueAction {
    pub fn perform(
        self,
        editor: &mut BoardEditor,
        context: &mut Context<impl Screen<Action = Action>>,
    ) -> Notice {
        let request = match self {
            Self::Ask(word) => Some(ClueRequest::single(word)),
            Self::AskMissing => {
                let missing = ClueRequest::next_missing(editor.board(), 0);
                let Some(request) = missing.or(editor.current_word().map(ClueRequest::single)) else {
                    return Notice::plain("No clue is missing. Press Enter on a word to change its clue.");
                };
                Some(request)
            }
            Self::Answer(request, clue) => {
                editor.project.draft.set_clue(request.word, &clue);
                ClueRequest::next_missing(editor.board(), request.word + 1).filter(|_| request.continues)
            }
        };
        if let Some(request) = request {
            request.ask(editor, context);
        }
        Notice::default()
    }
}

impl ClueRequest {
    fn single(word: usize) -> Self {
        Self { word, continues: false }
    }

    /// For the first word without a clue, from an index on.
    fn next_missing(board: &Board, from: usize) -> Option<Self> {
        let word = (from..board.words().len()).find(|index| board.words()[*index].clue.is_none())?;
        Some(Self { word, continues: true })
    }

    /// Moves the cursor onto the word, and opens the prompt.
    fn ask(self, editor: &mut BoardEditor, context: &mut Context<impl Screen<Action = Action>>) {
        if editor.current_word() != Some(self.word) {
            editor.cursor = editor.start_of_word(self.word);
        }
        let Some(remaining @ [word, ..]) = editor.board().words().get(self.word..) else { return };
        let hint = if self.continues {
            let missing = remaining.iter().filter(|word| word.clue.is_none()).count();
            format!("{} to go. An empty line skips this one, and Esc stops.", text::count(missing, "word"))
        } else {
            "An empty line leaves the word without a clue.".to_owned()
        };
        let field = TextField::new(word.clue.as_deref().unwrap_or_default(), WordList::LONGEST_CLUE);
        let prompt = Prompt::for_text(format!("Clue for {}", word.answer), hint, field);
        context.ask(prompt, move |clue| Action::Clue(ClueAction::Answer(self, clue)));
    }
}
