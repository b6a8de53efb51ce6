use crossterm::event::{Event as CrosstermEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::convert::to_app_event;
use crate::ui::{Event, Key};

const ALT: KeyModifiers = KeyModifiers::ALT;
const CONTROL: KeyModifiers = KeyModifiers::CONTROL;

fn press(code: KeyCode, modifiers: KeyModifiers) -> CrosstermEvent {
    CrosstermEvent::Key(KeyEvent::new(code, modifiers))
}

#[track_caller]
fn assert_means(code: KeyCode, modifiers: KeyModifiers, key: Option<Key>) {
    assert_eq!(to_app_event(press(code, modifiers)), key.map(Event::Key));
}

#[test]
fn alt_is_never_esc_and_types_nothing() {
    assert_means(KeyCode::Backspace, ALT, Some(Key::Backspace));
    assert_means(KeyCode::Left, ALT, Some(Key::Left));
    assert_means(KeyCode::Tab, ALT, Some(Key::BackTab));
    assert_means(KeyCode::Char('b'), ALT, None);
    assert_means(KeyCode::Char('c'), ALT | CONTROL, Some(Key::Ctrl('c')));
}

#[test]
fn ctrl_makes_commands_of_letters_only() {
    assert_means(KeyCode::Char('Z'), CONTROL | KeyModifiers::SHIFT, Some(Key::Ctrl('z')));
    assert_means(KeyCode::Char('h'), CONTROL, Some(Key::Backspace));
    assert_means(KeyCode::Char('j'), CONTROL, Some(Key::Enter));
    assert_means(KeyCode::Char('4'), CONTROL, None);
    assert_means(KeyCode::Char('\u{9b}'), KeyModifiers::NONE, None);
}

#[test]
fn ctrl_with_a_letter_of_another_layout_is_the_command_on_its_key() {
    for (typed, latin) in [('я', 'z'), ('Ы', 's'), ('ψ', 'c'), ('ג', 'd'), ('ب', 'f')] {
        assert_means(KeyCode::Char(typed), CONTROL, Some(Key::Ctrl(latin)));
    }
}

#[test]
fn marks_are_typed_like_any_character() {
    for mark in ['\u{93f}', '\u{94d}', '\u{e49}', '\u{64e}'] {
        assert_means(KeyCode::Char(mark), KeyModifiers::NONE, Some(Key::Char(mark)));
    }
}

#[test]
fn on_windows_altgr_types_and_a_release_does_not() {
    for character in ['@', 'ą', '€'] {
        assert_means(KeyCode::Char(character), CONTROL | ALT, Some(Key::Char(character)));
    }
    let release = KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(to_app_event(CrosstermEvent::Key(release)), None);
}

#[cfg(unix)]
mod split_sequences {
    use std::time::Duration;

    use ratatui::layout::Position;

    use super::super::burst::BurstMeter;
    use super::super::split::SequenceJoiner;
    use super::*;
    use crate::arcade::{Dice, Seed};
    use crate::ui::{Button, Mouse, MouseKind};

    /// Joins the key presses of a text, in which `⌥` puts Alt on the next character, `^` Ctrl, and `…` is a
    /// silence.
    fn joined_at(burst: BurstMeter, text: &str) -> Vec<Event> {
        let (mut joiner, mut events) = (SequenceJoiner::default(), Vec::new());
        let mut modifiers = KeyModifiers::NONE;
        for character in text.chars().chain(['…']) {
            let code = if character == '\x1b' { KeyCode::Esc } else { KeyCode::Char(character) };
            match character {
                '⌥' => modifiers = ALT,
                '^' => modifiers = CONTROL,
                '…' if joiner.patience(burst).is_some() => events.extend(joiner.give_up()),
                '…' => {}
                _ => {
                    let key = press(code, std::mem::replace(&mut modifiers, KeyModifiers::NONE));
                    events.extend(joiner.push(key, burst));
                }
            }
        }
        events
    }

    fn joined(text: &str) -> Vec<Event> {
        let mut burst = BurstMeter::default();
        (0..100).for_each(|_| burst.count_event(Duration::ZERO));
        joined_at(burst, text)
    }

    #[test]
    fn outside_a_burst_a_mouse_report_that_came_as_keys_had_the_esc_key_before_it() {
        let moved = Event::Mouse(Mouse { kind: MouseKind::Move, at: Position::new(9, 4) });
        assert_eq!(joined_at(BurstMeter::default(), "\x1b[<35;10;5M"), [Event::Key(Key::Esc), moved]);
        assert_eq!(joined_at(BurstMeter::default(), "\x1b[D"), [Event::Key(Key::Left)]);
    }

    #[test]
    fn an_unfinished_sequence_takes_no_key_after_a_silence() {
        for start in ["⌥]", "⌥]11;rgb:", "\x1b[1;"] {
            assert_eq!(joined(&format!("{start}…1")), [Event::Key(Key::Char('1'))], "{start:?}");
        }
    }

    #[test]
    fn a_sequence_that_came_as_keys_is_one_event_and_the_next_key_is_its_own() {
        let mouse = |kind| Event::Mouse(Mouse { kind, at: Position::new(11, 4) });
        let cases = [
            ("\x1b[D", Event::Key(Key::Left)),
            ("\x1b[1;3C", Event::Key(Key::Right)),
            ("\x1bOP", Event::Key(Key::Function(1))),
            ("\x1b[3~", Event::Key(Key::Delete)),
            ("\x1b[O", Event::Away),
            ("\x1b[<0;12;5M", mouse(MouseKind::Press(Button::Left))),
            ("\x1b[<0;12;5m", mouse(MouseKind::Release)),
            ("\x1b[<65;12;5M", mouse(MouseKind::Wheel(1))),
            ("⌥]11;rgb:ffff/ffff/dddd^g", Event::Background { light: true }),
            ("⌥]11;rgb:14/16/1b⌥\\", Event::Background { light: false }),
            ("\x1b]11;rgb:f/f/f\x1b\\", Event::Background { light: true }),
        ];
        for (text, event) in cases {
            assert_eq!(joined(&format!("{text}a")), [event, Event::Key(Key::Char('a'))], "{text:?}");
        }
    }

    #[test]
    fn esc_is_a_key_when_no_sequence_follows() {
        assert_eq!(joined("\x1bq\x1b\x1b"), [Key::Esc, Key::Char('q'), Key::Esc, Key::Esc].map(Event::Key));
    }

    #[test]
    fn typing_goes_on_after_alt_with_a_bracket() {
        assert_eq!(joined("⌥]a⌥]\x1b"), [Key::Char('a'), Key::Esc].map(Event::Key));
    }

    #[test]
    fn unknown_sequences_type_nothing() {
        assert_eq!(joined("\x1b[?62;4c\x1b[I\x1b[99~⌥]10;rgb:0/0/0^g⌥]11;rgb:?^g"), []);
    }

    #[test]
    fn a_reported_ctrl_c_is_never_held_back() {
        let mut dice = Dice::new(Seed(1));
        let pieces: Vec<char> = "\x1b\x1b⌥[[]O<;M~011\\é".chars().collect();
        for _ in 0..2000 {
            let noise: String = (0..dice.below(12)).map(|_| *dice.pick(&pieces).unwrap()).collect();
            assert_eq!(joined(&format!("{noise}^c")).last(), Some(&Event::Key(Key::Ctrl('c'))), "{noise:?}");
        }
    }
}
