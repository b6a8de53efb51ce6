//! Telling tags and character references from text that only looks like them.

use encoding_rs::WINDOWS_1252;

/// The length of the longest character reference that HTML defines.
const LONGEST_REFERENCE: usize = 33;

/// The meaning and the length of the reference, such as `&eacute;`, that a text starts with.
pub fn leading_reference(text: &str) -> Option<(String, usize)> {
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

pub struct HtmlTag<'a> {
    /// In small letters, and with its slash if it closes.
    pub name: String,
    pub attributes: &'a str,
    /// In bytes, with its brackets.
    pub length: usize,
}

impl<'a> HtmlTag<'a> {
    /// The tag that a text starts with.
    pub fn leading(text: &'a str) -> Option<Self> {
        let rest = text.strip_prefix('<')?;
        let end = rest.find(['<', '>']).filter(|end| rest[*end..].starts_with('>'))?;
        let inside = rest[..end].trim_end_matches(['/', ' ']);
        let (name, attributes) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
        // `a<b and c>d` has no tag in it.
        let is_tag = attributes.is_empty() || attributes.contains('=');
        is_tag.then(|| Self { name: name.to_ascii_lowercase(), attributes, length: end + 2 })
    }

    /// What stands for a picture in text.
    pub fn description(&self) -> String {
        let alt = self.attributes.split_once("alt=\"").and_then(|(_, rest)| rest.split('"').next());
        match alt.map(html_escape::decode_html_entities).filter(|alt| !alt.trim().is_empty()) {
            Some(alt) => format!("[picture: {}]", alt.trim()),
            None => "[picture]".to_owned(),
        }
    }
}
