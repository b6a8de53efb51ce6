//! What the filler has to say of the grid and of the slot at the cursor, worked out in the background.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Action;
use super::editor::GridEditor;
use crate::games::crosswords::builder::chosen_words::ChosenWords;
use crate::games::crosswords::builder::newspaper::request::{FillRequest, IndexedWords, SlotWords, Verdict};
use crate::games::crosswords::builder::newspaper::widgets::{CandidatePanel, Fillability};
use crate::games::crosswords::model::{Answer, Pattern, Slot};
use crate::ui::widgets::LongListState;
use crate::ui::{Context, Job, RenderContext, Screen};

/// A grid with more open cells than this for each block is not yet judged, unless it is as small as a mini.
const MOST_CELLS_PER_BLOCK: usize = 12;
const SMALL_AREA: usize = 49;

#[derive(Clone)]
pub enum Advice {
    Verdict(Verdict),
    Words(SlotWords),
}

pub struct Adviser {
    words: Arc<IndexedWords>,
    /// Each is `None` until its job is done.
    verdict: Option<Verdict>,
    slot_words: Option<SlotWords>,
    verdict_job: Option<Job>,
    words_job: Option<(Slot, Job)>,
    pub selected: Option<usize>,
    list: LongListState,
}

impl Adviser {
    pub fn new(words: &ChosenWords) -> Self {
        let (verdict, slot_words, verdict_job, words_job, selected, list) = Default::default();
        Self {
            words: Arc::new(IndexedWords::new(words)),
            verdict,
            slot_words,
            verdict_job,
            words_job,
            selected,
            list,
        }
    }

    pub fn request(&self, editor: &GridEditor) -> FillRequest {
        FillRequest::new(&editor.project, &self.words)
    }

    /// Starts afresh, after an edit.
    pub fn grid_changed(&mut self, editor: &GridEditor, context: &mut Context<impl Screen<Action = Action>>) {
        let (request, pattern) = (self.request(editor), editor.draft().pattern().clone());
        (self.verdict, self.words_job) = (None, None);
        self.verdict_job = (!needs_blocks(&pattern) && !pattern.is_full()).then(|| {
            context
                .spawn(move |progress| Action::Advice(Advice::Verdict(request.verdict(&pattern, progress))))
        });
        self.cursor_moved(editor, context);
    }

    /// Looks for the words of the slot at the cursor, unless that has been started.
    pub fn cursor_moved(&mut self, editor: &GridEditor, context: &mut Context<impl Screen<Action = Action>>) {
        let slot = editor.slot();
        if slot.is_some() && slot == self.words_job.as_ref().map(|(slot, _)| *slot) {
            return;
        }
        (self.slot_words, self.selected) = (None, None);
        let open = slot.map(|slot| (slot, editor.draft().pattern_for(slot)));
        self.words_job =
            open.filter(|(slot, pattern)| pattern.answer(*slot).is_none()).map(|(slot, pattern)| {
                let request = self.request(editor);
                (
                    slot,
                    context.spawn(move |progress| {
                        Action::Advice(Advice::Words(request.slot_words(&pattern, slot, progress)))
                    }),
                )
            });
    }

    pub fn take(&mut self, advice: Advice) {
        match advice {
            Advice::Verdict(verdict) => self.verdict = Some(verdict),
            Advice::Words(words) => self.slot_words = Some(words),
        }
    }

    pub fn word(&self, index: usize) -> Option<&Answer> {
        Some(&self.slot_words.as_ref()?.candidates.get(index)?.answer)
    }

    pub fn selected_word(&self) -> Option<&Answer> {
        self.word(self.selected?)
    }

    /// Stops at the ends.
    pub fn step(&mut self, steps: isize) {
        let last = self.slot_words.as_ref().and_then(|words| words.candidates.len().checked_sub(1));
        self.selected =
            last.map(|last| self.selected.map_or(0, |index| index.saturating_add_signed(steps).min(last)));
    }

    pub fn unfillable(&self) -> &[Slot] {
        self.verdict.as_ref().map_or(&[], |verdict| &verdict.unfillable)
    }

    pub fn fillability(&self, pattern: &Pattern) -> Fillability {
        match self.verdict.as_ref().map(|verdict| &verdict.fill) {
            _ if pattern.is_full() => Fillability::Full,
            _ if needs_blocks(pattern) => Fillability::NeedsBlocks,
            None => Fillability::Checking,
            Some(Ok(())) => Fillability::Fillable,
            Some(Err(error)) if error.is_certain() => {
                Fillability::Unfillable(self.unfillable().first().copied())
            }
            Some(Err(_)) => Fillability::Doubtful,
        }
    }

    pub fn render(
        &mut self,
        editor: &GridEditor,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let words = match (&self.slot_words, editor.slot()) {
            (Some(words), _) if !words.candidates.is_empty() => Ok(words),
            (Some(_), _) => Err("No word of the list has these letters. You can still type one."),
            (None, Some(slot)) if editor.draft().is_word_locked(slot) => Err("This word stays as it is."),
            (None, Some(_)) if self.words_job.is_none() => {
                Err("Its crossings leave no other. Ctrl-D erases it.")
            }
            (None, _) => Err(""),
        };
        let panel = CandidatePanel { theme: context.theme, words, selected: self.selected };
        context.render_clickable(panel, area, buf, &mut self.list, Action::TakeWord);
    }
}

pub fn needs_blocks(pattern: &Pattern) -> bool {
    let area = pattern.size().area();
    area > SMALL_AREA && area > pattern.block_count() * MOST_CELLS_PER_BLOCK
}
