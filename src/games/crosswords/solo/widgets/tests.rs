use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::*;
use crate::games::crosswords::model::{Board, Direction, Grid, Position, TextRun, TextStyle};
use crate::games::crosswords::solo::rules::{CellScope, Crossword, Move, SoloAttempt};
use crate::games::crosswords::widgets::GridState;
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::theme::{Capabilities, Depth};
use crate::ui::{ClickMap, Clickable, Theme};

fn theme(depth: Depth) -> Theme {
    testing::theme(Capabilities { depth, ..Capabilities::FULL })
}

/// CAT and BED across and COB and TAD down, with a circle and a bar.
fn ring(first_clue: &str) -> SoloAttempt {
    let board = Board::of("3x3", &["Aa H CAT: Pet", "Ca H BED: Cot", "Aa V COB: Male swan", "Ac V TAD: Bit"]);
    let mut grid = Grid::from(&board);
    grid.about.author = "Ada".to_owned();
    grid.square_mut(Position::new(1, 2)).unwrap().circled = true;
    grid.square_mut(Position::new(2, 1)).unwrap().bar_right = true;
    let mut words = grid.words().to_vec();
    words[0].clue = Some(first_clue.into());
    SoloAttempt::new(Crossword::new(grid.with_words(words).unwrap(), None).unwrap())
}

/// The ring with a revealed letter, a wrong one and one in pencil, and the cursor on the first.
fn marked_ring() -> SoloAttempt {
    let mut attempt = ring("With 3-Across, a pet's place");
    let moves = [
        Move::Write("c".into()),
        Move::Write("u".into()),
        Move::Check(CellScope::Word),
        Move::Reveal(CellScope::Letter),
        Move::SwitchPencil,
        Move::Point(Position::new(1, 0)),
        Move::Write("o".into()),
        Move::Select(0),
    ];
    for requested in moves {
        attempt.play(requested).unwrap();
    }
    attempt
}

fn grid(theme: &Theme, width: u16, height: u16) -> Buffer {
    testing::render(theme, width, height, |area, buf| {
        PuzzleGrid::new(theme, &marked_ring()).render(area, buf, &mut GridState::default());
    })
}

fn across_list(attempt: &SoloAttempt, state: &mut ClueListState, height: u16) -> Buffer {
    let theme = theme(Depth::Indexed);
    testing::render(&theme, 18, height, |area, buf| {
        ClueList::new(&theme, attempt, Direction::Across).render(area, buf, state);
    })
}

#[test]
fn every_mark_shows_in_cells_of_each_kind() {
    insta::assert_snapshot!("cells_with_edges", styled_text_of(&grid(&theme(Depth::Indexed), 20, 9)));
    insta::assert_snapshot!("compact_cells", styled_text_of(&grid(&theme(Depth::Indexed), 11, 3)));
    insta::assert_snapshot!("ruled_cells", styled_text_of(&grid(&theme(Depth::NoColour), 15, 7)));
    assert_eq!(text_of(&grid(&theme(Depth::NoColour), 8, 3)), " C◂U✗T•\n o ▒▒·°\n · ·▐·");
}

#[test]
fn a_filled_word_glows_until_its_effect_ends() {
    let (theme, attempt) = (theme(Depth::TrueColour), ring("Pet"));
    let backgrounds = |progress| {
        let grid = PuzzleGrid::new(&theme, &attempt).filled_word(1, progress);
        let buf =
            testing::render(&theme, 8, 3, |area, buf| grid.render(area, buf, &mut GridState::default()));
        (buf[(1, 1)].bg, buf[(1, 2)].bg)
    };
    let ((outside, inside), (plain_outside, plain_inside)) = (backgrounds(Some(0.0)), backgrounds(None));
    assert!(outside == plain_outside && inside != plain_inside);
}

#[test]
fn a_list_wraps_its_clues_and_every_line_of_one_is_its_target() {
    let mut state = ClueListState::default();
    state.clicks().reset(Some((5, 4).into()));
    insta::assert_snapshot!("clue_list", styled_text_of(&across_list(&marked_ring(), &mut state, 6)));
    assert_eq!(state.clicks().iter().map(|(_, word)| *word).collect::<Vec<_>>(), [0, 0, 0, 1]);
}

#[test]
fn a_scrolled_list_stays_put_until_another_word_is_marked() {
    let (mut attempt, mut state) = (marked_ring(), ClueListState::default());
    assert!(!text_of(&across_list(&attempt, &mut state, 4)).contains("Cot"));
    state.scroll_by(9);
    assert!(text_of(&across_list(&attempt, &mut state, 4)).contains("Cot"));
    for word in [1, 0] {
        attempt.play(Move::Select(word)).unwrap();
        assert!(text_of(&across_list(&attempt, &mut state, 4)).contains('▸'));
    }
}

