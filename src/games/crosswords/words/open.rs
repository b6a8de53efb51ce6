//! Word lists in files.

use std::path::Path;

use super::{Import, Layout, WordList, read};
use crate::disk::{self, Fault, FileError};

const LIMIT_MIB: u64 = 64;
const DICTIONARIES: [&str; 4] = [
    "/usr/share/dict/words",
    "/usr/share/dict/british-english",
    "/usr/share/dict/american-english",
    "/usr/dict/words",
];

/// Reads a list from a file in any common encoding. See [`read()`].
pub fn open(path: &Path, layout: Option<Layout>) -> Result<Import, FileError> {
    read(&disk::read_text(path, LIMIT_MIB)?, layout).map_err(|fault| fault.in_file(path))
}

/// Where the system keeps its dictionary, if it has one.
pub fn system_dictionary() -> Option<&'static Path> {
    DICTIONARIES.into_iter().map(Path::new).find(|path| path.is_file())
}

/// Reads a dictionary of one word a line, without its names, abbreviations and possessives.
pub fn open_dictionary(path: &Path) -> Result<WordList, FileError> {
    let text = disk::read_text(path, LIMIT_MIB)?;
    let common = text.lines().map(str::trim).filter(|word| word.chars().all(char::is_lowercase));
    let list: WordList = common.filter_map(|word| Some((word.parse().ok()?, None))).collect();
    if list.is_empty() {
        return Err(Fault::new("the dictionary has no words").in_file(path));
    }
    Ok(list)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_file<T>(bytes: &[u8], action: impl Fn(&Path) -> T) -> T {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.txt");
        disk::replace(&path, bytes).unwrap();
        action(&path)
    }

    #[test]
    fn a_file_is_decoded_and_a_fault_names_it() {
        let open = |bytes| with_file(bytes, |path| open(path, None));
        assert_eq!(open(b"ni\xf1o \x96 Boy\r\n").unwrap().list, read("niño: Boy", None).unwrap().list);
        let error = open(b"PK\x03\x04\0\0\x08").unwrap_err().to_string();
        assert!(error.ends_with("list.txt: this is a binary file, not text"), "{error}");
    }

    #[test]
    fn a_dictionary_loses_its_names_and_possessives() {
        let list = with_file("a\nAda\nNASA\ncat\ncat's\néclair\n".as_bytes(), open_dictionary).unwrap();
        assert_eq!(list, read("cat\néclair", None).unwrap().list);
        assert!(with_file(b"Ada\n", open_dictionary).is_err());
    }
}
