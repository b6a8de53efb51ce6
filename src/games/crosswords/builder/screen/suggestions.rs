//! The words that fit at the cursor, found without holding up a frame.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Action;
use super::clues::ClueAction;
use super::filling::FillScope;
use super::word_input::PlaceAction;
use crate::games::crosswords::builder::project::BuilderProject;
use crate::games::crosswords::builder::rules::{
    BuilderCursor, PlacementPreview, Suggestion, UnplacedWords, suggest,
};
use crate::games::crosswords::builder::saving::FileAction;
use crate::games::crosswords::builder::widgets::{
    NextStep, NextStepsPanel, SuggestionPanel, SuggestionTarget,
};
use crate::games::crosswords::model::Placement;
use crate::ui::widgets::LongListState;
use crate::ui::{ClickMap, Context, Job, RenderContext, Screen};

const MOST_SUGGESTIONS: usize = 60;
/// A list of more words than this cannot be searched within a frame.
const LONG_LIST: usize = 150_000;
/// A long list is searched once no key has come for this long, so a held key starts no searches.
const LONG_LIST_DELAY: Duration = Duration::from_millis(120);

enum SuggestionSearch {
    /// It starts after this long.
    Scheduled(Duration),
    /// Leaving this state cancels the job, so a result that is out of date never arrives.
    Running {
        _job: Job,
    },
    Finished(Vec<Suggestion>),
}

pub struct Suggestions {
    search: SuggestionSearch,
    /// The suggestion that Enter would place.
    selected: Option<usize>,
    /// A word that was just refused only for not being listed. The suggestions are its near matches.
    unlisted: Option<Placement>,
    list: LongListState<SuggestionTarget>,
}

/// Suggestions that are looked for after the next frame.
impl Default for Suggestions {
    fn default() -> Self {
        Self::in_state(SuggestionSearch::Scheduled(Duration::ZERO))
    }
}

impl Suggestions {
    /// Searches a short list at once, and schedules the search of a long one.
    pub fn new(project: &BuilderProject, preview: &PlacementPreview) -> Self {
        Self::in_state(if project.chosen_words.list().len() > LONG_LIST {
            SuggestionSearch::Scheduled(LONG_LIST_DELAY)
        } else {
            SuggestionSearch::Finished(prepare_search(project, preview)())
        })
    }

    /// An offer to add a word to the list, and the listed words that it may be a slip for.
    pub fn for_unlisted(word: Placement, near_matches: Vec<Suggestion>) -> Self {
        Self { unlisted: Some(word), ..Self::in_state(SuggestionSearch::Finished(near_matches)) }
    }

    fn in_state(search: SuggestionSearch) -> Self {
        Self { search, selected: None, unlisted: None, list: LongListState::default() }
    }

    pub fn get(&self, index: usize) -> Option<&Suggestion> {
        self.search.results()?.get(index)
    }

    /// The suggestion under the pointer, or else the selected one.
    pub fn previewed(&self, hovered: Option<&Action>) -> Option<&Suggestion> {
        match hovered {
            Some(Action::Place(PlaceAction::Suggestion(index))) => self.get(*index),
            _ => self.get(self.selected?),
        }
    }

    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn unlisted(&self) -> Option<&Placement> {
        self.unlisted.as_ref()
    }

    /// Whether the search has finished, and found nothing.
    pub fn found_none(&self) -> bool {
        self.search.results().is_some_and(<[_]>::is_empty)
    }

    /// How long until a scheduled search starts.
    pub fn wake_in(&self) -> Option<Duration> {
        match self.search {
            SuggestionSearch::Scheduled(delay) => Some(delay),
            _ => None,
        }
    }

    /// Starts a scheduled search on a worker, once it is due.
    pub fn tick(
        &mut self,
        elapsed: Duration,
        project: &BuilderProject,
        preview: &PlacementPreview,
        context: &mut Context<impl Screen<Action = Action>>,
    ) {
        let SuggestionSearch::Scheduled(delay) = &mut self.search else { return };
        *delay = delay.saturating_sub(elapsed);
        if delay.is_zero() {
            let search = prepare_search(project, preview);
            let job = context.spawn(move |_| Action::SuggestionsFound(search()));
            self.search = SuggestionSearch::Running { _job: job };
        }
    }

    pub fn finish_search(&mut self, found: Vec<Suggestion>) {
        self.search = SuggestionSearch::Finished(found);
    }

    /// Moves the selection, going round at the ends. It cannot wait for a worker, so searches now if need be.
    pub fn step(&mut self, steps: isize, project: &BuilderProject, preview: &PlacementPreview) {
        if self.search.results().is_none() {
            self.finish_search(prepare_search(project, preview)());
        }
        let count = self.search.results().map_or(0, <[_]>::len) as isize;
        let from = self.selected.map_or(if steps > 0 { -1 } else { 0 }, |selected| selected as isize);
        self.selected = (from + steps).checked_rem_euclid(count).map(|selected| selected as usize);
    }

    /// Where nothing fits, it shows the next steps instead, or the unplaced words if `names_unplaced`.
    pub fn render(
        &mut self,
        cursor: BuilderCursor,
        unplaced: &UnplacedWords,
        names_unplaced: bool,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let theme = context.theme;
        if self.found_none() && self.unlisted.is_none() {
            let panel = NextStepsPanel { theme, cursor, unplaced, names_unplaced };
            return context.render_clickable(panel, area, buf, &mut ClickMap::default(), next_step_action);
        }
        let panel = SuggestionPanel {
            theme,
            cursor,
            suggestions: self.search.results(),
            selected: self.selected,
            unlisted: self.unlisted.as_ref().map(|word| &word.answer),
            unplaced_count: unplaced.count,
        };
        context.render_clickable(panel, area, buf, &mut self.list, |target| match target {
            SuggestionTarget::Suggestion(index) => Action::Place(PlaceAction::Suggestion(index)),
            SuggestionTarget::AddUnlisted => Action::Place(PlaceAction::AddUnlisted),
        });
    }
}

impl SuggestionSearch {
    fn results(&self) -> Option<&[Suggestion]> {
        match self {
            Self::Finished(found) => Some(found),
            _ => None,
        }
    }
}

/// A search of the whole list that owns what it needs, so can run on any thread.
fn prepare_search(
    project: &BuilderProject,
    preview: &PlacementPreview,
) -> impl FnOnce() -> Vec<Suggestion> + use<> {
    let (board, list) = (project.board().clone(), Arc::clone(project.chosen_words.list()));
    let (prefix, BuilderCursor { position, direction }) = (preview.typed_letters().to_vec(), preview.target);
    move || suggest(&board, &list, &prefix, position, direction, MOST_SUGGESTIONS)
}

fn next_step_action(step: NextStep) -> Action {
    match step {
        NextStep::Play => Action::File(FileAction::AskPlayMode),
        NextStep::WriteClues => Action::Clue(ClueAction::AskMissing),
        NextStep::Export => Action::File(FileAction::AskFormat),
        NextStep::AddWords => Action::AskList,
        NextStep::FillRest => Action::Fill(FillScope::UnplacedWords),
    }
}
