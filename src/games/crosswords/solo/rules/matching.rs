//! Which entries pass for a cell's solution.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Whether an entry counts as a solution. Both are in capitals. A rebus passes by its first letter too.
pub(super) fn passes_for(entry: &str, solution: &str) -> bool {
    let first_letter = solution.graphemes(true).next().unwrap_or_default();
    !entry.is_empty() && (spells(entry, solution) || spells(entry, first_letter))
}

/// Whether more keys could make an entry the solution, as a vowel sign makes `क` into `कि`.
pub(super) fn is_start_of(entry: &str, solution: &str) -> bool {
    let solution: String = solution.nfd().collect();
    solution.starts_with(&entry.nfd().collect::<String>())
}

/// Accents may be left off, and vowel points do not matter.
fn spells(entry: &str, solution: &str) -> bool {
    if entry == solution || solution.is_ascii() {
        return entry == solution;
    }
    let (entry, solution) = (unpointed(entry), unpointed(solution));
    entry == solution || entry == unaccented(&solution)
}

/// Without joiners or the vowel points of Hebrew and Arabic, and with no final forms of Hebrew letters.
fn unpointed(text: &str) -> String {
    let is_point = |character: &char| matches!(character, '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}' | '\u{200c}' | '\u{200d}');
    let ordinary = |character| match character {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        other => other,
    };
    text.chars().filter(|character| !is_point(character)).map(ordinary).collect()
}

/// The signs of Indic scripts and Thai are no accents, and nor is the dot of the Turkish `İ`.
fn unaccented(text: &str) -> String {
    let is_accent =
        |mark: &char| matches!(mark, '\u{300}'..='\u{36f}' | '\u{653}'..='\u{655}' | '\u{3099}' | '\u{309a}');
    let bare = |letter: &str| match letter {
        "İ" => letter.to_owned(),
        _ => letter.nfd().filter(|part| !is_accent(part)).nfc().collect(),
    };
    text.graphemes(true).map(bare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_vowel_points_and_final_forms_do_not_matter() {
        let pairs = [
            ("Ο", "Ό"),
            ("N", "Ñ"),
            ("ש", "שָׁ"),
            ("שָ", "ש"),
            ("ك", "كَ"),
            ("ا", "أ"),
            ("מ", "ם"),
            ("ם", "מ"),
            ("कि", "किता"),
        ];
        for (entry, solution) in pairs {
            assert!(passes_for(entry, solution), "{entry} for {solution}");
        }
    }

    #[test]
    fn a_syllable_must_be_whole_and_turkish_has_two_letters_i() {
        let pairs = [
            ("क", "कि"),
            ("स", "स्ते"),
            ("स्त", "स्ते"),
            ("ழ", "ழ்"),
            ("ม", "ม่"),
            ("I", "İ"),
            ("İ", "I"),
            ("ᄀ", "가"),
        ];
        for (entry, solution) in pairs {
            assert!(!passes_for(entry, solution), "{entry} for {solution}");
        }
    }
}
