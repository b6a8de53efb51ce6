//! The name under which a board is saved or exported.

use std::path::{self, Path, PathBuf};

use super::project::BuilderProject;
use crate::arcade::text;
use crate::disk;
use crate::games::crosswords::formats::Format;

/// The characters of a title that go into a file's name.
const STEM_LIMIT: usize = 40;

/// A name that is free in a folder: `zoo.txt`, or `zoo-2.txt` if that is taken.
pub fn suggest(project: &BuilderProject, folder: &Path, format: Format) -> String {
    let (stem, extension) = (stem_for(project), format.extension());
    let name = |number: usize| match number {
        1 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{number}.{extension}"),
    };
    (1..1000).map(name).find(|name| !folder.join(name).exists()).unwrap_or_else(|| name(1))
}

/// The file that a typed name or path stands for. One that names no format gets this format's extension.
pub fn resolve(typed: &str, folder: &Path, format: Format) -> Result<PathBuf, String> {
    if typed.is_empty() || typed.ends_with(path::is_separator) {
        return Err("Type a name for the file.".to_owned());
    }
    let name = match Format::of(Path::new(typed)) {
        Some(_) => typed.to_owned(),
        None => format!("{typed}.{}", format.extension()),
    };
    let path = if name.contains(path::is_separator) { disk::typed_path(&name) } else { folder.join(name) };
    if path.is_dir() {
        return Err(format!("{} is a folder.", text::excerpt(typed)));
    }
    Ok(path)
}

/// A name without its extension: that of the board's file, or else one made from its title or its list.
fn stem_for(project: &BuilderProject) -> String {
    let stem_of = |path: &Path| path.file_stem().map(|stem| disk::shown(Path::new(stem)));
    if let Some(stem) = project.file.as_ref().and_then(|file| stem_of(file.path())) {
        return stem;
    }
    let name = match project.board().about.title.as_str() {
        "" => stem_of(Path::new(project.chosen_words.name())).unwrap_or_default(),
        title => title.chars().take(STEM_LIMIT).collect(),
    };
    let words: Vec<&str> =
        name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "board".to_owned() } else { words.join("-").to_lowercase() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::builder::chosen_words::ChosenWords;
    use crate::games::crosswords::model::Board;
    use crate::testing::Home;

    #[test]
    fn a_suggested_name_comes_from_the_title_and_is_free() {
        let (home, board) = (Home::new(), Board::of("3x3", &[]));
        let mut project = BuilderProject::new(board.size(), ChosenWords::of_board(&board));
        project.draft.set_title("At the Zoo!");
        home.write("at-the-zoo.txt", "");
        assert_eq!(suggest(&project, home.path(), Format::Board), "at-the-zoo-2.txt");
        project.draft.set_title("?!");
        assert_eq!(suggest(&project, home.path(), Format::Puz), "board.puz");
    }

    #[test]
    fn a_typed_name_keeps_its_format_and_cannot_be_a_folder() {
        let home = Home::new();
        home.write("class.puz/notes.txt", "");
        let resolved = |typed| resolve(typed, home.path(), Format::Puz);
        assert_eq!(resolved("zoo"), Ok(home.path().join("zoo.puz")));
        assert_eq!(resolved("zoo.ipuz"), Ok(home.path().join("zoo.ipuz")));
        assert_eq!(resolved("class"), Err("\"class\" is a folder.".to_owned()));
        assert_eq!(resolved("zoo/"), Err("Type a name for the file.".to_owned()));
    }
}
