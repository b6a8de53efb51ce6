//! The word list: reading it, and showing which of its words are on the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::Action;
use super::clues::ClueAction;
use super::editor::BoardEditor;
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::builder::rules::UnplacedWords;
use crate::games::crosswords::builder::widgets::{PlacedWordsPanel, UnplacedPanel};
use crate::games::crosswords::chooser::WordSource;
use crate::ui::RenderContext;
use crate::ui::widgets::{LongListState, Notice};

/// The panel of placed words has room for at least this many.
const MIN_PLACED_ROWS: u16 = 6;
const MIN_UNPLACED_HEIGHT: u16 = 6;

/// When the list's source is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReadTime {
    /// A file is read as the screen opens, so that its progress or its fault is the first thing seen.
    WhenShown,
    /// Packs are read after the first frame, and before the first key.
    AfterFirstFrame,
}

pub struct WordListPane {
    /// `None` once the source has been tried.
    pending_read: Option<ReadTime>,
    unplaced: UnplacedWords,
    placed_list: LongListState,
}

impl WordListPane {
    pub fn new(editor: &BoardEditor) -> Self {
        let chosen_words = &editor.project.chosen_words;
        let is_built_in = chosen_words.source().is_some_and(WordSource::is_built_in);
        let read_time = if is_built_in { ReadTime::AfterFirstFrame } else { ReadTime::WhenShown };
        Self {
            pending_read: chosen_words.is_unread().then_some(read_time),
            unplaced: UnplacedWords::new(editor.board(), editor.list()),
            placed_list: LongListState::default(),
        }
    }

    /// Follows any change to the board or the list.
    pub fn refresh(&mut self, editor: &BoardEditor) {
        self.unplaced = UnplacedWords::new(editor.board(), editor.list());
    }

    pub fn unplaced(&self) -> &UnplacedWords {
        &self.unplaced
    }

    /// Whether the source is to be read now. It says so only once.
    pub fn take_pending_read(&mut self, now: ReadTime) -> bool {
        self.pending_read.take_if(|time| *time == now).is_some()
    }

    /// How much the list holds and how it was read, or that reading it was cancelled or failed.
    pub fn status(&self, chosen_words: &ChosenWords) -> Notice {
        let name = chosen_words.name();
        let Some(report) = chosen_words.report() else {
            let was_tried = chosen_words.is_unread() && self.pending_read.is_none();
            let text = format!("{name} has not been read. Ctrl-L chooses a word list.");
            return if was_tried { Notice::bad(text) } else { Notice::default() };
        };
        let summary = chosen_words.summary();
        // Several remarks may be cut short, and so the key to them comes first.
        Notice::plain(match &report.remarks().collect::<Vec<_>>()[..] {
            [remark] => format!("{name}: {summary}. {remark} Ctrl-L shows the list."),
            remarks => format!("{name}: {summary}. Ctrl-L shows the list. {}", remarks.join(" "))
                .trim_end()
                .to_owned(),
        })
    }

    /// The words on the board, and in what room they leave, those that are not. A click goes to a word, and
    /// another asks for its clue.
    pub fn render(
        &mut self,
        editor: &BoardEditor,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let (theme, words, current_word) = (context.theme, editor.board().words(), editor.current_word());
        let placed_height = MIN_PLACED_ROWS.max(words.len() as u16) + 2;
        let unplaced_height = match self.unplaced.count {
            0 => 0,
            _ => area.height.saturating_sub(placed_height).max(MIN_UNPLACED_HEIGHT),
        };
        let [placed, unplaced] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(unplaced_height)]).areas(area);
        let action = |word| match current_word {
            Some(current) if current == word => Action::Clue(ClueAction::Ask(word)),
            _ => Action::GoToWord(word),
        };
        let panel = PlacedWordsPanel { theme, board: editor.board(), current_word };
        context.render_clickable(panel, placed, buf, &mut self.placed_list, action);
        UnplacedPanel { theme, unplaced: &self.unplaced }.render(unplaced, buf);
    }
}
