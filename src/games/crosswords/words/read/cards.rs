//! Rule 3, cards: several words with clues on one line, or one on several lines.

use super::cell;
use super::names;
use super::row::{Above, Row, Table, most};
use super::separator::Separator;

/// A clue on a line of this many bytes may have been wrapped.
const FULL_LINE: usize = 40;

/// `cat: A pet; dog: It barks`, on lines of one cell.
pub fn on_one_line(lines: &[Row]) -> Option<Vec<Row>> {
    let (mark, _) = Separator::first_in(lines.first()?.whole())?;
    let can_divide =
        |between: &u8| mark.delimiter() != Some(*between) && (*between != b',' || mark.introduces_clue());
    b",|;"
        .iter()
        .copied()
        .filter(can_divide)
        .filter_map(|between| divided(lines, mark, between.into()))
        .max_by_key(Vec::len)
}

/// The cards, if every line has several. A piece that is no card belongs to the clue before it.
fn divided(lines: &[Row], mark: Separator, between: char) -> Option<Vec<Row>> {
    // Clues have commas of their own, so that `cat,A pet; small, furry` needs more proof.
    let fewest = if mark == Separator::Comma && lines.len() > 1 { 3 } else { 2 };
    let mut cards: Vec<Row> = Vec::new();
    for line in lines {
        let earlier = cards.len();
        for piece in line.whole().split(between).filter(|piece| !piece.trim().is_empty()) {
            let card = Separator::split_once(piece.trim())
                .filter(|(own, word, _)| *own == mark && cell::word_count(word) < 5);
            match (card, cards[earlier..].last_mut()) {
                (Some((_, word, clue)), _) => cards.push(line.card(word, clue)),
                (None, Some(card)) => card.extend(between, piece),
                (None, None) => return None,
            }
        }
        if cards.len() < earlier + fewest && (earlier == 0 || line.line != lines.last()?.line) {
            return None;
        }
    }
    (cards.len() >= fewest * lines.len()).then_some(cards)
}

/// Makes one row of each word and the clue below it, if all rows but a title are such pairs.
pub fn join_pairs(Table { top: rows, separator, .. }: &mut Table) {
    let cards = |titles: usize| {
        let (pairs, []) = rows.get(titles..)?.as_chunks() else { return None };
        let are_titles = rows[..titles].iter().all(|row| cell::Case::of(row.whole()) != cell::Case::Lower);
        Some((
            titles,
            labelled(pairs)
                .or_else(|| unlabelled(pairs))
                .filter(|_| are_titles && pairs.len() > titles.max(1))?,
        ))
    };
    if let Some((titles, cards)) = (0..3).find_map(cards) {
        rows.splice(titles.., cards);
        *separator = Separator::Tab;
    }
}

/// `Word: cat` and `Clue: A pet`, or `Q: What purrs?` and `A: cat`.
fn labelled(pairs: &[[Row; 2]]) -> Option<Vec<Row>> {
    let labels =
        |pair: &[Row; 2]| pair.each_ref().map(|row| Some(row.whole().split_once(':')?.0.to_lowercase()));
    let first = labels(pairs.first()?);
    let word = first.iter().position(|label| {
        label.as_ref().is_some_and(|label| label == "a" || names::has(names::WORDS, label))
    })?;
    let card = |pair: &[Row; 2]| {
        let [one, other] = [word, 1 - word].map(|index| pair[index].whole().split_once(':'));
        Some(pair[word].card(one?.1, other?.1)).filter(|_| labels(pair) == first)
    };
    pairs.iter().map(card).collect()
}

/// `cat`, and then `A small pet`.
fn unlabelled(pairs: &[[Row; 2]]) -> Option<Vec<Row>> {
    let are_blocks = pairs.iter().skip(1).all(|[word, clue]| word.above > clue.above);
    let card = |[row, clue]: &[Row; 2]| {
        let word = row.whole().trim_end_matches(':');
        let is_word = !cell::is_prose(word) && Separator::first_in(word).is_none();
        let is_clue = are_blocks
            || clue.is_indented && !row.is_indented
            || !clue.is_numbered && cell::is_phrase(clue.whole());
        (is_word && is_clue).then(|| row.card(word, clue.whole()))
    };
    let is_clue = if are_blocks { cell::is_phrase } else { cell::is_prose };
    most(pairs, |[_, clue]| is_clue(clue.whole())).then(|| pairs.iter().map(card).collect())?
}

/// Joins to its clue a phrase that is indented below it, that runs on from a full line, or that is in its
/// block where each block is one card.
pub fn join_wrapped(rows: &mut Vec<Row>) {
    let are_blocks = rows.iter().filter(|row| !row.has_one_cell()).count() > 1
        && rows.iter().skip(1).all(|row| row.has_one_cell() == (row.above == Above::Nothing));
    rows.dedup_by(|row, card| {
        let (rest, above) = (row.whole(), card.whole());
        let runs_on = above.len() >= FULL_LINE
            && !above.ends_with(['.', '!', '?'])
            && rest.starts_with(char::is_lowercase)
            && cell::is_prose(rest);
        let is_rest = row.spans.len() == 1
            && row.above == Above::Nothing
            && !row.is_numbered
            && cell::is_phrase(rest)
            && card.texts().nth(1).is_some()
            && !Separator::first_in(rest).is_some_and(|(mark, _)| mark.introduces_clue())
            && (are_blocks || runs_on || row.is_indented && !card.is_indented);
        if is_rest {
            card.extend(' ', rest);
        }
        is_rest
    });
}
