//! From the text of a config to settings and warnings.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::spelling::{self, full_name, plain};
use super::{MOST_WARNINGS, mend};
use crate::arcade::{Field, Settings, text};
use crate::disk::Fault;

/// The settings that can be made out, and what is wrong with the rest in the order of its lines.
pub fn read(text: &str, fields: &[Field]) -> Result<(Settings, Vec<Fault>), Fault> {
    if let Ok(table) = DeTable::parse(text) {
        return Ok(settings_in(table.get_ref(), text, fields));
    }
    let (text, mut faults) = mend::mend(text)?;
    let table = DeTable::parse(&text).map_err(|error| Fault::new(error.message()))?;
    let (settings, more) = settings_in(table.get_ref(), &text, fields);
    faults.extend(more);
    faults.sort_by_key(|fault| fault.line);
    Ok((settings, faults))
}

fn settings_in(table: &DeTable, text: &str, fields: &[Field]) -> (Settings, Vec<Fault>) {
    let names = fields.iter().map(|field| plain(&full_name(field))).collect();
    let (settings, applied, faults) = Default::default();
    let mut reader = ConfigReader { text, fields, names, settings, applied, faults };
    reader.table(table, "");
    reader.report_unused();
    reader.faults.sort_by_key(|fault| fault.line);
    (reader.settings, reader.faults)
}

struct ConfigReader<'a> {
    text: &'a str,
    fields: &'a [Field],
    /// The plain full name of each field.
    names: Vec<String>,
    settings: Settings,
    /// Each field that was given a value, and where in the text.
    applied: Vec<(Field, usize)>,
    faults: Vec<Fault>,
}

impl ConfigReader<'_> {
    /// `prefix` is the table's dotted name with a last dot, or empty at the top.
    fn table(&mut self, table: &DeTable, prefix: &str) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let (start, written) = (key.span().start, format!("{prefix}{}", key.get_ref()));
            let name = plain(&written);
            let section = format!("{name}.");
            match (self.names.iter().position(|known| *known == name), value.get_ref().as_table()) {
                (Some(index), _) => self.value(self.fields[index], value, start),
                (None, Some(inner)) if self.names.iter().any(|known| known.starts_with(&section)) => {
                    self.table(inner, &section);
                }
                (None, Some(_)) => self.report(start, |reader| reader.unknown_section(&written)),
                (None, None) => self.report(start, |reader| reader.unknown_key(prefix, key.get_ref())),
            }
        }
    }

    /// Applies a value, or reports what is wrong with it.
    fn value(&mut self, field: Field, value: &Spanned<DeValue>, start: usize) {
        let written = toml::Value::deserialize(ValueDeserializer::from(value.clone()));
        match written.ok().and_then(|written| spelling::read(field.kind, &written)) {
            Some(value) => {
                self.settings.set(&field, value);
                self.applied.push((field, start));
            }
            None => self.report(start, |reader| {
                let written = value.get_ref().as_str().or(reader.text.get(value.span())).unwrap_or_default();
                let (name, allowed) = (full_name(&field), spelling::allowed(field.kind));
                format!("{name} cannot be {}; it may be {allowed}", text::excerpt(written))
            }),
        }
    }

    /// Reports Custom values in a section that names no difficulty. Beside another difficulty they are
    /// only kept for later, as the Settings screen leaves them.
    fn report_unused(&mut self) {
        for (field, start) in std::mem::take(&mut self.applied) {
            if field.is_set_in_vain(&self.settings) && !self.settings.has(field.section, "difficulty") {
                let name = full_name(&field);
                self.report(start, |_| format!("{name} has no effect without difficulty = \"custom\""));
            }
        }
    }

    /// Wording a fault and finding its line are slow, so faults beyond those that are shown are dropped.
    fn report(&mut self, start: usize, cause: impl FnOnce(&Self) -> String) {
        if self.faults.len() <= MOST_WARNINGS {
            self.faults.push(Fault::at(line_at(self.text, start), cause(self)));
        }
    }

    fn sections(&self, is_wanted: impl Fn(&Field) -> bool) -> Vec<&'static str> {
        super::sections(self.fields.iter().filter(|field| is_wanted(field) && !field.section.is_empty()))
    }

    fn unknown_section(&self, name: &str) -> String {
        let sections = self.sections(|_| true);
        let guess = guess(name, &sections);
        format!(
            "there is no section {}{guess}; there are {}",
            text::excerpt(name),
            text::list(&sections, "and")
        )
    }

    fn unknown_key(&self, prefix: &str, key: &str) -> String {
        let bracketed = |sections: Vec<&str>| {
            text::list(&sections.iter().map(|section| format!("[{section}]")).collect::<Vec<_>>(), "or")
        };
        let homes = self.sections(|field| plain(field.key) == plain(key));
        let here = self.fields.iter().filter(|field| plain(field.section) == prefix.trim_end_matches('.'));
        let keys: Vec<&str> = here.map(|field| field.key).collect();
        let (quoted, guess) = (text::excerpt(key), guess(key, &keys));
        if !homes.is_empty() {
            format!("{quoted} belongs under {}", bracketed(homes))
        } else if keys.is_empty() {
            format!("there is no setting {quoted}; settings go under {}", bracketed(self.sections(|_| true)))
        } else {
            format!("there is no setting {quoted}{guess}; this section has {}", text::list(&keys, "and"))
        }
    }
}

/// The line, counted from 1, that holds a byte.
fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

fn guess(written: &str, names: &[&str]) -> String {
    spelling::nearest(written, names).map_or(String::new(), |name| format!(" (did you mean {name}?)"))
}
