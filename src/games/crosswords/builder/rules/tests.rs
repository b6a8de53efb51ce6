use std::cmp::Reverse;

use super::*;
use crate::arcade::{Choice, Dice, Seed};
use crate::games::crosswords::model::{
    Answer, Board, Casing, Direction, Letter, Placement, Position, Size, Wording,
};
use crate::games::crosswords::words::WordList;

fn list(words: &str) -> WordList {
    words
        .split(' ')
        .map(|word| (word.parse().unwrap(), Wording::of_clue(&format!("Clue for {word}"))))
        .collect()
}

fn animals() -> Board {
    Board::of("6x8", &["Ab H TIGER", "Ad V GOAT"])
}

#[test]
fn each_rule_has_its_reason_and_its_cells() {
    let list = list("tiger goat cat dog tigers era ox lion");
    let cases = [
        ("Fa H A", "a word needs at least 2 letters", ""),
        ("Fa H GOAT", "GOAT is already on the board, at Ad", "Ad Bd Cd Dd"),
        ("Fg H LION", "LION runs off the 6x8 board", "Fg Fh"),
        ("Zz H LION", "LION runs off the 6x8 board", ""),
        ("Cc H DOG", "DOG needs O at Cd, where GOAT has A", "Cd"),
        ("Ae H ERA", "ERA overlaps TIGER at Ae", "Ae Af"),
        ("Ab H TIGERS", "TIGERS would extend TIGER: remove TIGER first", "Ab Ac Ad Ae Af"),
        ("Ca H CAT", "CAT would run into GOAT at Cd", "Cd"),
        ("Ed V OX", "OX would run into GOAT at Dd", "Dd"),
        ("Ce V DOG", "DOG would touch GOAT at Cd", "Cd Dd"),
        ("Bd H OX", "OX would touch TIGER at Ae", "Ae"),
        ("Cc H BAT", "BAT is not in the word list", ""),
    ];
    for (line, reason, cells) in cases {
        let error = check_placement(&animals(), &list, &Placement::of(line)).unwrap_err();
        let marked: Vec<String> = error.cells().iter().map(Position::to_string).collect();
        assert_eq!((error.to_string().as_str(), marked.join(" ").as_str()), (reason, cells));
    }
    assert_eq!(check_placement(&animals(), &list, &Placement::of("Cc H CAT")), Ok(1));
    assert_eq!(check_placement(&animals(), &list, &Placement::of("Fa H CAT")), Ok(0));
}

#[test]
fn typing_is_understood_at_every_stage() {
    let start = Position::new(0, 10);
    let typed = |text| TypedPlacement::read(text, Casing::Usual);
    assert_eq!(typed(" "), Ok(TypedPlacement::Nothing));
    assert_eq!(typed("c"), Ok(TypedPlacement::Row(2)));
    assert_eq!(typed("AK "), Ok(TypedPlacement::Start(start)));
    assert_eq!(typed("ak v"), Ok(TypedPlacement::Directed(start, Direction::Down)));
    for text in ["Ak H EGGS", "ak h eggs", " aK,  across, egg's "] {
        let Ok(TypedPlacement::Word(word)) = typed(text) else { panic!("{text}") };
        assert_eq!(Placement { spelling: None, ..word }, Placement::of("Ak H EGGS"));
    }
    assert_eq!(TypedPlacement::Row(2).hint(), Some("Now the column's letter"));
    let error = |text| typed(text).unwrap_err().to_string();
    assert_eq!(error("A1 H EGGS"), TypedPlacementError::Position.to_string());
    assert_eq!(error("é"), TypedPlacementError::Position.to_string());
    assert_eq!(error("Ak EGGS"), "\"EGGS\" is no direction: type H for across or V for down");
    assert_eq!(error("Ak H R2"), "'2' is not a letter");
}

