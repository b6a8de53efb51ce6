use super::*;
use crate::arcade::{Choice, Dice};

fn random_game(board: &Arc<Board>, dice: &mut Dice) -> TableGame {
    let letters = board.letters().count();
    let players = dice.within(2..=(letters * 4 / 5).min(4));
    let setup = TableSetup {
        hand: Some(dice.within(1..=HandSizes::new(letters, players).unwrap().maximum)),
        mode: *dice.pick(LetterMode::ALL).unwrap(),
        must_insert: dice.below(4) == 0,
        ..people(players)
    };
    TableGame::new(board.clone(), setup, Seed(dice.below(1_000_000) as u64)).unwrap()
}

/// Any kind of play, legal or not.
fn random_play(game: &TableGame, dice: &mut Dice) -> Play {
    let tile = *dice.pick(game.hand(game.turn().seat)).unwrap();
    let next = *dice.pick(&game.covered.next_cells()).unwrap();
    let anywhere = Position::new(dice.below(13) as u8, dice.below(13) as u8);
    match dice.below(200) {
        0 => Play::Quit,
        1..15 => Play::Pass,
        15..45 => Play::Swap(tile),
        45..55 => Play::Insert { at: anywhere, tile: Some(tile) },
        55..70 => Play::Insert { at: next, tile: Some(tile) },
        _ => {
            let at = dice.pick(&game.playable()).copied().unwrap_or(next);
            Play::Insert { at, tile: game.board().letter(at) }
        }
    }
}

fn assert_invariants(game: &TableGame, points: &[u32]) {
    let held = || game.seats.iter().flat_map(|seat| seat.hand.iter());
    let tiles: LetterTiles = held().chain(game.bag.iter()).copied().collect();
    assert_eq!(tiles, game.covered.uncovered().collect(), "tiles are conserved");

    let words = game.board().words().iter();
    let complete = words.filter(|word| word.cells().all(|at| game.laid_by(at).is_some())).count();
    assert_eq!(points.iter().sum::<u32>(), complete as u32, "points equal completed words");
    assert!(points.iter().enumerate().all(|(seat, points)| game.score(seat) == *points));

    if !game.is_over() {
        let wanted = |tile: &Letter| {
            game.covered.next_cells().iter().any(|at| game.board().letter(*at) == Some(*tile))
        };
        assert!(!game.hand(game.turn().seat).is_empty(), "the player can insert or swap");
        assert!(held().chain(game.bag.iter()).any(wanted), "some tile in play fits");
    }
}

#[test]
fn random_games_keep_every_invariant_and_end() {
    let (boards, mut dice) = (boards(), Dice::new(Seed(11)));
    let mut endings = [0; 3];
    for round in 0..2000 {
        // The later boards are the large ones, and come less often.
        let board = &boards[round % if round < 300 { boards.len() } else { boards.len() - 2 }];
        let mut game = random_game(board, &mut dice);
        let mut points = vec![0; game.seats.len()];
        for _ in 0..100_000 {
            match game.phase() {
                TablePhase::Over(ending) => {
                    endings[ending as usize] += 1;
                    break;
                }
                TablePhase::Playing if dice.below(1000) == 0 => {
                    game.apply(Move::EndAsItStands { seat: game.turn().seat }).unwrap();
                }
                TablePhase::Playing => {
                    let before = game.clone();
                    match game.make_play(random_play(&before, &mut dice)) {
                        Ok(event) => {
                            points[event.seat] += event.completed.len() as u32;
                            assert_invariants(&game, &points);
                        }
                        Err(_) => assert_eq!(game, before),
                    }
                }
            }
            if dice.below(50) == 0 || game.is_over() {
                assert_eq!(
                    serde_json::from_str::<TableGame>(&serde_json::to_string(&game).unwrap()).unwrap(),
                    game
                );
            }
        }
        assert!(game.is_over() && game.winners().iter().all(|seat| !game.has_quit(*seat)));
    }
    assert!(endings.iter().all(|count| *count > 20), "every ending is met: {endings:?}");
}

#[test]
fn the_playable_cells_are_exactly_those_that_take_an_insert() {
    let mut dice = Dice::new(Seed(12));
    for board in boards().iter().cycle().take(36) {
        let mut game = random_game(board, &mut dice);
        while game.phase() == TablePhase::Playing {
            let hand = game.hand(game.turn().seat);
            let takes = |&at: &Position| {
                hand.iter().any(|tile| game.check(Play::Insert { at, tile: Some(*tile) }).is_ok())
            };
            assert_eq!(game.playable(), board.letters().map(|(at, _)| at).filter(takes).collect::<Vec<_>>());
            game.make_play(random_play(&game, &mut dice)).ok();
        }
    }
}
