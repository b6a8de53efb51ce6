//! What is drawn, at every size and on every terminal.

use super::*;
use crate::games::coins::widgets::tests::terminals;
use crate::ui::theme::Depth;

const WINDOWS: [(u16, u16); 8] =
    [(80, 23), (80, 60), (100, 34), (120, 35), (160, 48), (200, 60), (200, 24), (240, 67)];

const FIXED_TEXTS: &str = "Time 3600|Coins 0|Lives 99|Stone|Dirt|Pit|Game over|Play again? (Y/N)|Seed 1";

/// A player whose terminal has no colours, and so has tiles that show in the text of the screen.
fn colourless(command: &str) -> Player {
    let mut home = Home::new();
    home.capabilities.depth = Depth::NoColour;
    home.play(command)
}

#[test]
fn a_new_game() {
    let mut home = Home::new();
    home.capabilities.depth = Depth::Indexed;
    insta::assert_snapshot!(home.play("coins").styled_screen());
}

#[test]
fn prospector_after_a_pit() {
    let mut player = colourless(PROSPECTOR);
    let pit = pits(player.types("\nc3!f0\n")).first().unwrap();
    insta::assert_snapshot!(click(&mut player, pit).wait(2000).styled_screen());
}

#[test]
fn game_over() {
    let mut player = colourless("coins --daily");
    for coin in squares_with(player.types("\n"), |view| matches!(view, SquareView::Coin { .. })).iter() {
        click(&mut player, coin);
    }
    insta::assert_snapshot!(player.wait(125_000).types("Ada").styled_screen());
}

#[test]
fn the_big_number_counts_the_coins_up_while_the_words_tell_them_at_once() {
    let mut player = colourless(&format!("{ALL_COINS} --seconds 1 --seed 1"));
    collect(&mut player, 40).wait(1000);
    let mut screen_after = |wait| player.wait(wait).sees("Coins 40").screen();
    let [first, counting, last, later] = [0, 400, 900, 900].map(&mut screen_after);
    assert!(first != counting && counting != last && last == later);
}

#[test]
fn the_fixed_texts_show_in_every_window_on_every_terminal() {
    for capabilities in terminals().filter(|terminal| terminal.depth != Depth::Indexed) {
        let mut home = Home::new();
        home.capabilities = capabilities;
        let mut player = home.play(&format!("{ALL_COINS} --seconds 3600 --lives 99"));
        let mut over = home.play("coins --seconds 1 --seed 1");
        over.types("\n").wait(1000);
        let largest = (capabilities == Capabilities::FULL).then_some((500, 200));
        for (width, height) in WINDOWS.into_iter().chain(largest) {
            let screens = player.resize(width, height).screen() + &over.resize(width, height).screen();
            for text in FIXED_TEXTS.split('|') {
                assert!(screens.contains(text), "{text:?} is missing:\n{screens}");
            }
            assert!(capabilities.unicode || screens.is_ascii());
        }
    }
}

#[test]
fn hovering_shows_a_tile_and_a_cursor_key_changes_few_cells() {
    let changes = |before: &Buffer, after: &Buffer| -> Vec<Position> {
        let differs = |at: &Position| before[*at] != after[*at];
        before.area().positions().filter(differs).collect()
    };
    for mut player in [Player::new("coins"), colourless("coins")] {
        let (before, tile) = (player.buffer().clone(), place(&player, at("E5")));
        let lit = changes(&before, player.mouse(MouseKind::Move, tile.as_position()).buffer());
        assert!(!lit.is_empty() && lit.iter().all(|at| tile.contains(*at)));
        let moved = changes(&before, player.key(Key::Right).buffer());
        assert!((4..=24).contains(&moved.len()), "{moved:?}");
    }
}

/// How often the cell at a place changes in the next second.
fn repaints(player: &mut Player, at: Position) -> usize {
    let styles: Vec<_> = (0..50).map(|_| player.wait(20).buffer()[at].style()).collect();
    styles.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

#[test]
fn effects_that_cover_the_board_repaint_it_only_twice() {
    let mut player = Player::new(ALL_COINS);
    let tile = place(&player, at("J5"));
    let gap = Position::new(tile.right() - 1, tile.y);
    assert_eq!(repaints(collect(&mut player, 25).sees("An extra life!"), gap), 2);
    let mut player = Player::new(ALL_COINS);
    assert_eq!(repaints(collect(&mut player, 100).sees("Board cleared!"), tile.as_position()), 2);
}
