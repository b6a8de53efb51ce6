//! The HTML that titles, notes and clues may have.

mod styled_text;
mod token;

use std::borrow::Cow;
use std::collections::BTreeSet;

pub(super) use self::styled_text::is_tag;
use self::styled_text::{StyledText, TextLoss};
use self::token::HtmlTag;
pub(super) use self::token::leading_reference;
use super::normalize;
use super::remarks::Remarks;
use crate::games::crosswords::model::{Baseline, Clue, TextRun, TextStyle};

/// Reads the texts of one file, and notes what they lose.
#[derive(Default)]
pub(super) struct MarkupReader(BTreeSet<TextLoss>);

impl MarkupReader {
    pub fn clue(&mut self, html: &str) -> Option<Clue> {
        normalize::styled_clue(self.runs(html))
    }

    pub fn plain(&mut self, html: &str) -> String {
        let runs = self.runs(html);
        if runs.iter().any(|run| run.style != TextStyle::default()) {
            self.0.insert(TextLoss::Style);
        }
        runs.iter().map(TextRun::plain).collect()
    }

    pub fn report(self, unread: &mut Remarks) {
        for loss in self.0 {
            unread.add(match loss {
                TextLoss::Picture => "the pictures in the text are left out",
                TextLoss::Link => "the links in the text are left out",
                TextLoss::Look => {
                    "the underlining, colours and other such formatting in the text are left out"
                }
                TextLoss::Style => {
                    "the italics and other formatting in the title, credits or notes are left out"
                }
            });
        }
    }

    fn runs(&mut self, html: &str) -> Vec<TextRun> {
        let text = StyledText::new(html);
        self.0.extend(text.losses);
        text.runs
    }
}

/// One safe, trimmed line with its styles. `None` if it has no text.
pub fn clue(html: &str) -> Option<Clue> {
    MarkupReader::default().clue(html)
}

/// The text with Unicode's subscripts and superscripts. It may have several lines, and is not yet safe.
pub fn plain(html: &str) -> String {
    MarkupReader::default().plain(html)
}

/// Escaped text with `i`, `b`, `sub` and `sup` tags, which [`clue`] reads back.
pub fn html(clue: &Clue) -> String {
    let tagged = |TextRun { text, style }| {
        let tags = [
            ("sub", style.baseline == Baseline::Subscript),
            ("sup", style.baseline == Baseline::Superscript),
            ("i", style.italic),
            ("b", style.bold),
        ];
        let used = tags.into_iter().filter(|(_, is_used)| *is_used);
        used.fold(normalize::escaped(&text), |inside, (tag, _)| format!("<{tag}>{inside}</{tag}>"))
    };
    clue.runs().into_iter().map(tagged).collect()
}

/// Whether text from a format that has no markup is HTML all the same: it has an entity, a line break's tag, or
/// a tag that closes. `The tag <b>` is not.
pub(super) fn is_html(text: &str) -> bool {
    text.match_indices(['&', '<']).map(|(start, _)| &text[start..]).any(|rest| {
        let is_sure = |tag: HtmlTag| tag.name == "br" || tag.name.starts_with('/') && is_tag(&tag.name);
        leading_reference(rest).is_some() || HtmlTag::leading(rest).is_some_and(is_sure)
    })
}

/// Such text as HTML, whichever it was.
pub(super) fn html_of(text: &str) -> Cow<'_, str> {
    if is_html(text) { text.into() } else { html_escape::encode_text(text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_go_and_entities_become_their_characters() {
        assert_eq!(
            plain("<I>Caf&eacute;</i> &amp; <a href=\"x\">b&#228;r</a>&#x21;<br />H<sub>2</sub>O"),
            "Café & bär!\nH₂O"
        );
        assert_eq!(plain("10<sup>23</sup>4 &Omega;&pi; &#146;&nbsp;&hellip;"), "10²³4 Ωπ ’ …");
    }

    #[test]
    fn what_only_looks_like_markup_stays() {
        for text in ["x < y > z", "a<b and c>d", "<gasp>", "AT&T; R&B &#xd800; &", "<<<"] {
            assert_eq!(plain(text), text);
            assert_eq!(clue(&html(&text.into())), Some(text.into()));
        }
        assert_eq!(plain("&amp;lt;b&amp;gt; &lt;i&gt;"), "&lt;b&gt; <i>");
    }

    #[test]
    fn a_clue_is_one_safe_line_that_keeps_its_styles() {
        let read =
            clue("<p><b> </b><em> Jaws <strong>2</strong></em>\x1b[2J<br>&lt;x<sup>n</sup> </p>").unwrap();
        assert_eq!(&*read, "Jaws 2 <xⁿ");
        assert_eq!(html(&read), "<i>Jaws </i><b><i>2</i></b> &lt;x<sup>n</sup>");
        assert_eq!(clue(&html(&read)), Some(read));
        assert_eq!(clue("<i>&nbsp;</i>"), None);
    }
}
