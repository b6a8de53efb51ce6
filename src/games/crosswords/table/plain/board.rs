//! The table in words. A letter is told only by [`TableGame::letter`], so a hidden one stays hidden.

use crate::arcade::{Choice, text};
use crate::games::crosswords::model::{Direction, Position};
use crate::games::crosswords::spoken;
use crate::games::crosswords::table::rules::{LoggedPlay, PLAYS_PER_TURN, PlayResult, TableGame};

/// `rows are A to L, and columns a to l`.
pub fn extent(game: &TableGame) -> String {
    let size = game.board().size();
    let (row, column) = (Position::row_label(size.rows - 1), Position::column_label(size.columns - 1));
    format!("rows are A to {row}, and columns a to {column}")
}

/// `Player 1 inserted T at Ab and drew E.`, and the words that it finished.
pub fn play(play: &LoggedPlay, game: &TableGame) -> String {
    let (name, result) = (game.label(play.seat), play.result);
    let drawn = match result {
        PlayResult::Inserted { drew: Some(tile), .. } if !game.players()[play.seat].is_computer() => {
            format!(" and drew {tile}")
        }
        _ => String::new(),
    };
    let mut sentence = format!("{name} {result}{drawn}.");
    if !play.completed.is_empty() {
        let words = text::list(&game.answers_of(play.completed.iter().copied()), "and");
        sentence += &format!(" That finishes {words}, and {name} has {}.", points(play.seat, game));
    }
    sentence
}

fn points(seat: usize, game: &TableGame) -> String {
    text::count(game.score(seat) as usize, "point")
}

/// Whose play it is, and what binds it.
pub fn turn(game: &TableGame) -> String {
    let (turn, verb) = (game.turn(), game.setup().mode.verb());
    let remark = match game.duty() {
        Some(duty) => format!(" {duty}."),
        None if game.can_only_pass() => " No tile fits and the bag is empty, so type pass.".to_owned(),
        None if game.is_last_free_turn() => format!(" If you hold back again, next turn you must {verb}."),
        None => String::new(),
    };
    format!("{}'s turn, play {} of {PLAYS_PER_TURN}.{remark}", game.label(turn.seat), turn.play)
}

/// `Player 1 holds 2 of A, B, 3 of E.`
pub fn hand(seat: usize, game: &TableGame) -> String {
    let group =
        |(letter, tiles)| if tiles == 1 { format!("{letter}") } else { format!("{tiles} of {letter}") };
    let groups: Vec<String> = game.hand(seat).groups().map(group).collect();
    format!(
        "{} holds {}.",
        game.label(seat),
        if groups.is_empty() { "no tiles".to_owned() } else { groups.join(", ") }
    )
}

/// A line for each seat, best first.
pub fn standings(game: &TableGame) -> Vec<String> {
    let line = |seat: usize| {
        let remark = match game.players()[seat].level() {
            Some(level) => format!(", the {} computer", level.name()),
            None if game.has_quit(seat) => ", who quit".to_owned(),
            None => String::new(),
        };
        format!("{}{remark}: {}.", game.label(seat), points(seat, game))
    };
    game.standings().iter().map(|standing| line(standing.seat)).collect()
}

pub fn progress(game: &TableGame) -> String {
    format!("{} finished, and {} in the bag.", game.progress(), text::count(game.bag_count(), "tile"))
}

/// A line for each cell that the hand can cover, those nearest to finishing a word first.
pub fn playable(game: &TableGame) -> Vec<String> {
    let mut cells = game.playable();
    // Hidden letters come in the board's order, but for the words that one turn could finish.
    let gaps = |at: &Position| game.board().words_at(*at).map(|word| game.gaps(word)).min();
    cells.sort_by_key(|at| {
        if game.hides_letters() { Some(game.tiles_to_finish(*at).unwrap_or(usize::MAX)) } else { gaps(at) }
    });
    if cells.is_empty() {
        let choices = if game.can_only_pass() { "You can only pass" } else { "You can swap one, or pass" };
        return vec![format!("No tile of the hand fits. {choices}.")];
    }
    cells.into_iter().flat_map(|at| playable_cell(at, game)).collect()
}

