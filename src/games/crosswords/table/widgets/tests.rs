use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position as ScreenPosition, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::*;
use crate::games::crosswords::model::Board;
use crate::games::crosswords::table::rules::tests::{
    COMPUTER, PERSON, animals, at, hidden, letter, people, run, with_hands,
};
use crate::games::crosswords::table::rules::{TableGame, TableSetup};
use crate::games::crosswords::widgets::{GridState, GridTarget};
use crate::testing::{self, render, styled_text_of, text_of};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{ClickMap, Clickable, Theme};

fn theme() -> Theme {
    testing::theme(Capabilities { depth: Depth::Indexed, ..Capabilities::FULL })
}

fn rendered(widget: impl Widget, width: u16, height: u16) -> Buffer {
    render(&theme(), width, height, |area, buf| widget.render(area, buf))
}

/// The second seat has won GOAT, and the first has the turn.
fn after_goat() -> TableGame {
    let mut game = with_hands(animals(), people(2), &["GOTE", "ATIR"]);
    run(&mut game, "Ad Bd Cd Dd");
    game
}

#[test]
fn the_board_tells_won_laid_lit_and_uncovered_cells_apart() {
    let (theme, mut game, mut state) = (theme(), after_goat(), GridState::default());
    run(&mut game, "Ab pass");
    let lit = game.playable();
    let board = TableBoard::new(&theme, &game).cursor(at("Af")).lit(&lit, None);
    let buf = render(&theme, 27, 8, |area, buf| board.render(area, buf, &mut state));
    assert_snapshot!(styled_text_of(&buf));
    assert_eq!(state.clicks().at(ScreenPosition::new(14, 3)).unwrap().1, GridTarget::Cell(at("Bd")));
}

#[test]
fn only_the_hand_that_has_the_turn_can_be_clicked() {
    let (theme, mut state) = (theme(), HandCardsState::default());
    let game = with_hands(animals(), TableSetup::new(vec![PERSON, COMPUTER]), &["TIE", "GOR"]);
    let (size, lit) = (state.fit(&game, Size::new(44, 14)), game.playable());
    let cards = HandCards::new(&theme, &game, size).selected(Some(letter('I'))).lit(&lit);
    let buf = render(&theme, 44, size.total_height, |area, buf| cards.render(area, buf, &mut state));
    assert_snapshot!(styled_text_of(&buf));
    assert_eq!(state.clicks().iter().map(|(_, tile)| tile.to_string()).collect::<String>(), "EIT");
}