#[test]
fn invisible_characters_in_a_clue_take_no_room() {
    let theme = theme(Depth::Indexed);
    let shown = |clue| {
        let attempt = ring(clue);
        let clues = CurrentClues::new(&theme, &attempt, 0);
        let height = clues.height(19);
        let current =
            testing::render(&theme, 19, 4, |area, buf| clues.render(area, buf, &mut ClickMap::default()));
        (height, text_of(&current), text_of(&across_list(&attempt, &mut ClueListState::default(), 5)))
    };
    let plain = shown("Cooperative ❤ of animals");
    assert_eq!(shown("\u{ad}Co\u{ad}op\u{200b}era\u{2060}tive ❤\u{fe0f} of ani\u{200d}mals"), plain);
    assert_eq!((plain.0, &*plain.1), (3, "   1A Cooperative ❤\n      of animals\n   1D Male swan\n"));
    assert!(plain.2.contains("│▸1 Cooperative ❤│"), "{}", plain.2);
}

#[test]
fn the_status_and_the_pattern_show_how_far_the_attempt_is() {
    let (theme, attempt) = (theme(Depth::Indexed), marked_ring());
    let buf = testing::render(&theme, 30, 3, |area, buf| {
        SoloStatus::new(&theme, &attempt, Some(Duration::from_secs(65))).render(area, buf);
        WordPattern::new(&theme, &attempt).render(Rect { y: 2, height: 1, ..area }, buf);
    });
    insta::assert_snapshot!("status", styled_text_of(&buf));
}

#[test]
fn a_thumbnail_shows_which_cells_are_filled_and_no_letter() {
    let thumbnail = |depth| {
        let theme = theme(depth);
        testing::render(&theme, 6, 3, |area, buf| {
            PuzzleThumbnail::new(&theme, &marked_ring()).render(area, buf);
        })
    };
    assert_eq!(text_of(&thumbnail(Depth::NoColour)), "■ ■ ■\n■   □\n□ □ □");
    insta::assert_snapshot!("thumbnail", styled_text_of(&thumbnail(Depth::Indexed)));
}

/// Two answers of three words, with a space and a hyphen in each, and a bar.
fn phrases() -> SoloAttempt {
    let mut grid = Grid::from(&Board::of("4x4", &["Aa H ABCD: Across (1,1-2)", "Aa V AEFG: Down (1,1-2)"]));
    grid.square_mut(Position::new(0, 3)).unwrap().bar_right = true;
    let mut attempt = SoloAttempt::new(Crossword::new(grid, None).unwrap());
    attempt.play(Move::Paste("abcd".into())).unwrap();
    attempt
}

#[test]
fn word_breaks_show_in_cells_of_every_size_and_in_the_pattern() {
    let drawn = |depth, width, height| {
        let theme = theme(depth);
        text_of(&testing::render(&theme, width, height, |area, buf| {
            PuzzleGrid::new(&theme, &phrases()).render(area, buf, &mut GridState::default());
        }))
    };
    let sizes = [(27, 13), (19, 9), (14, 4), (10, 4)];
    let all = [Depth::Indexed, Depth::NoColour]
        .map(|depth| sizes.map(|(width, height)| drawn(depth, width, height)));
    insta::assert_snapshot!("word_breaks", all.concat().join("\n\n"));
    let theme = theme(Depth::Indexed);
    let pattern =
        testing::render(&theme, 30, 1, |area, buf| WordPattern::new(&theme, &phrases()).render(area, buf));
    assert_eq!(text_of(&pattern).trim(), "A / B - C D (1,1-2)");
}

#[test]
fn a_clue_that_a_list_cuts_has_an_ellipsis_where_it_is_cut() {
    let (attempt, mut state) =
        (ring("Small furry animal that sleeps all day long"), ClueListState::default());
    assert!(text_of(&across_list(&attempt, &mut state, 4)).contains("animal that…"));
    state.scroll_by(1);
    assert!(text_of(&across_list(&attempt, &mut state, 4)).contains("… animal that "));
}

#[test]
fn emphasis_follows_its_words_over_the_end_of_a_line() {
    let run = |text: &str, italic, bold| TextRun {
        text: text.into(),
        style: TextStyle { italic, bold, ..TextStyle::default() },
    };
    let runs =
        [run("Pet in ", false, false), run("The Cat in the Hat", true, false), run(" too", false, true)];
    let mut grid = ring("").crossword().grid().clone();
    let mut words = grid.words().to_vec();
    words[0].clue = Some(runs.into_iter().collect());
    grid = grid.with_words(words).unwrap();
    let (theme, attempt) = (theme(Depth::Indexed), SoloAttempt::new(Crossword::new(grid, None).unwrap()));
    let current = testing::render(&theme, 22, 2, |area, buf| {
        CurrentClues::new(&theme, &attempt, 0).render(area, buf, &mut ClickMap::default());
    });
    let list = across_list(&attempt, &mut ClueListState::default(), 6);
    insta::assert_snapshot!("emphasis", [current, list].map(|buf| styled_text_of(&buf)).join("\n"));
}
