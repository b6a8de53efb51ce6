//! Opening, resuming and leaving puzzles.

use super::*;
use crate::arcade::GameMeta;

fn solve(player: &mut Player) {
    let session = player.session::<SoloGame>();
    let grid = session.game().grid();
    for word in grid.words() {
        player.types(&grid.answer(word).unwrap()).key(Key::Tab);
    }
}

#[test]
fn a_puzzle_is_solved_across_a_restart_and_recorded_once() {
    let mut player = home_with_ring().play(OPEN_RING);
    player.types("cat\nb").wait(3000);
    insta::assert_snapshot!("solving", player.styled_screen());
    let saved = saved_json(&player);
    write_puz(&player.home, "moved.puz", RING);
    let mut player = player.restart("crossword solo ~/moved.puz");
    player.sees("It purrs").key(Key::Esc).sees("Paused · 50% in 0:03").misses("It purrs");
    player.wait(9000).key(Key::Esc);
    assert_eq!(saved_json(&player), saved);
    player.wait(2000).types("ed\ncob\nta").wait(2100);
    insta::assert_snapshot!("solved", player.styled_screen());
    let [record] = &player.records()[..] else { panic!("one record") };
    assert_eq!((&*record.mode, &*record.table, record.score, record.duration_ms), ("solo", "3x3", 4, 5000));
    assert_eq!(
        (record.ranking, record.outcome, player.snapshot().is_none()),
        (Ranking::ShortestTime, Outcome::Won, true)
    );
    let file = |name| std::fs::read(player.home.path().join(name)).unwrap();
    assert_eq!(file("moved.puz"), file("ring.puz"));
}

#[test]
fn looking_at_a_puzzle_leaves_nothing_and_the_first_letter_starts_the_clock() {
    let mut player = home_with_ring().play(OPEN_RING);
    player
        .keys(&[Key::Tab, Key::Down, Key::Backspace, Key::Ctrl('p'), Key::Ctrl('s')])
        .wait(9000)
        .sees("0:00");
    let mut player = player.restart(OPEN_RING);
    assert!(player.home.services().archive.all_saves().is_empty() && player.records().is_empty());
    player.wait(9000).types("c").wait(2000).sees("0:02");
    player.types(&RING_ANSWERS[1..]).sees("Solved in 0:02").sees("Your best time for 3x3");
}

#[test]
fn a_puzzle_begun_elsewhere_gives_the_same_reason_at_its_start_and_its_end() {
    let (home, open) = (Home::new(), "crossword solo ~/ring.ipuz");
    let mut grid = formats::read(RING.as_bytes(), None).unwrap().grid;
    grid.square_mut((0, 0).into()).unwrap().entry = Some("C".to_owned());
    home.write("ring.ipuz", formats::write_grid(&grid, Format::Ipuz).unwrap().bytes);
    let mut player = home.play(open);
    player.sees("It was begun elsewhere").types(RING_ANSWERS).sees("Not ranked: begun elsewhere");
    player
        .restart(open)
        .types("ry")
        .sees("Played before")
        .types(RING_ANSWERS)
        .sees("Not ranked: played before");
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_way_out() {
    let home = Home::new();
    home.write("bare.txt", "3 x 3\nAa H CAT\n");
    let refusal = home.print("crossword solo ~/bare.txt").unwrap_err().to_string();
    assert!(
        ["bare.txt", "no clues", "builder", "table"].iter().all(|part| refusal.contains(part)),
        "{refusal}"
    );
    for flags in ["--size 1x1", "--daily --size 9x9", "a.puz --seed 1", "--pack nonesuch"] {
        assert!(matches!(home.print(&format!("crossword solo {flags}")), Err(Failure::Usage(_))), "{flags}");
    }
}

#[test]
fn the_daily_is_the_same_for_everyone_and_resumes() {
    let mut player = Player::new("crossword solo --daily");
    let first = player.sees("Daily mini 2026-03-14").types("x").key(Key::Home).session::<SoloGame>();
    let elsewhere = Player::new("crossword solo --daily").types("x").session::<SoloGame>();
    assert_eq!(first.game().fingerprint, elsewhere.game().fingerprint);
    let mut player = player.restart("crossword solo --daily");
    assert_eq!(player.session::<SoloGame>().meta(), first.meta());
    solve(&mut player);
    player.wait(600).types("s").sees("Crosswords 0:00");
    assert!(matches!(player.records()[0].origin, Origin::Daily(_)));
    player.restart("crossword solo --daily").sees("Daily mini 2026-03-14").sees("Solved in");
}

#[test]
fn a_seed_without_a_style_deals_the_criss_cross_that_it_always_has() {
    let seed =
        GameMeta::daily("crosswords", jiff::civil::date(2026, 3, 14), jiff::Timestamp::UNIX_EPOCH).seed;
    let mut player = Player::new(&format!("crossword solo --seed {seed}"));
    assert_eq!(player.types("x").session::<SoloGame>().game().fingerprint, "c989eb79e5d60f70");
}

#[test]
fn a_new_game_keeps_the_last_one_only_if_it_was_begun() {
    let mut player = Player::new("crossword solo --pack food --size 5x5");
    player.wait(1100).key(Key::Ctrl('n')).types("x").key(Key::Ctrl('n')).key(Key::Ctrl('o'));
    assert_eq!(player.screen().matches("% in 0:00").count(), 1);
}

#[test]
fn a_wrong_checksum_is_said_at_once_and_the_puzzle_plays() {
    let home = Home::new();
    let ring = formats::read(RING.replace("notes: Mind the gap\n", "").as_bytes(), None).unwrap();
    let mut file = ring.write(Format::Puz).unwrap().bytes;
    file[0] ^= 1;
    home.write("ring.puz", file);
    home.play("crossword solo ~/ring.puz")
        .sees("The checksum is wrong")
        .types(RING_ANSWERS)
        .sees("Solved in");
}

#[test]
fn a_version_1_save_still_plays() {
    let home = Home::new();
    let sample = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/solo-v1.json"));
    home.write("data/tui-games/saves/00000000000000c5.json", sample);
    write_puz(&home, "ring.puz", RING);
    let mut player = home.play(OPEN_RING);
    player
        .sees("✗")
        .key(Key::Ctrl('z'))
        .misses("✗")
        .types("1a\n")
        .types(RING_ANSWERS)
        .sees("3 of 4 words unaided");
}
