//! Each kind of game between two clients, across a dropped connection and a killed host.

use super::EIGHT_AS;
use crate::harness::host::{CODE, Host, hosted_result, wait_until_saved};
use crate::harness::ssh::{Connection, Guest};
use crate::harness::{ENTER, Home, RIGHT};

/// Ada and Bo in one game.
struct Evening {
    home: Home,
    host: Host,
    ada: Guest,
    bo: Guest,
}

impl Evening {
    /// `board` is offered. The game is so many rows down the list, and is set up with some keys.
    fn start(board: &str, rows_down: usize, keys: &str) -> Self {
        let home = Home::new();
        home.write("board.txt", board);
        let host = Host::start(&home, "--board board.txt");
        let (mut ada, mut bo) = (host.join("Ada"), host.join("Bo"));
        ada.open_game(rows_down, keys);
        bo.wait_for("Enter Join").types(ENTER);
        ada.wait_for("• Bo").types(ENTER);
        Self { home, host, ada, bo }
    }

    /// Cuts Bo's connection. He comes back by his name, is asked for his word, and goes to the game.
    fn drop_bo(mut self) -> Self {
        let word = self.bo.rejoin_word();
        drop(self.bo);
        self.ada.wait_for("away");
        self.bo = Connection::logged_in(self.host.port, "Bo", CODE).shell(80, 24);
        self.bo.wait_for("Welcome back?").types(&word).types(ENTER).wait_for("Enter Return").types(ENTER);
        self.ada.wait_until("Bo back", |screen| !screen.contains("away"));
        self
    }

    /// Kills the host once the disk has a state, and starts it again.
    fn kill_host(mut self, is_saved: impl Fn(&serde_json::Value) -> bool) -> Self {
        let words = [self.ada.rejoin_word(), self.bo.rejoin_word()];
        wait_until_saved(&self.home, is_saved);
        drop(self.host);
        let host = Host::start(&self.home, "");
        Self { ada: host.rejoin("Ada", &words[0]), bo: host.rejoin("Bo", &words[1]), host, home: self.home }
    }

    #[track_caller]
    fn ends(mut self, verdict: &str) -> Vec<String> {
        for guest in [&mut self.ada, &mut self.bo] {
            guest.wait_for("Play again? (Y/N)").wait_for(verdict);
        }
        assert_eq!(self.home.scores().len(), 0);
        hosted_result(&self.home)
    }
}

#[test]
fn the_table_game() {
    let mut evening = Evening::start(EIGHT_AS, 0, "");
    evening.bo.wait_for("Ada's turn").types("Aa\r").wait_for("It is Ada's turn");
    evening.ada.wait_for("Your turn").types("Aa\rAb\r");
    evening.bo.wait_for("Your turn").types("Ac\r").wait_for("Your turn · play 2");
    let mut evening = evening.drop_bo();
    evening.bo.wait_for("Your turn · play 2").types("Ad\r");
    let mut evening = evening.kill_host(|state| state["game"]["plays"] == 4);
    evening.ada.wait_for("Your turn").types("Ae\rAf\r");
    evening.bo.wait_for("Your turn").types("Ag\rAh\r");
    assert_eq!(evening.ends("Bo wins"), ["Ada lost", "Bo won"]);
}

#[test]
fn a_crossword_together() {
    let board = "4 x 6\nAb H TIGER\nAd V GOAT\n[clues 1]\nTIGER: Striped\nGOAT: It butts\n";
    let mut evening = Evening::start(board, 1, "");
    evening.bo.wait_for("It butts").types("go").wait_for("G O _ _");
    evening.ada.wait_for("_ _ G _ _");
    let mut evening = evening.drop_bo();
    evening.bo.wait_for("G O _ _").types("a");
    let mut evening =
        evening.kill_host(|state| state["game"]["attempt"]["entries"].to_string().contains("=A"));
    evening.bo.wait_for("G O A _").types("\x1b[200~goat\x1b[201~");
    evening.ada.wait_for("1/2 words").types("tiger");
    assert_eq!(evening.ends("Solved together"), ["Ada shared", "Bo shared"]);
}

#[test]
fn mastermind_with_a_players_code() {
    let mut evening = Evening::start(EIGHT_AS, 2, &format!("j{RIGHT}"));
    evening.ada.wait_for("Your code").types("rgby\r");
    evening.bo.wait_for("Turn 1 of 12").types("gpby\r").wait_for("GPBY: ++-");
    let mut evening = evening.drop_bo();
    evening.bo.wait_for("Turn 2 of 12").types("oopp\r");
    let mut evening = evening.kill_host(|state| state["game"]["moves"][2].is_object());
    evening.bo.wait_for("OOPP: no match").types("rgby\r");
    assert_eq!(evening.ends("Bo wins in 3 guesses"), ["Ada lost", "Bo won"]);
}

#[test]
fn a_mastermind_race() {
    let mut evening = Evening::start(EIGHT_AS, 2, "");
    evening.bo.wait_for("Turn 1 of 12").types("rrrr\r").wait_for("Turn 2 of 12");
    let mut evening = evening.drop_bo().kill_host(|state| state["game"]["moves"][0].is_object());
    for guest in [&mut evening.ada, &mut evening.bo] {
        guest.wait_for("Clues so far");
        // A Normal code has no repeats.
        for guess in ["gggg", "bbbb", "yyyy", "oooo", "pppp", "rrgg", "rrbb", "rryy", "rroo", "rrpp", "ggbb"]
        {
            guest.types(guess).types(ENTER);
        }
    }
    evening.ada.types("ggyy\r");
    assert_eq!(evening.ends("Nobody broke the code"), ["Ada lost", "Bo lost"]);
}

#[test]
fn a_coin_race() {
    let mut evening = Evening::start(EIGHT_AS, 3, &format!("j{RIGHT}j{RIGHT}"));
    evening.bo.wait_for("Lives 3");
    let mut evening = evening.drop_bo().kill_host(|state| state["elapsed"]["secs"].as_u64() >= Some(3));
    // Stones are turned and no coin is picked, so each board costs at least two of the three lives.
    let every_stone: String =
        ('a'..='j').flat_map(|row| (0..10).map(move |column| format!("{row}{column} "))).collect();
    for guest in [&mut evening.ada, &mut evening.bo] {
        guest.wait_for("Lives 3").types(&every_stone);
    }
    for guest in [&mut evening.ada, &mut evening.bo] {
        let is_out = |screen: &str| screen.contains("Lives 0") || screen.contains("Play again");
        guest.wait_until("the next board", |screen| is_out(screen) || screen.contains("Board 2"));
        // The new board ignores clicks at first.
        for stone in every_stone.split_inclusive(' ').cycle() {
            if is_out(&guest.catch_up().screen()) {
                break;
            }
            guest.types(stone);
            std::thread::sleep(std::time::Duration::from_millis(15));
        }
    }
    assert_eq!(evening.ends("Standings").len(), 2);
}
