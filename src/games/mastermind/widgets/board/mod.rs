//! The peg board: the code's row, and a row for each guess.

mod highlight;
mod input;
mod layout;

use std::iter::repeat_n;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Fill, StatefulWidget, Widget};

use self::highlight::{RowBackground, RowHighlight};
pub use self::input::{BoardInput, BoardTarget, DraftView};
pub use self::layout::PegBoardLayout;
use super::row::PegRow;
use super::{KeyPegs, PegFace};
use crate::games::mastermind::rules::{
    Awaiting, Code, ComputerRound, GuessTurn, Peg, PegSet, PlayerRound, PuzzleRound,
};
use crate::ui::layout::row;
use crate::ui::widgets::outline;
use crate::ui::{ClickMap, Ink, Surface, Theme};

/// One round of a game. Its state holds the click targets that it drew.
pub struct PegBoard<'a> {
    theme: &'a Theme,
    layout: PegBoardLayout,
    peg_set: PegSet,
    turns: &'a [GuessTurn],
    /// The guess after the turns, which has no clue yet.
    asked: Option<Code>,
    /// `None` while it is hidden.
    code: Option<Code>,
    is_over: bool,
    hides_guesses: bool,
    input: BoardInput<'a>,
    faulted: Option<usize>,
    cited: Vec<usize>,
    crossed: Vec<Peg>,
    is_tight: bool,
    clue_progress: Option<f32>,
    reveal_progress: Option<f32>,
}

impl<'a> PegBoard<'a> {
    /// The player's round, whose code is hidden until it is over.
    pub fn for_player(theme: &'a Theme, layout: PegBoardLayout, round: &'a PlayerRound) -> Self {
        let is_over = round.is_over();
        Self { code: is_over.then(|| round.code()), is_over, ..Self::new(theme, layout, round.turns()) }
    }

    /// The computer's round, with any clue marked that the code shows to be wrong.
    pub fn for_computer(theme: &'a Theme, layout: PegBoardLayout, round: &'a ComputerRound) -> Self {
        let faulted = if let Awaiting::Correction { row, .. } = round.awaiting() { Some(row) } else { None };
        let (asked, code, is_over) = (round.asked(), round.code(), round.is_over());
        Self { asked, code, is_over, faulted, ..Self::new(theme, layout, round.turns()) }
    }

    /// A puzzle's clues and tries.
    pub fn for_puzzle(theme: &'a Theme, layout: PegBoardLayout, round: &'a PuzzleRound) -> Self {
        let is_over = round.is_finished();
        Self {
            code: is_over.then(|| round.puzzle().code()),
            is_over,
            ..Self::new(theme, layout, round.rows())
        }
    }

    fn new(theme: &'a Theme, layout: PegBoardLayout, turns: &'a [GuessTurn]) -> Self {
        Self {
            theme,
            layout,
            peg_set: PegSet::default(),
            turns,
            asked: None,
            code: None,
            is_over: false,
            hides_guesses: false,
            input: BoardInput::None,
            faulted: None,
            cited: Vec::new(),
            crossed: Vec::new(),
            is_tight: false,
            clue_progress: None,
            reveal_progress: None,
        }
    }

    /// Shows this code, or with `None` hides it, whether or not the round is over.
    pub fn code(self, code: Option<Code>) -> Self {
        Self { code, ..self }
    }

    /// Covers the pegs of the guesses, so that only their clues show.
    pub fn hides_guesses(self, hides_guesses: bool) -> Self {
        Self { hides_guesses, ..self }
    }

    pub fn peg_set(self, peg_set: PegSet) -> Self {
        Self { peg_set, ..self }
    }

    pub fn input(self, input: BoardInput<'a>) -> Self {
        Self { input, ..self }
    }

    /// Marks a row whose clue rules out a guess.
    pub fn faulted(self, faulted: Option<usize>) -> Self {
        Self { faulted, ..self }
    }

    /// Marks the rows that a hint speaks of.
    pub fn cited(self, cited: Vec<usize>) -> Self {
        Self { cited, ..self }
    }

