//! Lists whose words and clues are not simply side by side, rewritten as a word, a tab and its clue.
//!
//! One line could be any of these forms by chance, so each has to hold for the list as a whole.

use super::lines::ListLine;
use super::separator::Separator;
use super::{field, majority};

/// A longer list was not typed by hand, and is in none of these forms.
const MOST_LINES: usize = 5000;
const WORD_LABELS: [&str; 4] = ["word", "answer", "term", "a"];

/// A word and its clue.
type WordAndClue<'a> = (&'a str, &'a str);

/// Rewrites the lines below the first `titles`, if they are in one of the forms, and returns whether it did.
/// What looked like a title may turn out to be the first entry.
pub(super) fn rewrite_as_columns(lines: &mut Vec<ListLine>, titles: &mut usize) -> bool {
    if lines.len() > MOST_LINES {
        return false;
    }
    let starts_with_label = lines.first().is_some_and(|line| line.text.contains(':'));
    let whole = starts_with_label.then(|| on_two_lines(lines).map(|entries| (0, entries))).flatten();
    let below_titles = || {
        let body = &lines[*titles..];
        let forms = [answer_after_question, answer_in_brackets, after_hyphen];
        let on_one_line = || forms.into_iter().find_map(|form| rewritten(body, form));
        Some((*titles, on_two_lines(body).or_else(|| several_a_line(body)).or_else(on_one_line)?))
    };
    let Some((start, entries)) = whole.or_else(below_titles) else { return false };
    lines.splice(start.., entries);
    *titles = start;
    true
}

fn as_columns<'a>(line: &ListLine<'a>, (word, clue): WordAndClue) -> ListLine<'a> {
    ListLine { text: format!("{}\t{}", word.trim(), clue.trim()).into(), ..line.clone() }
}

/// Each word has its clue on the next line, or both have a label, as in `Q: What purrs?` and `A: cat`.
fn on_two_lines<'a>(lines: &[ListLine<'a>]) -> Option<Vec<ListLine<'a>>> {
    let (line_pairs, []) = lines.as_chunks::<2>() else { return None };
    let labels = |[one, other]: &[ListLine; 2]| {
        let label = |line: &ListLine| Some(line.text.split_once(':')?.0.trim().to_lowercase());
        label(one).zip(label(other))
    };
    let first = labels(line_pairs.get(1)?);
    let is_labelled = first.is_some() && line_pairs.iter().all(|line_pair| labels(line_pair) == first);
    if let Some((one, other)) = first.filter(|_| is_labelled) {
        let word = [one, other].iter().position(|label| WORD_LABELS.contains(&label.as_str()))?;
        let pair = |line_pair: &[ListLine<'a>; 2]| {
            let [word_line, clue_line] = [&line_pair[word], &line_pair[1 - word]];
            Some(as_columns(
                word_line,
                (word_line.text.split_once(':')?.1, clue_line.text.split_once(':')?.1),
            ))
        };
        return line_pairs.iter().map(pair).collect();
    }
    let pair = |[line, clue]: &[ListLine<'a>; 2]| {
        let word = line.text.strip_suffix(':').unwrap_or(&line.text);
        let is_word = !field::is_prose(word) && Separator::of(word).is_none();
        let is_clue = (clue.is_indented && !line.is_indented)
            || (!clue.has_marker && field::word_count(&clue.text) > 1);
        (is_word && is_clue).then(|| as_columns(line, (word, &clue.text)))
    };
    majority(line_pairs, |[_, clue]| field::is_prose(&clue.text))
        .then(|| line_pairs.iter().map(pair).collect())?
}

/// `cat: A pet; dog: It barks; hen: A bird`.
fn several_a_line<'a>(lines: &[ListLine<'a>]) -> Option<Vec<ListLine<'a>>> {
    let mark = Separator::of(&lines.first()?.text).filter(|mark| mark.introduces_clue());
    let between = if lines[0].text.contains(';') { Separator::Semicolon } else { Separator::Comma };
    let mut entries = Vec::new();
    for line in lines {
        let pieces: Vec<&str> = between.fields(&line.text).filter(|piece| !piece.is_empty()).collect();
        let is_entry = |piece: &&str| {
            let word = mark.and_then(|mark| mark.fields(piece).next());
            Separator::of(piece) == mark && word.is_some_and(|word| !field::is_prose(word))
        };
        if pieces.len() < 2 || !pieces.iter().all(is_entry) {
            return None;
        }
        entries.extend(
            pieces.into_iter().map(|piece| ListLine { text: piece.to_owned().into(), ..line.clone() }),
        );
    }
    (entries.len() > 2).then_some(entries)
}

/// The lines with those of a form rewritten, if several have it and they are the most.
fn rewritten<'a>(
    lines: &[ListLine<'a>],
    form: fn(&str) -> Option<WordAndClue<'_>>,
) -> Option<Vec<ListLine<'a>>> {
    let rewrite =
        |line: &ListLine<'a>| form(&line.text).map_or_else(|| line.clone(), |pair| as_columns(line, pair));
    (lines.len() > 1 && majority(lines, |line| form(&line.text).is_some()))
        .then(|| lines.iter().map(rewrite).collect())
}

/// `What purrs? cat`.
fn answer_after_question(line: &str) -> Option<WordAndClue<'_>> {
    let (question, word) = line.split_at(line.rfind("? ")? + 1);
    let is_word =
        word.trim().starts_with(char::is_alphabetic) && !field::is_prose(word) && field::answer(word).is_ok();
    let has_own_word = Separator::of(question).is_some_and(|mark| mark != Separator::Comma);
    (is_word && !has_own_word && field::word_count(question) > 1).then_some((word, question))
}

/// `The ___ purrs. (cat)`.
fn answer_in_brackets(line: &str) -> Option<WordAndClue<'_>> {
    let (clue, word) = line.strip_suffix(')')?.rsplit_once(" (")?;
    let is_word = !field::is_prose(word) && !field::is_part_of_speech(word) && field::answer(word).is_ok();
    let has_own_word = Separator::of(clue)
        .and_then(|mark| mark.fields(clue).next())
        .is_some_and(|first| !field::is_prose(first));
    (is_word && !has_own_word && field::is_prose(clue)).then_some((word, clue))
}

/// `cat-a small pet`, whose hyphen has no space beside it.
fn after_hyphen(line: &str) -> Option<WordAndClue<'_>> {
    let hyphen = line[..line.find(' ')?].rfind(['-', '–'])?;
    let (word, clue) = (&line[..hyphen], line[hyphen..].trim_start_matches(['-', '–']));
    let has_other_mark = Separator::of(line).is_some_and(|mark| mark != Separator::Comma);
    let is_clue = field::is_prose(clue.split(',').next()?);
    (is_clue && !has_other_mark && field::answer(word).is_ok()).then_some((word, clue))
}
