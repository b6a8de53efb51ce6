//! The words that a mistyped one may have meant.

use crate::games::crosswords::model::Answer;

/// The answers one edit away, and then, for a word of five letters or more, those two edits away.
/// An edit adds, drops or changes a letter, or swaps it with the next.
pub(super) fn matches<'a>(
    answers: impl Iterator<Item = &'a Answer>,
    typed: &Answer,
    limit: usize,
) -> Vec<&'a Answer> {
    let most_edits = if typed.len() < 5 { 1 } else { 2 };
    // Two cheap lower bounds on the distance rule out nearly all of a long list.
    let could_match = |answer: &&Answer| {
        answer.len().abs_diff(typed.len()) <= most_edits
            && answer.iter().filter(|letter| !typed.contains(letter)).nth(most_edits).is_none()
    };
    let typed_text = typed.to_string();
    let mut found: Vec<(usize, &Answer)> = answers
        .filter(could_match)
        .map(|answer| (strsim::osa_distance(&answer.to_string(), &typed_text), answer))
        .filter(|(edits, _)| (1..=most_edits).contains(edits))
        .collect();
    found.sort_by_key(|(edits, _)| *edits);
    found.into_iter().take(limit).map(|(_, answer)| answer).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_words_come_first() {
        let answers = ["timer", "tigers", "tiger", "goat", "coat", "niño"].map(|word| word.parse().unwrap());
        let near = |typed: &str, limit| -> Vec<String> {
            matches(answers.iter(), &typed.parse().unwrap(), limit)
                .into_iter()
                .map(Answer::to_string)
                .collect()
        };
        assert_eq!(near("tigre", 5), ["TIGER", "TIMER", "TIGERS"]);
        assert_eq!(near("tigre", 1), ["TIGER"]);
        assert_eq!(near("oat", 5), ["GOAT", "COAT"]);
        assert_eq!(near("nino", 5), ["NIÑO"]);
        assert!(near("zebra", 5).is_empty());
    }
}
