//! What is drawn, at every size and on every terminal.

use std::collections::BTreeSet;

use super::*;
use crate::games::coins::art::{Brush, Face, Look, TileSize};
use crate::games::coins::preview;
use crate::testing;
use crate::ui::Canvas;
use crate::ui::theme::{Capabilities, Depth};
use ratatui::buffer::Buffer;

const WINDOWS: [(u16, u16); 8] =
    [(80, 23), (80, 60), (100, 34), (120, 35), (160, 48), (200, 60), (200, 24), (240, 67)];

const FIXED_TEXTS: &str = "Time 3600|Coins 0|Lives 99|Stone|Dirt|Pit|Game over|Play again? (Y/N)|Seed 1";

fn terminals() -> impl Iterator<Item = Capabilities> {
    let depths = [Depth::TrueColour, Depth::Indexed, Depth::Sixteen, Depth::NoColour].into_iter();
    depths.flat_map(|depth| [true, false].map(|unicode| Capabilities { depth, unicode, light: false }))
}

/// A player whose terminal has no colours, so that the text of the screen is all of it.
fn colourless(command: &str) -> Player {
    let mut home = Home::new();
    home.capabilities.depth = Depth::NoColour;
    home.play(command)
}

fn drawn(capabilities: Capabilities, area: Rect, draw: impl FnOnce(&mut Canvas)) -> Buffer {
    let theme = testing::theme(capabilities);
    testing::render(&theme, area.width, area.height, |_, buf| draw(&mut Canvas::new(buf, &theme)))
}

#[test]
fn a_new_game() {
    insta::assert_snapshot!(Player::new("coins").screen());
}

#[test]
fn prospector_after_a_pit() {
    let mut player = colourless(PROSPECTOR);
    let pit = pits(player.types("\nc3!f0\n")).first().unwrap();
    insta::assert_snapshot!(click(&mut player, pit).wait(2000).screen());
}

#[test]
fn game_over() {
    let mut player = colourless("coins --daily");
    for coin in cells_with(player.types("\n"), |tile| matches!(tile, Tile::Coin { .. })).iter() {
        click(&mut player, coin);
    }
    insta::assert_snapshot!(player.wait(125_000).types("Ada").screen());
}

#[test]
fn the_big_number_counts_the_coins_up_while_the_words_tell_them_at_once() {
    let mut player = colourless(&format!("{ALL_COINS} --seconds 1 --seed 1"));
    collect(&mut player, 40).wait(1000);
    let mut tally = |wait| player.wait(wait).sees("Coins 40").screen().lines().take(5).collect::<String>();
    let [first, counting, last, later] = [0, 400, 900, 900].map(&mut tally);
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
fn tiles_differ_in_more_than_colour_at_every_size_on_every_terminal() {
    let counts = (0..=8).flat_map(|near| [Face::Dirt(near), Face::Coin(near)]);
    let faces: Vec<Face> =
        counts.chain([Face::Stone, Face::Flag, Face::Start, Face::Safe, Face::Pit]).collect();
    for capabilities in terminals() {
        for height in [2, 3, 4, 5, 6, 8, 10, 12, 16] {
            let size = TileSize::largest(|size| size.height() <= height);
            let place = Rect::new(0, 0, size.width(), height);
            // The characters, and which cells are of one colour, whichever that is.
            let shape = |face: &Face| {
                let picture = drawn(capabilities, place, |canvas| {
                    Brush::new(canvas.theme, size).tile(canvas, place, Look::new(*face, 0));
                });
                let pens: Vec<_> = picture.content.iter().map(|cell| cell.style()).collect();
                let likeness = pens.iter().map(|pen| pens.iter().position(|other| other == pen));
                (testing::text_of(&picture), likeness.collect::<Vec<_>>())
            };
            let shapes: BTreeSet<_> = faces.iter().map(shape).collect();
            assert_eq!(shapes.len(), faces.len(), "{height} rows on {capabilities:?}");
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

#[test]
fn dirt_is_not_grey_among_256_colours() {
    let size = TileSize::largest(|_| false);
    let place = Rect::new(0, 0, size.width(), size.height());
    let picture = drawn(Capabilities { depth: Depth::Indexed, ..Capabilities::FULL }, place, |canvas| {
        Brush::new(canvas.theme, size).tile(canvas, place, Look::new(Face::Dirt(1), 0));
    });
    // The one brown of the palette, #875f00.
    assert_eq!(picture[(1, 0)].bg.to_string(), "94");
}

/// How often the cell at a place changes in the next second.
fn repaints(player: &mut Player, at: Position) -> usize {
    let pens: Vec<_> = (0..50).map(|_| player.wait(20).buffer()[at].style()).collect();
    pens.windows(2).filter(|pair| pair[0] != pair[1]).count()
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

#[test]
fn the_preview_plays_and_keeps_within_its_area() {
    let window = Rect::new(0, 0, 90, 40);
    for (capabilities, (width, height)) in terminals().zip([(21, 8), (30, 12), (70, 30)].into_iter().cycle())
    {
        let area = window.middle(width, height);
        let frames = [0.0, 0.3, 0.6, 1.0]
            .map(|progress| drawn(capabilities, window, |canvas| preview::draw(canvas, area, progress)));
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
        for at in window.positions().filter(|at| !area.contains(*at)) {
            assert!(frames.iter().all(|frame| frame[at].symbol() == " "), "{at:?}");
        }
    }
}
