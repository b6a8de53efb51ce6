use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect};
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use super::*;
use crate::games::crosswords::model::{About, Board, Cell, Grid, Square};
use crate::games::crosswords::widgets::LetterTile;
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::Surface;
use crate::ui::theme::{Capabilities, Depth};

fn theme(depth: Depth) -> Theme {
    testing::theme(Capabilities { depth, ..Capabilities::FULL })
}

/// A grid in which each tile has its column's letter.
fn lettered<'a>(
    theme: &'a Theme,
    size: Size,
) -> CrosswordGrid<'a, impl FnMut(Position, bool) -> LetterTile<'a>> {
    CrosswordGrid::new(theme, size, move |position, is_hovered| {
        let surface = if is_hovered { Surface::Cursor } else { Surface::Tile };
        LetterTile::new(theme, Position::row_label(position.column), theme.surface(surface))
    })
}

fn target(state: &mut GridState, x: u16, y: u16) -> Option<GridTarget> {
    state.clicks().at((x, y).into()).map(|(_, target)| *target)
}

/// Two rows of two cells: one with bars, a block, one that is omitted and a plain one.
fn puzzle() -> Grid {
    let barred = Square { bar_right: true, bar_below: true, ..Square::default() };
    let cells = vec![Cell::Open(barred), Cell::Block, Cell::Omitted, Cell::Open(Square::default())];
    Grid::new(About::default(), Size::square(2), cells).unwrap()
}

#[test]
fn tiles_grow_to_fit_and_the_hovered_one_is_told() {
    let (theme, mut state) = (theme(Depth::Indexed), GridState::default());
    state.clicks().reset(Some((3, 1).into()));
    let grid = lettered(&theme, Size::new(2, 3)).cursor(Position::new(1, 2));
    let buf = testing::render(&theme, 16, 5, |area, buf| StatefulWidget::render(grid, area, buf, &mut state));
    insta::assert_snapshot!(styled_text_of(&buf));
}

#[test]
fn a_large_grid_scrolls_to_the_cursor_and_its_cells_and_labels_take_clicks() {
    let (theme, mut state) = (theme(Depth::Indexed), GridState::default());
    let grid = lettered(&theme, Size::square(9)).cursor(Position::new(4, 5));
    let buf = testing::render(&theme, 8, 4, |area, buf| StatefulWidget::render(grid, area, buf, &mut state));
    assert_eq!(text_of(&buf), " ◂d e f▸\nC▴D E F\nD D E F\nE▾D E F");
    assert_eq!(target(&mut state, 4, 1), Some(GridTarget::Cell(Position::new(2, 4))));
    assert_eq!(target(&mut state, 0, 1), Some(GridTarget::Label(Position::new(2, 5))));
    assert_eq!(target(&mut state, 1, 0), Some(GridTarget::Label(Position::new(4, 3))));
}

#[test]
fn from_right_to_left_the_cells_labels_arrows_and_clicks_are_mirrored() {
    let (theme, mut state) = (theme(Depth::Indexed), GridState::default());
    let grid = lettered(&theme, Size::new(2, 9)).reading_order(ReadingOrder::RightToLeft);
    let buf = testing::render(&theme, 8, 3, |area, buf| StatefulWidget::render(grid, area, buf, &mut state));
    assert_eq!(text_of(&buf), " ◂c b a\nA C B A\nB C B A");
    assert_eq!(target(&mut state, 2, 2), Some(GridTarget::Cell(Position::new(1, 2))));
    assert_eq!(target(&mut state, 6, 0), Some(GridTarget::Label(Position::new(0, 0))));
}

#[test]
fn from_right_to_left_the_lines_and_bars_are_mirrored() {
    let (theme, puzzle) = (theme(Depth::NoColour), puzzle());
    let grid = CrosswordGrid::new(&theme, puzzle.size(), |_, _| "")
        .look(GridLook::Paper(&puzzle))
        .reading_order(ReadingOrder::RightToLeft);
    let buf = testing::render(&theme, 11, 5, |area, buf| Widget::render(grid, area, buf));
    assert_eq!(text_of(&buf), " ┌───┬───┐\n │   ┃   │\n ├───┼━━━┘\n │   │\n └───┘");
}

