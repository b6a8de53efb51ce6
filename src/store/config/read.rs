//! From the text of a config to settings and warnings.

use toml_edit::{Item, TableLike};

use super::mend::{self, Mended};
use super::spelling::{self, full_name, plain};
use crate::arcade::{Field, Settings, text};
use crate::disk::Fault;

/// The settings that can be made out, and what is wrong with the rest in the order of its lines.
pub fn read(text: &str, fields: &[Field]) -> Result<(Settings, Vec<Fault>), Fault> {
    let Mended { document, faults } = mend::mend(text)?;
    let names = fields.iter().map(|field| plain(&full_name(field))).collect();
    let mut reader = Reader { text: document.raw(), fields, names, settings: Settings::default(), faults };
    reader.table(document.as_table(), "");
    reader.faults.sort_by_key(|fault| fault.line);
    Ok((reader.settings, reader.faults))
}

struct Reader<'a> {
    text: &'a str,
    fields: &'a [Field],
    /// The plain full name of each field.
    names: Vec<String>,
    settings: Settings,
    faults: Vec<Fault>,
}

impl Reader<'_> {
    /// `prefix` is the table's dotted name with a last dot, or empty at the top.
    fn table(&mut self, table: &dyn TableLike, prefix: &str) {
        for (key, item) in table.iter() {
            let name = plain(&format!("{prefix}{key}"));
            let section = format!("{name}.");
            let cause = if let Some(index) = self.names.iter().position(|known| *known == name) {
                self.value(&self.fields[index], item)
            } else if let Some(inner) = item.as_table_like()
                && self.names.iter().any(|known| known.starts_with(&section))
            {
                self.table(inner, &section);
                None
            } else if item.is_table_like() {
                Some(self.unknown_section(&format!("{prefix}{key}")))
            } else {
                Some(self.unknown_key(prefix, key))
            };
            // Finding a line's number takes a pass over the text, so only so many are looked up.
            if let Some(cause) = cause.filter(|_| self.faults.len() <= super::MOST_WARNINGS) {
                let start = table.key(key).and_then(|key| key.span()).or(item.span()).map(|span| span.start);
                self.faults.push(Fault { line: start.map(|start| mend::line_at(self.text, start)), cause });
            }
        }
    }

    /// Applies a value, or says what is wrong with it.
    fn value(&mut self, field: &Field, item: &Item) -> Option<String> {
        if let Some(value) = item.as_value().and_then(|written| spelling::read(field.kind, written)) {
            self.settings.set(field, value);
            return None;
        }
        let written = item.as_str().or_else(|| self.text.get(item.span()?)).unwrap_or(item.type_name());
        let (name, allowed) = (full_name(field), spelling::allowed(field.kind));
        Some(format!("{name} cannot be {}; it may be {allowed}", text::excerpt(written)))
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

fn guess(written: &str, names: &[&str]) -> String {
    spelling::nearest(written, names).map_or(String::new(), |name| format!(" (did you mean {name}?)"))
}
