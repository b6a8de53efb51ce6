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
fn hangs_from(board: &Board, roots: usize) -> bool {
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
    assert!(hangs_from(board, 1), "the board is connected");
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
        assert!(!new.is_empty() && hangs_from(&filled, 6));
        assert!(entries(new).is_subset(&runs(&filled)), "nothing touches a new word's ends");
        assert!(runs(&filled).is_subset(&(&runs(&board) | &entries(new))), "no accident is new");
        for word in new {
            assert_eq!(filled.words().iter().filter(|other| other.answer == word.answer).count(), 1);
        }
    }
}
