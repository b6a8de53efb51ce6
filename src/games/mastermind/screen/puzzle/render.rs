//! The widgets that show a puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::action::{Action, GUESS_ACTIONS};
use super::ending::PuzzleEnding;
use crate::games::mastermind::rules::{Clue, PuzzleRound, first_contradicted};
use crate::games::mastermind::screen::guess_editor::GuessEditor;
use crate::games::mastermind::screen::layout::{ScreenAreas, SidePanels, render_dragged};
use crate::games::mastermind::screen::row_edit::{DraggedPeg, RowEdit};
use crate::games::mastermind::widgets::{
    BoardInput, BoardTarget, ControlsPanel, PegBoard, PegBoardLayout, RulesPanel, StakePanel,
};
use crate::ui::widgets::{Confetti, Notice};
use crate::ui::{ClickMap, RenderContext, Theme};

pub struct PuzzleView<'a> {
    pub round: &'a PuzzleRound,
    pub editor: &'a GuessEditor,
    pub notice: &'a Notice,
    pub ending: Option<&'a PuzzleEnding>,
}

impl<'a> PuzzleView<'a> {
    /// The board at the left. At the right the stars and the controls, or the result.
    pub fn render(self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, Self { round, editor, .. }) = (context.theme, &self);
        let (holes, rows) =
            (round.puzzle().rules().length(), round.puzzle().clues().len() + PuzzleRound::TRIES);
        let layout = PegBoardLayout::fitting(area.as_size(), holes, rows, theme);
        let areas = ScreenAreas::new(area, layout);
        let board =
            PegBoard::for_puzzle(theme, layout, round).peg_set(editor.peg_set()).faulted(self.broken_clue());
        if let Some(ending) = self.ending {
            let board = board.reveal_progress(context.effects.progress(ending.effects.reveal));
            context.render_clickable(board, areas.board, buf, &mut ClickMap::default(), action_for);
            ending.render(round, editor.peg_set(), areas.header.union(areas.side), buf, context);
            return Confetti::new(theme, context.effects.progress(ending.effects.confetti)).render(area, buf);
        }
        let dragged = context.dragged.as_ref().and_then(|target| editor.dragged_from(target));
        let board = editor.with_notes(board).input(BoardInput::Guess(editor.view(dragged)));
        context.render_clickable(board, areas.board, buf, &mut ClickMap::default(), action_for);
        StakePanel { theme, stars: round.stars_at_stake() }.render(areas.header, buf);
        self.panels(dragged, theme).render(areas.side, buf, context);
        render_dragged(dragged, editor.peg_set(), area, buf, context);
    }

    fn panels(&self, dragged: Option<DraggedPeg>, theme: &'a Theme) -> SidePanels<'a, Action> {
        let (tools, buttons) = GUESS_ACTIONS.buttons(self.editor, ("Levels", Action::OpenLevels));
        let tries = self.round.tries();
        let controls = ControlsPanel {
            theme,
            title: format!("Try {} of {}", tries.len() + 1, PuzzleRound::TRIES),
            last_clue: tries.last().map(|&turn| self.editor.peg_set().spell_turn(turn)),
            codes_left: None,
            message: dragged.map(DraggedPeg::prompt).unwrap_or_else(|| self.message()),
            palette: self.editor.palette(),
            tools,
            buttons,
        };
        let rules =
            RulesPanel::new(theme, "One code fits every clue:".to_owned(), self.round.puzzle().rules(), None);
        SidePanels { controls, rules, editor: Some(self.editor) }
    }

    fn message(&self) -> Notice {
        let (notes, peg_set) = (self.editor.notes(), self.editor.peg_set());
        let slip = || {
            let tried = self.round.tries().last().filter(|_| !notes.has_hint())?.guess;
            let Some(row) = self.broken_clue() else {
                return Some(Notice::bad("That fits the clues, but the\ncode repeats no colour."));
            };
            let turn = self.round.rows()[row];
            let (guess, earned) = (peg_set.spell(turn.guess), Clue::between(tried, turn.guess));
            Some(Notice::bad(format_args!(
                "That does not fit clue {}:\n{guess} would earn {earned}",
                row + 1
            )))
        };
        let answer = Some(self.notice.clone()).filter(|notice| !notice.is_empty());
        answer
            .or_else(|| notes.prompt())
            .or_else(|| notes.hint_sentence(peg_set).map(Notice::good))
            .or_else(slip)
            .unwrap_or_else(|| Notice::plain("Work out the code from the\nclues, then enter it."))
    }

    /// The clue that the last try does not fit, unless a hint has come since.
    fn broken_clue(&self) -> Option<usize> {
        let tried = self.round.tries().last().filter(|_| !self.editor.notes().has_hint())?;
        first_contradicted(self.round.puzzle().clues(), tried.guess)
    }
}

fn action_for(target: BoardTarget) -> Action {
    match target {
        BoardTarget::Hole(hole) => RowEdit::Pick(hole).into(),
        BoardTarget::EarlierGuess { row, peg } => RowEdit::Reuse { row, peg }.into(),
        BoardTarget::ComputerGuess(_) | BoardTarget::Code => unreachable!("a puzzle's board takes no clues"),
    }
}
