use serde_json::{Value, json};

use crate::games::crosswords::formats::samples::{FANCY, RING, listed, puzzle, refusal, styled, unread};
use crate::games::crosswords::formats::{Format, Puzzle};
use crate::games::crosswords::model::{Cell, Position};

/// The ring with some of its fields replaced.
fn changed(fields: &Value) -> String {
    let mut root: Value = serde_json::from_str(RING).unwrap();
    root.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    root.to_string()
}

fn ring(fields: &Value) -> Puzzle {
    puzzle(changed(fields))
}

#[test]
fn a_plain_puzzle_reads_in_full() {
    let grid = puzzle(RING).grid;
    assert_eq!(
        listed(&grid),
        ["1H CAT Pet & hunter", "3H WIN Come first", "1V COW It moos", "2V TOWN Small city"]
    );
    assert_eq!((grid.about.author.as_str(), grid.about.notes.as_str()), ("Zoë", "One\nTwo"));
    assert!(grid.square(Position::new(1, 0)).unwrap().circled);
    assert_eq!(grid.square(Position::new(1, 2)).unwrap().entry.as_deref(), Some("OO"));
}

#[test]
fn named_styles_gaps_given_letters_headings_and_links_are_read() {
    let grid = puzzle(FANCY).grid;
    assert_eq!(listed(&grid), ["1H OX Beast", "2H UP Aloft", "3/1V PION Particle"]);
    assert_eq!(*grid.cell(Position::new(1, 2)), Cell::Omitted);
    assert_eq!(grid.square(Position::new(1, 0)).unwrap().given.as_deref(), Some("N"));
    assert_eq!(grid.words()[0].heading.as_deref(), Some("Waagerecht"));
    let from_the_left =
        FANCY.replace("[1, 0,", r#"[1, {"style": {"barred": "RT"}},"#).replace("\"L\"", "\"B\"");
    assert_eq!(puzzle(from_the_left).grid, grid);
}

#[test]
fn other_spellings_of_the_same_grid_read_alike() {
    let circled = json!({"style": {"shapebg": "circle"}});
    let spellings = [
        json!({"dimensions": {"width": "3", "height": 3.0}}),
        json!({"dimensions": null, "kind": "https://ipuz.org/crossword"}),
        json!({"block": "*", "empty": ":", "saved": [["c", "", ":"], [null, "*", {"value": "OO"}]],
               "puzzle": [["1", ":", "2"], [circled, "*", ":"], [{"cell": 3}, ":", ":"]]}),
        json!({"puzzle": [[0, 0, 0], [circled, 0, 0], [0, 0, 0]]}),
        json!({"solution": [[{"value": "c"}, ["A"], {"Across": "T", "Down": "t"}], ["O", null, "ow"], ["W", "I", "N"]]}),
    ];
    for fields in spellings {
        assert_eq!(ring(&fields), puzzle(RING), "{fields}");
    }
    assert_eq!(puzzle(RING.replace("It moos", "It\nmoos")), puzzle(RING));
}

#[test]
fn every_form_of_clue_finds_its_cells() {
    let cases = [
        (json!({"Down": ["A", {"number": "", "clue": "B"}]}), vec!["1V COW A", "2V TOWN B"]),
        (json!({"Down": [["2", "<i>A</i>"], "B"]}), vec!["2V TOWN A", "1V COW B"]),
        (
            json!({"Across": [{"numbers": [1, 2], "clue": "A", "enumeration": "3 4"}]}),
            vec!["1/2H CATTOWN A (3,4)"],
        ),
        (json!({"Across": [{"number": 1, "clue": "A", "enumeration": 3}]}), vec!["1H CAT A"]),
        (json!({"Across": [["3, 1 down", "A"]]}), vec!["3, 1 downH WINCOW A"]),
        (json!({"Zones": [{"label": "Z", "clue": "A", "cells": [[1, 3], [1, 1]]}]}), vec!["ZV WC A"]),
        (json!({"Zones": [{"label": "Z", "clue": "A", "cells": [[0, 2], [0, 0]]}]}), vec!["ZV WC A"]),
        (json!({"Clues": [[2, "A"]], "Diagonal Up": [[3, "B"]]}), vec!["3H W B", "2V TOWN A"]),
        (json!({"Down": [[9, "Nowhere"]]}), vec!["9V  Nowhere"]),
        (json!(null), vec!["1H CAT", "3H WIN", "1V COW", "2V TOWN"]),
    ];
    for (clues, expected) in cases {
        assert_eq!(listed(&ring(&json!({"clues": clues})).grid), expected);
    }
}

#[test]
fn what_cannot_be_checked_or_shown_says_so() {
    assert_eq!(
        ring(&json!({"solution": null})).warnings,
        ["the file has no solution, so nothing can be checked"]
    );
    let shaded = puzzle(RING.replace(r#""shapebg": "circle""#, r#""highlight": true"#));
    assert_eq!(shaded.grid, puzzle(RING).grid);
    assert_eq!(shaded.warnings, ["the shading of 1 cell is shown as circles"]);
}

#[test]
fn alternative_solutions_are_not_dropped_silently() {
    let solution =
        json!([[["C", "B"], "A", {"Across": "T", "Down": "D"}], ["O", "#", "OW"], ["W", "I", "N"]]);
    let either = ring(&json!({"solution": solution}));
    assert_eq!(either.grid, puzzle(RING).grid);
    assert_eq!(either.warnings, ["only the first of several solutions is kept for 2 cells"]);
}

#[test]
fn every_conversion_names_what_was_not_read() {
    let rich = ring(&json!({
        "saved": null, "title": "<i>Ring</i>", "publisher": "The Ring", "explanation": "It goes round", "editor": "", "date": null,
        "notes": "<IMG src='ring.png'>", "styles": {"spare": {"shapebg": "heart", "imagebg": "heart.png"}},
        "clues": {"Down": [{"number": 1, "clue": "<u>Moo</u>", "answer": "COW", "hints": ["Milk"], "tags": []},
                           [2, "Small city"]]},
    }));
    let unread = [
        r#"the puzzle's fields "explanation" and "publisher" are left out"#,
        r#"the clues' field "hints" is left out"#,
        r#"the cells' style field "imagebg" is left out"#,
        "the shapes in cells all become circles",
        "the pictures in the text are left out",
        "the underlining, colours and other such formatting in the text are left out",
        "the italics and other formatting in the title, credits or notes are left out",
    ];
    assert!(rich.warnings.is_empty());
    for format in [Format::Puz, Format::Ipuz, Format::Html] {
        assert_eq!(rich.write(format).unwrap().losses, unread);
    }
    let unsolved = ring(&json!({"solution": null, "clues": {"Down": [{"number": 1, "answer": "COW"}]}}));
    assert_eq!(unsolved.write(Format::Ipuz).unwrap().losses, [r#"the clues' field "answer" is left out"#]);
}

#[test]
fn italic_clues_stay_italic() {
    let grid = puzzle(include_bytes!("../../../../../tests/cases/italic-clues.ipuz")).grid;
    assert!(styled(&grid).iter().map(|clue| clue.starts_with("<i>")).eq([true, false, true, false]));
}

#[test]
fn a_diagramless_puzzle_is_numbered_from_its_solution() {
    let file = include_str!("../../../../../tests/cases/diagramless-plain-numbers.ipuz");
    for file in [file.to_owned(), file.replace("\"#\"", "null")] {
        let read = puzzle(file);
        assert_eq!(
            listed(&read.grid),
            ["1H CAT Pet that purrs", "3H WET Damp", "1V COW Milk giver", "2V TOT Small child"]
        );
        assert_eq!(read.grid.squares().filter(|(_, square)| square.label.is_some()).count(), 3);
        assert_eq!(read.warnings, ["this diagramless puzzle is shown with its blocks"]);
    }
}

#[test]
fn lengths_follow_other_brackets_and_a_colour_and_a_kind_are_reported() {
    let read = puzzle(include_bytes!("../../../../../tests/cases/enumeration.ipuz"));
    assert_eq!(listed(&read.grid)[0], "1H CAT Jazz fan (slang) (1,2)");
    assert_eq!(
        unread(&read),
        [r#"the puzzle's kind "crypticcrossword" is left out"#, "the colour of 1 cell is left out"]
    );
}

#[test]
fn lengths_are_shown_once_or_reported() {
    let cases = [
        ("Pet (1,2)", "1 2", true, "Pet (1,2)", 0),
        ("Pet (3)", "3", true, "Pet (3)", 0),
        ("Pet", "3, two words", true, "Pet (3, two words)", 0),
        ("Pet", "5", true, "Pet (5)", 0),
        ("Pet", "3", true, "Pet", 1),
        ("Pet", "1,2", false, "Pet", 1),
    ];
    for (clue, lengths, is_shown, expected, lost) in cases {
        let clues = json!({"Across": [{"number": 1, "clue": clue, "enumeration": lengths}]});
        let read = ring(&json!({"clues": clues, "showenumerations": is_shown}));
        assert_eq!((styled(&read.grid), unread(&read).len()), (vec![expected.to_owned()], lost));
    }
}

#[test]
fn a_refusal_names_the_cause() {
    let everywhere = vec![json!({"cells": vec![[1, 1]; 101]}); 2000];
    let cases = [
        (
            json!({"kind": ["http://ipuz.org/sudoku#1"]}),
            "this puzzle is of the kind \"sudoku\", and only crosswords can be opened",
        ),
        (
            json!({"dimensions": {"width": 9999, "height": 3}}),
            "the grid is 3x9999, and the limit is from 1x1 to 100x100",
        ),
        (
            json!({"puzzle": [[1, 0, 2], [0, 0], [3, 0, 0]]}),
            "the grid is said to be 3x3, but row 2 has 2 cells",
        ),
        (json!({"clues": {"Down": vec![""; 20_001]}}), "the file is past the limit of 20,000 clues"),
        (json!({"clues": {"Down": everywhere}}), "the answers together are past the limit of 200,000 cells"),
        (json!({"clues": {"Down": [{"numbers": vec![1; 65]}]}}), "a clue is past the limit of 64 parts"),
    ];
    for (fields, expected) in cases {
        assert_eq!(refusal(changed(&fields)), expected);
    }
    assert_eq!(refusal(&RING[..30]), "line 2: the file is cut short: download it again");
    assert_eq!(refusal("ipuz(\n{\n\"a\" 1})"), "line 3: this is not the JSON of an .ipuz file: expected `:`");
    assert_eq!(refusal("{\"name\": 1}"), "this is JSON, but not an .ipuz file: it has no kind");
}

#[test]
fn everything_survives_writing() {
    let marks = changed(&json!({"block": "*", "puzzle": [[1, 0, 2], [0, "*", 0], [3, 0, 0]], "saved": null,
        "solution": [["#", "0", "7"], ["O", "*", "O"], ["W", "I", "N"]]}));
    assert_eq!(listed(&puzzle(&marks).grid)[0], "1H #07 Pet & hunter");
    for file in [RING, FANCY, &marks] {
        assert_eq!(puzzle(puzzle(file).write(Format::Ipuz).unwrap().bytes).grid, puzzle(file).grid);
    }
}