/// `Af takes R: finishes PIER, ROW needs 2 more.`, or the clue of each word that a hidden
/// letter is next in.
fn playable_cell(at: Position, game: &TableGame) -> Vec<String> {
    let words = game.board().words_at(at);
    let Some(letter) = game.letter(at) else {
        let line = |index: usize| match game.board().words()[index].start == at {
            true => format!("{}{}", word(index, game), misses(at, game)),
            false => format!("{at} is next in {}{}", word(index, game), misses(at, game)),
        };
        return words.filter(|index| game.next_in(*index) == Some(at)).map(line).collect();
    };
    let share = |index: usize| match (game.gaps(index) - 1, &game.board().words()[index].answer) {
        (0, answer) => format!("finishes {answer}"),
        (left, answer) => format!("{answer} needs {left} more"),
    };
    vec![format!("{at} takes {letter}: {}.", words.map(share).collect::<Vec<_>>().join(", "))]
}

/// A word with how far it is. A hidden one has its clue, and the letters that are covered.
fn word(index: usize, game: &TableGame) -> String {
    let word = &game.board().words()[index];
    let place = format!("{} {}", word.start, word.direction.name());
    match (game.next_in(index), &word.clue) {
        (None, _) => format!("{}, {place}, is finished.", word.answer),
        (Some(next), Some(clue)) if game.letter(next).is_none() => {
            let letters = word.cells().map(|at| game.letter(at).map(|letter| letter.to_string()));
            spoken::clue(&place, clue, &letters.collect::<Vec<_>>())
        }
        (Some(next), _) => {
            let letter = game.letter(next).map(|letter| format!("{letter} at ")).unwrap_or_default();
            format!("{}, {place}: {} to go, next {letter}{next}.", word.answer, game.gaps(index))
        }
    }
}

pub fn unfinished_words(game: &TableGame) -> Vec<String> {
    let line = |index| match game.next_in(index).filter(|next| game.letter(*next).is_none()) {
        Some(next) => format!("{} Next is {next}.", word(index, game)),
        None => word(index, game),
    };
    game.unfinished_words().into_iter().map(line).collect()
}

fn misses(at: Position, game: &TableGame) -> String {
    let tried: Vec<String> = game.misses(at).map(|tile| tile.to_string()).collect();
    if tried.is_empty() { String::new() } else { format!(" It is not {}.", text::list(&tried, "or")) }
}

/// `None` where no word runs.
fn cell(at: Position, game: &TableGame) -> Option<String> {
    game.board().words_at(at).next()?;
    Some(match (game.letter(at), game.laid_by(at)) {
        (Some(letter), Some(_)) => format!("{at} has {letter}"),
        (Some(letter), None) => format!("{at} needs {letter}"),
        (None, _) => format!("{at} is hidden"),
    })
}

fn cells(positions: impl Iterator<Item = Position>, game: &TableGame) -> String {
    let cells: Vec<String> = positions.filter_map(|at| cell(at, game)).collect();
    if cells.is_empty() { "no letters".to_owned() } else { cells.join(", ") }
}

pub fn row(row: u8, game: &TableGame) -> String {
    let positions = game.board().size().positions().filter(|at| at.row == row);
    format!("Row {}: {}.", Position::row_label(row), cells(positions, game))
}

/// A cell, its neighbours and its words.
pub fn around(at: Position, game: &TableGame) -> Vec<String> {
    let steps =
        [(Direction::Down, -1), (Direction::Across, -1), (Direction::Across, 1), (Direction::Down, 1)];
    let neighbours =
        steps.into_iter().filter_map(|(direction, steps)| game.board().size().step(at, direction, steps));
    let own = cell(at, game).unwrap_or_else(|| format!("{at} is empty"));
    let first = format!("{own}.{} Beside it: {}.", misses(at, game), cells(neighbours, game));
    [first].into_iter().chain(game.board().words_at(at).map(|index| word(index, game))).collect()
}
