use encoding_rs::{ISO_8859_2, WINDOWS_1252};

use crate::games::crosswords::formats::samples::{
    RING_JPZ, edited, listed, puzzle, refusal, styled, unread, zipped,
};
use crate::games::crosswords::formats::{Puzzle, SourceFormat, read};
use crate::games::crosswords::model::{Cell, Position};

fn ring(changes: &[(&str, &str)]) -> Puzzle {
    puzzle(edited(RING_JPZ, changes))
}

fn first_clue(xml: &str) -> String {
    styled(&ring(&[("Pet &amp; hunter", xml)]).grid).remove(0)
}

/// The ring with a document type, and with this for its title.
fn with_entities(declarations: &str, title: &str) -> String {
    let doctype = format!("<!DOCTYPE puzzle [{declarations}]><crossword-compiler ");
    edited(RING_JPZ, &[("<crossword-compiler ", &doctype), ("Ring", title)])
}

#[test]
fn other_spellings_of_the_same_puzzle_read_alike() {
    let prefixed = RING_JPZ.replace("</", "</p:").replace("xmlns=", "xmlns:p=").replace("<c", "<p:c");
    let prefixed = ["r", "m", "t", "d", "b", "g", "w"]
        .iter()
        .fold(prefixed, |file, initial| file.replace(&format!("<{initial}"), &format!("<p:{initial}")));
    let files: [Vec<u8>; 7] = [
        prefixed.into(),
        RING_JPZ.replace(" xmlns=", " alphabet=").into(),
        edited(
            RING_JPZ,
            &[("ë", "&euml;"), ("&amp; ", "&&nbsp;"), ("<br/>", "<br>"), ("Come ", "Come\n   ")],
        )
        .into(),
        RING_JPZ.replace("<word id=\"", "<word id=\"unused").into(),
        with_entities("<!-- it's > --><!ENTITY r 'R&i;'><!ENTITY i \"in&#103;\">", "&r;").into(),
        WINDOWS_1252.encode(&RING_JPZ.replace("UTF-8", "ISO-8859-1")).0.into(),
        zipped(&[
            ("__MACOSX/._a.xml", b"\0"),
            ("a.png", b""),
            ("look.xml", b"<a/>"),
            ("a.XML", RING_JPZ.as_bytes()),
        ]),
    ];
    for file in files {
        assert_eq!(puzzle(&file), puzzle(RING_JPZ), "{}", file.escape_ascii());
    }
}

#[test]
fn the_declared_encoding_is_believed_unless_the_text_is_utf8() {
    let file = edited(RING_JPZ, &[("UTF-8", "iso-8859-2"), ("Ring", "Łódź"), ("©", "c")]);
    for bytes in [&ISO_8859_2.encode(&file).0, file.as_bytes()] {
        assert_eq!(puzzle(bytes).grid.about.title, "Łódź");
    }
}

#[test]
fn a_clue_keeps_its_formatting_as_elements_or_as_html() {
    assert_eq!(first_clue("<span>H<sub><i>2</i></sub>O</span> <b>x</b>"), "H<i><sub>2</sub></i>O <b>x</b>");
    assert_eq!(first_clue("<![CDATA[<i>Jaws</i> &amp; more]]>"), "<i>Jaws</i> &amp; more");
    assert_eq!(first_clue("The tag &lt;b&gt;, or x &lt; y"), "The tag &lt;b&gt;, or x &lt; y");
    assert_eq!(first_clue(&format!("{}Deep{}", "<i>".repeat(50_000), "</i>".repeat(50_000))), "<i>Deep</i>");
}

