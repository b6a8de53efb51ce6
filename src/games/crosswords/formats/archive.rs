//! Taking a puzzle out of a zip archive.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::limits::{self, LIMIT_BYTES};
use crate::disk::Fault;

/// Documents that are zip archives, each by a file that it always has.
const DOCUMENTS: [(&str, &str); 7] = [
    ("xl/workbook.xml", "an Excel workbook"),
    ("xl/workbook.bin", "an Excel workbook"),
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    ("META-INF/manifest.xml", "an OpenDocument workbook or text"),
    ("META-INF/container.xml", "an e-book"),
    ("collection.anki2", "an Anki deck"),
];

const UNSUPPORTED: &str = "the zip archive has a password or an unusual compression: unpack it first";

pub enum ArchiveContent {
    /// Its only file, or else those with the extension of a `.jpz` or of its XML.
    Files(Vec<Vec<u8>>),
    /// What a sentence calls it.
    Document(&'static str),
}

pub fn is_zip(bytes: &[u8]) -> bool {
    [b"PK\x03\x04", b"PK\x05\x06"].iter().any(|signature| bytes.starts_with(*signature))
}

/// No more than the limit for a file is unpacked, whatever sizes the archive claims.
pub fn unpack(bytes: &[u8]) -> Result<ArchiveContent, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    let names: Vec<String> = archive.file_names().map(|name| name.unwrap_or_default().into_owned()).collect();
    if let Some((_, document)) = DOCUMENTS.iter().find(|(file, _)| names.iter().any(|name| name == file)) {
        return Ok(ArchiveContent::Document(document));
    }
    let mut wanted: Vec<usize> = (0..names.len()).filter(|index| is_visible_file(&names[*index])).collect();
    if wanted.len() > 1 {
        wanted.retain(|index| [".xml", ".jpz"].iter().any(|end| names[*index].to_lowercase().ends_with(end)));
    }
    let (mut files, mut room) = (Vec::new(), LIMIT_BYTES);
    for index in wanted {
        let mut file = Vec::new();
        let entry = archive.by_index(index).map_err(|error| broken(&error))?;
        // Packed bytes count too, as many entries can share the same ones.
        let packed = usize::try_from(entry.compressed_size()).unwrap_or(usize::MAX).min(bytes.len());
        entry.take(room as u64 + 1).read_to_end(&mut file).map_err(|error| damaged(&error))?;
        room = room
            .checked_sub(file.len().max(packed))
            .ok_or_else(|| limits::expands_too_far("the archive unpacks"))?;
        files.push(file);
    }
    Ok(ArchiveContent::Files(files))
}

/// macOS adds a hidden twin of each file.
fn is_visible_file(name: &str) -> bool {
    name.rsplit('/').next().is_some_and(|name| !name.is_empty() && !name.starts_with('.'))
}

fn broken(error: &ZipError) -> Fault {
    match error {
        ZipError::UnsupportedArchive(_)
        | ZipError::InvalidPassword
        | ZipError::CompressionMethodNotSupported(_) => Fault::new(UNSUPPORTED),
        _ => Fault::new("the zip archive is cut short or damaged: download it again"),
    }
}

fn damaged(error: &io::Error) -> Fault {
    if error.kind() == io::ErrorKind::Unsupported {
        return Fault::new(UNSUPPORTED);
    }
    Fault::new(format!(
        "the zip archive is damaged ({}): download it again",
        error.to_string().to_lowercase()
    ))
}
