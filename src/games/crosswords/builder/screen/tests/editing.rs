use ratatui::layout::Position;

use super::*;
use crate::games::crosswords::builder::rules::touching_words;
use crate::ui::{Button, MouseKind};

#[test]
fn a_typed_word_is_previewed_and_then_placed_with_its_clue() {
    let mut player = zoo();
    player.sees("zoo.txt: 6 words, 2 clues").types("ab h tiger\nAd V GOAT");
    insta::assert_snapshot!("preview", player.styled_screen());
    player.key(Key::Enter).sees("Placed GOAT at Ad down, with 1 crossing");
    assert_eq!(player.drafted(), Board::of("7x9", &["Ab H TIGER: Striped cat", "Ad V GOAT: It butts"]));
}

#[test]
fn the_preview_says_why_a_word_does_not_fit_and_enter_clears_it() {
    let mut player = zoo();
    player.types("Ab H TIGER\n");
    for (line, cause) in [
        ("Ag H OTTER", "OTTER runs off the 7x9 board"),
        ("Ac V GOAT", "GOAT needs G at Ac, where TIGER has I"),
        ("Bb H GOAT", "GOAT would touch TIGER at Ab"),
        ("Da H TIGER", "TIGER is already on the board"),
        ("Zz H RAT", "Zz is off the 7x9 board"),
        ("Da X RAT", "is no direction"),
        ("R2D2", "'2' is not a letter"),
    ] {
        player.types(line).sees(cause).key(Key::Enter).sees(cause).sees("Type a word");
    }
    assert_eq!(player.drafted().words().len(), 1);
}

#[test]
fn a_bare_word_goes_at_the_cursor_and_slides_to_cross_a_letter() {
    let mut player = zoo();
    player.types("Cb\ntiger\n").keys(&[Key::Right; 3]).types("emu\n");
    player.types("Cb\nrat\n").types("Eh\n toad").sees("Eh ▸").sees("TOAD runs off the 7x9 board");
    assert_eq!(player.drafted(), Board::of("7x9", &["Cb H TIGER: Striped cat", "Ce V EMU", "Ab V RAT"]));
}

#[test]
fn suggestions_put_the_best_crossings_first_and_follow_what_is_typed() {
    let mut player = zoo();
    player.types("Aa V TOAD\nAe V RAT\nAa\n").sees("Fits Aa across").key(Key::Tab);
    player.sees("TIGER at Aa across, with 2 crossings: Striped cat").key(Key::Enter);
    player.types("Fa\n").sees("OTTER").types("g").misses("OTTER").key(Key::Tab).sees("GOAT at Fa across");
    assert_eq!(player.drafted().crossings(), 2);
}

#[test]
fn the_mouse_alone_places_turns_and_removes() {
    let mut player = zoo();
    let (column, row) = (player.find("a   b").x + 2, player.find("Board 7x9").y + 5);
    let cell = Position::new(column, row);
    player.click_at(cell).wait(500).click_at(cell).sees(" down ");
    let suggestion = player.find("OTTER");
    player.mouse(MouseKind::Move, suggestion).sees("OTTER at ").click_at(suggestion).click_at(suggestion);
    assert_eq!(player.drafted().words().len(), 1, "a double click places one word");
    player.mouse(MouseKind::Press(Button::Right), cell).sees("Removed OTTER").click("Undo").sees("1 word ");
}

#[test]
fn a_missing_word_is_refused_with_near_matches_and_an_offer_to_add_it() {
    let mut player = zoo();
    player.types("Ab H TIGRE\n");
    insta::assert_snapshot!("missing", player.styled_screen());
    player.key(Key::Tab).key(Key::Enter).types("Da H YAK\n").sees("YAK is not in the word list.");
    player.types("Fa H GNU\n").click("Add GNU").key(Key::Delete).types("Ga H GNU\n");
    assert_eq!(player.drafted(), Board::of("7x9", &["Ab H TIGER: Striped cat", "Ga H GNU"]));
}

#[test]
fn pasted_words_are_placed_up_to_the_first_that_is_refused() {
    let mut player = zoo();
    player.pastes("Aa H RAT\n\nCa H YAK\nEa H EMU\n").sees("YAK is not in the word list");
    assert_eq!(player.control('d').drafted(), Board::of("7x9", &["Aa H RAT", "Ca H YAK"]));
}

#[test]
fn every_edit_can_be_undone_and_redone() {
    let mut player = zoo();
    player.control('z').sees("nothing to undo");
    assert!(player.terminal_commands().is_empty(), "Ctrl-Z never suspends the builder");
    player.types("Aa H RAT\n\nRodent\n").control('t').types("Zoo\n").control('g').types("3x3\n");
    let edited = player.drafted();
    assert_eq!(
        (&*edited.about.title, edited.words()),
        ("Zoo", Board::of("3x3", &["Aa H RAT: Rodent"]).words())
    );
    player.control('g').types("2x2\n").sees("RAT runs off the 2x2 board").control('x').sees("0 words");
    player.keys(&[Key::Ctrl('z'); 5]).sees("Board 7x9").sees("0 words").keys(&[Key::Ctrl('y'); 4]);
    assert_eq!(player.drafted(), edited);
}

#[test]
fn missing_clues_are_asked_for_in_turn() {
    let mut player = zoo();
    player
        .pastes("Aa H RAT\nCa H TIGER\nEa H EMU\nGa H TOAD\n")
        .control('k')
        .sees("Clue for RAT")
        .sees("3 words to go");
    player.types("Squeaks?\n").sees("Clue for EMU").types("\nCroaks\n").misses("Clue for");
    let words = ["Aa H RAT: Squeaks?", "Ca H TIGER: Striped cat", "Ea H EMU", "Ga H TOAD: Croaks"];
    assert_eq!(player.drafted(), Board::of("7x9", &words));
}

#[test]
fn filling_keeps_what_was_placed_and_rearranging_keeps_its_clues() {
    let mut player = zoo();
    player
        .types("Ca H TIGER\n\n")
        .control('u')
        .types("Mine\n")
        .control('f')
        .sees("the whole list is on the board");
    let filled = player.drafted();
    assert_eq!(
        (filled.words()[0].start, filled.words().len(), touching_words(&filled)),
        ("Ca".parse().unwrap(), 6, vec![])
    );
    player.control('r');
    let tiger = player.drafted().words().iter().find(|word| word.answer.to_string() == "TIGER").cloned();
    assert_eq!(tiger.unwrap().clue.as_deref(), Some("Mine"));
}

#[test]
fn a_wide_window_lists_the_words_and_a_click_goes_to_one() {
    let mut player = zoo();
    player.types("Ab H TIGER\nAd V GOAT\nAf V RAT\n").resize(120, 35).wait(500).click("Ad ▾ GOAT");
    insta::assert_snapshot!("wide", player.styled_screen());
    player.wait(500).click("Ad ▾ GOAT").sees("Clue for GOAT");
}
