mod jobs;

use ratatui::backend::{Backend, CrosstermBackend};

use super::*;
use crate::testing::{Home, Player};
use crate::ui::{Key, MouseKind};

/// No code has one colour throughout unless repeats are allowed, and the daily's codes here have not.
fn lose(player: &mut Player) -> &mut Player {
    while !player.shows("You lose") {
        player.types("RRRR\n");
    }
    player.wait(600)
}

#[test]
fn the_example_config_is_the_defaults() {
    let (path, expected) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/config.example.toml"),
        crate::store::example_config(&fields()),
    );
    if std::env::var_os("UPDATE_EXAMPLE").is_some() {
        std::fs::write(path, &expected).unwrap();
    }
    let example = std::fs::read_to_string(path).unwrap();
    assert_eq!(example, expected, "UPDATE_EXAMPLE=1 cargo test example_config writes it anew");
    let mut services = Home::with_config(&example).services();
    assert!(fields().iter().all(|field| services.settings().value(field) == field.default));
    assert_eq!(services.archive.take_warnings(), []);
}

#[test]
fn the_shared_screens_look_right() {
    let mut player = Player::new("");
    insta::assert_snapshot!("home", player.wait(3100).styled_screen());
    insta::assert_snapshot!("settings", player.click("Settings").styled_screen());
    insta::assert_snapshot!("game_page", player.key(Key::Esc).click("Mastermind").wait(3100).styled_screen());
    insta::assert_snapshot!("pause", player.key(Key::Enter).key(Key::Esc).styled_screen());
    insta::assert_snapshot!("help", player.types("?").styled_screen());
    insta::assert_snapshot!("too_small", player.resize(30, 8).styled_screen());
}

#[test]
fn everything_in_the_menu_is_arrows_and_enter_away() {
    let games = games::ALL.iter().map(|game| game.title());
    let titles = ["Today"].into_iter().chain(games).chain(["Play with friends", "Statistics", "Settings"]);
    for (steps, title) in titles.enumerate() {
        let heading =
            if title == "Play with friends" { format!("━ {title}") } else { format!("›  {title}") };
        Player::new("").keys(&vec![Key::Down; steps]).key(Key::Enter).sees(&heading);
    }
    assert!(Player::new("").types("q").app.is_over());
}

#[test]
fn once_its_effects_end_the_menu_asks_for_no_wake_up_until_midnight() {
    let (mut player, midnight) = (Player::new(""), Some(Duration::from_secs(12 * 3600)));
    assert!(player.app.deadline() < midnight);
    assert_eq!(player.wait(3100).app.deadline(), midnight);
    assert_eq!(Home::with_config("[display]\neffects = false").play("").app.deadline(), midnight);
}

#[test]
fn a_cursor_key_in_the_menu_sends_under_1500_bytes() {
    let mut player = Player::new("");
    player.resize(160, 48).wait(3100);
    for key in [[Key::Right; 6], [Key::Left; 6]].concat() {
        let (before, mut sent) = (player.buffer().clone(), Vec::new());
        CrosstermBackend::new(&mut sent).draw(before.diff(player.key(key).buffer()).into_iter()).unwrap();
        // The rest is for the commands around a frame.
        assert!((100..1450).contains(&sent.len()), "{} bytes", sent.len());
    }
}

#[test]
fn mouse_motion_redraws_only_when_the_hovered_target_changes() {
    let mut player = Player::new("");
    let at = player.wait(3100).find("Statistics");
    let mut redraws = |x| {
        let mouse = crate::ui::Mouse { kind: MouseKind::Move, at: ratatui::layout::Position { x, ..at } };
        player.app.handle(Event::Mouse(mouse), Duration::from_secs(4));
        let redraws = player.app.needs_render();
        player.burst([]);
        redraws
    };
    assert_eq!([at.x, at.x + 1, 0, 1].map(&mut redraws), [true, false, true, false]);
}

#[test]
fn a_theme_shows_as_it_is_chosen_and_is_kept() {
    let mut player = Player::new("");
    let paper = |player: &Player| player.buffer()[(0, 1)].bg;
    let dark = paper(&player);
    let light = paper(player.click("Settings").click("Theme").keys(&[Key::Right, Key::Right]).sees("Light"));
    assert_ne!(light, dark);
    assert_eq!(paper(&player.restart("")), light);
}

#[test]
fn an_end_screen_ignores_input_until_it_has_rested_for_half_a_second_but_not_ctrl_c() {
    let mut player = Player::new("mastermind --guesses 1");
    player.types("RRRR\ny").wait(450).types("y").wait(450).click("Yes").wait(450).types("y").sees("You lose");
    player.wait(510).types("y").misses("You lose");
    assert!(player.types("RRRR\n").key(Key::Ctrl('c')).app.is_over());
}

