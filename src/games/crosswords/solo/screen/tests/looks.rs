//! What the screen shows at each size and depth of colour.

use super::*;

#[test]
fn a_whole_grid_shows_at_80_by_24_with_or_without_colour() {
    let plain = Capabilities { depth: Depth::NoColour, unicode: false, light: false };
    for (name, side, capabilities) in
        [("compact", 15, Capabilities::FULL), ("plain", 15, plain), ("ruled", 9, plain)]
    {
        let mut home = Home::new();
        home.capabilities = capabilities;
        write_large(&home, side, Some("A"), 2);
        insta::assert_snapshot!(name, home.play("crossword solo ~/large.ipuz").types("ab").styled_screen());
    }
}

#[test]
fn long_clues_show_in_full() {
    for (side, clue_words) in [(15, 14), (15, 28), (21, 28), (9, 28)] {
        let home = Home::new();
        write_large(&home, side, Some("A"), clue_words);
        let screen = home.play("crossword solo ~/large.ipuz").screen();
        assert!(screen.contains("Across.") && screen.contains("Down."), "{screen}");
    }
}

#[test]
fn a_large_grid_scrolls_with_the_cursor() {
    let home = Home::new();
    write_large(&home, 40, Some("A"), 1);
    let mut player = home.play("crossword solo ~/large.ipuz");
    player.sees("▼").sees("▶").misses("▲").key(Key::BackTab).key(Key::End).types("z");
    player.sees("▲").sees("◀").misses("▼").sees("Z");
}

#[test]
fn the_wheel_scrolls_a_list_and_leaves_the_cursor() {
    let home = Home::new();
    write_large(&home, 15, Some("A"), 0);
    let mut player = home.play("crossword solo ~/large.ipuz");
    player.types("a");
    let (before, list) = (saved_json(&player), Position::new(60, 6));
    player.sees("▸").mouse(MouseKind::Wheel(3), list).misses("▸");
    assert_eq!(saved_json(&player), before);
    player.key(Key::Tab).sees("▸");
}

#[test]
fn random_input_at_any_size_breaks_nothing() {
    let keys = [
        Key::Tab,
        Key::BackTab,
        Key::Enter,
        Key::SPACE,
        Key::Backspace,
        Key::Up,
        Key::Down,
        Key::Right,
        Key::End,
    ];
    for (seed, depth) in
        [(1, Depth::TrueColour), (2, Depth::Sixteen), (3, Depth::Indexed), (4, Depth::NoColour)]
    {
        let (mut home, mut dice) = (Home::new(), Dice::new(Seed(seed)));
        home.capabilities = Capabilities { depth, unicode: seed != 3, light: false };
        write_large(&home, [1, 7, 14, 24][seed as usize - 1] + 1, Some("量A"), dice.below(60));
        let mut player = home.play("crossword solo ~/large.ipuz");
        for step in 0..100 {
            match dice.below(8) {
                0 => player.resize(dice.within(80..=200) as u16, dice.within(23..=60) as u16),
                1 => player.click_at(Position::new(dice.below(80) as u16, dice.below(22) as u16)),
                2 => player.key(Key::Ctrl(['z', 'y', 'p', 'k', 'x'][dice.below(5)])),
                3 | 4 => player.key(Key::Char(['w', 'l', '量', 'é'][dice.below(4)])),
                _ => player.key(keys[dice.below(keys.len())]),
            };
            if let Some(save) = (step % 10 == 9).then(|| player.snapshot()).flatten() {
                assert_eq!(player.session::<SoloGame>().to_save(&()).unwrap().json(), save.json());
            }
        }
    }
}

#[test]
fn a_solved_puzzle_has_its_banner_beside_a_wide_grid_at_80_by_24() {
    let mut home = Home::new();
    home.capabilities.depth = Depth::NoColour;
    write_large(&home, 15, Some("A"), 2);
    let mut player = home.play("crossword solo ~/large.ipuz");
    let words = 61;
    for _ in 0..words {
        player.types(&"a".repeat(15)).key(Key::Tab);
        if player.snapshot().is_none() {
            break;
        }
    }
    player.wait(5000).sees("Solved in").sees("▄▀▀▀ ▄▀▀▄ █   █   █ █▀▀▀ █▀▀▄");
}

#[test]
fn a_clue_that_is_cut_ends_in_an_ellipsis() {
    for (unicode, cut) in [(true, "…"), (false, "...")] {
        let mut home = Home::new();
        home.capabilities.unicode = unicode;
        write_large(&home, 15, Some("A"), 900);
        home.play("crossword solo ~/large.ipuz").misses("Across.").sees(cut);
    }
}
