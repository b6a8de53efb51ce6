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
        terminal.types("\tcob\tta").wait_for_dialog("Solved in").types("q").ends_with(0);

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
        terminal.wait_for("right already").types(&ctrl('r')).click("2 Word");
        terminal.wait_for_dialog("3 of 4 words unaided").click("Q Leave").ends_with(0);
        assert_eq!(home.scores()[0]["help"], serde_json::json!(["reveal"]));
    });
}

#[test]
fn a_folder_is_worked_through_and_its_pipe_is_left_alone() {
    despite_stalls(|home| {
        std::fs::create_dir(home.path().join("week")).unwrap();
        for day in ["Monday", "Tuesday"] {
            home.write(
                "ring.txt",
                format!("{}title: {day}\n", RING.replace("It purrs", &format!("{day} pet"))),
            );
            home.output(&format!("crossword convert ring.txt week/{day}.puz"));
        }
        let pipe = std::process::Command::new("mkfifo").arg(home.path().join("week/pipe.puz")).status();
        assert!(pipe.unwrap().success());

        let mut terminal = home.play("crossword solo week");
        terminal.wait_for("2 puzzles · 0 finished").types(ENTER).wait_for("Tuesday pet");
        terminal.types("cat\tbed\tcob\tta").wait_for("Next: Monday").wait_for_dialog("Solved in");
        terminal.types(ENTER).wait_for("Monday pet").types(&ctrl('o'));
        terminal.wait_for("2 puzzles · 1 finished").wait_for("new").click("solved in");
        terminal.wait_for("Solve again").quit();
        assert_eq!(home.scores().len(), 1);
    });
}

#[test]
fn a_generated_mini_is_the_one_that_its_seed_deals_and_is_solved_by_keys() {
    despite_stalls(|home| {
        home.output("crossword generate --style mini --seed 4 --output mini.puz");
        let report: serde_json::Value =
            serde_json::from_str(&home.output("crossword check mini.puz --json")).unwrap();
        let across = report["words"].as_array().unwrap().iter().filter(|word| word["direction"] == "across");
        let answers: Vec<&str> = across.map(|word| word["answer"].as_str().unwrap()).collect();

        let mut terminal = home.play("crossword solo --style mini --seed 4");
        terminal
            .wait_for("0/10 words")
            .types(&answers.join("\t"))
            .wait_for_dialog("Solved in")
            .types("q")
            .ends_with(0);
        assert_eq!((&home.scores()[0]["table"], &home.scores()[0]["score"]), (&"mini".into(), &10.into()));
    });
}
