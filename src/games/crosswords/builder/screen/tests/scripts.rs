//! Boards in Hebrew, Hindi, Tamil, Thai and Turkish, and words as they are written.

use ratatui::style::Modifier;

use super::*;
use crate::games::crosswords::model::Position;
use crate::testing::from_right;

const HEBREW: &str = include_str!("../../../../../../tests/cases/hebrew.txt");
const HINDI: &str = include_str!("../../../../../../tests/cases/hindi.txt");
const TURKISH: &str = include_str!("../../../../../../tests/cases/turkish.txt");
const ITALIC_PUZZLE: &str = include_str!("../../../../../../tests/cases/italic-clues.ipuz");

fn building(list: &str) -> Player {
    let home = Home::new();
    home.write("list.txt", list);
    home.play("crossword build --words ~/list.txt --size 6x7")
}

fn answers(player: &Player) -> Vec<String> {
    player.drafted().words().iter().map(|word| format!("{} {}", word.start, word.answer)).collect()
}

#[test]
fn hebrew_runs_from_the_right_before_a_word_is_placed_and_needs_no_latin_letter() {
    let mut player = building(HEBREW);
    assert!(player.find(" g ").x < player.find(" b ").x);
    player.sees("Aa ◂").key(Key::Left).sees("Ab ◂").types("שלום\n");
    player.key(Key::Left).types("לחם\n");
    assert_eq!(answers(&player), ["Ab שלום", "Ac לחם"]);
    insta::assert_snapshot!(player.wait(1000).screen());
}

#[test]
fn a_hebrew_word_and_its_clue_keep_to_their_columns() {
    let mut player = building("שלום\tברכה, לא?\nלחם\tאוכל\n");
    player.resize(160, 48).types("שלום\n");
    player.sees(&format!("Aa ◂ {} {}", from_right("שלום"), from_right("ברכה, לא?")));
}

#[test]
fn a_half_typed_syllable_still_narrows_the_suggestions() {
    let mut player = building(HINDI);
    player.types("क").sees("किताब").sees("कमल").misses("तारा");
    player.types("ि").sees("किताब").misses("कमल").key(Key::Backspace).sees("तारा");
    player.types("Ba H किताब\nBb V त").sees("Go on").types("ारा\n");
    assert_eq!(answers(&player), ["Ba किताब", "Bb तारा"]);
    assert_eq!(player.drafted().letter(Position::new(1, 1)), "ता".parse().ok());
    insta::assert_snapshot!(player.wait(1000).screen());
}

#[test]
fn tamil_and_thai_take_a_cell_for_each_written_character() {
    for (word, cells) in [("ராஜா", 2), ("தமிழ்", 3), ("แม่น้ำ", 3)] {
        let mut player = building(&format!("{word}\n"));
        player.types(word).sees(&format!("{word} fits")).key(Key::Enter);
        assert_eq!(player.drafted().letters().count(), cells);
    }
}

#[test]
fn a_turkish_i_keeps_its_dot_and_never_crosses_the_one_without() {
    let mut player = building(TURKISH);
    player.types("Ba H kız").sees("ı").sees("KIZ fits").types("\nAb V bilgi").sees("needs İ at Bb");
    player.key(Key::Esc).types("Bb V ılık\nEb H kedi\n");
    assert_eq!(answers(&player), ["Ba KIZ", "Bb ILIK", "Eb KEDİ"]);
    player.types("Ia H izmir").sees("Ia is off the 6x7 board");
    insta::assert_snapshot!(player.key(Key::Esc).types("Ag V bilgi").wait(1000).screen());
}

#[test]
fn pasted_placements_are_turkish_too() {
    let mut player = building(TURKISH);
    assert_eq!(answers(player.pastes("Aa H bilgi\nAb V izmir")), ["Aa BİLGİ", "Ab İZMİR"]);
}

#[test]
fn an_added_phrase_keeps_its_spelling_and_a_listed_word_the_lists() {
    let mut player = zoo();
    player.types("sea lion\n").control('d').types("\nIt barks\n").sees("It barks (3,4)");
    player.types("Ca H ti ger\n").sees("Striped cat").misses("(2,3)");
    assert_eq!(player.drafted_with_spellings().words()[0].spelling.as_deref(), Some("sea lion"));
}

#[test]
fn a_word_is_added_and_a_dialog_answered_without_a_letter_key() {
    let mut player = building(HEBREW);
    player.types("כלב\n").key(Key::Esc).click("Add it");
    assert_eq!(answers(&player), ["Aa כלב"]);
    player.wait(600).control('n').sees("2 Discard").types("٢").sees("Choose the words");
}

#[test]
fn the_summary_shows_a_clues_italics() {
    let home = Home::new();
    home.write("italic.ipuz", ITALIC_PUZZLE);
    let player = home.play("crossword build ~/italic.ipuz");
    let is_italic = |text| player.buffer()[player.find(text)].modifier.contains(Modifier::ITALIC);
    assert_eq!(["Pet that purrs", "CAT"].map(is_italic), [true, false]);
}
