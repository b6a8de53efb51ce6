//! The surround of a list beside the board.

use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Padding};

use crate::ui::widgets::panel;
use crate::ui::{Ink, Surface, Theme};

/// A panel or, where rows are scarce, only a line above with the title.
pub fn section(theme: &Theme, title: &str, is_framed: bool) -> Block<'static> {
    if is_framed {
        return panel(theme, title);
    }
    Block::new()
        .padding(Padding::horizontal(1))
        .style(theme.surface(Surface::Panel))
        .borders(Borders::TOP)
        .border_style(theme.ink(Ink::Faint))
        .title(Line::styled(format!(" {title} "), theme.ink(Ink::Strong).not_dim()))
}