    /// Crosses out the guesses' pegs of these colours.
    pub fn crossed(self, crossed: Vec<Peg>) -> Self {
        Self { crossed, ..self }
    }

    /// The effect in which the newest key pegs appear one by one.
    pub fn clue_progress(self, clue_progress: Option<f32>) -> Self {
        Self { clue_progress, ..self }
    }

    /// The effect in which the code's pegs are uncovered one by one.
    pub fn reveal_progress(self, reveal_progress: Option<f32>) -> Self {
        Self { reveal_progress, ..self }
    }

    fn peg_row(&self, faces: impl IntoIterator<Item = PegFace>) -> PegRow<'a> {
        PegRow::new(self.theme, self.layout.scale, faces).key_gap(self.layout.key_gap)
    }

    fn guess_row(&self, guess: Code) -> PegRow<'a> {
        let face = |&peg: &Peg| match self.hides_guesses {
            true => PegFace::HIDDEN,
            false => PegFace::of(peg, self.peg_set).crossed_if(self.crossed.contains(&peg)),
        };
        self.peg_row(guess.pegs().iter().map(face))
    }

    fn draft_row(&self, DraftView { draft, lifted, .. }: DraftView) -> PegRow<'a> {
        self.peg_row(draft.holes().iter().enumerate().map(|(hole, peg)| match peg {
            Some(peg) if lifted != Some(hole) => PegFace::of(*peg, self.peg_set).held_if(draft.is_held(hole)),
            _ => PegFace::OpenHole,
        }))
    }

    fn code_row(&self) -> PegRow<'a> {
        let revealed = self.reveal_progress.unwrap_or(1.0) * self.layout.holes as f32;
        self.peg_row((0..self.layout.holes).map(|hole| match self.code {
            Some(code) if revealed > hole as f32 => PegFace::of(code.pegs()[hole], self.peg_set),
            _ => PegFace::HIDDEN,
        }))
    }

    fn render_code(&self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<BoardTarget>) {
        if let BoardInput::Code(view) = self.input {
            self.draft_row(view).on(Surface::Tile).render(self.layout.after_margin(area), buf);
            return self.render_cursor(view.cursor, area, buf, clicks);
        }
        if let BoardInput::Clue { .. } = self.input {
            clicks.add(area, BoardTarget::Code);
        }
        self.code_row().on(Surface::Tile).render(self.layout.after_margin(area), buf);
        let x = self.layout.after_margin(area).x
            + self.layout.holes as u16 * self.layout.scale.peg.stride()
            + self.layout.key_gap;
        let label = Rect { x, ..row(area, area.height / 2) }.intersection(area);
        self.theme.span("Code", Ink::Muted).render(label, buf);
    }

    fn render_row(&self, index: usize, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<BoardTarget>) {
        let (turn, is_next) = (self.turns.get(index), index == self.turns.len());
        let guess = turn.map(|turn| turn.guess).or(self.asked.filter(|_| is_next));
        let (highlight, pegs) = match (guess, self.input) {
            (Some(guess), BoardInput::Clue { row, keys }) if row == index => {
                (RowHighlight::Current, self.guess_row(guess).keys(keys, PegFace::OpenHole))
            }
            (Some(guess), _) => {
                let highlight = match self.add_guess_targets(index, guess, area, clicks) {
                    _ if self.is_over && turn.is_some_and(|turn| turn.wins()) => RowHighlight::Winning,
                    true => RowHighlight::Hovered,
                    false if self.cited.contains(&index) => RowHighlight::Cited,
                    false => RowHighlight::Plain,
                };
                let share = self.clue_progress.filter(|_| index + 1 == self.turns.len()).unwrap_or(1.0);
                let keys = turn.map(|turn| KeyPegs::from(turn.clue).partly(share)).unwrap_or_default();
                (highlight, self.guess_row(guess).keys(keys, PegFace::UnusedHole))
            }
            (None, BoardInput::Guess(view)) if is_next => {
                (RowHighlight::Current, self.draft_row(view).keys(KeyPegs::default(), PegFace::UnusedHole))
            }
            (None, _) => {
                let holes = self.peg_row(repeat_n(PegFace::UnusedHole, self.layout.holes));
                (RowHighlight::Unused, holes.keys(KeyPegs::default(), PegFace::UnusedHole))
            }
        };
        let highlight = if self.faulted == Some(index) { RowHighlight::Faulted } else { highlight };
        let peg_size = self.layout.scale.peg_size(area);
        RowBackground {
            theme: self.theme,
            highlight,
            number: index + 1,
            peg_size,
            margin: self.layout.margin,
        }
        .render(area, buf);
        pegs.on(highlight.surface()).low(self.is_tight).render(self.layout.after_margin(area), buf);
        if is_next && let BoardInput::Guess(view) = self.input {
            self.render_cursor(view.cursor, area, buf, clicks);
        }
    }

    /// Notes the targets of a row that has a guess. Returns whether it is hovered.
    fn add_guess_targets(
        &self,
        row: usize,
        guess: Code,
        area: Rect,
        clicks: &mut ClickMap<BoardTarget>,
    ) -> bool {
        match self.input {
            BoardInput::None | BoardInput::Code(_) => false,
            BoardInput::Clue { .. } => clicks.add(area, BoardTarget::ComputerGuess(row)),
            BoardInput::Guess(_) => {
                // A line that two rows share belongs to the lower one.
                let own = Rect { height: self.layout.scale.peg_size(area).0, ..area };
                let is_hovered = clicks.add(own, BoardTarget::EarlierGuess { row, peg: None });
                for (hole, &peg) in guess.pegs().iter().enumerate() {
                    let hole =
                        self.layout.scale.hole_area(self.layout.after_margin(area), hole).intersection(own);
                    clicks.add(hole, BoardTarget::EarlierGuess { row, peg: Some(peg) });
                }
                is_hovered
            }
        }
    }

    /// Notes the draft's holes as targets, and puts arrows around the cursor's hole and the hovered one.
    fn render_cursor(
        &self,
        cursor: Option<usize>,
        area: Rect,
        buf: &mut Buffer,
        clicks: &mut ClickMap<BoardTarget>,
    ) {
        let scale = self.layout.scale;
        let hole_area = |hole| scale.hole_area(self.layout.after_margin(area), hole);
        let mut point_at = |hole: Rect, ink| {
            let (x, y, reach) = (hole.x + hole.width / 2, hole.y + hole.height / 2, scale.peg.0 + 1);
            self.theme.span("▸", ink).render(Rect::new(x - reach, y, 1, 1), buf);
            self.theme.span("◂", ink).render(Rect::new(x + reach, y, 1, 1), buf);
        };
        for hole in 0..self.layout.holes {
            if clicks.add(hole_area(hole), BoardTarget::Hole(hole)) {
                point_at(hole_area(hole), Ink::Text);
            }
        }
        if let Some(hole) = cursor {
            point_at(hole_area(hole), Ink::Accent);
        }
    }
}

impl StatefulWidget for PegBoard<'_> {
    type State = ClickMap<BoardTarget>;

    fn render(mut self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<BoardTarget>) {
        // Without surfaces, lines set the board and its header apart. The header covers the top line.
        let (theme, has_frame) = (self.theme, !self.theme.has_surfaces());
        let inside = Rect { height: area.height.saturating_sub(has_frame.into()), ..area };
        let areas = self.layout.areas(inside, self.turns.len() - usize::from(self.is_over));
        self.is_tight = areas.is_tight;
        buf.set_style(area, theme.surface(Surface::Panel));
        if !has_frame {
            buf.set_style(areas.header, theme.surface(Surface::Tile));
        } else {
            outline(theme, "", Ink::Faint).render(area, buf);
            if areas.header.height > 1 {
                let rule = row(areas.header, areas.header.height - 1).inner(Margin::new(1, 0));
                Fill::new("─").style(theme.ink(Ink::Faint)).render(rule, buf);
            }
        }
        self.render_code(areas.code, buf, clicks);
        for (index, area) in areas.rows.into_iter().enumerate() {
            self.render_row(index, area, buf, clicks);
        }
    }
}
