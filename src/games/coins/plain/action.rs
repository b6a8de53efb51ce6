//! What a typed line asks for.

use crate::arcade::Choice;
use crate::games::coins::rules::{CoinGame, Find, NoSuchSquare, Square, SquareSet};
use crate::ui::plain::{NotUnderstood, TypedLine};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Click(Vec<Square>),
    Flag(Vec<Square>),
    PickAll,
    Take(Find),
    DropClock,
    End,
    NewGame,
    Ask(Query),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Row(SquareSet),
    Around(Square),
    /// In a row, or on the whole board.
    Playable(SquareSet),
    Finds,
    Status,
}

pub fn read(line: &TypedLine, game: &CoinGame) -> Result<Action, NotUnderstood> {
    let is_named = |(find, number): &(Find, u8)| line.is(&number.to_string()) || line.is(&find.label());
    if let Some((find, _)) = game.offer().into_iter().flatten().zip(1..).find(is_named) {
        return Ok(Action::Take(find));
    }
    let (text, row) = (line.text(), |letter: &str| square(&format!("{letter}0")).map(super::board::row_of));
    Ok(match line.words() {
        _ if line.is("no clock") => Action::DropClock,
        _ if line.is("new") || line.is("new game") => Action::NewGame,
        _ if line.is("end") || line.is("end game") => Action::End,
        ("pick", "") => Action::PickAll,
        ("row", letter) => Action::Ask(Query::Row(row(letter)?)),
        ("around" | "neighbours" | "neighbors", cell) => Action::Ask(Query::Around(square(cell)?)),
        ("playable", "") => Action::Ask(Query::Playable(SquareSet::ALL)),
        ("playable", letter) => Action::Ask(Query::Playable(row(letter)?)),
        ("finds", "") => Action::Ask(Query::Finds),
        ("status" | "time" | "", "") => Action::Ask(Query::Status),
        _ if game.offer().is_some() => return Err(NotUnderstood::default()),
        ("flag", cells) => Action::Flag(squares(cells)?),
        _ if text.starts_with('!') || text.ends_with('!') => Action::Flag(squares(text.trim_matches('!'))?),
        _ if text.contains(|character: char| character.is_ascii_digit()) => Action::Click(squares(text)?),
        _ => return Err(NotUnderstood::default()),
    })
}

fn square(text: &str) -> Result<Square, NotUnderstood> {
    match squares(text)?[..] {
        [square] => Ok(square),
        _ => Err(NotUnderstood::because("it takes one cell")),
    }
}

/// Reads `d3`, `D,3`, `d3 d4, e5`, `d3 to d7` or `d3-d7`: at least one square.
fn squares(text: &str) -> Result<Vec<Square>, NotUnderstood> {
    let mut squares: Vec<Square> = Vec::new();
    for part in text.to_ascii_lowercase().replace("to", "-").split('-') {
        let listed = list(part).ok_or_else(|| NotUnderstood::because(NoSuchSquare))?;
        match (squares.last(), listed[0]) {
            (None, first) => squares.push(first),
            (Some(from), to) if from.row() == to.row() || from.column() == to.column() => {
                squares.extend(from.way_to(to).iter());
            }
            (Some(_), _) => return Err(NotUnderstood::because("a range runs along one row or column")),
        }
        squares.extend(&listed[1..]);
    }
    Ok(squares)
}

fn list(text: &str) -> Option<Vec<Square>> {
    let characters: Vec<char> = text.chars().filter(|character| !matches!(character, ' ' | ',')).collect();
    let square = |pair: &[char]| {
        let &[row, column] = pair else { return None };
        Square::new(row.to_digit(36)?.checked_sub(10)? as usize, column.to_digit(10)? as usize)
    };
    characters.chunks(2).map(square).collect::<Option<Vec<_>>>().filter(|squares| !squares.is_empty())
}
