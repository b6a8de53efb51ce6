//! A quick rating of an insert, from the words through its cell alone.

use super::simulation::Simulation;

/// The rating of one completed word.
pub const POINT: i32 = 100;
/// A word that the player will complete with the second play of this turn.
const COMPLETED_THIS_TURN: i32 = 90;
/// A word that the next player can complete in their turn.
const LEFT_TO_NEXT_PLAYER: i32 = -80;
/// A word that the player can complete in a later turn, and the next player cannot.
const RESERVED: i32 = 45;

/// How far ahead a rating looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lookahead {
    /// The points of this turn, and those left to the next player.
    NextTurn,
    /// Also the words that only its own hand can finish, and that a harmless insert is worth keeping for a
    /// turn in which it must insert.
    LaterTurns,
}

/// The first of the best-rated cells. `None` if there is none, or it is better to hold back.
pub fn best(
    simulation: &Simulation,
    cells: impl IntoIterator<Item = usize>,
    lookahead: Lookahead,
) -> Option<usize> {
    let rated = cells.into_iter().map(|cell| (cell, rate(simulation, cell, lookahead)));
    let (cell, rating) = rated.min_by_key(|(_, rating)| -rating)?;
    let is_worth_it = match lookahead {
        Lookahead::NextTurn => rating >= 0,
        Lookahead::LaterTurns => rating > 0,
    };
    (is_worth_it || !simulation.may_hold_back()).then_some(cell)
}

/// What covering a cell does to the words through it, for the seat whose turn it is.
pub fn rate(simulation: &Simulation, cell: usize, lookahead: Lookahead) -> i32 {
    let mut rating = 0;
    for place in simulation.places(cell) {
        let before = simulation.gaps(place.word);
        let after = before & !place.bit;
        rating += match after.count_ones() {
            0 => POINT,
            1 if simulation.plays_left > 1
                && simulation.can_fill(simulation.seat, place.word, after, Some(cell)) =>
            {
                COMPLETED_THIS_TURN
            }
            1 | 2 => rate_gaps(simulation, place.word, after, Some(cell), lookahead),
            _ => 0,
        };
        if before.count_ones() <= 2 {
            rating -= rate_gaps(simulation, place.word, before, None, lookahead);
        }
    }
    rating
}

/// The rating for ending the turn with one or two gaps left in a word.
fn rate_gaps(
    simulation: &Simulation,
    word: usize,
    gaps: u32,
    besides: Option<usize>,
    lookahead: Lookahead,
) -> i32 {
    if simulation.next_seat != simulation.seat && simulation.can_fill(simulation.next_seat, word, gaps, None)
    {
        LEFT_TO_NEXT_PLAYER
    } else if lookahead == Lookahead::LaterTurns && simulation.can_fill(simulation.seat, word, gaps, besides)
    {
        RESERVED
    } else {
        0
    }
}
