//! `tui-games crossword build`.

use std::path::{Path, PathBuf};

use super::any_project::{AnyProject, is_draft};
use super::board_file::BoardFile;
use super::chosen_words::ChosenWords;
use super::newspaper::NewspaperProject;
use super::project::BuilderProject;
use crate::arcade::{PlayId, SaveInfo, Seed};
use crate::disk::{Fault, FileError};
use crate::games::crosswords::chooser::{USUAL_SIZE, WordSource};
use crate::games::crosswords::formats::{self, Format};
use crate::games::crosswords::model::Size;
use crate::games::crosswords::newspaper::Style;
use crate::games::crosswords::words::WordListArguments;
use crate::games::{Failure, Opening, choice};
use crate::ui::{BoxedScreen, Services};

const WORDS_HELP: &str = "A word list, with or without clues [default: the board's own words, or all packs]";

/// Open the board builder
#[derive(clap::Args, Default, PartialEq)]
#[command(mut_arg("words", |words| words.help(WORDS_HELP)))]
pub struct Build {
    /// A board or puzzle to edit, or the name of a new board
    file: Option<PathBuf>,
    #[command(flatten)]
    list: WordListArguments,
    /// Make a new board a newspaper grid of 5x5, 9x9 or 15x15, with the lexicon as its words
    #[arg(long, ignore_case = true, value_parser = choice::<Style>())]
    style: Option<Style>,
    /// Rows and columns, up to 26x26 [default: the board's own, or 15x15]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// Fill the board from this seed
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

impl Build {
    pub fn run(self, services: &mut Services) -> Result<Opening, Failure> {
        let draft = self.draft(services);
        let id = draft.as_ref().map(|(id, _)| *id);
        let (mut project, remarks) = match (draft, &self.file) {
            (Some((_, project)), _) => (project, Vec::new()),
            (None, Some(path)) if names_something_to_read(path) => AnyProject::open(path)?,
            (None, _) => (self.new_project()?, Vec::new()),
        };
        if self.style.is_some() && matches!(project, AnyProject::CrissCross(_)) {
            return Err(Failure::usage("--style is for a new board, and this file has a criss-cross"));
        }
        project.choose(self.chosen_words(), self.list.min_score, self.seed)?;
        if let Some(size) = self.size {
            project.resize(size).map_err(|error| Failure::Failed(format!("--size {size}: {error}")))?;
        }
        let editor = match id {
            Some(id) => project.resumed(id),
            None => project.screen(&remarks),
        };
        Ok(super::opening(BoxedScreen { resumed: id.is_some(), ..editor }))
    }

    /// The list that the flags name, not yet read.
    fn chosen_words(&self) -> Option<ChosenWords> {
        let source =
            self.list.words.as_deref().map(WordSource::file).or(self.list.pack.map(WordSource::Pack));
        source.map(|source| ChosenWords::unread(source).with_options(self.list.read_options()))
    }

    /// The unsaved draft of the file, or with no arguments the newest draft of all.
    fn draft(&self, services: &mut Services) -> Option<(PlayId, AnyProject)> {
        let file = self.file.as_deref().map(BoardFile::seen);
        let tags: Vec<String> =
            file.iter().flat_map(|file| [file.tag(), file.tag_with_content()]).flatten().collect();
        let is_wanted = |save: &SaveInfo| {
            is_draft(save)
                && (*self == Self::default()
                    || save.caption.tag.as_ref().is_some_and(|tag| tags.contains(tag)))
        };
        let archive = &mut services.archive;
        archive.saves().into_iter().filter(is_wanted).find_map(|SaveInfo { id, .. }| {
            let project =
                AnyProject::from_save(&archive.claim(id)?).inspect_err(|error| archive.reject(id, error));
            Some((id, project.ok()?))
        })
    }

    fn new_project(&self) -> Result<AnyProject, FileError> {
        let file = self.file.as_deref().map(BoardFile::seen);
        if let Some(page) = file.as_ref().filter(|file| file.format() == Format::Html) {
            return Err(
                Fault::new("a board cannot be kept in a web page; name a .txt file").in_file(page.path())
            );
        }
        if let Some(path) = &self.file {
            formats::output_format(path)?;
        }
        if let Some(style) = self.style {
            return Ok(AnyProject::Newspaper(Box::new(BuilderProject {
                file,
                ..NewspaperProject::blank(style.size())
            })));
        }
        let project =
            BuilderProject::new(self.size.unwrap_or(USUAL_SIZE), ChosenWords::unread(WordSource::AllPacks));
        Ok(AnyProject::CrissCross(Box::new(BuilderProject { file, ..project })))
    }
}

/// A missing or empty file only names a new board.
fn names_something_to_read(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file() || file.len() > 0)
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    #[test]
    fn a_draft_reads_its_long_list_again_in_the_encoding_that_was_given() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.txt");
        let words: String =
            ('a'..='z').flat_map(|one| ('a'..='z').map(move |other| format!("ñ{one}{other}\n"))).collect();
        let utf16: Vec<u8> = words.encode_utf16().flat_map(u16::to_le_bytes).collect();
        crate::disk::replace(&path, &utf16).unwrap();
        let arguments = ["build", "--words", path.to_str().unwrap(), "--encoding", "utf-16le"];
        let matches = Build::augment_args(Command::new("build")).get_matches_from(arguments);
        let words = Build::from_arg_matches(&matches).unwrap().chosen_words().unwrap().read().unwrap();

        let stored = serde_json::to_value(&words).unwrap();
        assert_eq!(stored["encoding"], "UTF-16LE");
        let resumed: ChosenWords = serde_json::from_value(stored).unwrap();
        assert_eq!(resumed.read().unwrap().list().len(), 26 * 26);
    }
}
