//! Keyboards without Latin letters. Most terminals send Ctrl with the Latin letter of the key themselves,
//! but some report the letter of the layout.

/// What the keys `a` to `z` type in each layout, with a blank for one that types no single letter.
const LAYOUTS: [&str; 4] = [
    // Russian
    "фисвуапршолдьтщзйкыегмцчня",
    // Greek
    "αβψδεφγηιξκλμνοπ ρστθωςχυζ",
    // Hebrew
    "שנבגקכעיןחלךצמםפ רדאוה סטז",
    // Arabic
    "ش ؤيثبلاهتنمةىخحضقسفعرصءغئ",
];

/// The Latin letter on the key that types a character, or else the character.
pub fn latin_key(character: char) -> char {
    let small = character.to_lowercase().next().filter(|small| small.is_alphabetic());
    let mut keys = LAYOUTS.iter().flat_map(|layout| layout.chars().zip('a'..='z'));
    keys.find(|(typed, _)| Some(*typed) == small).map_or(character, |(_, latin)| latin)
}
