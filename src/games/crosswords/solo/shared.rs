//! Setting up a puzzle that is solved together in a lobby.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use strum::{VariantArray, VariantNames};

use super::rules::{Crossword, TeamAttempt};
use super::screen::team::TeamView;
use super::spec::PuzzleSpec;
use crate::arcade::{Choice, Progress, Seed, cycled};
use crate::games::crosswords::lexicon::ClueLevel;
use crate::games::crosswords::newspaper::{NewspaperSpec, Style};
use crate::games::crosswords::offers;
use crate::games::crosswords::preview::CrosswordPreview;
use crate::lobby::{Offer, Plan, SharedRules, SharedSetup};
use crate::ui::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Puzzle,
    Clues,
}

#[derive(Clone, PartialEq)]
enum PuzzleChoice {
    Generated(Style),
    Offered(String, Box<Crossword>),
}

#[derive(Clone)]
pub struct TeamSetup {
    puzzles: Vec<PuzzleChoice>,
    puzzle: PuzzleChoice,
    clues: ClueLevel,
}

impl SharedSetup for TeamSetup {
    type View = TeamView;
    type Row = Row;

    const TITLE: &'static str = "Crossword";
    const PLAYERS: &'static str = "1-8";
    const ABOUT: &'static str = "Solve one puzzle together, with everyone's cursor in their colour.";

    /// The host's own puzzles come first.
    fn new(offers: &[Offer]) -> Self {
        let offered =
            offers::crosswords(offers).map(|(title, puzzle)| PuzzleChoice::Offered(title, puzzle.into()));
        let generated = [Style::Midi, Style::Full, Style::Mini].map(PuzzleChoice::Generated);
        let puzzles: Vec<PuzzleChoice> = offered.chain(generated).collect();
        Self { puzzle: puzzles[0].clone(), puzzles, clues: ClueLevel::default() }
    }

    fn value(&self, row: Row) -> String {
        match (row, &self.puzzle) {
            (Row::Puzzle, PuzzleChoice::Generated(style)) => style.to_string(),
            (Row::Puzzle, PuzzleChoice::Offered(title, _)) => format!("Host's: {title}"),
            (Row::Clues, PuzzleChoice::Generated(_)) => self.clues.label(),
            (Row::Clues, PuzzleChoice::Offered(..)) => "Its own".to_owned(),
        }
    }

    fn step(&mut self, row: Row, steps: isize) {
        match row {
            Row::Puzzle => self.puzzle = cycled(&self.puzzles, &self.puzzle, steps),
            Row::Clues => self.clues = self.clues.cycled(steps),
        }
    }

    fn prepare(&self, seed: Seed, _: &Progress) -> Result<Plan, String> {
        let (title, crossword) = match &self.puzzle {
            PuzzleChoice::Offered(title, crossword) => (title.clone(), Crossword::clone(crossword)),
            PuzzleChoice::Generated(style) => {
                let spec = PuzzleSpec::Newspaper(NewspaperSpec::new(*style, self.clues));
                (spec.name(), spec.generate(seed).map_err(|cause| cause.to_string())?)
            }
        };
        let deal = move |names: &[_], _| Ok(TeamAttempt::new(crossword.clone(), names));
        Ok(Plan::new(title, 1..=TeamAttempt::LATE_SEATS, deal))
    }

    fn render_picture(area: Rect, buf: &mut Buffer, theme: &Theme) {
        CrosswordPreview { theme, progress: 1.0 }.render(area, buf);
    }
}
