//! The current clues, and the Across and Down lists.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

use super::action::Action;
use crate::arcade::Choice;
use crate::games::crosswords::model::{Direction, Grid};
use crate::games::crosswords::solo::rules::{Move, SoloAttempt};
use crate::games::crosswords::solo::widgets::{ClueList, ClueListState, CurrentClues};
use crate::ui::{ClickMap, Gesture, RenderContext, Theme, columns};

/// From this width on, the lists stand side by side.
const SIDE_BY_SIDE_WIDTH: u16 = 58;
/// From this height on, narrower lists stand one above the other.
const STACKED_HEIGHT: u16 = 10;
/// A frame and one line.
const LOWEST_LIST: u16 = 3;
const LINES_PER_WHEEL_STEP: isize = 2;

pub struct SoloCluePane {
    /// The word with the longest clue.
    longest: usize,
    /// One for each direction.
    lists: [ClueListState; 2],
}

impl SoloCluePane {
    pub fn new(puzzle: &Grid) -> Self {
        let words = puzzle.words();
        let longest = (0..words.len()).max_by_key(|word| words[*word].clue.as_deref().map(columns));
        Self { longest: longest.unwrap_or_default(), lists: Default::default() }
    }

    /// The wheel scrolls the list that it is over, and elsewhere changes clue. Returns what is left to do.
    pub fn follow_wheel(
        &mut self,
        gesture: Gesture<Action>,
        attempt: &SoloAttempt,
    ) -> Option<Gesture<Action>> {
        match gesture {
            Gesture::Wheel { over: Some(Action::Play(Move::Select(word))), steps } => {
                let direction = attempt.crossword().word(word).direction;
                self.lists[direction.index()].scroll_by(LINES_PER_WHEEL_STEP * steps);
                None
            }
            Gesture::Wheel { steps, .. } => Some(Gesture::Click(Move::ChangeClue(steps.signum()).into())),
            other => Some(other),
        }
    }

    pub fn current<'a>(&self, theme: &'a Theme, attempt: &'a SoloAttempt) -> CurrentClues<'a> {
        CurrentClues::new(theme, attempt, self.longest)
    }

    /// A click on either clue turns.
    pub fn render_current(
        &self,
        attempt: &SoloAttempt,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        let clues = self.current(context.theme, attempt);
        context.render_clickable(clues, area, buf, &mut ClickMap::default(), |()| Move::Turn.into());
    }

    /// Both lists if there is room, or else the current one, or else nothing.
    pub fn render_lists(
        &mut self,
        attempt: &SoloAttempt,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) {
        if area.height < LOWEST_LIST {
            return;
        }
        let crossword = attempt.crossword();
        let mut directions = Direction::ALL.to_vec();
        directions.retain(|direction| {
            let first = crossword.grid().words().iter().position(|word| word.direction == *direction);
            first.is_some_and(|word| !attempt.hides_clue(word))
        });
        let is_wide = area.width >= SIDE_BY_SIDE_WIDTH;
        if !is_wide && area.height < STACKED_HEIGHT && directions.len() > 1 {
            directions = vec![crossword.word(attempt.word()).direction];
        }
        let shares = directions.iter().map(|_| Constraint::Fill(1));
        let areas = if is_wide { Layout::horizontal(shares) } else { Layout::vertical(shares) }.split(area);
        for (direction, area) in directions.into_iter().zip(areas.iter()) {
            let (list, state) =
                (ClueList::new(context.theme, attempt, direction), &mut self.lists[direction.index()]);
            context.render_clickable(list, *area, buf, state, |word| Move::Select(word).into());
        }
    }
}
