use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::model::{Answer, Board, Casing, Letter, Pattern, Position, Size, Slot};
use crate::games::crosswords::words::WordList;

fn draft(rows: &str) -> NewspaperDraft {
    NewspaperDraft::new(Pattern::of(rows))
}

fn slot(draft: &NewspaperDraft, name: &str) -> Slot {
    draft.pattern().slots().into_iter().find(|slot| slot.to_string() == name).unwrap()
}

fn cell(name: &str) -> Position {
    name.parse().unwrap()
}

fn answer(text: &str) -> Answer {
    text.parse().unwrap()
}

#[test]
fn a_block_brings_its_partner_unless_symmetry_is_off() {
    let mut draft = draft("A.. ... ..B");
    draft.toggle_block(cell("Aa")).unwrap();
    draft.toggle_block(cell("Bb")).unwrap();
    assert_eq!(*draft.pattern(), Pattern::of("#.. .#. ..#"));
    draft.is_symmetric = false;
    draft.toggle_block(cell("Aa")).unwrap();
    draft.set_letter(cell("Aa"), Letter::new('z')).unwrap();
    draft.is_symmetric = true;
    draft.toggle_block(cell("Cc")).unwrap();
    assert_eq!(*draft.pattern(), Pattern::of("Z.. .#. ..."));
    assert_eq!(draft.set_letter(cell("Bb"), Letter::new('a')), Err(EditError::Block));
}

#[test]
fn nothing_changes_a_locked_word() {
    let mut draft = draft("CAT# O... ....");
    let (across, down) = (slot(&draft, "1 across"), slot(&draft, "1 down"));
    assert_eq!(draft.toggle_lock(down), Err(EditError::NotWhole(down)));
    assert_eq!(draft.toggle_lock(across), Ok(true));
    let refusals = [
        draft.set_letter(cell("Ab"), None),
        draft.toggle_block(cell("Ad")),
        draft.toggle_block(cell("Cd")),
        draft.write(down, &answer("BOW")),
        draft.erase_word(across),
    ];
    assert!(refusals.iter().all(|refusal| *refusal == Err(EditError::Locked(answer("CAT")))), "{refusals:?}");
    draft.ban(vec![answer("CAT")]);
    assert_eq!(*draft.pattern(), Pattern::of("CAT# O... ...."));
    assert_eq!(draft.locked_letters(), Pattern::of("CAT# .... ...."));
    assert_eq!(draft.toggle_lock(across), Ok(false));
    assert_eq!(draft.locked_words(), Pattern::new(Size::new(3, 4)));
}

#[test]
fn erasing_a_word_spares_whole_crossing_words_while_it_can() {
    let mut draft = draft("CAT O.. W..");
    draft.erase_word(slot(&draft, "1 across")).unwrap();
    assert_eq!(*draft.pattern(), Pattern::of("C.. O.. W.."));
    let mut full = self::draft("AB CD");
    full.ban(vec![answer("AB")]);
    assert_eq!(*full.pattern(), Pattern::of(".. CD"));
}

#[test]
fn a_clue_follows_its_word_and_a_repeated_word_keeps_both() {
    let board = Board::of("2x2", &["Aa H AB: First", "Ba H BA", "Aa V AB: Second", "Ab V BA"]);
    let mut draft = NewspaperDraft::of_dense(&board).unwrap();
    let clue = |draft: &NewspaperDraft, name| {
        draft.word(slot(draft, name)).unwrap().clue.as_deref().map(str::to_owned)
    };
    assert!(!draft.is_unsaved());
    assert_eq!(
        [clue(&draft, "1 across"), clue(&draft, "1 down")],
        ["First", "Second"].map(|clue| Some(clue.to_owned()))
    );
    draft.replace(Pattern::of("XY AB")).unwrap();
    assert!(draft.is_unsaved() && clue(&draft, "1 across").is_none() && clue(&draft, "3 across").is_some());
}

#[test]
fn a_criss_cross_and_a_barred_grid_are_not_dense() {
    assert!(NewspaperDraft::of_dense(&Board::of("5x7", &["Ab H TIGER", "Ad V GOAT"])).is_none());
    let barred = ["Aa H AB", "Ac H CD", "Ba H EFGH", "Aa V AE", "Ab V BF", "Ac V CG", "Ad V DH"];
    assert!(NewspaperDraft::of_dense(&Board::of("2x4", &barred)).is_none());
}

#[test]
fn resizing_cuts_off_no_letter() {
    let mut draft = draft("AB. ..#");
    assert_eq!(
        draft.resize(Size::new(2, 1)),
        Err(EditError::CutsOff { size: Size::new(2, 1), at: cell("Ab") })
    );
    draft.resize(Size::new(3, 2)).unwrap();
    assert_eq!(*draft.pattern(), Pattern::of("AB .. .."));
}

#[test]
fn any_edits_can_be_stored_undone_and_redone() {
    for seed in 0..50 {
        let (mut dice, mut draft) = (Dice::new(Seed(seed)), draft(".... .... ...."));
        for _ in 0..80 {
            let at = Position::new(dice.below(3) as u8, dice.below(4) as u8);
            let slots = draft.pattern().slots();
            _ = match (dice.below(10), dice.pick(&slots).copied()) {
                (0, _) => draft.toggle_block(at),
                (1, Some(slot)) => draft.toggle_lock(slot).map(drop),
                (2, Some(slot)) => draft.erase_word(slot),
                _ => draft.set_letter(at, Letter::new(*dice.pick(&['a', 'b']).unwrap())),
            };
        }
        let json = serde_json::to_string(&draft).unwrap();
        assert_eq!(
            serde_json::to_string(&serde_json::from_str::<NewspaperDraft>(&json).unwrap()).unwrap(),
            json
        );
        while draft.undo() {}
        assert!(!draft.is_unsaved());
        while draft.redo() {}
        assert_eq!(serde_json::to_string(&draft).unwrap(), json);
    }
}

#[test]
fn a_word_pattern_takes_single_letters_and_runs() {
    let list = WordList::of("SNAKE;40\nSTAMP;60\nSTEAM;50\nSEA;50\nASSESS;50");
    let found = |text| {
        let words = WordPattern::read(text, Casing::Usual).unwrap().find(&list);
        words.iter().map(|(word, _)| word.to_string()).collect::<Vec<_>>().join(" ")
    };
    let cases = [
        ("s?a??", "STAMP SNAKE"),
        ("S..", "SEA"),
        ("*ea*", "STEAM SEA"),
        ("*s*s*s*s", "ASSESS"),
        ("se*ea", ""),
        ("", ""),
    ];
    for (pattern, words) in cases {
        assert_eq!(found(pattern), words, "{pattern}");
    }
    assert!(WordPattern::read("s2", Casing::Usual).is_err());
}
