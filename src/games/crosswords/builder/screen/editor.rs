//! The board with its cursor, and the edits that are made to it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::clues::ClueAction;
use super::{Action, messages};
use crate::games::crosswords::builder::project::BuilderProject;
use crate::games::crosswords::builder::rules::{BuilderCursor, PlacementError, Script, touching_words};
use crate::games::crosswords::builder::widgets::{BoardSummary, DraftGrid, PreviewedWord};
use crate::games::crosswords::model::{Board, Placement, Position, Size};
use crate::games::crosswords::widgets::GridState;
use crate::games::crosswords::words::WordList;
use crate::ui::dialogs::Prompt;
use crate::ui::widgets::{Notice, TextField};
use crate::ui::{ClickMap, Effect, RenderContext, Services};

const TITLE_LIMIT: usize = 100;
/// How long the highlight takes to sweep over one new word, and over those of a fill.
const WORD_SWEEP_MILLISECONDS: u64 = 400;
const FILL_SWEEP_MILLISECONDS: u64 = 700;

#[derive(Clone)]
pub enum BoardEdit {
    /// Take off the word under the cursor.
    RemoveWord,
    Clear,
    Undo,
    Redo,
    SetTitle(String),
    Resize(Size),
}

pub struct RefusedWord {
    pub word: Box<Placement>,
    pub error: PlacementError,
}

pub struct BoardEditor {
    pub project: BuilderProject,
    pub cursor: BuilderCursor,
    /// The cells in which words touch by accident.
    touching_cells: Vec<Position>,
    /// The cells of the words that were placed last, in reading order.
    new_cells: Vec<Position>,
    sweep: Effect,
    grid: GridState,
}

impl BoardEditor {
    pub fn new(project: BuilderProject) -> Self {
        let first_word = project.board().words().first();
        Self {
            cursor: first_word.map_or(BuilderCursor::TOP_LEFT, BuilderCursor::at_start_of),
            touching_cells: touching_cells(project.board()),
            new_cells: Vec::new(),
            sweep: Effect::default(),
            grid: GridState::default(),
            project,
        }
    }

    pub fn board(&self) -> &Board {
        self.project.board()
    }

    pub fn list(&self) -> &WordList {
        self.project.chosen_words.list()
    }

    /// The index of the word under the cursor.
    pub fn current_word(&self) -> Option<usize> {
        self.project.draft.word_at(self.cursor.position, self.cursor.direction)
    }

    /// The cursor at the start of the word with this index, or where it is if there is none.
    pub fn start_of_word(&self, index: usize) -> BuilderCursor {
        self.board().words().get(index).map_or(self.cursor, BuilderCursor::at_start_of)
    }

    /// The index of the word this many places after the current one, stopping at the ends.
    pub fn word_after(&self, steps: isize) -> usize {
        let last = self.board().words().len().saturating_sub(1);
        self.current_word().map_or(0, |word| word.saturating_add_signed(steps).min(last))
    }

    pub fn place(&mut self, word: Placement, services: &Services) -> Result<Notice, RefusedWord> {
        let crossings = match self.project.draft.place(self.project.chosen_words.list(), word.clone()) {
            Ok(crossings) => crossings,
            Err(error) => return Err(RefusedWord { word: Box::new(word), error }),
        };
        let notice = messages::placed(&word, crossings);
        self.highlight_new_words(&[word], services.effect(WORD_SWEEP_MILLISECONDS));
        self.board_changed();
        Ok(notice)
    }

    /// Takes the words of a generated board as one edit, unless none is new.
    pub fn take_generated_board(&mut self, generated: Board, services: &Services) -> Notice {
        let is_new = |word: &&Placement| !self.board().words().contains(word);
        let new_words: Vec<Placement> = generated.words().iter().filter(is_new).cloned().collect();
        let notice = messages::after_fill(new_words.len(), self.list().unplaced(&generated));
        if !new_words.is_empty() {
            self.project.draft.take_generated(generated);
            self.highlight_new_words(&new_words, services.effect(FILL_SWEEP_MILLISECONDS));
            self.board_changed();
        }
        notice
    }

    pub fn apply(&mut self, edit: BoardEdit) -> Notice {
        let draft = &mut self.project.draft;
        let notice = match edit {
            BoardEdit::RemoveWord => self.remove_current_word(),
            BoardEdit::Clear => {
                self.project.add_placed_words_to_list();
                self.project.draft.clear();
                Notice::plain("Cleared the board. Ctrl-Z brings the words back.")
            }
            BoardEdit::Undo => {
                Notice::plain(if draft.undo() { "Undone" } else { "There is nothing to undo" })
            }
            BoardEdit::Redo => {
                Notice::plain(if draft.redo() { "Redone" } else { "There is nothing to redo" })
            }
            BoardEdit::SetTitle(title) => {
                draft.set_title(&title);
                Notice::default()
            }
            BoardEdit::Resize(size) => match draft.resize(size) {
                Ok(()) => Notice::plain(format!("The board is now {size}")),
                Err(error) => Notice::bad(error),
            },
        };
        self.board_changed();
        notice
    }

    pub fn title_prompt(&self) -> Prompt<String> {
        let field = TextField::new(&self.board().about.title, TITLE_LIMIT);
        let hint = "It names the board in lists, and heads the printed page.";
        Prompt::for_text("Title", hint, field)
    }

    /// The cursor is drawn at `target`, where the next word would go.
    pub fn render_board(
        &mut self,
        target: BuilderCursor,
        previewed: Option<PreviewedWord>,
        script: Script,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let grid = DraftGrid {
            theme: context.theme,
            board: self.project.board(),
            script,
            cursor: target,
            current_word: self.current_word(),
            previewed,
            touching_cells: &self.touching_cells,
            new_cells: &self.new_cells,
            sweep: context.effects.progress(self.sweep),
        };
        context.render_clickable(grid, area, buf, &mut self.grid, Action::ClickGrid);
    }

    pub fn render_summary(&self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let summary = BoardSummary {
            theme: context.theme,
            draft: &self.project.draft,
            current_word: self.current_word(),
        };
        let ask_clue = |word| Action::Clue(ClueAction::Ask(word));
        context.render_clickable(summary, area, buf, &mut ClickMap::default(), ask_clue);
    }

    fn remove_current_word(&mut self) -> Notice {
        self.project.add_placed_words_to_list();
        match self.current_word().and_then(|word| self.project.draft.remove(word)) {
            Some(removed) if removed.touching.is_empty() => Notice::plain(removed.to_string()),
            Some(removed) => Notice::bad(removed),
            None => Notice::bad(format!("There is no word at {}", self.cursor.position)),
        }
    }

    /// Moves the cursor to the first of some new words, and starts the highlight that sweeps over them.
    fn highlight_new_words(&mut self, words: &[Placement], sweep: Effect) {
        self.cursor = words.first().map_or(self.cursor, BuilderCursor::at_start_of);
        self.new_cells = words.iter().flat_map(Placement::cells).collect();
        self.new_cells.sort_unstable();
        self.new_cells.dedup();
        self.sweep = sweep;
    }

    fn board_changed(&mut self) {
        self.cursor = self.cursor.clamped(self.board().size());
        self.touching_cells = touching_cells(self.board());
    }
}

fn touching_cells(board: &Board) -> Vec<Position> {
    touching_words(board).into_iter().flat_map(|words| words.cells).collect()
}
