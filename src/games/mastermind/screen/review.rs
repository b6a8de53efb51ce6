//! The page that shows the review of a finished game, with a comment on the chosen guess.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{StatefulWidget, TableState, Widget};

use crate::games::mastermind::rules::PegSet;
use crate::games::mastermind::solver::GameReview;
use crate::games::mastermind::widgets::{GuessComment, ReviewTable};
use crate::ui::layout::centered;
use crate::ui::widgets::panel;
use crate::ui::{Command, Context, Help, Key, RenderContext, Screen};

/// What a frame and its padding take.
const FRAME: Size = Size::new(4, 2);
/// The columns that a wide window adds between those of the table.
const SPARE_WIDTH: u16 = 8;

const HELP: Help = &[
    ("Par", "The guesses that the computer needs on average."),
    ("Cost", "The guesses that a choice added, against the computer's. It decides the verdict."),
    ("Luck", "The guesses that a clue saved, against an average one. Below zero it was bad luck."),
    ("Left", "The codes that still fit every clue."),
    ("Skill", "Par as a percentage of par and cost together. Luck plays no part in it."),
];

pub struct GameReviewScreen {
    review: Arc<GameReview>,
    peg_set: PegSet,
    table: TableState,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(usize),
    Step(isize),
    /// The next guess that went wrong, going round.
    NextSlip,
    Close,
}

impl GameReviewScreen {
    /// Opens on the guess that there is most to learn from.
    pub fn new(review: Arc<GameReview>, peg_set: PegSet) -> Self {
        Self { table: TableState::new().with_selected(review.costliest()), review, peg_set }
    }

    fn chosen(&self) -> usize {
        self.table.selected().unwrap_or(0)
    }

    fn choose(&mut self, index: usize) {
        self.table.select(Some(index.min(self.review.steps.len().saturating_sub(1))));
    }

    /// Another guess than the chosen one that went wrong.
    fn next_slip(&self) -> Option<usize> {
        let steps = &self.review.steps;
        (self.chosen() + 1..steps.len())
            .chain(0..self.chosen())
            .find(|&index| !steps[index].verdict.is_sound())
    }
}

impl Screen for GameReviewScreen {
    type Action = Action;

    fn title(&self) -> String {
        "Mastermind · Review".to_owned()
    }

    fn help(&self) -> Help {
        HELP
    }

    fn commands(&self) -> Vec<Command<Action>> {
        let mut commands = vec![
            Command::new(Key::Enter, "Back to the board", Action::Close).or(Key::Char('v')),
            Command::new(Key::Up, "Earlier", Action::Step(-1)),
            Command::new(Key::Down, "Later", Action::Step(1)),
        ];
        commands.extend(self.next_slip().map(|_| Command::new(Key::Tab, "Next slip", Action::NextSlip)));
        commands
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        match key {
            Key::Up | Key::Char('k') => self.act(Action::Step(-1), context),
            Key::Down | Key::Char('j') => self.act(Action::Step(1), context),
            Key::Home => self.choose(0),
            Key::End => self.choose(usize::MAX),
            Key::Char('q') => context.close(),
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Choose(index) => self.choose(index),
            Action::Step(rows) => self.choose(self.chosen().saturating_add_signed(rows)),
            Action::NextSlip => self.choose(self.next_slip().unwrap_or(self.chosen())),
            Action::Close => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let chosen = self.chosen();
        let fitting = |comment_height| {
            let height = area.height.saturating_sub(FRAME.height + comment_height);
            let room = Size::new(area.width.saturating_sub(FRAME.width), height);
            let table = ReviewTable::fitting(room, context.theme, &self.review, self.peg_set);
            (table, GuessComment::new(table, chosen))
        };
        // The comment grows with the table's pegs, which may then have to shrink.
        let (table, comment) = fitting(fitting(GuessComment::LEAST_HEIGHT).1.height());
        let Size { width, height } = table.size();
        let page =
            centered(area, width + FRAME.width + SPARE_WIDTH, height + FRAME.height + comment.height());
        let [table_area, comment_area] = Layout::vertical([Fill(1), Length(comment.height())]).areas(page);
        let block = panel(context.theme, "Skill and luck");
        let inside = block.inner(table_area);
        block.render(table_area, buf);

        let mut hovered = None;
        for (index, row) in table.rows(inside, &mut self.table) {
            if context.clicks.add(row, Action::Choose(index)) {
                hovered = Some(index);
            }
        }
        table.hovered(hovered).render(inside, buf, &mut self.table);
        comment.render(comment_area, buf);
    }
}
