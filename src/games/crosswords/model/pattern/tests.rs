use super::*;

#[test]
fn a_pattern_reads_as_people_type_it() {
    let clean = Pattern::of("#...É ..... CA..#");
    for text in [
        "#...É\n.....\nCA..#",
        "\n # . . . é \r\n\r\n_ _ _ _ _\r\nc a ? ? #\r\n\r\n",
        "■…e\u{301}\n…..\nCA..█",
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text:?}");
    }
    assert_eq!(clean.to_string(), "#...É\n.....\nCA..#\n");
}

#[test]
fn letters_of_several_code_points_are_written_so_that_they_read_back() {
    let mut pattern = Pattern::of("...#");
    pattern.write(pattern.slots()[0], &["क्", "त", "कि"].map(|letter| letter.parse().unwrap()));
    assert_eq!(pattern.to_string().parse(), Ok(pattern));
}

#[test]
fn a_text_that_is_no_pattern_names_its_line() {
    let fault = |text: &str| text.parse::<Pattern>().map_err(|error| (error.line(), error.to_string()));
    let at = |line, cause: &str| Err((Some(line), cause.to_owned()));
    assert_eq!(fault("\n...\n..\n"), at(3, "this row has 2 cells, and the one on line 2 has 3"));
    assert_eq!(fault(&".".repeat(27)), at(1, "this row is longer than the limit of 26 cells"));
    assert_eq!(fault(&"..\n".repeat(27)), at(27, "the pattern has more than the limit of 26 rows"));
    assert_eq!(
        fault("...\nA-B"),
        at(2, "'-' is not a letter; a cell is # for a block, . if it is empty, or a letter")
    );
    assert_eq!(fault(" \n"), Err((None, "the pattern has no rows".to_owned())));
}

#[test]
fn slots_are_numbered_as_in_a_newspaper() {
    let pattern = Pattern::of("#CAT .... .#.#");
    let slots: Vec<String> =
        pattern.slots().into_iter().map(|slot| format!("{slot} {}", pattern.outline(slot))).collect();
    assert_eq!(slots, ["1 across CAT", "4 across ????", "1 down C?", "2 down A??", "3 down T?", "4 down ??"]);
    assert_eq!(pattern.board(), Board::of("3x4", &["Ab H CAT"]));
}
