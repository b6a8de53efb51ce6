//! The drawing layer that the games are being moved off. It goes when the last of them has moved.
#![allow(dead_code)]

mod canvas;
mod cut;
pub mod finale;
mod measure;
mod menu;
mod painter;
mod scores;
mod scroll;
mod viewport;

pub use canvas::Canvas;
pub use cut::Cut;
pub use finale::Finale;
pub use measure::wrap;
pub use menu::{Menu, MenuAction, Row};
pub use painter::Painter;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
pub use scores::draw_scores;
pub use scroll::Scroll;
pub use viewport::{Lattice, Viewport};

use super::widgets::{Notice, Popup, TextField};

pub fn popup(canvas: &mut Canvas, area: Rect, title: &str, width: u16, height: u16) -> Rect {
    let popup = Popup::new(canvas.theme, title, width, height);
    let inner = popup.inner(area);
    popup.render(area, canvas.buf);
    inner
}

impl Notice {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.widget(canvas.theme).render(area, canvas.buf);
    }
}

impl TextField {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.widget(canvas.theme).render(area, canvas.buf);
    }
}
