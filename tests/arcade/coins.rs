//! Coin Collector, played to its end.

use crate::harness::{BINARY, Home, Terminal, click_report, despite_stalls};

/// Every stone hides a coin.
const ALL_COINS: &str = "coins --pits 0 --coins 100";

/// The middles of the tiles at 80x24 in reading order, found by the labels of rows and columns.
fn tiles(terminal: &mut Terminal) -> Vec<(u16, u16)> {
    let (between, top) = terminal.find("0   1");
    (0..100).map(|index| (between - 2 + index % 10 * 4, top + 2 + index / 10 * 2)).collect()
}

#[test]
fn a_game_by_keys_runs_out_of_time_and_its_score_is_there_after_a_restart() {
    despite_stalls(|home| {
        let command = format!("{ALL_COINS} --seconds 2");
        let mut terminal = home.play(&command);
        terminal.wait_for("Time 2").types("D,3\r\re4  \x1b[C\r\r");
        terminal.wait_for_dialog("Game over");
        terminal.wait_for("Coins 3").types("Zoë\r").wait_for("Play again? (Y/N)").types("n").ends_with(0);

        home.play(&command).wait_for("To beat").quit();
        let scores = home.scores();
        assert_eq!((scores.len(), &scores[0]["game"], &scores[0]["score"]), (1, &"coins".into(), &3.into()));
        assert_eq!(scores[0]["seats"][0]["name"], "Zoë");
    });
}

#[test]
fn a_game_by_clicks_runs_out_of_lives_and_is_stored() {
    despite_stalls(|home| {
        let mut terminal = home.play("coins --pits 30 --coins 70 --seed 1");
        let double_clicks: String =
            tiles(&mut terminal)[..20].iter().map(|tile| click_report(*tile).repeat(2)).collect();
        terminal.types(&double_clicks).wait_for_dialog("Game over").wait_for("Lives 0").wait_for("Coins 3");
        terminal.wait_for("Play again? (Y/N)").click("Leave").ends_with(0);
        let scores = home.scores();
        assert_eq!(
            (scores.len(), &scores[0]["outcome"], &scores[0]["score"]),
            (1, &"lost".into(), &3.into())
        );
    });
}

#[test]
fn an_expedition_clears_a_board_takes_a_find_and_ends_in_a_pit() {
    despite_stalls(|home| {
        // The first stone opens the whole of this board.
        let mut terminal = home.play("coins --mode expedition --pits 1 --coins 10 --lives 1 --seed 4");
        let tiles = tiles(&mut terminal);
        terminal.types("\r").wait_for_dialog("Take one find").wait_for("Coins 10").wait_for("Stopped");
        terminal.click("Dynamite").wait_for("Dynamite taken");
        let clicks: String = [tiles[55], tiles[0]].map(click_report).concat();
        terminal.types(&clicks).wait_for_dialog("Game over").wait_for("Board 2").types("n").ends_with(0);
        let scores = home.scores();
        assert_eq!((&scores[0]["mode"], &scores[0]["figures"]["depth"]), (&"expedition".into(), &2.into()));
    });
}

#[test]
fn a_thousand_clicks_in_one_burst_are_all_handled() {
    despite_stalls(|home| {
        let mut terminal = home.play(&format!("{ALL_COINS} --seconds 3600"));
        // Each board takes one sweep to turn and another to pick, so a lost click leaves a coin behind.
        let sweep: String = tiles(&mut terminal).into_iter().map(click_report).collect();
        terminal
            .types(&sweep.repeat(10))
            .wait_for("Coins 500")
            .wait_for("Board 6")
            .wait_for("Lives 23")
            .quit();
    });
}

#[test]
fn a_game_that_is_closed_comes_back_paused() {
    despite_stalls(|home| {
        home.play(&format!("{ALL_COINS} --seconds 3600")).types("\r\r").wait_for("Coins 1").quit();
        // This pause is no sign of a stall.
        Terminal::start(home.program(BINARY, "coins")).wait_for("Paused").resume_until("Coins 1").quit();
        assert!(home.scores().is_empty());
    });
}

#[test]
fn odds_that_cannot_fit_are_wrong_usage() {
    assert!(Home::new().error("coins --pits 60", 2).contains("from 1 to 40, not 35-50"));
}
