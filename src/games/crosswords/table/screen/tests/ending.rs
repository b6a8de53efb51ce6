use super::*;
use crate::games::crosswords::table::rules::TableSetup;

/// The first player leaves a table of two, which ends its game.
fn resign(player: &mut Player) -> &mut Player {
    player.types("4y").wait(600).sees("Play again? (Y/N)")
}

#[test]
fn a_rematch_with_hidden_letters_seats_the_same_table_at_a_fresh_board() {
    let mut player = home().play("crossword ~/animals.txt --hidden --bots 1 --difficulty easy");
    let first = game(&player);
    assert_eq!(game(resign(&mut player).types("r")), first);
    let second =
        game(resign(&mut player).types("y").sees("Word pack").sees("You know the last").key(Key::Enter));
    assert_eq!(TableSetup { hand: None, ..second.setup().clone() }, *first.setup());
    assert_ne!(second.board(), first.board());
    assert_ne!(game(resign(&mut player).types("y").key(Key::Enter)).board(), second.board());
}

#[test]
fn a_generated_board_can_be_kept_and_its_game_dealt_again_from_the_seed() {
    let home = Home::new();
    home.services().archive.set_memo("table-setup", serde_json::json!({"source": "word-pack"}));
    let mut player = more(&home);
    resign(player.key(Key::Enter).misses("Keep board")).types("y");
    let (first, seed) = (game(&player), player.session::<TableGame>().meta().seed);
    resign(&mut player).click("Keep board").sees("Board kept");
    let file = home.services().archive.boards_folder().join(format!("table-{seed}.txt"));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&file.parent().unwrap().metadata().unwrap()) & 0o777,
        0o700
    );
    home.write("kept.txt", std::fs::read(file).unwrap());
    let mut again = home.play(&format!("crossword ~/kept.txt --bots 1 --seed {seed}"));
    assert_eq!((game(&again).board(), game(&again).hand(0)), (first.board(), first.hand(0)));
    resign(&mut again).misses("Keep board");
}

#[test]
fn an_unnamed_winner_against_a_computer_can_add_a_name() {
    let home = home();
    let mut games = (0..200).map(|_| home.play("crossword ~/animals.txt --bots 1 --difficulty easy"));
    let mut player = loop {
        let mut player = games.next().unwrap();
        if play_out(&mut player).screen().contains("New high score!") {
            break player;
        }
    };
    player.wait(600).sees("(no name)").click("Add name").types("Ann 3?\n").sees("Ann 3?").misses("Add name");
}

#[test]
fn there_is_confetti_for_a_person_and_none_for_the_computer_that_beat_them() {
    let is_animated = |flags| resign(&mut holding("", flags)).wait(400).app.deadline().is_some();
    assert_eq!(["--bots 0", "--bots 1"].map(is_animated), [true, false]);
}
