use crate::arcade::Exclusion;
use crate::testing::{Home, PlainPlayer};

/// CAT and TOE across; COT and TIE down.
const RING: &str = "3 x 3\nAa H CAT\nCa H TOE\nAa V COT\nAc V TIE\n[clues 1]\n\
    CAT: Purring pet\nTOE: Foot digit?\nCOT: Small \x1b[31mbed\nTIE: Draw\n";
const SOLO: &str = "crossword solo ~/ring.txt";

fn home() -> Home {
    let home = Home::new();
    home.write("ring.txt", RING);
    home
}

#[test]
fn a_puzzle_is_solved_from_its_clues_and_the_letters_so_far() {
    let mut player = home().play_plain(SOLO);
    player
        .types_all(&["help", "cat", "", "crossings", "1 down c?b", "3a t.e", "row 3", "unfinished"])
        .wait(65_000);
    player.types_all(&["status", "2d tie", "3a tee", "1d cot", "check", "show", "toe"]);
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn a_line_of_the_wrong_length_writes_nothing_and_starts_no_clock() {
    let mut player = home().play_plain(SOLO);
    for line in ["cats", "ca", "1d so what", "9a cat", "row 4", "reveal letter 0", "check 7", "()"] {
        player.types(line).hears("is not understood.").hears("such as 1a").wait(2000);
    }
    player.types("status").hears("0 of 4 words filled. Time 0:00.").types("quit").misses("saved");
}

#[test]
fn an_answer_is_one_step_to_undo_and_may_have_spaces_accents_and_a_rebus() {
    let mut player = home().play_plain(SOLO);
    player.types("C-á T").hears("1 across is C, Á, T.").types("undo").hears("1 across is 3 blanks.");
    player
        .types("1a (cup)at")
        .hears("1 across is CUP, A, T.")
        .types("clear 1a")
        .hears("1 across is 3 blanks.");
}

#[test]
fn a_word_that_is_a_command_is_written_only_after_its_number() {
    let home = Home::new();
    home.write("word.txt", "1 x 6\nAa H HINT\n[clues 1]\nHINT: Tip\n");
    let mut player = home.play_plain("crossword solo ~/word.txt");
    player.types_all(&["hint", "skip", "show", "row 1"]).hears("Row 1: 4 blanks, 2 blocks.");
    player.types("1a hint").hears("Solved in");
}

#[test]
fn an_answer_in_another_script_takes_a_syllable_to_a_cell() {
    let home = Home::new();
    home.write("hindi.txt", "1 x 3\nAa H किताब\n[clues 1]\nकिताब: Book\n");
    home.play_plain("crossword solo ~/hindi.txt").hears("3 letters").types("किताब").hears("Solved in");
}

#[test]
fn a_reveal_is_help_and_cannot_be_written_over() {
    let mut player = PlainPlayer::new("crossword solo --style mini");
    let revealed = player.types("reveal letter 1").hears("Revealed 1 letter.").answer();
    let letter = &revealed.split_once(" is ").unwrap().1[..2];
    player
        .types("clear")
        .hears(letter)
        .types("give up")
        .hears("(Y/N)")
        .types("y")
        .hears("Help used: reveal.");
    assert_eq!(player.records()[0].exclusion(), Some(Exclusion::GivenUp));
}

#[test]
fn the_settings_hide_the_across_clues_and_the_clock_and_check_letters() {
    let mut player = home().play_plain(&format!("{SOLO} --downs-only --hide-clock --check-as-you-type"));
    player.hears("1 down").types("show").misses("Purring").misses("Time").hears("Small bed");
    player.types("cut").hears("1 down is C, U (wrong), T.").misses("2 down");
}

#[test]
fn a_puzzle_goes_from_one_mode_to_the_other_and_reopens_finished() {
    let home = home();
    let mut screen = home.play(SOLO);
    screen.types("cat").wait(4000);
    screen.close();
    let mut player = home.play_plain(SOLO);
    player
        .hears("1 of 4 words filled. Time 0:04.")
        .wait(9000)
        .types_all(&["1d cot", "2d tie", "3a"])
        .hears("So far: T, blank, E.");
    let mut screen = player.close().play(SOLO);
    screen.types("toe").sees("Solved in 0:04");
    screen.close();
    home.play_plain(SOLO)
        .hears("Solved in 0:04.")
        .types("show")
        .hears("T, O, E")
        .types("y")
        .hears("played before");
}

#[test]
fn a_folder_is_a_menu_of_its_puzzles() {
    let home = Home::new();
    home.write("week/ring.txt", RING);
    home.write("week/page.puz", "<html>");
    home.write("week/letter.txt", "Dear all");
    let mut player = home.play_plain("crossword solo ~/week");
    player.hears("from 1 to 2").types("page").hears("page.puz: ").types("ring").hears("Purring pet");
    player.types_all(&["cat", "back"]).hears("ring.txt, 3x3. 37%");
}
