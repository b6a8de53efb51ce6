//! Whole games through a session, with no screen.

use jiff::Timestamp;

use super::*;
use crate::arcade::{Origin, Progress, Rank, Seed};
use crate::games::mastermind::rules::{Clue, Code, PegSet, RuleValues};
use crate::testing::{Home, finish_in, saved_aids, stored_record};

fn code(letters: &str) -> Code {
    PegSet::Classic.parse_guess(letters, RuleSet::NORMAL).unwrap()
}

/// A game whose code is `YGBP`, after the player's guesses.
fn session(mode: MastermindMode, guesses: usize, played: &str) -> Session<MastermindGame> {
    let rules = RuleValues { guesses, ..RuleSet::NORMAL.into() }.try_into().unwrap();
    let meta = GameMeta::new(Seed(1), Origin::Random, Timestamp::UNIX_EPOCH);
    let mut session = Session::new(meta, MastermindGame::new(mode, rules, &mut meta.dice()));
    for letters in played.split_whitespace() {
        session.play(Move::Guess(code(letters))).unwrap();
    }
    session
}

fn computer_guess(session: &mut Session<MastermindGame>) -> Code {
    let found = session.computer_turn().unwrap().decide(&Progress::default()).unwrap();
    match session.play_computer(found) {
        Some(Ok(Event::ComputerGuessed(guess))) => guess,
        other => panic!("the computer's move gave {other:?}"),
    }
}

#[test]
fn a_duel_is_played_saved_resumed_and_ranked() {
    let mut session = session(MastermindMode::Duel, 12, "YGBP");
    assert!(session.computer_turn().is_none());
    assert_eq!(session.to_save(&()).unwrap().info.caption.progress, "computer's turn");
    session.play(Move::ChangeSides).unwrap();
    let guess = computer_guess(&mut session);
    session.play(Move::Clue(Clue::between(code("RGBY"), guess))).unwrap();

    let (mut session, _) =
        Session::<MastermindGame>::from_save::<()>(&session.to_save(&()).unwrap()).unwrap();
    session.play(Move::GiveCode(code("RGBY"))).unwrap();
    while !session.game().is_over() {
        computer_guess(&mut session);
        session.play(Move::ClueFromCode).unwrap();
    }
    let (finished, record) = finish_in(&Home::new(), &mut session);
    assert_eq!(finished.rank, Rank::Placed(1));
    let seats: Vec<_> = record.seats.iter().map(|seat| (seat.computer, seat.score, seat.placing)).collect();
    assert_eq!(seats, [(false, 21, Placing::Won), (true, 18, Placing::Lost)]);
    assert_eq!(
        (&*record.mode, record.figures["guesses"], record.figures["computer_guesses"]),
        ("duel", 1, 4)
    );
}

#[test]
fn the_duels_computer_varies_its_line_at_no_cost() {
    let line = |seed, hidden| {
        let meta = GameMeta::new(Seed(seed), Origin::Random, Timestamp::UNIX_EPOCH);
        let game = MastermindGame::new(MastermindMode::Duel, RuleSet::EASY, &mut meta.dice());
        let (own, mut session) = (game.player_round().unwrap().code(), Session::new(meta, game));
        for play in [Move::Guess(own), Move::ChangeSides, Move::GiveCode(hidden)] {
            session.play(play).unwrap();
        }
        while !session.game().is_over() {
            computer_guess(&mut session);
            session.play(Move::ClueFromCode).unwrap();
        }
        session.game().latest_turns().to_vec()
    };
    assert_eq!(RuleSet::EASY.codes().map(|hidden| line(7, hidden).len()).sum::<usize>(), 436);
    let hidden = RuleSet::EASY.codes().next().unwrap();
    let lengths: BTreeSet<_> = (0..20).map(|seed| line(seed, hidden).len()).collect();
    assert!(lengths.len() > 1 && line(1, hidden) == line(1, hidden));
}

#[test]
fn a_win_is_ranked_by_its_score_and_a_loss_is_not_ranked() {
    let won = stored_record(session(MastermindMode::Classic, 12, "RRRR GGGG BBBB YYYY YGBP"));
    assert_eq!((won.outcome, won.score, won.ranking), (Outcome::Won, 17, Ranking::HighestScore));
    assert_eq!((&*won.table, won.figures["guesses"]), ("Normal", 5));
    let lost = stored_record(session(MastermindMode::Classic, 2, "RRRR GGGG"));
    assert_eq!((lost.outcome, lost.score, lost.ranking), (Outcome::Lost, 10, Ranking::Unranked));
}

#[test]
fn only_a_hinted_guess_is_help() {
    let mut session = session(MastermindMode::Classic, 12, "RRRR");
    assert_eq!(saved_aids(&session), []);
    session.play(Move::HintedGuess(code("YGBP"))).unwrap();
    assert_eq!(stored_record(session).help, ["hint"]);
}

#[test]
fn a_game_is_at_stake_from_the_first_guess_until_its_end() {
    let is_at_stake = |mode, played| session(mode, 12, played).game().is_at_stake();
    assert_eq!(
        ["", "RRRR", "YGBP"].map(|played| is_at_stake(MastermindMode::Classic, played)),
        [false, true, false]
    );
    assert!(is_at_stake(MastermindMode::Duel, "YGBP"));
}

#[test]
fn a_game_in_which_only_the_computer_guesses_has_no_seed_and_counts_for_nobody() {
    let mut session = session(MastermindMode::Computer, 1, "");
    session.play(Move::GiveCode(code("RGBY"))).unwrap();
    computer_guess(&mut session);
    session.play(Move::ClueFromCode).unwrap();
    let (finished, record) = finish_in(&Home::new(), &mut session);
    assert_eq!((record.outcome, record.counts(), finished.seed), (Outcome::Won, false, None));
}

#[test]
fn the_computer_has_no_turn_while_the_clues_contradict_each_other() {
    let mut session = session(MastermindMode::Computer, 12, "");
    session.play(Move::ComputerGuess(code("RRRR"))).unwrap();
    session.play(Move::Clue(Clue::new(2, 0, 4).unwrap())).unwrap();
    assert!(session.computer_turn().is_none());
    session.play(Move::Correction { row: 0, clue: Clue::new(1, 0, 4).unwrap() }).unwrap();
    assert!(session.computer_turn().is_some());
}

#[test]
fn the_shared_summary_has_the_clues_without_the_guesses() {
    let result = MastermindGame::result(&session(MastermindMode::Classic, 12, "RROO GPBY YGBP"));
    assert_eq!(result.scorecard.headline, "3/12");
    assert!(result.scorecard.rows.iter().map(|row| row.emoji()).eq(["⬜⬜⬜⬜", "🟩🟨🟨🟨", "🟩🟩🟩🟩"]));
}

#[test]
fn custom_rules_have_their_own_table_unless_they_are_a_difficulty() {
    let name = |values: RuleValues| table_key(MastermindMode::Classic, values.try_into().unwrap()).table;
    assert_eq!(name(RuleValues { repeats: true, guesses: 10, ..RuleSet::NORMAL.into() }), "Hard");
    assert_eq!(
        name(RuleValues { blanks: true, guesses: 1, ..RuleSet::EXPERT.into() }),
        "5x8, repeats, blanks, 1 guess"
    );
}
