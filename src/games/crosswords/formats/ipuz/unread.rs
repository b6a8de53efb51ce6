//! What an `.ipuz` file holds that a grid does not, and that a conversion therefore loses.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{EXTENSION, items, kind_names};
use crate::games::crosswords::formats::remarks::Remarks;

/// The keys that are read, or that only describe the file itself.
const PUZZLE_KEYS: &str = "version kind origin checksum volatile title author copyright intro notes \
                           dimensions block empty styles puzzle solution saved clues showenumerations";
const CLUE_KEYS: &str = "number numbers label clue continued cells enumeration";
const STYLE_KEYS: &str = "barred shapebg color highlight";
const CELL_KEYS: &str = "cell style value";
const LETTER_KEYS: &str = "value Across Down";

pub fn report(root: &Value, unread: &mut Remarks) {
    let among = |keys: &str, key: &str| keys.split(' ').any(|known| known == key);
    let clues = root["clues"].as_object().into_iter().flatten().flat_map(|(_, list)| items(list));
    let named_styles = root["styles"].as_object().into_iter().flatten().map(|(_, style)| style);
    let layer = |name: &str| items(&root[name]).iter().flat_map(items);
    let styles = layer("puzzle").map(|cell| &cell["style"]).chain(named_styles);
    // Beside a solution, a clue's answer only repeats it.
    let is_solved = has_content(&root["solution"]);
    // A solution often repeats the number of its cell.
    let mut in_cells =
        other_keys(layer("solution").chain(layer("saved")), |key| among(LETTER_KEYS, key) || key == "cell");
    in_cells.extend(other_keys(layer("puzzle"), |key| among(CELL_KEYS, key)));
    let groups = [
        (
            "the puzzle's kind",
            kind_names(root).filter(|kind| !kind.eq_ignore_ascii_case("crossword")).collect(),
        ),
        ("the puzzle's field", other_keys([root], |key| among(PUZZLE_KEYS, key) || key == EXTENSION)),
        ("the clues' field", other_keys(clues, |key| among(CLUE_KEYS, key) || key == "answer" && is_solved)),
        ("the cells' field", in_cells),
        ("the cells' style field", other_keys(styles.clone(), |key| among(STYLE_KEYS, key))),
    ];
    for (noun, keys) in groups {
        unread.add_left_out(noun, keys);
    }
    if styles.filter_map(|style| style["shapebg"].as_str()).any(|shape| shape != "circle") {
        unread.add("the shapes in cells all become circles");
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
