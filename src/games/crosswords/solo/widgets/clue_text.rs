//! A word's clue, number and heading, as they are shown.

use std::borrow::Cow;

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::arcade::Choice;
use crate::games::crosswords::model::{Direction, Word};
use crate::games::crosswords::widgets::clue_line;
use crate::ui::{Ink, Theme, columns, shorten, wrap};

/// A clue, or one line of it, with its italics and bold and no colour.
#[derive(Clone)]
pub struct ClueText(Line<'static>);

impl ClueText {
    pub fn of(word: &Word, theme: &Theme) -> Self {
        let Some(clue) = &word.clue else { return Self::plain("(no clue)") };
        let line = clue_line(clue, Style::new());
        Self(if theme.has_italics() { line } else { line.into_iter().map(between_slashes).collect() })
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self(text.into().into())
    }

    /// Its lines, of which there is at least one.
    pub fn wrapped(&self, width: u16) -> Vec<Self> {
        let (text, mut end) = (self.0.to_string(), 0);
        let part = |line: Cow<str>| {
            let start = end + text[end..].find(&*line).expect("wrapping only drops spaces");
            end = start + line.len();
            self.part(start, end)
        };
        wrap(&text, width).into_iter().map(part).collect()
    }

    /// With an ellipsis at its end, within a width, to say that more follows.
    pub fn cut(&self, width: u16, theme: &Theme) -> Self {
        let ellipsis = if theme.has_all_glyphs() { "…" } else { "..." };
        let text = format!("{}…", self.0);
        let kept = shorten(&text, width.saturating_sub(columns(ellipsis) - 1));
        let Self(mut line) = self.part(0, kept.strip_suffix('…').unwrap_or(&kept).trim_end().len());
        line.push_span(ellipsis);
        Self(line)
    }

    pub fn inked(&self, theme: &Theme, ink: Ink) -> Vec<Span<'static>> {
        self.0.iter().map(|span| span.clone().style(theme.ink(ink).patch(span.style))).collect()
    }

    /// What lies between two of its bytes.
    fn part(&self, start: usize, end: usize) -> Self {
        let mut offset = 0;
        let within = |span: &Span| {
            let [from, to] = [start, end].map(|byte| byte.saturating_sub(offset).min(span.content.len()));
            offset += span.content.len();
            (from < to).then(|| Span::styled(span.content[from..to].to_owned(), span.style))
        };
        Self(self.0.iter().filter_map(within).collect())
    }
}

/// The ink of the current clue. It is not bold if some of the clue is, so that this stands out.
pub fn current_ink(word: &Word) -> Ink {
    let has_bold = word.clue.as_ref().is_some_and(|clue| clue.runs().iter().any(|run| run.style.bold));
    if has_bold { Ink::Text } else { Ink::Strong }
}

/// Italics as `/Jaws/`.
fn between_slashes(span: Span<'static>) -> Span<'static> {
    let words = span.content.trim();
    if words.is_empty() || !span.style.add_modifier.contains(Modifier::ITALIC) {
        return span;
    }
    Span::styled(
        span.content.replacen(words, &format!("/{words}/"), 1),
        span.style.remove_modifier(Modifier::ITALIC),
    )
}

/// Such as `12A`.
pub fn number_with_direction(word: &Word) -> String {
    let is_numbered = word.label.ends_with(|last: char| last.is_ascii_digit()) && !word.cells.is_empty();
    match word.direction {
        _ if !is_numbered => word.label.clone(),
        Direction::Across => format!("{}A", word.label),
        Direction::Down => format!("{}D", word.label),
    }
}

/// The name of the list that the word is in.
pub fn heading(word: &Word) -> String {
    word.heading.clone().unwrap_or_else(|| word.direction.label())
}
