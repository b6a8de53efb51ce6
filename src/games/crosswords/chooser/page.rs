//! The layout of a page that has a form at the left and what it has chosen at the right.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

pub struct ChooserPage {
    pub banner: Rect,
    pub form: Rect,
    pub side: Rect,
    /// For a sentence on the selected row.
    pub note: Rect,
}

impl ChooserPage {
    pub fn new(area: Rect, form_width: u16) -> Self {
        let page = area.inner(Margin::new(1, 0));
        let (banner_height, banner_margin) = if page.height < 30 { (4, 0) } else { (8, 1) };
        let [banner, body, note] = Layout::vertical([Length(banner_height), Fill(1), Length(2)]).areas(page);
        let [form, side] = Layout::horizontal([Length(form_width), Fill(1)]).spacing(1).areas(body);
        Self { banner: banner.inner(Margin::new(0, banner_margin)), form, side, note }
    }
}
