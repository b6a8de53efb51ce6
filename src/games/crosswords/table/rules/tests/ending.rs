use jiff::Timestamp;

use super::*;
use crate::arcade::{Exclusion, GameMeta, Origin, Outcome, Placing, Ranking, Record, Session};
use crate::testing::stored_record;

fn record(game: &TableGame) -> Record {
    stored_record(Session::new(GameMeta::new(Seed(0), Origin::Random, Timestamp::UNIX_EPOCH), game.clone()))
}

fn standings(game: &TableGame) -> Vec<(usize, usize, u32, Placing)> {
    game.standings().iter().map(|line| (line.seat, line.place, line.score, line.placing)).collect()
}

fn pairs() -> Board {
    Board::of("5x2", &["Aa H OX", "Ca H AT", "Ea H BE"])
}

#[test]
fn the_greatest_score_wins_when_every_word_is_complete() {
    let mut game = with_hands(pairs(), TableSetup::new(vec![named("Ada"), COMPUTER]), &["OXBE", "AT"]);
    run(&mut game, "Aa Ab Ca Cb Ea Eb");
    assert_eq!(
        (game.phase(), Verdict::of(&game).to_string().as_str()),
        (TablePhase::Over(EndReason::Complete), "Ada wins")
    );
    assert_eq!(refusal(&game, "pass"), "The game is over");
    let record = record(&game);
    assert_eq!((record.game.as_str(), record.mode.as_str()), ("crosswords", "table"));
    assert_eq!((record.score, record.outcome, record.competes()), (2, Outcome::Won, true));
    let seats: Vec<_> = record.seats.into_iter().map(|seat| (seat.name, seat.computer, seat.score)).collect();
    assert_eq!(seats, [(Name::new("Ada"), false, 2), (None, true, 1)]);
}

#[test]
fn equal_scores_share_the_win() {
    let mut game = with_hands(pairs(), people(3), &["OX", "AT", "BE"]);
    run(&mut game, "Aa Ab Ca Cb Ea Eb");
    assert_eq!(Verdict::of(&game).to_string(), "Player 1, Player 2 and Player 3 share the win");
    assert_eq!(standings(&game), [0, 1, 2].map(|seat| (seat, 1, 1, Placing::Shared)));
}

#[test]
fn a_quitter_who_leads_keeps_the_place_and_forfeits() {
    let mut game = with_hands(pairs(), people(2), &["OXB", "ATE"]);
    run(&mut game, "Aa Ab pass pass quit");
    assert_eq!(
        (game.phase(), Verdict::of(&game).to_string().as_str()),
        (TablePhase::Over(EndReason::OnePlayerLeft), "Player 2 wins")
    );
    assert_eq!(standings(&game), [(0, 1, 1, Placing::Forfeit), (1, 2, 0, Placing::Won)]);
    let record = record(&game);
    assert_eq!(
        (record.score, record.ranking, record.seats[0].placing),
        (1, Ranking::Unranked, Placing::Forfeit)
    );
}

#[test]
fn a_computers_score_is_never_ranked() {
    for (second, counts) in [(PERSON, true), (COMPUTER, false)] {
        let mut game = with_hands(pairs(), TableSetup::new(vec![COMPUTER, second]), &["OXBE", "AT"]);
        run(&mut game, "Aa Ab Ca Cb Ea Eb");
        let record = record(&game);
        assert_eq!(
            (record.outcome, record.ranking, record.counts()),
            (Outcome::Lost, Ranking::Unranked, counts)
        );
    }
}

#[test]
fn a_game_ended_as_it_stands_is_unranked_and_nobodys_win() {
    let mut game = with_hands(pairs(), TableSetup::new(vec![named("Ada"), COMPUTER]), &["OXB", "ATE"]);
    run(&mut game, "Aa Ab");
    assert_eq!(game.apply(Move::EndAsItStands { seat: 0 }), Ok(Event::EndedEarly));
    assert_eq!((game.winners(), Verdict::of(&game).to_string().as_str()), (vec![], "No winner"));
    assert_eq!(standings(&game), [(0, 1, 1, Placing::Lost), (1, 2, 0, Placing::Lost)]);
    let record = record(&game);
    assert_eq!((record.outcome, record.excluded), (Outcome::Drawn, Some(Exclusion::EndedEarly)));
    assert!(!record.competes());
    assert_eq!(game.apply(Move::EndAsItStands { seat: 0 }), Err(Refusal::Over));
}

#[test]
fn only_a_person_who_is_still_playing_can_end_the_game() {
    let mut game = with_hands(pairs(), TableSetup::new(vec![PERSON, COMPUTER, PERSON]), &["O", "A", "B"]);
    run(&mut game, "quit");
    for seat in [0, 1, 9] {
        assert_eq!(game.apply(Move::EndAsItStands { seat }), Err(Refusal::NotPlaying));
    }
    assert_eq!(game.apply(Move::EndAsItStands { seat: 2 }), Ok(Event::EndedEarly));
}

#[test]
fn a_person_who_quits_while_ahead_of_the_computer_has_lost() {
    let mut game = with_hands(pairs(), TableSetup::new(vec![PERSON, COMPUTER]), &["OXB", "ATE"]);
    run(&mut game, "Aa Ab pass pass quit");
    let record = record(&game);
    assert_eq!(
        (record.outcome, record.seats[0].placing, record.competes()),
        (Outcome::Lost, Placing::Forfeit, false)
    );
}

#[test]
fn the_verdict_speaks_to_the_only_person_at_a_table_of_computers() {
    let for_you = |players: &[TablePlayer], hands: &[&str]| {
        let mut game = with_hands(pairs(), TableSetup::new(players.to_vec()), hands);
        run(&mut game, "Aa Ab Ca Cb Ea Eb");
        Verdict::of(&game).for_you
    };
    assert_eq!(for_you(&[PERSON, COMPUTER], &["OXBE", "AT"]), Some("You beat the computer!"));
    assert_eq!(for_you(&[COMPUTER, PERSON], &["OXBE", "AT"]), Some("The computer beat you"));
    assert_eq!(for_you(&[COMPUTER, PERSON, COMPUTER], &["OX", "AT", "BE"]), Some("You drew level"));
    assert_eq!(for_you(&[PERSON, PERSON, COMPUTER], &["OX", "AT", "BE"]), None);
}
