use crate::arcade::{Dice, Seed, text};
use crate::games;
use crate::testing::{Home, PlainPlayer};

#[test]
fn the_menus_lead_to_every_game_and_to_no_builder() {
    let mut player = PlainPlayer::new("");
    player.types_all(&[
        "1", "back", "crossw", "1", "back", "2", "menu", "3", "back", "4", "4", "menu", "5", "6",
    ]);
    insta::assert_snapshot!(player.transcript());
}

#[test]
fn a_choice_that_is_not_on_the_menu_gets_the_range() {
    let mut player = PlainPlayer::new("");
    for line in ["0", "7", "-1", "s", "99999999999999999999", ""] {
        player.types(line).hears("Type a number from 1 to 6.").misses("Main menu");
    }
}

#[test]
fn help_show_and_quit_work_on_every_page() {
    let pages: [(&str, &[&str]); 9] = [
        ("", &[]),
        ("", &["6", "2"]),
        ("", &["1", "2"]),
        ("mastermind --mode computer", &[]),
        ("mastermind --level 1", &["give up"]),
        ("mastermind --level 1", &["give up", "y"]),
        ("coins --mode expedition", &["a0"]),
        ("crossword --players 2", &["2"]),
        ("crossword solo --daily", &[]),
    ];
    for (command, lines) in pages {
        let mut player = PlainPlayer::new(command);
        player.types_all(lines).types("HELP").hears("quit: save and exit.");
        assert_ne!(player.types(" show ").misses("not understood").answer(), "");
        assert!(player.types("Quit").app.is_over(), "{command}");
    }
}

#[test]
fn leaving_a_game_ends_the_program_only_if_it_was_started_for_that_game() {
    let mut player = PlainPlayer::new("mastermind --guesses 1");
    assert!(player.types("RRRR").types("n").app.is_over());
    let mut player = Home::with_config("[mastermind]\ndifficulty = \"custom\"\nguesses = 1").play_plain("");
    assert!(!player.types_all(&["1", "1", "RRRR", "n"]).hears("1. Play.").app.is_over());
}

#[test]
fn a_saved_game_is_offered_last_and_to_one_copy_at_a_time() {
    let mut player = PlainPlayer::new("mastermind --seed 7");
    player.types("RRGG").types("menu").hears("7. Continue Mastermind: Normal, guess 2 of 12");
    let home = player.close();
    let (mut one, mut other) = (home.play_plain(""), home.play_plain(""));
    one.types("7").hears("RRGG: ++");
    other.types("7").hears("This game is open in another window.");
}

#[test]
fn a_builder_draft_is_not_offered() {
    let home = Home::new();
    home.write_save(include_str!("../../tests/samples/builder-v1.json"));
    assert_eq!(home.services().archive.saves().len(), 1);
    home.play_plain("").misses("Continue").types("2").misses("Continue");
}

#[test]
fn a_setting_is_stored_and_a_wrong_value_changes_nothing() {
    let mut player = PlainPlayer::new("");
    player.types_all(&["6", "2", "CUSTOM"]).hears("3. Mastermind, length: 4");
    player.types_all(&["3", "9"]).hears("Type a number from 3 to 6.").types("5").hears("Length is now 5.");
    player.close().play_plain("mastermind").hears("5 pegs");
}

#[test]
fn the_dailies_lead_from_one_to_the_next_and_count_for_the_streak() {
    let mut player = PlainPlayer::new("");
    player.types_all(&["4", "1"]).hears("Daily 2026-03-14: 4 pegs, 6 colours, repeats, 10 guesses");
    while !player.answer().contains("Play again?") {
        player.types("hint");
    }
    player.hears("Streak: 1 day.").hears("Type next for the Crosswords challenge.");
    player.types("share").hears("tui-games daily 2026-03-14").hears("🟩🟩🟩🟩");
    player
        .types("next")
        .hears("1 across")
        .types_all(&["give up", "y", "next"])
        .hears("Coin Collector, Daily");
    player.types_all(&["no clock", "a0", "end"]).misses("Type next").types("n");
    player.hears("Played: given up").hears("coins, unranked");
    player.types_all(&["4", "1"]).hears("Daily 2026-03-13");
}

#[test]
fn random_lines_break_nothing_and_every_save_opens_on_the_full_screen() {
    const WORDS: &str = "1 2 3 4 7 y n help show rules back menu new end no clock pick flag row around playable hint \
        give up next check reveal letter all clear undo swap pass hand words name code correct +- ++ RGBY RGB a0 \
        j9 d3! Aa Ca Ab T 1a 2d 5 CAT ???? (ab) abcde crossings notes finish share levels \x1b[2J İ कि ( \u{202e}";
    let words: Vec<&str> = WORDS.split(' ').collect();
    let commands = [
        "",
        "mastermind --mode duel --guesses 2",
        "mastermind --level 1",
        "coins --seconds 20",
        "coins --mode expedition --pits 1",
        "crossword --bots 1 --difficulty easy",
        "crossword --hidden --difficulty easy",
        "crossword solo --style mini",
    ];
    let mut saves = 0;
    for command in commands {
        let (mut dice, mut player) = (Dice::new(Seed::of(command)), PlainPlayer::new(command));
        for _ in 0..400 {
            if player.app.is_over() || dice.below(40) == 0 {
                player = player.close().play_plain(command);
            }
            let line: Vec<&str> =
                (0..dice.below(6).div_ceil(3)).map(|_| *dice.pick(&words).unwrap()).collect();
            let answer = player.wait(dice.below(900) as u64).types(&line.join(" ")).answer();
            assert!(
                !answer.is_empty() || player.app.is_over(),
                "{line:?} got no answer:\n{}",
                player.transcript()
            );
            assert!(answer.lines().flat_map(str::chars).all(|character| !text::is_unsafe(character)));
        }
        let home = player.close();
        let saved = home.services().archive.saves();
        for save in saved {
            let game = games::find(&save.game).unwrap();
            let screen =
                home.start(|services| Some(games::resume(game, save.id, services).unwrap().screen(services)));
            assert_eq!(screen.snapshot().unwrap().info.id, save.id);
            saves += 1;
        }
    }
    assert!(saves >= commands.len(), "only {saves} games were saved");
}
