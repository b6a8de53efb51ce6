//! The board: the code's row, and a row for each guess.

use crate::games::mastermind::look::{Face, Marks, Plan, Row};
use crate::games::mastermind::play::{Need, Pursuit, Round};
use crate::games::mastermind::rules::{Clue, Code, Turn};
use crate::games::mastermind::screens::action::{Clueing, Edit};
use crate::games::mastermind::screens::{Action, MastermindScreen, Phase};
use crate::ui::legacy::Cut;
use crate::ui::{Hue, Ink, Painter, Surface};

impl MastermindScreen {
    pub(super) fn draw_board(&self, painter: &mut Painter<Action>, plan: Plan) {
        let is_turned = self.ending.as_ref().is_some_and(|ending| ending.is_turned);
        match (self.contest().pursuit().filter(|_| !is_turned), self.contest().round()) {
            (Some(pursuit), _) => self.draw_pursuit(painter, plan, pursuit),
            (None, Some(round)) => self.draw_round(painter, plan, round),
            (None, None) => {}
        }
    }

    fn draw_round(&self, painter: &mut Painter<Action>, plan: Plan, round: &Round) {
        let (turns, is_open) = (round.turns(), !round.is_over());
        let (hood, rows) = plan.draw_board(painter, turns.len() - usize::from(!is_open));
        self.draw_code(painter, hood, (!is_open).then(|| round.code()));
        let warned = self.warning().map(|warning| warning.row);
        for (index, &row) in rows.iter().enumerate() {
            match turns.get(index) {
                Some(&turn) => {
                    let is_hovered = is_open && offer_reuse(painter, row, index, turn.guess);
                    let emphases =
                        [(warned == Some(index), FAULTED), (turn.wins(), WINNING), (is_hovered, HOVERED)];
                    let row = number(painter, row, index, &emphases);
                    self.draw_turn(painter, row, turn, index + 1 == turns.len());
                }
                None if is_open && index == turns.len() => {
                    let row = number(painter, row, index, &[(true, CURRENT)]);
                    self.draw_draft(painter, row);
                    row.keys(painter, Marks::default(), Face::Dimple);
                }
                None => draw_unused(painter, row, index),
            }
        }
    }

    fn draw_pursuit(&self, painter: &mut Painter<Action>, plan: Plan, pursuit: &Pursuit) {
        let (turns, phase) = (pursuit.turns(), self.phase());
        let (hood, rows) = plan.draw_board(painter, turns.len() - usize::from(phase == Phase::Over));
        if phase == Phase::Giving {
            self.draw_draft(painter, hood);
        } else {
            self.draw_code(painter, hood, pursuit.code());
        }
        if phase == Phase::Answering {
            painter.target(hood.area(), Clueing::Giving(true));
        }
        let wrong = if let Need::Correction(row, _) = pursuit.need() { Some(row) } else { None };
        for (index, &row) in rows.iter().enumerate() {
            let turn = turns.get(index).copied();
            let Some(guess) =
                turn.map(|turn| turn.guess).or(pursuit.asked().filter(|_| index == turns.len()))
            else {
                draw_unused(painter, row, index);
                continue;
            };
            let is_answering = phase == Phase::Answering;
            if is_answering && index == self.clue_row() {
                let row = number(painter, row, index, &[(wrong == Some(index), FAULTED), (true, CURRENT)]);
                row.code(painter, guess, self.sitting.peg_set);
                row.keys(painter, self.desk.marks, Face::Socket);
                continue;
            }
            let is_hovered = is_answering && painter.target(row.area(), Clueing::Select(index));
            let has_won = phase == Phase::Over && turn.is_some_and(Turn::wins);
            let emphases = [(wrong == Some(index), FAULTED), (has_won, WINNING), (is_hovered, HOVERED)];
            let row = number(painter, row, index, &emphases);
            let turn = turn.unwrap_or(Turn { guess, clue: Clue::default() });
            self.draw_turn(painter, row, turn, index + 1 == turns.len());
        }
    }

