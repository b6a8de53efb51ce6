use crate::games::mastermind::rules::*;

/// The holes after some keys: pegs, `<` and `>` to move, `^` and `v` to cycle, `!` to undo.
fn drafted(keys: &str) -> String {
    let mut draft = DraftRow::new(RuleSet::NORMAL);
    for key in keys.chars() {
        match key {
            '<' | '>' => draft.step(if key == '<' { -1 } else { 1 }),
            '^' | 'v' => draft.cycle(key == '^', RuleSet::NORMAL),
            '!' => draft.undo(),
            peg => _ = draft.place(PegSet::Classic.peg(peg).unwrap()),
        }
    }
    draft.holes().iter().map(|hole| hole.map_or('.', |peg| PegSet::Classic.letter(peg))).collect()
}

#[test]
fn pegs_load_left_to_right_and_any_hole_can_be_filled_or_emptied() {
    for (keys, holes) in [
        ("RG", "RG.."),
        ("RGBYO", "RGBY"),
        ("RGBY!", "RGB."),
        ("RG!!!", "...."),
        (">>RGBY", "BYRG"),
        ("RGBY<<!", "R.BY"),
        ("RGBY<<!O", "ROBY"),
        ("RGBY<<O!", "R.BY"),
        (">>>>>R!", "...."),
        ("^^>v", "GP.."),
        ("^^^^^^^", "R..."),
    ] {
        assert_eq!(drafted(keys), holes, "{keys}");
    }
}

#[test]
fn a_blank_is_a_peg_and_an_empty_hole_is_not() {
    let rules = RuleValues { blanks: true, ..RuleSet::EASY.into() }.try_into().unwrap();
    let mut draft = DraftRow::new(rules);
    draft.place(Peg::BLANK).unwrap();
    assert_eq!(draft.guess(rules), Err(Refusal::Unfilled { holes: 3, empty: 2 }));
    draft.put(2, Peg::BLANK);
    draft.place(Peg::BLANK).unwrap();
    assert_eq!(draft.guess(rules).unwrap().pegs(), [Peg::BLANK; 3]);
    assert_eq!(CodebreakerScore::new(rules, Some(9)).to_string(), "10 = 0 + 7 + 3");
}
