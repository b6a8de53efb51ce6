//! The score, the name and the next game.

use super::*;
use crate::arcade::{Name, Outcome};
use crate::testing::from_right;
use crate::ui::columns;

fn stored_name(player: &mut Player) -> Option<Name> {
    player.records().pop().unwrap().seats.remove(0).name
}

#[test]
fn the_end_shows_the_score_takes_a_name_and_then_offers_another_game() {
    let mut player = finish(&Home::new(), 7);
    player.sees("Coins 7").sees("Time 0").sees("0 boards · 140 coins a minute").sees("New high score!");
    player.misses("Play again?").types("Ada\n").sees("Play again? (Y/N)").sees("▸ 1 Ada");
    let record = player.records().remove(0);
    assert_eq!((record.score, record.outcome, record.duration_ms), (7, Outcome::Drawn, 3000));
    player.types("y").sees("Time 3").sees("Coins 0").sees("To beat");
    collect(&mut player, 7).sees("To beat").types("j9\n\n").sees("7 is beaten");
}

#[test]
fn enter_accepts_the_last_name_and_the_new_score_is_marked() {
    let home = Home::new();
    finish(&home, 5).types("Ada\n");
    finish(&home, 2).sees("Rank 2").types("\n").sees("  1 Ada").sees("▸ 2 Ada");
}

#[test]
fn the_last_life_ends_the_game_and_fast_keys_do_not_dismiss_the_end() {
    let mut player = Player::new(&format!("{PROSPECTOR} --lives 1"));
    let pit = pits(player.types("\n")).first().unwrap();
    click(&mut player, pit).types("\n\nn").sees("Game over").sees("No lives left").sees("Lives 0");
    assert_eq!(player.records()[0].outcome, Outcome::Lost);
    assert!(player.snapshot().is_none());
    assert!(player.wait(MOMENT).types("n").app.is_over());
}

#[test]
fn the_board_stays_in_view_with_its_safe_stones_and_can_be_uncovered() {
    let mut player = Player::new(&format!("{PROSPECTOR} --seconds 1"));
    player.types("\n").wait(1000 + MOMENT).misses("▲");
    let safe = player.screen().matches('✓').count() - 1;
    player.sees(&format!("✓ {safe} stones provably safe")).key(Key::Tab);
    assert_eq!(player.screen().matches("▲▲▲").count(), 15);
    player.click("Cover").misses("▲");
}

#[test]
fn the_seed_shown_at_the_end_deals_the_same_prospector_board() {
    let mut player = Player::new("coins --mode prospector --seconds 1");
    let played = (pits(player.types("c7\n")), stones(&player));
    let seed = session(&player).meta().seed;
    player.wait(1000 + MOMENT).sees(&format!("Seed {seed}")).types("r").sees("★ stone, C7").types("\n");
    assert_eq!((pits(&player), stones(&player)), played);
    assert_eq!(session(&player).meta().origin, Origin::Chosen);
}

#[test]
fn names_in_any_script_are_stored_and_shown_in_line() {
    let home = Home::new();
    for name in ["山田太郎", "Zoë Ли", "محمد", "Γιώργος ?", "김민준김민준김민"] {
        let mut player = finish(&home, 7);
        let shown = if name == "محمد" { from_right(name) } else { name.to_owned() };
        player.types(name).types("\n").sees(&shown);
        assert_eq!(stored_name(&mut player).unwrap().as_str(), name);
    }
    let screen = finish(&home, 7).wait(3000).screen();
    let table: Vec<&str> = screen.lines().filter(|line| line.ends_with(" 7  ┃")).collect();
    assert_eq!(table.iter().map(|line| columns(line)).collect::<Vec<_>>(), [80; 6], "{screen}");
}

#[test]
fn control_characters_and_absurd_lengths_harm_neither_screen_nor_file() {
    let pasted = [
        ("\x1b[2J\x1b[31mAda\x07\u{202e}\0".to_owned(), "Ada".to_owned()),
        ("A\nB\"}".to_owned(), "A B\"}".to_owned()),
        ("x".repeat(100_000), "x".repeat(16)),
        ("山".repeat(100_000), "山".repeat(8)),
    ];
    for (text, name) in pasted {
        let mut player = finish(&Home::new(), 1);
        player.send(Event::Paste(text)).types("\n").sees(&format!("▸ 1 {name}"));
        let screen = player.screen();
        assert!(screen.lines().all(|line| columns(line) <= 80 && !line.contains(char::is_control)));
        assert_eq!(stored_name(&mut player).unwrap().as_str(), name);
    }
}

#[test]
fn closing_the_window_at_the_name_loses_no_score() {
    let mut player = finish(&Home::new(), 4).restart("coins");
    assert_eq!(stored_name(player.sees("Time 120")), None);
    assert_eq!(player.records()[0].score, 4);
}

#[test]
fn the_score_leads_and_all_ten_places_show() {
    let mut player = Player::new(&format!("{PROSPECTOR} --seconds 1"));
    player.types("\n").wait(1000 + MOMENT);
    for (width, height) in [(80, 24), (200, 24), (160, 48)] {
        player.resize(width, height).sees("provably safe").sees("10 ·");
        assert!(player.find("Coins ").y < player.find("a minute").y);
    }
}
