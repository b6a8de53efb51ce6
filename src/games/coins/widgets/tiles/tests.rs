use std::collections::BTreeSet;

use ratatui::layout::Size;

use super::*;
use crate::games::coins::widgets::tests::{INDEXED, NO_COLOUR, terminals};
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::theme::Capabilities;

const FACES: [TileFace; 10] = {
    use TileFace::*;
    [Stone, Flag, Start, Safe, Dirt(0), Dirt(3), Coin, SmallCoin(0), SmallCoin(2), Pit]
};

fn size_of_height(height: u16) -> StoneSize {
    StoneSize::largest(|size| size.height() <= height)
}

fn render_tile(theme: &Theme, size: StoneSize, picture: TilePicture) -> Buffer {
    let tile = StoneTile { theme, size, picture };
    testing::render(theme, size.width(), size.height(), |area, buf| tile.render(area, buf))
}

/// One row of tiles.
fn render_patch(
    theme: &Theme,
    size: StoneSize,
    faces: &[TileFace],
    cursor: Option<(usize, usize)>,
) -> Buffer {
    let pictures: Vec<_> = faces.iter().map(|face| TilePicture::new(*face, 0)).collect();
    let tiles = Size::new(faces.len() as u16, 1);
    let patch = TilePatch { theme, size, tiles, pictures: &pictures, cursor, glow: None };
    testing::render(theme, size.patch(tiles).width, size.patch(tiles).height, |area, buf| {
        patch.render(area, buf);
    })
}

#[test]
fn flat_tiles() {
    let shown = [(NO_COLOUR, 2), (NO_COLOUR, 4), (Capabilities { unicode: false, ..NO_COLOUR }, 2)].map(
        |(capabilities, height)| {
            let theme = testing::theme(capabilities);
            styled_text_of(&render_patch(&theme, size_of_height(height), &FACES, Some((0, 0))))
        },
    );
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn shaded_tiles() {
    let theme = testing::theme(INDEXED);
    insta::assert_snapshot!(styled_text_of(&render_patch(&theme, size_of_height(2), &FACES, Some((0, 0)))));
}

#[test]
fn tiles_differ_in_more_than_colour_at_every_size_on_every_terminal() {
    let counts = (0..=8).flat_map(|near| [TileFace::Dirt(near), TileFace::SmallCoin(near)]);
    let others =
        [TileFace::Stone, TileFace::Flag, TileFace::Start, TileFace::Safe, TileFace::Coin, TileFace::Pit];
    let faces: Vec<TileFace> = counts.chain(others).collect();
    for capabilities in terminals() {
        let theme = testing::theme(capabilities);
        for height in [2, 3, 4, 5, 6, 8, 10, 12, 16] {
            // The characters, and which cells are of one colour, whichever that is.
            let shape = |face: &TileFace| {
                let buf = render_tile(&theme, size_of_height(height), TilePicture::new(*face, 0));
                let styles: Vec<_> = buf.content.iter().map(|cell| cell.style()).collect();
                let groups = styles.iter().map(|style| styles.iter().position(|other| other == style));
                (text_of(&buf), groups.collect::<Vec<_>>())
            };
            let shapes: BTreeSet<_> = faces.iter().map(shape).collect();
            assert_eq!(shapes.len(), faces.len(), "{height} rows on {capabilities:?}");
        }
    }
}

#[test]
fn a_number_looks_the_same_beside_a_coin_and_recedes_when_dimmed() {
    for theme in terminals().map(testing::theme) {
        for size in [2, 3, 4, 5, 6, 8].map(size_of_height) {
            let render =
                |face, is_dimmed| render_tile(&theme, size, TilePicture::new(face, 0).dimmed(is_dimmed));
            let (bare, with_coin) = (render(TileFace::Dirt(3), false), render(TileFace::SmallCoin(3), false));
            let changed = bare.area.positions().filter(|at| bare[*at] != with_coin[*at]);
            let centre = size.centre(bare.area);
            assert!(changed.map(|at| at.x).min() > Some(centre.x));
            assert_ne!(bare, render(TileFace::Dirt(3), true));
            assert_ne!(render(TileFace::Stone, false), render(TileFace::Stone, true));
        }
    }
}

#[test]
fn every_flash_and_the_hover_show_on_every_terminal() {
    let flashes = [
        (FlashKind::Turned, TileFace::Dirt(0)),
        (FlashKind::Turned, TileFace::Coin),
        (FlashKind::CoinPicked, TileFace::Dirt(0)),
        (FlashKind::PitHit, TileFace::Pit),
        (FlashKind::Dealt, TileFace::Stone),
    ];
    for theme in terminals().map(testing::theme) {
        for (kind, face) in flashes {
            let render = |picture| render_tile(&theme, size_of_height(4), picture);
            let still = TilePicture::new(face, 0);
            assert_ne!(render(still), render(still.flash(Some(TileFlash { kind, progress: 0.2 }))));
            assert_ne!(render(still), render(still.hovered(true)));
        }
    }
}

#[test]
fn a_copied_tile_is_the_same_as_a_drawn_one() {
    let (theme, size) = (testing::theme(Capabilities::FULL), size_of_height(4));
    let last_tile = |faces: [TileFace; 2]| -> Vec<_> {
        let buf = render_patch(&theme, size, &faces, None);
        let place = size.places(buf.area.as_position(), Size::new(2, 1)).place(0, 1).unwrap();
        place.positions().map(|position| buf[position].clone()).collect()
    };
    assert_eq!(last_tile([TileFace::Pit, TileFace::Pit]), last_tile([TileFace::Stone, TileFace::Pit]));
}

#[test]
fn dirt_is_not_grey_among_256_colours() {
    let buf =
        render_tile(&testing::theme(INDEXED), size_of_height(2), TilePicture::new(TileFace::Dirt(0), 0));
    // The one brown of the palette, #875f00.
    assert_eq!(buf[(1, 0)].bg.to_string(), "94");
}
