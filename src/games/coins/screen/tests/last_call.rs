//! A Classic board whose stones are all turned.

use super::*;

fn called() -> Player {
    let mut player = Home::with_config("[display]\neffects = false").play(ALL_COINS);
    for square in SquareSet::ALL.iter() {
        player.types(&format!("{square}\n"));
    }
    player
}

#[test]
fn the_last_call_is_shown_and_runs_out_with_no_input() {
    let mut player = called();
    player.sees("Last call").sees("Pick up 100 coins!").types("\n").sees("Pick up 99 coins!");
    assert_eq!(player.app.deadline(), Some(Duration::from_millis(200)));
    let early = player.styled_screen();
    assert_ne!(player.wait(200).styled_screen(), early);
    player.wait(1799).sees("Last call").wait(1).misses("Last call").sees("99 coins left behind");
    player.sees("Board 2").sees("Time 118").wait(299).types("\n").sees("left behind");
    assert_eq!(stones(&player), SquareSet::ALL);
    assert_eq!(stones(player.wait(1).types("\n")).len(), 99);
}

#[test]
fn a_pause_stops_it() {
    called()
        .wait(1000)
        .key(Key::Esc)
        .wait(9000)
        .key(Key::Esc)
        .wait(999)
        .sees("Last call")
        .wait(1)
        .sees("Board 2");
}
