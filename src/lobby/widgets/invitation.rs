//! What the host tells their friends.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget};

use crate::lobby::{Fingerprint, JoinCode};
use crate::ui::widgets::outline;
use crate::ui::{Ink, Surface, Theme};

/// The addresses that the screen has room for.
const MOST_LINES: usize = 3;

#[derive(Clone, Debug)]
pub struct Invitation {
    /// An `ssh` command for each of the host's addresses, the likeliest first.
    pub commands: Vec<String>,
    pub host_key: Fingerprint,
}

impl Invitation {
    /// For a message or a log.
    pub fn text(&self, code: &JoinCode) -> String {
        let commands: String =
            self.commands.iter().map(|command| format!("Friends type: {command}\n")).collect();
        format!("{commands}Join code: {code}\nHost key: {}\n", self.host_key.0)
    }
}

pub struct InvitationPanel<'a> {
    pub theme: &'a Theme,
    pub invitation: &'a Invitation,
    pub code: &'a JoinCode,
}

impl InvitationPanel<'_> {
    pub fn height(&self) -> u16 {
        self.invitation.commands.len().min(MOST_LINES) as u16 + 4
    }
}

impl Widget for InvitationPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let line = |label: &str, value: String, ink| {
            Line::from_iter([theme.span(format!("{label:>13} "), Ink::Muted), theme.span(value, ink)])
        };
        let commands = self.invitation.commands.iter().zip(["Friends type:", "or:", "or:"]);
        let mut text: Text =
            commands.map(|(command, label)| line(label, command.clone(), Ink::Strong)).collect();
        let mut code = line("Join code:", self.code.to_string(), Ink::Accent);
        code.push_span(theme.span("  as the password", Ink::Muted));
        text.extend([code, line("Host key:", self.invitation.host_key.0.clone(), Ink::Text)]);
        let block = outline(theme, "Invite", Ink::Accent).style(theme.surface(Surface::Panel));
        Paragraph::new(text).block(block).render(area, buf);
    }
}
