use ratatui::buffer::Buffer;
use ratatui::layout;
use ratatui::widgets::StatefulWidget;

use super::*;
use crate::games::crosswords::builder::rules::{BoardDraft, Script, Suggestion, UnplacedWords};
use crate::games::crosswords::model::{Board, Placement, Position, ReadingOrder};
use crate::games::crosswords::widgets::GridState;
use crate::testing::{self, styled_text_of, text_of};
use crate::ui::theme::Capabilities;
use crate::ui::widgets::{LongListState, TextField};
use crate::ui::{ClickMap, Clickable, Hue, Surface, Theme};

fn theme() -> Theme {
    testing::theme(Capabilities::FULL)
}

fn rendered<W: StatefulWidget>(widget: W, width: u16, height: u16, state: &mut W::State) -> Buffer {
    testing::render(&theme(), width, height, |area, buf| widget.render(area, buf, state))
}

fn target_at<S: Clickable>(state: &mut S, x: u16, y: u16) -> Option<S::Target> {
    state.clicks().at(layout::Position::new(x, y)).map(|(_, target)| target.clone())
}

fn grid<'a>(theme: &'a Theme, board: &'a Board) -> DraftGrid<'a> {
    DraftGrid {
        script: Script::default(),
        theme,
        board,
        cursor: BuilderCursor::TOP_LEFT,
        current_word: Some(0),
        previewed: None,
        touching_cells: &[],
        new_cells: &[],
        sweep: None,
    }
}

#[test]
fn the_grid_marks_the_cursor_its_word_and_words_that_touch() {
    let (theme, board) = (theme(), Board::of("3x4", &["Aa H CAT", "Bc V OX"]));
    let grid =
        DraftGrid { touching_cells: &[Position::new(0, 2), Position::new(1, 2)], ..grid(&theme, &board) };
    insta::assert_snapshot!(styled_text_of(&rendered(grid, 14, 4, &mut GridState::default())));
}

#[test]
fn a_refused_word_is_in_lower_case_with_the_cells_at_fault_marked() {
    let (theme, board, word) = (theme(), Board::of("3x4", &["Aa H CAT"]), Placement::of("Ab V EMU"));
    let previewed = PreviewedWord::Refused(&word, &[Position::new(0, 1)]);
    let grid = DraftGrid { previewed: Some(previewed), ..grid(&theme, &board) };
    insta::assert_snapshot!(styled_text_of(&rendered(grid, 14, 4, &mut GridState::default())));
}

#[test]
fn a_highlight_sweeps_over_the_new_cells() {
    let (theme, board) = (theme(), Board::of("2x4", &["Ba H GOAT"]));
    let new_cells: Vec<Position> = board.words()[0].cells().collect();
    let green = theme.surface(Surface::Solid(Hue::Green)).bg;
    let swept = |sweep| {
        let grid = DraftGrid { new_cells: &new_cells, sweep, ..grid(&theme, &board) };
        let buf = rendered(grid, 14, 3, &mut GridState::default());
        let cells = buf.content.iter().filter(|cell| Some(cell.bg) == green);
        cells.map(|cell| cell.symbol().trim()).collect::<String>()
    };
    assert_eq!([Some(0.0), Some(0.4), Some(0.7), None].map(swept), ["G", "OA", "T", ""]);
}

#[test]
fn the_summary_shows_the_current_word_as_a_target() {
    let draft = BoardDraft::opened(Board::of("5x7", &["Ab H TIGER", "Ad V GOAT: It butts"]));
    let (theme, mut clicks) = (theme(), ClickMap::default());
    let buf =
        rendered(BoardSummary { theme: &theme, draft: &draft, current_word: Some(1) }, 25, 7, &mut clicks);
    insta::assert_snapshot!(styled_text_of(&buf));
    assert_eq!([3, 4, 5].map(|y| target_at(&mut clicks, 2, y)), [None, Some(1), Some(1)]);
}

#[test]
fn the_suggestions_scroll_to_the_selected_one() {
    let suggestion =
        |(answer, crossings)| Suggestion { word: Placement::of(&format!("Aa H {answer}")), crossings };
    let answers = [("TIGER", 3), ("OTTER", 2), ("GOAT", 1), ("TOAD", 1), ("RAT", 0), ("EMU", 0)];
    let (theme, suggestions, mut state) = (theme(), answers.map(suggestion), LongListState::default());
    let panel = SuggestionPanel {
        theme: &theme,
        cursor: BuilderCursor::TOP_LEFT,
        suggestions: Some(&suggestions),
        selected: Some(3),
        unlisted: None,
        unplaced_count: 6,
    };
    insta::assert_snapshot!(styled_text_of(&rendered(panel, 25, 6, &mut state)));
    assert_eq!(target_at(&mut state, 2, 1), Some(SuggestionTarget::Suggestion(1)));
    assert_eq!(state.clicks().iter().count(), 3, "only the rows in view are built");
}

#[test]
fn the_placed_words_line_up_and_a_long_clue_is_cut() {
    let board = Board::of("5x7", &["Ab H TIGER: The largest of the cats", "Ad V GOAT: It butts"]);
    let (theme, mut state) = (theme(), LongListState::default());
    let panel = PlacedWordsPanel { theme: &theme, board: &board, current_word: Some(1) };
    insta::assert_snapshot!(styled_text_of(&rendered(panel, 30, 4, &mut state)));
    assert_eq!([1, 2].map(|y| target_at(&mut state, 20, y)), [Some(0), Some(1)]);
}

#[test]
fn the_next_steps_depend_on_whether_words_are_left() {
    let theme = theme();
    let last_row = |count, names_unplaced| {
        let unplaced = UnplacedWords { count, names: "EMU".to_owned() };
        let panel = NextStepsPanel {
            theme: &theme,
            cursor: BuilderCursor::TOP_LEFT,
            unplaced: &unplaced,
            names_unplaced,
        };
        let mut clicks = ClickMap::default();
        let text = text_of(&rendered(panel, 25, 8, &mut clicks));
        (target_at(&mut clicks, 2, 6), text.contains("EMU"))
    };
    assert_eq!(last_row(0, true), (Some(NextStep::AddWords), false));
    assert_eq!(last_row(1, false), (Some(NextStep::FillRest), false));
    assert_eq!(last_row(1, true), (None, true));
}

#[test]
fn the_input_line_explains_itself_until_something_is_typed() {
    let (theme, mut clicks) = (theme(), ClickMap::default());
    let lines = ["", "eggs"].map(|text| {
        let field = TextField::new(text, 10);
        let line = InputLine {
            theme: &theme,
            field: &field,
            target: BuilderCursor::TOP_LEFT,
            order: ReadingOrder::LeftToRight,
        };
        text_of(&rendered(line, 64, 1, &mut clicks))
    });
    assert_eq!(lines, [" Aa ▸     Type a word, or a place and a word: Ak H EGGS", " Aa ▸   eggs"]);
    assert_eq!([0, 8].map(|x| target_at(&mut clicks, x, 0)), [Some(TurnButton), None]);
}
