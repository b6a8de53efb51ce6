//! Saving and exporting, and leaving a board for a new one.

use std::path::{self, Path, PathBuf};

use super::playing::{Way, play_file};
use super::{Action, BuilderScreen};
use crate::arcade::text;
use crate::disk;
use crate::games::crosswords::builder::board_file::BoardFile;
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::route::CrosswordRoute;
use crate::ui::Context;
use crate::ui::dialogs::{Dialog, Prompt};
use crate::ui::widgets::{Notice, TextField};

/// The characters of a title that go into a file's name.
const STEM_LIMIT: usize = 40;

/// A file to write.
#[derive(Clone)]
pub struct Writing {
    file: BoardFile,
    errand: Errand,
}

/// What a file is written for.
#[derive(Clone, Copy)]
pub enum Errand {
    /// It is the board's own file. A game on it may follow.
    Save(Option<Way>),
    /// It is a copy for another program.
    Export(Format),
}

/// What becomes of a draft that is left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    Keep,
    Discard,
}

pub fn format_dialog() -> Dialog<Action> {
    let text = "A page (.html) opens in a browser, and prints the empty grid with its clues and then the answers. \
                Other crossword programs read .puz and .ipuz.";
    Dialog::new("Export", text)
        .button('h', "Page to print", Action::AskName(Errand::Export(Format::Html)))
        .button('p', ".puz", Action::AskName(Errand::Export(Format::Puz)))
        .button('i', ".ipuz", Action::AskName(Errand::Export(Format::Ipuz)))
        .dismissal('c', "Cancel")
}

impl BuilderScreen {
    pub(super) fn save(&mut self, then: Option<Way>, context: &mut Context<Self>) {
        let errand = Errand::Save(then);
        match self.project.file.clone() {
            Some(file) => self.write(Writing { file, errand }, context),
            None => self.ask_name(errand, context),
        }
    }

    /// A bare name is saved among the boards, and exported to where the user's other files are.
    pub(super) fn ask_name(&self, errand: Errand, context: &mut Context<Self>) {
        let (title, format, neighbour) = match errand {
            Errand::Save(_) => ("Save the board", Format::Board, None),
            Errand::Export(format) => ("Export the board", format, self.project.neighbour()),
        };
        let place = match neighbour {
            Some(file) => format!("beside {}", disk::file_name(file)),
            None => "among your boards, where the games find it".to_owned(),
        };
        let folder =
            neighbour.and_then(Path::parent).map_or_else(|| context.archive.boards_folder(), Path::to_owned);
        let field = TextField::suggesting(&free_name(&folder, &self.stem(), format.extension()), 1000);
        let parse = move |typed: &str| {
            let file = BoardFile::named(&destination(typed.trim(), &folder, format.extension())?);
            // A page cannot be opened again, so it is never the board's own file.
            let errand = if file.format() == Format::Html { Errand::Export(Format::Html) } else { errand };
            Ok(Writing { file, errand })
        };
        let hint = format!("A name goes {place}. A path goes where it says.");
        context.ask(Prompt::new(title, hint, field, parse), Action::Write);
    }

    pub(super) fn write(&mut self, writing: Writing, context: &mut Context<Self>) {
        let Some(danger) = writing.file.danger() else { return self.overwrite(&writing, context) };
        let rename = Action::AskName(writing.errand);
        let dialog =
            Dialog::new("Replace the file?", danger).button('y', "Yes, replace", Action::Overwrite(writing));
        context.choose(dialog.button('o', "Other name", rename).dismissal('n', "No").cautious());
    }

    pub(super) fn overwrite(&mut self, Writing { file, errand }: &Writing, context: &mut Context<Self>) {
        let losses = match formats::save_board(self.project.board(), file.path()) {
            Ok(losses) => losses,
            Err(error) => return context.open(Dialog::<()>::failure("Not saved", error)),
        };
        let done = match errand {
            Errand::Export(_) => "Exported",
            Errand::Save(_) => {
                self.project.file = Some(BoardFile::seen(file.path()));
                // What a puzzle format has left out lives on in the draft.
                if losses.is_empty() || file.format() == Format::Board {
                    self.project.draft.mark_saved();
                }
                "Saved"
            }
        };
        let said = format!("{done} to {}", disk::shown(file.path()));
        self.changed(Notice::good(&said), context);
        if let Errand::Save(Some(way)) = errand {
            play_file(file.path(), *way, context);
        }
        if !losses.is_empty() {
            let text = format!("{said}, but:\n\n- {}", losses.join("\n- "));
            context.open(Dialog::<()>::notice("Not everything fits this format", text));
        }
    }

    pub(super) fn ask_new(&mut self, context: &mut Context<Self>) {
        if !self.is_stored {
            return self.leave(Leaving::Keep, context);
        }
        let dialog = Dialog::new("New board", "This board is not saved. Keep it as a draft, under Continue?")
            .button('y', "Keep", Action::New(Leaving::Keep))
            .button('d', "Discard", Action::New(Leaving::Discard));
        context.choose(dialog.dismissal('c', "Cancel"));
    }

    pub(super) fn leave(&mut self, leaving: Leaving, context: &mut Context<Self>) {
        if leaving == Leaving::Discard {
            self.discard(context);
        }
        context.switch_to(CrosswordRoute::BuilderSetup);
    }

    /// A file name without its extension: that of the board's file, or else after its title or its list.
    fn stem(&self) -> String {
        let stem = |path: &Path| path.file_stem().map(|stem| disk::shown(Path::new(stem)));
        if let Some(stem) = self.project.file.as_ref().and_then(|file| stem(file.path())) {
            return stem;
        }
        let name = match self.project.board().about.title.as_str() {
            "" => stem(Path::new(self.project.vocabulary.name())).unwrap_or_default(),
            title => title.chars().take(STEM_LIMIT).collect(),
        };
        let words =
            name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        Some(words.collect::<Vec<_>>().join("-").to_lowercase())
            .filter(|stem| !stem.is_empty())
            .unwrap_or("board".into())
    }
}

/// `zoo.txt`, or `zoo-2.txt` if that is taken.
fn free_name(folder: &Path, stem: &str, extension: &str) -> String {
    let name = |number: usize| match number {
        1 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{number}.{extension}"),
    };
    (1..1000).map(name).find(|name| !folder.join(name).exists()).unwrap_or_else(|| name(1))
}

/// The file that a typed name or path stands for. One that names no format gets the extension.
fn destination(typed: &str, folder: &Path, extension: &str) -> Result<PathBuf, String> {
    if typed.is_empty() || typed.ends_with(path::is_separator) {
        return Err("Type a name for the file.".to_owned());
    }
    let name = if Format::of(Path::new(typed)).is_some() {
        typed.to_owned()
    } else {
        format!("{typed}.{extension}")
    };
    let path = if name.contains(path::is_separator) { disk::typed_path(&name) } else { folder.join(name) };
    if path.is_dir() {
        return Err(format!("{} is a folder.", text::excerpt(typed)));
    }
    Ok(path)
}
