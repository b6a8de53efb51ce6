//! Writing, help and the ways in which a puzzle ends.

use super::*;

#[test]
fn a_mistake_is_told_and_help_is_recorded() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types("cat\nbed\ncob\ntx").sees("there is a").key(Key::Ctrl('k')).types("p");
    player.sees("1 letter is wrong").sees("✗").key(Key::Ctrl('r')).types("w");
    player.sees("3 of 4 words unaided").sees("Not ranked: played with help");
    assert_eq!(player.records()[0].help, ["check", "reveal"]);
}

#[test]
fn revealing_everything_asks_first_and_is_a_loss() {
    let mut player = home_with_ring().play(OPEN_RING);
    player
        .key(Key::Ctrl('r'))
        .types("p\n")
        .misses("Given up")
        .key(Key::Ctrl('r'))
        .types("py")
        .sees("Given up");
    player.wait(600).key(Key::Tab).sees("Place to sleep");
    assert_eq!((player.records()[0].outcome, player.records()[0].score), (Outcome::Lost, 0));
}

#[test]
fn ctrl_z_undoes_and_never_suspends() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.key(Key::Ctrl('z')).sees("nothing to undo").types("ca").key(Key::Ctrl('z')).sees("C _ _");
    player.key(Key::Ctrl('y')).sees("C A _").key(Key::Ctrl('s')).sees("Saved");
    player.key(Key::Home).types(RING_ANSWERS).wait(600).key(Key::Ctrl('z')).sees("Solved in");
    assert!(player.terminal_commands().is_empty());
}

#[test]
fn numbers_rebuses_pencil_pastes_and_notes_work() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types("2d\n").sees("2D Small amount").types("7\n").sees("No clue has the number");
    player.key(Key::Ctrl('e')).types("star\n").key(Key::Up).sees("Rebus: STAR");
    player.key(Key::Ctrl('p')).key(Key::Down).types("q").sees("Pencil").sees(" q ");
    player.click("Place to sleep").send(Event::Paste("b e d room".to_owned())).sees("B E D (3)");
    player.key(Key::Ctrl('t')).sees("Mind the gap");
}

#[test]
fn a_grid_without_a_solution_says_so_and_can_be_finished() {
    let home = Home::new();
    write_large(&home, 2, None, 1);
    let mut player = home.play("crossword solo ~/large.ipuz");
    player.sees("no solution").types("ab\nac\nb4").click("Finish").types("y").sees("Not ranked: no solution");
    assert_eq!(player.records()[0].outcome, Outcome::Drawn);
}

#[test]
fn the_typing_settings_move_the_cursor_on() {
    let home = Home::with_config("[crosswords]\nskip_filled = true\nnext_clue = true\n");
    write_puz(&home, "ring.puz", RING);
    home.play(OPEN_RING).types("catbedoa").sees("Solved in");
}

#[test]
fn a_generated_puzzle_shows_its_seed_and_leads_to_a_new_one() {
    let mut player = Player::new("crossword solo --pack food --size 5x5 --seed 7");
    let fingerprint =
        |player: &mut Player| player.types("x").session::<SoloGame>().game().fingerprint.clone();
    let first = fingerprint(&mut player);
    player.key(Key::Ctrl('r')).types("py").sees("Seed 7").wait(600).types("ry").sees("Played before");
    assert_eq!(fingerprint(&mut player), first);
    player.key(Key::Ctrl('r')).types("py").wait(600).click("New puzzle").sees("Food 5x5");
    assert_ne!(fingerprint(&mut player), first);
    home_with_ring().play(OPEN_RING).types(RING_ANSWERS).misses("Seed");
}

#[test]
fn a_puzzle_is_printed_without_its_answers_until_it_is_finished() {
    let home = Home::new();
    home.write("pets.txt", "1 x 3\nAa H CAT\n[clues 1]\nCAT: It purrs\n");
    let page = |name| std::fs::read_to_string(home.path().join(name)).unwrap();
    let mut player = home.play("crossword solo ~/pets.txt");
    player.types("c").key(Key::Ctrl('w')).misses("Word bank").misses("Pages").click("Save the page");
    player.sees("Page saved").key(Key::Enter);
    assert!(page("pets.html").contains("It purrs") && !page("pets.html").contains("class=\"letter\""));
    player.types("at").wait(1000).key(Key::Ctrl('w')).sees("Puzzle and key").key(Key::Ctrl('s'));
    assert!(page("pets-2.html").contains(">CAT<"));
}
