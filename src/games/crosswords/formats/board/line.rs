//! Telling the lines of a board file apart, and reading its size and its words.

use unicode_segmentation::UnicodeSegmentation;

use crate::arcade::text::excerpt;
use crate::games::crosswords::model::{Answer, Direction, Placement, Position, Size};

/// What a line looks like.
pub enum LineKind {
    Blank,
    /// `[clues 1]`, with whatever stands for the version.
    Heading(String),
    /// The picture's first line: `a b c`.
    Columns,
    /// Single letters and marks, as in a row of the picture.
    Drawing,
    /// Meant for a word, though it may have a mistake in it.
    Word,
    Other,
}

impl LineKind {
    pub fn of(line: &str) -> Self {
        if is_blank(line) {
            return Self::Blank;
        }
        let lower = uncommented(line).to_lowercase();
        let inside = lower.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(version) = inside.and_then(|inside| inside.trim().strip_prefix("clues")) {
            return Self::Heading(version.trim().to_owned());
        }
        let letters = || lower.chars().filter(|character| character.is_alphabetic());
        if (1..=26).contains(&letters().count()) && letters().zip('a'..='z').all(|(found, due)| found == due)
        {
            return Self::Columns;
        }
        let is_letter = |written: &str| written.starts_with(char::is_alphabetic);
        let written: Vec<&str> = line.graphemes(true).collect();
        if !written.windows(2).any(|pair| is_letter(pair[0]) && is_letter(pair[1])) {
            return Self::Drawing;
        }
        let mut fields = fields(line);
        match (fields.next(), fields.next()) {
            (Some(first), Some(_)) if first.parse::<Position>().is_ok() => Self::Word,
            (_, Some(second)) if direction(second).is_some() => Self::Word,
            _ => Self::Other,
        }
    }
}

/// A spreadsheet saves an empty row as its separators.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

pub fn is_comment(line: &str) -> bool {
    ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark))
}

pub fn size(line: &str) -> Result<Size, String> {
    let size = fields_of(uncommented(line)).collect::<Vec<_>>().join(" ");
    size.parse().map_err(|cause| format!("{} is not a board's size: {cause}", excerpt(line)))
}

/// The word on a line such as `Ab H TIGER`, and whether it was typed in several pieces.
pub fn word(line: &str) -> Result<(Placement, bool), String> {
    let fields: Vec<&str> = fields(line).collect();
    let [start, direction_field, pieces @ ..] = fields.as_slice() else { return Err(not_a_word(line)) };
    let start = start.parse().map_err(|cause| format!("{} is not a position: {cause}", excerpt(start)))?;
    let direction = direction(direction_field).ok_or_else(|| {
        format!("{} is not a direction: H is across and V is down", excerpt(direction_field))
    })?;
    if pieces.is_empty() {
        return Err(format!("the word is missing after {}", excerpt(line)));
    }
    if pieces[1..]
        .windows(2)
        .any(|pair| pair[0].parse::<Position>().is_ok() && self::direction(pair[1]).is_some())
    {
        return Err("each word needs a line of its own".to_owned());
    }
    let typed = pieces.join(" ");
    let answer: Answer =
        typed.parse().map_err(|cause| format!("{} is not a word: {cause}", excerpt(&typed)))?;
    if answer.len() > usize::from(Size::BOARD_SIDE) {
        return Err(format!("{} is longer than any board", excerpt(&typed)));
    }
    Ok((Placement::new(start, direction, answer), pieces.len() > 1))
}

pub fn not_a_word(line: &str) -> String {
    format!("{} is not a position, a direction and a word, such as Ab H TIGER", excerpt(line))
}

fn direction(field: &str) -> Option<Direction> {
    field.parse().ok().and_then(Direction::from_letter)
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{200b}')
}

/// The comment at the end of a line, with its mark.
pub fn trailing_comment(line: &str) -> Option<&str> {
    comment_start(line).map(|start| line[start..].trim())
}

fn comment_start(line: &str) -> Option<usize> {
    [" #", " //"].iter().filter_map(|mark| line.find(mark)).min()
}

fn uncommented(line: &str) -> &str {
    line[..comment_start(line).unwrap_or(line.len())].trim_matches(is_separator)
}

fn fields_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// The fields of a word's line, without a bullet or a number before them or a comment after them.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_bullet = |field: &&str| field.chars().all(|mark| mark.is_ascii_digit() || ".)-*•–".contains(mark));
    fields_of(uncommented(line)).skip_while(is_bullet)
}
