use crate::arcade::{Dice, Seed};
use crate::games::crosswords::formats::samples::{ANIMALS, awkward_text, puzzle, random_board, refusal};
use crate::games::crosswords::formats::{Format, write_board};
use crate::games::crosswords::model::{About, Board};

fn animals() -> Board {
    Board::of("5x7", &["Ab H TIGER", "Ad V GOAT"])
}

fn saved(board: &Board) -> String {
    String::from_utf8(write_board(board, Format::Board).unwrap().bytes).unwrap()
}

#[test]
fn a_board_is_saved_as_other_programs_save_it_with_its_clues_after_the_picture() {
    let mut board = animals();
    assert_eq!(saved(&board), ANIMALS);
    board.about.title = "Zoo".to_owned();
    board.set_clue(0, Some("Striped cat".into()));
    let section = "\n[clues 1]\ntitle: Zoo\nauthor:\ncopyright:\nnotes:\n\nTIGER: Striped cat\nGOAT:\n";
    assert_eq!(saved(&board), format!("{ANIMALS}{section}"));
}

#[test]
fn a_file_as_people_type_it_reads_like_a_clean_one() {
    let files: [Vec<u8>; 12] = [
        ANIMALS.into(),
        ANIMALS.replace('\n', "\r\n").into(),
        ANIMALS.replace("\n\n", "\n").into(),
        ANIMALS.replace(' ', "\t").into(),
        format!("\u{feff}{ANIMALS}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "5X7\rab h tiger\rAD v Goat".into(),
        "\n\n 5 × 7 \n\nAb  H  TIGER \n\n\nAd V GOAT\n\n".into(),
        "# Zoo\n5x7 # small\n// cats\nAb H TIGER # striped\nAd V GOAT\n".into(),
        "5x7,,\nAb,H,\"TIGER\"\n,,\nAd;V;GOAT\n".into(),
        "5x7\n1. Ab H TIGER\n- Ad V GOAT\n".into(),
        "5x7\nAb H TIGER\nAd V GOAT\n\n |a|b|c\n-+-+-+-\nA| |\x1b[32mT\x1b[0m|I\n".into(),
        "5x7\nAb H TIGER\n\n  a b\nA   X\n[Clues]\nAd V GOAT".into(),
    ];
    for file in files {
        let puzzle = puzzle(&file);
        assert_eq!((puzzle.board(), puzzle.warnings), (Ok(animals()), vec![]), "{}", file.escape_ascii());
    }
}

#[test]
fn a_picture_without_gaps_is_ignored_though_its_rows_look_like_words() {
    let words = "3x7\nAa V SO\nAc V AH\nBe H CAT\nCa H HI\n";
    for picture in [" abcdefg\nAS A\nBO H CAT\nCHI\n", "  abcdefg\nA S A\nB O H CAT\nC HI\n"] {
        assert_eq!(puzzle(format!("{words}\n{picture}")), puzzle(words));
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let cases = [
        ("\n27 x 5", "line 2: \"27 x 5\" is not a board's size: a board has from 1 to 26 rows and columns"),
        ("5x7\nAe H TIGER", "line 2: TIGER runs off the 5x7 board"),
        ("5x7\nAb H TIGER\nAd V BOAT", "line 3: BOAT needs B at Ad, where TIGER has G"),
        ("5x7\nAb H TIGER\nAe H ERA", "line 3: ERA overlaps TIGER at Ae"),
        ("5x7\nAb H TIGER\n\nAd X GOAT", "line 4: \"X\" is not a direction: H is across and V is down"),
        ("5x7\nAb H TIGER\n\nA4 V GOAT", "line 4: \"A4\" is not a position"),
        ("5x7\nAb H", "line 2: the word is missing after \"Ab H\""),
        ("5x7\nAb H R2D2", "line 2: \"R2D2\" is not a word: '2' is not a letter"),
        ("5x26\nAa H OX Ca H EMU", "line 2: each word needs a line of its own"),
        ("5x7\nTIGER", "line 2: \"TIGER\" is not a position, a direction and a word"),
        ("5x7\n[clues 1]\nStriped cat", "line 3: \"Striped cat\" is not a word, a colon and a clue"),
        ("5x7\n[clues 2]", "line 2: the clues are in version 2 of their format, and this release reads"),
    ];
    for (file, expected) in cases {
        assert!(refusal(file).starts_with(expected), "{}", refusal(file));
    }
}

#[test]
fn clues_typed_by_hand_find_their_words_and_the_rest_are_reported() {
    let file = "5x9\nAa H ice cream\nCa H OX\nEa H OX\n\nGOAT\n[clues 1]\nTitle : Mix\nnotes: One\nnotes: Two\n\
                ice-cream:Cold: sweet # 1\nEa H OX: Second\nBb V ox: Moved\nLION: King\nOX: Third";
    let puzzle = puzzle(file);
    let mut board =
        Board::of("5x9", &["Aa H ICECREAM: Cold: sweet # 1", "Ca H OX: Moved", "Ea H OX: Second"]);
    board.about = About { title: "Mix".to_owned(), notes: "One\nTwo".to_owned(), ..About::default() };
    assert_eq!(puzzle.board(), Ok(board));
    let warnings = [
        "line 2: read as the one word ICECREAM",
        "line 6: \"GOAT\" is not a word, and is ignored",
        "line 14: \"LION\" is not on the board, so \"King\" is left out",
        "line 15: \"OX\" has a clue already, so \"Third\" is left out",
    ];
    assert_eq!(puzzle.warnings, warnings);
}

#[test]
fn saving_and_loading_returns_the_same_board_and_clues() {
    let dice = &mut Dice::new(Seed::of("board files"));
    for _ in 0..300 {
        let mut board = random_board(dice);
        for word in 0..board.words().len() {
            board.set_clue(word, (dice.below(3) > 0).then(|| awkward_text(dice).into()));
        }
        let [title, author, copyright, first, second] = [(); 5].map(|()| awkward_text(dice));
        board.about = About { title, author, copyright, notes: format!("{first}\n{second}") };
        let file = saved(&board);
        let loaded = puzzle(&file);
        assert_eq!((loaded.board(), loaded.warnings), (Ok(board), vec![]), "{file}");
    }
}

#[test]
fn a_line_end_in_a_clue_cannot_add_a_word() {
    let written = write_board(&Board::of("5x7", &["Aa H OX: One\nCa H EMU"]), Format::Board).unwrap();
    assert_eq!(puzzle(written.bytes).board(), Ok(Board::of("5x7", &["Aa H OX: One Ca H EMU"])));
    assert_eq!(written.losses, ["line ends and control characters in the text of OX are left out"]);
}

#[test]
fn the_sample_with_a_styled_clue_and_a_spelling_is_written_back_unchanged() {
    let sample = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/board-spelled-v1.txt"));
    let board = puzzle(sample).board().unwrap();
    assert_eq!(board.words()[0].spelling.as_deref(), Some("sea lion"));
    assert_eq!(saved(&board), sample);
}
