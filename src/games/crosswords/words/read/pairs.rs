//! Lists whose words and clues are not simply side by side, rewritten as a word, a tab and its clue.
//!
//! One line could be any of these forms by chance, so each has to hold for the list as a whole.

use super::lines::Line;
use super::separator::Separator;
use super::{field, most};

/// A longer list was not typed by hand, and is in none of these forms.
const MOST_LINES: usize = 5000;
const WORD_LABELS: [&str; 4] = ["word", "answer", "term", "a"];

/// A word and its clue.
type Pair<'a> = (&'a str, &'a str);

/// Rewrites the lines below the first `titles`, if they are in one of the forms, and says if it did.
/// What looked like a title may turn out to be the first entry.
pub(super) fn straighten(lines: &mut Vec<Line>, titles: &mut usize) -> bool {
    if lines.len() > MOST_LINES {
        return false;
    }
    let starts_with_label = lines.first().is_some_and(|line| line.text.contains(':'));
    let whole = starts_with_label.then(|| on_two_lines(lines).map(|straight| (0, straight))).flatten();
    let below_titles = || {
        let body = &lines[*titles..];
        let forms = [answer_after_question, answer_in_brackets, after_hyphen];
        let on_one_line = || forms.into_iter().find_map(|form| rewritten(body, form));
        Some((*titles, on_two_lines(body).or_else(|| several_a_line(body)).or_else(on_one_line)?))
    };
    let Some((start, straight)) = whole.or_else(below_titles) else { return false };
    lines.splice(start.., straight);
    *titles = start;
    true
}

fn with<'a>(line: &Line<'a>, (word, clue): Pair) -> Line<'a> {
    Line { text: format!("{}\t{}", word.trim(), clue.trim()).into(), ..line.clone() }
}

/// Each word has its clue on the next line, or both have a label, as in `Q: What purrs?` and `A: cat`.
fn on_two_lines<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let (couples, []) = lines.as_chunks::<2>() else { return None };
    let labels = |[one, other]: &[Line; 2]| {
        let label = |line: &Line| Some(line.text.split_once(':')?.0.trim().to_lowercase());
        label(one).zip(label(other))
    };
    let first = labels(couples.get(1)?);
    let is_labelled = first.is_some() && couples.iter().all(|couple| labels(couple) == first);
    if let Some((one, other)) = first.filter(|_| is_labelled) {
        let word = [one, other].iter().position(|label| WORD_LABELS.contains(&label.as_str()))?;
        let pair = |couple: &[Line<'a>; 2]| {
            let [word_line, clue_line] = [&couple[word], &couple[1 - word]];
            Some(with(word_line, (word_line.text.split_once(':')?.1, clue_line.text.split_once(':')?.1)))
        };
        return couples.iter().map(pair).collect();
    }
    let pair = |[line, clue]: &[Line<'a>; 2]| {
        let word = line.text.strip_suffix(':').unwrap_or(&line.text);
        let is_word = !field::is_prose(word) && Separator::of(word).is_none();
        let is_clue =
            (clue.is_indented && !line.is_indented) || (!clue.is_marked && field::parts(&clue.text) > 1);
        (is_word && is_clue).then(|| with(line, (word, &clue.text)))
    };
    most(couples, |[_, clue]| field::is_prose(&clue.text)).then(|| couples.iter().map(pair).collect())?
}

/// `cat: A pet; dog: It barks; hen: A bird`.
fn several_a_line<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let mark = Separator::of(&lines.first()?.text).filter(|mark| mark.introduces());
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
        entries
            .extend(pieces.into_iter().map(|piece| Line { text: piece.to_owned().into(), ..line.clone() }));
    }
    (entries.len() > 2).then_some(entries)
}

/// The lines with those of a form rewritten, if several have it and they are the most.
fn rewritten<'a>(lines: &[Line<'a>], form: fn(&str) -> Option<Pair<'_>>) -> Option<Vec<Line<'a>>> {
    let rewrite = |line: &Line<'a>| form(&line.text).map_or_else(|| line.clone(), |pair| with(line, pair));
    (lines.len() > 1 && most(lines, |line| form(&line.text).is_some()))
        .then(|| lines.iter().map(rewrite).collect())
}

/// `What purrs? cat`.
fn answer_after_question(line: &str) -> Option<Pair<'_>> {
    let (question, word) = line.split_at(line.rfind("? ")? + 1);
    let is_word =
        word.trim().starts_with(char::is_alphabetic) && !field::is_prose(word) && field::answer(word).is_ok();
    let has_own_word = Separator::of(question).is_some_and(|mark| mark != Separator::Comma);
    (is_word && !has_own_word && field::parts(question) > 1).then_some((word, question))
}

/// `The ___ purrs. (cat)`.
fn answer_in_brackets(line: &str) -> Option<Pair<'_>> {
    let (clue, word) = line.strip_suffix(')')?.rsplit_once(" (")?;
    let is_word = !field::is_prose(word) && !field::is_part_of_speech(word) && field::answer(word).is_ok();
    let has_own_word = Separator::of(clue)
        .and_then(|mark| mark.fields(clue).next())
        .is_some_and(|first| !field::is_prose(first));
    (is_word && !has_own_word && field::is_prose(clue)).then_some((word, clue))
}

/// `cat-a small pet`, whose hyphen has no space beside it.
fn after_hyphen(line: &str) -> Option<Pair<'_>> {
    let hyphen = line[..line.find(' ')?].rfind(['-', '–'])?;
    let (word, clue) = (&line[..hyphen], line[hyphen..].trim_start_matches(['-', '–']));
    let has_other_mark = Separator::of(line).is_some_and(|mark| mark != Separator::Comma);
    let is_clue = field::is_prose(clue.split(',').next()?);
    (is_clue && !has_other_mark && field::answer(word).is_ok()).then_some((word, clue))
}
