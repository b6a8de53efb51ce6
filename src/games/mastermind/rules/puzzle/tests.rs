use serde_json::json;

use super::*;
use crate::arcade::Seed;
use crate::games::mastermind::rules::{Notes, PegSet, RuleValues};

/// The clue to a guess, worked out by striking off letters. It shares nothing with the game.
fn marks(code: &[u8], guess: &[u8]) -> String {
    let (mut unmatched, guessed): (Vec<u8>, Vec<u8>) =
        code.iter().zip(guess).filter(|(one, other)| one != other).unzip();
    let mut marks = "+".repeat(code.len() - guessed.len());
    for letter in guessed {
        if let Some(place) = unmatched.iter().position(|&other| other == letter) {
            unmatched.swap_remove(place);
            marks.push('-');
        }
    }
    marks
}

/// Tries every row of letters: one must fit all the clues, and for each clue another must fit the rest.
fn assert_one_answer_and_no_spare_clue(puzzle: &Puzzle) {
    let (rules, spell) = (puzzle.rules(), |code| PegSet::Classic.spell(code).into_bytes());
    let letters = PegSet::Classic.letters(rules).into_bytes();
    let clues: Vec<_> =
        puzzle.clues().iter().map(|turn| (spell(turn.guess), String::from(turn.clue))).collect();
    let (mut answers, mut is_needed) = (Vec::new(), vec![false; clues.len()]);
    for number in 0..letters.len().pow(rules.length() as u32) {
        let letter = |hole| letters[number / letters.len().pow(hole) % letters.len()];
        let code: Vec<u8> = (0..rules.length() as u32).map(letter).collect();
        if !rules.repeats() && (1..code.len()).any(|hole| code[..hole].contains(&code[hole])) {
            continue;
        }
        let mut broken = (0..clues.len()).filter(|&index| marks(&code, &clues[index].0) != clues[index].1);
        match (broken.next(), broken.next()) {
            (None, _) => answers.push(code.clone()),
            (Some(only), None) => is_needed[only] = true,
            _ => {}
        }
    }
    assert_eq!(answers, [spell(puzzle.code())], "{puzzle:?}");
    assert!(!is_needed.contains(&false), "a clue is spare in {puzzle:?}");
}

fn spelt(puzzle: &Puzzle) -> String {
    let clues: Vec<_> = puzzle.clues().iter().map(|&turn| PegSet::Classic.spell_turn(turn)).collect();
    format!(
        "{}; {}; {}",
        puzzle.rules().describe_code(),
        PegSet::Classic.spell(puzzle.code()),
        clues.join(", ")
    )
}

/// The first level, whose code is `GOR`, after some tries, with `?` for a hint.
fn round(moves: &str) -> PuzzleRound {
    let mut round = PuzzleRound::new(Level::FIRST.puzzle(), Some(Level::FIRST));
    for word in moves.split_whitespace() {
        round.apply(if word == "?" { PuzzleMove::Hint(Notes::default()) } else { try_of(word) }).unwrap();
    }
    round
}

fn try_of(letters: &str) -> PuzzleMove {
    PuzzleMove::Try(PegSet::Classic.parse_guess(letters, RuleSet::EASY).unwrap())
}

#[test]
fn each_level_has_one_answer_and_no_spare_clue() {
    Level::all().for_each(|level| assert_one_answer_and_no_spare_clue(&level.puzzle()));
}

#[test]
fn so_has_a_random_puzzle_and_a_disguised_one() {
    let mut dice = Dice::new(Seed(1));
    let blanks = RuleValues { blanks: true, ..RuleSet::NORMAL.into() }.try_into().unwrap();
    for (rules, count) in
        [(RuleSet::EASY, 20), (RuleSet::NORMAL, 20), (RuleSet::HARD, 20), (blanks, 5), (RuleSet::EXPERT, 3)]
    {
        for _ in 0..count {
            let puzzle = Puzzle::random(rules, &mut dice);
            let disguised = puzzle.disguised(&mut dice);
            assert_one_answer_and_no_spare_clue(&puzzle);
            assert_one_answer_and_no_spare_clue(&disguised);
            assert_ne!(disguised.code(), puzzle.code());
            assert_eq!(disguised.technique(), puzzle.technique());
        }
    }
}

#[test]
fn any_rules_have_a_puzzle_that_yields_to_steps() {
    let mut dice = Dice::new(Seed(2));
    for (length, colours) in RuleSet::LENGTHS.flat_map(|length| [6, 7, 10].map(|colours| (length, colours))) {
        for repeats in [false, true] {
            let rules = RuleValues { length, colours, guesses: 1, repeats, blanks: colours == 10 }
                .try_into()
                .unwrap();
            let puzzle = Puzzle::random(rules, &mut dice);
            assert!(Deduction::hardest_needed(rules, puzzle.clues()).is_some(), "{puzzle:?}");
        }
    }
}

