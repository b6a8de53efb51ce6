//! Letters that take several keys, and scripts with capitals of their own.

use super::*;

const EVERYTHING: SoloOptions = SoloOptions { check_as_you_type: true, ..SKIPPING };

/// Two words across, one above the other, with these cells.
fn two_words(first: &str, second: &str, options: SoloOptions) -> SoloAttempt {
    let mut grid = Grid::from(&Board::of("3x3", &["Aa H ABC: One", "Ca H DEF: Two"]));
    for (row, word) in [(0, first), (2, second)] {
        for (column, letter) in (0..).zip(word.split(' ')) {
            grid.square_mut(Position::new(row, column)).unwrap().solution = Some(letter.to_owned());
        }
    }
    let mut attempt = start(grid);
    make(&mut attempt, Move::SetOptions(options));
    attempt
}

fn cells(attempt: &SoloAttempt) -> String {
    attempt.cells().map(|cell| attempt.entry(cell).text()).collect::<Vec<_>>().join(" ").trim().to_owned()
}

#[test]
fn a_syllable_fills_one_cell_typed_or_pasted_and_is_never_found_wrong_half_way() {
    let puzzles = [
        ("कि ता ब", "न म स्ते"),
        ("ज ग त्", "क म रा"),
        ("த மி ழ்", "ப ட ம்"),
        ("แ ม่ น้ำ", "ไ ม้ ดี"),
        ("ல க்ஷ் மி", "ப ட ம்"),
    ];
    for (first, second) in puzzles {
        for options in [SoloOptions::default(), EVERYTHING] {
            let (mut typed, mut pasted) =
                (two_words(first, second, options), two_words(first, second, options));
            for word in [first, second].map(|word| word.replace(' ', "")) {
                play(&mut typed, &word);
                make(&mut pasted, Move::Paste(format!("{word} {word}")));
                if !options.next_clue {
                    [&mut typed, &mut pasted].into_iter().for_each(|attempt| play(attempt, ">"));
                }
            }
            for attempt in [typed, pasted] {
                assert_eq!(cells(&attempt), format!("{first} {second}"));
                assert_eq!((attempt.ending(), attempt.unaided()), (Some(SoloEnding::Solved), 2), "{first}");
            }
        }
    }
}

#[test]
fn a_syllable_is_one_step_to_undo_or_rub_out() {
    let mut attempt = two_words("कि ता ब", "न म स्ते", SoloOptions::default());
    play(&mut attempt, "किता");
    make(&mut attempt, Move::Undo);
    assert_eq!((cells(&attempt).as_str(), attempt.cell()), ("कि", at("Ab")));
    make(&mut attempt, Move::Redo);
    assert!(cells(&attempt) == "कि ता" && !attempt.entry(at("Ab")).is_rebus());
    play(&mut attempt, "<");
    assert_eq!(cells(&attempt), "कि");
}

#[test]
fn a_mark_joins_a_letter_that_was_there_and_leaves_a_revealed_one_alone() {
    let mut attempt = two_words("कि ता ब", "न म स्ते", SoloOptions::default());
    assert_eq!(attempt.play(Move::Type('ि')), Err(Refusal::LoneMark));
    make(&mut attempt, Move::Reveal(CellScope::Letter));
    play(&mut attempt, "कुत>>किता");
    assert_eq!((cells(&attempt).as_str(), attempt.cell()), ("कि ता", at("Ac")));
    make(&mut attempt, Move::Undo);
    play(&mut attempt, "ो");
    assert_eq!(cells(&attempt), "कि तो");
}

#[test]
fn a_bare_consonant_is_marked_wrong_once_it_is_left() {
    let mut attempt = two_words("कि ता ब", "न म स्ते", EVERYTHING);
    play(&mut attempt, "कत");
    assert_eq!(["Aa", "Ab"].map(|cell| attempt.entry(at(cell)).mark()), [EntryMark::Wrong, EntryMark::Pen]);
}

#[test]
fn a_mark_has_a_cell_of_its_own_where_the_setter_gave_it_one() {
    let mut attempt = two_words("र ा म", "न ा म", SKIPPING);
    play(&mut attempt, "रामनाम");
    assert_eq!(attempt.ending(), Some(SoloEnding::Solved));
}

#[test]
fn in_a_turkish_puzzle_each_i_has_its_own_capital() {
    let mut attempt = two_words("B İ R", "K I Z", SKIPPING);
    play(&mut attempt, "bırkiz");
    assert_eq!((cells(&attempt).as_str(), attempt.check(CellScope::Puzzle)), ("B I R K İ Z", Ok(2)));
    play(&mut attempt, ">bir>kı");
    assert_eq!(attempt.ending(), Some(SoloEnding::Solved));
}

#[test]
fn without_a_solution_the_clues_tell_whether_a_puzzle_is_turkish() {
    for (word, capitals) in [("Aa H ABC: Sayı", "B İ R"), ("Aa H ABC: Number", "B I R")] {
        let mut grid = Grid::from(&Board::of("1x3", &[word]));
        (0..3).for_each(|column| grid.square_mut(Position::new(0, column)).unwrap().solution = None);
        let mut attempt = start(grid);
        play(&mut attempt, "bir");
        assert_eq!(cells(&attempt), capitals);
    }
}
