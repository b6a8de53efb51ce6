//! Changing one setting in a config, and nothing else in it.

use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::spelling::{self, full_name, plain};
use crate::arcade::{Field, Value};

pub fn set(document: &mut DocumentMut, field: &Field, value: Value) {
    if replace(document.as_table_mut(), &plain(&full_name(field)), value) {
        return;
    }
    // Comments at the end of the file belong to what is above them, not to a section added below.
    let mut above = document.trailing().as_str().unwrap_or_default().to_owned();
    if !document.is_empty() || !above.is_empty() {
        above = format!("{}\n", above.trim_end_matches(' '));
    }
    let mut above = Some(above);
    insert(document.as_item_mut(), field.section, field.key, value, &mut above);
    if above.is_none() {
        document.set_trailing("");
    }
}

/// Changes the value wherever and however its name is written. Returns whether there was one.
fn replace(table: &mut dyn TableLike, name: &str, value: Value) -> bool {
    let mut is_found = false;
    for (key, item) in table.iter_mut() {
        match name.strip_prefix(&plain(key.get())) {
            Some("") => {
                if let Some(old) = item.as_value_mut() {
                    let decor = old.decor().clone();
                    *old = spelling::write(value);
                    *old.decor_mut() = decor;
                    is_found = true;
                }
            }
            Some(rest) => {
                if let (Some(rest), Some(inner)) = (rest.strip_prefix('.'), item.as_table_like_mut()) {
                    is_found |= replace(inner, rest, value);
                }
            }
            None => {}
        }
    }
    is_found
}

/// Adds a key to a section. If that has to be made, it takes the text to put `above` its header.
fn insert(parent: &mut Item, section: &str, key: &str, value: Value, above: &mut Option<String>) {
    let is_inline = parent.is_inline_table();
    let Some(table) = parent.as_table_like_mut() else { return };
    if section.is_empty() {
        table.insert(&vacant(table, key), Item::Value(spelling::write(value)));
        return;
    }
    let (first, rest) = section.split_once('.').unwrap_or((section, ""));
    let written = table.iter().find(|(name, item)| plain(name) == plain(first) && item.is_table_like());
    let name = written.map_or_else(|| vacant(table, first), |(name, _)| name.to_owned());
    if !table.contains_key(&name) {
        let mut new = Table::new();
        new.set_implicit(true);
        if rest.is_empty() && !is_inline {
            new.decor_mut().set_prefix(above.take().unwrap_or_default());
        }
        table.insert(&name, Item::Table(new));
    }
    if let Some(inner) = table.get_mut(&name) {
        insert(inner, rest, key, value, above);
    }
}

/// `name`, or where something of the wrong kind has taken it, another spelling that reads the same.
fn vacant(table: &dyn TableLike, name: &str) -> String {
    let mut name = name.to_owned();
    while table.contains_key(&name) {
        name.push('_');
    }
    name
}
