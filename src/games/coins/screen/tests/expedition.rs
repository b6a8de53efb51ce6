//! The choice of a find, and the deepest board.

use super::*;
use crate::games::Game;
use crate::games::coins::CoinCollector;
use crate::games::coins::rules::Find;
use crate::ui::theme::Depth;

/// Turns every safe stone of the board in play.
fn clear(player: &mut Player) -> &mut Player {
    player.types("\n");
    while let Some(stone) = (stones(player) - pits(player)).first() {
        player.types(&format!("{stone}\n"));
    }
    player
}

/// A run at its first choice, which is between midnight oil, dynamite and a chest.
fn choosing(home: &Home) -> Player {
    let mut player = home.play("coins --mode expedition --seed 4");
    clear(&mut player).sees("Take one find");
    player
}

#[test]
fn the_choice() {
    let mut home = Home::new();
    home.capabilities.depth = Depth::NoColour;
    insta::assert_snapshot!(choosing(&home).wait(2000).styled_screen());
}

#[test]
fn keys_and_clicks_that_were_meant_for_the_board_take_no_find() {
    let mut player = choosing(&Home::new());
    player.types("d3\n\n").wait(200).click("Dynamite").types(" ").sees("Take one find");
    player.wait(2000).types("c2\n").sees("Take one find");
}

#[test]
fn a_find_is_taken_by_its_digit_by_arrows_and_enter_or_by_a_click() {
    let ways: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.types("2"),
        |player| player.keys(&[Key::Down, Key::Enter]),
        |player| player.click("safe stone"),
    ];
    for take in ways {
        let mut player = choosing(&Home::new());
        take(player.wait(MOMENT)).sees("Dynamite taken").sees("Board 2").sees("Pits left 11");
        assert_eq!(game(&player).pack().finds(), [Find::Dynamite]);
    }
}

#[test]
fn the_clock_stands_still_and_the_choice_comes_back_after_a_restart() {
    let mut player = choosing(&Home::new());
    player.wait(200_000).sees("Time 147").sees("Stopped");
    assert_eq!(player.app.deadline(), None);
    let mut player = player.restart("coins");
    player.sees("Midnight oil").sees("Chest").types("1").sees("Time 182").wait(1000).sees("Time 181");
}

#[test]
fn a_new_game_asks_first_and_a_resumed_run_is_followed_by_another() {
    let mut player = choosing(&Home::new()).restart("coins");
    player.key(Key::Ctrl('n')).sees("Give up").types("y").sees("Expedition · Normal").sees("Board 1");
}

#[test]
fn the_deepest_board_is_shown_with_the_score_in_the_next_run_and_in_the_menu() {
    let mut player = Player::new("coins --mode expedition");
    clear(&mut player).wait(MOMENT).types("1").wait(200_000).sees("Board 2, your deepest yet");
    player.types("Ada\ny").sees("Board 1, best 2").types("\n").wait(120_000).sees("your deepest is 2");
    player.app.flush();
    let archive = player.home.services().archive;
    assert_eq!((CoinCollector.menu_entries()[2].remark)(&*archive), "Deepest board 2");
    assert_eq!(CoinCollector.progress(&*archive).unwrap(), "Deepest board 2");
}
