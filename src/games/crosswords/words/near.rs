//! The words that a mistyped one may have meant.

use crate::games::crosswords::model::{Answer, Letter};

/// Those one slip away, then, for a word of five letters or more, those two slips away.
pub(super) fn matches<'a>(answers: &'a [Answer], typed: &Answer, limit: usize) -> Vec<&'a Answer> {
    let most = if typed.len() < 5 { 1 } else { 2 };
    let mut found: Vec<&Answer> = answers.iter().filter(|answer| is_within(answer, typed, most)).collect();
    found.retain(|answer| *answer != typed);
    found.sort_by_key(|answer| !is_within(answer, typed, 1));
    found.truncate(limit);
    found
}

/// A slip is a letter added, left out, changed, or swapped with the next.
fn is_within(one: &[Letter], other: &[Letter], slips: usize) -> bool {
    if one.len().abs_diff(other.len()) > slips {
        return false;
    }
    let same = one.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count();
    let (one, other) = (&one[same..], &other[same..]);
    if one.is_empty() || other.is_empty() {
        return true;
    }
    let after = |ours: usize, theirs: usize| is_within(&one[ours..], &other[theirs..], slips - 1);
    let is_swap = one.get(1) == other.first() && other.get(1) == one.first();
    slips > 0 && (after(1, 1) || after(1, 0) || after(0, 1) || (is_swap && after(2, 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_words_come_first() {
        let answers = ["timer", "tigers", "tiger", "goat", "coat", "niño"].map(|word| word.parse().unwrap());
        let near = |typed: &str, limit| -> Vec<String> {
            matches(&answers, &typed.parse().unwrap(), limit).into_iter().map(Answer::to_string).collect()
        };
        assert_eq!(near("tigre", 5), ["TIGER", "TIMER", "TIGERS"]);
        assert_eq!(near("tigre", 1), ["TIGER"]);
        assert_eq!(near("oat", 5), ["GOAT", "COAT"]);
        assert_eq!(near("nino", 5), ["NIÑO"]);
        assert!(near("zebra", 5).is_empty());
    }
}
