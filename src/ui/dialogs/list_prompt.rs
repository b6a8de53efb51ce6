//! A question that is answered by typing, or by taking one of the answers on offer.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Row, Widget};

use super::Prompt;
use crate::ui::widgets::{LongList, LongListState, Popup};
use crate::ui::{Command, Context, Ink, Key, Question, RenderContext, Role, Screen, Surface};

const WIDTH: u16 = 70;
const LIST_HEIGHT: u16 = 8;
const REMARK_WIDTH: u16 = 5;

/// An answer on offer, and a short remark on it.
pub type Offered = (String, String);
/// Gives the answers on offer for what is typed.
type Offer = Box<dyn Fn(&str) -> Vec<Offered>>;

/// A [`Prompt`] with a list under its field. Up and Down copy an offer into the field, and a click takes it.
/// Enter on a text that is no answer goes to the first offer.
pub struct ListPrompt<T> {
    prompt: Prompt<T>,
    offer: Offer,
    offered: Vec<Offered>,
    selected: Option<usize>,
    list: LongListState,
    rows: u16,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Take(usize),
    Accept,
    Cancel,
}

impl<T> ListPrompt<T> {
    pub fn new(prompt: Prompt<T>, offer: impl Fn(&str) -> Vec<Offered> + 'static) -> Self {
        let (offered, list) = (offer(prompt.field.text()), LongListState::default());
        Self { prompt, offer: Box::new(offer), offered, selected: None, list, rows: LIST_HEIGHT }
    }

    /// Makes the list shorter, where there are never more offers than this.
    pub fn rows(self, rows: u16) -> Self {
        Self { rows: rows.min(LIST_HEIGHT), ..self }
    }

    fn select(&mut self, index: usize) {
        if let Some((answer, _)) = self.offered.get(index) {
            self.prompt.field.set_text(answer);
            (self.selected, self.prompt.refusal) = (Some(index), None);
        }
    }
}

impl<T: 'static> Question for ListPrompt<T> {
    type Answer = T;
}

impl<T: 'static> Screen for ListPrompt<T> {
    type Action = Action;

    fn title(&self) -> String {
        self.prompt.title()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn commands(&self) -> Vec<Command<Action>> {
        vec![
            Command::new(Key::Enter, "OK", Action::Accept),
            Command::new(Key::Down, "Choose", Action::Step(1)).or(Key::Tab).shown_as("↑↓"),
        ]
    }

    fn key(&mut self, key: Key, context: &mut Context<Self>) {
        let page = LIST_HEIGHT as isize;
        match key {
            Key::Up | Key::BackTab => self.act(Action::Step(-1), context),
            Key::Down => self.act(Action::Step(1), context),
            Key::PageUp => self.act(Action::Step(-page), context),
            Key::PageDown => self.act(Action::Step(page), context),
            _ if self.prompt.field.key(key) => {
                (self.offered, self.selected, self.prompt.refusal) =
                    ((self.offer)(self.prompt.field.text()), None, None);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, context: &mut Context<Self>) {
        match action {
            Action::Step(steps) => {
                let index = self.selected.map_or(0, |index| index.saturating_add_signed(steps));
                self.select(index.min(self.offered.len().saturating_sub(1)));
            }
            Action::Take(index) => {
                self.select(index);
                self.act(Action::Accept, context);
            }
            Action::Accept => match self.prompt.parsed() {
                Ok(answer) => context.answer(answer),
                Err(_) if self.selected.is_none() && !self.offered.is_empty() => self.select(0),
                Err(refusal) => self.prompt.refusal = Some(refusal),
            },
            Action::Cancel => context.close(),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<Action>) {
        let (theme, title) = (context.theme, self.title());
        let popup = Popup::new(theme, &title, WIDTH, self.rows + 6);
        let [field, list, _, hint, buttons] =
            Layout::vertical([Length(2), Fill(1), Length(1), Length(2), Length(1)]).areas(popup.inner(area));
        popup.render(area, buf);
        let row = |(answer, remark): &Offered| {
            Row::new([
                theme.line(answer.clone(), Ink::Text),
                theme.line(remark.clone(), Ink::Muted).right_aligned(),
            ])
        };
        let rows = |indices: Range<usize>, _| self.offered[indices].iter().map(row).collect();
        let offers = LongList::new(theme, self.offered.len(), self.selected.or(Some(0)), rows)
            .widths(&[Fill(1), Length(REMARK_WIDTH)])
            .highlight(self.selected.map(|_| Surface::Cursor));
        context.render_clickable(offers, list, buf, &mut self.list, Action::Take);
        self.prompt.render_parts([field, hint, buttons], [Action::Accept, Action::Cancel], buf, context);
    }
}
