//! Each widget alone on a buffer.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::*;
use crate::arcade::{Choice, Origin, Seed};
use crate::games::coins::rules::{CoinGame, CoinMode, Find, RuleSet, Square};
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{ClickMap, Theme};

pub const INDEXED: Capabilities = Capabilities { depth: Depth::Indexed, ..Capabilities::FULL };
pub const NO_COLOUR: Capabilities = Capabilities { depth: Depth::NoColour, ..Capabilities::FULL };

/// Every depth of colour, with and without Unicode.
pub fn terminals() -> impl Iterator<Item = Capabilities> {
    let depths = [Depth::TrueColour, Depth::Indexed, Depth::Sixteen, Depth::NoColour].into_iter();
    depths
        .flat_map(|depth| [true, false].map(|unicode| Capabilities { depth, unicode, ..Capabilities::FULL }))
}

fn square(row: usize, column: usize) -> Square {
    Square::new(row, column).unwrap()
}

/// A Prospector game with an open area, a flag on C3, one coin picked and a pit hit at B0.
fn game() -> CoinGame {
    let mut game = CoinGame::new(RuleSet::daily(), Seed(1), Origin::Chosen);
    game.click(Square::TOP_LEFT).unwrap();
    game.flag(square(2, 3)).unwrap();
    game.click(square(5, 4)).unwrap();
    game.click(square(1, 0)).unwrap();
    game
}

fn render(theme: &Theme, widget: impl Widget, width: u16, height: u16) -> Buffer {
    testing::render(theme, width, height, |area, buf| widget.render(area, buf))
}

fn render_grid(theme: &Theme, grid: StoneGrid, width: u16, height: u16) -> (Buffer, ClickMap<Square>) {
    let mut clicks = ClickMap::default();
    (testing::render(theme, width, height, |area, buf| grid.render(area, buf, &mut clicks)), clicks)
}

#[test]
fn the_grid_shows_the_board_and_the_cursor() {
    let (theme, game) = (testing::theme(NO_COLOUR), game());
    let grid = StoneGrid::new(&theme, &game).cursor(Some(square(3, 2)));
    insta::assert_snapshot!(styled_text_of(&render_grid(&theme, grid, 43, 22).0));
}

#[test]
fn the_grid_takes_the_largest_tiles_that_fit_and_each_is_a_target() {
    let (theme, game) = (testing::theme(Capabilities::FULL), game());
    let target = |width, height, x, y| {
        let (_, clicks) = render_grid(&theme, StoneGrid::new(&theme, &game), width, height);
        clicks.at(Position::new(x, y)).copied()
    };
    assert_eq!(target(43, 22, 42, 21), Some((Rect::new(39, 20, 4, 2), square(9, 9))));
    assert_eq!(target(83, 42, 11, 2), Some((Rect::new(11, 2, 8, 4), square(0, 1))));
    assert_eq!([target(43, 22, 0, 2), target(42, 22, 20, 10)], [None, None]);
}

#[test]
fn only_a_finished_game_can_be_uncovered_and_it_has_no_targets() {
    let (theme, mut game) = (testing::theme(NO_COLOUR), game());
    let pits_and_targets = |game: &CoinGame| {
        let (buf, clicks) = render_grid(&theme, StoneGrid::new(&theme, game).uncovered(true), 43, 22);
        (text_of(&buf).matches("▲▲▲").count(), clicks.iter().count())
    };
    assert_eq!(pits_and_targets(&game), (1, 100));
    game.pass_time_to(Duration::MAX);
    assert_eq!(pits_and_targets(&game), (15, 0));
}

#[test]
fn the_countdown_turns_orange_then_red_and_pulses() {
    let theme = testing::theme(Capabilities { depth: Depth::Sixteen, ..Capabilities::FULL });
    let countdown = |seconds| Countdown::new(&theme, seconds, 120);
    let states =
        [countdown(90), countdown(29), countdown(9).urgent(true), countdown(9).urgent(true).pulsing(true)];
    let shown = states.map(|countdown| styled_text_of(&render(&theme, countdown, 30, Countdown::ROWS)));
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn the_coins_are_compared_with_the_best_score() {
    let (theme, game) = (testing::theme(NO_COLOUR), game());
    let shown = |best_score| text_of(&render(&theme, CoinsPanel::new(&theme, &game, best_score), 26, 5));
    let expected = [
        "╭────────────────────────╮",
        "│ Coins 1                │",
        "│ To beat   █████░░░░░ 2 │",
        "│ Board 1   Pits left 13 │",
        "╰────────────────────────╯",
    ];
    assert_eq!(shown(Some(2)), expected.join("\n"));
    assert!(shown(None).contains("No score to beat yet") && shown(Some(0)).contains("★ 0 is beaten"));
}

#[test]
fn the_lives_blink_when_one_is_lost() {
    let (theme, game) = (testing::theme(INDEXED), game());
    let shown = |change| render(&theme, LivesPanel::new(&theme, &game).blink(change), 35, 6);
    insta::assert_snapshot!(styled_text_of(&shown(Some((LifeChange::Lost, 0.1)))));
    assert_eq!(shown(Some((LifeChange::Lost, 0.3))), shown(None));
}

fn cards_with(theme: &Theme, find: Find) -> FindCards<'_> {
    FindCards { theme, offer: [find, Find::Chest, Find::Idol], selected: find }
}

