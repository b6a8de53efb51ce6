use std::collections::BTreeSet;

use super::*;
use crate::games::crosswords::model::{Direction, Letter, Position};

const GARDEN: &str = "apple bramble cedar daisy elder fern garden hedge iris jasmine kale lettuce \
    marigold nettle orchard parsley radish spade thistle trowel";
const ALPHABETS: [&str; 5] =
    ["EEEAAIOTTNNRSLDCMPBG", "AB", "ΑΕΙΟΆΣΤΝΡΛ", "ОЕАЁИНТСРЖ", "山川日月火水木金土人口目"];

fn list(text: &str) -> Vec<Answer> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Random words, with the repeats and the single letters that chance brings.
fn made_up(
    count: usize,
    lengths: std::ops::RangeInclusive<usize>,
    alphabet: &str,
    dice: &mut Dice,
) -> Vec<Answer> {
    let letters: Vec<Letter> = alphabet.chars().filter_map(Letter::new).collect();
    let word = |_| Answer::new((0..dice.within(lengths.clone())).map(|_| *dice.pick(&letters).unwrap()));
    (0..count).filter_map(word).collect()
}

fn quick(words: &[Answer], size: Option<Size>, seed: u64) -> Board {
    generate(words, size, Effort::Quick, Seed(seed), &Progress::default())
}

/// Every run of two letters or more that a reader of the picture would see.
fn runs(board: &Board) -> BTreeSet<(Position, Direction, Answer)> {
    let mut runs = BTreeSet::new();
    for (start, _) in board.letters() {
        for direction in [Direction::Across, Direction::Down] {
            let letter = |steps| board.letter(start.step(direction, steps)?);
            if letter(-1).is_none() && letter(1).is_some() {
                runs.insert((start, direction, Answer::new((0..).map_while(letter)).unwrap()));
            }
        }
    }
    runs
}

fn entries(words: &[Placement]) -> BTreeSet<(Position, Direction, Answer)> {
    words.iter().map(|word| (word.start, word.direction, word.answer.clone())).collect()
}

/// Whether crossings lead from the first `roots` words to all the others.
fn is_connected_to_first(board: &Board, roots: usize) -> bool {
    let mut reached = BTreeSet::new();
    let mut pending: Vec<usize> = (0..roots.min(board.words().len())).collect();
    while let Some(word) = pending.pop() {
        if reached.insert(word) {
            pending.extend(board.words()[word].cells().flat_map(|cell| board.words_at(cell)));
        }
    }
    reached.len() == board.words().len()
}

fn assert_legal(board: &Board, words: &[Answer]) {
    assert_eq!(runs(board), entries(board.words()), "the picture shows the words and no others");
    assert!(is_connected_to_first(board, 1), "the board is connected");
    let answers: BTreeSet<_> = board.words().iter().map(|word| &word.answer).collect();
    assert_eq!(answers.len(), board.words().len(), "no word comes twice");
    assert!(answers.iter().all(|answer| words.contains(answer)));
}

#[test]
fn boards_are_legal_in_every_size_and_alphabet() {
    let mut dice = Dice::new(Seed(1));
    let sizes = [(1, 1), (1, 26), (26, 1), (2, 2), (2, 26), (3, 3), (5, 7), (12, 9), (26, 26)];
    for size in sizes.map(|(rows, columns)| Some(Size::new(rows, columns))).into_iter().chain([None]) {
        for alphabet in ALPHABETS {
            let (count, longest) = (*dice.pick(&[1, 3, 20, 64, 65, 300]).unwrap(), dice.within(3..=30));
            let words = made_up(count, 1..=longest, alphabet, &mut dice);
            let board = quick(&words, size, dice.below(1000) as u64);
            assert_legal(&board, &words);
            assert_eq!(board.size(), size.unwrap_or(board.size()));
            let side = size.map_or(26, |size| size.rows.max(size.columns));
            let any_fits = words.iter().any(|word| (2..=usize::from(side)).contains(&word.len()));
            assert_eq!(!board.words().is_empty(), any_fits);
        }
    }
}

