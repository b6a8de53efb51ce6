//! Every word that the rules know. The manual lists them all.

/// What a header calls the words, the likeliest first.
pub const WORDS: &str = "word answer term entry solution vocabulary keyword front \
                         mot wort begriff palabra palavra parola woord słowo kelime sözcük слово термин \
                         מילה كلمة الكلمة शब्द";
/// What a header calls the clues, the likeliest first.
pub const CLUES: &str = "clue definition description meaning hint question translation back sentence \
                         définition hinweis bedeutung pista definición significado dica betekenis \
                         vertaling znaczenie anlam tanım подсказка определение перевод פירוש معنى المعنى अर्थ";
pub const SCORES: &str = "score";
/// What a header calls columns that have neither words nor clues.
pub const OTHER_COLUMNS: &str =
    "id no number score length count frequency rank level difficulty category theme topic tag";
pub const LANGUAGES: &str =
    "english french spanish german italian portuguese latin français español deutsch inglés englisch";
pub const TITLES: &str = "words list spelling vocabulary vocab crossword";
pub const LABELS: &str = "words week monday tuesday wednesday thursday friday";
pub const DIRECTIONS: &str = "across down";
pub const PARTS_OF_SPEECH: &str = "n v adj adv prep conj pron noun verb adjective adverb preposition pronoun";
pub const ARTICLES: &str = "a an to";
/// Common in clues and rare in lists.
pub const SMALL_WORDS: &str = "a an the of to in on that with for it is";

/// The place of a word or its plural among some names, in any letter case.
pub fn rank(names: &str, word: &str) -> Option<usize> {
    let word = word.trim_matches(|mark: char| mark.is_ascii_punctuation() || mark == ' ').to_lowercase();
    names.split(' ').position(|name| word == name || name.len() > 2 && word.strip_suffix('s') == Some(name))
}

pub fn has(names: &str, word: &str) -> bool {
    rank(names, word).is_some()
}

/// Whether any word of a text is among some names.
pub fn has_any(names: &str, text: &str) -> bool {
    text.split_whitespace().take(20).any(|word| has(names, word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_name() {
        let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/word-lists.md"));
        for names in [
            WORDS,
            CLUES,
            SCORES,
            OTHER_COLUMNS,
            LANGUAGES,
            TITLES,
            LABELS,
            DIRECTIONS,
            PARTS_OF_SPEECH,
            ARTICLES,
            SMALL_WORDS,
        ] {
            assert!(manual.contains(&format!("| {} |", names.replace(' ', ", "))), "{names}");
        }
    }
}