#[test]
fn removing_a_word_reports_the_words_left_touching() {
    let mut draft = BoardDraft::opened(Board::of("5x5", &["Ca H TO", "Aa V CAT", "Cb V OX"]));
    assert_eq!(touching_words(draft.board()), []);
    let index = draft.word_at(Position::new(2, 0), Direction::Across).unwrap();
    assert_eq!(draft.remove(index).unwrap().to_string(), "Removed TO. Now CAT touches OX at Ca and Cb");
    assert_eq!(draft.remove(2), None);
    assert_eq!(draft.place(&list("to"), Placement::of("Ca H TO")), Ok(2));
    assert_eq!(touching_words(draft.board()), []);
}

#[test]
fn a_draft_is_unsaved_only_while_it_differs_from_its_file() {
    let mut draft = BoardDraft::new(Board::of("5x5", &[]));
    assert!(!draft.is_unsaved());
    draft.place(&list("cat"), Placement::of("Aa H CAT")).unwrap();
    assert_eq!(draft.board().words()[0].clue.as_deref(), Some("Clue for cat"));
    assert!(draft.is_unsaved());
    draft.mark_saved();
    draft.set_clue(0, " \x1b[1mPet\t");
    assert_eq!(draft.board().words()[0].clue.as_deref(), Some("Pet"));
    assert!(draft.is_unsaved());
    assert!(draft.undo() && !draft.is_unsaved());
    assert!(draft.undo() && draft.is_unsaved());
    assert!(!draft.undo());
}

#[test]
fn resizing_moves_words_in_and_never_cuts_one_off() {
    let mut draft = BoardDraft::opened(animals());
    draft.resize(Size::new(4, 5)).unwrap();
    assert_eq!(*draft.board(), Board::of("4x5", &["Aa H TIGER", "Ac V GOAT"]));
    assert_eq!(draft.resize(Size::new(3, 5)).unwrap_err().to_string(), "GOAT runs off the 3x5 board");
    assert!(draft.resize(Size::new(0, 27)).is_err());
    assert!(draft.undo() && !draft.undo());
}

#[test]
fn history_is_bounded_and_a_new_edit_ends_redo() {
    let mut draft = BoardDraft::opened(animals());
    (0..BoardDraft::HISTORY_LIMIT + 5).for_each(|number| draft.set_title(&number.to_string()));
    while draft.undo() {}
    assert_eq!(draft.board().about.title, "4");
    draft.set_title("4");
    assert!(draft.clone().redo());
    draft.clear();
    assert!(!draft.redo() && draft.board().words().is_empty());
    assert_eq!(draft.board().about.title, "4");
}

#[test]
fn a_damaged_history_is_an_error() {
    let mut draft = BoardDraft::opened(animals());
    draft.set_clue(1, "It butts");
    let json = serde_json::to_string(&draft).unwrap();
    assert!(serde_json::from_str::<BoardDraft>(&json.replace("\"keep\":[1,0]", "\"keep\":[1,7]")).is_err());
}

/// Words made of A, B and C, which cross often.
fn random_list(dice: &mut Dice) -> WordList {
    let mut answer = || {
        let letters = (0..dice.within(2..=5)).filter_map(|_| Letter::new(['a', 'b', 'c'][dice.below(3)]));
        Answer::new(letters)
    };
    (0..40).map(|_| (answer().unwrap(), Wording::default())).collect()
}

fn random_word(dice: &mut Dice, list: &WordList) -> Placement {
    let start = Position::new(dice.below(7) as u8, dice.below(7) as u8);
    Placement::new(
        start,
        *dice.pick(Direction::ALL).unwrap(),
        list.answer(dice.below(list.len())).unwrap().clone(),
    )
}

