//! Stopping the game from a shell, and what the shell's screen looks like afterwards.

use rustix::process::{Pid, Signal};

use crate::harness::{BINARY, Home, Terminal, ctrl, is_restored, new_emulator, text_of};
use crate::terminal::{LONG_GAME, start_the_clock};

const PROMPT: &str = "ready>";

/// An interactive shell that runs a game whose clock is running. The game's process id is in `pid`.
fn game_in_a_shell(home: &Home) -> Terminal {
    // Where the shell is bash, it would switch on a mode of its own at its prompt.
    home.write(".inputrc", "set enable-bracketed-paste off\n");
    home.write("game", format!("echo $$ >pid; exec \"$GAME\" {LONG_GAME}"));
    let mut shell = home.program("/bin/sh", "-i");
    shell.env("PS1", PROMPT);
    shell.env("GAME", BINARY);
    let mut terminal = Terminal::start(shell);
    start_the_clock(terminal.wait_for(PROMPT).types("sh game\n"));
    terminal
}

fn wait_for_second_prompt(terminal: &mut Terminal) -> &mut Terminal {
    let is_prompt =
        |screen: &vt100::Screen| is_restored(screen) && text_of(screen).matches(PROMPT).count() == 2;
    terminal.observe("the shell's second prompt", |screen| is_prompt(screen).then_some(()));
    terminal
}

fn game_id(home: &Home) -> Pid {
    Pid::from_raw(home.read("pid").trim().parse().unwrap()).unwrap()
}

/// What the output so far leaves on a terminal that has no alternate screen, as GNU Screen by default.
fn without_alternate_screen(terminal: &Terminal) -> vt100::Screen {
    let output = String::from_utf8(terminal.bytes()).unwrap();
    let mut emulator = new_emulator();
    emulator.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    emulator.screen().clone()
}

#[test]
fn ctrl_z_and_sigtstp_hand_the_terminal_to_the_shell_and_fg_comes_back_paused() {
    for by_signal in [false, true] {
        let home = Home::new();
        let mut terminal = game_in_a_shell(&home);
        if by_signal {
            rustix::process::kill_process(game_id(&home), Signal::TSTP).unwrap();
        } else {
            terminal.types(&ctrl('z'));
        }
        // The shell gets its last command now: whatever is typed later, the game may read.
        wait_for_second_prompt(&mut terminal).types("fg; exit $?\n");
        terminal.wait_for("Paused").resume_until("Lives").types(&ctrl('c'));
        assert_eq!(terminal.wait_for_exit(), 0);
    }
}

#[test]
fn a_stopped_game_that_the_shell_kills_ends_without_touching_the_terminal() {
    let home = Home::new();
    let mut terminal = game_in_a_shell(&home);
    wait_for_second_prompt(terminal.types(&ctrl('z')));
    terminal.types("kill %1; bg; wait; while kill -0 $(cat pid) 2>/dev/null; do sleep 1; done; exit 7\n");
    assert_eq!(terminal.wait_for_exit(), 7);
    assert_eq!(String::from_utf8_lossy(&terminal.bytes()).matches("\x1b[?1049h").count(), 1);
    home.play("coins").wait_for("Paused").quit();
}

#[test]
fn without_an_alternate_screen_ctrl_z_and_quitting_clear_the_picture() {
    for key in ['z', 'c'] {
        let home = Home::new();
        let mut terminal = game_in_a_shell(&home);
        let screen = without_alternate_screen(wait_for_second_prompt(terminal.types(&ctrl(key))));
        let text = text_of(&screen);
        let rows: Vec<&str> =
            text.lines().filter(|row| !row.is_empty() && !row.contains("sh game")).collect();
        assert_eq!(rows, [PROMPT], "after Ctrl-{key}");
        // A stopped game would outlive the shell.
        if key == 'z' {
            rustix::process::kill_process(game_id(&home), Signal::KILL).unwrap();
        }
    }
}

#[test]
fn the_terminal_reorders_no_text_while_the_game_has_it() {
    let home = Home::new();
    let mut terminal = game_in_a_shell(&home);
    wait_for_second_prompt(terminal.types(&ctrl('z'))).types("fg\n").wait_for("Paused");
    let output = String::from_utf8_lossy(&terminal.bytes()).into_owned();
    let switches: String = output
        .split("\x1b[8")
        .skip(1)
        .filter_map(|rest| rest.chars().next().filter(|end| matches!(end, 'l' | 'h')))
        .collect();
    assert!(switches.starts_with("lhl") && switches.ends_with('l'), "{switches}");
    terminal.types(&ctrl('c'));
}
