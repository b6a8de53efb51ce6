mod options;
mod scripts;

use super::undo::MOST_STEPS;
use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::crosswords::formats::{self, SolutionChecksum};
use crate::games::crosswords::model::{Board, Direction, Grid, Position, Square, Word};

const SKIPPING: SoloOptions =
    SoloOptions { skip_filled: true, next_clue: true, check_as_you_type: false, downs_only: false };

/// CAT and BED across, COB and TAD down, round a block.
fn ring() -> Grid {
    Grid::from(&Board::of("3x3", &["Aa H CAT: Pet", "Ca H BED: Cot", "Aa V COB: Swan", "Ac V TAD: Bit"]))
}

fn at(name: &str) -> Position {
    name.parse().unwrap()
}

fn start(grid: Grid) -> SoloAttempt {
    SoloAttempt::new(Crossword::new(grid, None).unwrap())
}

fn changed(mut grid: Grid, cells: &str, change: impl Fn(&mut Square)) -> Grid {
    cells.split(' ').for_each(|cell| change(grid.square_mut(at(cell)).unwrap()));
    grid
}

fn hidden() -> Grid {
    changed(ring(), "Aa Ab Ac Ba Bc Ca Cb Cc", |square| square.solution = None)
}

fn word(label: &str, direction: Direction, cells: &str) -> Word {
    let cells = cells.split_whitespace().map(at).collect();
    Word { label: label.to_owned(), ..Word::new(direction, cells, Some("Clue".into())) }
}

fn make(attempt: &mut SoloAttempt, requested: Move) {
    attempt.play(requested).unwrap();
}

/// Letters are typed; `>` is Tab, `<` Backspace and a space turns.
fn play(attempt: &mut SoloAttempt, keys: &str) {
    for key in keys.chars() {
        match key {
            '>' => make(attempt, Move::ChangeClue(1)),
            '<' => make(attempt, Move::Backspace),
            ' ' => make(attempt, Move::Turn),
            letter => make(attempt, Move::Type(letter)),
        }
    }
}

/// The word that going to a typed number leads to.
fn find(attempt: &SoloAttempt, typed: &str) -> Result<usize, Refusal> {
    let mut attempt = attempt.clone();
    attempt.play(Move::GoTo(typed.to_owned())).map(|_| attempt.word())
}

fn after(grid: Grid, keys: &str) -> SoloAttempt {
    let mut attempt = start(grid);
    play(&mut attempt, keys);
    attempt
}

/// The open cells in reading order, with a dot for an empty one.
fn letters(attempt: &SoloAttempt) -> String {
    attempt
        .cells()
        .map(|cell| attempt.entry(cell).text())
        .map(|text| if text.is_empty() { "." } else { text })
        .collect()
}

#[test]
fn typing_advances_and_rests_at_the_end_of_a_full_word() {
    let attempt = after(ring(), "cat");
    assert_eq!((letters(&attempt).as_str(), attempt.cell(), attempt.percent()), ("CAT.....", at("Ac"), 37));
}

#[test]
fn the_end_of_a_word_leads_back_to_its_first_gap() {
    let mut attempt = start(ring());
    make(&mut attempt, Move::Point(at("Ab")));
    play(&mut attempt, "at");
    assert_eq!(attempt.cell(), at("Aa"));
}

#[test]
fn filled_cells_and_finished_words_can_be_skipped() {
    let mut attempt = start(ring());
    attempt.play(Move::SetOptions(SKIPPING)).unwrap();
    play(&mut attempt, "catbedoa");
    assert_eq!(attempt.ending(), Some(SoloEnding::Solved));
}

#[test]
fn backspace_takes_the_letter_just_typed_and_spares_a_crossing_one() {
    let attempt = after(ring(), ">bed>cx<");
    assert_eq!((letters(&attempt).as_str(), attempt.cell()), ("C....BED", at("Ba")));
}

#[test]
fn backspace_retreats_into_the_word_before() {
    let attempt = after(ring(), "cat>b<<<");
    assert_eq!((letters(&attempt).as_str(), attempt.cell()), ("C.......", at("Ab")));
    assert_eq!(after(ring(), "<<"), start(ring()));
}

