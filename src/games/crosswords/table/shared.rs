//! Setting a table game up in a lobby.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use strum::{VariantArray, VariantNames};

use super::rules::{LetterMode, SEATS, TableGame, TablePlayer, TableSetup};
use super::screen::shared::SharedTableView;
use crate::arcade::{Choice, Difficulty, Name, Progress, Seed, cycled, text};
use crate::games::crosswords::boards::{self, BuiltIn};
use crate::games::crosswords::chooser::{BoardSource, WordSource};
use crate::games::crosswords::model::{Board, Size};
use crate::games::crosswords::offers;
use crate::games::crosswords::preview::CrosswordPreview;
use crate::games::crosswords::words::Pack;
use crate::lobby::{Offer, Plan, SharedSetup};
use crate::ui::Theme;

const GENERATED_SIDES: [u8; 4] = [9, 12, 15, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Board,
    Letters,
    Computers,
    TheirLevel,
}

#[derive(Clone, PartialEq)]
enum TableBoardChoice {
    /// On a theme that the seed picks.
    Generated(Size),
    BuiltIn(BuiltIn),
    Offered(String, Arc<Board>),
}

#[derive(Clone)]
pub struct SharedTableSetup {
    boards: Vec<TableBoardChoice>,
    board: TableBoardChoice,
    mode: LetterMode,
    computers: usize,
    level: Difficulty,
}

impl SharedTableSetup {
    fn load_board(&self, seed: Seed, progress: &Progress) -> Result<(String, Arc<Board>), String> {
        let (source, size) = match &self.board {
            TableBoardChoice::Offered(title, board) => return Ok((title.clone(), Arc::clone(board))),
            TableBoardChoice::BuiltIn(board) => (BoardSource::BuiltIn(*board), None),
            TableBoardChoice::Generated(size) => (WordSource::Pack(Pack::of_seed(seed)).into(), Some(*size)),
        };
        let board = source.load(size, seed, progress).map_err(|cause| cause.to_string())?.board;
        Ok((boards::title(&board), board))
    }
}

impl SharedSetup for SharedTableSetup {
    type View = SharedTableView;
    type Row = Row;

    const TITLE: &'static str = "Table game";
    const PLAYERS: &'static str = "2-4";
    const ABOUT: &'static str = "Take turns to cover a board with tiles. Computers can join in.";

    /// The host's own boards come first.
    fn new(offers: &[Offer]) -> Self {
        let boards: Vec<TableBoardChoice> = offers::boards(offers)
            .map(|(title, board)| TableBoardChoice::Offered(title, board))
            .chain(GENERATED_SIDES.map(Size::square).map(TableBoardChoice::Generated))
            .chain(BuiltIn::ALL.iter().copied().map(TableBoardChoice::BuiltIn))
            .collect();
        Self {
            board: boards[0].clone(),
            boards,
            mode: LetterMode::Open,
            computers: 0,
            level: Difficulty::Normal,
        }
    }

    fn value(&self, row: Row) -> String {
        match (row, &self.board) {
            (Row::Board, TableBoardChoice::Generated(size)) => format!("A new one, {size}"),
            (Row::Board, TableBoardChoice::BuiltIn(board)) => board.label(),
            (Row::Board, TableBoardChoice::Offered(title, _)) => format!("Host's: {title}"),
            (Row::Letters, _) if self.mode == LetterMode::Open => "Shown".to_owned(),
            (Row::Letters, _) => "Hidden, with clues".to_owned(),
            (Row::Computers, _) => self.computers.to_string(),
            (Row::TheirLevel, _) => self.level.label(),
        }
    }

    fn step(&mut self, row: Row, steps: isize) {
        match row {
            Row::Board => self.board = cycled(&self.boards, &self.board, steps),
            Row::Letters => self.mode = self.mode.cycled(steps),
            Row::Computers => {
                self.computers = cycled(&Vec::from_iter(0..*SEATS.end()), &self.computers, steps);
            }
            Row::TheirLevel => self.level = self.level.cycled(steps),
        }
    }

    fn prepare(&self, seed: Seed, progress: &Progress) -> Result<Plan, String> {
        let (title, board) = self.load_board(seed, progress)?;
        let Self { mode, computers, level, .. } = *self;
        let setup = move |people: Vec<Option<Name>>| {
            let people = people.into_iter().map(TablePlayer::Person);
            let players = people.chain(vec![TablePlayer::Computer(level); computers]).collect();
            TableSetup { mode, ..TableSetup::new(players) }
        };
        let fewest = SEATS.start().saturating_sub(computers).max(1);
        setup(vec![None; fewest]).check(&board).map_err(|cause| cause.to_string())?;
        let fits = |people: &usize| setup(vec![None; *people]).check(&board).is_ok();
        let most = (fewest..=*SEATS.end()).rfind(fits).unwrap_or(fewest);
        let hidden = if mode == LetterMode::Open { "" } else { ", hidden letters" };
        let computers =
            if computers > 0 { format!(", {}", text::count(computers, "computer")) } else { String::new() };
        Ok(Plan::new(format!("{title}{hidden}{computers}"), fewest..=most, move |names, seed| {
            let setup = setup(names.iter().cloned().map(Some).collect());
            TableGame::new(Arc::clone(&board), setup, seed).map_err(|cause| cause.to_string())
        }))
    }

    fn render_picture(area: Rect, buf: &mut Buffer, theme: &Theme) {
        CrosswordPreview { theme, progress: 1.0 }.render(area, buf);
    }
}
