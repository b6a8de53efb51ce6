//! What a client says about its terminal, before it asks for a shell.

use std::collections::BTreeMap;

use ratatui::layout::Size;
use russh::{ChannelMsg, ChannelReadHalf};

use crate::ui::theme::Capabilities;

/// The only variables that are heeded. They tell what the terminal can show.
const VARIABLES: [&str; 6] = ["COLORTERM", "COLORFGBG", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRequest {
    #[error("The games need a terminal, and your client has asked for none. Try ssh -t.")]
    NoTerminal,
    #[error("This host has only games: no commands and no files. Connect without a command.")]
    NotAShell,
    #[error("Your user name is your name here, so it needs a visible character: ssh NAME@host.")]
    NoName,
}

pub struct TerminalRequest {
    pub size: Size,
    pub capabilities: Capabilities,
}

impl TerminalRequest {
    /// Reads up to the request for a shell. Keys that come before it are dropped.
    pub async fn read(channel: &mut ChannelReadHalf, largest: Size) -> Result<Self, BadRequest> {
        let (mut variables, mut size) = (BTreeMap::new(), None);
        loop {
            match channel.wait().await {
                Some(ChannelMsg::RequestPty { term, col_width, row_height, .. }) => {
                    variables.insert("TERM".to_owned(), term);
                    size = Some(window(col_width, row_height, largest));
                }
                Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                    size = size.map(|_| window(col_width, row_height, largest));
                }
                Some(ChannelMsg::SetEnv { variable_name, variable_value, .. }) => {
                    if VARIABLES.contains(&variable_name.as_str()) {
                        variables.insert(variable_name, variable_value);
                    }
                }
                Some(ChannelMsg::RequestShell { .. }) => {
                    return Ok(Self {
                        size: size.ok_or(BadRequest::NoTerminal)?,
                        capabilities: detect(variables),
                    });
                }
                Some(ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. }) | None => {
                    return Err(BadRequest::NotAShell);
                }
                Some(_) => {}
            }
        }
    }
}

pub fn window(columns: u32, rows: u32, largest: Size) -> Size {
    let side = |side: u32, largest: u16| side.min(largest.into()) as u16;
    Size::new(side(columns, largest.width), side(rows, largest.height))
}

/// Many clients send no locale. Their terminal is taken to know UTF-8, unless it is a very old kind.
fn detect(mut variables: BTreeMap<String, String>) -> Capabilities {
    let term = variables.entry("TERM".to_owned()).or_default();
    if term.is_empty() {
        *term = "xterm".to_owned();
    }
    if !term.starts_with("vt") && term != "dumb" {
        variables.entry("LANG".to_owned()).or_insert_with(|| "C.UTF-8".to_owned());
    }
    Capabilities::detect(|name| variables.get(name).cloned())
}
