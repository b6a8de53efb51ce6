use std::time::Duration;

use ratatui::layout::{Rect, Size};
use ratatui::widgets::Block;

use super::*;
use crate::arcade::Settings;
use crate::ui::theme::Capabilities;
use crate::ui::{Ink, Theme};

fn drawn(unicode: bool, draw: impl FnOnce(&mut Canvas, Rect)) -> String {
    let theme = Theme::new(&Settings::default(), Capabilities { unicode, ..Capabilities::FULL });
    let mut picture = Picture::default();
    picture.reset(Size::new(8, 3), Pen::default());
    let area = picture.area();
    draw(&mut Canvas::new(&mut picture, &theme, Duration::ZERO), area);
    picture.text().trim_end().to_owned()
}

fn text(unicode: bool, text: &str) -> String {
    drawn(unicode, |canvas, area| {
        canvas.text(area, text, Ink::Text);
    })
}

#[test]
fn control_characters_never_reach_a_cell() {
    assert_eq!(text(true, "a\x1b\x07\u{9b}\u{202e}\0b"), "ab");
}

#[test]
fn long_text_ends_in_an_ellipsis_even_in_mid_character() {
    assert_eq!(text(true, "abcdefghi"), "abcdefg…");
    assert_eq!(text(true, "山田太郎様"), "山田太 …");
    assert_eq!(text(true, "x\u{301}bcdefgh"), "x\u{301}bcdefgh");
}

#[test]
fn without_unicode_everything_is_ascii_and_keeps_its_place() {
    assert_eq!(text(false, "é→山x\u{301}╭"), "e>? x+");
}

#[test]
fn overwriting_half_of_a_wide_character_blanks_the_other() {
    let picture = drawn(true, |canvas, area| {
        canvas.text(area, "山田太", Ink::Text);
        canvas.text(Rect::new(1, 0, 2, 1), "ab", Ink::Text);
    });
    assert_eq!(picture, " ab 太");
}

#[test]
fn a_ratatui_widget_is_drawn_and_clipped() {
    let picture = drawn(false, |canvas, _| canvas.widget(Rect::new(4, 0, 40, 30), Block::bordered()));
    assert_eq!(picture, "    +--+\n    |  |\n    +--+");
}

#[test]
fn wrapping_breaks_at_spaces_and_else_in_mid_word() {
    assert_eq!(
        wrap("one two three\n\nabcdefghi 山田太郎", 7),
        ["one two", "three", "", "abcdefg", "hi", "山田太", "郎"]
    );
    assert_eq!(wrap("ab", 0), ["a", "b"]);
}
