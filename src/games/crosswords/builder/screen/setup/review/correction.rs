//! Adding a word to the list, or correcting one.

use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::model::{Answer, Wording};
use crate::games::crosswords::words::WordList;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::TextField;

/// A word as the user has typed it, in place of another or as a new one.
#[derive(Clone)]
pub struct Correction {
    replaces: Option<Answer>,
    answer: Answer,
    clue: String,
}

impl Correction {
    /// Asks for a new word, or for the correction of one in the list.
    pub fn prompt(replaces: Option<Answer>, list: &WordList) -> Prompt<Self> {
        let (title, text) = match replaces.as_ref().map(|answer| (answer, list.clue(answer))) {
            Some((answer, Some(clue))) => ("Correct a word", format!("{answer}: {clue}")),
            Some((answer, None)) => ("Correct a word", answer.to_string()),
            None => ("Add a word", String::new()),
        };
        let parse = move |typed: &str| {
            let (word, clue) = typed.split_once(':').unwrap_or((typed, ""));
            let answer: Answer = word.parse().map_err(|error| format!("This is no word: {error}."))?;
            if !(WordList::SHORTEST..=WordList::LONGEST).contains(&answer.len()) {
                return Err(format!("A word has {} to {} letters.", WordList::SHORTEST, WordList::LONGEST));
            }
            Ok(Self { replaces: replaces.clone(), answer, clue: clue.to_owned() })
        };
        Prompt::new(
            title,
            "A word, and after a colon its clue if you like.",
            TextField::new(&text, 1000),
            parse,
        )
    }

    /// Puts the word at the end of the list. A word that is there already is only moved to get a new clue.
    pub fn apply(&self, words: &mut ChosenWords) {
        let Self { replaces, answer, clue } = self;
        let gets_new_clue = !clue.trim().is_empty() && words.list().contains(answer);
        for outdated in replaces.iter().chain(gets_new_clue.then_some(answer)) {
            words.remove(outdated);
        }
        words.add(answer, Wording::of_clue(clue));
    }
}
