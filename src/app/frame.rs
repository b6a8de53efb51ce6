//! Painting the whole window, and knowing when it is next due.

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};

use super::{App, chrome};
use crate::ui::layout::Cut;
use crate::ui::{Canvas, Key, Painter, Pen, Picture, Surface};

/// The window that every screen is made for.
pub const NEEDED: Size = Size::new(80, 24);
const EFFECT_FRAME: Duration = Duration::from_millis(33);

/// The last picture painted.
#[derive(Default)]
pub struct Frame {
    picture: Picture,
    /// The clickable entries of the two bars.
    keys: Vec<(Rect, Key)>,
    is_current: bool,
    is_shown: bool,
    /// When it goes out of date by itself.
    pub due: Option<Duration>,
}

impl Frame {
    pub fn invalidate(&mut self) {
        self.is_current = false;
    }

    fn entry_at(&self, position: Position) -> Option<&(Rect, Key)> {
        self.keys.iter().find(|(area, _)| area.contains(position))
    }

    pub fn key_at(&self, position: Position) -> Option<Key> {
        self.entry_at(position).map(|(_, key)| *key)
    }
}

impl App {
    /// The picture, if it may have changed since the last call.
    pub fn render(&mut self) -> Option<&Picture> {
        self.paint();
        (!std::mem::replace(&mut self.frame.is_shown, true)).then_some(&self.frame.picture)
    }

    /// When the app next needs an event, as of the last picture.
    pub fn deadline(&self) -> Option<Duration> {
        self.frame.due
    }

    /// A multiplexer's status line takes one row of a standard window; the title bar makes way for it.
    pub(super) fn fits(&self) -> bool {
        self.size.width >= NEEDED.width && self.size.height >= NEEDED.height - 1
    }

    pub(super) fn target_at(&self, position: Position) -> Option<Rect> {
        self.frame.entry_at(position).map(|(area, _)| *area).or_else(|| self.stack.top()?.target_at(position))
    }

    pub(super) fn paint(&mut self) {
        if self.frame.is_current || self.is_over() {
            return;
        }
        let (fits, now, theme) = (self.fits(), self.services.now, &self.theme.0);
        let Frame { mut picture, mut keys, .. } = std::mem::take(&mut self.frame);
        picture.reset(self.size, Pen::default().styled(theme.surface(Surface::Background)));
        let mut area = picture.area();
        let mut canvas = Canvas::new(&mut picture, theme, now);
        if fits {
            let (title_bar, key_bar) =
                (area.cut_top(u16::from(area.height >= NEEDED.height)), area.cut_bottom(1));
            let top = self.stack.len() - 1;
            for index in self.stack.visible() {
                self.stack.layer_mut(index).draw(&mut canvas, area, self.pointer.at.filter(|_| index == top));
            }
            // The bars come last, as what a screen offers may depend on how much of it fitted.
            self.bars().draw(&mut Painter::new(&mut canvas, &mut keys, self.pointer.at), title_bar, key_bar);
        } else {
            chrome::draw_too_small(&mut canvas, area);
        }
        let screens = self.stack.running().into_iter().filter_map(|index| self.stack.layer(index).wake_in());
        let wait = screens.filter(|_| fits).chain(canvas.is_animating().then_some(EFFECT_FRAME)).min();
        let guard = self.is_guarded().then_some(self.guard);
        let due = wait.map(|wait| now + wait).into_iter().chain(guard).min();
        self.frame = Frame { picture, keys, is_current: true, is_shown: false, due };
    }
}
