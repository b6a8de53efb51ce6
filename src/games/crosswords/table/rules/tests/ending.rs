use jiff::Timestamp;

use super::*;
use crate::arcade::{GameMeta, Origin, Outcome, Placing, Ranking, Record, Session};
use crate::testing::stored_record;

fn record(game: &TableGame) -> Record {
    stored_record(Session::new(GameMeta::new(Seed(0), Origin::Random, Timestamp::UNIX_EPOCH), game.clone()))
}

fn standings(game: &TableGame) -> Vec<(usize, usize, u32, Placing)> {
    game.standings().iter().map(|line| (line.seat, line.place, line.score, line.placing)).collect()
}

fn pass(game: &mut TableGame, times: usize) {
    (0..times).for_each(|_| drop(run(game, "pass")));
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
fn two_whole_rounds_without_an_insert_stall_the_game() {
    let mut game = with_hands(pairs(), people(2), &["OXB", "ATE"]);
    run(&mut game, "Aa Ab Ca pass");
    pass(&mut game, 7);
    assert_eq!(end_as_it_stands(&mut game), Err(Refusal::NotStalled));
    pass(&mut game, 1);
    assert_eq!(game.check(Play::Pass), Err(Refusal::Stalled));
    play_on(&mut game).unwrap();
    pass(&mut game, 7);
    assert_eq!(game.phase(), TablePhase::Playing);
    pass(&mut game, 1);
    end_as_it_stands(&mut game).unwrap();
    assert_eq!((game.phase(), game.winners()), (TablePhase::Over(EndReason::Agreed), vec![0]));
}

#[test]
fn an_insert_starts_the_count_of_rounds_again() {
    let mut game = with_hands(pairs(), people(2), &["OXB", "ATE"]);
    pass(&mut game, 7);
    run(&mut game, "Ca");
    pass(&mut game, 7);
    assert_eq!(game.phase(), TablePhase::Playing);
}

#[test]
fn a_round_leaves_out_the_seats_that_are_skipped() {
    let mut game = with_hands(pairs(), people(3), &["OX", "AT", "BE"]);
    run(&mut game, "Aa Ab");
    pass(&mut game, 8);
    assert_eq!(game.phase(), TablePhase::Stalled);
}

#[test]
fn only_a_person_who_is_still_playing_answers_a_stall() {
    let setup = TableSetup::new(vec![PERSON, COMPUTER, PERSON, PERSON]);
    let mut game = with_hands(Board::of("1x8", &["Aa H ABBBBBBB"]), setup, &["B", "B", "B", "B"]);
    run(&mut game, "quit");
    pass(&mut game, 12);
    assert_eq!([0, 1, 2, 3, 9].map(|seat| game.may_move(seat)), [false, false, true, true, false]);
    assert_eq!((game.person_to_move(), game.is_computers_turn()), (Some(2), false));
    assert_eq!(game.apply(Move::EndAsItStands { seat: 0 }), Err(Refusal::OutOfTurn));
    assert_eq!(game.apply(Move::PlayOn { seat: 1 }), Err(Refusal::OutOfTurn));
    assert_eq!(game.apply(Move::PlayOn { seat: 3 }), Ok(Event::StallAnswered));
    assert_eq!((game.person_to_move(), game.is_computers_turn()), (None, true));
}
