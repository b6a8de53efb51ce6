//! However the program is ended or interrupted, the game is kept and the terminal comes back.

use rustix::process::Signal;

use crate::harness::{BINARY, ENTER, Home, Terminal, ctrl};

/// Seed 1 does not deal this code.
const GUESS: &str = "RRRR";
/// A game whose clock runs after one stone, and which neither a pit nor the clock will end.
pub const LONG_GAME: &str = "coins --pits 0 --coins 100 --seconds 3600";

fn make_a_guess(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("Guess").types(GUESS).types(ENTER).wait_for(&format!("{GUESS}: "))
}

fn the_guess_is_kept(home: &Home) {
    home.play("").wait_for("Continue Mastermind").types("c").wait_for(&format!("{GUESS}: ")).quit();
}

pub fn start_the_clock(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("Time 3600").types(ENTER).resume_until("Time 35")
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
        interrupt(&mut terminal).wait_for_dialog("Paused").resume_until("Lives");
    }
    terminal.quit();
}

#[test]
#[cfg(target_os = "linux")]
fn with_nothing_to_do_no_thread_wakes() {
    use std::time::Duration;
    use std::{fs, thread};

    let home = Home::new();
    let mut terminal = home.play("mastermind --seed 1");
    let threads = format!("/proc/{}/task", make_a_guess(&mut terminal).process_id());
    let activity = || -> Vec<String> {
        let read = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("status")).ok();
        let statuses: String =
            fs::read_dir(&threads).unwrap().filter_map(|entry| read(entry.ok()?)).collect();
        let is_activity = |line: &&str| line.starts_with("State") || line.contains("ctxt_switches");
        statuses.lines().filter(is_activity).map(str::to_owned).collect()
    };
    // The guess is saved and its effect ends, however long that takes. Then all must be still.
    let is_still = || {
        let before = activity();
        thread::sleep(Duration::from_secs(6));
        before == activity() && !before.iter().any(|line| line.contains("running"))
    };
    assert!((0..40).any(|_| is_still()), "{:?}", activity());
    terminal.quit();
}