#[test]
fn bars_gaps_given_letters_and_progress_are_read() {
    let grid = ring(&[
        (r#"solution="A""#, r#"solution="A" left-bar="true" hint="true""#),
        (r#"solution="I""#, r#"solution="i" solve-state="e" right-bar="true""#),
        (r#"solution="N""#, r#"solution="N" type="clue" top-bar="true""#),
        ("block", "void"),
    ])
    .grid;
    let square = |row, column| grid.square(Position::new(row, column)).unwrap();
    assert!(square(0, 0).bar_right && square(2, 1).bar_right && square(1, 2).bar_below);
    assert_eq!(
        [&square(0, 1).given, &square(2, 2).given, &square(2, 1).entry].map(Option::as_deref),
        ["A", "N", "E"].map(Some)
    );
    assert_eq!(*grid.cell(Position::new(1, 1)), Cell::Omitted);
}

#[test]
fn linked_clues_lengths_and_spellings_are_read() {
    let grid = ring(&[
        (
            r#"<word id="1" x="1-3" y="1"/>"#,
            r#"<word id="1" x="1-3" y="1" solution="cat town"><cells x="3" y="1-3"/></word>"#,
        ),
        (r#"number="1">Pet"#, r#"number="1,2" format="3,4">Pet"#),
        (r#"word="4" number="2">Small city"#, r#"word="1" number="2" is-link="1">See 1"#),
    ])
    .grid;
    assert_eq!(
        listed(&grid),
        ["1,2H CATTOWN Pet & hunter (3,4)", "3H WIN Come first", "1V COW It moos", "2V TOWN See 1"]
    );
    assert_eq!(grid.words()[0].spelling.as_deref(), Some("cat town"));
}

#[test]
fn a_list_with_any_title_takes_its_direction_from_its_cells() {
    let grid = ring(&[("Across", "Horizontales"), ("Down", "Verticales")]).grid;
    assert_eq!(listed(&grid), listed(&puzzle(RING_JPZ).grid));
    assert_eq!(grid.words()[3].heading.as_deref(), Some("Verticales"));
}

#[test]
fn an_answer_away_from_its_number_is_a_warning() {
    let read = ring(&[(r#"word="4" number="2""#, r#"word="3" number="2""#)]);
    assert_eq!(read.warnings, ["the file answers 1 clue away from the cell with that number"]);
}

#[test]
fn the_clues_of_a_fake_list_are_tied_to_no_answers() {
    let read = ring(&[("</clues>", r#"</clues><clues fake="true"><clue word="3">Shuffled</clue></clues>"#)]);
    let fake = read.grid.words().iter().find(|word| word.clue.as_deref() == Some("Shuffled")).unwrap();
    assert_eq!(fake.cells, []);
    assert_eq!(read.warnings, ["the file does not say where to answer 1 clue"]);
}

#[test]
fn a_cell_may_cover_a_range() {
    let file = r#"<rectangular-puzzle><crossword><grid width="4" height="1">
        <cell x="1-2" y="1" solution="O" background-color="red"/>
        <cell x="3-4" y="1" type="block"><background-picture/></cell></grid></crossword></rectangular-puzzle>"#;
    let read = puzzle(file);
    assert_eq!(listed(&read.grid), ["1H OO"]);
    assert_eq!(
        read.warnings[..2],
        ["the shading of 2 cells is not shown", "the picture of 2 cells is not shown"]
    );
}

#[test]
fn html_in_a_puzzle_does_not_make_it_a_web_page() {
    let file = edited(RING_JPZ, &[("Pet &amp; hunter", r#"<html:i xmlns:html="h">Pet</html:i>"#)]);
    assert_eq!(styled(&puzzle(zipped(&[("a", file.as_bytes())])).grid)[0], "<i>Pet</i>");
    assert!(refusal(format!("<html><body>{file}")).starts_with("this is a web page"));
}

#[test]
fn a_picture_keeps_its_description_and_a_lost_style_is_reported() {
    let read = ring(&[("Pet &amp; hunter", r#"<img alt="An &lt;ox"/> <span style="color:red">x</span>"#)]);
    assert_eq!(read.grid.words()[0].clue.as_deref(), Some("[picture: An <ox] x"));
    assert!(unread(&read)[1].starts_with("the underlining, colours"));
}

#[test]
fn an_arrow_word_has_its_clues_in_its_cells() {
    let file = r#"<rectangular-puzzle><crossword><grid width="3" height="1">
        <cell x="1" y="1" type="clue"><clue word="7">Beast</clue></cell>
        <cell x="2" y="1" solution="O"/><cell x="3" y="1" solution="X"/></grid>
        <word id="7" x="2-3" y="1"/></crossword></rectangular-puzzle>"#;
    assert_eq!(listed(&puzzle(file).grid), ["1H OX Beast"]);
}

#[test]
fn a_conversion_names_what_was_not_read() {
    let rich = ring(&[
        ("<title>Ring</title>", "<title/><editor>Ed</editor><publisher/>"),
        ("<rect", "<applet-settings><title>Ring</title><completion>Yes!</completion></applet-settings><rect"),
        (r#"solution="A""#, r##"solution="A" background-color="#FF0" foreground-color="#00F""##),
        (r#"solution="I""#, r##"solution="I" background-color="#FFFFFF""##),
        (r#"type="block"/>"#, r#"type="block"><background-picture/></cell>"#),
        (r#"number="3">"#, r#"number="3" format="3" citation="Plain">"#),
    ]);
    assert_eq!(rich.grid, puzzle(RING_JPZ).grid);
    assert_eq!(rich.warnings, ["the shading of 1 cell is not shown", "the picture of 1 cell is not shown"]);
    let expected = [
        "the colour of 1 cell is left out",
        "the enumeration of 1 clue is left out",
        r#"the elements "applet-settings" and "editor" are left out"#,
        r#"the attributes "citation" and "foreground-color" are left out"#,
    ];
    assert_eq!(unread(&rich), expected);
}

#[test]
fn other_kinds_of_puzzle_and_of_archive_are_refused_by_name() {
    for kind in ["acrostic", "sudoku", "word-search", "kakuro", "coded"] {
        let expected = format!("this puzzle is of the kind \"{kind}\", and only crosswords can be opened");
        assert_eq!(refusal(RING_JPZ.replace("crossword>", &format!("{kind}>"))), expected);
    }
    let ring = RING_JPZ.as_bytes();
    let cases = [
        (zipped(&[("xl/workbook.xml", b"")]), "this is an Excel workbook, not a .jpz file"),
        (zipped(&[("a.txt", b"cat")]), "this is a zip archive of other files, not a .jpz file"),
        (zipped(&[("a.xml", ring), ("b.xml", ring)]), "this zip archive holds 2 puzzles: unpack it first"),
    ];
    for (archive, expected) in cases {
        assert_eq!(read(&archive, Some(SourceFormat::Jpz)).unwrap_err().cause, expected);
    }
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let cases = [
        ("</grid>", "</grit>", "line 10: the XML is broken: expected 'grid' tag, not 'grit'"),
        ("</crossword-compiler>", "", "line 17: the file is cut short: download it again"),
        (r#"x="1-3""#, r#"x="1-4000000000""#, r#"line 11: x="1-4000000000" is not on the 3x3 grid"#),
        (r#"width="3""#, r#"width="500""#, "line 6: the grid is 3x500, and the limit is from 1x1 to 100x100"),
        (r#"x="2" y="3""#, r#"x="1" y="3""#, "line 9: the cell at Ca is given twice"),
    ];
    for (old, new, expected) in cases {
        assert_eq!(refusal(edited(RING_JPZ, &[(old, new)])), expected);
    }
    let mut archive = zipped(&[("a.xml", RING_JPZ.as_bytes())]);
    assert_eq!(refusal(&archive[..200]), "the zip archive is cut short or damaged: download it again");
    archive[100] ^= 1;
    assert!(refusal(archive).starts_with("the zip archive is damaged ("));
}

#[test]
fn the_limits_hold_for_what_a_file_expands_to() {
    let half = vec![b' '; 5 << 20];
    assert_eq!(
        refusal(zipped(&[("a.xml", &half), ("b.xml", &half)])),
        "the archive unpacks to more than the limit of 8 MiB"
    );
    let level = |level: u8| format!("<!ENTITY e{level} '{}'>", format!("&e{};", level + 1).repeat(10));
    let laughs = (0..10).map(level).collect::<String>() + "<!ENTITY e10 ''>";
    let wide = format!("<!ENTITY e0 '{}'>", "a".repeat(1 << 20));
    for declarations in [laughs, wide] {
        let refusal = refusal(with_entities(&declarations, &"&e0;".repeat(9)));
        assert_eq!(refusal, "line 4: the entities expand to more than the limit of 8 MiB");
    }
    assert!(refusal(with_entities("<!ENTITY a '&a;'>", "&a;")).contains("defined by itself"));
    assert!(refusal(with_entities("<!ENTITY a SYSTEM 'a.txt'>", "&a;")).contains("another file"));
    let everywhere = r#"<cells x="1-3" y="1-3"/>"#.repeat(23_000);
    let file = edited(RING_JPZ, &[(r#"<cells x="3" y="3"/>"#, &everywhere)]);
    assert_eq!(refusal(file), "the answers together are past the limit of 200,000 cells");
    let padded = format!(r#"<word id="3" solution="cow{}""#, "!".repeat(99));
    assert_eq!(ring(&[(r#"<word id="3""#, &padded)]).grid, puzzle(RING_JPZ).grid);
    let attributes: String = (0..300).map(|index| format!(" a{index}=''")).collect();
    assert!(refusal(edited(RING_JPZ, &[("<grid", &format!("<grid{attributes}"))])).contains("limit of 256"));
}
