//! What a typed line asks for.

use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::{Play, TableGame, TypedPlay};
use crate::ui::plain::{NotUnderstood, TypedLine};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Play),
    /// The tile follows on the next line.
    BeginSwap,
    EndAsItStands,
    Ask(Query),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Playable,
    Hand,
    Hands,
    Scores,
    Words,
    Row(u8),
    Around(Position),
}

pub const COMMANDS: [&str; 9] = [
    "2 E, or swap E: swap that tile for one from the bag.",
    "3, or pass: let a play go by.",
    "4: give up your seat for good.",
    "playable: say the cells that you can cover. So does Enter alone.",
    "hand, hands: say your tiles, or everyone's.",
    "words: say the words that are unfinished, and how far they are.",
    "row C, around Ca: say a row, or a cell with its words and its neighbours.",
    "scores: say the scores, and the tiles in the bag.",
    "end game: end the game as it stands, unranked.",
];

pub fn read(line: &TypedLine, game: &TableGame, is_swapping: bool) -> Result<Action, NotUnderstood> {
    let typed = |text: &str| TypedPlay::read(text, game.board().casing());
    let insert = |text: &str| match typed(text) {
        Ok(TypedPlay::Cell(at)) => Ok(Action::Play(Play::Insert { at, tile: None })),
        Ok(TypedPlay::CellAndTile(at, tile)) => Ok(Action::Play(Play::Insert { at, tile: Some(tile) })),
        _ => Err(NotUnderstood::default()),
    };
    let swap = |text: &str| match typed(text) {
        Ok(TypedPlay::Tile(tile)) => Ok(Action::Play(Play::Swap(tile))),
        Ok(TypedPlay::Nothing) => Ok(Action::BeginSwap),
        _ => Err(NotUnderstood::because("a swap takes one tile, as in swap E")),
    };
    let cell = |text: &str| {
        let at = text
            .replace(TypedPlay::is_separator, "")
            .parse()
            .ok()
            .filter(|at| game.board().size().contains(*at));
        at.ok_or_else(|| NotUnderstood::because(super::board::extent(game)))
    };
    let text = line.text();
    Ok(match line.words() {
        ("playable" | "", "") => Action::Ask(Query::Playable),
        ("hand", "") => Action::Ask(Query::Hand),
        ("hands", "") => Action::Ask(Query::Hands),
        ("scores" | "score" | "status", "") => Action::Ask(Query::Scores),
        ("words" | "clues", "") => Action::Ask(Query::Words),
        ("row", row) => Action::Ask(Query::Row(cell(&format!("{row}a"))?.row)),
        ("around" | "neighbours" | "neighbors" | "clue", at) => Action::Ask(Query::Around(cell(at)?)),
        ("3" | "pass", "") => Action::Play(Play::Pass),
        ("4", "") => Action::Play(Play::Quit),
        ("insert", rest) => insert(rest)?,
        ("swap", rest) => swap(rest)?,
        _ if line.is("end") || line.is("end game") => Action::EndAsItStands,
        _ if text.starts_with('1') => insert(&text[1..])?,
        _ if text.starts_with('2') => swap(&text[1..])?,
        _ if is_swapping => swap(text).or_else(|_| insert(text))?,
        _ => insert(text)?,
    })
}
