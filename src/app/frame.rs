//! Rendering the whole window, and knowing when it is next due.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::widgets::Widget;

use super::App;
use crate::ui::layout::centered;
use crate::ui::widgets::WrappedText;
use crate::ui::{self, ClickMap, EffectClock, Ink, Key, Surface, Theme};

/// The window that every screen is made for.
const NEEDED: Size = Size::new(80, 24);
const EFFECT_FRAME: Duration = Duration::from_millis(33);

/// What is known of the last frame.
#[derive(Default)]
pub struct FrameState {
    /// The clickable entries of the two bars.
    pub keys: ClickMap<Key>,
    /// When it goes out of date by itself.
    pub due: Option<Duration>,
    has_current_targets: bool,
    is_on_screen: bool,
}

impl FrameState {
    pub fn invalidate(&mut self) {
        (self.has_current_targets, self.is_on_screen) = (false, false);
    }
}

/// The title bar, the screens in view and the key bar, for the whole window.
impl Widget for &mut App {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.as_size() != self.size {
            self.resize(area.as_size());
        }
        self.render_window(area, buf);
        ui::sanitize(buf, &self.theme);
        self.frame.is_on_screen = true;
    }
}

impl App {
    /// Whether anything may have changed since it was last rendered.
    pub fn needs_render(&self) -> bool {
        !self.frame.is_on_screen && !self.is_over()
    }

    /// When the app next needs an event, as of the last frame.
    pub fn deadline(&self) -> Option<Duration> {
        self.frame.due
    }

    /// A multiplexer's status line takes one row of a standard window; the title bar makes way for it.
    pub(super) fn fits(&self) -> bool {
        self.size.width >= NEEDED.width && self.size.height >= NEEDED.height - 1
    }

    pub(super) fn target_at(&self, position: Position) -> Option<Rect> {
        self.frame.keys.at(position).map(|(area, _)| *area).or_else(|| self.stack.top()?.target_at(position))
    }

    /// Renders off screen if earlier events of a burst may have moved the click targets.
    pub(super) fn refresh_targets(&mut self) {
        if !self.frame.has_current_targets {
            let area = Rect::from((Position::ORIGIN, self.size));
            self.render_window(area, &mut Buffer::empty(area));
        }
    }

    fn render_window(&mut self, area: Rect, buf: &mut Buffer) {
        let (fits, now) = (self.fits() && !self.is_over(), self.services.now);
        let effects = EffectClock::new(now);
        buf.set_style(area, self.theme.surface(Surface::Background));
        self.frame.keys.reset(self.pointer.at);
        if fits {
            let title_height = u16::from(area.height >= NEEDED.height);
            let [title_bar, body, key_bar] = Layout::vertical([
                Constraint::Length(title_height),
                Constraint::Fill(1),
                Constraint::Length(1),
            ])
            .areas(area);
            for index in self.stack.visible() {
                let pointer = self.pointer.at.filter(|_| index + 1 == self.stack.len());
                self.stack.screen_mut(index).render(body, buf, &self.theme, &effects, pointer);
            }
            // The bars come last, as what a screen offers may depend on how much of it fitted.
            self.render_bars(title_bar, key_bar, buf);
        } else {
            render_too_small(area, buf, &self.theme);
        }
        let screens = self.stack.running().into_iter().filter_map(|index| self.stack.screen(index).wake_in());
        let wait = screens.filter(|_| fits).chain(effects.is_animating().then_some(EFFECT_FRAME)).min();
        let guard = self.is_guarded().then_some(self.guard);
        self.frame.due = wait.map(|wait| now + wait).into_iter().chain(guard).min();
        self.frame.has_current_targets = true;
    }
}

fn render_too_small(area: Rect, buf: &mut Buffer, theme: &Theme) {
    let advice = format!(
        "This window is {}x{}. Make it larger to go on, or press Ctrl-C to save and quit.",
        area.width, area.height
    );
    let needed = format!("{}x{} needed", NEEDED.width, NEEDED.height);
    let note = WrappedText::new(vec![theme.line(needed, Ink::Accent), theme.line(advice, Ink::Text)]);
    let width = area.width.min(44);
    let place = centered(area, width, note.height(width));
    note.centered().render(place, buf);
}
