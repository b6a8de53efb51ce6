//! The questions that end in an edit.

use super::Action;
use super::editor::{Edit, GridEditor};
use crate::arcade::text;
use crate::games::crosswords::builder::newspaper::request::FillRequest;
use crate::games::crosswords::builder::newspaper::rules::{Detail, EditError, WordPattern};
use crate::games::crosswords::chooser::size_prompt;
use crate::games::crosswords::model::{Answer, Casing, Score};
use crate::ui::dialogs::{ListPrompt, Prompt};
use crate::ui::widgets::TextField;
use crate::ui::{Context, Screen};

const NAME_LIMIT: usize = 100;
const TEXT_LIMIT: usize = 4000;
/// The most words that a search lists.
const MOST_FOUND: usize = 500;

#[derive(Clone)]
pub enum GridPrompt {
    Find,
    /// Offers to ban this word, or else the one at the cursor.
    Ban(Option<Answer>),
    MinScore,
    /// Its answer leads to the next detail.
    Detail(Detail),
    Size,
}

impl GridPrompt {
    pub fn ask(
        self,
        editor: &GridEditor,
        request: FillRequest,
        context: &mut Context<impl Screen<Action = Action>>,
    ) {
        match self {
            Self::Find => context.ask(find_prompt(editor, request), |word| Action::Edit(Edit::Write(word))),
            Self::Ban(word) => context.ask(ban_prompt(word, editor), |words| Action::Edit(Edit::Ban(words))),
            Self::MinScore => {
                let hint = "Words that score less are neither offered nor filled in. In the lexicon, 40 leaves out abbreviations and other glue.";
                let field = TextField::suggesting(&editor.draft().min_score.to_string(), 10);
                let prompt = Prompt::new("Lowest score", hint, field, |typed| {
                    typed.parse::<Score>().map_err(text::sentence)
                });
                context.ask(prompt, |score| Action::Edit(Edit::SetMinScore(score)));
            }
            Self::Detail(detail) => {
                context.ask(detail_prompt(detail, editor), move |typed| {
                    Action::Edit(Edit::SetDetail(detail, typed))
                });
            }
            Self::Size => context
                .ask(size_prompt(editor.draft().pattern().size()), |size| Action::Edit(Edit::Resize(size))),
        }
    }
}

fn find_prompt(editor: &GridEditor, request: FillRequest) -> ListPrompt<Answer> {
    let (slot, casing) = (editor.slot(), editor.script.casing);
    let outline = slot.map(|slot| editor.draft().pattern().outline(slot)).unwrap_or_default();
    let offer = move |typed: &str| match WordPattern::read(typed, casing) {
        Ok(pattern) => request
            .matching(&pattern)
            .take(MOST_FOUND)
            .map(|(word, score)| (word.to_string(), score.to_string()))
            .collect(),
        Err(_) => Vec::new(),
    };
    let parse = move |typed: &str| {
        let answer = word(typed, casing).map_err(|_| "No word matches this.")?;
        match slot.ok_or("The cursor is on no slot. Esc goes back.")? {
            slot if slot.length == answer.len() => Ok(answer),
            slot => Err(text::sentence(&EditError::WrongLength { answer, slot }.to_string())),
        }
    };
    let hint = "? is any letter, and * any run of letters, as in S?A?? or *BERRY. Choose with ↑↓, and Enter writes the word at the cursor.";
    ListPrompt::new(
        Prompt::new("Find words", hint, TextField::suggesting(&outline, NAME_LIMIT), parse),
        offer,
    )
}

/// The whole list of banned words, so that one can be taken off it too.
fn ban_prompt(chosen: Option<Answer>, editor: &GridEditor) -> Prompt<Vec<Answer>> {
    let (draft, casing) = (editor.draft(), editor.script.casing);
    let chosen = chosen
        .or_else(|| draft.pattern().answer(editor.slot()?))
        .filter(|word| !draft.banned().contains(word));
    let words: Vec<String> = draft.banned().iter().chain(&chosen).map(ToString::to_string).collect();
    let hint = "These are erased, and never offered or filled in again. Take one out to allow it.";
    Prompt::new("Banned words", hint, TextField::new(&words.join(" "), TEXT_LIMIT), move |typed| {
        typed.split([' ', ',']).filter(|typed| !typed.is_empty()).map(|typed| word(typed, casing)).collect()
    })
}

fn word(typed: &str, casing: Casing) -> Result<Answer, String> {
    casing.prepare(typed).parse().map_err(|error| format!("{} is no word: {error}.", text::excerpt(typed)))
}

fn detail_prompt(detail: Detail, editor: &GridEditor) -> Prompt<String> {
    let (title, hint, limit) = match detail {
        Detail::Title => (
            "Title",
            "It names the puzzle in lists, and heads the printed page. The author comes next.",
            NAME_LIMIT,
        ),
        Detail::Author => ("Author", "Solvers see it under the title. The notes come next.", NAME_LIMIT),
        Detail::Notes => {
            ("Notes", "What solvers should know before they start, such as the theme.", TEXT_LIMIT)
        }
    };
    let field = TextField::new(detail.of(&mut editor.draft().board().about.clone()), limit);
    Prompt::for_text(title, hint, field)
}