#[test]
fn an_arrow_across_the_word_turns_first_and_blocks_are_jumped() {
    let mut attempt = start(ring());
    make(&mut attempt, Move::Arrow(Direction::Down, 1));
    assert_eq!((attempt.cell(), attempt.word()), (at("Aa"), 2));
    make(&mut attempt, Move::Arrow(Direction::Down, 1));
    make(&mut attempt, Move::Arrow(Direction::Across, 1));
    assert_eq!((attempt.cell(), attempt.word()), (at("Bc"), 3));
    make(&mut attempt, Move::Arrow(Direction::Across, 1));
    assert_eq!(attempt.cell(), at("Bc"));
}

#[test]
fn a_second_click_turns_unless_the_cell_is_unchecked() {
    let mut attempt = start(ring());
    let words = ["Ac", "Ac", "Ac", "Ab", "Ab", "Bb"].map(|cell| {
        make(&mut attempt, Move::Point(at(cell)));
        attempt.word()
    });
    assert_eq!((words, attempt.cell(), attempt.crossing()), ([0, 3, 0, 0, 0, 0], at("Ab"), None));
}

#[test]
fn clues_go_round_and_finished_ones_can_be_passed_over() {
    let mut attempt = after(ring(), ">bed>>>");
    make(&mut attempt, Move::NextUnfinished);
    assert_eq!(attempt.word(), 2);
    make(&mut attempt, Move::ChangeClue(-3));
    assert_eq!(attempt.word(), 3);
}

#[test]
fn a_number_finds_its_clue_however_it_is_typed() {
    let attempt = start(ring());
    let found = ["1", "1d", " 1 Down ", "1-A", "2", "3ac"].map(|typed| find(&attempt, typed).unwrap());
    assert_eq!(found, [0, 2, 2, 0, 3, 1]);
    assert_eq!(find(&after(ring(), " "), "1"), Ok(2));
    for typed in ["", "9", "2a", "1x", "d", "é"] {
        assert_eq!(find(&attempt, typed), Err(Refusal::NoSuchClue(typed.to_owned())));
    }
}

#[test]
fn a_clue_refers_to_the_words_that_it_names() {
    let references = |clue: &str| {
        let mut words = ring().words().to_vec();
        words[0].clue = Some(clue.into());
        Crossword::new(ring().with_words(words).unwrap(), None).unwrap().references(0)
    };
    assert_eq!(references("With 3-Across, and 1- or 2 down"), [1, 2, 3]);
    assert_eq!(references("See 2"), [3]);
    assert_eq!(references("2 goes down, as 9-Down does (3)"), [0; 0]);
}

#[test]
fn a_word_can_turn_a_corner_and_hold_another() {
    let words = [word("1/2", Direction::Across, "Aa Ab Ac Bc Cc"), word("2", Direction::Down, "Ac Bc Cc")];
    let mut attempt = after(ring().with_words(words.into()).unwrap(), "catad");
    assert_eq!((letters(&attempt).as_str(), attempt.crossing()), ("CAT.A..D", Some(3)));
    make(&mut attempt, Move::Arrow(Direction::Down, -1));
    assert_eq!((attempt.cell(), attempt.word(), find(&attempt, "1")), (at("Bc"), 0, Ok(0)));
}

#[test]
fn a_clue_without_cells_can_be_read_and_cells_without_a_clue_filled() {
    let mut attempt = start(ring().with_words(vec![word("Theme", Direction::Across, "")]).unwrap());
    make(&mut attempt, Move::GoTo("theme".to_owned()));
    assert_eq!(attempt.write("x"), Err(Refusal::NoCells));
    play(&mut attempt, ">cat>cob>tad>be");
    assert_eq!(attempt.ending(), Some(SoloEnding::Solved));
}

#[test]
fn a_grid_without_cells_is_refused() {
    assert!(Crossword::new(Grid::from(&Board::of("3x3", &[])), None).is_err());
}

#[test]
fn a_full_grid_with_a_mistake_is_not_over() {
    let mut attempt = after(ring(), "cat>bed>cob>tx");
    assert_eq!((attempt.status(), attempt.finish()), (GridStatus::Mistaken, Err(Refusal::CannotFinish)));
    play(&mut attempt, "<a");
    assert_eq!((attempt.ending(), attempt.unaided()), (Some(SoloEnding::Solved), 4));
    assert_eq!((attempt.undo(), attempt.write("x")), (Err(Refusal::Over), Err(Refusal::Over)));
}

