//! Plain mode through pipes. Each game is played to its end from what it says, and nothing else.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, ChildStdin, ChildStdout, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::Home;

const PLAY_AGAIN: &str = "Play again? (Y/N)";
/// No game takes this line, so the answer to it marks the end of the answer before.
const MARK: &str = "@ over to you @";

struct Pipe {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    answer: String,
    lines_sent: usize,
}

impl Pipe {
    fn open(home: &Home, arguments: &str) -> Self {
        let mut child = home.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut pipe = Self { child, input, output, answer: String::new(), lines_sent: 0 };
        pipe.listen();
        pipe
    }

    fn listen(&mut self) -> &str {
        writeln!(self.input, "{MARK}").unwrap();
        self.answer.clear();
        loop {
            let mut line = String::new();
            assert_ne!(self.output.read_line(&mut line).unwrap(), 0, "it ended after:\n{}", self.answer);
            assert!(line.trim_end_matches('\n').bytes().all(|byte| matches!(byte, b' '..=b'~')), "{line:?}");
            if line.contains(MARK) {
                return &self.answer;
            }
            self.answer += &line;
        }
    }

    fn send(&mut self, line: &str) -> &str {
        self.lines_sent += 1;
        assert!(self.lines_sent < 10_000, "the game does not end:\n{}", self.answer);
        writeln!(self.input, "{line}").unwrap();
        self.listen()
    }

    /// Answers the last question with no, and gives what the game said at its end.
    fn leave(mut self) -> String {
        assert!(self.answer.contains(PLAY_AGAIN), "{}", self.answer);
        writeln!(self.input, "n").unwrap();
        assert!(self.child.wait().unwrap().success());
        self.answer
    }
}

/// The output of a run that is given all its input at once.
fn run(home: &Home, arguments: &str, input: &[u8]) -> String {
    home.write("input", input);
    let output = home
        .command(arguments)
        .stdin(std::fs::File::open(home.path().join("input")).unwrap())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()), (Some(0), ""));
    assert!(!output.stdout.contains(&0x1b));
    String::from_utf8(output.stdout).unwrap()
}

/// The first code without repeats that fits the rows such as `GPBY: ++-` in a text.
fn fitting_code(text: &str, length: u32) -> String {
    let rows = text.lines().filter_map(|line| line.split_once(": "));
    let rows: Vec<_> =
        rows.filter(|(guess, _)| guess.bytes().all(|byte| byte.is_ascii_uppercase())).collect();
    let fits = |code: &String| {
        rows.iter().all(|(guess, clue)| {
            let exact = code.bytes().zip(guess.bytes()).filter(|(one, other)| one == other).count();
            let common = code.chars().filter(|colour| guess.contains(*colour)).count();
            (exact, common - exact) == (clue.matches('+').count(), clue.matches('-').count())
        })
    };
    let code = |number: usize| {
        (0..length).map(|hole| char::from(b"RGBYOP"[number / 6_usize.pow(hole) % 6])).collect()
    };
    let has_no_repeats = |code: &String| code.chars().all(|colour| code.matches(colour).count() == 1);
    (0..6_usize.pow(length)).map(code).filter(has_no_repeats).find(fits).unwrap()
}

/// The cells such as `D3` in a text.
fn cells_in(text: &str) -> Vec<&str> {
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    words.filter(|word| matches!(word.as_bytes(), [b'A'..=b'J', b'0'..=b'9'])).collect()
}

/// Flags or turns the stones that one number decides, until the board is cleared.
fn clear_board(game: &mut Pipe) {
    game.send("a0");
    while !game.answer.contains("Board cleared!") {
        let decided = |line: &str| {
            let (_, rest) = line.split_once(": ")?;
            let stones = cells_in(rest);
            match rest.split_once(' ')?.0 {
                "no" => Some(stones.join(" ")),
                pits => (pits.parse() == Ok(stones.len())).then(|| format!("flag {}", stones.join(" "))),
            }
        };
        let next = game.send("playable").lines().find_map(decided).expect("no single number decides a stone");
        assert!(!game.send(&next).contains("A pit"));
    }
}

