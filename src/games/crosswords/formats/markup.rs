//! The HTML that titles, notes and clues may have.

use encoding_rs::WINDOWS_1252;

use super::normalize;
use crate::games::crosswords::model::{Baseline, Clue, TextRun, TextStyle};

/// The length of the longest character reference that HTML defines.
const LONGEST_REFERENCE: usize = 33;

/// Tags whose look a clue cannot keep. Anything unknown in angle brackets is text, such as `<gasp>`.
const IGNORED: [&str; 18] = [
    "a", "big", "code", "del", "div", "font", "ins", "li", "mark", "ol", "p", "q", "s", "small", "span",
    "strike", "u", "ul",
];

/// One safe, trimmed line with its styles. `None` if it has no text.
pub fn clue(html: &str) -> Option<Clue> {
    normalize::styled_clue(runs(html))
}

/// The text with Unicode's subscripts and superscripts. It may have several lines, and is not yet safe.
pub fn plain(html: &str) -> String {
    runs(html).iter().map(TextRun::plain).collect()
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

fn runs(html: &str) -> Vec<TextRun> {
    let (mut text, mut rest) = (StyledText::default(), html);
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        if let Some((decoded, used)) = leading_reference(rest) {
            text.push(&decoded);
            length = used;
        } else if let Some((_, used)) = leading_tag(rest).filter(|(name, _)| text.apply(name)) {
            length = used;
        } else {
            text.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    text.runs
}

/// Runs as they are read, and the tags that are open.
#[derive(Default)]
struct StyledText {
    runs: Vec<TextRun>,
    italics: usize,
    bolds: usize,
    baseline: Baseline,
}

impl StyledText {
    fn push(&mut self, text: &str) {
        let style = TextStyle { italic: self.italics > 0, bold: self.bolds > 0, baseline: self.baseline };
        match self.runs.last_mut() {
            Some(last) if last.style == style => last.text += text,
            _ => self.runs.push(TextRun { text: text.to_owned(), style }),
        }
    }

    /// Follows a tag, and says whether it is one.
    fn apply(&mut self, tag: &str) -> bool {
        match tag {
            "br" | "/br" | "/p" | "/div" | "/li" => self.push("\n"),
            "img" => self.push("[picture]"),
            "i" | "em" | "cite" => self.italics += 1,
            "/i" | "/em" | "/cite" => self.italics = self.italics.saturating_sub(1),
            "b" | "strong" => self.bolds += 1,
            "/b" | "/strong" => self.bolds = self.bolds.saturating_sub(1),
            "sup" => self.baseline = Baseline::Superscript,
            "sub" => self.baseline = Baseline::Subscript,
            "/sup" | "/sub" => self.baseline = Baseline::Normal,
            _ => return IGNORED.contains(&tag.trim_start_matches('/')),
        }
        true
    }
}

/// The meaning and the length of the reference, such as `&eacute;`, that a text starts with.
fn leading_reference(text: &str) -> Option<(String, usize)> {
    let rest = text.strip_prefix('&')?;
    let end = rest.bytes().take(LONGEST_REFERENCE).position(|byte| b";&<".contains(&byte))?;
    let reference = &text[..end + 2];
    let decoded = html_escape::decode_html_entities(reference);
    let meaning = match decoded.parse::<char>() {
        // Browsers read `&#128;` to `&#159;` as Windows-1252, and so writers use them for it.
        Ok(code @ '\u{80}'..='\u{9f}') => {
            WINDOWS_1252.decode_without_bom_handling(&[code as u8]).0.into_owned()
        }
        // `&nbsp;` and the other named spaces.
        Ok('\u{a0}' | '\u{2002}'..='\u{200a}') if !reference.starts_with("&#") => " ".to_owned(),
        _ => decoded.into_owned(),
    };
    (meaning != reference).then_some((meaning, reference.len()))
}

/// The name, with its slash if it closes, and the length of the tag that a text starts with.
fn leading_tag(text: &str) -> Option<(String, usize)> {
    let rest = text.strip_prefix('<')?;
    let end = rest.find(['<', '>']).filter(|end| rest[*end..].starts_with('>'))?;
    let inside = rest[..end].trim_end_matches(['/', ' ']);
    let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    // `a<b and c>d` has no tag in it.
    (attributes.is_empty() || attributes.contains('=')).then(|| (name.to_ascii_lowercase(), end + 2))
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