#[test]
fn wide_letters_stay_whole_and_under_their_labels_at_every_size() {
    let theme = theme(Depth::Indexed);
    for word in ["東京都", "किस्त्रीब", "ராஜாக்", "แม่น้ำ"] {
        let board = Board::of("1x3", &[&format!("Aa H {word}")]);
        for (width, height) in [(17, 2), (20, 3), (22, 4), (30, 5)] {
            let tile = |at, _| LetterTile::new(&theme, board.letter(at).unwrap(), Style::new()).marked('*');
            let (grid, mut state) = (CrosswordGrid::new(&theme, board.size(), tile), GridState::default());
            let buf = testing::render(&theme, width, height, |area, buf| {
                StatefulWidget::render(grid.look(GridLook::labelled(&board)), area, buf, &mut state);
            });
            for (at, letter) in board.letters() {
                let (place, _) = state.clicks().iter().find(|it| it.1 == GridTarget::Cell(at)).unwrap();
                let shown: String = place.positions().map(|cell| buf[cell].symbol().trim()).collect();
                assert_eq!(shown, format!("{letter}*"), "{}", text_of(&buf));
            }
        }
    }
}

#[test]
fn a_bare_grid_shrinks_to_one_character_a_cell() {
    let theme = theme(Depth::Indexed);
    let grid = lettered(&theme, Size::new(2, 4)).look(GridLook::Bare);
    let buf = testing::render(&theme, 6, 2, |area, buf| Widget::render(grid, area, buf));
    assert_eq!(text_of(&buf), " ABCD\n ABCD");
}

#[test]
fn without_backgrounds_a_puzzle_is_ruled_and_only_its_open_cells_take_clicks() {
    let (theme, puzzle, mut state) = (theme(Depth::NoColour), puzzle(), GridState::default());
    let grid = CrosswordGrid::new(&theme, puzzle.size(), |_, _| "").look(GridLook::Paper(&puzzle));
    let buf = testing::render(&theme, 11, 5, |area, buf| StatefulWidget::render(grid, area, buf, &mut state));
    insta::assert_snapshot!(styled_text_of(&buf));
    let targets: Vec<_> = state.clicks().iter().map(|(_, target)| target.position()).collect();
    assert_eq!(targets, [Position::new(0, 0), Position::new(1, 1)]);
}

#[test]
fn the_extent_is_that_of_the_largest_cells_that_fit() {
    let theme = theme(Depth::Indexed);
    let extent = |width, height| {
        let extent = GridLook::Labelled { letter_width: 1 }.extent(
            &theme,
            Size::new(5, 10),
            layout::Size::new(width, height),
        );
        (extent.width, extent.height)
    };
    assert_eq!(
        [extent(99, 99), extent(99, 12), extent(41, 12), extent(9, 3)],
        [(82, 21), (42, 11), (32, 6), (9, 3)]
    );
}

#[test]
fn nothing_is_drawn_outside_the_area_whatever_its_size() {
    let (theme, puzzle) = (theme(Depth::NoColour), puzzle());
    for look in [GridLook::Labelled { letter_width: 3 }, GridLook::Bare, GridLook::Paper(&puzzle)] {
        for size in Rect::new(0, 0, 14, 7).positions() {
            let (area, mut buf) = (Rect::new(1, 1, size.x, size.y), Buffer::empty(Rect::new(0, 0, 16, 9)));
            Widget::render(lettered(&theme, puzzle.size()).look(look), area, &mut buf);
            let mut outside = buf.area.positions().filter(|position| !area.contains(*position));
            assert!(
                outside.all(|position| buf[position] == ratatui::buffer::Cell::EMPTY),
                "{look:?} in {area}"
            );
        }
    }
}
