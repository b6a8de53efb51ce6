//! The keys and buttons that put a guess together, in a game and in a puzzle alike.

use super::guess_editor::GuessEditor;
use super::note_editor::NoteEdit;
use super::row_edit::{RowAction, RowEdit};
use crate::ui::{Command, Key};

pub type Buttons<A> = Vec<(&'static str, A)>;

/// What a screen does with a full row and when asked for a hint.
pub struct GuessActions<A> {
    pub guess: A,
    /// A race has no hints.
    pub hint: Option<A>,
}

impl<A: RowAction> GuessActions<A> {
    /// For a board of so many guesses. A screen's `own` commands come after those that are used most.
    pub fn commands(self, editor: &GuessEditor, guesses: usize, own: Vec<Command<A>>) -> Vec<Command<A>> {
        if editor.notes().is_crossing() {
            return crossing();
        }
        let mut commands = vec![
            Command::new(Key::Enter, "Guess", self.guess),
            Command::new(Key::Ctrl('x'), "Cross out", RowEdit::Note(NoteEdit::Begin)).in_menu(),
            Command::new(Key::Ctrl('k'), "Hold", RowEdit::Hold).in_menu(),
        ];
        commands.extend(self.hint.map(|hint| Command::new(Key::Ctrl('t'), "Hint", hint).in_menu()));
        commands.extend(own);
        commands.extend(editor.next_reuse(guesses).map(|edit| Command::new(Key::Tab, "Reuse", edit)));
        commands.push(Command::new(Key::Backspace, "Undo", RowEdit::Undo));
        commands.extend(row_editing());
        commands
    }

    /// The tools, and the buttons below them, which end with a screen's `own`.
    pub fn buttons(
        self,
        editor: &GuessEditor,
        own: impl Into<Option<(&'static str, A)>>,
    ) -> (Buttons<A>, Buttons<A>) {
        let note = |label, edit| (label, RowEdit::Note(edit).into());
        if editor.notes().is_crossing() {
            return (vec![note("Clear notes", NoteEdit::Clear)], vec![note("Done", NoteEdit::End)]);
        }
        let tools = [note("Cross out", NoteEdit::Begin), ("Hold", RowEdit::Hold.into())];
        (
            tools.into_iter().chain(self.hint.map(|hint| ("Hint", hint))).collect(),
            [("Guess", self.guess), ("Undo", RowEdit::Undo.into())].into_iter().chain(own.into()).collect(),
        )
    }
}

fn crossing<A: RowAction>() -> Vec<Command<A>> {
    let command = |key, label, edit| Command::new(key, label, RowEdit::Note(edit));
    vec![
        command(Key::Enter, "Done", NoteEdit::End).or(Key::Ctrl('x')).or(Key::Esc),
        command(Key::Down, "Pick a hole", NoteEdit::Step(1)).or(Key::Right).shown_as("↑↓"),
        command(Key::Up, "Hole before", NoteEdit::Step(-1)).or(Key::Left).help_only(),
        command(Key::Delete, "Clear notes", NoteEdit::Clear),
    ]
}

pub fn row_editing<A: RowAction>() -> [Command<A>; 5] {
    [
        Command::new(Key::Left, "Hole to the left", RowEdit::Step(-1)),
        Command::new(Key::Right, "Hole to the right", RowEdit::Step(1)),
        Command::new(Key::Up, "Next colour", RowEdit::Cycle { forwards: true }),
        Command::new(Key::Down, "Colour before", RowEdit::Cycle { forwards: false }),
        Command::new(Key::Delete, "Empty the hole", RowEdit::EmptyHole),
    ]
    .map(Command::help_only)
}
