use ratatui::layout::Position;

use super::*;
use crate::arcade::{Dice, Seed};
use crate::ui::{Button, Mouse, MouseKind};

fn samples() -> Vec<(&'static [u8], Event)> {
    let mouse = |kind| Event::Mouse(Mouse { kind, at: Position::new(11, 4) });
    vec![
        (b"a", Event::Key(Key::Char('a'))),
        ("ж".as_bytes(), Event::Key(Key::Char('ж'))),
        (b"\x08", Event::Key(Key::Backspace)),
        (b"\x1a", Event::Key(Key::Ctrl('z'))),
        (b"\x1b[A", Event::Key(Key::Up)),
        (b"\x1bOD", Event::Key(Key::Left)),
        (b"\x1b[1;5C", Event::Key(Key::Right)),
        (b"\x1b[Z", Event::Key(Key::BackTab)),
        (b"\x1b[3~", Event::Key(Key::Delete)),
        (b"\x1bOP", Event::Key(Key::Function(1))),
        (b"\x1b[[B", Event::Key(Key::Function(2))),
        (b"\x1b[<0;12;5M", mouse(MouseKind::Press(Button::Left))),
        (b"\x1b[<0;12;5m", mouse(MouseKind::Release)),
        (b"\x1b[<35;12;5M", mouse(MouseKind::Move)),
        (b"\x1b[<65;12;5M", mouse(MouseKind::Wheel(1))),
        (b"\x1b[M\x22\x2c\x25", mouse(MouseKind::Press(Button::Right))),
        (b"\x1b[O", Event::Away),
        (b"\x1b]11;rgb:ffff/ffff/dddd\x1b\\", Event::Background { light: true }),
        (b"\x1b]11;rgb:14/16/1b\x07", Event::Background { light: false }),
        (b"\x1b[200~a\x1b[Ab\r\x1b[201~", Event::Paste("a\x1b[Ab\r".to_owned())),
    ]
}

#[test]
fn input_reads_the_same_however_it_is_cut() {
    let (pieces, expected): (Vec<&[u8]>, Vec<Event>) = samples().into_iter().cycle().take(40).unzip();
    let bytes = pieces.concat();
    for size in 1..=bytes.len() {
        let mut decoder = Decoder::default();
        assert_eq!(bytes.chunks(size).flat_map(|chunk| decoder.feed(chunk)).collect::<Vec<_>>(), expected);
        assert_eq!(decoder.patience(), None);
    }
}

#[test]
fn esc_is_a_key_when_no_sequence_follows() {
    let mut decoder = Decoder::default();
    assert_eq!(decoder.feed(b"\x1bq\x1b\x1b"), [Key::Esc, Key::Char('q'), Key::Esc].map(Event::Key));
    assert_eq!(decoder.give_up(), [Event::Key(Key::Esc)]);
}

#[test]
fn an_esc_that_ends_a_burst_waits_longer_for_its_sequence() {
    let patience_after = |bytes: usize| {
        let mut decoder = Decoder::default();
        decoder.feed(&vec![b'a'; bytes]);
        decoder.feed(b"\x1b");
        decoder.patience().unwrap().as_millis()
    };
    assert_eq!([1, 4095].map(patience_after), [15, 1000]);
}

#[test]
fn unknown_sequences_type_nothing() {
    assert_eq!(Decoder::default().feed(b"\x1b[?62;4c\x1b[I\x1b[24~\x1b]10;rgb:0/0/0\x07\xff\xc2\x9b"), []);
}

#[test]
fn after_any_noise_keys_work_again() {
    let mut dice = Dice::new(Seed(1));
    for _ in 0..5000 {
        let noise: Vec<u8> = (0..dice.below(30))
            .map(|_| *dice.pick(b"\x1b\x1b[[]O<;M~20011\\\x07\xe2\x82a").unwrap())
            .collect();
        let mut decoder = Decoder::default();
        decoder.feed(&noise);
        decoder.give_up();
        assert_eq!(decoder.feed(b"\x03"), [Event::Key(Key::Ctrl('c'))]);
    }
}
