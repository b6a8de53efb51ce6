//! The name under which a board is saved, exported or printed.

use std::path::{self, Path, PathBuf};

use unicode_segmentation::UnicodeSegmentation;

use super::formats::{self, Format};
use crate::arcade::text;
use crate::disk;

/// The most characters in a path that is typed.
pub const PATH_LIMIT: usize = 1000;
/// The characters of a title that go into a file's name.
const STEM_LIMIT: usize = 40;

/// A file's name without its extension.
pub fn stem(path: &Path) -> Option<String> {
    path.file_stem().map(|stem| disk::shown(Path::new(stem)))
}

/// `at-the-zoo` for `At the Zoo!`.
pub fn stem_from(title: &str) -> String {
    let start: String = title.chars().take(STEM_LIMIT).collect();
    let kept = |written| if str::starts_with(written, char::is_alphanumeric) { written } else { " " };
    let spaced: String = start.graphemes(true).map(kept).collect();
    let words: Vec<&str> = spaced.split_whitespace().collect();
    if words.is_empty() { "board".to_owned() } else { words.join("-").to_lowercase() }
}

/// A name that is free in a folder: `zoo.txt`, or `zoo-2.txt` if that is taken.
pub fn suggest(stem: &str, folder: &Path, format: Format) -> String {
    let extension = format.extension();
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
    let name =
        match formats::output_format(Path::new(typed)).map_err(|error| text::sentence(&error.fault.cause))? {
            Some(_) => typed.to_owned(),
            None => format!("{typed}.{}", format.extension()),
        };
    let path = if name.contains(path::is_separator) { disk::typed_path(&name) } else { folder.join(name) };
    if path.is_dir() {
        return Err(format!("{} is a folder.", text::excerpt(typed)));
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Home;

    #[test]
    fn a_suggested_name_comes_from_the_title_and_is_free() {
        let home = Home::new();
        home.write("at-the-zoo.txt", "");
        assert_eq!(suggest(&stem_from("At the Zoo!"), home.path(), Format::Board), "at-the-zoo-2.txt");
        assert_eq!(suggest(&stem_from("?!"), home.path(), Format::Puz), "board.puz");
        assert_eq!(stem_from("हिन्दी पाठ"), "हिन्दी-पाठ");
    }

    #[test]
    fn a_typed_name_keeps_its_format_and_cannot_be_a_folder_or_a_pdf() {
        let home = Home::new();
        home.write("class.puz/notes.txt", "");
        let resolved = |typed| resolve(typed, home.path(), Format::Puz);
        assert_eq!(resolved("zoo"), Ok(home.path().join("zoo.puz")));
        assert_eq!(resolved("zoo.ipuz"), Ok(home.path().join("zoo.ipuz")));
        assert_eq!(resolved("class"), Err("\"class\" is a folder.".to_owned()));
        assert_eq!(resolved("zoo/"), Err("Type a name for the file.".to_owned()));
        assert!(
            resolved("zoo.PDF").is_err_and(|refusal| refusal.starts_with("For a PDF, write an .html page"))
        );
    }
}
