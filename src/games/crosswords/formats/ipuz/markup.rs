//! The HTML that titles, notes and clues may have, as plain text.

use encoding_rs::WINDOWS_1252;

/// The length of the longest character reference that HTML defines.
const LONGEST_REFERENCE: usize = 33;

/// Tags that only change the look. Anything else in angle brackets is text, such as `<gasp>`.
const INLINE: [&str; 20] = [
    "a", "b", "big", "cite", "code", "del", "em", "font", "i", "ins", "mark", "ol", "q", "s", "small",
    "span", "strike", "strong", "u", "ul",
];

pub fn plain(html: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(html.len()), html);
    // Raised or lowered digits, for the length of a `sup` or a `sub`.
    let mut digits: Option<&str> = None;
    while let Some(character) = rest.chars().next() {
        let mut length = character.len_utf8();
        if let Some((decoded, used)) = leading_reference(rest) {
            text.push_str(&decoded);
            length = used;
        } else if let Some((name, used)) = leading_tag(rest) {
            length = used;
            match name.as_str() {
                "br" | "/br" | "/p" | "/div" | "/li" => text.push('\n'),
                "sup" => digits = Some("⁰¹²³⁴⁵⁶⁷⁸⁹"),
                "sub" => digits = Some("₀₁₂₃₄₅₆₇₈₉"),
                "/sup" | "/sub" => digits = None,
                "img" => text.push_str("[picture]"),
                "p" | "div" | "li" => {}
                _ if INLINE.contains(&name.trim_start_matches('/')) => {}
                _ => {
                    text.push(character);
                    length = 1;
                }
            }
        } else {
            let shifted =
                digits.zip(character.to_digit(10)).and_then(|(all, digit)| all.chars().nth(digit as usize));
            text.push(shifted.unwrap_or(character));
        }
        rest = &rest[length..];
    }
    text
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
        for text in ["a < b > c", "a<b and c>d", "<gasp>", "AT&T; R&B &#xd800; &", "<<<"] {
            assert_eq!(plain(text), text);
        }
        assert_eq!(plain("&amp;lt;b&amp;gt; &lt;i&gt;"), "&lt;b&gt; <i>");
    }
}
