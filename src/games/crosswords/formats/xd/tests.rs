use crate::games::crosswords::formats::samples::{RING_XD, edited, listed, puzzle, refusal, styled, unread};
use crate::games::crosswords::formats::{Puzzle, SourceFormat, read};
use crate::games::crosswords::model::{Cell, Position};

fn ring(changes: &[(&str, &str)]) -> Puzzle {
    puzzle(edited(RING_XD, changes))
}

#[test]
fn other_spellings_of_the_same_puzzle_read_alike() {
    let headed = "## Clues\nD1. It moos ~ COW\nD2. Small\ncity ~ T1N\nA1. Pet &amp; hunter ~ cat\nA3. Come first\n\
                  ## Design\n<style>O { background: circle }</style>\n\n...\nO#.\n...\n## NOTES\n\nTwo\n\
                  ## Grid\n\nCAT\nO.1\nWIN\n## Metadata\ntitle: Ring\nauthor: Zoë\ncopyright: © 2026\ndate: Not set\n\
                  description: One\nrebus: 1=OW,2=X\n";
    let files = [
        headed.to_owned(),
        edited(
            headed,
            &[
                ("<style>O { background: circle }</style>", ""),
                ("title", "design: O={ background: circle }\ntitle"),
            ],
        ),
        edited(RING_XD, &[(" ~ CAT", "\u{a0}~\u{a0}CAT"), (" ~ WIN", "\t~\tWIN"), ("D1.", "\x1b[1mD1.")]),
        RING_XD.replace("\n\n\n", "\n\n"),
        RING_XD.replace('\n', " \n  "),
        RING_XD.replacen("\n\n\n", "\n", 2),
        edited(RING_XD, &[("Rebus: 1=OW", "Special: circle"), ("o#1", "o#?")]),
        edited(RING_XD, &[("CAT\no#1", "C.T\no#1")]),
    ];
    for file in files {
        assert_eq!(puzzle(&file), puzzle(RING_XD), "{file}");
    }
}

#[test]
fn markup_becomes_formatting_or_text() {
    let cases = [
        ("{/Jaws {*2*}/} H{~2~}O x{^n^}", "<i>Jaws </i><b><i>2</i></b> H<sub>2</sub>O x<sup>n</sup>"),
        ("{_a_} {-b-} {=c=} {@d|https://e@} {# f | #123 | #456 #}", "a b c d f"),
        (
            "{![a.png|An ox|9]!} {!A cow | src: b.png!} {![c.png]!}",
            "[picture: An ox] [picture: A cow] [picture]",
        ),
        (r"a {\~\} b{\\}c ~ d", "a ~ b c ~ d"),
        ("{1, 2} {/ <b> {", "{1, 2} {/ &lt;b&gt; {"),
    ];
    for (written, expected) in cases {
        assert_eq!(styled(&ring(&[("Pet & hunter", written)]).grid)[0], expected);
    }
}

#[test]
fn gaps_bars_and_given_letters_are_read() {
    for gap in ["_", "."] {
        let grid = puzzle(format!("OX#\nN{gap}#\n\nA1. Beast ~ OX\nD1. Lit ~ ON")).grid;
        assert_eq!(*grid.cell(Position::new(1, 1)), Cell::Omitted);
    }
    let barred = "## Grid\nOXUP\n## Clues\nA1. Beast ~ OX\nA2. Aloft ~ UP\n## Design\nA, B {\nbar-left: true\n}\n..B.\n## Start\n.X..";
    let grid = puzzle(barred).grid;
    assert_eq!(listed(&grid), ["1H OX Beast", "2H UP Aloft"]);
    assert_eq!(grid.square(Position::new(0, 1)).unwrap().given.as_deref(), Some("X"));
}

#[test]
fn a_puzzle_without_its_answers_has_dots_for_letters() {
    for top in ["...", "CA."] {
        let read = puzzle(format!("Title: Ring\n\n\n{top}\n.#.\n...\n\n\nA1. a\nA3. b\n\nD1. c\nD2. d\n"));
        assert_eq!(listed(&read.grid), ["1H  a", "3H  b", "1V  c", "2V  d"]);
    }
}

#[test]
fn a_split_character_breaks_an_answer_into_words() {
    for answer in ["C/AT", "CAT // C/AT"] {
        let read = ring(&[("Rebus", "SplitCharacter: /\nRebus"), ("~ CAT", &format!("~ {answer}"))]);
        assert_eq!(read.grid.words()[0].enumeration().unwrap().to_string(), "(1,2)");
        assert!(read.warnings.is_empty());
    }
}

