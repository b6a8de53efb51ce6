//! A quick way through the long lists that fillers use: one word a line, with or without a score as in `WORD;50`.
//!
//! It gives what the rules of `read` give. They judge its first lines, and leave no question about the rest.

use super::collector::Collector;
use super::{Import, ReadOptions, Reading, ReadingTopic};
use crate::games::crosswords::model::Score;

/// A shorter list is read quickly enough by the rules.
const FEWEST_LINES: usize = 5000;
const JUDGED_LINES: usize = 100;

/// `None` if the file is anything else.
pub fn read(bytes: &[u8], most_lines: usize, options: &ReadOptions) -> Option<Import> {
    let has_choices = *options != ReadOptions { min_score: options.min_score, ..ReadOptions::default() };
    let line_count = bytes.iter().filter(|byte| **byte == b'\n').count();
    if has_choices || !(FEWEST_LINES..most_lines).contains(&line_count) {
        return None;
    }
    let text = str::from_utf8(bytes).ok()?;
    let (top, rest) = text.split_at(text.match_indices('\n').nth(JUDGED_LINES - 1)?.0 + 1);
    let has_scores = top.contains(';');
    top.lines().try_for_each(|line| entry(line, has_scores).map(drop))?;
    let judged = super::open::read(top, options).ok()?;
    let header = judged.report.decision(ReadingTopic::Header).map(|decision| &decision.taken);
    if header == Some(&Reading::Header(true)) || judged.report.doubts().next().is_some() {
        return None;
    }
    let mut list = Collector::continuing(judged, line_count);
    for (line, number) in rest.lines().zip(JUDGED_LINES + 1..) {
        let ((word, score), first) = (entry(line, has_scores)?, list.len());
        list.add(number, word, word, None);
        score.into_iter().for_each(|score| list.score_from(first, score));
    }
    list.finish().ok()
}

fn entry(line: &str, has_score: bool) -> Option<(&str, Option<Score>)> {
    let (word, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_alphabetic).count());
    match rest.strip_prefix(';') {
        _ if word.is_empty() => None,
        Some(score) if has_score => Some((word, Some(Score(score.parse().ok()?)))),
        _ => (rest.is_empty() && !has_score).then_some((word, None)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::{Dice, Seed};

    /// Some of its words are too short or too long, and some come twice.
    fn long_list(line: impl Fn(String, usize) -> String) -> String {
        let mut dice = Dice::new(Seed(1));
        let mut word = || (0..dice.within(1..=28)).map(|_| char::from(b'a' + dice.below(26) as u8)).collect();
        (0..FEWEST_LINES + 9).map(|number| line(word(), number % 100)).collect()
    }

    fn quick(text: &str) -> Option<Import> {
        read(text.as_bytes(), usize::MAX, &ReadOptions::default())
    }

    #[test]
    fn it_gives_what_the_rules_give() {
        for text in [
            long_list(|word, _| format!("{word}\n")),
            long_list(|word, score| format!("{};{score}\r\n", word.to_uppercase())),
        ] {
            assert!(quick(&text) == Some(super::super::read(&text, &ReadOptions::default()).unwrap()));
        }
    }

    #[test]
    fn it_leaves_any_other_list_to_the_rules() {
        let plain = long_list(|word, _| format!("{word}\n"));
        for text in [format!("word\n{plain}"), format!("{plain}sea lion\n"), format!("{plain}cat;50\n")] {
            assert!(quick(&text).is_none());
        }
    }
}
