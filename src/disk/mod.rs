//! Reading and writing whole files, for the store and for the files that players bring.

mod decode;
mod folder;

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub use decode::{
    DecodedText, EncodingDoubt, EncodingHint, NotText, TextEncoding, decode, with_unix_line_ends,
};
pub use folder::{FolderEntry, file_name, list, typed_path};

use crate::arcade::text;

/// What is wrong with some text or bytes, and on which line if it has lines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { line: None, cause: cause.to_string() }
    }

    pub fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), fault: self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        formatter.write_str(&text::clean(&self.cause))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        let message = error.to_string().to_lowercase();
        Self::new(match error.kind() {
            io::ErrorKind::NotFound => "there is no such file or folder",
            io::ErrorKind::IsADirectory => "this is a folder, not a file",
            _ => message.split(" (os error").next().unwrap_or(&message),
        })
    }
}

/// A fault in a named file. It is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{} {fault}", shown(path), if fault.line.is_some() { "," } else { ":" })]
pub struct FileError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    text::clean(&path.to_string_lossy()).into_owned()
}

/// Refuses a pipe, a socket or a device, since opening or reading one may wait for ever. `/dev/null` and
/// `/dev/full` never do, and may stand in for a file.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    let is_special = fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
    let never_waits = |device: PathBuf| ["/dev/null", "/dev/full"].map(Path::new).contains(&&*device);
    if is_special && !fs::canonicalize(path).is_ok_and(never_waits) {
        return Err(io::Error::other("this is a pipe or a device, not a file"));
    }
    Ok(())
}

/// Reads a file of at most `limit_mib` MiB. A larger one is refused without being read to its end.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, FileError> {
    let limit = limit_mib << 20;
    let attempt = || {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe or a device has no length to ask for, so the limit is on the reading too.
        if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            return Err(Fault::new(format!("the file is larger than the limit of {limit_mib} MiB")));
        }
        Ok(bytes)
    };
    attempt().map_err(|fault| fault.in_file(path))
}

/// [`read`] and [`decode`].
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    decode(&read(path, limit_mib)?).map_err(|fault| fault.in_file(path))
}

/// Replaces a file by write, sync, rename, so that it is always whole. Its folder is made if need be.
/// A link stays a link, and the file keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let attempt = || -> io::Result<()> {
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // Renaming onto a device or a pipe, such as /dev/stdout, would remove it.
            return fs::write(path, bytes);
        }
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        temporary.as_file_mut().write_all(bytes)?;
        if let Some(metadata) = existing {
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        temporary.as_file().sync_all()?;
        temporary.persist(&target)?;
        Ok(())
    };
    attempt().map_err(|error| Fault::from(error).in_file(path))
}

/// Makes a folder, and any above it that are missing, for their owner alone. One that exists stays as it is.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Starts the name of a file that [`replace`] has not yet renamed.
pub const TEMPORARY_PREFIX: &str = ".draft-";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_name_file_line_and_cause_without_control_characters() {
        let error = Fault::at(3, "bad \x1b[2Jword").in_file(Path::new("a\x07.txt"));
        assert_eq!(error.to_string(), "a.txt, line 3: bad word");
        let missing = read(Path::new("no/such.txt"), 1).unwrap_err();
        assert_eq!(missing.to_string(), "no/such.txt: there is no such file or folder");
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/big");
        replace(&path, &vec![b'a'; 1 << 20]).unwrap();
        assert_eq!(read(&path, 1).unwrap().len(), 1 << 20);
        replace(&path, &vec![b'a'; (1 << 20) + 1]).unwrap();
        assert_eq!(read(&path, 1).unwrap_err().fault.cause, "the file is larger than the limit of 1 MiB");
    }

    #[cfg(unix)]
    #[test]
    fn replacing_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        replace(&file, b"old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(file).unwrap(), b"new");
    }
}
