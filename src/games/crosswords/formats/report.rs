//! What `crossword check` prints for a file: JSON through `Serialize`, and text through `Display`.

use std::fmt;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::feature::GridFeature;
use super::{Puzzle, SourceFormat};
use crate::arcade::{Choice, text};
use crate::games::crosswords::model::{About, Direction, Grid, Word};

#[derive(Clone, Debug, Serialize)]
pub struct PuzzleReport {
    rows: u8,
    columns: u8,
    /// The cells that take an answer.
    letters: usize,
    /// One for each clue; a board file's in the file's order.
    words: Vec<ReportedWord>,
    format: SourceFormat,
    #[serde(flatten)]
    about: About,
    warnings: Vec<String>,
    #[serde(skip)]
    features: Vec<String>,
    /// Why the table game cannot be played on it.
    #[serde(skip)]
    unplayable: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct ReportedWord {
    /// `None` for a clue that the file ties to no cell.
    row: Option<u8>,
    column: Option<u8>,
    direction: Direction,
    answer: Option<String>,
    clue: Option<String>,
    label: String,
    /// In cells.
    length: usize,
}

impl ReportedWord {
    fn new(grid: &Grid, word: &Word) -> Self {
        Self {
            row: word.cells.first().map(|start| start.row),
            column: word.cells.first().map(|start| start.column),
            direction: word.direction,
            answer: grid.answer(word),
            clue: word.clue.as_deref().map(str::to_owned),
            label: word.label.clone(),
            length: word.cells.len(),
        }
    }
}

impl PuzzleReport {
    pub fn new(puzzle: &Puzzle) -> Self {
        let grid = &puzzle.grid;
        let board = puzzle.board();
        let mut words: Vec<&Word> = grid.words().iter().collect();
        if let (SourceFormat::Board, Ok(board)) = (puzzle.format, &board) {
            words.sort_by_key(|word| {
                word.cells.first().and_then(|start| board.word_at(*start, word.direction))
            });
        }
        Self {
            rows: grid.size().rows,
            columns: grid.size().columns,
            letters: grid.squares().count(),
            words: words.into_iter().map(|word| ReportedWord::new(grid, word)).collect(),
            format: puzzle.format,
            about: grid.about.clone(),
            warnings: puzzle.warnings.clone(),
            features: GridFeature::ALL.iter().filter_map(|feature| feature.counted(grid)).collect(),
            unplayable: match board {
                Ok(board) => board.words().is_empty().then(|| "it has no words".to_owned()),
                Err(error) => Some(error.to_string()),
            },
        }
    }

    fn words_running(&self, direction: Direction) -> impl Iterator<Item = &ReportedWord> {
        self.words.iter().filter(move |word| word.direction == direction)
    }

    /// The lines of the summary that are not empty.
    fn summary(&self) -> impl Iterator<Item = (&'static str, String)> {
        let [across, down] =
            [Direction::Across, Direction::Down].map(|direction| self.words_running(direction).count());
        let clues = self.words.iter().filter(|word| word.clue.is_some()).count();
        let summary = [
            ("Format", self.format.name().to_owned()),
            ("Title", self.about.title.clone()),
            ("Author", self.about.author.clone()),
            ("Copyright", self.about.copyright.clone()),
            ("Size", format!("{} x {}, {}", self.rows, self.columns, text::count(self.letters, "letter"))),
            ("Words", format!("{across} across and {down} down, with {}", text::count(clues, "clue"))),
            ("Also has", text::list(&self.features, "and")),
            (
                "Table game",
                self.unplayable.as_ref().map_or("yes".to_owned(), |reason| format!("no: {reason}")),
            ),
            ("Notes", self.about.notes.replace('\n', "\n            ")),
        ];
        let warnings = self.warnings.iter().map(|warning| ("Warning", warning.clone()));
        summary.into_iter().filter(|(_, fact)| !fact.is_empty()).chain(warnings)
    }
}

/// Several lines, each with its line end.
impl fmt::Display for PuzzleReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// One very long answer must not push every clue off the screen.
        const WIDEST: usize = 26;
        for (name, fact) in self.summary() {
            writeln!(formatter, "{name:<12}{fact}")?;
        }
        let answer = |word: &ReportedWord| word.answer.clone().unwrap_or_else(|| "?".repeat(word.length));
        let widest = self.words.iter().map(|word| answer(word).width()).max().unwrap_or(0).min(WIDEST);
        for direction in [Direction::Across, Direction::Down] {
            let mut words: Vec<&ReportedWord> = self.words_running(direction).collect();
            if self.format == SourceFormat::Board {
                words.sort_by_key(|word| (word.row, word.column));
            }
            if !words.is_empty() {
                writeln!(formatter, "\n{}", direction.label())?;
            }
            for word in words {
                let (answer, clue) = (answer(word), word.clue.as_deref().unwrap_or_default());
                let gap = " ".repeat(widest.saturating_sub(answer.width()));
                writeln!(formatter, "{}", format!("{:>4}  {answer}{gap}  {clue}", word.label).trim_end())?;
            }
        }
        Ok(())
    }
}
