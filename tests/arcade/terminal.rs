//! However the program is ended or stopped, the game is kept and the terminal comes back.

use rustix::process::Signal;

use crate::harness::{BINARY, ENTER, Home, LEFT, RIGHT, Terminal, ctrl, is_restored, text_of};

/// Seed 1 does not deal this code.
const GUESS: &str = "RRRR";
/// A game whose clock runs after one stone, and which neither a pit nor the clock will end.
const LONG_GAME: &str = "coins --difficulty easy --seconds 3600 --seed 1";

fn make_a_guess(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("Guess").types(GUESS).types(ENTER).wait_for(&format!("{GUESS}: "))
}

fn the_guess_is_kept(home: &Home) {
    home.play("").wait_for("Continue Mastermind").types("c").wait_for(&format!("{GUESS}: ")).quit();
}

fn start_the_clock(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("Time 3600").types(ENTER).wait_for("Time 359")
}

#[test]
fn ctrl_c_and_every_polite_signal_save_and_restore() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP), Some(Signal::QUIT)] {
        let home = Home::new();
        let mut terminal = home.play("mastermind --seed 1");
        make_a_guess(&mut terminal);
        match signal {
            Some(signal) => terminal.signal(signal).ends_with(0),
            None => terminal.quit(),
        }
        the_guess_is_kept(&home);
    }
}

#[test]
fn when_the_terminal_closes_the_game_is_saved_and_ends_with_or_without_a_sighup() {
    for gets_sighup in [true, false] {
        let home = Home::new();
        let mut command = home.program(BINARY, "mastermind --seed 1");
        command.set_controlling_tty(gets_sighup);
        let mut terminal = Terminal::start(command);
        assert_eq!(make_a_guess(&mut terminal).hang_up().wait_for_exit(), 0);
        the_guess_is_kept(&home);
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_comes_back_paused() {
    let home = Home::new();
    // Where the shell is bash, it would switch on a mode of its own at its prompt.
    home.write(".inputrc", "set enable-bracketed-paste off\n");
    let mut shell = home.program("/bin/sh", "-i");
    shell.env("PS1", "ready>");
    shell.env("GAME", BINARY);
    let mut terminal = Terminal::start(shell);
    start_the_clock(terminal.wait_for("ready>").types(&format!("\"$GAME\" {LONG_GAME}\n"))).types(&ctrl('z'));
    let is_prompt =
        |screen: &vt100::Screen| is_restored(screen) && text_of(screen).matches("ready>").count() == 2;
    terminal.observe("the shell's second prompt", |screen| is_prompt(screen).then_some(()));
    // The shell gets its last orders now: whatever is typed later, the game may read.
    terminal.types("fg; exit $?\n").wait_for("Paused").types(&ctrl('c'));
    assert_eq!(terminal.wait_for_exit(), 0);
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    start_the_clock(&mut home.play(LONG_GAME)).types(&ctrl('z')).wait_for("Paused").quit();
}

#[test]
fn lost_focus_a_stop_and_a_small_window_each_pause_the_clock() {
    let home = Home::new();
    let mut terminal = home.play(LONG_GAME);
    start_the_clock(&mut terminal);
    let interruptions: [fn(&mut Terminal) -> &mut Terminal; 3] = [
        |terminal| terminal.types("\x1b[O"),
        |terminal| terminal.signal(Signal::STOP).signal(Signal::CONT),
        |terminal| terminal.resize(40, 12).wait_for("80x24 needed").resize(80, 24),
    ];
    for interrupt in interruptions {
        interrupt(&mut terminal).wait_for_dialog("Paused").types(ENTER).wait_for("Lives");
    }
    terminal.quit();
}

#[test]
fn a_burst_of_more_than_4_kib_is_handled_to_its_end() {
    let home = Home::new();
    let burst = [RIGHT, LEFT].concat().repeat(2000) + GUESS + ENTER;
    home.play("mastermind --seed 1").types(&burst).wait_for(&format!("{GUESS}: ")).quit();
}

#[test]
fn the_theme_follows_the_terminals_answer_about_its_background() {
    let home = Home::new();
    let is_light =
        |screen: &vt100::Screen| matches!(screen.cell(1, 0).unwrap().bgcolor(), vt100::Color::Rgb(200.., ..));
    let mut terminal = home.play("");
    assert!(!terminal.observe("anything", |screen| Some(is_light(screen))));
    terminal
        .types("\x1b]11;rgb:ffff/ffff/ffff\x07")
        .observe("a light background", |screen| is_light(screen).then_some(()));
    terminal.quit();
    assert!(
        home.play("").observe("anything", |screen| Some(is_light(screen))),
        "the next start flashes dark"
    );
}

#[test]
fn a_plain_terminal_gets_no_colour_and_only_ascii() {
    let home = Home::new();
    let mut command = home.program(BINARY, "");
    command.env("NO_COLOR", "1");
    command.env("LANG", "C");
    let mut terminal = Terminal::start(command);
    terminal.wait_for("Coin Collector").quit();
    let output = String::from_utf8(terminal.bytes()).unwrap();
    assert!(output.is_ascii());
    let styles = output.split("\x1b[").filter_map(|rest| Some(rest.split_once('m')?.0));
    let codes: Vec<u8> = styles
        .filter_map(|style| style.split(';').map(|code| code.parse().ok()).collect::<Option<Vec<_>>>())
        .flatten()
        .collect();
    assert!(codes.contains(&1) && codes.iter().all(|code| *code < 10), "{codes:?}");
}

#[test]
fn with_the_mouse_switched_off_the_terminal_keeps_it() {
    let home = Home::new();
    let is_captured = |screen: &vt100::Screen| screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    let mut terminal = home.play("");
    assert!(terminal.observe("anything", |screen| Some(is_captured(screen))));
    terminal.click("Settings").click("Mouse").types(RIGHT);
    terminal.observe("a free mouse", |screen| (!is_captured(screen)).then_some(()));
    terminal.quit();
}
