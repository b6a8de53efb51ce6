//! Reading a word list without holding up a screen.

use super::chosen_words::ChosenWords;
use crate::arcade::Progress;
use crate::disk::FileError;
use crate::ui::dialogs::{Dialog, Working};
use crate::ui::{Context, Screen};

/// Reads a short list at once, and a long one behind a popup that can be cancelled. The screen gets the
/// result as an action.
pub fn read_words<S: Screen>(
    words: ChosenWords,
    screen: &mut S,
    context: &mut Context<S>,
    action: fn(Result<Box<ChosenWords>, FileError>) -> S::Action,
) {
    if words.is_slow_to_read() {
        let title = format!("Reading {}", words.name());
        context.ask(Working::new(title, |_: &Progress| words.read().map(Box::new)), action);
    } else {
        screen.act(action(words.read().map(Box::new)), context);
    }
}

pub fn read_failure_dialog(error: &FileError) -> Dialog<()> {
    let text = format!("{error}\n\nThe board is as you left it. Ctrl-L chooses another list.");
    Dialog::notice("Cannot read the word list", text)
}
