//! Writing the board to a file: to save it, to play it, or as a copy in another format.

use std::path::Path;

use super::board_file::BoardFile;
use super::draft::Draft;
use super::playing::PlayMode;
use super::project::BuilderProject;
use crate::disk;
use crate::games::crosswords::boards;
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::model::Grid;
use crate::games::crosswords::printing::{Answers, PrintForm, PrintedSheet};
use crate::games::crosswords::{file_name, seen};
use crate::ui::dialogs::{Dialog, Prompt};
use crate::ui::widgets::{Notice, TextField};
use crate::ui::{Context, Screen};

#[derive(Clone)]
pub enum FileAction {
    Save,
    AskPlayMode,
    /// Start a game on the board's file, once that is up to date.
    Play(PlayMode),
    AskFormat,
    AskSheet,
    Printed(PrintedSheet),
    AskName(WritePurpose),
    /// Write a file, after asking if that would replace something.
    Write(WriteRequest),
    Overwrite(WriteRequest),
}

#[derive(Clone)]
pub struct WriteRequest {
    file: BoardFile,
    purpose: WritePurpose,
}

#[derive(Clone, Copy)]
pub enum WritePurpose {
    /// The file becomes the board's own.
    Save { then_play: Option<PlayMode> },
    /// The file is a copy for another program.
    Export(Format),
}

impl FileAction {
    /// Returns a notice if there is something to say. Most steps only open the next dialog.
    pub fn perform(
        self,
        project: &mut BuilderProject<impl Draft>,
        context: &mut Context<impl Screen<Action: From<FileAction>>>,
    ) -> Option<Notice> {
        if let Some(refusal) = self.refusal(&project.draft) {
            return Some(refusal);
        }
        match self {
            Self::Save => return save(None, project, context),
            Self::AskPlayMode => context.ask(PlayMode::dialog(project), Into::into),
            Self::Play(mode) => match project.up_to_date_path() {
                Some(path) => context.go_to(mode.route(path)),
                None => return save(Some(mode), project, context),
            },
            Self::AskFormat => context.ask(format_dialog(), Into::into),
            Self::AskSheet => {
                let (grid, folder) = (Grid::from(project.board()), context.archive.boards_folder());
                let form = PrintForm::new(grid, Answers::Known, project.related_path(), &folder, context);
                context.ask(form, |sheet| Self::Printed(sheet).into());
            }
            Self::Printed(sheet) => {
                project.draft.set_title(&sheet.title);
                context.open(sheet.dialog());
                return Some(Notice::good("The page is saved."));
            }
            Self::AskName(purpose) => {
                let prompt = name_prompt(purpose, project, &context.archive.boards_folder());
                context.ask(prompt, |request| Self::Write(request).into());
            }
            Self::Write(request) => match request.file.overwrite_warning() {
                Some(warning) => context.ask(overwrite_dialog(warning, request), Into::into),
                None => return request.write(project, context),
            },
            Self::Overwrite(request) => return request.write(project, context),
        }
        None
    }

    fn refusal(&self, draft: &impl Draft) -> Option<Notice> {
        let unfinished = draft.unfinished()?;
        let cannot_be = |done| Notice::bad(format!("{unfinished} cannot be {done}. Ctrl-F fills it."));
        match self {
            Self::AskPlayMode => Some(cannot_be("played")),
            Self::AskFormat => Some(cannot_be("exported")),
            Self::Save | Self::AskName(_) if !draft.fits_file() => Some(Notice::plain(format!(
                "{unfinished} is kept as a draft, under Continue. A full one goes into a file."
            ))),
            _ => None,
        }
    }
}

