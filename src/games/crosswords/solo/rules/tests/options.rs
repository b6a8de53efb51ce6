//! Beginning, checking while typing, and downs only.

use super::*;

fn with(options: SoloOptions) -> SoloAttempt {
    let mut attempt = start(ring());
    make(&mut attempt, Move::SetOptions(options));
    attempt
}

#[test]
fn only_writing_or_help_begins_an_attempt() {
    let mut attempt = after(ring(), "> <");
    make(&mut attempt, Move::SwitchPencil);
    assert!(!attempt.has_begun());
    for requested in [Move::Type('x'), Move::Paste("x".into()), Move::Reveal(CellScope::Letter)] {
        let mut attempt = attempt.clone();
        make(&mut attempt, requested);
        make(&mut attempt, Move::Undo);
        assert!(attempt.has_begun());
    }
}

#[test]
fn checking_as_you_type_marks_what_is_there_and_what_comes() {
    let checking = SoloOptions { check_as_you_type: true, ..SoloOptions::default() };
    assert!(!with(checking).is_being_checked());
    let mut attempt = after(ring(), "x");
    make(&mut attempt, Move::SetOptions(checking));
    play(&mut attempt, "ay");
    let marks = ["Aa", "Ab", "Ac"].map(|cell| attempt.entry(at(cell)).mark());
    assert_eq!(marks, [EntryMark::Wrong, EntryMark::Pen, EntryMark::Wrong]);
    play(&mut attempt, ">bed>cob>ta");
    assert_eq!((attempt.ending(), attempt.unaided()), (Some(SoloEnding::Solved), 1));
}

#[test]
fn downs_only_goes_through_the_downs_and_then_to_the_cells_that_they_miss() {
    let mut attempt = with(SoloOptions { downs_only: true, ..SKIPPING });
    let words = [1, 1, -1, -1].map(|steps| {
        make(&mut attempt, Move::ChangeClue(steps));
        attempt.word()
    });
    assert_eq!(words, [3, 2, 3, 2]);
    play(&mut attempt, "cobtada");
    assert!(attempt.hides_clue(attempt.word()));
    play(&mut attempt, "e");
    assert!(attempt.ending().is_some() && !attempt.hides_clue(0));
}

#[test]
fn a_pasted_word_lands_in_its_own_cells_whatever_is_skipped() {
    let mut attempt = with(SKIPPING);
    play(&mut attempt, "cat>");
    make(&mut attempt, Move::Paste("cob".into()));
    assert_eq!(letters(&attempt), "CATO.B..");
}
