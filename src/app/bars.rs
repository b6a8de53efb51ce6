//! The title bar and the key bar around every screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::commands::{MORE_KEY, WARNINGS_KEY, app_commands};
use super::frame::STANDARD_WINDOW;
use super::stack::Stack;
use crate::arcade::Warning;
use crate::ui::widgets::Label;
use crate::ui::{ClickMap, Command, Ink, Key, Place, Role, Surface, Theme, columns};

/// The columns of the key bar that a warning takes when there is no title bar.
const WARNING_WIDTH: u16 = 27;

/// Both bars, drawn at the top and the bottom of the window. Their state is the keys that can be clicked.
pub struct Bars<'a> {
    pub theme: &'a Theme,
    /// It must not be empty.
    pub stack: &'a Stack,
    /// The first that has not been read.
    pub warning: Option<&'a Warning>,
    /// Whether play is not being saved.
    pub is_failing: bool,
    /// While input is ignored, no key is offered.
    pub offers_keys: bool,
}

impl Bars<'_> {
    /// The room between the bars.
    pub fn inner(window: Rect) -> Rect {
        let [_, body, _] = Self::layout(window);
        body
    }

    /// A multiplexer's status line takes one row of a standard window; the title bar makes way for it.
    fn layout(window: Rect) -> [Rect; 3] {
        use Constraint::{Fill, Length};
        let title_height = u16::from(window.height >= STANDARD_WINDOW.height);
        Layout::vertical([Length(title_height), Fill(1), Length(1)]).areas(window)
    }

    fn key_bar(&self, width: u16) -> KeyBar<'_> {
        let own = self.stack.top().map_or_else(Vec::new, |top| top.commands());
        let mut shared = app_commands(self.stack, self.warning.is_some());
        shared.retain(|shared| !own.iter().any(|command| command.takes(shared.key)));
        let listed = |command: &Command<()>| self.offers_keys && command.place != Place::HelpOnly;
        let left: Vec<_> = own.into_iter().map(|command| command.with(())).filter(listed).collect();
        let mut right: Vec<_> = shared.into_iter().map(|command| command.with(())).filter(listed).collect();
        let is_needed = |command: &Command<()>| command.key != MORE_KEY;
        if left.iter().chain(right.iter().filter(|command| is_needed(command))).map(width_of).sum::<u16>()
            <= width
        {
            right.retain(is_needed);
        }
        KeyBar { theme: self.theme, left, right }
    }
}

impl StatefulWidget for Bars<'_> {
    type State = ClickMap<Key>;

    fn render(self, window: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Key>) {
        let Self { theme, stack, warning, is_failing, .. } = self;
        let [mut title_area, _, mut key_area] = Self::layout(window);
        let page = stack.screen(stack.page());
        let (mut title, remark) = (Some(page.title()), page.remark());
        // Without a title bar, a remark takes room from the keys of any screen but a game's.
        let moved = remark.as_deref().filter(|remark| !remark.is_empty() && page.role() != Role::Game);
        let warning_width = (warning.is_some() || is_failing).then_some(WARNING_WIDTH);
        if let Some(width) = warning_width.or(moved.map(|remark| columns(remark) + 2))
            && title_area.is_empty()
        {
            [key_area, title_area] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(key_area);
            title = None;
        }
        let unranked = page.exclusion().map(|cause| [format!("Unranked: {cause}"), "Unranked".to_owned()]);
        TitleBar { theme, title, unranked, remark, warning, is_failing }.render(title_area, buf, clicks);
        self.key_bar(key_area.width).render(key_area, buf, clicks);
    }
}

/// The program's and the screen's name, or a warning in their place.
struct TitleBar<'a> {
    theme: &'a Theme,
    title: Option<String>,
    /// Shown at the right, in as many words as the title leaves room for.
    unranked: Option<[String; 2]>,
    /// Shown at the right in full.
    remark: Option<String>,
    warning: Option<&'a Warning>,
    is_failing: bool,
}

impl StatefulWidget for TitleBar<'_> {
    type State = ClickMap<Key>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Key>) {
        let theme = self.theme;
        buf.set_style(area, theme.surface(Surface::Panel));
        let read = self.warning.is_some().then(|| Command::new(WARNINGS_KEY, "Read", ()));
        let failure = if self.is_failing { "! Not being saved " } else { "" };
        let [text_area, failure_area, read_area] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(columns(failure)),
            Constraint::Length(read.as_ref().map_or(0, width_of)),
        ])
        .areas(area);
        let program = theme.span(" tui-games", Ink::Accent);
        let text = match (self.warning.filter(|_| !self.is_failing), self.title) {
            (Some(warning), _) => theme.line(format!(" ! {}", warning.brief()), Ink::Bad),
            (None, Some(title)) if title.is_empty() => program.into(),
            (None, Some(title)) => {
                Line::from(vec![program, theme.span("  ›  ", Ink::Faint), theme.span(title, Ink::Strong)])
            }
            (None, None) => Line::default(),
        };
        let room = usize::from(text_area.width).saturating_sub(text.width());
        let unranked = self.unranked.into_iter().flatten().find(|remark| remark.len() + 2 <= room);
        let remark = self.remark.or(unranked).map(|remark| format!(" {remark} ")).unwrap_or_default();
        let width = columns(&remark).min(text_area.width);
        Label::new(text).render(Rect { width: text_area.width - width, ..text_area }, buf);
        theme.span(remark, Ink::Muted).render(Rect { x: text_area.right() - width, width, ..text_area }, buf);
        theme.span(failure, Ink::Bad).render(failure_area, buf);
        if let Some(read) = read {
            render_command(&read, read_area, buf, theme, clicks);
        }
    }
}

/// The keys that work now. Those on the left are shown while there is room.
struct KeyBar<'a> {
    theme: &'a Theme,
    left: Vec<Command<()>>,
    right: Vec<Command<()>>,
}

impl StatefulWidget for KeyBar<'_> {
    type State = ClickMap<Key>;

    fn render(self, area: Rect, buf: &mut Buffer, clicks: &mut ClickMap<Key>) {
        buf.set_style(area, self.theme.surface(Surface::Panel));
        let middle = area.right().saturating_sub(self.right.iter().map(width_of).sum());
        for (commands, mut x, end) in [(&self.left, area.x, middle), (&self.right, middle, area.right())] {
            for command in commands {
                let width = width_of(command);
                if x + width <= end {
                    render_command(command, Rect { x, width, ..area }, buf, self.theme, clicks);
                    x += width;
                }
            }
        }
    }
}

fn width_of(command: &Command<()>) -> u16 {
    columns(&command.legend()) + columns(&command.label) + 3
}

fn render_command(
    command: &Command<()>,
    area: Rect,
    buf: &mut Buffer,
    theme: &Theme,
    clicks: &mut ClickMap<Key>,
) {
    if clicks.add(area, command.key) {
        buf.set_style(area, theme.surface(Surface::Hover));
    }
    let key = theme.span(format!(" {} ", command.legend()), Ink::Accent);
    Line::from(vec![key, theme.span(&*command.label, Ink::Text)]).render(area, buf);
}
