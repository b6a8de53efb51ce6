//! The layout of a page that has a form at the left and what it has chosen at the right.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

/// The height of a banner with no blank row above or below it.
const LOW_BANNER_HEIGHT: u16 = 4;

/// A banner above two columns.
pub struct ChooserColumns {
    pub banner: Rect,
    pub form: Rect,
    pub side: Rect,
}

impl ChooserColumns {
    pub fn new(area: Rect, banner_height: u16, form_width: u16) -> Self {
        let page = area.inner(Margin::new(1, 0));
        let [banner, body] = Layout::vertical([Length(banner_height), Fill(1)]).areas(page);
        let [form, side] = Layout::horizontal([Length(form_width), Fill(1)]).spacing(1).areas(body);
        let banner_margin = u16::from(banner_height > LOW_BANNER_HEIGHT);
        Self { banner: banner.inner(Margin::new(0, banner_margin)), form, side }
    }
}

/// [`ChooserColumns`] with a note under both.
pub struct ChooserPage {
    pub banner: Rect,
    pub form: Rect,
    pub side: Rect,
    /// For a sentence on the selected row.
    pub note: Rect,
}

impl ChooserPage {
    pub fn new(area: Rect, form_width: u16) -> Self {
        let banner_height = if area.height < 30 { LOW_BANNER_HEIGHT } else { 8 };
        let [columns, note] = Layout::vertical([Fill(1), Length(2)]).areas(area);
        let ChooserColumns { banner, form, side } = ChooserColumns::new(columns, banner_height, form_width);
        Self { banner, form, side, note: note.inner(Margin::new(1, 0)) }
    }
}