#[test]
fn without_a_size_the_whole_list_lies_on_a_trimmed_squarish_board() {
    let words = list(GARDEN);
    for seed in 0..4 {
        let board = quick(&words, None, seed);
        assert_legal(&board, &words);
        assert_eq!(board.words().len(), words.len());
        let Size { rows, columns } = board.size();
        assert!(rows.abs_diff(columns) <= 3 && board.size().area() <= 16 * 16, "{rows}x{columns}");
        let reaches = |edge: &dyn Fn(Position) -> bool| board.letters().any(|(cell, _)| edge(cell));
        assert!(reaches(&|cell| cell.row == 0) && reaches(&|cell| cell.row == rows - 1));
        assert!(reaches(&|cell| cell.column == 0) && reaches(&|cell| cell.column == columns - 1));
    }
}

#[test]
fn filling_keeps_an_untidy_board_and_adds_only_legal_words() {
    let mut dice = Dice::new(Seed(2));
    for (seed, alphabet) in (0..15).zip(ALPHABETS.iter().cycle()) {
        let words = made_up(80, 1..=6, alphabet, &mut dice);
        let mut board = Board::new(Size::square(11)).unwrap();
        board.about.title = "Untidy".into();
        while board.words().len() < 6 {
            let start = Position::new(dice.below(7) as u8, dice.below(7) as u8);
            let direction = *dice.pick(&[Direction::Across, Direction::Down]).unwrap();
            let word = Placement::new(start, direction, dice.pick(&words).unwrap().clone());
            if board.check(&word).is_ok() {
                board.place(Placement { clue: Some("Kept".into()), ..word }).unwrap();
            }
        }
        let filled = fill(&board, &words, Effort::Quick, Seed(seed), &Progress::default());
        let (old, new) = filled.words().split_at(6);
        assert_eq!((old, &filled.about), (board.words(), &board.about));
        assert!(!new.is_empty() && is_connected_to_first(&filled, 6));
        assert!(entries(new).is_subset(&runs(&filled)), "nothing touches a new word's ends");
        assert!(runs(&filled).is_subset(&(&runs(&board) | &entries(new))), "no accident is new");
        for word in new {
            assert_eq!(filled.words().iter().filter(|other| other.answer == word.answer).count(), 1);
        }
    }
}

#[test]
fn a_seed_deals_the_same_board_everywhere() {
    let board = quick(&list(GARDEN), Some(Size::new(7, 9)), 7);
    let row = |row| {
        (0..9).map(|column| board.letter(Position::new(row, column)).map_or('.', Letter::base)).collect()
    };
    let picture: Vec<String> = (0..7).map(row).collect();
    assert_eq!(
        picture,
        ["G.ORCHARD", "A...E....", "R.H.D.S.F", "D.E.APPLE", "ELDER.A.R", "N.G...D.N", ".NETTLE.."]
    );
}

#[test]
fn different_seeds_deal_different_boards() {
    let boards: Vec<_> =
        (0..6).map(|seed| entries(quick(&list(GARDEN), Some(Size::square(12)), seed).words())).collect();
    for (index, board) in boards.iter().enumerate() {
        assert!(boards[..index].iter().all(|other| 2 * board.intersection(other).count() < board.len()));
    }
}

#[test]
fn a_full_search_packs_a_short_list_tightly() {
    let words = list(GARDEN);
    let board = generate(&words, Some(Size::square(14)), Effort::Full, Seed(3), &Progress::default());
    assert_legal(&board, &words);
    assert_eq!(board.words().len(), words.len());
    assert!(board.crossings() > words.len(), "{} crossings close too few loops", board.crossings());
}

#[test]
fn a_long_list_gives_a_dense_board_that_is_not_all_short_words() {
    let words = made_up(5000, 2..=9, ALPHABETS[0], &mut Dice::new(Seed(3)));
    for seed in 0..4 {
        let board = quick(&words, Some(Size::square(15)), seed);
        assert_legal(&board, &words);
        let (count, letters) = (board.words().len(), board.words().iter().flat_map(Placement::cells).count());
        assert!(count >= 50 && letters >= 4 * count, "{count} words of {letters} letters");
    }
}

