//! The page of a folder's puzzles.

mod rows;
mod scan;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::{Path, PathBuf};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use self::scan::{Batch, FolderScan};
use super::preview::PuzzlePreview;
use crate::disk::{self, Fault};
use crate::games::crosswords::route::CrosswordRoute;
use crate::games::crosswords::solo::folder::{self, FileContent, FolderFile};
use crate::games::crosswords::solo::help::HELP;
use crate::games::crosswords::solo::progress::SoloProgress;
use crate::games::crosswords::solo::session::SoloGame;
use crate::games::crosswords::solo::source;
use crate::ui::dialogs::FilePicker;
use crate::ui::layout::centered;
use crate::ui::widgets::{LongList, LongListState, Notice, panel};
use crate::ui::{Command, Context, Help, Job, Key, RenderContext, Screen, Services, Surface};

/// The rows by which the page keys move.
const PAGE: usize = 10;
/// More rows than any window shows above the selected one. Reading starts there.
const ROWS_ABOVE: usize = 40;

#[derive(Clone)]
pub enum Action {
    Listed(Result<Vec<FolderFile>, Fault>),
    Read(Batch),
    Previewed(Option<Box<SoloGame>>),
    Open(usize),
    ChooseFolder,
    OpenFolder(PathBuf),
    GoToLibrary,
    Back,
}

pub struct SoloFolderScreen {
    folder: PathBuf,
    scan: FolderScan,
    /// Why the folder cannot be listed.
    fault: Option<Fault>,
    /// The job that lists the folder or reads some of its files, until all are read.
    reading: Option<Job>,
    progress: SoloProgress,
    /// By its path, as rows come in while the folder is read. `None` is the first.
    selected: Option<PathBuf>,
    list: LongListState,
    /// The file in the picture, and the job that reads it.
    previewed: Option<(PathBuf, Job)>,
    preview: Option<SoloGame>,
    is_started: bool,
}

impl SoloFolderScreen {
    /// A file stands for its folder, and is selected.
    pub fn new(path: &Path, services: &mut Services) -> Self {
        let path: PathBuf = services.files().working_folder.join(path).components().collect();
        let (folder, selected) = match path.parent().filter(|_| path.is_file()) {
            Some(folder) => (folder.to_owned(), Some(path)),
            None => (path, None),
        };
        folder::note_listed(&folder, &mut *services.archive);
        let (scan, fault, reading, progress, list, previewed, preview) = Default::default();
        Self { folder, scan, fault, reading, progress, selected, list, previewed, preview, is_started: false }
    }

    fn selected_row(&self) -> usize {
        self.selected.as_ref().and_then(|path| self.scan.row_of(path)).unwrap_or(0)
    }

    /// Reads on, nearest to the selected row first.
    fn read_more(&mut self, context: &mut Context<Self>) {
        let batch = self.scan.next_batch(self.selected_row().saturating_sub(ROWS_ABOVE));
        self.reading = batch.map(|read| context.spawn(move |progress| Action::Read(read(progress))));
        self.preview_selected(context);
    }

    fn preview_selected(&mut self, context: &mut Context<Self>) {
        let Some(path) = self.scan.row(self.selected_row()).map(|row| row.file.path.clone()) else { return };
        if self.previewed.as_ref().is_none_or(|(shown, _)| *shown != path) {
            let file = path.clone();
            let job = context.spawn(move |_| Action::Previewed(source::open_file(&file).ok().map(Box::new)));
            self.previewed = Some((path, job));
        }
    }

    /// The selected file's name and what is wrong with it, or why there is none.
    fn note(&self) -> Notice {
        match (&self.fault, self.scan.row(self.selected_row())) {
            (Some(fault), _) => Notice::bad(fault.clone().in_file(&self.folder)),
            (None, Some(row)) => match &row.content {
                Some(FileContent::Broken(fault)) => {
                    Notice::bad(fault.clone().in_file(Path::new(&disk::file_name(&row.file.path))))
                }
                _ => Notice::plain(disk::file_name(&row.file.path)),
            },
            (None, None) if self.reading.is_some() => Notice::default(),
            (None, None) => Notice::plain("There are no puzzles in this folder."),
        }
    }
}

