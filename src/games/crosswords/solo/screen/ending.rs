//! The end of a puzzle: how it went, and what to solve next.

use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::action::Action;
use super::dialogs::SoloDialog;
use crate::arcade::{FinishedGame, Name, Rank};
use crate::games::crosswords::newspaper::Style;
use crate::games::crosswords::solo::folder::{self, PuzzleSummary};
use crate::games::crosswords::solo::results::{SoloResult, SoloResults};
use crate::games::crosswords::solo::rules::SoloEnding;
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::wording;
use crate::ui::layout::row;
use crate::ui::widgets::{Banner, ButtonRow, DailyAction, DailyEnding, Label, WrappedText};
use crate::ui::{Context, Ink, Job, RenderContext, Screen, Services, Theme};

/// The heights of the banner, and of the next puzzle with the buttons, each between blank rows.
const BANNER_HEIGHT: u16 = 5;
const OFFER_HEIGHT: u16 = 4;
/// The rows that the clues keep before there is a banner.
const LOWEST_CLUES: u16 = 8;

/// What the end of a puzzle offers.
#[derive(Clone, Debug)]
pub enum NextPuzzle {
    /// Another of the same kind.
    Generated,
    /// Today's puzzle of the next size.
    Daily(Style),
    /// The folder is still being read.
    Unknown,
    InFolder(PathBuf, PuzzleSummary),
    NoneLeft,
}

