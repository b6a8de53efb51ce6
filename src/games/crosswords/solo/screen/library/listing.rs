//! The puzzles that the library lists: those in progress, finished ones, and files.

use std::path::{Path, PathBuf};
use std::slice;

use crate::arcade::{PlayId, SaveInfo, Session, text};
use crate::disk::{self, FileError};
use crate::games::crosswords::chooser::visible_files;
use crate::games::crosswords::formats::{self, SourceFormat};
use crate::games::crosswords::solo::history::{FinishedPuzzle, PuzzleHistory};
use crate::games::crosswords::solo::progress;
use crate::games::crosswords::solo::results::{SoloResult, SoloResults};
use crate::games::crosswords::solo::session::{SAVE, SoloGame};
use crate::games::crosswords::solo::source::{self, PuzzleSource};
use crate::ui::Services;
use crate::ui::widgets::FormRow;

/// The most files of one folder that are listed, and the most that are looked into as their names do not tell.
const MOST_FILES: usize = 200;
/// The bytes of the largest file in the working folder that is read just to be listed.
const LARGEST_READ: u64 = 128 << 10;

#[derive(Clone, PartialEq)]
pub enum ListedPuzzle {
    InProgress(PlayId),
    Finished(FinishedPuzzle),
    /// A board with clues, or a puzzle file.
    File(PathBuf),
}

impl ListedPuzzle {
    /// One sentence on what choosing it does.
    pub fn about(&self) -> &'static str {
        match self {
            Self::InProgress(_) => "Go on with this puzzle where you left it.",
            Self::Finished(_) => "Read this puzzle as you finished it, or solve it again.",
            Self::File(_) => "Solve this puzzle, or go on with it. The file is never changed.",
        }
    }

    /// The attempt in progress or else a new one, or why the puzzle cannot be had.
    pub fn load(&self, services: &mut Services) -> Result<Session<SoloGame>, String> {
        let from_file = |path| open_file(path, services).map_err(|error| error.to_string());
        match self {
            Self::File(path) => from_file(path),
            Self::Finished(FinishedPuzzle { source: PuzzleSource::File(path), .. }) => {
                from_file(Path::new(path))
            }
            Self::Finished(puzzle @ FinishedPuzzle { source: PuzzleSource::Generated(spec), seed, .. }) => {
                let meta = services.new_meta(Some(*seed));
                let kept = puzzle.kept_game().map(|game| Ok(Session::new(meta, game)));
                kept.unwrap_or_else(|| source::generate(*spec, meta).map_err(|error| error.to_string()))
            }
            Self::InProgress(id) => progress::peek(*id, &mut *services.archive),
        }
    }
}

/// A row for each puzzle, under the headings of the sections that have any.
pub fn rows(services: &Services, results: &SoloResults) -> Vec<FormRow<ListedPuzzle>> {
    let mut saves = services.archive.saves();
    saves.retain(|save| save.is(SAVE));
    let listing =
        Listing { services, saves, results, finished: PuzzleHistory::load(&*services.archive).finished };
    let sections = [
        ("In progress", listing.in_progress()),
        ("Finished", listing.finished()),
        ("Your boards", listing.saved_boards()),
        ("In this folder", listing.working_folder()),
    ];
    let under_heading =
        |(heading, rows)| [FormRow::heading(""), FormRow::heading(heading)].into_iter().chain(rows);
    sections.into_iter().filter(|(_, rows)| !rows.is_empty()).flat_map(under_heading).collect()
}

struct Listing<'a> {
    services: &'a Services,
    saves: Vec<SaveInfo>,
    results: &'a SoloResults,
    finished: Vec<FinishedPuzzle>,
}

impl Listing<'_> {
    fn in_progress(&self) -> Vec<FormRow<ListedPuzzle>> {
        let row = |SaveInfo { id, caption, .. }: &SaveInfo| {
            FormRow::item(ListedPuzzle::InProgress(*id), &caption.title, &caption.progress)
        };
        self.saves.iter().map(row).collect()
    }

    fn finished(&self) -> Vec<FormRow<ListedPuzzle>> {
        let row = |puzzle: &FinishedPuzzle| {
            let kept = self.results.get(slice::from_ref(&puzzle.fingerprint));
            let remark = kept.map_or_else(|| puzzle.result().remark(), SoloResult::remark);
            FormRow::item(ListedPuzzle::Finished(puzzle.clone()), text::clean(&puzzle.title), remark)
        };
        self.finished.iter().map(row).collect()
    }

    /// The builder's boards that have clues, by their titles.
    fn saved_boards(&self) -> Vec<FormRow<ListedPuzzle>> {
        let row = |path: PathBuf| {
            let session =
                open_file(&path, self.services).ok().filter(|session| !self.has_begun(session.game()))?;
            let remark = self.remark(session.game());
            Some(FormRow::item(ListedPuzzle::File(path), SoloGame::title(&session), remark))
        };
        visible_files(&self.services.archive.boards_folder()).take(MOST_FILES).filter_map(row).collect()
    }

    /// The puzzle files where the program was started, by their names.
    fn working_folder(&self) -> Vec<FormRow<ListedPuzzle>> {
        let folder = &self.services.files().working_folder;
        if *folder == self.services.archive.boards_folder() {
            return Vec::new();
        }
        let is_small = |path: &Path| path.metadata().is_ok_and(|metadata| metadata.len() <= LARGEST_READ);
        let row = |path: PathBuf| {
            let remark = match is_small(&path).then(|| open_file(&path, self.services)) {
                Some(Ok(session)) if self.has_begun(session.game()) => return None,
                Some(Ok(session)) => self.remark(session.game()),
                Some(Err(_)) => "unreadable".to_owned(),
                None => String::new(),
            };
            Some(FormRow::item(ListedPuzzle::File(path.clone()), disk::file_name(&path), remark))
        };
        let mut guesses = 0..MOST_FILES;
        let is_puzzle = |path: &PathBuf| {
            SourceFormat::names_puzzle(path)
                || guesses.next().is_some() && is_small(path) && formats::holds_puzzle(path)
        };
        visible_files(folder).filter(is_puzzle).take(MOST_FILES).filter_map(row).collect()
    }

    /// A puzzle's size, or its result if it has left the list of finished ones.
    fn remark(&self, game: &SoloGame) -> String {
        self.results
            .get(&game.fingerprints())
            .map_or_else(|| game.grid().size().to_string(), SoloResult::remark)
    }

    /// Whether a file's puzzle is listed already, as in progress or finished.
    fn has_begun(&self, game: &SoloGame) -> bool {
        let fingerprints = game.fingerprints();
        self.saves.iter().any(|save| progress::is_save_of(save, &fingerprints))
            || self
                .finished
                .iter()
                .any(|puzzle| fingerprints.contains(&puzzle.fingerprint) && puzzle.source == game.source)
    }
}

fn open_file(path: &Path, services: &Services) -> Result<Session<SoloGame>, FileError> {
    Ok(Session::new(services.new_meta(None), source::open_file(path)?))
}
