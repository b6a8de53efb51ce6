//! Rule 4, headings: a title, a label or a heading among the entries is skipped and reported.

use super::cell::{self, Case};
use super::names;
use super::row::{Above, Row, most, share};
use super::separator::Separator;

/// A title or a header is looked for in this many rows.
pub const TOP_ROWS: usize = 8;

/// Takes the headings out. The last title of a list with one column stays, as its header.
pub fn take(rows: &mut Vec<Row>) -> Vec<Row> {
    let titles = (0..rows.len().min(TOP_ROWS)).take_while(|index| is_title(&rows[*index..])).count();
    let stays = titles > 0 && rows[titles - 1..].iter().all(Row::has_one_cell);
    let mut are_headings = sections(rows);
    are_headings[..titles - usize::from(stays)].fill(true);
    let mut are_headings = are_headings.into_iter();
    rows.extract_if(.., |_| are_headings.next() == Some(true)).collect()
}

/// Whether the first row is a title: it is underlined, or differs from the rows below it in two ways.
pub fn is_title(rows: &[Row]) -> bool {
    let [row, below @ ..] = rows else { return false };
    let Some(next) = below.first().filter(|_| !row.is_numbered) else { return false };
    let (title, case) = (row.first_text(), Case::of(row.first_text()));
    let is_apart = next.above > Above::Nothing && share(&below[1..], |row| row.above > Above::Nothing) < 0.33;
    if !row.has_one_cell() {
        return is_apart
            && case != Case::Lower
            && cell::is_phrase(title)
            && below.iter().all(Row::has_one_cell);
    }
    let usual = Case::of(below[below.len() / 2].first_text());
    let signs = [
        is_apart,
        cell::is_phrase(title) && !most(below, |row| cell::is_phrase(row.first_text())),
        cell::is_phrase(title) && names::has_any(names::TITLES, title),
        below.len() > 1 && usual != case && share(below, |row| Case::of(row.first_text()) == usual) >= 0.75,
        below.len() > 1 && share(below, |row| !row.has_one_cell() || row.is_numbered) >= 0.75,
    ];
    is_apart && next.above == Above::Rule
        || case != Case::Lower && signs.into_iter().filter(|sign| *sign).count() > 1
}

/// For each row, whether it names the entries below it.
fn sections(rows: &[Row]) -> Vec<bool> {
    let opens_block = |index: usize| index == 0 || rows[index].above > Above::Nothing;
    let case = |index: usize| Case::of(rows[index].first_text());
    let blocks = (0..rows.len()).filter(|index| opens_block(*index)).count();
    let openers_stand_out = blocks > 1
        && rows.len() >= 3 * blocks
        && (0..rows.len()).all(|index| opens_block(index) == (case(index) == case(0)));
    let (are_numbered, are_clued) =
        (most(rows, |row| row.is_numbered), most(rows, |row| !row.has_one_cell()));
    let is_section = |(index, row): (usize, &Row)| {
        let (text, is_capitalised) = (row.first_text(), case(index) != Case::Lower);
        let label = row.whole().trim_end_matches(['_', ' ']).strip_suffix(':');
        let is_label = label.is_some_and(|label| Separator::first_in(label).is_none());
        let is_alone = !row.is_numbered && (is_label || row.has_one_cell());
        let Some(next) = rows.get(index + 1).filter(|_| is_alone) else { return false };
        is_label && (!are_clued || is_capitalised || next.above > Above::Nothing)
            || (2..=3).contains(&cell::word_count(text)) && text.to_lowercase().ends_with(" words")
            || (are_numbered || are_clued && is_capitalised) && names::has(names::DIRECTIONS, text)
            || is_capitalised && opens_block(index) && (openers_stand_out || are_numbered && next.is_numbered)
    };
    rows.iter().enumerate().map(is_section).collect()
}
