//! The system's dictionary as a word list.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::WordList;
use super::open::LIMIT_MIB;
use crate::disk::{self, Fault, FileError};
use crate::games::crosswords::model::Wording;

const USUAL_PATHS: [&str; 4] = [
    "usr/share/dict/words",
    "usr/share/dict/british-english",
    "usr/share/dict/american-english",
    "usr/dict/words",
];
const UNWANTED: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/unwanted.txt"));

/// Where the system whose files lie under `root` keeps its dictionary, if it has one.
pub fn system_dictionary(root: &Path) -> Option<PathBuf> {
    USUAL_PATHS.into_iter().map(|path| root.join(path)).find(|path| path.is_file())
}

/// Reads a dictionary of one word a line, without its names, abbreviations, possessives and obscenities.
pub fn open_dictionary(path: &Path) -> Result<WordList, FileError> {
    let text = disk::read_text(path, LIMIT_MIB)?;
    let is_decent = decency();
    let common = text.lines().map(str::trim).filter(|word| is_common(word) && is_decent(word));
    let list: WordList = common.filter_map(|word| Some((word.parse().ok()?, Wording::default()))).collect();
    if list.is_empty() {
        return Err(Fault::new("the dictionary has no words").in_file(path));
    }
    Ok(list)
}

/// Tells whether a word in small letters is no obscenity or slur.
pub fn decency() -> impl Fn(&str) -> bool {
    let (prefixes, words): (HashSet<String>, HashSet<String>) =
        unwanted().split(' ').map(str::to_owned).partition(|word| word.ends_with('*'));
    move |word| {
        let singular = word.strip_suffix('s').filter(|singular| !singular.ends_with('s'));
        !words.contains(word)
            && !singular.is_some_and(|singular| words.contains(singular))
            && !prefixes.iter().any(|prefix| word.starts_with(&prefix[..prefix.len() - 1]))
    }
}

/// All in small letters, and not an abbreviation without a vowel, such as `pkg`.
fn is_common(word: &str) -> bool {
    word.chars().all(char::is_lowercase)
        && (!word.is_ascii() || word.contains(['a', 'e', 'i', 'o', 'u', 'y']))
}

/// The asset's entries, deciphered, with a space between each two.
fn unwanted() -> String {
    let entries: Vec<&str> = UNWANTED.lines().filter(|line| !line.starts_with('#')).collect();
    rot13(&entries.join(" "))
}

fn rot13(text: &str) -> String {
    let rotated = |byte: u8| if byte.is_ascii_lowercase() { (byte - b'a' + 13) % 26 + b'a' } else { byte };
    text.bytes().map(rotated).map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(text: &str) -> Result<WordList, FileError> {
        let root = tempfile::tempdir().unwrap();
        assert_eq!(system_dictionary(root.path()), None);
        disk::replace(&root.path().join(USUAL_PATHS[1]), text.as_bytes()).unwrap();
        open_dictionary(&system_dictionary(root.path()).unwrap())
    }

    #[test]
    fn a_dictionary_loses_its_names_abbreviations_and_possessives() {
        let list = opened("a\nAda\nNASA\ncat\ncat's\npkg\nfly\néclair\n").unwrap();
        assert_eq!(list, WordList::of("CAT\nFLY\nÉCLAIR"));
        assert!(opened("Ada\n").is_err());
    }

    #[test]
    fn obscenities_go_and_the_words_that_only_look_like_them_stay() {
        let innocent = "assess\nassist\nclass\nspices\ntitle\ngrape\ncockpit\nraccoon\n";
        let list = opened(&(rot13("phagf\nshpxvat\ngvg\ngvgf\n") + innocent)).unwrap();
        assert_eq!(list, WordList::of(&innocent.to_uppercase()));
    }
}
