//! The many ways in which people write one name or value.

use unicode_normalization::UnicodeNormalization;

use crate::arcade::{Field, Kind, Value, text};

/// What is left of a name when letter case, separators and the spelling of "colour" do not matter.
pub fn plain(name: &str) -> String {
    folded(name).replace(['-', '_', ' '], "").replace("color", "colour")
}

/// In lower case, with full-width letters and digits as ordinary ones.
fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// A field's section and key as one dotted name.
pub fn full_name(field: &Field) -> String {
    if field.section.is_empty() { field.key.to_owned() } else { format!("{}.{}", field.section, field.key) }
}

/// The value that was meant, if the kind allows it.
pub fn read(kind: Kind, written: &toml::Value) -> Option<Value> {
    let word = match written {
        toml::Value::String(word) => folded(word.trim().trim_end_matches('.')),
        toml::Value::Integer(number) => number.to_string(),
        toml::Value::Float(number) => number.to_string(),
        toml::Value::Boolean(on) => on.to_string(),
        _ => return None,
    };
    match kind {
        Kind::Choice(names) => {
            let is_alike = |name| {
                plain(name) == plain(&word) || switch(name).is_some_and(|on| switch(&word) == Some(on))
            };
            names.iter().copied().find(|name| is_alike(name)).map(Value::Choice)
        }
        Kind::Number { least, most, .. } => {
            word.parse().ok().filter(|number| (least..=most).contains(number)).map(Value::Number)
        }
        Kind::Switch => switch(&word).map(Value::Switch),
        Kind::Colour if word == "auto" => Some(Value::Colour(None)),
        Kind::Colour => colour(word.strip_prefix('#').unwrap_or(&word)).map(|rgb| Value::Colour(Some(rgb))),
    }
}

fn switch(word: &str) -> Option<bool> {
    match word {
        "true" | "yes" | "y" | "on" | "1" => Some(true),
        "false" | "no" | "n" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn colour(hex: &str) -> Option<[u8; 3]> {
    let digits: Option<Vec<u8>> = hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    match *digits?.as_slice() {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        ref digits @ [_, _, _, _, _, _] => Some([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1])),
        _ => None,
    }
}

/// A value as we write it.
pub fn write(value: Value) -> toml_edit::Value {
    match value {
        Value::Choice(name) => name.into(),
        Value::Number(number) => i64::from(number).into(),
        Value::Switch(on) => on.into(),
        Value::Colour(None) => "auto".into(),
        Value::Colour(Some([red, green, blue])) => format!("#{red:02x}{green:02x}{blue:02x}").into(),
    }
}

/// The values that a kind allows, in words.
pub fn allowed(kind: Kind) -> String {
    match kind {
        Kind::Choice(names) => {
            text::list(&names.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>(), "or")
        }
        Kind::Number { least, most, .. } => format!("a whole number from {least} to {most}"),
        Kind::Switch => "true or false".to_owned(),
        Kind::Colour => "\"auto\" or a colour such as \"#ff8800\"".to_owned(),
    }
}

/// The name that `written` is most likely a slip for.
pub fn nearest<'a>(written: &str, names: &[&'a str]) -> Option<&'a str> {
    let written: String = plain(written).chars().take(64).collect();
    let most = written.chars().count().div_ceil(3);
    let distances = names.iter().map(|name| (strsim::levenshtein(&written, &plain(name)), *name));
    distances.filter(|(slips, _)| *slips <= most).min().map(|(_, name)| name)
}
