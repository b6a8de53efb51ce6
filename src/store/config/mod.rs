//! `config.toml`: read forgivingly, and saved with everything that the player wrote in it.

mod edit;
mod mend;
mod read;
mod spelling;
#[cfg(test)]
mod tests;

use std::path::Path;

use toml_edit::DocumentMut;

use super::lock::FileLock;
use super::{Paths, Warnings, files};
use crate::arcade::{Field, Settings, Value};
use crate::disk::{self, DecodedText, EncodingHint, Fault, FileError};

const LIMIT_MIB: u64 = 1;
/// The most faults that are reported one by one.
const MOST_WARNINGS: usize = 20;
const BOM: &str = "\u{feff}";
const HEADING: &str = "\
# Settings for tui-games. `tui-games paths` shows where this file belongs.
# Any key may be left out. The Settings screen edits this file and keeps your comments.
";

/// The settings in the config. Whatever is wrong with it costs only the settings concerned.
pub fn load(paths: &Paths, fields: &[Field], warnings: &Warnings) -> Settings {
    let path = paths.config();
    let read = |bytes: Vec<u8>| read_bytes(&bytes, fields).map_err(|fault| fault.in_file(&path));
    let outcome = files::read(&path, LIMIT_MIB).and_then(|bytes| bytes.map(read).transpose());
    let (settings, mut faults) = outcome.map(Option::unwrap_or_default).unwrap_or_else(|error| {
        warnings.add_with_outcome(error, "the default settings apply");
        Default::default()
    });
    if faults.len() > MOST_WARNINGS {
        faults.truncate(MOST_WARNINGS);
        faults.push(Fault::new("further faults are not listed"));
    }
    for fault in faults {
        warnings.add(fault.in_file(&path));
    }
    settings
}

/// A guessed encoding is named only beside other faults, which it may have caused.
fn read_bytes(bytes: &[u8], fields: &[Field]) -> Result<(Settings, Vec<Fault>), Fault> {
    let DecodedText { text, doubt } = DecodedText::new(bytes, EncodingHint::WesternEuropean)?;
    let (settings, mut faults) = read::read(&text, fields)?;
    if let Some(doubt) = doubt.filter(|_| !faults.is_empty()) {
        faults.insert(0, Fault::new(format!("{doubt}; if that is wrong, save it as UTF-8")));
    }
    Ok((settings, faults))
}

/// Makes changes to the config as it is now, which another copy or an editor may have changed.
pub fn save(paths: &Paths, changes: &[(Field, Value)], warnings: &Warnings) -> Result<(), FileError> {
    // The lock is in the data folder, whose troubles must not stop a setting from being saved.
    let _lock = FileLock::wait(&paths.config_lock());
    let path = paths.config();
    let bytes = files::read(&path, LIMIT_MIB)?.unwrap_or_else(|| HEADING.into());
    let mut document = editable(&path, &bytes, warnings)?;
    for (field, value) in changes {
        edit::set(&mut document, field, *value);
    }
    let bom = if bytes.starts_with(BOM.as_bytes()) { BOM } else { "" };
    let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
    files::replace(&path, format!("{bom}{document}").replace('\n', line_end).as_bytes())
}

/// The config as TOML. If it has to be mended first, a copy is kept.
fn editable(path: &Path, bytes: &[u8], warnings: &Warnings) -> Result<DocumentMut, FileError> {
    let text = disk::decode(bytes);
    if let Ok(Ok(document)) = text.as_deref().map(str::parse) {
        return Ok(document);
    }
    let kept = files::reserve_beside(path, "backup")?;
    disk::replace(&kept, bytes).inspect_err(|_| drop(files::remove(&kept)))?;
    let cause = format!("this was not valid TOML; the file as it was is kept as {}", disk::file_name(&kept));
    warnings.add(Fault::new(cause).in_file(path));
    let mended = text.and_then(|text| mend::mend(&text)).ok();
    Ok(mended.and_then(|(text, _)| text.parse().ok()).unwrap_or_default())
}

/// The text of `config.example.toml`: every key at its default, with what it does and allows.
pub fn example_config(fields: &[Field]) -> String {
    let mut text = HEADING.to_owned();
    for section in sections(fields) {
        if !section.is_empty() {
            text += &format!("\n[{section}]");
        }
        for field in fields.iter().filter(|field| field.section == section) {
            let (allowed, default) = (spelling::allowed(field.kind), spelling::write(field.default));
            text += &format!("\n# {}\n# Allowed: {allowed}.\n{} = {default}\n", field.help, field.key);
        }
    }
    text
}

/// The fields' sections, each once, in the order of their first mention.
fn sections<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Vec<&'static str> {
    let mut sections = Vec::new();
    for field in fields {
        if !sections.contains(&field.section) {
            sections.push(field.section);
        }
    }
    sections
}
