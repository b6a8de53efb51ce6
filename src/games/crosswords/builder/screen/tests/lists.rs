use std::time::Duration;

use super::*;

#[test]
fn the_editor_takes_another_list_and_pasted_words() {
    let mut player = zoo();
    player
        .types("Aa H RAT\n")
        .control('l')
        .pastes("yak\ngnu\nelk\n")
        .key(Key::Enter)
        .sees("Typed words: 3 words");
    player.pastes("ox\nape\n").sees("Added to the list: 2 words").types("Ca H YAK\nEa H OX\n");
    assert_eq!(player.drafted(), Board::of("7x9", &["Aa H RAT", "Ca H YAK", "Ea H OX"]));
}

#[test]
fn the_packs_are_read_after_the_first_frame_and_before_the_first_key() {
    let mut player = Home::new().play_holding_jobs("crossword build");
    let first = player.screen();
    assert!(
        first.contains("Board 15x15") && !first.contains("All packs") && !first.contains("No word"),
        "{first}"
    );
    assert_eq!(player.app.deadline(), Some(Duration::ZERO));
    for key in [Key::Tab, Key::Enter] {
        player.app.handle(Event::Key(key), Duration::ZERO);
    }
    assert_eq!(player.drafted().words().len(), 1);
    assert_eq!(player.wait(1000).app.deadline(), None);
}

#[test]
fn a_huge_list_is_searched_once_the_keys_rest_or_one_asks_for_it() {
    let word = |number: usize| [1, 20, 400, 8000].map(|place| char::from(b'a' + (number / place % 20) as u8));
    let home = Home::new();
    let list = (0..160_000).flat_map(|number| word(number).into_iter().chain(['\n']));
    home.write("huge.txt", list.collect::<String>());
    let mut player = home.play("crossword build --words ~/huge.txt");
    player.key(Key::Right).sees("Fits Ab across").misses("BAAA").wait(200).sees("BAAA");
    assert_eq!(player.app.deadline(), None);
    player.keys(&[Key::Down, Key::Tab, Key::Enter]).sees("Placed AAAA at Bb across");
}

#[test]
fn the_page_of_lists_opens_on_the_pack_that_is_in_use() {
    for (command, pack) in [("crossword build --pack ocean", "Ocean"), ("crossword build", "All packs")] {
        let screen = Player::new(command).control('l').screen();
        let row = screen.lines().find(|line| line.contains("Word pack")).unwrap();
        assert!(row.contains(pack), "{row}");
    }
}
