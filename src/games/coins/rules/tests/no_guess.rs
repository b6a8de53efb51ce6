//! A player who never guesses. It sees only what a player sees, and shares no reasoning with the dealer.

use super::*;

/// So many of these stones are pits.
type PitSum = (Vec<Square>, usize);

fn around(square: Square) -> impl Iterator<Item = Square> {
    let beside = |line: usize| line.saturating_sub(1)..=line + 1;
    beside(square.row())
        .flat_map(move |row| beside(square.column()).filter_map(move |column| Square::new(row, column)))
}

/// What the numbers and the pit counter say, given that this player's flags are right.
fn sums(game: &CoinGame) -> Vec<PitSum> {
    let views: Vec<SquareView> = SquareSet::ALL.iter().map(|square| game.view(square)).collect();
    let is = |view| {
        let views = &views;
        move |square: &Square| views[square.index()] == view
    };
    let mut sums = vec![(
        SquareSet::ALL.iter().filter(is(SquareView::Stone)).collect(),
        game.pits_unmarked().unwrap() as usize,
    )];
    for (square, view) in SquareSet::ALL.iter().zip(&views) {
        if let SquareView::Dirt { near: Some(near @ 1..) } | SquareView::Coin { near: Some(near @ 1..) } =
            *view
        {
            let flags = around(square).filter(is(SquareView::Flag)).count();
            sums.push((around(square).filter(is(SquareView::Stone)).collect(), usize::from(near) - flags));
        }
    }
    sums.retain(|(stones, _): &PitSum| !stones.is_empty());
    sums
}

/// The stones that one sum has to itself, if the other leaves them all pits or all safe.
fn remainder((stones, pits): &PitSum, (others, other_pits): &PitSum) -> Option<PitSum> {
    let (shared, own): (Vec<Square>, Vec<Square>) = stones.iter().partition(|stone| others.contains(stone));
    let most_shared = shared.len().min(*other_pits);
    let least_shared = other_pits.saturating_sub(others.len() - shared.len());
    let count = own.len();
    if least_shared == *pits {
        (count > 0).then_some((own, 0))
    } else {
        (count > 0 && most_shared + count == *pits).then_some((own, count))
    }
}

/// Plays every certain move in view, and returns whether there was one.
fn deduce(game: &mut CoinGame) -> bool {
    let (sums, depth) = (sums(game), game.depth());
    let mut certain: Vec<PitSum> =
        sums.iter().filter(|(stones, pits)| [0, stones.len()].contains(pits)).cloned().collect();
    if certain.is_empty() {
        certain.extend(sums.iter().find_map(|one| sums.iter().find_map(|other| remainder(one, other))));
    }
    for (stones, pits) in &certain {
        for stone in stones {
            if game.depth() == depth && game.view(*stone) == SquareView::Stone {
                if *pits == 0 { game.click(*stone) } else { game.flag(*stone) }.unwrap();
            }
        }
    }
    !certain.is_empty()
}

#[test]
fn thousands_of_boards_are_cleared_without_a_guess() {
    let presets =
        Difficulty::ALL.iter().map(|difficulty| (RuleSet::preset(CoinMode::Prospector, *difficulty), 500));
    let custom = CoinMode::Prospector
        .pits()
        .map(|pits| (RuleSet::custom(CoinMode::Prospector, numbers(1, pits, 9)).unwrap(), 6));
    let mut dice = Dice::new(Seed(2));
    for (rules, seeds) in presets.chain(custom) {
        for (seed, origin) in (0..seeds).zip([Origin::Chosen, Origin::Random].into_iter().cycle()) {
            let mut game = game(rules, seed, origin);
            for board in 1..=2 {
                game.click(any_square(&mut dice)).unwrap();
                while game.boards_cleared() < board && deduce(&mut game) {}
                assert_eq!((game.boards_cleared(), game.pits_hit()), (board, 0), "{} {seed}", rules.label());
            }
        }
    }
}
