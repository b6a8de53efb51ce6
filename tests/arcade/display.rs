//! What is sent to each kind of terminal.

use portable_pty::PtySize;

use crate::harness::{BINARY, ENTER, Home, RIGHT, Terminal, ctrl, despite_stalls};

/// The numbers of every colour and attribute command that a game has sent, and the text between commands.
fn sent_by(variables: &str, arguments: &str) -> (Vec<u8>, String) {
    let home = Home::new();
    let mut terminal = home.play_with(variables, arguments);
    terminal.quit();
    let output = String::from_utf8(terminal.bytes()).unwrap();
    let commands = || output.split("\x1b[").skip(1);
    let numbers = |style: &str| style.split(';').map(|code| code.parse().ok()).collect::<Option<Vec<u8>>>();
    let codes = commands().filter_map(|command| numbers(command.split_once('m')?.0)).flatten().collect();
    let text = commands().filter_map(|command| command.split_once(char::is_alphabetic)).map(|(_, text)| text);
    (codes, text.collect())
}

#[test]
fn a_plain_terminal_gets_attributes_but_no_colour_and_only_ascii() {
    let (codes, text) = sent_by("NO_COLOR=1 LANG=C", "");
    assert!(codes.contains(&1) && codes.iter().all(|code| *code < 10), "{codes:?}");
    assert!(text.contains("Mastermind") && text.is_ascii(), "{text}");
}

#[test]
fn a_terminal_with_sixteen_colours_gets_only_their_own_codes() {
    let (codes, _) = sent_by("TERM=xterm COLORTERM=", "mastermind");
    assert!(codes.contains(&41) && !codes.contains(&38) && !codes.contains(&48), "{codes:?}");
}

#[test]
fn vte_gets_colour_and_a_locale_without_a_suffix_gets_unicode() {
    let (codes, text) = sent_by("TERM=vte-256color COLORTERM= LANG=en_IN", "");
    assert!(codes.windows(2).any(|pair| pair == [48, 5]), "{codes:?}");
    assert!(text.contains('─'), "{text}");
}

#[test]
fn the_linux_console_gets_eight_backgrounds_and_its_own_glyphs() {
    for arguments in ["", "mastermind --colours 10", "coins", "crossword --players 4", "crossword build"] {
        let (codes, text) = sent_by("TERM=linux", arguments);
        assert!(codes.iter().all(|code| *code < 100 && ![38, 48].contains(code)), "`{arguments}`: {codes:?}");
        let in_fonts =
            |glyph: &char| glyph.is_ascii() || "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▶▼◀♦•·←↑→↓«»".contains(*glyph);
        assert_eq!(text.chars().find(|glyph| !in_fonts(glyph)), None, "`{arguments}`");
        assert!(text.contains('─'), "`{arguments}`");
    }
}

/// tmux gives a soft hyphen a cell, and ratatui does not.
#[test]
fn a_soft_hyphen_in_a_clue_is_never_sent() {
    despite_stalls(|home| {
        home.write(
            "hyphen.txt",
            "1 x 3\nAa H CAT\n\n[clues 1]\nCAT: Mouse\u{ad}hunt\u{ad}er \u{ad}at home\n",
        );
        home.output("crossword convert hyphen.txt hyphen.ipuz");
        assert!(home.read("hyphen.ipuz").contains('\u{ad}'));
        let mut terminal = home.play("crossword solo hyphen.ipuz");
        terminal.wait_for("Mousehunter at home").quit();
        assert!(!String::from_utf8(terminal.bytes()).unwrap().contains('\u{ad}'));
    });
}

#[test]
fn a_terminal_that_reports_no_size_counts_as_80x24() {
    let home = Home::new();
    let size = PtySize { rows: 0, cols: 0, ..PtySize::default() };
    let mut terminal = Terminal::start_reporting(size, home.program(BINARY, ""));
    let screen = terminal.wait_for_dialog("Coin Collector").screen();
    assert_eq!(screen.lines().count(), 24, "{screen}");
    terminal.quit();
}

#[test]
fn the_theme_follows_the_terminals_answer_about_its_background_however_late() {
    let is_light =
        |screen: &vt100::Screen| matches!(screen.cell(1, 0).unwrap().bgcolor(), vt100::Color::Rgb(200.., ..));
    for terminator in [ctrl('g'), "\x1b\\".to_owned()] {
        let home = Home::new();
        let mut terminal = home.play("mastermind --seed 1");
        assert!(String::from_utf8_lossy(&terminal.bytes()).contains("\x1b]11;?"));
        assert!(!terminal.observe("anything", |screen| Some(is_light(screen))));
        // Taken for keys, the answer's `rgb` and digits would be pegs.
        terminal.types(&format!("OO\x1b]11;rgb:ffff/ffff/ffff{terminator}\x1b[?62;4cOO{ENTER}"));
        terminal.wait_for("OOOO: ").observe("a light background", |screen| is_light(screen).then_some(()));
        terminal.quit();
        assert!(
            home.play("").observe("anything", |screen| Some(is_light(screen))),
            "the next start flashes dark"
        );
    }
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
