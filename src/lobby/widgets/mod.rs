//! The widgets of the lobby, and those that shared games have in common.

mod invitation;
mod people;
mod play_again;
mod scoreboard;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

pub use self::invitation::{Invitation, InvitationPanel};
pub(super) use self::people::{PeoplePanel, StandingsPanel};
pub use self::play_again::{PLAY_AGAIN_HEIGHT, PlayAgain, Verdict};
pub use self::scoreboard::{Scoreboard, seat_hue};
use super::SharedKind;
use crate::ui::Theme;
use crate::ui::widgets::panel;

/// A kind's picture in a frame with its title.
pub(super) fn render_picture(kind: &SharedKind, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let block = panel(theme, kind.title);
    let inside = block.inner(area);
    block.render(area, buf);
    (kind.render_picture)(inside, buf, theme);
}
