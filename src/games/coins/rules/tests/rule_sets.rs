use std::collections::BTreeSet;

use super::*;

#[test]
fn every_level_deals_its_whole_range_and_nothing_else() {
    let pits =
        [(CoinMode::Classic, [1..=2, 1..=3, 2..=5]), (CoinMode::Prospector, [10..=10, 15..=15, 20..=20])];
    for (mode, ranges) in pits {
        for (difficulty, range) in Difficulty::ALL.iter().zip(ranges) {
            let deal = |seed| game(RuleSet::preset(mode, *difficulty), seed, Origin::Chosen).board;
            let boards: Vec<StoneBoard> = (0..200).map(deal).collect();
            assert_eq!(boards.iter().map(|board| board.pits.len()).collect::<BTreeSet<_>>(), range.collect());
            assert_eq!(
                boards.iter().map(|board| board.coins.len()).collect::<BTreeSet<_>>(),
                (35..=50).collect()
            );
        }
    }
}

#[test]
fn numbers_that_cannot_fit_are_refused_with_the_allowed_range() {
    let refusal = |mode, numbers| RuleSet::custom(mode, numbers).unwrap_err().to_string();
    assert_eq!(refusal(CoinMode::Classic, numbers(0, 1, 1)), "lives must be from 1 to 99, not 0");
    assert_eq!(refusal(CoinMode::Classic, numbers(3, 100, 1)), "pits must be from 0 to 99, not 100");
    assert_eq!(
        refusal(CoinMode::Prospector, numbers(3, 26, 1)),
        "pits in Prospector must be from 1 to 25, not 26"
    );
    assert_eq!(
        refusal(CoinMode::Classic, RuleNumbers { coins: CountRange::between(71, 35), ..numbers(3, 30, 1) }),
        "coins, to fit beside the pits, must be from 1 to 70, not 35-71"
    );
    assert!(RuleSet::custom(CoinMode::Classic, numbers(3, 1, 0)).is_err());
    assert_eq!(
        RuleSet::default().with_seconds(0).unwrap_err().to_string(),
        "seconds must be from 1 to 3600, not 0"
    );
}

#[test]
fn every_allowed_number_of_pits_is_dealt_with_a_coin_in_every_other_square() {
    for mode in CoinMode::ALL {
        for pits in mode.pits() {
            let rules = RuleSet::custom(*mode, numbers(1, pits, 100 - pits)).unwrap();
            let board = game(rules, pits.into(), Origin::Chosen).board;
            assert!(board.fits(rules));
            assert_eq!(board.coins, !board.pits);
        }
    }
}

#[test]
fn other_times_and_custom_rules_have_tables_of_their_own() {
    let table = |rules: Result<RuleSet, OutOfRange>| rules.unwrap().table().table;
    let normal = RuleSet::default();
    assert_eq!(table(normal.with_seconds(120)), "Normal");
    assert_eq!(table(normal.with_seconds(60)), "Normal, 60 s");
    assert_eq!(
        table(RuleSet::custom(CoinMode::Classic, normal.numbers())),
        "120 s, 3 lives, 1-3 pits, 35-50 coins"
    );
    assert_eq!(table(RuleSet::custom(CoinMode::Classic, numbers(1, 1, 1))), "120 s, 1 life, 1 pit, 1 coin");
    assert_eq!(RuleSet::daily().table(), crate::arcade::TableKey::new("coins", "prospector", "Normal"));
}