#[test]
fn a_rebus_passes_whole_or_by_its_first_letter_and_accents_may_be_left_off() {
    let passes = |typed, solution| CellEntry::new(typed, EntryMark::Pen).matches_solution(solution);
    assert!(passes("star", "STAR") && passes("s", "STAR") && passes("e", "È") && passes("e\u{300}", "È"));
    assert!(!passes("st", "STAR") && !passes("é", "È") && !passes("é", "E") && !passes(" ", ""));
}

#[test]
fn a_check_marks_wrong_letters_and_turns_right_ones_to_pen() {
    let mut attempt = start(ring());
    assert_eq!(attempt.check(CellScope::Puzzle), Err(Refusal::NothingToCheck));
    make(&mut attempt, Move::SwitchPencil);
    play(&mut attempt, "cut>b");
    make(&mut attempt, Move::Select(0));
    assert_eq!((attempt.check(CellScope::Letter), attempt.check(CellScope::Word)), (Ok(0), Ok(1)));
    assert_eq!(
        ["Aa", "Ab", "Ca"].map(|cell| attempt.entry(at(cell)).mark()),
        [EntryMark::Pen, EntryMark::Wrong, EntryMark::Pencil]
    );
    play(&mut attempt, "cat>bed>cob>ta");
    assert_eq!(attempt.unaided(), 3);
}

#[test]
fn a_revealed_letter_stays_put_and_undoing_it_does_not_undo_the_help() {
    let mut attempt = start(ring());
    assert_eq!(attempt.reveal(CellScope::Letter), Ok(1));
    play(&mut attempt, "x");
    attempt.erase(CellScope::Puzzle).unwrap();
    assert_eq!(letters(&attempt), "C.......");
    attempt.undo().unwrap();
    assert_eq!(letters(&attempt), "........");
    play(&mut attempt, "cat>bed>cob>ta");
    assert_eq!(attempt.unaided(), 2);
}

#[test]
fn revealing_the_puzzle_gives_it_up_and_keeps_the_words_already_solved() {
    let mut attempt = after(ring(), "cat>bid");
    assert_eq!(attempt.reveal(CellScope::Puzzle), Ok(3));
    assert_eq!(
        (letters(&attempt).as_str(), attempt.ending(), attempt.unaided()),
        ("CATOABED", Some(SoloEnding::GivenUp), 1)
    );
}

#[test]
fn undo_is_bounded_and_redo_retraces_it() {
    let mut attempt = after(ring(), &"xyz>>>>abc>>>>".repeat(50));
    attempt.erase(CellScope::Word).unwrap();
    let last = attempt.clone();
    assert_eq!(std::iter::from_fn(|| attempt.undo().ok()).count(), MOST_STEPS);
    assert_eq!(std::iter::from_fn(|| attempt.redo().ok()).count(), MOST_STEPS);
    assert_eq!(attempt, last);
    attempt.undo().unwrap();
    play(&mut attempt, "q");
    assert_eq!(attempt.redo(), Err(Refusal::NothingToRedo));
}

#[test]
fn givens_are_fixed_and_progress_in_the_file_is_a_head_start() {
    let given = changed(ring(), "Aa", |square| square.given = square.solution.clone());
    let attempt = after(given.clone(), "xa");
    assert_eq!((letters(&attempt).as_str(), attempt.has_head_start()), ("CA......", false));
    let begun = start(changed(given, "Ab Cc", |square| square.entry = Some("Z".to_owned())));
    assert_eq!((letters(&begun).as_str(), begun.has_head_start()), ("CZ.....Z", true));
    let done =
        start(changed(ring(), "Aa Ab Ac Ba Bc Ca Cb Cc", |square| square.entry = square.solution.clone()));
    assert_eq!((letters(&done).as_str(), done.has_head_start()), ("........", true));
}

#[test]
fn a_grid_without_a_solution_is_finished_by_hand() {
    let mut attempt = after(hidden(), "abc");
    assert_eq!(
        (attempt.check(CellScope::Word), attempt.finish()),
        (Err(Refusal::NoSolution), Err(Refusal::CannotFinish))
    );
    play(&mut attempt, ">def>agd>ch");
    assert_eq!((attempt.status(), attempt.finish()), (GridStatus::Unverified, Ok(())));
    assert_eq!(attempt.ending(), Some(SoloEnding::Unchecked));
}

