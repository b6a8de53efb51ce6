use ratatui::layout::Position;

use super::*;
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::Key;
use crate::ui::theme::Capabilities;

fn rows() -> Vec<FormRow<char>> {
    vec![
        FormRow::heading("Heading"),
        FormRow::item('a', "Item", "remark"),
        FormRow::heading(""),
        FormRow::stepper('b', "Stepper", "2"),
    ]
}

fn render(rows: &[FormRow<char>], state: &mut FormState<char>) -> Buffer {
    let theme = testing::theme(Capabilities::FULL);
    testing::render(&theme, 30, 4, |area, buf| Form::new(&theme, rows).render(area, buf, state))
}

#[test]
fn the_cursor_skips_headings_and_goes_round() {
    let (rows, mut state) = (rows(), FormState::default());
    assert_eq!(state.key(Key::Enter, &rows), Some(FormAction::Choose('a')));
    assert_eq!(state.key(Key::Right, &rows), None);
    assert_eq!(state.key(Key::Char('k'), &rows), Some(FormAction::Select('b')));
    state.select('b');
    assert_eq!(state.key(Key::Left, &rows), Some(FormAction::Step('b', -1)));
    assert_eq!(state.key(Key::Down, &rows), Some(FormAction::Select('a')));
    assert_eq!(state.key(Key::Enter, &[]), None);
}

#[test]
fn the_cursor_follows_its_row_and_stays_near_one_that_has_gone() {
    let (mut rows, mut state) = (rows(), FormState::default());
    state.select('b');
    rows.insert(2, FormRow::item('c', "New", ""));
    assert_eq!(state.selected(&rows), Some('b'));
    render(&rows, &mut state);
    rows.pop();
    assert_eq!(state.selected(&rows), Some('c'));
}

#[test]
fn each_part_of_a_row_is_a_target() {
    let mut state = FormState::default();
    insta::assert_snapshot!(styled_text_of(&render(&rows(), &mut state)));
    let target = |(x, y)| state.clicks.at(Position::new(x, y)).map(|(_, action)| *action);
    let expected = [
        None,
        Some(FormAction::Choose('a')),
        Some(FormAction::Select('b')),
        Some(FormAction::Step('b', -1)),
        Some(FormAction::Choose('b')),
        Some(FormAction::Step('b', 1)),
    ];
    assert_eq!([(0, 0), (29, 1), (3, 3), (12, 3), (20, 3), (28, 3)].map(target), expected);
}

#[test]
fn a_long_form_scrolls_to_the_cursor() {
    let rows: Vec<_> = ('a'..='z').map(|id| FormRow::item(id, id.to_string(), "")).collect();
    let mut state = FormState::default();
    state.select('m');
    let shown = text_of(&render(&rows, &mut state));
    assert_eq!(shown.lines().map(|line| line.chars().nth(2).unwrap()).collect::<String>(), "klmn");
    assert!(shown.contains('█'), "{shown}");
}