#[test]
fn mastermind_is_won_from_its_clues() {
    let home = Home::new();
    let (mut game, mut rows) = (Pipe::open(&home, "mastermind --plain"), String::new());
    while !game.answer.contains(PLAY_AGAIN) {
        rows += game.send(&fitting_code(&rows, 4));
    }
    assert!(game.leave().contains("You win"));
    assert_eq!(home.scores()[0]["outcome"], "won");
}

#[test]
fn a_mastermind_puzzle_is_solved_from_its_opening() {
    let home = Home::new();
    let mut game = Pipe::open(&home, "mastermind --mode puzzle --level 2 --plain");
    assert!(game.answer.contains("6 colours, no repeats"));
    game.send(&fitting_code(&game.answer, 3));
    assert!(game.leave().contains("You win, with 3 of 3 stars"));
}

#[test]
fn the_computer_breaks_a_code_and_a_duel_is_played_out() {
    let output = run(&Home::new(), "mastermind --plain --mode computer", b"code OPGR\nn\n");
    assert!(output.contains("OPGR: ++++") && output.ends_with("Play again? (Y/N)\n"), "{output}");
    let output = run(&Home::new(), "mastermind --plain --mode duel --seed 7", b"RPGO\ncode OPGR\nn\n");
    assert!(output.contains("You win"), "{output}");
}

#[test]
fn classic_ends_with_the_last_life_or_with_the_real_clock() {
    let home = Home::new();
    let cells: String = (0..10).map(|column| format!("a{column}\n")).collect();
    assert!(
        run(&home, "coins --plain --pits 99 --coins 1", cells.as_bytes())
            .contains("Game over. No lives left.")
    );
    let mut game = Pipe::open(&home, "coins --plain --seconds 1 --pits 0");
    writeln!(game.input, "a0").unwrap();
    let mut unasked = game.output.by_ref().lines().map(Result::unwrap);
    assert!(unasked.any(|line| line == "Game over. The clock ran out."));
    game.listen();
    game.leave();
    assert_eq!(home.scores().len(), 2);
}

#[test]
fn a_prospector_board_is_cleared_by_its_numbers() {
    let home = Home::new();
    let mut game = Pipe::open(&home, "coins --plain --mode prospector --difficulty easy --no-clock --seed 1");
    clear_board(&mut game);
    game.send("end");
    assert!(game.leave().contains("1 board cleared"));
    assert_eq!(home.scores()[0]["excluded"], "no-clock");
}

#[test]
fn an_expedition_takes_a_find_and_ends() {
    let home = Home::new();
    let mut game =
        Pipe::open(&home, "coins --plain --mode expedition --pits 5 --lives 1 --seconds 3600 --seed 1");
    clear_board(&mut game);
    assert!(game.send("1").contains("taken."));
    // Turning every stone in order soon finds the pits.
    let mut cells =
        ('a'..='j').flat_map(|row| (0..10).map(move |column| format!("{row}{column}"))).cycle().take(5000);
    while !game.answer.contains(PLAY_AGAIN) {
        let line = if game.answer.contains("Choose a find") { "1".to_owned() } else { cells.next().unwrap() };
        game.send(&line);
    }
    assert!(game.leave().contains("No lives left"));
}

#[test]
fn a_table_game_is_played_out_against_the_computer() {
    let home = Home::new();
    let mut game = Pipe::open(&home, "crossword --plain --bots 1 --difficulty easy --seed 1");
    while !game.answer.contains(PLAY_AGAIN) {
        let cell = game.send("playable").split_once(" takes ").map(|(cell, _)| cell.to_owned());
        game.send(cell.as_deref().unwrap_or("pass"));
    }
    assert!(game.leave().contains("Player 1 wins."));
    assert_eq!(home.scores()[0]["game"], "crosswords");
}

