//! How much room text takes.

use unicode_width::UnicodeWidthChar;

use crate::arcade::text;

/// The columns that a character takes; `None` for one that is never drawn.
pub(super) fn width(character: char) -> Option<u16> {
    match character {
        ' '..='~' => Some(1),
        // Terminals disagree on the width of what joiners and variation selectors make.
        '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ if text::is_unsafe(character) => None,
        _ => character.width().map(|width| width.min(2) as u16),
    }
}

/// The columns that a line of text takes.
pub fn columns(text: &str) -> u16 {
    text.chars().filter_map(width).fold(0, u16::saturating_add)
}

/// Text broken into lines of at most `limit` columns: at line ends, at spaces, or else in mid-word.
pub fn wrap(text: &str, limit: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        loop {
            let mut used = 0u16;
            let overflow = rest.char_indices().find(|&(index, character)| {
                used = used.saturating_add(width(character).unwrap_or(0));
                used > limit && index > 0
            });
            let Some((end, character)) = overflow else {
                lines.push(rest);
                break;
            };
            let space = if character == ' ' { Some(end) } else { rest[..end].rfind(' ') };
            let (line, next) = rest.split_at(space.filter(|space| *space > 0).unwrap_or(end));
            lines.push(line.trim_end_matches(' '));
            rest = next.trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}
