//! What an `.ipuz` file holds that a grid does not, and that a conversion therefore loses.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{EXTENSION, items};
use crate::arcade::text;
use crate::games::crosswords::formats::remarks::Remarks;

/// The keys that are read, or that only describe the file itself.
const PUZZLE_KEYS: &str = "version kind origin checksum volatile title author copyright intro notes \
                           dimensions block empty styles puzzle solution saved clues showenumerations";
const CLUE_KEYS: &str = "number numbers label clue continued cells enumeration";
const STYLE_KEYS: &str = "barred shapebg color highlight";
/// The most keys that one sentence names.
const MOST_NAMED: usize = 8;

pub fn report(root: &Value, unread: &mut Remarks) {
    let among = |keys: &str, key: &str| keys.split(' ').any(|known| known == key);
    let clues = root["clues"].as_object().into_iter().flatten().flat_map(|(_, list)| items(list));
    let named_styles = root["styles"].as_object().into_iter().flatten().map(|(_, style)| style);
    let styles = items(&root["puzzle"]).iter().flat_map(items).map(|cell| &cell["style"]).chain(named_styles);
    // Beside a solution, a clue's answer only repeats it.
    let is_solved = has_content(&root["solution"]);
    let groups = [
        ("the puzzle's", other_keys([root], |key| among(PUZZLE_KEYS, key) || key == EXTENSION)),
        ("the clues'", other_keys(clues, |key| among(CLUE_KEYS, key) || key == "answer" && is_solved)),
        ("the cells' style", other_keys(styles.clone(), |key| among(STYLE_KEYS, key))),
    ];
    for (owner, keys) in groups.into_iter().filter(|(_, keys)| !keys.is_empty()) {
        let mut names: Vec<String> = keys.iter().take(MOST_NAMED).map(|key| text::excerpt(key)).collect();
        if keys.len() > MOST_NAMED {
            names.push(text::count(keys.len() - MOST_NAMED, "other"));
        }
        let (noun, verb) = if keys.len() == 1 { ("field", "is") } else { ("fields", "are") };
        unread.add(format!("{owner} {noun} {} {verb} left out", text::list(&names, "and")));
    }
    if styles.filter_map(|style| style["shapebg"].as_str()).any(|shape| shape != "circle") {
        unread.add("the shapes in cells all become circles");
    }
    let texts = ["title", "author", "copyright", "intro", "notes", "clues"].map(|name| &root[name]);
    for (markup, what) in [("<img", "pictures"), ("</", "italics and other formatting")] {
        if texts.iter().any(|value| has_markup(value, markup)) {
            unread.add(format!("the {what} in the text are left out"));
        }
    }
}

/// The keys of some objects that have content and are not read.
fn other_keys<'a>(
    objects: impl IntoIterator<Item = &'a Value>,
    is_read: impl Fn(&str) -> bool,
) -> BTreeSet<&'a str> {
    let fields = objects.into_iter().filter_map(Value::as_object).flatten();
    fields.filter(|(key, value)| !is_read(key) && has_content(value)).map(|(key, _)| key.as_str()).collect()
}

/// Many writers write every field, whether or not they have anything for it.
fn has_content(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_set) => *is_set,
        Value::Number(_) => true,
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(values) => values.iter().any(has_content),
        Value::Object(fields) => fields.values().any(has_content),
    }
}

fn has_markup(value: &Value, markup: &str) -> bool {
    match value {
        Value::String(text) => text.to_ascii_lowercase().contains(markup),
        Value::Array(values) => values.iter().any(|value| has_markup(value, markup)),
        Value::Object(fields) => fields.values().any(|value| has_markup(value, markup)),
        _ => false,
    }
}
