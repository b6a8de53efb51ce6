//! Cleaning the text and checking the sizes that files give, and escaping text for HTML.

use crate::arcade::text;
use crate::disk::{self, Fault};
use crate::games::crosswords::model::{Clue, Size, TextRun};

/// The most characters in a cell, a number or a heading, each of which a small file can repeat many times.
const LONGEST_NAME: usize = 64;

/// One line that is safe to print.
pub fn line(text: &str) -> String {
    text::clean(&text.replace("\r\n", " ")).trim().to_owned()
}

/// Lines that are safe to print.
pub fn lines(text: &str) -> String {
    text::clean_lines(&disk::with_unix_line_ends(text)).trim().to_owned()
}

/// A [`line`] that is not empty.
pub fn filled_line(text: &str) -> Option<String> {
    Some(line(text)).filter(|clue| !clue.is_empty())
}

/// One line that is safe to print, with its styles. An empty clue is none.
pub fn styled_clue(mut runs: Vec<TextRun>) -> Option<Clue> {
    for run in &mut runs {
        run.text = text::clean(&run.text.replace("\r\n", " ")).into_owned();
    }
    let has_text = |run: &TextRun| !run.text.trim().is_empty();
    let (first, last) = runs.iter().position(has_text).zip(runs.iter().rposition(has_text))?;
    runs[first].text = runs[first].text.trim_start().to_owned();
    runs[last].text = runs[last].text.trim_end().to_owned();
    Some(runs.drain(first..=last).collect())
}

/// A number, a heading or what a cell holds.
pub fn name(text: &str) -> Result<Option<String>, Fault> {
    if text.chars().nth(LONGEST_NAME).is_some() {
        return Err(Fault::new(format!(
            "{} is past the limit of {LONGEST_NAME} characters for a cell, a number or a heading",
            text::excerpt(text)
        )));
    }
    Ok(filled_line(text))
}

/// A heading, which is cut where it is too long to be one.
pub fn shortened_name(text: &str) -> Option<String> {
    let whole = filled_line(text)?;
    Some(match whole.char_indices().nth(LONGEST_NAME) {
        Some(_) => whole.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
        None => whole,
    })
}

pub fn size(rows: usize, columns: usize) -> Result<Size, Fault> {
    let sides = u8::try_from(rows).ok().zip(u8::try_from(columns).ok());
    let size = sides.map(|(rows, columns)| Size::new(rows, columns));
    size.filter(|size| size.is_within(Size::GRID_SIDE)).ok_or_else(|| {
        let limit = Size::GRID_SIDE;
        Fault::new(format!("the grid is {rows}x{columns}, and the limit is from 1x1 to {limit}x{limit}"))
    })
}

/// One safe line, as the content of an HTML element.
pub fn escaped(text: &str) -> String {
    html_escape::encode_text(&text::clean(text)).into_owned()
}
