//! A simulated player of Prospector boards, for the tests and the benchmark. It sees what a player sees.

use std::time::Duration;

use super::{CoinGame, Dice, Find, Move, Session, Square, SquareSet, SquareView};

/// What an ordinary player takes, in milliseconds: for a click, to read one number, to compare two, and for
/// each coin of a drag.
const CLICK: u64 = 400;
const READING: u64 = 700;
const COMPARING: u64 = 4000;
const DRAGGING: u64 = 150;
/// The face-up coins that are worth a drag, where finds reward picking them.
const COINS_FOR_A_DRAG: usize = 6;

#[derive(Clone, Copy)]
pub struct Prospector {
    /// 1 for an ordinary player, and 2 for one who takes half as long over everything.
    pub speed: u32,
    /// One reading in so many is wrong, and turns any stone beside the number.
    pub readings_per_slip: usize,
    /// Guesses rather than compare two numbers, as long as there is a life to spare.
    pub is_bold: bool,
}

/// So many of these stones are pits, as the number on a square says or else the count of pits left.
#[derive(Clone, Copy)]
struct Clue {
    square: Option<Square>,
    stones: SquareSet,
    pits: usize,
}

impl Prospector {
    pub const ORDINARY: Self = Self { speed: 1, readings_per_slip: 50, is_bold: false };

    /// Plays to the end, and takes finds at random.
    pub fn play_to_the_end(self, session: &mut Session<CoinGame>, dice: &mut Dice) {
        while let Some(offer) = self.play_to_the_choice(session, dice) {
            session.play(Move::Take(offer[dice.below(offer.len())])).expect("the find is on offer");
        }
    }

    /// Returns the finds on offer, or `None` once the game is over.
    pub fn play_to_the_choice(self, session: &mut Session<CoinGame>, dice: &mut Dice) -> Option<[Find; 3]> {
        while session.game().outcome().is_none() && session.game().offer().is_none() {
            let (thought, moves) = self.plan(session, dice);
            let board = session.game().depth();
            session.advance(self.time(thought));
            for play in moves {
                if session.game().depth() == board && session.play(play).is_ok() {
                    session.advance(self.time(if let Move::SecondClick(_) = play {
                        DRAGGING
                    } else {
                        CLICK
                    }));
                }
            }
        }
        session.game().offer()
    }

    fn time(self, milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds) / self.speed
    }

    /// The milliseconds of thought, and the moves that follow from it.
    fn plan(self, session: &Session<CoinGame>, dice: &mut Dice) -> (u64, Vec<Move>) {
        let (game, coins) = (session.game(), session.game().face_up_coins());
        let mut any_of = |stones: SquareSet| stones.iter().nth(dice.below(stones.len())).map(Move::Click);
        if game.open_ground().is_empty() {
            return (READING, any_of(game.stones()).into_iter().collect());
        }
        let is_late =
            game.time_limit() - session.elapsed() < self.time(COMPARING + DRAGGING * coins.len() as u64);
        let is_rewarded = game.pack().has(Find::GoldPan) || game.pack().has(Find::Watch);
        if is_late && !coins.is_empty() || is_rewarded && coins.len() >= COINS_FOR_A_DRAG {
            return (CLICK, coins.iter().map(Move::SecondClick).collect());
        }
        let clues = clues(game);
        if let Some(clue) = clues.iter().find(|clue| [0, clue.stones.len()].contains(&clue.pits)) {
            let slip = any_of(clue.stones.with_neighbours() & game.stones());
            let is_slip = dice.below(self.readings_per_slip) == 0;
            return (READING, if is_slip { slip.into_iter().collect() } else { moves_for(*clue, game) });
        }
        let compared = clues.iter().find_map(|one| clues.iter().find_map(|other| compare(*one, *other)));
        match compared.filter(|_| !self.is_bold || game.lives() == 1) {
            Some(clue) => (COMPARING, moves_for(clue, game)),
            None => {
                let safest = clues.iter().min_by_key(|clue| 100 * clue.pits / clue.stones.len());
                (READING, safest.and_then(|clue| any_of(clue.stones)).into_iter().collect())
            }
        }
    }
}

/// Its own flags and those of finds are always right.
fn clues(game: &CoinGame) -> Vec<Clue> {
    let (stones, ground) = (game.stones(), game.open_ground());
    let of_number = |square: Square| {
        let (SquareView::Dirt { near } | SquareView::Coin { near }) = game.view(square) else { return None };
        let marked = square.neighbours() - stones - ground;
        Some(Clue {
            square: Some(square),
            stones: square.neighbours() & stones,
            pits: usize::from(near?) - marked.len(),
        })
    };
    let of_count = game.pits_unmarked().map(|pits| Clue { square: None, stones, pits: pits as usize });
    (ground & stones.with_neighbours()).iter().filter_map(of_number).chain(of_count).collect()
}

/// Stones that are all pits or all safe, if one clue needs so many more pits than the other.
fn compare(more: Clue, fewer: Clue) -> Option<Clue> {
    let (pits, safe) = (more.stones - fewer.stones, fewer.stones - more.stones);
    let (stones, count) = if safe.is_empty() { (pits, pits.len()) } else { (safe, 0) };
    (more.pits == fewer.pits + pits.len() && !stones.is_empty()).then_some(Clue {
        square: None,
        stones,
        pits: count,
    })
}

/// Flags the stones or turns them, by a click on their number where that is quicker. With a helmet, the
/// first pit of a board is turned for its coins.
fn moves_for(clue: Clue, game: &CoinGame) -> Vec<Move> {
    let has_hit_a_pit = || SquareSet::ALL.iter().any(|square| game.view(square) == SquareView::Pit);
    let wants_a_pit = game.pack().has(Find::Helmet) && !game.pack().has(Find::Medal) && !has_hit_a_pit();
    match clue.square {
        _ if clue.pits > 0 && wants_a_pit => clue.stones.iter().take(1).map(Move::Click).collect(),
        _ if clue.pits > 0 => clue.stones.iter().take(1).map(Move::Flag).collect(),
        Some(square) if clue.stones.len() > 1 => {
            vec![Move::Click(square); 1 + usize::from(game.face_up_coins().contains(square))]
        }
        _ => clue.stones.iter().take(1).map(Move::Click).collect(),
    }
}
