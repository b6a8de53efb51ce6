use crate::arcade::Placing;
use crate::testing::{Home, PlainPlayer};

const BOARD: &str = "5 x 7\nAb H TIGER\nAd V GOAT\n[clues 1]\nTIGER: Striped cat\nGOAT: Nanny or billy\n";

fn home() -> Home {
    let home = Home::new();
    home.write("zoo.txt", BOARD);
    home
}

/// Inserts where it can, and otherwise swaps or passes.
fn make_a_play(player: &mut PlainPlayer) {
    match player.types("playable").answer().split_once(" takes ") {
        Some((cell, _)) => player.types(cell),
        None => {
            let hand = player.types("hand").answer();
            let swap = format!("swap {}", hand.chars().nth_back(1).unwrap());
            if player.types(&swap).answer().contains("bag is empty") { player.types("pass") } else { player }
        }
    };
}

#[test]
fn a_game_is_told_play_by_play() {
    let mut player = home().play_plain("crossword ~/zoo.txt --seed 1 --hand 3");
    player.types_all(&[
        "help",
        "hands",
        "Ac",
        "Ba",
        "zz",
        "A3",
        "2",
        "hand",
        "Z",
        "row a",
        "around ad",
        "words",
    ]);
    while !player.answer().contains("Play again?") {
        make_a_play(&mut player);
    }
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn plays_are_typed_as_on_the_full_screen() {
    let game = || home().play_plain("crossword ~/zoo.txt --seed 1 --hand 3");
    let hand = game().types("hand").answer();
    let (tile, cell) = (hand.chars().nth_back(1).unwrap(), game().types("").answer()[..2].to_owned());
    for line in [cell.to_lowercase(), cell.to_uppercase(), format!("1 {cell}"), format!("insert {cell}")] {
        game().types(&line).hears(&format!(" at {cell} and drew")).hears("play 2 of 2");
    }
    for lines in
        [&[&*format!("2{tile}")][..], &[&format!("swap {tile}")], &["2", &tile.to_lowercase().to_string()]]
    {
        game().types_all(lines).hears(&format!("Player 1 swapped {tile}"));
    }
    game().types("3").hears("Player 1 passed.").types("pass").hears("Player 2's turn, play 1 of 2.");
}

#[test]
fn quit_only_saves_and_4_gives_up_the_seat() {
    let mut player = home().play_plain("crossword ~/zoo.txt --seed 1");
    player.types("3").types("QUIT").hears("The game is saved.");
    let mut player = player.close().play_plain("crossword");
    player.types("7").hears("Player 1's turn, play 2 of 2.").types("4").hears("forfeit. (Y/N)");
    player.types("y").hears("Player 2 wins.").hears("Player 1, who quit: 0 points.");
    assert_eq!(player.records()[0].seats[0].placing, Placing::Forfeit);
}

#[test]
fn the_computers_play_at_once_and_a_preset_is_dealt_afresh() {
    let mut player = PlainPlayer::new("crossword");
    let first = player.types("quick").hears("rows are A to G").answer();
    player.types("3").types("3").hears("\nPlayer 2 ").hears("Player 1's turn, play 1 of 2.");
    player.types("end game").types("y").hears("No winner.").hears("Not ranked: ended early.");
    assert_ne!(player.types("y").hears("rows are A to G").answer(), first);
    PlainPlayer::new("crossword --bots 2 --difficulty easy").hears("Play again? (Y/N)");
}

#[test]
fn hidden_letters_are_told_only_once_they_are_covered() {
    let mut player = home().play_plain("crossword ~/zoo.txt --hidden --seed 1 --hand 3");
    player.types_all(&["show", "playable", "row a", "around ad", "Ab"]).hears("Pick the tile to try at Ab.");
    let transcript = player.transcript();
    assert!(
        !["TIGER", "GOAT", " needs ", " takes "].iter().any(|word| transcript.contains(word)),
        "{transcript}"
    );
    player.types("playable").hears("Ab across, 5 letters: Striped cat.");
    player.types_all(&["end", "y", "y"]).hears("rows are A to I");
}

#[test]
fn a_game_goes_from_plain_mode_to_the_full_screen() {
    let mut player = home().play_plain("crossword ~/zoo.txt --seed 1");
    player.types_all(&["3", "3"]);
    let home = player.close();
    let mut screen = home.start(|services| {
        crate::games::resume_newest(&crate::games::crosswords::Crosswords, services, |_| true)
            .map(|game| game.screen(services))
    });
    screen.sees("passed").types("3");
    screen.close();
    home.play_plain("").types("7").hears("Player 2's turn, play 2 of 2.");
}
