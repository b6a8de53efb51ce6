//! Where the parts of the setup screen go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use crate::games::crosswords::chooser::ChooserColumns;
use crate::ui::layout::centered;

const NOTE_HEIGHT: u16 = 3;
/// The least that is worth showing.
const HOW_TO_PLAY_HEIGHT: u16 = 6;

pub struct TableSetupAreas {
    /// Empty in a small window, as `how_to_play` is.
    pub banner: Rect,
    pub form: Rect,
    pub how_to_play: Rect,
    pub preview: Rect,
    /// The sentence on the selected row.
    pub note: Rect,
}

impl TableSetupAreas {
    pub fn new(area: Rect, form_rows: usize) -> Self {
        let page = centered(area, 126, 37);
        let banner_height = match page.height {
            ..31 => 0,
            31..37 => 4,
            37.. => 7,
        };
        let form_width = (page.width.saturating_sub(2) * 11 / 20).min(54);
        let ChooserColumns { banner, form: left, side: right } =
            ChooserColumns::new(page, banner_height, form_width);

        // In a short window the form needs its whole column, so the note goes under the preview.
        let above_note = Layout::vertical([Fill(1), Length(NOTE_HEIGHT)]);
        let (left, preview, note) = if left.height >= 27 {
            let [left, note] = above_note.areas(left);
            (left, right, note.inner(Margin::new(1, 0)))
        } else {
            let [preview, note] = above_note.areas(right);
            (left, preview, note)
        };
        let form_height = form_rows as u16 + 4;
        let form_height =
            if left.height >= form_height + HOW_TO_PLAY_HEIGHT { form_height } else { left.height };
        let [form, how_to_play] = Layout::vertical([Length(form_height), Fill(1)]).areas(left);
        Self { banner, form, how_to_play, preview, note }
    }
}
