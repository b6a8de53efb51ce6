//! From HTML to runs of text.

use std::collections::BTreeSet;

use super::token::{HtmlTag, leading_reference};
use crate::games::crosswords::model::{Baseline, TextRun, TextStyle};

/// What HTML can have and a grid cannot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TextLoss {
    Picture,
    Link,
    /// Underlining, colours and so on.
    Look,
    /// Italics and so on, outside a clue.
    Style,
}

/// What a tag does.
#[derive(Clone, Copy)]
enum TagRole {
    Italic,
    Bold,
    Shift(Baseline),
    LineBreak,
    /// It ends a line when it closes.
    Block,
    /// It does nothing but by its attributes.
    Span,
    Picture,
    Lost(TextLoss),
}

impl TagRole {
    /// Anything unknown in angle brackets is text, such as `<gasp>`.
    fn of(name: &str) -> Option<Self> {
        Some(match name.strip_prefix('/').unwrap_or(name) {
            "i" | "em" | "cite" => Self::Italic,
            "b" | "strong" => Self::Bold,
            "sup" => Self::Shift(Baseline::Superscript),
            "sub" => Self::Shift(Baseline::Subscript),
            "br" => Self::LineBreak,
            "p" | "div" | "li" => Self::Block,
            "span" | "ol" | "ul" => Self::Span,
            "img" => Self::Picture,
            "a" => Self::Lost(TextLoss::Link),
            "big" | "code" | "del" | "font" | "ins" | "mark" | "q" | "s" | "small" | "strike" | "u" => {
                Self::Lost(TextLoss::Look)
            }
            _ => return None,
        })
    }
}

pub fn is_tag(name: &str) -> bool {
    TagRole::of(name).is_some()
}

#[derive(Default)]
pub struct StyledText {
    pub runs: Vec<TextRun>,
    pub losses: BTreeSet<TextLoss>,
    /// The tags that are open.
    italics: usize,
    bolds: usize,
    baseline: Baseline,
}

impl StyledText {
    pub fn new(html: &str) -> Self {
        let (mut text, mut rest) = (Self::default(), html);
        while let Some(character) = rest.chars().next() {
            let mut length = character.len_utf8();
            if let Some((decoded, used)) = leading_reference(rest) {
                text.push(&decoded);
                length = used;
            } else if let Some(tag) = HtmlTag::leading(rest)
                && let Some(role) = TagRole::of(&tag.name)
            {
                text.apply(&tag, role);
                length = tag.length;
            } else {
                text.push(&rest[..length]);
            }
            rest = &rest[length..];
        }
        text
    }

    fn push(&mut self, text: &str) {
        let style = TextStyle { italic: self.italics > 0, bold: self.bolds > 0, baseline: self.baseline };
        match self.runs.last_mut() {
            Some(last) if last.style == style => last.text += text,
            _ => self.runs.push(TextRun { text: text.to_owned(), style }),
        }
    }

    fn apply(&mut self, tag: &HtmlTag, role: TagRole) {
        let closes = tag.name.starts_with('/');
        let counted = |open: usize| if closes { open.saturating_sub(1) } else { open + 1 };
        match role {
            TagRole::Italic => self.italics = counted(self.italics),
            TagRole::Bold => self.bolds = counted(self.bolds),
            TagRole::Shift(baseline) => self.baseline = if closes { Baseline::Normal } else { baseline },
            TagRole::LineBreak => self.push("\n"),
            TagRole::Block if closes => self.push("\n"),
            TagRole::Picture if !closes => {
                self.push(&tag.description());
                self.losses.insert(TextLoss::Picture);
            }
            TagRole::Lost(loss) => _ = self.losses.insert(loss),
            _ => self.losses.extend(tag.attributes.contains("style=").then_some(TextLoss::Look)),
        }
    }
}
