use std::fs;

use crate::games::Failure;
use crate::games::crosswords::formats;
use crate::games::crosswords::model::Pattern;
use crate::testing::Home;

fn home() -> Home {
    let home = Home::new();
    home.write("grid.txt", "b..\n...\n...\n");
    home.write("words.txt", "BAT;60;Night flier\nORE;50;Mined rock\nWED;50;Marry\nBOW;30;Fiddle stick\nARE;50;Exist\nTED;50;Talk brand\n");
    home
}

fn run(home: &Home, command: &str) -> Result<String, Failure> {
    home.print(&format!("crossword {command}")).map(|printout| printout.output)
}

fn refusal(home: &Home, command: &str) -> String {
    run(home, command).unwrap_err().to_string()
}

#[test]
fn fill_prints_the_rows_in_the_form_of_the_pattern() {
    let home = home();
    let printout = home.print("crossword fill ~/grid.txt --words ~/words.txt").unwrap();
    assert!(
        ["BAT\nORE\nWED\n", "BOW\nARE\nTED\n"].contains(&&*printout.output) && printout.remarks.is_empty()
    );
    let from_lexicon = run(&home, "fill ~/grid.txt --seed 3").unwrap();
    assert!(from_lexicon.starts_with('B') && from_lexicon.parse::<Pattern>().unwrap().is_full());
    assert_eq!(run(&home, "fill ~/grid.txt --seed 3").unwrap(), from_lexicon);
}

#[test]
fn a_turkish_list_gives_the_pattern_its_capitals() {
    let home = home();
    home.write("tr.txt", "iki\nılık\nkız\nışık\n");
    home.write("grid.txt", "i..");
    assert_eq!(run(&home, "fill ~/grid.txt --words ~/tr.txt").unwrap(), "İKİ\n");
}

#[test]
fn both_generators_take_a_lowest_score() {
    let home = home();
    assert!(
        refusal(&home, "fill ~/grid.txt --words ~/words.txt --min-score 31")
            .contains("grid.txt: no fill exists")
    );
    let board = run(&home, "generate --words ~/words.txt --min-score 31 --size 9x9 --seed 1").unwrap();
    assert!(board.contains("BAT") && !board.contains("BOW"));
    assert!(
        refusal(&home, "generate --words ~/words.txt --min-score 61")
            .ends_with("words.txt: no word has a score of 61 or more; the highest is 60")
    );
}

#[test]
fn a_bad_pattern_names_its_file_and_line() {
    let home = home();
    home.write("grid.txt", "...\n..\n");
    assert!(
        refusal(&home, "fill ~/grid.txt")
            .ends_with("grid.txt, line 2: this row has 2 cells, and the one on line 1 has 3")
    );
}

#[test]
fn an_output_gets_the_rows_or_a_puzzle_and_replaces_only_an_earlier_one() {
    let home = home();
    let fill = |output: &str| run(&home, &format!("fill ~/grid.txt --words ~/words.txt -o ~/{output}"));
    for output in ["out.txt", "out.txt", "out.puz", "out.puz"] {
        assert_eq!(fill(output), Ok(String::new()));
    }
    assert!(fs::read_to_string(home.path().join("out.txt")).unwrap().ends_with("ED\n"));
    let puzzle = formats::open(&home.path().join("out.puz")).unwrap().board().unwrap();
    assert!(puzzle.words().len() == 6 && puzzle.words().iter().all(|word| word.clue.is_some()));
    for kept in ["grid.txt", "words.txt"] {
        assert!(fill(kept).unwrap_err().to_string().ends_with("--force replaces it"), "{kept}");
    }
}

#[test]
fn a_style_makes_a_clued_puzzle_in_any_format() {
    let home = home();
    let printed = run(&home, "generate --style midi --seed 5").unwrap();
    assert!(printed.starts_with("9 x 9\n") && printed.contains("title: Midi, easy clues\n"));
    assert_ne!(run(&home, "generate --style midi --seed 5 --clues hard").unwrap(), printed);
    for name in ["m.puz", "m.ipuz", "m.html"] {
        let printout = home.print(&format!("crossword generate --style midi --seed 5 -o ~/{name}")).unwrap();
        assert_eq!(printout.remarks, [""; 0], "{name}");
    }
    let [board, puzzle] = [
        formats::read(printed.as_bytes(), None).unwrap(),
        formats::open(&home.path().join("m.puz")).unwrap(),
    ];
    assert_eq!(board.grid, puzzle.grid);
}

#[test]
fn a_date_gives_the_daily_of_an_earlier_day_only() {
    let home = home();
    let today = home.services().calendar.today();
    let daily = |day| run(&home, &format!("generate --style mini --date {day}"));
    let yesterday = today.yesterday().unwrap();
    assert!(daily(yesterday).unwrap().contains(&format!("title: Daily mini {yesterday}\n")));
    assert_eq!(daily(yesterday), daily(yesterday));
    for day in [today, today.tomorrow().unwrap()] {
        assert!(matches!(daily(day), Err(Failure::Usage(cause)) if cause.contains("a day before today")));
    }
}

#[test]
fn two_forms_of_a_word_are_better_than_no_fill() {
    let home = home();
    home.write("grid.txt", "CRATE#CRATE.");
    assert!(run(&home, "fill ~/grid.txt").unwrap().starts_with("CRATE#CRATE"));
}

#[test]
fn a_pattern_that_is_taken_for_a_board_says_what_opens_it() {
    assert!(
        refusal(&home(), "check ~/grid.txt").contains("this is a pattern, with no clues; `crossword build`")
    );
}