/// The independent check: written into a grid, the runs of letters are exactly the words, all different.
fn is_legal(size: Size, words: &[Placement]) -> bool {
    let mut grid = [[' '; 16]; 16];
    for (cell, letter) in words.iter().flat_map(Placement::letters) {
        let mark = &mut grid[usize::from(cell.row)][usize::from(cell.column)];
        if !size.contains(cell) || ![' ', letter.base()].contains(mark) {
            return false;
        }
        *mark = letter.base();
    }
    let rows = (0..16).flat_map(|row| grid[row]);
    let columns = (0..16).flat_map(|column| grid.map(|row| row[column]));
    let text: String = rows.chain(columns).collect();
    let mut runs: Vec<&str> = text.split(' ').filter(|run| run.len() > 1).collect();
    let mut answers: Vec<String> = words.iter().map(|word| word.answer.to_string()).collect();
    runs.sort_unstable();
    answers.sort_unstable();
    runs == answers && answers.windows(2).all(|pair| pair[0] != pair[1])
}

#[test]
fn a_word_fits_exactly_when_the_board_stays_legal() {
    let mut dice = Dice::new(Seed(1));
    let mut crossed = 0;
    for _ in 0..60 {
        let (list, mut draft) = (random_list(&mut dice), BoardDraft::new(Board::of("6x7", &[])));
        for _ in 0..300 {
            let (word, before) = (random_word(&mut dice, &list), draft.board().clone());
            let legal = is_legal(before.size(), &[before.words(), std::slice::from_ref(&word)].concat());
            let placed = draft.place(&list, word.clone()).ok();
            let crossings = draft.board().crossings() - before.crossings();
            assert_eq!(placed, legal.then_some(crossings), "{word:?} on {before:?}");
            crossed += crossings;
        }
    }
    assert!(crossed > 60, "the boards were too empty to prove anything");
}

#[test]
fn suggestions_are_the_best_of_all_that_fit() {
    let mut dice = Dice::new(Seed(2));
    for _ in 0..200 {
        let (list, mut draft) = (random_list(&mut dice), BoardDraft::new(Board::of("6x7", &[])));
        for _ in 0..dice.below(25) {
            draft.place(&list, random_word(&mut dice, &list)).ok();
        }
        let Placement { start: cell, direction, .. } = random_word(&mut dice, &list);
        let best_place = |answer: &Answer| {
            let starts = (0..answer.len() as isize).filter_map(|steps| cell.step(direction, -steps));
            let words = starts.map(|start| Placement::new(start, direction, answer.clone()));
            words
                .filter_map(|word| {
                    Some(Suggestion { crossings: check_placement(draft.board(), &list, &word).ok()?, word })
                })
                .min_by_key(|suggestion| Reverse(suggestion.crossings))
        };
        let mut expected: Vec<Suggestion> = list.answers().filter_map(best_place).collect();
        expected.sort_by_key(|suggestion| Reverse((suggestion.crossings, suggestion.word.answer.len())));
        for limit in [100, 3, 0] {
            expected.truncate(limit);
            assert_eq!(suggest(draft.board(), &list, &[], cell, direction, limit), expected);
        }
    }
}

#[test]
fn undo_and_redo_retrace_every_edit_even_after_storing() {
    let mut dice = Dice::new(Seed(3));
    for _ in 0..30 {
        let (list, mut draft) = (random_list(&mut dice), BoardDraft::new(Board::of("6x7", &[])));
        let mut boards = vec![draft.board().clone()];
        for turn in 0..100 {
            match dice.below(20) {
                0 => drop(draft.remove(dice.below(4))),
                1 => draft.set_clue(dice.below(4), &format!("Clue {turn}")),
                2 => draft.set_title(&format!("Title {turn}")),
                3 => drop(draft.resize(Size::square(dice.within(3..=9) as u8))),
                4 => draft.replace(dice.pick(&boards).unwrap().clone()),
                _ => drop(draft.place(&list, random_word(&mut dice, &list))),
            }
            boards.push(draft.board().clone());
        }
        boards.dedup();
        for board in boards.iter().rev().skip(1) {
            assert!(draft.undo() && draft.board() == board);
        }
        let mut stored: BoardDraft = serde_json::from_str(&serde_json::to_string(&draft).unwrap()).unwrap();
        assert_eq!(stored, draft);
        for board in &boards[1..] {
            assert!(stored.redo() && stored.board() == board);
        }
    }
}
