//! Letting the filler place letters or blocks. Nothing changes until its result arrives.

use super::editor::GridEditor;
use super::{Action, adviser};
use crate::arcade::text;
use crate::games::crosswords::builder::newspaper::request::FillRequest;
use crate::games::crosswords::fill::FillError;
use crate::games::crosswords::model::{Pattern, PatternCell};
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
    /// What to ask first, if words that are not locked would be lost with the blocks.
    pub fn question(self, editor: &GridEditor) -> Option<Dialog<Action>> {
        let text = "New blocks keep only the locked words, and erase every other letter. Go on?";
        (self == Self::Blocks && editor.draft().locked_letters() != *editor.draft().pattern())
            .then(|| Dialog::confirm("Place blocks", text, Action::StartFill(self)).cautious())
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
                (pattern, "Placed the blocks. Ctrl-B tries others, and Ctrl-F fills the grid.")
            }
            Self::Blocks(None) => {
                return Notice::bad(
                    "No legal blocks fit around the locked words. Long entries need partners of their length a half turn away, and three rows from the edge.",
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
    let Some(slot) = error.slot() else { return Notice::bad(text::sentence(&error.to_string())) };
    editor.go_to(slot);
    let has_letters = editor.draft().pattern().open_cells().any(|cell| {
        editor.draft().pattern().cell(cell) != PatternCell::Empty && !editor.draft().is_locked(cell)
    });
    let advice =
        if has_letters { "Erase words near it, or let Ctrl-R refill all." } else { "Try a block near it." };
    Notice::bad(format!("{} {advice}", text::sentence(&error.to_string())))
}
