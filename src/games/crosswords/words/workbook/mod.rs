//! Word lists in Excel and OpenDocument workbooks.

mod limits;
mod sheets;

use std::io::Cursor;

use zip::ZipArchive;

use self::sheets::Sheet;
use super::{Decision, Doubt, Import, ReadOptions, Reading, read};
use crate::arcade::text;
use crate::disk::Fault;

/// How the container of Office's older files, and of its encrypted ones, starts.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The part that gives away a zip which is no workbook.
const OTHER_DOCUMENTS: [(&str, &str); 3] = [
    ("word/document.xml", "a Word document; save it as plain text, or paste its words"),
    ("ppt/presentation.xml", "a PowerPoint presentation; paste its words"),
    ("Index/Document.iwa", "a Numbers or Pages document; export it as a workbook or as text"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WorkbookKind {
    Xlsx,
    Xlsb,
    Xls,
    Ods,
}

impl WorkbookKind {
    /// Judges by content. `None` for what may be text, and a fault for any other document or zip.
    pub fn of(bytes: &[u8]) -> Result<Option<Self>, Fault> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Ok(Some(Self::Xls));
        }
        if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| {
            Fault::new(format!("this workbook or zip archive is damaged or cut short ({error})"))
        })?;
        let has = |part: &str| zip.index_for_name(part).is_some();
        let is_anki = ["collection.anki2", "collection.anki21"].into_iter().any(has);
        match OTHER_DOCUMENTS.iter().find(|(part, _)| has(part)) {
            Some((_, what)) => Err(Fault::new(format!("this is {what}"))),
            None if is_anki => Err(Fault::new("this is an Anki package; export its notes in plain text")),
            None if has("xl/workbook.bin") => Ok(Some(Self::Xlsb)),
            None if has("[Content_Types].xml") || has("xl/workbook.xml") => Ok(Some(Self::Xlsx)),
            None if has("content.xml") => Ok(Some(Self::Ods)),
            None => Err(Fault::new("this is a zip archive, and not a workbook or a puzzle; unpack it first")),
        }
    }

    /// Reads the sheet that is asked for, or else the first visible one that looks like a list.
    pub fn read(self, bytes: &[u8], options: &ReadOptions) -> Result<Import, Fault> {
        let sheets = sheets::read(bytes, self)?;
        let mut filled: Vec<&Sheet> = sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
        filled.sort_by_cached_key(|sheet| {
            (sheet.is_hidden, !read::has_named_words(&sheet.rows), !read::looks_like_list(&sheet.rows))
        });
        let sheet = match &options.sheet {
            Some(name) => find(&sheets, name)?,
            None => filled.first().ok_or_else(|| Fault::new("the workbook is empty"))?,
        };
        let name = text::excerpt(&sheet.name);
        let mut import = read::sheet(&sheet.rows, options)
            .map_err(|fault| Fault { cause: format!("{} (sheet {name})", fault.cause), ..fault })?;
        let others: Vec<&str> =
            filled.iter().map(|other| &*other.name).filter(|other| *other != sheet.name).collect();
        if let Some(other) = others.first() {
            let taken = format!(
                "sheet {name} was read, not {}",
                text::list(&others.iter().map(|other| text::excerpt(other)).collect::<Vec<_>>(), "or")
            );
            let decision = Decision {
                taken: Reading::Sheet(sheet.name.clone()),
                choices: filled
                    .iter()
                    .map(|sheet| (Reading::Sheet(sheet.name.clone()), sheet.name.clone()))
                    .collect(),
                doubt: options
                    .sheet
                    .is_none()
                    .then(|| Doubt { taken, other: Reading::Sheet((*other).to_owned()) }),
            };
            import.report.decisions.insert(0, decision);
        }
        Ok(import)
    }
}

/// The sheet with a name, or else with a number from 1.
fn find<'a>(sheets: &'a [Sheet], name: &str) -> Result<&'a Sheet, Fault> {
    let numbered = || sheets.get(name.parse::<usize>().ok()?.checked_sub(1)?);
    sheets.iter().find(|sheet| sheet.name.to_lowercase() == name.to_lowercase()).or_else(numbered).ok_or_else(
        || {
            let names: Vec<String> = sheets.iter().map(|sheet| text::excerpt(&sheet.name)).collect();
            Fault::new(format!(
                "there is no sheet {}; the workbook has {}",
                text::excerpt(name),
                text::list(&names, "and")
            ))
        },
    )
}

#[cfg(test)]
pub(super) mod tests;
