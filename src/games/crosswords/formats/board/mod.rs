//! The board file: a size, a word to a line, a picture, and our own section of clues.

mod clues;
mod comments;
mod line;

use std::borrow::Cow;

use self::clues::ClueSection;
pub use self::comments::Comments;
use self::line::LineKind;
use super::remarks::Remarks;
use crate::arcade::text;
use crate::disk::Fault;
use crate::games::crosswords::model::{Board, Placement, Position, Size};

/// The section being read. Only in the first must every line be a word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardSection {
    Words,
    /// After a blank line or the picture's first line, where other programs have stopped reading.
    Picture,
    Clues,
}

/// The numbered lines from the first with content, without the comments.
fn lines(file: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let lines = (1..).zip(file.lines().map(text::clean));
    lines.filter(|(_, line)| !line::is_comment(line)).skip_while(|(_, line)| line::is_blank(line))
}

/// Whether a text starts as a board file does.
pub fn has_size(file: &str) -> bool {
    lines(file).next().is_some_and(|(_, first)| line::size(&first).is_ok())
}

/// Whether it also goes on as one, which a list of words under a number does not.
pub fn has_size_and_word(file: &str) -> bool {
    let second = || lines(file).skip(1).find(|(_, line)| !line::is_blank(line));
    has_size(file) && second().is_some_and(|(_, line)| line::word(&line).is_ok())
}

/// Reads decoded text. A word counts wherever it stands, so that none is lost.
pub fn read(file: &str, warnings: &mut Remarks) -> Result<Board, Fault> {
    let mut lines = lines(file);
    let (number, first) = lines.next().ok_or_else(|| Fault::new("the file is empty"))?;
    let size = line::size(&first).map_err(|cause| Fault::at(number, cause))?;
    let mut board = Board::new(size).map_err(|error| Fault::at(number, error))?;
    let (mut section, mut clues) = (BoardSection::Words, ClueSection::default());
    for (number, line) in lines {
        let fault = |cause| Fault::at(number, cause);
        if section == BoardSection::Clues && clues.take(number, &line) {
            continue;
        }
        match (LineKind::of(&line), section) {
            (LineKind::Heading(version), _) => {
                clues::check_version(&version).map_err(fault)?;
                section = BoardSection::Clues;
            }
            (LineKind::Word | LineKind::Other, BoardSection::Picture) if draws_a_row(&line, &board) => {}
            (LineKind::Word, _) => {
                let (word, joined) = line::word(&line).map_err(fault)?;
                if joined {
                    warnings.add(Fault::at(number, format!("read as the one word {}", word.answer)));
                }
                board.place(word).map_err(|error| Fault::at(number, error))?;
            }
            (LineKind::Blank, BoardSection::Words) if board.words().is_empty() => {}
            (LineKind::Blank | LineKind::Columns, BoardSection::Words) => section = BoardSection::Picture,
            (LineKind::Blank, _) | (LineKind::Columns | LineKind::Drawing, BoardSection::Picture) => {}
            (LineKind::Other, BoardSection::Picture) => {
                warnings.add(Fault::at(
                    number,
                    format!("{} is not a word, and is ignored", text::excerpt(&line)),
                ));
            }
            (_, BoardSection::Words) => return Err(fault(line::not_a_word(&line))),
            (_, BoardSection::Clues) => return Err(fault(clues::not_a_clue(&line))),
        }
    }
    clues.apply(&mut board, warnings);
    Ok(board)
}

/// Whether a line has just a row's label and its letters. Drawn without gaps, a row can look like a word.
fn draws_a_row(line: &str, board: &Board) -> bool {
    let mut letters = line.chars().filter(|letter| letter.is_alphabetic()).flat_map(char::to_uppercase);
    let (label, size) = (letters.next(), board.size());
    (0..size.rows).find(|row| Some(Position::row_label(*row)) == label).is_some_and(|row| {
        let on_board = (0..size.columns).filter_map(|column| board.letter(Position::new(row, column)));
        letters.eq(on_board
            .map(String::from)
            .collect::<String>()
            .chars()
            .filter(|letter| letter.is_alphabetic()))
    })
}

pub fn write(board: &Board, losses: &mut Remarks) -> String {
    let Size { rows, columns } = board.size();
    let mut lines = vec![format!("{rows} x {columns}")];
    lines.extend(board.words().iter().map(word_line));
    lines.push(String::new());
    lines.push(picture_line(' ', (0..columns).map(|column| Position::column_label(column).into())));
    lines.extend((0..rows).map(|row| {
        let letter = |column| board.letter(Position::new(row, column)).map_or(" ".into(), String::from);
        picture_line(Position::row_label(row), (0..columns).map(letter))
    }));
    lines.extend(clues::write(board, losses));
    lines.join("\n") + "\n"
}

/// `Ab H TIGER`.
fn word_line(word: &Placement) -> String {
    format!("{} {} {}", word.start, word.direction.letter(), word.answer)
}

/// One line of the picture.
fn picture_line(label: char, cells: impl Iterator<Item = String>) -> String {
    format!("{label} {}", cells.collect::<Vec<_>>().join(" ")).trim_end().to_owned()
}

#[cfg(test)]
mod tests;