#[test]
fn a_mini_is_solved_answer_by_answer() {
    let (home, other) = (Home::new(), Home::new());
    other.output("crossword generate --style mini --seed 3 --output mini.ipuz");
    let key: serde_json::Value =
        serde_json::from_str(&other.output("crossword check mini.ipuz --json")).unwrap();
    let across = key["words"].as_array().unwrap().iter().filter(|word| word["direction"] == "across");
    let answers: String = across.map(|word| format!("{}\n", word["answer"].as_str().unwrap())).collect();
    let output = run(&home, "crossword solo --style mini --seed 3 --plain", answers.as_bytes());
    assert!(output.contains("Solved in") && output.contains("No help used."), "{output}");
}

#[test]
fn the_three_dailies_are_played_from_the_menu() {
    let home = Home::new();
    let input = ["4\n1\n", &"hint\n".repeat(20), "next\ngive up\ny\nnext\nno clock\na0\nend\n"].concat();
    assert_eq!(run(&home, "--plain", input.as_bytes()).matches(PLAY_AGAIN).count(), 3);
    assert_eq!(home.scores().iter().filter(|record| record["origin"].is_object()).count(), 3);
}

#[test]
fn the_end_of_the_input_saves_and_any_bytes_stay_text() {
    let home = Home::new();
    let input =
        [b"\xef\xbb\xbfrrgg\r\n\x1b]0;x\x07\x1b[2J\xff\x00\n", &[b'R'; 100_000][..], b"\nbbyy"].concat();
    let output = run(&home, "mastermind --plain --seed 7", &input);
    assert!(
        output.contains("A line of more than 4,000 bytes is not read.")
            && output.ends_with("The game is saved.\n")
    );
    assert!(run(&home, "mastermind --plain", b"").contains("BBYY: no match\nClue 2"));
    home.play("mastermind").wait_until("the saved game", |screen| screen.contains("BBYY: no match"));
}

#[test]
fn a_signal_or_a_closed_pipe_saves_and_is_no_failure() {
    for signal in [Some(Signal::INT), Some(Signal::TERM), Some(Signal::HUP), None] {
        let home = Home::new();
        let mut game = Pipe::open(&home, "mastermind --plain --seed 7");
        game.send("RRGG");
        match signal {
            Some(signal) => kill_process(Pid::from_child(&game.child), signal).unwrap(),
            None => {
                drop(game.output);
                // Another test's child may hold the pipe for a moment, so one answer may still be written.
                while writeln!(game.input, "show").is_ok() {}
            }
        }
        assert_eq!(game.child.wait().unwrap().code(), Some(0), "{signal:?}");
        assert!(run(&home, "mastermind --plain", b"").contains("RRGG: ++"));
    }
}

#[test]
fn the_setting_chooses_plain_mode_and_the_last_flag_overrides_it() {
    let home = Home::new();
    assert!(run(&home, "--plain coins", b"").contains("Lives 3, Coins 0"));
    assert!(home.error("--plain coins --no-plain", 1).contains("needs a terminal"));
    run(&home, "--plain", b"6\n1\non\n");
    assert!(run(&home, "", b"").contains("1. Mastermind"));
    assert!(home.error("coins --plain --no-plain", 1).contains("needs a terminal"));
    assert!(home.error("crossword build", 1).contains("the builder has no plain mode"));
    assert!(home.error("host --listen 127.0.0.1:0", 1).contains("--headless"));
    assert!(home.error("crossword --plain solo", 2).contains("crossword solo FLAGS"));
    assert!(home.output("mastermind solve RGBY").contains("RGBY"));
}

#[test]
fn the_folders_of_the_data_and_the_config_are_private() {
    let home = Home::new();
    run(&home, "mastermind --plain --seed 7", b"RRGG\nmenu\n6\n2\nhard\n");
    for folder in ["data/tui-games", "data/tui-games/saves", "data/tui-games/memos", "config/tui-games"] {
        assert_eq!(
            home.path().join(folder).metadata().unwrap().permissions().mode() & 0o777,
            0o700,
            "{folder}"
        );
    }
}