#[test]
fn every_card_has_room_for_its_words_in_the_smallest_window() {
    let theme = testing::theme(Capabilities::FULL);
    for find in Find::ALL {
        let cards = cards_with(&theme, *find);
        let text = text_of(&testing::render(&theme, 43, 22, |area, buf| {
            cards.render(area, buf, &mut ClickMap::default());
        }));
        assert!(text.contains(&format!("1  {}", find.label())));
        assert!(find.about().split(' ').all(|word| text.contains(word)) && !text.contains('…'), "{text}");
    }
}

#[test]
fn the_heap_grows_with_the_coins() {
    let theme = testing::theme(Capabilities::FULL);
    let heap = |coins| render(&theme, heap::GoldHeap { theme: &theme, coins }, 40, 8);
    let gold =
        |coins| heap(coins).content.iter().zip(&heap(0).content).filter(|(now, empty)| now != empty).count();
    assert!([0, 1, 25, 100, 400].map(gold).is_sorted_by(|fewer, more| fewer < more));
}

#[test]
fn the_last_call_counts_its_coins_and_its_time() {
    let theme = testing::theme(NO_COLOUR);
    let call = LastCall { theme: &theme, left: Duration::from_millis(950), coins: 3 };
    let expected = [
        "┏━ Last call ━━━━━━━━┓",
        "┃  Pick up 3 coins!  ┃",
        "┃ █████████░░░░░░░░░ ┃",
        "┗━━━━━━━━━━━━━━━━━━━━┛",
    ];
    assert_eq!(text_of(&render(&theme, call, 22, 4)), expected.join("\n"));
}

#[test]
fn the_legend_names_four_tiles() {
    let theme = testing::theme(NO_COLOUR);
    let legend = TileLegend::new(&theme, StoneSize::largest(|_| true), 32, CoinMode::Classic);
    assert_eq!(legend.height(), 3);
    let expected =
        [" Stone    Dirt    Coin    Pit", "  ▒▒▒      ·      ($)     ▲▲▲", "                          ╰─╯"];
    assert_eq!(text_of(&render(&theme, legend, 32, 3)), expected.join("\n"));
}

#[test]
fn the_final_score_counts_up_while_its_words_stay() {
    let (theme, game) = (testing::theme(NO_COLOUR), game());
    let shown = [Some(0.0), None].map(|counting| {
        styled_text_of(&render(&theme, FinalScore::new(&theme, &game, 12).counting(counting), 31, 3))
    });
    insta::assert_snapshot!(shown.join("\n\n"));
}

#[test]
fn the_preview_plays_and_keeps_within_its_area() {
    let sizes = [(21, 8), (30, 12), (70, 30)].into_iter().cycle();
    for (theme, (width, height)) in terminals().map(testing::theme).zip(sizes) {
        let area = Rect::new(5, 5, width, height);
        let frames = [0.0, 0.3, 0.6, 1.0].map(|progress| {
            testing::render(&theme, 80, 40, |_, buf| CoinPreview::new(&theme, progress).render(area, buf))
        });
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
        for position in frames[0].area.positions().filter(|position| !area.contains(*position)) {
            assert!(frames.iter().all(|frame| frame[position].symbol() == " "), "{position:?}");
        }
    }
}

#[test]
fn a_widget_with_too_little_room_keeps_within_it() {
    let game = game();
    for theme in [INDEXED, NO_COLOUR].map(testing::theme) {
        for (width, height) in [(0, 0), (1, 1), (3, 12), (12, 2), (20, 3)] {
            let area = Rect::new(2, 2, width, height);
            let buf = testing::render(&theme, 24, 16, |_, buf| {
                StoneGrid::new(&theme, &game).render(area, buf, &mut ClickMap::default());
                Countdown::new(&theme, 9, 120).urgent(true).render(area, buf);
                CoinsPanel::new(&theme, &game, Some(5)).render(area, buf);
                LivesPanel::new(&theme, &game).render(area, buf);
                TileLegend::new(&theme, StoneSize::largest(|_| true), width, CoinMode::Prospector)
                    .render(area, buf);
                FinalScore::new(&theme, &game, 0).render(area, buf);
                LastCall { theme: &theme, left: Duration::ZERO, coins: 1 }.render(area, buf);
                PackPanel { theme: &theme, pack: game.pack() }.render(area, buf);
                cards_with(&theme, Find::Mole).render(area, buf, &mut ClickMap::default());
                CoinPreview::new(&theme, 0.5).render(area, buf);
            });
            let mut outside = buf.area.positions().filter(|position| !area.contains(*position));
            assert!(outside.all(|position| buf[position].symbol() == " "), "{}", text_of(&buf));
        }
    }
}
