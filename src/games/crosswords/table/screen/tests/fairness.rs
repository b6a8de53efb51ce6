//! Which games are ranked, and how those that are not finished are recorded.

use super::*;
use crate::arcade::{Exclusion, Outcome, Placing, Record, SeenAnswers, Sighting};
use crate::games::crosswords::seen::secret_of;

/// Plays on to the end with the right tiles, and returns the record.
fn finish(player: &mut Player) -> Record {
    while player.snapshot().is_some() {
        let game = game(player);
        let hand = game.hand(game.turn().seat);
        let tiles = game.playable().into_iter().filter_map(|at| Some((at, game.board().letter(at)?)));
        let right = tiles.clone().find(|(_, tile)| hand.holds(*tile));
        let untried = |at| hand.iter().find(|tile| game.misses(at).all(|miss| miss != **tile));
        let owed =
            game.duty().and_then(|_| game.playable().first().and_then(|at| Some((*at, *untried(*at)?))));
        player.types(&match right.or(owed) {
            _ if game.is_computers_turn() => "\n".to_owned(),
            Some((at, tile)) => format!("{at} {tile}\n"),
            None if game.bag_count() > 0 => format!("2{}\n", hand[0]),
            None => "3".to_owned(),
        });
        player.wait(100);
    }
    player.wait(600).records().pop().unwrap()
}

fn sighting(player: &mut Player, game: &TableGame) -> Option<Sighting> {
    player.app.flush();
    SeenAnswers::load(&*player.home.services().archive).get(secret_of(game.board()))
}

/// A home with the small board as `~/animals.puz` too, and no trace of how that was made.
fn with_puz() -> Home {
    let home = home();
    let board = crate::games::crosswords::formats::open(&home.path().join("animals.txt")).unwrap();
    home.write("animals.puz", board.write(crate::games::crosswords::formats::Format::Puz).unwrap().bytes);
    home
}

const HIDDEN_PUZ: &str = "crossword ~/animals.puz --hidden";

#[test]
fn hidden_letters_are_ranked_only_the_first_time() {
    let mut player = with_puz().play(HIDDEN_PUZ);
    assert!(finish(&mut player).competes());
    assert_eq!(finish(&mut player.restart(HIDDEN_PUZ)).excluded, Some(Exclusion::PlayedBefore));
}

#[test]
fn a_game_that_is_opened_and_left_has_shown_its_board() {
    let mut player = with_puz().play("crossword ~/animals.puz").restart(HIDDEN_PUZ);
    assert!(!finish(&mut player).competes());
    player.sees("Not ranked: answers seen");
}

#[test]
fn a_board_file_is_ranked_with_its_letters_shown_and_never_with_them_hidden() {
    let record = |flags| finish(&mut home().play(&format!("crossword ~/animals.txt {flags}")));
    assert_eq!(["", "--hidden"].map(|flags| record(flags).exclusion()), [None, Some(Exclusion::AnswersSeen)]);
}

#[test]
fn hidden_letters_from_ones_own_word_list_are_not_ranked() {
    let home = Home::new();
    home.write("list.txt", "tiger\tStriped cat\ngoat\tIt butts\n");
    let list = home.path().join("list.txt");
    let memo = serde_json::json!({"source": "word-list", "list": list, "mode": "hidden-letters"});
    home.services().archive.set_memo("table-setup", memo);
    assert_eq!(finish(more(&home).key(Key::Enter)).excluded, Some(Exclusion::AnswersSeen));
}

#[test]
fn a_preview_that_shows_letters_has_shown_its_board() {
    let home = Home::new();
    home.write("bare.txt", "5 x 7\nAb H TIGER\nAd V GOAT\n");
    let memo = serde_json::json!({"source": "any-file", "file": home.path().join("bare.txt")});
    home.services().archive.set_memo("table-setup", memo);
    let (mut player, board) = (more(&home), game(&holding("", "")));
    assert_eq!(sighting(&mut player, &board), Some(Sighting::Shown));
}

#[test]
fn a_preview_never_shows_answers_that_could_yet_be_hidden() {
    let mut player = more(&Home::new());
    player.sees("High tide").misses("P E A R L").click(" Letters  ").key(Key::Right).types("s33");
    let (hidden, id) = (game(&player), player.session::<TableGame>().meta().id);
    assert_eq!(sighting(&mut player, &hidden), Some(Sighting::Game(id)));
}

#[test]
fn a_clue_battle_is_ranked_until_its_board_is_kept() {
    let mut player = Player::new("crossword");
    let battle = game(player.click("Clue battle"));
    assert_eq!(finish(&mut player).exclusion(), None);
    player.key(Key::Ctrl('s')).sees("Board kept");
    assert_eq!(sighting(&mut player, &battle), Some(Sighting::Shown));
}

#[test]
fn a_game_is_ended_as_it_stands_from_the_pause_menu() {
    let mut player = home().play("crossword ~/animals.txt --bots 1");
    player.types("33").key(Key::Esc).click("End as it stands").key(Key::Enter).sees("Player 2's turn");
    player.key(Key::Ctrl('e')).types("y").sees("No winner").sees("Not ranked: ended early");
    assert_eq!(player.records()[0].outcome, Outcome::Drawn);
}

#[test]
fn deleting_a_begun_game_is_giving_it_up_even_while_ahead() {
    let home = Home::new();
    home.write("pairs.txt", "3 x 2\nAa H AA\nCa H AA\n");
    let mut player = home.play("crossword ~/pairs.txt --bots 1");
    player.types("Aa\nAb\n").sees("You finished AA").key(Key::Ctrl('n')).keys(&[Key::End, Key::Delete]);
    player.sees("given up").types("y").misses("Continue");
    let [record] = &player.records()[..] else { panic!("one game was given up") };
    assert_eq!(
        (record.outcome, record.excluded, record.seats[0].placing, record.score),
        (Outcome::Lost, Some(Exclusion::GivenUp), Placing::Forfeit, 1)
    );
}
