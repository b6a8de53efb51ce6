//! The widgets of the lobby, and those that shared games have in common.

mod invitation;
mod people;
mod play_again;
mod scoreboard;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::widgets::{Block, Widget};

pub use self::invitation::{Invitation, InvitationPanel};
pub(super) use self::people::{PeoplePanel, StandingsPanel};
pub use self::play_again::{PLAY_AGAIN_HEIGHT, PlayAgain, Verdict};
pub use self::scoreboard::Scoreboard;
use super::SharedKind;
use crate::ui::widgets::panel;
use crate::ui::{Ink, Theme};

/// A panel for some rows, whose lower edge counts those that do not fit in its area.
fn list_panel(theme: &Theme, title: &str, rows: usize, area: Rect) -> Block<'static> {
    let block = panel(theme, title);
    match rows.saturating_sub(block.inner(area).height.into()) {
        0 => block,
        more => {
            block.title_bottom(theme.line(format!(" {more} more "), Ink::Muted).not_dim().right_aligned())
        }
    }
}

/// A kind's picture in a frame with its title.
pub(super) fn render_picture(kind: &SharedKind, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let block = panel(theme, kind.title);
    let inside = block.inner(area);
    block.render(area, buf);
    (kind.render_picture)(inside, buf, theme);
}
