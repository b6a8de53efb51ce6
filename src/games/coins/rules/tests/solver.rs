//! A player who never guesses. It sees only tiles, and shares no reasoning with the dealer.

use super::*;

/// So many of these stones are pits.
type Sum = (Vec<Cell>, usize);

fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    let beside = |line: usize| line.saturating_sub(1)..=line + 1;
    beside(cell.row())
        .flat_map(move |row| beside(cell.column()).filter_map(move |column| Cell::new(row, column)))
}

/// What the numbers and the pit counter say, given that this player's flags are right.
fn sums(game: &CoinGame) -> Vec<Sum> {
    let tiles: Vec<Tile> = Cells::ALL.iter().map(|cell| game.tile(cell)).collect();
    let is = |tile| {
        let tiles = &tiles;
        move |cell: &Cell| tiles[cell.index()] == tile
    };
    let mut sums =
        vec![(Cells::ALL.iter().filter(is(Tile::Stone)).collect(), game.pits_unmarked().unwrap() as usize)];
    for (cell, tile) in Cells::ALL.iter().zip(&tiles) {
        if let Tile::Dirt { near: Some(near @ 1..) } | Tile::Coin { near: Some(near @ 1..) } = *tile {
            let flags = around(cell).filter(is(Tile::Flag)).count();
            sums.push((around(cell).filter(is(Tile::Stone)).collect(), usize::from(near) - flags));
        }
    }
    sums.retain(|(stones, _): &Sum| !stones.is_empty());
    sums
}

/// The stones that one sum has to itself, if the other leaves them all pits or all safe.
fn remainder((stones, pits): &Sum, (others, other_pits): &Sum) -> Option<Sum> {
    let (shared, own): (Vec<Cell>, Vec<Cell>) = stones.iter().partition(|stone| others.contains(stone));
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
    let sums = sums(game);
    let mut certain: Vec<Sum> =
        sums.iter().filter(|(stones, pits)| [0, stones.len()].contains(pits)).cloned().collect();
    if certain.is_empty() {
        certain.extend(sums.iter().find_map(|one| sums.iter().find_map(|other| remainder(one, other))));
    }
    for (stones, pits) in &certain {
        for stone in stones {
            if game.tile(*stone) == Tile::Stone {
                if *pits == 0 { game.click(*stone) } else { game.flag(*stone) }.unwrap();
            }
        }
    }
    !certain.is_empty()
}

#[test]
fn thousands_of_boards_are_cleared_without_a_guess() {
    let presets =
        Difficulty::ALL.iter().map(|difficulty| (RuleSet::preset(Mode::Prospector, *difficulty), 500));
    let custom =
        Mode::Prospector.pits().map(|pits| (RuleSet::custom(Mode::Prospector, odds(1, pits, 9)).unwrap(), 6));
    let mut dice = Dice::new(Seed(2));
    for (rules, seeds) in presets.chain(custom) {
        for (seed, origin) in (0..seeds).zip([Origin::Chosen, Origin::Random].into_iter().cycle()) {
            let mut game = game(rules, seed, origin);
            for board in 1..=2 {
                game.click(any_cell(&mut dice)).unwrap();
                while deduce(&mut game) {}
                for cell in Cells::ALL.iter() {
                    if let Tile::Coin { .. } = game.tile(cell) {
                        game.click(cell).unwrap();
                    }
                }
                assert_eq!((game.boards_cleared(), game.pits_hit()), (board, 0), "{} {seed}", rules.label());
            }
        }
    }
}
