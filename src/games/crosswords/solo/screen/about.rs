//! The page of a puzzle's notes and credits.

use super::Solver;
use crate::arcade::text;
use crate::games::crosswords::solo::sitting::Source;
use crate::ui::dialogs::Reader;

impl Solver {
    pub(super) fn about(&self) -> Reader {
        let (sitting, grid) = (&self.sitting, self.attempt().crossword().grid());
        let source = match &sitting.source {
            Source::File(path) => path.clone(),
            Source::Made(_) => format!("Made from seed {}, with model-written clues.", sitting.ticket.seed),
        };
        let title = sitting.title();
        let size = format!("{}, {}", grid.size(), text::count(grid.words().len(), "clue"));
        let credits = [&title, &grid.about.author, &grid.about.copyright, &size, &source];
        let credits: Vec<&str> =
            credits.into_iter().map(String::as_str).filter(|line| !line.is_empty()).collect();
        let sections = [
            ("Notes", grid.about.notes.clone()),
            ("Puzzle", credits.join("\n")),
            ("Warnings", sitting.warnings.join("\n")),
        ];
        Reader::new("About this puzzle", sections.into_iter().filter(|(_, text)| !text.is_empty()))
    }
}
