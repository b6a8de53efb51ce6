//! Crosswords solved alone.

use crate::harness::{ENTER, Home, ctrl, despite_stalls};

const RING: &str = "3 x 3\nAa H CAT\nCa H BED\nAa V COB\nAc V TAD\n\n[clues 1]\n\
                    CAT: It purrs\nBED: Place to sleep\nCOB: Male swan\nTAD: Small amount\n";

/// Writes `ring.puz`, whose answers are CAT and BED across, and COB and TAD down.
pub fn write_puzzle(home: &Home) {
    home.write("ring.txt", RING);
    home.output("crossword convert ring.txt ring.puz");
}

#[test]
fn a_puzzle_is_solved_by_keys_across_a_restart() {
    despite_stalls(|home| {
        write_puzzle(home);
        let file = || std::fs::read(home.path().join("ring.puz")).unwrap();
        let before = file();
        home.play("crossword solo ring.puz").types("cat\tbed").wait_for("2/4 words").quit();

        let mut terminal = home.play("crossword solo ring.puz");
        terminal.wait_for("2/4 words");
        terminal.types("\tcob\tta").wait_for_dialog("Solved in").types("n").ends_with(0);

        let scores = home.scores();
        assert_eq!(
            (scores.len(), &scores[0]["game"], &scores[0]["score"]),
            (1, &"crosswords".into(), &4.into())
        );
        home.play("crossword solo").wait_for("solved in").quit();
        assert_eq!(file(), before);
    });
}

#[test]
fn a_puzzle_is_solved_by_clicks_with_help() {
    despite_stalls(|home| {
        write_puzzle(home);
        let mut terminal = home.play("crossword solo");
        terminal.click("ring.puz");
        for (clue, number, answer) in
            [("Place to sleep", "3A", "bed"), ("Male swan", "1D", "cob"), ("It purrs", "1A", "cat")]
        {
            let spelled =
                answer.to_uppercase().chars().map(|letter| format!("{letter} ")).collect::<String>();
            terminal
                .click(clue)
                .wait_for(&format!("{number} {clue}"))
                .types(answer)
                .wait_for(&format!("{spelled}(3)"));
        }
        terminal.click("Small amount").wait_for("T _ D").click("^R Reveal").wait_for("Letter").types(ENTER);
        terminal.wait_for("right already").types(&ctrl('r')).click("  Word  ");
        terminal.wait_for_dialog("3 of 4 words unaided").click("  No  ").ends_with(0);
        assert_eq!(home.scores()[0]["help"], serde_json::json!(["reveal"]));
    });
}
