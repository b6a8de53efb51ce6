use super::*;
use crate::arcade::Difficulty;
use crate::games::Failure;

fn levels(command: &str) -> Vec<Option<Difficulty>> {
    game(&Player::new(command)).setup().players.iter().map(|player| player.level()).collect()
}

#[test]
fn any_argument_starts_a_game_of_two_people_unless_told_otherwise() {
    let (normal, hard) = (Some(Difficulty::Normal), Some(Difficulty::Hard));
    assert_eq!(levels("crossword --seed 1"), [None, None]);
    assert_eq!(levels("crossword --bots 1"), [None, normal]);
    assert_eq!(levels("crossword --bots 3"), [normal; 3]);
    assert_eq!(levels("crossword --players 4 --bots 2 --difficulty HARD"), [None, None, hard, hard]);
}

#[test]
fn the_difficulty_comes_from_the_settings_unless_it_is_given() {
    let home = Home::with_config("[crosswords]\ndifficulty = \"hard\"\n");
    let facts = |command| {
        let player = home.play(command);
        let game = game(&player);
        (game.board().size().rows, options(&player).show_playable, game.setup().players[1].level())
    };
    assert_eq!(facts("crossword --bots 1"), (15, false, Some(Difficulty::Hard)));
    assert_eq!(facts("crossword --bots 1 --difficulty easy"), (9, true, Some(Difficulty::Easy)));
}

#[test]
fn a_table_that_cannot_be_is_refused_with_the_allowed_range() {
    let home = home();
    home.write("cat.txt", "1 x 3\nAa H CAT\n");
    for (flags, range) in [
        ("--players 5", "from 2 to 4 players, not 5"),
        ("--players 1", "from 2 to 4 players, not 1"),
        ("--players 99999999999", "from 2 to 4 players"),
        ("--players 2 --bots 3", "from 0 to 2 computers, not 3"),
        ("--hand -1", "it must be a number"),
        ("--bots two", "it must be a number"),
        ("--bots 5", "from 0 to 4 computers, not 5"),
        ("~/animals.txt --hand 4", "from 1 to 3, not 4"),
        ("~/animals.txt --hand 0", "from 1 to 3, not 0"),
        ("~/cat.txt --players 3", "3 players need 4 letters or more"),
        ("~/cat.txt --hidden", "needs a clue for every word"),
        ("--daily --players 2", "cannot be used with"),
    ] {
        let failure = home.print(&format!("crossword {flags}")).unwrap_err();
        assert!(matches!(&failure, Failure::Usage(cause) if cause.contains(range)), "{flags}: {failure}");
    }
}

#[test]
fn a_file_that_cannot_be_played_is_a_failure_that_names_it() {
    let home = Home::new();
    home.write("empty.txt", "5 x 5\n");
    home.write("broken.txt", "5 x 5\nAa H TOOLONG\n");
    for (file, reason) in [("missing.txt", ""), ("empty.txt", "no words"), ("broken.txt", "runs off")] {
        let failure = home.print(&format!("crossword ~/{file}")).unwrap_err();
        assert!(
            matches!(&failure, Failure::Failed(cause) if cause.contains(file) && cause.contains(reason)),
            "{failure}"
        );
    }
}
