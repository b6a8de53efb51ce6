use super::*;
use crate::testing::{Home, Player};
use crate::ui::Event;

/// The editor, opened from the builder's setup.
fn editor(home: &Home) -> Player {
    let mut player = home.play("");
    player.click("Crosswords").wait(500).click("Build a board").wait(500).click("Type or paste");
    player
}

/// Text as a terminal without bracketed paste sends it.
fn as_keys(text: &str) -> impl Iterator<Item = Event> {
    text.chars().map(|character| {
        Event::Key(match character {
            '\r' | '\n' => Key::Enter,
            '\t' => Key::Tab,
            _ => Key::Char(character),
        })
    })
}

/// The editor's screen after some input, and then the screen that shows the list as it was read.
fn screens_after(input: impl IntoIterator<Item = Event>) -> [String; 2] {
    let mut player = editor(&Home::new());
    // Any key ends the hovering that the click left.
    player.key(Key::Down).wait(200);
    let typed = player.burst(input).wait(200).sees("Type or paste words").styled_screen();
    [typed, player.key(Key::Ctrl('d')).sees("Typed words").styled_screen()]
}

#[test]
fn a_list_pasted_as_keys_is_the_same_as_one_pasted_whole() {
    let long_line = "cat, dog, ".repeat(200) + "emu\nyak\n";
    let lists = [
        "quail: Is it a bird?\nq\nyak\tShaggy ox!\nniño\tBoy\n",
        "No.\tWord\tClue\n1\tgoat\tButts: hard\n2\then\tClucks\n",
        "Farm animals\n\n\tgoat\n  hen\n\nWild animals\n\n\tlion\n",
        "goat\nIt bleats all day\nhen\nIt lays the eggs\nlion\nKing of the beasts\n",
        &long_line,
    ];
    for list in lists {
        let whole = screens_after([Event::Paste(list.to_owned())]);
        for line_end in ["\r", "\r\n"] {
            assert_eq!(screens_after(as_keys(&list.replace('\n', line_end))), whole, "{list:?} {line_end:?}");
        }
    }
}

#[test]
fn a_frame_between_a_cr_and_its_lf_changes_nothing() {
    let mut player = editor(&Home::new());
    player.burst(as_keys("cat\r")).burst(as_keys("\ndog\r\nhen")).wait(200).sees("2 dog").sees("3 hen");
}

#[test]
fn a_long_list_pasted_as_keys_is_counted_once_they_pause_and_is_not_remembered() {
    let word = |number: usize| [1, 20, 400].map(|place| char::from(b'a' + (number / place % 20) as u8));
    let list: String = (0..3000).flat_map(|number| word(number).into_iter().chain(['\r'])).collect();
    let mut player = editor(&Home::new());
    player.burst(as_keys(&list)).misses("3,000 words").wait(200).sees("3,000 words");
    assert_eq!(player.app.deadline(), None);
    editor(&player.restart("").home).misses("aaa");
}

#[test]
fn a_blank_line_that_is_typed_stays() {
    let mut player = editor(&Home::new());
    player.types("cat\n").wait(200).types("\n").wait(200).types("dog").wait(200).sees("3 dog");
}

#[test]
fn a_blank_line_that_is_typed_quickly_stays() {
    editor(&Home::new()).types("cat\n\ndog").wait(200).sees("3 dog");
}

#[test]
fn a_line_is_edited_in_its_middle_and_removed_when_empty() {
    let mut player = editor(&Home::new());
    player.send(Event::Paste("cat\tPurrs\ndog\n".to_owned()));
    player.keys(&[Key::Up, Key::Ctrl('u'), Key::Backspace, Key::Home]).types("tom").wait(200);
    player.sees("1 tomcat: Purrs").misses("dog").sees("1 word, 1 clue");
    player.key(Key::Ctrl('x')).misses("tomcat").key(Key::Esc).sees("ANTELOPE");
}

#[test]
fn typed_words_outlast_the_window() {
    let mut player = editor(&Home::new());
    player.types("cat: Purrs?\ndog").key(Key::Tab).types("Barks\n");
    player.send(Event::Paste("hen\tClucks\nfox\n".to_owned()));
    insta::assert_snapshot!(player.styled_screen());
    player.types("owl").wait(200);
    editor(&player.restart("").home).sees("3 hen: Clucks").key(Key::Esc).sees("5 words, 3 clues");
}