#[test]
fn the_few_usable_words_of_a_long_list_are_found() {
    let mut words = made_up(3000, 6..=9, ALPHABETS[0], &mut Dice::new(Seed(4)));
    words.extend(list(&"cat ".repeat(3000)));
    words.extend(list("cow wet"));
    assert_eq!(quick(&words, Some(Size::square(5)), 0).words().len(), 3);
}

#[test]
fn words_that_cross_nothing_are_left_out_of_a_board_that_stays_compact() {
    let words = list(&format!("{GARDEN} ΚΉΠΟΣ сад"));
    for seed in 0..4 {
        let board = quick(&words, None, seed);
        assert_legal(&board, &list(GARDEN));
        assert_eq!(board.words().len(), 20);
        assert!(board.size().area() <= 17 * 17, "{}", board.size());
    }
}

#[test]
fn a_lone_word_lies_in_the_middle_or_fills_its_own_board() {
    let words = list("tiger");
    assert_eq!(quick(&words, None, 0).size().area(), 5);
    assert_eq!(quick(&words, Some(Size::square(9)), 0).letter(Position::new(4, 4)), Letter::new('G'));
}

#[test]
fn no_word_that_fits_gives_an_empty_board() {
    assert_eq!(quick(&[], None, 0), Board::new(Size::square(1)).unwrap());
    assert_eq!(quick(&list("a tiger"), Some(Size::square(4)), 0), Board::new(Size::square(4)).unwrap());
}

#[test]
fn a_size_that_no_board_has_counts_as_the_nearest() {
    assert_eq!(quick(&list("tiger"), Some(Size::new(0, 99)), 0).size(), Size::new(1, 26));
}

#[test]
fn a_cancelled_search_still_gives_a_legal_board() {
    let (words, progress) = (list(GARDEN), Progress::default());
    progress.cancel();
    for size in [Some(Size::square(12)), None] {
        let [full, quick] =
            [Effort::Full, Effort::Quick].map(|effort| generate(&words, size, effort, Seed(0), &progress));
        assert_legal(&full, &words);
        assert!(full.words().len() > 1);
        assert_eq!(full, quick, "none of the effort is spent");
    }
}

#[test]
fn progress_reaches_the_end() {
    let progress = Progress::default();
    generate(&list(GARDEN), None, Effort::Quick, Seed(0), &progress);
    assert_eq!(progress.fraction(), 1.0);
}

#[test]
fn filling_joins_words_that_lie_apart() {
    let across =
        |row, word: &str| Placement::new(Position::new(row, 0), Direction::Across, word.parse().unwrap());
    let board = Board::with_words(Size::square(9), [across(2, "tiger"), across(5, "eagle")]).unwrap();
    let filled = fill(&board, &list("tiger tree"), Effort::Quick, Seed(0), &Progress::default());
    assert_eq!(filled.words().len(), 3);
    assert_legal(&filled, &list("tiger eagle tree"));
}

#[test]
fn filling_an_empty_board_keeps_its_size_and_title() {
    let mut board = Board::new(Size::new(8, 11)).unwrap();
    board.about.title = "Garden".into();
    let filled = fill(&board, &list(GARDEN), Effort::Quick, Seed(0), &Progress::default());
    assert_legal(&filled, &list(GARDEN));
    assert_eq!((filled.size(), &filled.about), (board.size(), &board.about));
    assert!(filled.words().len() > 5);
}

#[test]
fn a_board_from_a_short_list_has_no_room_for_another_of_its_words() {
    let words = list(GARDEN);
    for seed in 0..8 {
        let board = quick(&words, Some(Size::square(10)), seed);
        assert_eq!(fill(&board, &words, Effort::Quick, Seed(seed), &Progress::default()), board);
    }
}
