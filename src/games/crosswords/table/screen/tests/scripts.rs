//! Games on boards in Hebrew, Hindi and Turkish.

use ratatui::style::Modifier;

use super::*;

const HEBREW: &str = include_str!("../../../../../../tests/cases/hebrew.txt");
const HINDI: &str = include_str!("../../../../../../tests/cases/hindi.txt");
const TURKISH: &str = include_str!("../../../../../../tests/cases/turkish.txt");
const ITALIC_PUZZLE: &str = include_str!("../../../../../../tests/cases/italic-clues.ipuz");

/// A game on a board that is laid in the builder, dealt so that the first player holds a tile.
fn dealt(list: &str, placements: &str, tile: &str, flags: &str) -> Player {
    let (home, tile) = (Home::new(), tile.parse().unwrap());
    home.write("list.txt", list);
    home.write("board.txt", "5 x 5\n");
    let mut builder = home.play("crossword build ~/board.txt --words ~/list.txt");
    builder.types(placements).key(Key::Ctrl('s')).sees("✓ Saved");
    let mut deals = (0..200).map(|seed| home.play(&format!("crossword ~/board.txt --seed {seed} {flags}")));
    deals.find(|player| game(player).hand(0).holds(tile)).unwrap()
}

#[test]
fn a_hebrew_board_runs_from_the_right_and_is_played_with_arrows_and_enter() {
    let mut player = dealt(HEBREW, "Aa H שלום\nAb V לחם\n", "ל", "--hand 2");
    insta::assert_snapshot!(player.screen());
    player.types("שש\n").sees("move there with the arrows").key(Key::Left).key(Key::Enter);
    assert_eq!(game(&player).laid_by(at("Ab")), Some(0));
}

#[test]
fn a_hindi_tile_is_typed_with_its_marks_and_is_still_there_after_a_restart() {
    let mut player = dealt(HINDI, "Aa H किताब\nAb V तारा\n", "कि", "--hidden");
    player.types("ता").key(Key::Backspace).types("Aa कि").sees("Aaकि_").key(Key::Enter);
    insta::assert_snapshot!(player.sees("inserted कि at Aa").wait(1000).screen());
    let before = game(&player);
    assert_eq!(game(player.restart("").types("c").sees("inserted कि at Aa")).hand(1), before.hand(1));
}

#[test]
fn a_hindi_tile_is_swapped_by_typing_it() {
    let mut player = dealt(HINDI, "Aa H किताब\nAb V तारा\n", "रा", "");
    player.types("2रा\n").sees("swapped रा");
}

#[test]
fn a_turkish_i_is_the_dotted_tile_and_quit_still_quits() {
    let mut player = dealt(TURKISH, "Aa H izmir\nCa H kız\n", "İ", "--hidden");
    player.types("ı").sees("I_").key(Key::Backspace).types("i").sees("İ_").key(Key::Enter);
    player.sees("inserted İ at Aa").types("ii").sees("Ii_").key(Key::Enter);
    player.types("quit\n").sees("Leave the table?").types("2").misses("Leave the table?");
}

#[test]
fn the_clues_show_their_italics_under_the_board_and_in_their_list() {
    let home = Home::new();
    home.write("italic.ipuz", ITALIC_PUZZLE);
    let mut player = home.play("crossword ~/italic.ipuz --hidden");
    player.resize(120, 44);
    let italics = player.buffer().content.iter().filter(|cell| cell.modifier.contains(Modifier::ITALIC));
    assert_eq!(italics.map(|cell| cell.symbol()).collect::<String>(), "Pet that purrsMilk giver".repeat(2));
}

#[test]
fn a_digit_plays_again_only_once_the_keys_have_rested() {
    let mut player = holding("", "");
    player.types("4").sees("1 Yes").types("1").sees("Play again?").types("1").sees("Play again?");
    player.wait(600).types("1").misses("Play again?");
}
