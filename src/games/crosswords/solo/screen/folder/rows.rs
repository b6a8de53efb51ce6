//! What the list of a folder says of each puzzle, and of them all.

use ratatui::layout::Constraint;
use ratatui::widgets::Row;

use super::scan::{FolderScan, ScannedFile};
use crate::arcade::text;
use crate::disk;
use crate::games::crosswords::solo::folder::FileContent;
use crate::games::crosswords::solo::progress::{PuzzleProgress, SoloProgress};
use crate::games::crosswords::solo::rules::SoloEnding;
use crate::ui::{Ink, Theme, shorten};

const SIZE_WIDTH: u16 = 5;
const PROGRESS_WIDTH: u16 = 17;
/// Title, size and progress.
pub const WIDTHS: [Constraint; 3] =
    [Constraint::Fill(1), Constraint::Length(SIZE_WIDTH), Constraint::Length(PROGRESS_WIDTH)];

/// A file that is unread or broken goes by its name.
pub fn row<'a>(scanned: &ScannedFile, progress: &SoloProgress, theme: &Theme, width: u16) -> Row<'a> {
    let name = || disk::file_name(&scanned.file.path);
    let (title, size, (remark, ink)) = match &scanned.content {
        Some(FileContent::Puzzle(puzzle)) => {
            (puzzle.title.clone(), puzzle.size.to_string(), remark(&progress.of(&puzzle.fingerprints)))
        }
        Some(_) => (name(), String::new(), ("unreadable".to_owned(), Ink::Bad)),
        None => (name(), String::new(), ("…".to_owned(), Ink::Muted)),
    };
    let title_width = width.saturating_sub(SIZE_WIDTH + PROGRESS_WIDTH + 2);
    Row::new([
        theme.line(shorten(&title, title_width).into_owned(), Ink::Text),
        theme.line(shorten(&size, SIZE_WIDTH).into_owned(), Ink::Muted).right_aligned(),
        // From an hour on, the time needs the room.
        theme
            .line(
                if remark.chars().count() > PROGRESS_WIDTH.into() {
                    remark.replace(" in", "")
                } else {
                    remark
                },
                ink,
            )
            .right_aligned(),
    ])
}

fn remark(progress: &PuzzleProgress) -> (String, Ink) {
    match progress {
        PuzzleProgress::New => ("new".to_owned(), Ink::Text),
        PuzzleProgress::Begun(save) => (save.caption.progress.clone(), Ink::Accent),
        PuzzleProgress::Finished(result) => {
            (result.remark(), if result.ending == SoloEnding::Solved { Ink::Good } else { Ink::Muted })
        }
    }
}

/// Such as `12 puzzles · 3 finished`.
pub fn totals(scan: &FolderScan, progress: &SoloProgress) -> String {
    let puzzles = || {
        scan.rows().filter_map(|row| match &row.content {
            Some(FileContent::Puzzle(puzzle)) => Some(puzzle),
            _ => None,
        })
    };
    let finished = puzzles().filter(|puzzle| progress.results().get(&puzzle.fingerprints).is_some()).count();
    format!("{} · {} finished", text::count(puzzles().count(), "puzzle"), text::grouped(finished as u64))
}