impl NextPuzzle {
    /// What the command that goes there is called.
    pub fn label(&self) -> Option<&'static str> {
        match self {
            Self::Generated => Some("New puzzle"),
            Self::Daily(Style::Mini) => Some("Today's mini"),
            Self::Daily(Style::Midi) => Some("Today's midi"),
            Self::Daily(Style::Full) => Some("Today's full"),
            Self::Unknown | Self::InFolder(..) => Some("Next puzzle"),
            Self::NoneLeft => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum EndingAction {
    FoundNext(NextPuzzle),
    Daily(DailyAction),
    Name(Name),
}

pub struct SoloEndPane {
    result: SoloResult,
    /// `None` for a puzzle that was finished before it was opened.
    record: Option<FinishedGame>,
    pub daily: Option<DailyEnding>,
    pub next: NextPuzzle,
    search: Option<Job>,
    /// The player has moved the cursor since the end, to read the clues.
    pub is_reviewing: bool,
}

impl SoloEndPane {
    /// For a puzzle that was finished before it was opened.
    pub fn new(game: &SoloGame, result: SoloResult) -> Self {
        let next = game.source.next_daily().map_or(NextPuzzle::Generated, NextPuzzle::Daily);
        Self { result, record: None, daily: None, next, search: None, is_reviewing: false }
    }

    /// For a puzzle that has just ended.
    pub fn with_record(self, record: FinishedGame, services: &Services) -> Self {
        Self { daily: DailyEnding::new(&record, services), record: Some(record), ..self }
    }

    /// Starts to look for the next unsolved puzzle in a file's folder, unless that has been started.
    pub fn find_next<S: Screen<Action = Action>>(&mut self, file: &Path, context: &mut Context<S>) {
        if self.search.is_some() {
            return;
        }
        let (file, results) = (file.to_owned(), SoloResults::load(&mut *context.archive));
        self.next = NextPuzzle::Unknown;
        self.search = Some(context.spawn(move |progress| {
            let found = folder::next_unsolved(&file, &results, progress);
            let next =
                found.map_or(NextPuzzle::NoneLeft, |(path, puzzle)| NextPuzzle::InFolder(path, puzzle));
            Action::Ending(EndingAction::FoundNext(next))
        }));
    }

    /// Whether it is among the best times, with no name yet.
    pub fn takes_name(&self) -> bool {
        self.record.as_ref().is_some_and(|record| {
            record.high_scores.iter().any(|time| time.id == record.id && time.name.is_none())
        })
    }

    pub fn act<S: Screen>(&mut self, action: EndingAction, context: &mut Context<S>) {
        match (action, &mut self.record) {
            (EndingAction::FoundNext(next), _) => self.next = next,
            (EndingAction::Daily(action), _) => {
                if let Some(request) = self.daily.as_ref().and_then(|daily| daily.request(action)) {
                    context.request(request);
                }
            }
            (EndingAction::Name(name), Some(record)) => record.set_name(name, &mut *context.archive),
            (EndingAction::Name(_), None) => {}
        }
    }

    /// Renders at the top of an area, and returns the rest of it.
    pub fn render(
        &self,
        game: &SoloGame,
        area: Rect,
        buf: &mut Buffer,
        context: &mut RenderContext<Action>,
    ) -> Rect {
        let theme = context.theme;
        let summary = WrappedText::new(self.summary(game, theme)).centered();
        let summary_height = summary.height(area.width);
        let has_banner =
            !self.is_reviewing && area.height >= BANNER_HEIGHT + summary_height + OFFER_HEIGHT + LOWEST_CLUES;
        let banner_height = if has_banner { BANNER_HEIGHT } else { 0 };
        let [banner, text, offer, rest] =
            Layout::vertical([Length(banner_height), Length(summary_height), Length(OFFER_HEIGHT), Fill(1)])
                .areas(area);
        let [banner, offer] = [banner, offer].map(|part| part.inner(Margin::new(0, 1)));
        match self.result.ending {
            SoloEnding::Solved => Banner::new(theme, "Solved", Ink::Good),
            SoloEnding::Unchecked => Banner::new(theme, "Filled", Ink::Accent),
            SoloEnding::GivenUp => Banner::new(theme, "Ended", Ink::Muted),
        }
        .render(banner, buf);
        summary.render(text, buf);
        if let Some(daily) = &self.daily {
            daily.render(offer, buf, theme, context.clicks, |action| {
                Action::Ending(EndingAction::Daily(action))
            });
            return rest;
        }
        Label::new(self.next_line(game, theme).centered()).render(row(offer, 0), buf);
        let onward = match self.next.label() {
            Some(label) => (label, Action::NewPuzzle),
            None => ("Puzzles", Action::GoToLibrary),
        };
        let choices = [onward, ("Solve again", SoloDialog::SolveAgain.into())];
        ButtonRow::new(theme, choices).focus(0).render(row(offer, 1), buf, context.clicks);
        rest
    }

    fn summary<'a>(&self, game: &SoloGame, theme: &Theme) -> Text<'a> {
        let mut lines = vec![theme.line(self.result.headline(), Ink::Strong)];
        lines.extend(
            wording::help_used(game, &self.result).into_iter().map(|line| theme.line(line, Ink::Text)),
        );
        if self.result.entries.is_none() && !game.attempt.crossword().has_whole_solution() {
            lines.push(theme.line("Its letters were not kept", Ink::Muted));
        }
        lines.extend(self.record.as_ref().and_then(|record| standing(record, theme)));
        lines.into()
    }

    fn next_line<'a>(&self, game: &SoloGame, theme: &Theme) -> Line<'a> {
        match &self.next {
            NextPuzzle::Generated | NextPuzzle::Daily(_) => {
                let seed = self.record.as_ref().and_then(|record| record.seed);
                theme.line(seed.map_or_else(|| game.name(), |seed| format!("Seed {seed}")), Ink::Muted)
            }
            NextPuzzle::Unknown => theme.line("Looking for the next…", Ink::Muted),
            NextPuzzle::InFolder(_, puzzle) => Line::from_iter([
                theme.span("Next: ", Ink::Muted),
                theme.span(puzzle.title.clone(), Ink::Text),
            ]),
            NextPuzzle::NoneLeft => theme.line("Nothing unsolved in its folder", Ink::Muted),
        }
    }
}

/// How a time compares with the others of its style, or else of its size.
fn standing<'a>(record: &FinishedGame, theme: &Theme) -> Option<Line<'a>> {
    let (size, best) = (&record.table.table, record.high_scores.first().map(|best| best.merit));
    Some(match record.rank {
        Rank::Placed(1) => theme.line(format!("Your best time for {size}"), Ink::Accent),
        Rank::Placed(place) => theme.line(format!("No. {place} for {size}, best {}", best?), Ink::Accent),
        Rank::Outside => theme.line(format!("Your best for {size} is {}", best?), Ink::Muted),
        Rank::Excluded(_) => theme.line(record.rank.to_string(), Ink::Muted),
        Rank::Unranked => return None,
    })
}