impl Screen for SoloFolderScreen {
    type Action = Action;

    fn title(&self) -> String {
        disk::file_name(&self.folder)
    }

    fn help(&self) -> Help {
        HELP
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        self.progress = SoloProgress::load(&mut *context.archive);
        if !std::mem::replace(&mut self.is_started, true) {
            let folder = self.folder.clone();
            self.reading = Some(context.spawn(move |_| Action::Listed(folder::list(&folder))));
        }
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let open = Command::new(Key::Enter, "Open", Action::Open(self.selected_row())).or(Key::SPACE);
        let others = [
            Command::new(Key::Char('f'), "Another folder", Action::ChooseFolder),
            Command::new(Key::Char('o'), "Other puzzles", Action::GoToLibrary).or(Key::Ctrl('o')),
            Command::new(Key::Char('q'), "Back", Action::Back).help_only(),
        ];
        (self.scan.len() > 0).then_some(open).into_iter().chain(others).collect()
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let (row, last) = (self.selected_row(), self.scan.len().saturating_sub(1));
        let row = match key {
            Key::Up | Key::BackTab | Key::Char('k') => row.saturating_sub(1),
            Key::Down | Key::Tab | Key::Char('j') => row + 1,
            Key::PageUp => row.saturating_sub(PAGE),
            Key::PageDown => row + PAGE,
            Key::Home => 0,
            Key::End => last,
            _ => return,
        };
        self.selected = self.scan.row(row.min(last)).map(|row| row.file.path.clone());
        self.preview_selected(context);
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Listed(files) => {
                self.scan =
                    FolderScan::new(files.map_err(|fault| self.fault = Some(fault)).unwrap_or_default());
                self.read_more(context);
            }
            Action::Read(batch) => {
                self.scan.add(batch);
                self.read_more(context);
            }
            Action::Previewed(puzzle) => {
                self.preview = puzzle.map(|game| self.progress.as_left(*game, &mut *context.archive));
            }
            Action::Open(row) => {
                let Some(path) = self.scan.row(row).map(|row| row.file.path.clone()) else { return };
                self.selected = Some(path.clone());
                self.preview_selected(context);
                context.switch_to(CrosswordRoute::SoloGameOnFile(path));
            }
            Action::ChooseFolder => {
                context.ask(FilePicker::for_folder("Open a folder", Some(&self.folder)), Action::OpenFolder);
            }
            Action::OpenFolder(folder) => context.switch_to(CrosswordRoute::SoloFolder(folder)),
            Action::GoToLibrary => context.switch_to(CrosswordRoute::SoloLibrary),
            Action::Back => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        use Constraint::{Fill, Length};
        let (theme, page) = (context.theme, centered(area, 140, 42).inner(Margin::new(1, 0)));
        let [body, note] = Layout::vertical([Fill(1), Length(2)]).areas(page);
        let side_width = if page.width < 100 { 21 } else { page.width / 3 };
        let [list_area, side] = Layout::horizontal([Fill(1), Length(side_width)]).spacing(1).areas(body);

        let reading = if self.reading.is_some() { " · reading…" } else { "" };
        let block = panel(theme, &(rows::totals(&self.scan, &self.progress) + reading));
        let inside = block.inner(list_area);
        block.render(list_area, buf);
        let in_view = |shown: Range<usize>, width| {
            let files = shown.filter_map(|row| self.scan.row(row));
            files.map(|file| rows::row(file, &self.progress, theme, width)).collect()
        };
        let selected = (self.scan.len() > 0).then(|| self.selected_row());
        let list = LongList::new(theme, self.scan.len(), selected, in_view)
            .widths(&rows::WIDTHS)
            .highlight(Some(Surface::Cursor));
        context.render_clickable(list, inside, buf, &mut self.list, Action::Open);
        PuzzlePreview { theme, puzzle: self.preview.as_ref().map(Ok) }.render(side, buf);
        self.note().widget(theme).render(note, buf);
    }
}