#[test]
fn a_hand_too_large_for_its_card_scrolls_to_the_selected_tile() {
    let board = Board::of("1x26", &["Aa H ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
    let (theme, game) = (theme(), with_hands(board, people(2), &["ABCDEFGHIJ", "K"]));
    let first_hand = |selected| {
        let mut state = HandCardsState::default();
        let cards = HandCards::new(&theme, &game, state.fit(&game, Size::new(15, 4))).selected(selected);
        let buf = render(&theme, 15, 4, |area, buf| cards.render(area, buf, &mut state));
        text_of(&buf).lines().nth(1).unwrap().to_owned()
    };
    assert_eq!([None, Some(letter('J'))].map(first_hand), [" A  B  C  D  …", " F  G  H  I  J"]);
}

#[test]
fn the_log_lists_the_newest_play_first_and_shortens_in_a_small_area() {
    let (theme, game) = (theme(), after_goat());
    let log = |width, height| text_of(&rendered(PlayLog::new(&theme, &game), width, height));
    assert_snapshot!([log(44, 5), log(26, 3)].join("\n"));
}

#[test]
fn the_standings_wrap_each_seats_words() {
    let board = Board::of("5x2", &["Aa H OX", "Ca H AT", "Ea H BE"]);
    let (theme, mut game) = (theme(), with_hands(board, people(2), &["OXBE", "AT"]));
    run(&mut game, "Aa Ab Ca Cb Ea Eb");
    let standings = StandingsTable::new(&theme, &game);
    assert_snapshot!(styled_text_of(&rendered(standings.spaced(true), 33, 5)));
    assert_eq!([6, 7].map(|width| standings.height(width)), [5, 4]);
    assert!(text_of(&rendered(standings.scroll(2), 20, 2)).starts_with("2 ▴ Player 2       1\n  AT"));
    assert_eq!(scoreline(&theme, &game).into_iter().map(|(figure, _)| figure).collect::<String>(), "2-1");
}

#[test]
fn the_turn_banner_says_that_no_tile_fits_only_where_there_is_room() {
    let (theme, game) = (theme(), after_goat());
    let banner = |width| text_of(&rendered(TurnBanner::new(&theme, &game).no_tile_fits(true), width, 1));
    assert_eq!(banner(54), " • Player 1's turn · play 1 of 2 · no tile fits Bag 0");
    assert_eq!(banner(42), " • Player 1's turn · play 1 of 2    Bag 0");
}

#[test]
fn a_long_verdict_breaks_after_the_names() {
    let (theme, game) = (theme(), with_hands(animals(), people(2), &["T", "G"]));
    let banner = VerdictBanner::new(&theme, &game);
    assert_eq!([35, 34].map(|width| banner.height(width)), [1, 2]);
    assert_eq!(text_of(&rendered(banner, 27, 2)), "   Player 1 and Player 2\n       share the win");
}

#[test]
fn a_crossing_shows_both_clues_and_its_wrong_tiles_once() {
    let (theme, mut game) = (theme(), with_hands(animals(), hidden(people(2)), &["TI", "GO"]));
    run(&mut game, "T@Ad I@Ad");
    assert_eq!(
        text_of(&rendered(CellClues::new(&theme, &game, at("Ad")), 32, 2)),
        " Ab across (5)  A clue   not IT\n Ad down (4)    A clue"
    );
}

#[test]
fn the_controls_offer_what_a_person_can_do_now() {
    let (theme, setup) = (theme(), TableSetup::new(vec![PERSON, COMPUTER]));
    let mut game = with_hands(animals(), setup, &["I", "E"]);
    let mut buttons_after = |plays| {
        run(&mut game, plays);
        let mut clicks = ClickMap::default();
        render(&theme, 60, 1, |area, buf| PlayControls::new(&theme, &game).render(area, buf, &mut clicks));
        clicks.iter().map(|(_, button)| *button).collect::<Vec<_>>()
    };
    assert_eq!(buttons_after("pass"), PLAY_BUTTONS.map(|(_, _, button)| button));
    assert_eq!(buttons_after("pass"), []);
}

#[test]
fn a_forfeit_has_no_place_and_takes_none_from_the_winner() {
    let board = Board::of("5x2", &["Aa H OX", "Ca H AT", "Ea H BE"]);
    let (theme, mut game) = (theme(), with_hands(board, people(2), &["OXBE", "AT"]));
    run(&mut game, "Aa Ab pass pass quit");
    let shown = text_of(&rendered(StandingsTable::new(&theme, &game), 28, 4));
    assert!(shown.starts_with("- • Player 1") && shown.contains("\n1 ▴ Player 2"), "{shown}");
}

#[test]
fn nearly_done_words_and_the_computers_latest_tiles_are_marked_without_colour() {
    let theme = testing::theme(Capabilities { depth: Depth::NoColour, ..Capabilities::FULL });
    let mut game = with_hands(animals(), TableSetup::new(vec![PERSON, COMPUTER]), &["TIER", "GOAT"]);
    run(&mut game, "Ab Ac Ad Bd Ae");
    let board = TableBoard::new(&theme, &game).cursor(at("Ea"));
    let buf = render(&theme, 38, 8, |area, buf| board.render(area, buf, &mut GridState::default()));
    assert_snapshot!(text_of(&buf));
}

#[test]
fn a_count_of_tiles_comes_before_its_letter_and_the_lone_person_is_you() {
    let board = Board::of("1x20", &["Aa H EEEAAAAAABCDFGHIJKLM"]);
    let game = with_hands(board, TableSetup::new(vec![PERSON, COMPUTER]), &["EEEAAAAAA", "B"]);
    let (theme, mut state) = (theme(), HandCardsState::default());
    let cards = HandCards::new(&theme, &game, state.fit(&game, Size::new(44, 12)));
    let shown = text_of(&render(&theme, 44, 12, |area, buf| cards.render(area, buf, &mut state)));
    assert!(shown.contains("6×A 3×E") && shown.contains("Player 1 (you)"), "{shown}");
    assert!(text_of(&rendered(TurnBanner::new(&theme, &game), 44, 1)).contains("Your turn"));
}
