//! Letting the filler place letters or blocks. Nothing changes until its result arrives.

use super::editor::GridEditor;
use super::{Action, adviser};
use crate::games::crosswords::builder::newspaper::request::FillRequest;
use crate::games::crosswords::fill::FillError;
use crate::games::crosswords::model::{Pattern, Score, Slot};
use crate::games::crosswords::newspaper::Style;
use crate::ui::dialogs::{Dialog, Working};
use crate::ui::widgets::Notice;
use crate::ui::{Context, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FillKind {
    /// The empty cells.
    Rest,
    /// Every cell that is not locked.
    All,
    /// New blocks around the locked words.
    Blocks,
}

#[derive(Clone)]
pub enum FillOutcome {
    Letters(Result<Pattern, FillError>),
    Blocks(Option<Pattern>),
}

impl FillKind {
    /// What to ask first, if work would be lost: clues, or letters and blocks that were put there by hand.
    pub fn question(self, editor: &GridEditor) -> Option<Dialog<Action>> {
        let draft = editor.draft();
        let is_clued = |slot: &Slot| {
            !draft.is_word_locked(*slot) && draft.word(*slot).is_some_and(|word| word.clue.is_some())
        };
        let (title, text) = match self {
            Self::All if editor.view.slots.iter().any(is_clued) => {
                ("Refill", "A new fill keeps only the locked words, and the others have clues. Go on?")
            }
            Self::Blocks
                if editor.placed_blocks.as_ref() != Some(draft.pattern())
                    && draft.has_more_than_locked_words() =>
            {
                ("Place blocks", "Only the locked words stay. Every other letter and block goes. Go on?")
            }
            Self::Rest | Self::All | Self::Blocks => return None,
        };
        Some(Dialog::confirm(title, text, Action::StartFill(self)).cautious())
    }

    /// Opens a popup that does the work, and that cancels it when it is closed. Or else says why not.
    pub fn start(
        self,
        editor: &GridEditor,
        request: FillRequest,
        context: &mut Context<impl Screen<Action = Action>>,
    ) -> Notice {
        let (draft, seed) = (editor.draft(), editor.project.seed.unwrap_or_else(|| context.seed()));
        let work = match (self, Style::of_size(draft.pattern().size())) {
            (Self::Blocks, None) => {
                return Notice::bad(
                    "Blocks are placed for you on 5x5, 9x9 and 15x15. On other sizes, # places them.",
                );
            }
            (Self::Blocks, Some(style)) => {
                let fixed = draft.locked_words();
                Working::new("Placing blocks", move |progress| {
                    FillOutcome::Blocks(request.blocks(style, &fixed, seed, progress))
                })
            }
            (Self::Rest, _) if draft.pattern().is_full() => {
                return Notice::plain("The grid is full. Ctrl-R fills it again around the locked words.");
            }
            (Self::Rest | Self::All, _) => {
                let pattern =
                    if self == Self::All { draft.locked_letters() } else { draft.pattern().clone() };
                Working::new("Filling the grid", move |progress| {
                    FillOutcome::Letters(request.fill(&pattern, seed, progress))
                })
            }
        };
        context.ask(work, Action::Filled);
        Notice::default()
    }
}

impl FillOutcome {
    pub fn apply(self, editor: &mut GridEditor) -> Notice {
        editor.project.advance_seed();
        let (pattern, report) = match self {
            Self::Letters(Ok(pattern)) => {
                (pattern, "Filled. Ctrl-R tries another fill, and Ctrl-K writes the clues.")
            }
            Self::Blocks(Some(pattern)) => {
                editor.placed_blocks = Some(pattern.clone());
                (pattern, "Placed the blocks. Ctrl-B tries others, and Ctrl-F fills the grid.")
            }
            Self::Blocks(None) => {
                return Notice::bad(
                    "No legal blocks fit. Each locked word needs room for one as long a half turn away, and leaves 0 or 3 cells or more beside it.",
                );
            }
            Self::Letters(Err(error)) => return refusal(&error, editor),
        };
        editor.project.draft.replace(pattern).map_or_else(Notice::bad, |()| Notice::good(report))
    }
}

/// Moves the cursor to the slot to change.
fn refusal(error: &FillError, editor: &mut GridEditor) -> Notice {
    if adviser::needs_blocks(editor.draft().pattern()) {
        return Notice::bad("So open a grid cannot be filled. # places a block, and Ctrl-B places them all.");
    }
    let draft = editor.draft();
    let advice = match draft.min_score {
        Score(0) if draft.locked_letters() == *draft.pattern() => "Try a block near it.".to_owned(),
        Score(0) => "Erase words near it, or let Ctrl-R refill all.".to_owned(),
        score => format!("The lowest score is {score}, and + changes it."),
    };
    let cause = match error {
        FillError::NoWordFits { slot, .. } | FillError::Impossible(slot) => format!("Nothing fits {slot}."),
        FillError::NotFound(slot) => format!("No fill was found, and {slot} is the hardest."),
        FillError::NoWordOfLength(slot) | FillError::TooFewWords { slot, .. } => {
            format!("There are too few words as long as {slot}.")
        }
        FillError::Repeated { first, second } => format!("{second} repeats {first}."),
        FillError::LoneCell(cell) => format!("The cell at {} is in no word.", cell.in_words()),
    };
    error.slot().into_iter().for_each(|slot| editor.go_to(slot));
    Notice::bad(format!("{cause} {advice}"))
}