impl WriteRequest {
    fn write(
        self,
        project: &mut BuilderProject<impl Draft>,
        context: &mut Context<impl Screen<Action: From<FileAction>>>,
    ) -> Option<Notice> {
        seen::note_shown(project.board(), &mut *context.archive);
        let path = self.file.path();
        boards::prepare_folder_for(path, &*context.archive);
        let original = project.file.as_ref().map_or(path, BoardFile::path);
        let saved = formats::check_writable(path)
            .and_then(|()| formats::save_board_from(project.board(), original, path));
        let losses = match saved {
            Ok(losses) => losses,
            Err(error) => {
                context.open(Dialog::<()>::failure("Not saved", error));
                return None;
            }
        };
        let report = match self.purpose {
            WritePurpose::Export(_) => format!("Exported to {}", disk::shown(path)),
            WritePurpose::Save { then_play } => {
                project.file = Some(BoardFile::seen(path));
                // What a puzzle format has left out is kept in the draft.
                if losses.is_empty() || self.file.format() == Format::Board {
                    project.draft.mark_saved();
                }
                if let Some(mode) = then_play {
                    context.go_to(mode.route(path));
                }
                format!("Saved to {}", disk::shown(path))
            }
        };
        if !losses.is_empty() {
            let text = format!("{report}, but:\n\n- {}", losses.join("\n- "));
            context.open(Dialog::<()>::notice("Not everything fits this format", text));
        }
        Some(Notice::good(report))
    }
}

/// Writes the board's own file, or asks for a name if it has none.
fn save(
    then_play: Option<PlayMode>,
    project: &mut BuilderProject<impl Draft>,
    context: &mut Context<impl Screen<Action: From<FileAction>>>,
) -> Option<Notice> {
    let purpose = WritePurpose::Save { then_play };
    let next_step = match project.file.clone() {
        Some(file) => FileAction::Write(WriteRequest { file, purpose }),
        None => FileAction::AskName(purpose),
    };
    next_step.perform(project, context)
}

fn format_dialog() -> Dialog<FileAction> {
    let export = |format| FileAction::AskName(WritePurpose::Export(format));
    let text = "A page (.html) opens in a browser, and prints the empty grid with its clues and then the answers. \
                Other crossword programs read .puz and .ipuz.";
    Dialog::new("Export", text)
        .button('h', "Page to print", FileAction::AskSheet)
        .button('p', ".puz", export(Format::Puz))
        .button('i', ".ipuz", export(Format::Ipuz))
        .dismissal('c', "Cancel")
}

/// A bare name is saved among the boards, and exported to where the user's other files are.
fn name_prompt(
    purpose: WritePurpose,
    project: &BuilderProject<impl Draft>,
    boards_folder: &Path,
) -> Prompt<WriteRequest> {
    let (title, format, beside) = match purpose {
        WritePurpose::Save { .. } => ("Save the board", Format::Board, None),
        WritePurpose::Export(format) => ("Export the board", format, project.related_path()),
    };
    let place = match beside {
        Some(file) => format!("beside {}", disk::file_name(file)),
        None => "among your boards, where the games find it".to_owned(),
    };
    let hint = format!("A name goes {place}. A path goes where it says.");
    let folder = beside.and_then(Path::parent).unwrap_or(boards_folder).to_owned();
    let field = TextField::suggesting(
        &file_name::suggest(&project.file_stem(), &folder, format),
        file_name::PATH_LIMIT,
    );
    Prompt::new(title, hint, field, move |typed| {
        let file = BoardFile::named(&file_name::resolve(typed.trim(), &folder, format)?);
        // A page cannot be opened again, so it is never the board's own file.
        let purpose =
            if file.format() == Format::Html { WritePurpose::Export(Format::Html) } else { purpose };
        Ok(WriteRequest { file, purpose })
    })
}

fn overwrite_dialog(warning: String, request: WriteRequest) -> Dialog<FileAction> {
    let rename = FileAction::AskName(request.purpose);
    Dialog::new("Replace the file?", warning)
        .button('y', "Yes, replace", FileAction::Overwrite(request))
        .button('o', "Other name", rename)
        .dismissal('n', "No")
        .cautious()
}
