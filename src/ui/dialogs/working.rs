//! Waiting for long work.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use crate::arcade::Progress;
use crate::ui::widgets::{Meter, Popup};
use crate::ui::{Command, Context, Ink, Job, Question, RenderContext, Role, Screen};

type Work<T> = Box<dyn FnOnce(&Progress) -> T + Send>;

/// A popup that shows the progress of work on another thread and answers with its result. Esc cancels.
pub struct Working<T> {
    title: String,
    work: Option<Work<T>>,
    job: Option<Job>,
}

impl<T> Working<T> {
    pub fn new(title: impl Into<String>, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        Self { title: title.into(), work: Some(Box::new(work)), job: None }
    }
}

impl<T: Clone + Send + 'static> Question for Working<T> {
    type Answer = T;
}

impl<T: Clone + Send + 'static> Screen for Working<T> {
    type Action = T;

    fn title(&self) -> String {
        self.title.clone()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<T>> {
        Vec::new()
    }

    fn shown(&mut self, context: &mut Context<Self>) {
        if let Some(work) = self.work.take() {
            self.job = Some(context.spawn(work));
        }
    }

    fn act(&mut self, result: T, context: &mut Context<Self>) {
        context.answer(result);
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<T>) {
        let theme = context.theme;
        let popup = Popup::new(theme, &self.title, 40, 1);
        let [meter, percent] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(5)]).areas(popup.inner(area));
        popup.render(area, buf);
        let done = self.job.as_ref().map_or(0.0, Job::progress);
        Meter::new(theme, done, Ink::Accent).render(meter, buf);
        theme.line(format!("{:.0}%", done * 100.0), Ink::Muted).right_aligned().render(percent, buf);
    }
}
