use crate::games::crosswords::formats::Puzzle;
use crate::games::crosswords::formats::samples::{
    RING_TEXT, edited, listed, puzzle, refusal, styled, unread,
};

fn ring(changes: &[(&str, &str)]) -> Puzzle {
    puzzle(edited(RING_TEXT, changes))
}

#[test]
fn other_spellings_of_the_same_puzzle_read_alike() {
    let files = [
        RING_TEXT.replace('\t', ""),
        RING_TEXT.replace("\n<", "\n\n  <"),
        edited(
            RING_TEXT,
            &[("ACROSS PUZZLE V2", "across puzzle"), ("<TITLE>\n", "<title>"), ("3x3", "3 X 3")],
        ),
        edited(RING_TEXT, &[("o.1", "o.@"), ("1:OW:O", "@:OW"), ("MARK;", "MARK")]),
    ];
    for file in files {
        assert_eq!(puzzle(&file), puzzle(RING_TEXT), "{file}");
    }
}

#[test]
fn a_small_letter_is_a_circle_only_by_the_flag() {
    assert!(ring(&[("\tMARK;\n", "")]).grid.squares().all(|(_, square)| !square.circled));
}

#[test]
fn a_clue_may_be_empty_or_formatted_or_look_like_a_tag() {
    let read = ring(&[("Pet & hunter", ""), ("Come first", "<GASP>"), ("moos", "<i>moos</i>")]);
    assert_eq!(listed(&read.grid)[..2], ["1H CAT", "3H WIN <GASP>"]);
    assert_eq!((styled(&read.grid)[1].as_str(), read.warnings), ("It <i>moos</i>", vec![]));
}

#[test]
fn what_is_odd_or_lost_is_reported() {
    let read = ring(&[
        ("o.1", "o:1"),
        ("\tCome first\n", ""),
        ("1:OW", "1:[72]"),
        ("<SIZE>", "<DATE>\nMay\n<SIZE>"),
    ]);
    let warnings = [
        "this diagramless puzzle is shown with its blocks",
        "line 19: the file has 1 clue for 2 words across, so clues may be out of place",
    ];
    assert_eq!(read.warnings, warnings);
    let lost = [
        r#"the section "DATE" is left out"#,
        "line 18: the picture in a cell is left out, and its letter kept",
    ];
    assert_eq!(unread(&read), lost);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let cases = [
        ("3x3", "3x4", r#"line 9: the size is given as "3x4", but the grid has 3 columns and 3 rows"#),
        ("WIN", "WI", "line 13: this row of the grid has 2 cells, and the first has 3"),
        ("1:OW:O", "OW", r#"line 16: "OW" is not a rebus, such as 1:STAR:S"#),
        ("<DOWN>", "<ACROSS>", "line 20: this section is at line 17 already"),
        ("<DOWN>", "", "the file has no <DOWN> section, or is cut short"),
        ("<TITLE>", "", r#"line 3: "Ring" is under no tag, such as <TITLE>"#),
    ];
    for (old, new, expected) in cases {
        assert_eq!(refusal(edited(RING_TEXT, &[(old, new)])), expected);
    }
}
