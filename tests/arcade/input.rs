//! Every key arrives, and means what it should.

use crate::harness::{BINARY, ENTER, ESC, Home, LEFT, RIGHT, Terminal, ctrl, despite_stalls};
use crate::solo::write_puzzle;

#[test]
fn keys_typed_before_the_first_frame_are_handled() {
    let home = Home::new();
    let mut terminal = Terminal::start(home.program(BINARY, "mastermind --seed 1"));
    terminal.types("RRRR\r").wait_for("RRRR: ").quit();
}

#[test]
fn a_burst_of_more_than_4_kib_is_handled_to_its_end() {
    let home = Home::new();
    // Were a Left taken for Esc and two characters, the pause menu would open.
    let burst = [RIGHT, LEFT].concat().repeat(2000) + "RRRR" + ENTER;
    home.play("mastermind --seed 1").types(&burst).wait_for("RRRR: ").quit();
}

#[test]
fn esc_alone_opens_the_pause_menu_and_with_ctrl_c_behind_it_still_quits() {
    let home = Home::new();
    home.play("mastermind").types(ESC).wait_for("Resume").types(&format!("{ESC}{}", ctrl('c'))).ends_with(0);
}

#[test]
fn esc_counts_when_a_mouse_report_comes_with_it() {
    let home = Home::new();
    home.play("mastermind")
        .wait_for("Guess")
        .types(&format!("{ESC}\x1b[<35;10;5M"))
        .wait_for("Resume")
        .quit();
}

#[test]
fn alt_is_never_esc() {
    let alt_backspace = "\x1b\x7f";
    let console_shift_tab = "\x1b\t";
    // Option-Left, as three kinds of terminal send it. The first does nothing.
    let (alt_b, doubled_esc, modified) = ("\x1bb", "\x1b\x1b[D", "\x1b[1;3D");
    despite_stalls(|home| {
        write_puzzle(home);
        let mut terminal = home.play("crossword solo ring.puz");
        terminal.types(&format!("cx{alt_backspace}x{modified}a{alt_b}t"));
        terminal.types(&format!("\t\t{console_shift_tab}bx{doubled_esc}ed"));
        terminal.types("\tcob\tta").wait_for("Solved in").quit();
    });
}

fn open_list_editor(home: &Home) -> Terminal {
    let mut terminal = home.play("");
    terminal.click("Crosswords").click("Build a board").click("Type or paste").wait_for("Done");
    terminal
}

/// Windows delivers a paste as keys.
#[test]
fn a_list_pasted_as_plain_keys_reaches_the_list_editor() {
    let home = Home::new();
    let mut terminal = open_list_editor(&home);
    terminal.types("horse\tIt neighs, or does it?\rgoat\tIt bleats\r\rquail\rhen\tLays eggs\r");
    terminal.wait_for("4 words, 3 clues").types(&ctrl('d')).wait_for("HORSE").wait_for("It neighs").quit();
}

#[test]
fn a_paste_of_many_kib_arrives_whole() {
    let home = Home::new();
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    let line = |index| format!("w{}{}: {}\r", letter(index / 26), letter(index), "a long clue ".repeat(8));
    let list: String = (0..400).map(line).collect();
    open_list_editor(&home)
        .types(&format!("\x1b[200~{list}\x1b[201~"))
        .wait_for("400 words, 400 clues")
        .quit();
}
