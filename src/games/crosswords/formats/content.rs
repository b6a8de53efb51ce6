//! Recognising a file's format by what is in it.

use super::archive::{self, ArchiveContent};
use super::remarks::Remarks;
use super::{SourceFormat, across_text, board, ipuz, jpz, puz, xd};
use crate::disk::{DecodedText, EncodingHint, Fault};

const OTHER_FILE_SIGNATURES: [(&[u8], &str); 11] = [
    (b"\x1f\x8b", "a gzip archive"),
    (b"{\\rtf", "a rich text document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"From: <Saved by", "a web page"),
    (b"MIME-Version:", "a web page or an email"),
    (b"bplist00", "a web archive or a property list"),
    (b"version https://git-lfs", "a Git LFS pointer"),
    (b"GIF8", "a picture"),
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// A file whose format has been recognised.
pub enum FileContent<'a> {
    Board(String),
    Puz(&'a [u8]),
    Ipuz(String),
    /// Its XML.
    Jpz(String),
    Xd(String),
    AcrossText(String),
}

impl<'a> FileContent<'a> {
    /// What is not recognised is taken for the format that it is `named` as, whose reader says what is wrong.
    pub fn of(bytes: &'a [u8], named: Option<SourceFormat>, warnings: &mut Remarks) -> Result<Self, Fault> {
        if let Some(file) = puz::find(bytes) {
            return Ok(Self::Puz(file));
        }
        if archive::is_zip(bytes) {
            return Self::of_archive(bytes, named, warnings);
        }
        if let Some((_, what)) =
            OTHER_FILE_SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))
        {
            return Err(wrong_kind(what, named));
        }
        let no_header =
            || Fault::new("this is not a .puz file, or it is cut short: it has no ACROSS&DOWN header");
        let file = decoded(bytes, warnings)
            .map_err(|fault| if named == Some(SourceFormat::Puz) { no_header() } else { fault })?;
        let start: String = file.trim_start().chars().take(400).flat_map(char::to_lowercase).collect();
        let is_xml = start.starts_with("<?xml") && !start.contains("html");
        match named {
            _ if start.is_empty() => Err(Fault::new("the file is empty")),
            _ if across_text::has_header(&file) => Ok(Self::AcrossText(file)),
            _ if jpz::has_puzzle(&file) => Ok(Self::Jpz(file)),
            _ if ipuz::unwrapped(&file).is_some() => Ok(Self::Ipuz(file)),
            _ if board::has_size(&file) => Ok(Self::Board(file)),
            _ if xd::has_puzzle(&file) => Ok(Self::Xd(file)),
            Some(SourceFormat::Jpz) if is_xml => Ok(Self::Jpz(file)),
            _ if is_xml => Err(wrong_kind("an XML document", named)),
            _ if start.starts_with('<') => Err(wrong_kind("a web page", named)),
            Some(SourceFormat::Puz) => Err(no_header()),
            Some(SourceFormat::Ipuz) => Ok(Self::Ipuz(file)),
            Some(SourceFormat::Jpz) => {
                Err(Fault::new("this is not a .jpz file: it is neither XML nor a zip archive"))
            }
            Some(SourceFormat::Xd) => Ok(Self::Xd(file)),
            _ => Ok(Self::Board(file)),
        }
    }

    fn of_archive(bytes: &[u8], named: Option<SourceFormat>, warnings: &mut Remarks) -> Result<Self, Fault> {
        let mut files = match archive::unpack(bytes)? {
            ArchiveContent::Files(files) => files,
            ArchiveContent::Document(what) => return Err(wrong_kind(what, named)),
        };
        files.retain(|file| decoded(file, &mut Remarks::default()).is_ok_and(|file| jpz::has_puzzle(&file)));
        match files.as_slice() {
            [] => Err(wrong_kind("a zip archive of other files", named)),
            [file] => Ok(Self::Jpz(decoded(file, warnings)?)),
            _ => Err(Fault::new(format!("this zip archive holds {} puzzles: unpack it first", files.len()))),
        }
    }
}

/// Whether bytes are by their content a puzzle from another program, even a damaged one. A board file is not.
pub fn is_puzzle(bytes: &[u8]) -> bool {
    /// More than the largest grid, so that a long word list is not decoded to find that it is none.
    const TELLING_BYTES: usize = 64 << 10;
    let start = if archive::is_zip(bytes) { bytes } else { &bytes[..bytes.len().min(TELLING_BYTES)] };
    match FileContent::of(start, None, &mut Remarks::default()) {
        Ok(FileContent::Board(_)) | Err(_) => false,
        Ok(FileContent::Ipuz(file)) => file.contains("ipuz.org"),
        Ok(_) => true,
    }
}

fn decoded(bytes: &[u8], warnings: &mut Remarks) -> Result<String, Fault> {
    let hint = jpz::declared_encoding(bytes).map_or(EncodingHint::WesternEuropean, EncodingHint::Given);
    let DecodedText { text, doubt } = DecodedText::new(bytes, hint)?;
    if let Some(doubt) = doubt {
        warnings.add(format!("{doubt}; if letters look wrong, save it as UTF-8"));
    }
    Ok(text)
}

fn wrong_kind(what: &str, named: Option<SourceFormat>) -> Fault {
    Fault::new(format!("this is {what}, not {}", named.map_or("a board or a puzzle", SourceFormat::noun)))
}
