//! Shows a result that has just been copied.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::arcade::daily::{Post, PostLine};
use crate::ui::widgets::{ButtonRow, Popup, square_spans};
use crate::ui::{Command, Context, Ink, Key, RenderContext, Role, Screen};

const NOTE: &str =
    "Copied as coloured squares, if your terminal allows it.\nIt is also printed when you quit.";
const WIDTH: u16 = 56;

pub struct SharedPost(pub Post);

impl Screen for SharedPost {
    /// Closes it.
    type Action = ();

    fn title(&self) -> String {
        "Share".to_owned()
    }

    fn role(&self) -> Role {
        Role::Popup
    }

    fn commands(&self) -> Vec<Command<()>> {
        vec![Command::new(Key::Enter, "OK", ()).or(Key::SPACE).or(Key::Esc)]
    }

    fn act(&mut self, (): (), context: &mut Context<Self>) {
        context.close();
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<()>) {
        use Constraint::{Fill, Length};
        let (theme, title) = (context.theme, self.title());
        let line = |line: &PostLine| -> Line {
            square_spans(theme, &line.squares).chain([theme.span(line.text.clone(), Ink::Text)]).collect()
        };
        let post: Text = self.0.0.iter().map(line).collect();
        let popup = Popup::new(theme, &title, WIDTH, post.height() as u16 + 5);
        let [text, note, button] = Layout::vertical([Fill(1), Length(3), Length(1)]).areas(popup.inner(area));
        popup.render(area, buf);
        post.render(text, buf);
        theme.text(NOTE, Ink::Muted).render(note, buf);
        ButtonRow::<()>::new(theme, [("OK", ())]).focus(0).render(button, buf, context.clicks);
    }
}
