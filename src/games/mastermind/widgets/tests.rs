use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::palette::PegPalette;
use super::*;
use crate::arcade::{Dice, Seed};
use crate::games::mastermind::rules::{
    Clue, Code, DraftRow, MastermindGame, MastermindMode, Move, Peg, PegSet, RuleSet, RuleValues,
};
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{ClickMap, Theme};

fn theme(depth: Depth) -> Theme {
    testing::theme(Capabilities { depth, ..Capabilities::FULL })
}

fn code(letters: &str) -> Code {
    PegSet::Classic.parse_guess(letters, RuleSet::NORMAL).unwrap()
}

fn peg(letter: char) -> Peg {
    PegSet::Classic.peg(letter).unwrap()
}

/// A game of three guesses whose code is `YGBP`.
fn game(mode: MastermindMode, moves: &[Move]) -> MastermindGame {
    let rules = RuleValues { guesses: 3, ..RuleSet::NORMAL.into() }.try_into().unwrap();
    let mut game = MastermindGame::new(mode, rules, &mut Dice::new(Seed(1)));
    moves.iter().for_each(|play| _ = game.apply(*play).unwrap());
    game
}

fn layout(game: &MastermindGame, theme: &Theme) -> PegBoardLayout {
    PegBoardLayout::fitting(Size::new(80, 12), game.rules().length(), game.rules().guesses(), theme)
}

fn render_board(board: PegBoard, theme: &Theme) -> (Buffer, ClickMap<BoardTarget>) {
    let mut clicks = ClickMap::default();
    (testing::render(theme, 40, 11, |area, buf| board.render(area, buf, &mut clicks)), clicks)
}

fn target_at<T: Copy>(clicks: &ClickMap<T>, (x, y): (u16, u16)) -> Option<T> {
    clicks.at(Position::new(x, y)).map(|(_, target)| *target)
}

#[test]
fn a_round_peg_is_shaded_and_carries_its_letter() {
    let theme = theme(Depth::Indexed);
    let image = PegImage::new(&theme, PegFace::of(peg('R'), PegSet::Classic), PegSize(3));
    assert_snapshot!(
        "round_peg",
        styled_text_of(&testing::render(&theme, 7, 3, |area, buf| image.render(area, buf)))
    );
}

#[test]
fn the_players_board_offers_its_holes_and_earlier_guesses() {
    let (theme, game) = (theme(Depth::Sixteen), game(MastermindMode::Classic, &[Move::Guess(code("GPBY"))]));
    let draft = DraftRow::filled_with(code("RRGO"));
    let board = PegBoard::for_player(&theme, layout(&game, &theme), game.player_round().unwrap())
        .input(BoardInput::Guess(DraftView { draft: &draft, lifted: Some(3), cursor: Some(0) }))
        .faulted(Some(0));
    let (buf, clicks) = render_board(board, &theme);
    assert_snapshot!("players_board", styled_text_of(&buf));
    assert_eq!(
        [(7, 1), (1, 4), (13, 4), (19, 7), (19, 9)].map(|place| target_at(&clicks, place)),
        [
            None,
            Some(BoardTarget::EarlierGuess { row: 0, peg: None }),
            Some(BoardTarget::EarlierGuess { row: 0, peg: Some(peg('P')) }),
            Some(BoardTarget::Hole(2)),
            None,
        ]
    );
}

#[test]
fn the_computers_board_marks_a_wrong_clue_and_offers_the_other_rows() {
    let moves = [
        Move::ComputerGuess(code("GPBY")),
        Move::Clue(Clue::default()),
        Move::ComputerGuess(code("RROO")),
        Move::GiveCode(code("RGBY")),
    ];
    let (theme, game) = (theme(Depth::Sixteen), game(MastermindMode::Computer, &moves));
    let board = PegBoard::for_computer(&theme, layout(&game, &theme), game.computer_round().unwrap())
        .input(BoardInput::Clue { row: 0, keys: KeyPegs { exact: 2, misplaced: 1 } });
    let (buf, clicks) = render_board(board, &theme);
    assert_snapshot!("computers_board", styled_text_of(&buf));
    assert_eq!(
        [(7, 1), (7, 4), (7, 7), (7, 9)].map(|place| target_at(&clicks, place)),
        [Some(BoardTarget::Code), None, Some(BoardTarget::ComputerGuess(1)), None]
    );
}

#[test]
fn effects_show_the_code_and_the_newest_clue_peg_by_peg() {
    let (theme, game) = (theme(Depth::NoColour), game(MastermindMode::Classic, &[Move::Guess(code("YGBP"))]));
    let board = PegBoard::for_player(&theme, layout(&game, &theme), game.player_round().unwrap())
        .reveal_progress(Some(0.5))
        .clue_progress(Some(0.75));
    let text = text_of(&render_board(board, &theme).0);
    assert!(text.contains("Y     G     ?     ?") && text.contains("+ + + ·"), "{text}");
}

#[test]
fn a_palette_of_many_pegs_takes_two_rows_and_each_peg_is_a_target() {
    let (theme, mut clicks) = (theme(Depth::NoColour), ClickMap::default());
    let item = |peg: Peg| PaletteItem {
        face: PegFace::of(peg, PegSet::Classic),
        caption: peg.digit().into(),
        action: peg,
    };
    let palette = PegPalette::new(&theme, Peg::all().take(7).map(item).collect());
    let buf = testing::render(&theme, 15, 4, |area, buf| palette.render(area, buf, &mut clicks));
    assert_eq!(text_of(&buf), " R   G   B   Y\n 1   2   3   4\n   O   P   C\n   5   6   7");
    assert_eq!(
        [(0, 0), (3, 0), (11, 3)].map(|place| target_at(&clicks, place)),
        [Some(peg('R')), None, Some(peg('C'))]
    );
}

#[test]
fn the_preview_plays_its_game_to_a_win() {
    let theme = theme(Depth::NoColour);
    let shown = |progress| {
        text_of(&testing::render(&theme, 32, 7, |area, buf| {
            PegBoardPreview::new(&theme, progress).render(area, buf);
        }))
    };
    assert!(!shown(0.0).contains(char::is_alphabetic), "{}", shown(0.0));
    assert!(shown(1.0).contains("Y     B     R     P   + + + +"), "{}", shown(1.0));
}
