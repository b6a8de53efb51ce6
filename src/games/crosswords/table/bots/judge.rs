//! How good an insert looks at a glance.

use super::sketch::Sketch;

/// The worth of one completed word.
pub const POINT: i32 = 100;
/// A word that the player will complete with the second play of this turn.
const IN_REACH: i32 = 90;
/// A word that the next player can complete in their turn.
const HANDED_OVER: i32 = -80;
/// A word that the player can complete in a later turn, and the next player cannot.
const RESERVED: i32 = 45;

/// What a glance takes in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// The points of this turn, and those left to the next player.
    Wary,
    /// Also the words that only its own hand can finish.
    Scheming,
}

/// The first of the spots that look best.
pub fn best(sketch: &Sketch, spots: impl IntoIterator<Item = usize>, style: Style) -> Option<usize> {
    spots.into_iter().min_by_key(|spot| -worth(sketch, *spot, style))
}

/// What covering a spot does to the words through it, for the seat whose turn it is.
pub fn worth(sketch: &Sketch, spot: usize, style: Style) -> i32 {
    let mut worth = 0;
    for link in sketch.links(spot) {
        let before = sketch.gaps(link.word);
        let after = before & !link.bit;
        worth += match after.count_ones() {
            0 => POINT,
            1 if sketch.plays_left > 1 && sketch.can_fill(sketch.seat, link.word, after, Some(spot)) => {
                IN_REACH
            }
            1 | 2 => prospect(sketch, link.word, after, Some(spot), style),
            _ => 0,
        };
        if before.count_ones() <= 2 {
            worth -= prospect(sketch, link.word, before, None, style);
        }
    }
    worth
}

/// What it is worth to end the turn with one or two gaps left in a word.
fn prospect(sketch: &Sketch, word: usize, gaps: u32, besides: Option<usize>, style: Style) -> i32 {
    if sketch.next_seat != sketch.seat && sketch.can_fill(sketch.next_seat, word, gaps, None) {
        HANDED_OVER
    } else if style == Style::Scheming && sketch.can_fill(sketch.seat, word, gaps, besides) {
        RESERVED
    } else {
        0
    }
}