#[test]
fn the_first_of_several_solutions_is_kept() {
    let files = [
        ring(&[("1=OW", "1=OW 2=A|O"), ("CAT\n", "C2T\n"), ("~ CAT", "~ CAT ~ COT")]),
        ring(&[("1=OW", "1=OW 2=A 2=O"), ("CAT\n", "C2T\n")]),
        ring(&[("CAT\n", "C*T\n"), ("~ CAT", "~ CAT\nA1 ^alt: COT")]),
    ];
    for read in files {
        assert_eq!(read.grid, puzzle(RING_XD).grid);
        assert_eq!(read.warnings, ["only the first of several solutions is kept for 1 cell"]);
    }
}

#[test]
fn a_clue_finds_its_word_in_any_numbering_and_any_list() {
    let renumbered = ring(&[("A3.", "A7.")]).grid;
    assert_eq!(listed(&renumbered)[1], "7H WIN Come first");
    assert_eq!(renumbered.square(Position::new(2, 0)).unwrap().label.as_deref(), Some("7"));
    assert_eq!(ring(&[("A1.", "1."), ("D1.", "1.")]), puzzle(RING_XD));
    let themed = ring(&[("Rebus", "Cluegroup: T=Theme\nRebus"), ("A3.", "T1. Round ~ RING\nA3.")]);
    assert_eq!(themed.grid.words()[1].heading.as_deref(), Some("Theme"));
    assert_eq!(themed.warnings, ["the file does not say where to answer 1 clue"]);
}

#[test]
fn what_is_odd_is_a_warning_with_its_line() {
    let read = ring(&[
        ("Rebus", "By me\nSpecial: shaded\nRebus"),
        ("~ CAT", "~ COT"),
        ("A3. Come first ~ WIN", "A1. Tom"),
    ]);
    let expected = [
        r#"line 4: "By me" is not a header such as Title: Pets, and is ignored"#,
        "the shading of 1 cell is shown as circles",
        r#"line 14: the answer is "COT", but the grid has "CAT""#,
        r#"line 15: the second clue "Tom" is left out"#,
        "the file has no clue for 1 word",
    ];
    assert_eq!(read.warnings, expected);
}

#[test]
fn a_conversion_names_what_was_not_read() {
    let read = ring(&[
        ("Title", "<!--\nA draft\n-->\nEditor: Ed\nTitle"),
        ("It moos ~ COW", "{@It|https://cow@} moos ~ COW\nD1 ^Hint: Milk"),
        ("Two\n", "Two\n## Metapuzzle\nRING\n## Design\nO { border: thick }"),
    ]);
    assert_eq!(read.grid, puzzle(RING_XD).grid);
    let expected = [
        "the text of 1 comment is left out",
        r#"the section "metapuzzle" is left out"#,
        r#"the header "editor" is left out"#,
        r#"the clues' field "hint" is left out"#,
        r#"the design's field "border" is left out"#,
        "the links in the text are left out",
    ];
    assert_eq!(unread(&read), expected);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let cases = [
        ("WIN\n", "WINS\n", "line 9: this row of the grid has 4 cells, and the first has 3"),
        ("D1.", "Dx", r#"line 15: "Dx It moos ~ COW" is not a clue, such as A1. Pet ~ CAT"#),
        ("1=OW", "OW", r#"line 4: "OW" is not a rebus, such as 1=STAR"#),
        ("Author", "<!-- Author", "line 2: this comment has no --> to end it"),
        ("CAT\no#1\nWIN\n", "", "the file has no grid"),
    ];
    for (old, new, expected) in cases {
        assert_eq!(refusal(edited(RING_XD, &[(old, new)])), expected);
    }
    assert_eq!(
        refusal(format!("OX\n\n{}", "A1. ~ OX\n".repeat(20_001))),
        "the file is past the limit of 20,000 clues"
    );
    assert_eq!(read(b"Title: Ring", Some(SourceFormat::Xd)).unwrap_err().cause, "the file has no grid");
}

#[test]
fn notes_may_have_tildes_and_numbers() {
    let notes = "Two ~ or so\n\n1. About ~3 minutes";
    assert_eq!(ring(&[("Two", notes)]).grid.about.notes, format!("One\n{notes}"));
}

#[test]
fn digits_in_an_answer_that_is_written_out_are_no_keys() {
    let read = puzzle("Rebus: 1=AB\n\n1?\n\nA1. Code ~ AB1");
    assert_eq!(listed(&read.grid), ["1H AB1 Code"]);
}
