use std::collections::{BTreeMap, BTreeSet};

use crate::arcade::{Choice, Dice, Seed};
use crate::games::mastermind::rules::*;

fn row(letters: &str) -> Code {
    PegSet::Classic.parse_guess(letters, RuleSet::HARD).unwrap()
}

fn normal_but(change: impl FnOnce(&mut RuleValues)) -> Result<RuleSet, RulesError> {
    let mut custom = RuleSet::NORMAL.into();
    change(&mut custom);
    RuleSet::try_from(custom)
}

#[test]
fn no_peg_counts_twice_in_a_clue() {
    for (code, guess, clue) in [
        ("RGBY", "GPBY", "++-"),
        ("RGBY", "RRRR", "+"),
        ("RRGG", "GGRB", "---"),
        ("RGBY", "OOPP", "no match"),
    ] {
        assert_eq!(Clue::between(row(code), row(guess)).to_string(), clue);
        assert_eq!(Clue::between(row(guess), row(code)).to_string(), clue);
    }
}

#[test]
fn knuths_opening_splits_the_codes_as_published() {
    let mut sizes = BTreeMap::new();
    for clue in RuleSet::HARD.codes().map(|code| Clue::between(code, row("1122"))) {
        *sizes.entry((clue.exact(), clue.misplaced())).or_insert(0) += 1;
    }
    let published = [&[256, 256, 96, 16, 1][..], &[256, 208, 36], &[114, 32, 4], &[20], &[1]];
    let published = published.iter().enumerate().flat_map(|(exact, sizes)| {
        sizes.iter().enumerate().map(move |(misplaced, &size)| ((exact, misplaced), size))
    });
    assert_eq!(sizes, published.collect());
}

#[test]
fn a_player_can_give_exactly_the_clues_that_occur() {
    let occurring: BTreeSet<_> = RuleSet::HARD.codes().map(|code| Clue::between(code, row("RGBY"))).collect();
    let allowed = (0..9).flat_map(|exact| (0..9).flat_map(move |misplaced| Clue::new(exact, misplaced, 4)));
    assert_eq!(occurring, allowed.collect());
}

#[test]
fn the_difficulties_have_their_rules() {
    let described: Vec<_> =
        RulesLevel::ALL.iter().filter_map(|level| Some(level.rules()?.to_string())).collect();
    let expected = [
        "3 pegs, 6 colours, no repeats, 9 guesses",
        "4 pegs, 6 colours, no repeats, 12 guesses",
        "4 pegs, 6 colours, repeats, 10 guesses",
        "5 pegs, 8 colours, repeats, 12 guesses",
    ];
    assert_eq!(described, expected);
    assert_eq!(RuleSet::default().level(), RulesLevel::Normal);
    assert_eq!(normal_but(|custom| custom.guesses = 11).unwrap().level(), RulesLevel::Custom);
}

#[test]
fn rules_out_of_range_are_refused_with_the_range() {
    let refusal = |change: fn(&mut RuleValues)| normal_but(change).unwrap_err().to_string();
    assert_eq!(refusal(|custom| custom.length = 260), "the length must be from 3 to 6, not 260");
    assert_eq!(refusal(|custom| custom.colours = 5), "the number of colours must be from 6 to 10, not 5");
    assert_eq!(refusal(|custom| custom.guesses = 0), "the number of guesses must be from 1 to 20, not 0");
}

#[test]
fn every_code_is_listed_once_and_the_blank_is_one_more_colour() {
    let blanks = normal_but(|custom| custom.blanks = true).unwrap();
    for (rules, count) in [(RuleSet::EASY, 120), (RuleSet::NORMAL, 360), (RuleSet::HARD, 1296), (blanks, 840)]
    {
        let codes: Vec<_> = rules.codes().collect();
        assert_eq!(codes.len(), count);
        assert!(codes.is_sorted_by(|earlier, later| earlier < later));
        assert!(codes.iter().all(|code| rules.code(code.pegs()).is_ok()));
    }
}

#[test]
fn codes_are_drawn_uniformly() {
    for rules in [RuleSet::EASY, RuleSet::NORMAL, RuleSet::HARD] {
        let mut dice = Dice::new(Seed(1));
        let mut drawn: BTreeMap<_, _> = rules.codes().map(|code| (code, 0.0_f64)).collect();
        for _ in 0..50 * rules.code_count() {
            *drawn.get_mut(&rules.random_code(&mut dice)).unwrap() += 1.0;
        }
        let chi_squared: f64 = drawn.values().map(|times| (times - 50.0).powi(2) / 50.0).sum();
        let freedom = (rules.code_count() - 1) as f64;
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{rules}: {chi_squared}");
    }
}

#[test]
fn a_seed_always_deals_the_same_code() {
    let dealt = [RuleSet::EASY, RuleSet::NORMAL, RuleSet::HARD, RuleSet::EXPERT]
        .map(|rules| PegSet::Classic.spell(rules.random_code(&mut Dice::new(Seed(1)))));
    assert_eq!(dealt, ["YGB", "YGBP", "YGOY", "OYGBB"]);
}

#[test]
fn every_peg_has_its_own_letter_and_digit() {
    for (set, letters) in [(PegSet::Classic, "RGBYOPCWKT_"), (PegSet::Rainbow, "ROYGBPCWKT_")] {
        for ((peg, letter), digit) in Peg::all().zip(letters.chars()).zip("1234567890_".chars()) {
            assert_eq!(set.letter(peg), letter);
            assert_eq!([letter, letter.to_ascii_lowercase(), digit].map(|key| set.peg(key)), [Some(peg); 3]);
        }
    }
}

#[test]
fn a_code_is_read_as_people_type_it_or_refused_with_the_reason() {
    let read = |text| PegSet::Classic.parse_code(text, RuleSet::NORMAL).map_err(|error| error.to_string());
    assert_eq!(read(" r, g 3Y\n"), Ok(row("RGBY")));
    assert_eq!(read("RGB").unwrap_err(), "the code has 4 pegs, not 3");
    assert_eq!(read("RGBC").unwrap_err(), "'C' is not a colour in this game; the colours are RGBYOP");
    assert_eq!(read("RGBB").unwrap_err(), "these rules do not let the code repeat a colour");
    assert!(!read("RGB\u{1b}").unwrap_err().contains('\u{1b}'));
}

#[test]
fn stored_forms_are_compact_and_checked() {
    let turn = GuessTurn::against(row("RGBY"), row("GPBY"));
    let stored = r#"[{"length":4,"colours":6,"guesses":12,"repeats":false,"blanks":false},{"guess":"2634","clue":"++-"}]"#;
    assert_eq!(serde_json::to_string(&(RuleSet::NORMAL, turn)).unwrap(), stored);
    assert_eq!(serde_json::from_str::<(RuleSet, GuessTurn)>(stored).unwrap(), (RuleSet::NORMAL, turn));
    for (good, bad) in [(":4", ":7"), ("2634", "26"), ("2634", "263x"), ("++-", "-+"), ("++-", "+++++++")] {
        assert!(serde_json::from_str::<(RuleSet, GuessTurn)>(&stored.replace(good, bad)).is_err(), "{bad}");
    }
}