    /// The code, or the shields that hide it. They lift one by one.
    fn draw_code(&self, painter: &mut Painter<Action>, hood: Row, code: Option<Code>) {
        let is_news = self.contest().pursuit().is_none();
        let effect = self.ending.as_ref().filter(|_| is_news).map(|ending| ending.uncovering);
        let lifted = painter.progress(effect.unwrap_or_default()).unwrap_or(1.0) * hood.holes as f32;
        let face = |hole: usize| match code {
            Some(code) if lifted > hole as f32 => Face::of(code.pegs()[hole], self.sitting.peg_set),
            _ => Face::HIDDEN,
        };
        hood.faces(painter, (0..hood.holes).map(face));
        painter.text(hood.key_line(), "Code", Ink::Muted);
    }

    fn draw_turn(&self, painter: &mut Painter<Action>, row: Row, turn: Turn, is_newest: bool) {
        let share = is_newest.then(|| painter.progress(self.drop_in)).flatten().unwrap_or(1.0);
        row.code(painter, turn.guess, self.sitting.peg_set);
        row.keys(painter, Marks::from(turn.clue).dropping(share), Face::Dimple);
    }

    fn draw_draft(&self, painter: &mut Painter<Action>, row: Row) {
        // A press that has become a drag has not placed its peg after all.
        let (draft, lifted) = match (&painter.dragged, &self.before_press) {
            (Some(Action::Edit(Edit::Pick(hole))), _) => (&self.sitting.draft, Some(*hole)),
            (Some(from), Some(before)) if self.carried(from).is_some() => (before, None),
            _ => (&self.sitting.draft, None),
        };
        let face = |(hole, peg): (usize, &Option<_>)| match peg.filter(|_| lifted != Some(hole)) {
            Some(peg) => Face::of(peg, self.sitting.peg_set),
            None => Face::Socket,
        };
        row.faces(painter, draft.holes().iter().enumerate().map(face));
        for hole in 0..row.holes {
            if painter.target(row.hole_area(hole), Edit::Pick(hole)) {
                row.point_at(painter, hole, Ink::Text);
            }
        }
        row.point_at(painter, draft.cursor(), Ink::Accent);
    }
}

/// Makes an earlier guess one to start from or to drag pegs from. Returns whether it is hovered.
fn offer_reuse(painter: &mut Painter<Action>, row: Row, index: usize, guess: Code) -> bool {
    // Round pegs share their last cells with the next row, whose own they then are.
    let is_hovered =
        painter.target({ row.area() }.cut_top(row.girth.0), Edit::Reuse { row: index, grabbed: None });
    for (hole, &peg) in guess.pegs().iter().enumerate() {
        let area = row.hole_area(hole).cut_top(row.girth.0);
        painter.target(area, Edit::Reuse { row: index, grabbed: Some(peg) });
    }
    is_hovered
}

/// Why a row stands out: its surface, and the sign and ink of its number.
type Emphasis = (Surface, char, Ink);

const CURRENT: Emphasis = (Surface::Lit, '»', Ink::Accent);
const FAULTED: Emphasis = (Surface::Tint(Hue::Red), '!', Ink::Bad);
const WINNING: Emphasis = (Surface::Tint(Hue::Green), '★', Ink::Good);
const HOVERED: Emphasis = (Surface::Hover, '›', Ink::Strong);

/// Numbers a row, with the first emphasis that applies to it.
fn number(painter: &mut Painter<Action>, row: Row, index: usize, emphases: &[(bool, Emphasis)]) -> Row {
    let (row, sign, ink) = match emphases.iter().find(|(applies, _)| *applies) {
        Some(&(_, (surface, sign, ink))) => (row.on(painter, surface), sign, ink),
        None => (row, ' ', Ink::Text),
    };
    row.label(painter, &format!("{sign}{:>2}", index + 1), ink);
    row
}

fn draw_unused(painter: &mut Painter<Action>, row: Row, index: usize) {
    row.label(painter, &(index + 1).to_string(), Ink::Muted);
    row.faces(painter, std::iter::repeat(Face::Dimple));
    row.keys(painter, Marks::default(), Face::Dimple);
}
