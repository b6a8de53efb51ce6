//! Adding a word to the list, or correcting one.

use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::model::{Answer, Spelling, Wording};
use crate::games::crosswords::words;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::TextField;

/// A word as the user has typed it, in place of another or as a new one.
#[derive(Clone)]
pub struct Correction {
    replaces: Option<Answer>,
    answer: Answer,
    wording: Wording,
}

impl Correction {
    /// Asks for a new word, or for the correction of one in the list.
    pub fn prompt(replaces: Option<Answer>, chosen_words: &ChosenWords) -> Prompt<Self> {
        let old = replaces.as_ref().map(|answer| chosen_words.list().wording(answer)).unwrap_or_default();
        let word = old.spelling.as_deref().map(str::to_owned).or(replaces.as_ref().map(Answer::to_string));
        let (title, text) = match (&word, &old.clue) {
            (Some(word), Some(clue)) => ("Correct a word", format!("{word}: {clue}")),
            (Some(word), None) => ("Correct a word", word.clone()),
            (None, _) => ("Add a word", String::new()),
        };
        let casing = chosen_words.casing().unwrap_or_default();
        let parse = move |typed: &str| {
            let (written, clue) = typed.split_once(':').unwrap_or((typed, ""));
            let answer = match replaces.clone().filter(|_| word.as_deref() == Some(written.trim())) {
                Some(unchanged) => unchanged,
                None => words::answer(written.trim(), casing)
                    .map_err(|error| format!("This is no word: {error}."))?,
            };
            // The field shows no italics, so a clue that was left alone keeps its own.
            let clue = old.clue.clone().filter(|old| &**old == clue.trim()).or(Wording::of_clue(clue).clue);
            let wording = Wording { clue, spelling: Spelling::new(written, &answer) };
            Ok(Self { replaces: replaces.clone(), answer, wording })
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
        let Self { replaces, answer, wording } = self;
        let gets_new_clue = wording.clue.is_some() && words.list().contains(answer);
        for outdated in replaces.iter().chain(gets_new_clue.then_some(answer)) {
            words.remove(outdated);
        }
        words.add(answer, wording.clone());
    }
}