#[test]
fn the_levels_never_change() {
    let levels: Vec<_> = Level::all().map(|level| spelt(&level.puzzle())).collect();
    assert_eq!(levels[0], "3 pegs, 6 colours, no repeats; GOR; PRG: --, PGY: -, BPY: no match");
    assert!(levels[59].starts_with("5 pegs, 8 colours, repeats; PGYYB; "));
    assert_eq!((levels.len(), Seed::of(&levels.join("\n"))), (60, Seed(5_688_719_512_633_978_194)));
}

#[test]
fn a_seed_always_deals_the_same_puzzle() {
    assert_eq!(
        spelt(&Puzzle::random(RuleSet::HARD, &mut Dice::new(Seed(1)))),
        "4 pegs, 6 colours, repeats; YGOY; PPBO: -, YYBP: +-, BGPY: ++"
    );
}

#[test]
fn the_levels_are_ordered_by_the_hardest_step_needed() {
    let needed = |puzzle: Puzzle| Deduction::hardest_needed(puzzle.rules(), puzzle.clues()).unwrap();
    let techniques: Vec<_> = Level::all().map(Level::puzzle).map(needed).collect();
    assert!(techniques.is_sorted());
    assert_eq!(techniques.chunk_by(PartialEq::eq).map(<[_]>::len).collect::<Vec<_>>(), [6, 18, 12, 12, 12]);
}

#[test]
fn each_slip_or_hint_costs_a_star_but_the_last() {
    for (moves, stars) in [
        ("GOR", "★★★"),
        ("RGB GOR", "★★☆"),
        ("? GOR", "★★☆"),
        ("? RGB GOR", "★☆☆"),
        ("RGB OGR GOR", "★☆☆"),
        ("? ? ? ? GOR", "★☆☆"),
        ("RGB OGR ROG", "☆☆☆"),
    ] {
        assert_eq!(
            (round(moves).stars().to_string().as_str(), round(moves).is_finished()),
            (stars, true),
            "{moves}"
        );
    }
}

#[test]
fn a_slip_names_a_clue_and_may_repeat_colours() {
    let mut round = round("");
    assert_eq!(round.apply(try_of("GRR")), Ok(PuzzleEvent::Slipped { clue: Some(0) }));
    assert_eq!(round.apply(try_of("OGR")), Ok(PuzzleEvent::Slipped { clue: Some(1) }));
    assert_eq!((round.slips(), round.apply(PuzzleMove::GiveUp)), (2, Ok(PuzzleEvent::GaveUp)));
    assert_eq!((round.apply(try_of("GOR")), round.stars().count()), (Err(PuzzleRefusal::Over), 0));
}

#[test]
fn hints_alone_solve_every_level_and_one_too_many_is_refused() {
    for puzzle in Level::all().map(Level::puzzle) {
        let (mut round, mut notes) = (PuzzleRound::new(puzzle.clone(), None), Notes::default());
        while let Ok(PuzzleEvent::Hinted(hint)) = round.apply(PuzzleMove::Hint(notes.clone())) {
            hint.write_in(&mut notes);
            assert!(round.hints() < 40, "{puzzle:?}");
        }
        let left = (0..puzzle.rules().length()).map(|hole| notes.last_colour(hole, puzzle.rules()).unwrap());
        assert_eq!(left.collect::<Vec<_>>(), puzzle.code().pegs());
        let before = round.clone();
        assert_eq!(
            (round.apply(PuzzleMove::Hint(notes)), round),
            (Err(PuzzleRefusal::NothingToHint), before)
        );
    }
}

#[test]
fn a_level_keeps_its_best_stars() {
    let (mut stars, second) = (LevelStars::default(), Level::FIRST.plus(1).unwrap());
    for (level, count) in [(Level::FIRST, 2), (Level::FIRST, 1), (second, 0)] {
        stars.add(level, count.into());
    }
    assert_eq!((stars.solved(), stars.total(), stars.first_unsolved()), (1, 2, Some(second)));
    assert_eq!(json!(stars), json!({"1": 2, "2": 0}));
    assert_eq!(serde_json::from_value::<LevelStars>(json!(stars)).unwrap(), stars);
}

#[test]
fn a_round_loads_as_it_was_saved_and_a_damaged_one_is_an_error() {
    let round = round("RGB ?");
    assert_eq!(serde_json::from_value::<PuzzleRound>(json!(round)).unwrap(), round);
    for (place, value) in [
        ("/level", json!(61)),
        ("/puzzle/code", json!("112")),
        ("/puzzle/guesses", json!(["612", "624"])),
        ("/puzzle/guesses/0", json!("1234")),
        ("/puzzle/guesses/0", json!("251")),
        ("/tries", json!(["123", "123", "123", "123"])),
    ] {
        let mut save = json!(round);
        *save.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<PuzzleRound>(save).is_err(), "{place}");
    }
}