#[test]
fn a_lock_judges_the_full_grid() {
    let sum = b"COBAETAD".iter().fold(0u16, |sum, byte| sum.rotate_right(1).wrapping_add((*byte).into()));
    let lock: SolutionChecksum = serde_json::from_value(sum.into()).unwrap();
    let mut attempt = SoloAttempt::new(Crossword::new(hidden(), Some(lock)).unwrap());
    play(&mut attempt, "cat>bed>cob>tx");
    assert_eq!(
        (attempt.status(), attempt.reveal(CellScope::Word)),
        (GridStatus::Mistaken, Err(Refusal::Locked))
    );
    let mut given_up = attempt.clone();
    given_up.finish().unwrap();
    assert_eq!((given_up.ending(), given_up.unaided()), (Some(SoloEnding::GivenUp), 0));
    play(&mut attempt, "<a");
    assert_eq!(attempt.ending(), Some(SoloEnding::Solved));
}

#[test]
fn the_fingerprint_follows_the_content_and_never_changes() {
    let fingerprint = |grid| Crossword::new(grid, None).unwrap().fingerprint();
    assert_eq!(fingerprint(ring()), "5c18370a92a759cd");
    for format in [formats::Format::Puz, formats::Format::Ipuz] {
        let begun = changed(ring(), "Aa", |square| square.entry = Some("Z".to_owned()));
        let file = formats::write_grid(&begun, format).unwrap().bytes;
        assert_eq!(fingerprint(formats::read(&file, None).unwrap().grid), fingerprint(ring()));
    }
    assert_ne!(
        fingerprint(changed(ring(), "Ab", |square| square.solution = Some("U".to_owned()))),
        fingerprint(ring())
    );
}

#[test]
fn a_damaged_save_is_an_error() {
    let json = serde_json::to_string(&after(ring(), "c")).unwrap();
    let damages = [
        (r#""entries":["=C","#, r#""entries":["#),
        (r#""=C""#, r#""C""#),
        (r#""cursor":[0,1,"#, r#""cursor":[9,1,"#),
        (r#""cursor":[0,1,"#, r#""cursor":[0,2,"#),
        (r#""before":[0,0,"#, r#""before":[0,7,"#),
        (r#"[[[0,0],""]]"#, r#"[[[1,1],""]]"#),
    ];
    for (sound, damaged) in damages {
        assert!(serde_json::from_str::<SoloAttempt>(&json.replace(sound, damaged)).is_err(), "{damaged}");
    }
}

#[test]
fn any_play_on_any_words_keeps_the_cursor_sound_and_survives_saving() {
    for seed in 0..24 {
        let mut dice = Dice::new(Seed(seed));
        let cells: Vec<Position> = ring().squares().map(|(cell, _)| cell).collect();
        let tangled = (0..dice.within(1..=12)).map(|_| {
            let path = (0..dice.below(5)).map(|_| cells[dice.below(cells.len())]).collect();
            Word::new([Direction::Across, Direction::Down][dice.below(2)], path, Some("Clue".into()))
        });
        let mut attempt =
            start(if seed % 3 == 0 { ring() } else { ring().with_words(tangled.collect()).unwrap() });
        for _ in 0..60 {
            let strict = SoloOptions { check_as_you_type: true, downs_only: true, ..SKIPPING };
            let options = [SoloOptions::default(), SKIPPING, strict][dice.below(6).saturating_sub(3)];
            let scope = [CellScope::Letter, CellScope::Word][dice.below(2)];
            let direction = [Direction::Across, Direction::Down][dice.below(2)];
            let requested = match dice.below(16) {
                0 => Move::Backspace,
                1 => Move::Erase(scope),
                2 => Move::Check(scope),
                3 => Move::Reveal(scope),
                4 => Move::Undo,
                5 => Move::Redo,
                6..=8 => Move::Write(["a", "b", "star"][dice.below(3)].to_owned()),
                12 | 13 => Move::Type(['क', '\u{93f}', '\u{94d}'][dice.below(3)]),
                14 => Move::Paste("\u{93f}किताब".to_owned()),
                9 => Move::Point(cells[dice.below(cells.len())]),
                10 => Move::Arrow(direction, [-1, 1][dice.below(2)]),
                _ => Move::ChangeClue(1),
            };
            if options != attempt.options() {
                attempt.play(Move::SetOptions(options)).unwrap();
            }
            let before = attempt.clone();
            let result = attempt.play(requested);
            assert!(result.is_ok() || attempt == before, "a refusal changed something");
            let saved = serde_json::to_string(&attempt).unwrap();
            assert_eq!(
                serde_json::to_string(&serde_json::from_str::<SoloAttempt>(&saved).unwrap()).unwrap(),
                saved
            );
        }
    }
}