#[test]
fn no_ends_a_game_from_the_command_line_and_leads_home_from_the_menu() {
    assert!(lose(&mut Player::new("mastermind")).types("n").app.is_over());
    lose(Player::new("").types("j\n\n")).types("n").sees("Statistics");
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_the_next_screen() {
    let mut player = Player::new("");
    let at = player.types("j\n").find("Daily challenge");
    player.key(Key::Esc).mouse(MouseKind::Move, at).click_at(at).click_at(at).sees("Options");
    player.wait(500).click_at(at).sees("Guess");
}

#[test]
fn a_warning_stays_in_view_until_it_is_read() {
    let mut player = Home::with_config("[display]\n\nbell = 7").play("mastermind");
    player.sees("config.toml, line 3").sees("Guess").click("F2 Read").sees("true").key(Key::Esc).misses("F2");
}

#[test]
fn a_warning_in_the_title_bar_keeps_a_value_that_has_a_slash() {
    Home::with_config("[display]\ntheme = \"dark/light\"")
        .play("")
        .sees("! config.toml, line 2")
        .sees("dark/light");
}

#[test]
fn statistics_show_the_stored_games_and_clearing_asks_first() {
    let home = Home::new();
    let (_, log) = home.paths().listed().into_iter().find(|(name, _)| *name == "results").unwrap();
    // The sample's games are of no game in the arcade, so they are lent to the first.
    let sample = include_str!("../../../tests/samples/v1/data/tui-games/results.jsonl");
    crate::disk::replace(&log, sample.replace("\"dice\"", "\"mastermind\"").as_bytes()).unwrap();
    let mut player = home.play("");
    insta::assert_snapshot!("statistics", player.click("Statistics").sees("High scores").styled_screen());
    insta::assert_snapshot!("players", player.key(Key::End).sees("W-D-L").styled_screen());
    assert!(!player.types("c\n").records().is_empty());
    player.types("cy").sees("backup").key(Key::Enter).sees("No finished games yet");
    assert_eq!(player.records(), []);
}

#[test]
fn the_spread_of_guesses_stands_beside_the_computers_average() {
    let mut player = Player::new("mastermind --seed 1");
    player.types("RRRR\nYGBP\n").sees("You win");
    let mut player = player.restart("");
    player.hold_jobs().click("Statistics").sees("Average: you 2.00").misses("computer");
    player.finish_job().sees("Average: you 2.00, computer 3.99").sees("0 ← computer");
    insta::assert_snapshot!("guess_spread", player.styled_screen());
}

#[test]
fn typing_on_through_the_end_of_the_clock_names_no_score_and_deals_no_game() {
    let mut player = Player::new("coins --seconds 2 --pits 0");
    for square in (b'a'..=b'd').flat_map(|row| (0..10).map(move |column| format!("{}{column}", row as char)))
    {
        player.types(&format!("{square}\n\n")).wait(200);
    }
    player.sees("Game over").wait(500).sees("Name");
    assert!(matches!(&player.records()[..], [record] if record.seats[0].name.is_none()));
}

#[test]
fn the_title_bar_says_at_once_that_a_game_is_unranked() {
    Player::new("coins --seed 1").sees("Unranked: chosen seed");
    Player::new("coins --seed 1 --mode prospector --lives 4").misses("Unranked: ");
    Player::new("mastermind").misses("Unranked").key(Key::Ctrl('t')).sees("Unranked: played with help");
    let mut player = Player::new("mastermind --daily");
    lose(player.misses("Unranked"));
    player.restart("mastermind --daily").sees("Unranked: played before");
    Player::new("crossword --bots 1").restart("crossword --bots 1 --hidden").sees("Unranked");
}

#[test]
fn esc_leads_from_a_finished_game_to_the_menu() {
    lose(&mut Player::new("mastermind")).sees("Esc Menu").key(Key::Esc).misses("Paused").sees("Statistics");
    let mut player = Player::new("coins --seconds 1 --seed 1");
    player.key(Key::Enter).wait(1600).sees("Game over").key(Key::Esc).sees("Statistics");
    let mut player = Player::new("crossword solo --style mini");
    player.key(Key::Ctrl('r')).types("py").wait(600).key(Key::Esc).sees("Statistics");
}

#[test]
fn what_a_finished_games_bar_has_no_room_for_is_behind_more() {
    let mut player = Player::new("crossword solo --style mini");
    player.key(Key::Ctrl('r')).types("py").wait(600).misses("Notes");
    player.click("M More").click("Notes").sees("About this puzzle").key(Key::Esc);
    player.resize(160, 48).sees("Notes").misses("M More");
}

#[test]
fn deleting_a_game_on_its_last_guess_is_a_loss() {
    let mut player = Player::new("mastermind --guesses 2");
    player.types("RRRR\n");
    let mut player = player.restart("");
    player.types("jj\n");
    while !player.shows("Delete") {
        player.key(Key::Down);
    }
    player.key(Key::Delete).sees("given up").types("y").misses("Continue");
    assert!(matches!(&player.records()[..], [record] if record.outcome == crate::arcade::Outcome::Lost));
}

#[test]
fn a_custom_setting_that_has_no_effect_says_so() {
    let mut player = Home::with_config("[mastermind]\nlength = 5").play("");
    player.click("F2 Read").sees("line 2").sees("has no effect without difficulty").key(Key::Esc);
    player.click("Settings").sees("Length (Custom only)").misses("Guesses");
    player.keys(&[Key::Right; 3]).sees("Custom").sees("Guesses").misses("Custom only").key(Key::Right);
    player.restart("").misses("F2");
}

#[test]
fn a_question_about_a_timed_game_survives_a_pause_and_ends_with_the_game() {
    let mut player = Player::new("coins --seconds 3 --pits 0");
    player.key(Key::Enter).key(Key::Ctrl('n')).sees("Y Yes").send(Event::Away).wait(600).misses("Y Yes");
    player.key(Key::Esc).sees("Y Yes").wait(4000).sees("Game over").misses("Y Yes");
}

#[test]
fn a_save_from_a_newer_version_is_reported() {
    let home = Home::new();
    home.write("data/tui-games/saves/00000000000000aa.json", r#"{"version":9}"#);
    home.play("").click("F2 Read").sees("newer");
}

#[test]
fn a_click_in_a_burst_meets_the_screen_that_the_keys_before_it_opened() {
    let at = Player::new("").types("j\n").find("Daily challenge");
    let click = Event::Mouse(crate::ui::Mouse { kind: MouseKind::Press(crate::ui::Button::Left), at });
    Player::new("").types("j").burst([Event::Key(Key::Enter), click]).sees("Mastermind · Daily");
}
