//! Where the board and the panels beside it go, in a game and in a puzzle alike.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::guess_editor::GuessEditor;
use super::note_editor::NoteEdit;
use super::row_edit::{DraggedPeg, RowAction, RowEdit};
use crate::games::mastermind::rules::PegSet;
use crate::games::mastermind::widgets::{
    ControlsPanel, PegBoardLayout, PegFace, PegImage, PegSize, RulesPanel,
};
use crate::ui::layout::centered;
use crate::ui::{ClickMap, RenderContext};

const WIDEST_SIDE: u16 = 64;
/// The height that the column beside the board can use, however short the board is.
const USEFUL_SIDE_HEIGHT: u16 = 38;
/// The height of the panel at the top of that column.
const HEADER_HEIGHT: u16 = 3;

pub struct ScreenAreas {
    pub board: Rect,
    /// For the tally or the stars.
    pub header: Rect,
    /// Below the header, for the [`SidePanels`] or the result.
    pub side: Rect,
}

impl ScreenAreas {
    pub fn new(area: Rect, layout: PegBoardLayout) -> Self {
        let height = (layout.full_height() + 1).max(USEFUL_SIDE_HEIGHT);
        let used = centered(area, layout.width() + 1 + WIDEST_SIDE, height);
        let [board, column] = Layout::horizontal([Length(layout.width()), Fill(1)]).spacing(1).areas(used);
        let [header, side] = Layout::vertical([Length(HEADER_HEIGHT), Fill(1)]).areas(column);
        Self { board, header, side }
    }
}

/// The controls, and below them the notes and the rules as far as they fit. Notes in use come first.
pub struct SidePanels<'a, A> {
    pub controls: ControlsPanel<'a, A>,
    pub rules: RulesPanel<'a, A>,
    /// `None` while the player is not guessing.
    pub editor: Option<&'a GuessEditor>,
}

impl<A: RowAction> SidePanels<'_, A> {
    /// The height beyond which it has no use for more.
    pub fn full_height(&self, width: u16) -> u16 {
        ControlsPanel::<A>::FULL_HEIGHT + self.rules.height(width) + self.notes_height()
    }

    pub fn render(self, area: Rect, buf: &mut Buffer, context: &mut RenderContext<A>) {
        let (notes_height, rules_height) = self.heights(area);
        let [controls, notes, rules] =
            Layout::vertical([Fill(1), Length(notes_height), Length(rules_height)]).areas(area);
        self.controls.render(controls, buf, context.clicks);
        if rules_height > 0 {
            self.rules.render(rules, buf, context.clicks);
        }
        if let Some(editor) = self.editor {
            let panel = editor.notes_panel(context.theme, rules_height == 0);
            let toggle = |(peg, hole)| RowEdit::Note(NoteEdit::Toggle { peg, hole: Some(hole) }).into();
            context.render_clickable(panel, notes, buf, &mut ClickMap::default(), toggle);
        }
    }

    fn notes_height(&self) -> u16 {
        self.editor.map_or(0, |editor| editor.notes_panel(self.controls.theme, false).height())
    }

    /// Those of the notes and of the rules, each 0 if it is left out.
    fn heights(&self, area: Rect) -> (u16, u16) {
        let (notes, rules) = (self.notes_height(), self.rules.height(area.width));
        let least = self.controls.least_height(area.width);
        let if_it_fits = |height| if least + height <= area.height { height } else { 0 };
        if least.max(ControlsPanel::<A>::USUAL_HEIGHT) + notes + rules <= area.height {
            (notes, rules)
        } else if self.editor.is_some_and(|editor| editor.notes().needs_panel()) {
            (if_it_fits(notes), 0)
        } else {
            (0, if_it_fits(rules))
        }
    }
}

/// Draws a dragged peg around the pointer, but wholly inside the area.
pub fn render_dragged<A>(
    dragged: Option<DraggedPeg>,
    peg_set: PegSet,
    area: Rect,
    buf: &mut Buffer,
    context: &RenderContext<A>,
) {
    if let Some((DraggedPeg { peg, .. }, pointer)) = dragged.zip(context.clicks.pointer()) {
        let place = PegSize::ROUND.around(pointer).clamp(area);
        PegImage::new(context.theme, PegFace::of(peg, peg_set), PegSize::ROUND).render(place, buf);
    }
}
