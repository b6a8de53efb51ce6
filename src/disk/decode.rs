//! Bytes to text: `encoding_rs` reads a byte order mark, and `chardetng` judges a file without one.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::Fault;

/// How much the detector is given from the first byte beyond ASCII on. It is far slower than decoding.
const SAMPLE_BYTES: usize = 128 * 1024;

/// A character encoding, named by any of its standard labels, such as `latin1` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TextEncoding(&'static Encoding);

impl FromStr for TextEncoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or("expected an encoding, such as utf-8, utf-16le, windows-1252, latin2 or shift_jis")
    }
}

impl fmt::Display for TextEncoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.name())
    }
}

impl TryFrom<String> for TextEncoding {
    type Error = &'static str;

    fn try_from(label: String) -> Result<Self, Self::Error> {
        label.parse()
    }
}

impl From<TextEncoding> for String {
    fn from(encoding: TextEncoding) -> Self {
        encoding.to_string()
    }
}

/// What is known of the encoding of a file that has no byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EncodingHint {
    Given(TextEncoding),
    Unknown,
    /// Probably UTF-8 or Windows-1252. A lone `©` or `£` is too little for the detector to go by.
    WesternEuropean,
}

/// The text of a file, without a byte order mark and with `\n` for every line end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodedText {
    pub text: String,
    pub doubt: Option<EncodingDoubt>,
}

/// Why decoded text may have wrong characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncodingDoubt {
    #[error("the text is not Unicode and was read as {0}")]
    Guessed(TextEncoding),
    #[error("the text was read as {0}, but some of it is not valid {0}")]
    Malformed(TextEncoding),
}

/// The decoded text is full of control characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is a binary file, or UTF-16 text without a byte order mark")]
pub struct NotText;

/// The advice for a file whose encoding cannot be given by a flag.
impl From<NotText> for Fault {
    fn from(error: NotText) -> Self {
        Self::new(format!("{error}; save it as UTF-8 text"))
    }
}

impl DecodedText {
    /// A byte order mark decides the encoding, or else a given encoding, or else the detector.
    pub fn new(bytes: &[u8], hint: EncodingHint) -> Result<Self, NotText> {
        let assumed = match hint {
            EncodingHint::Given(encoding) => encoding.0,
            EncodingHint::Unknown => detect(bytes, None),
            EncodingHint::WesternEuropean => detect(bytes, Some(b"uk")),
        };
        let (text, used, is_malformed) = assumed.decode(bytes);
        let is_guessed = !matches!(hint, EncodingHint::Given(_)) && used.output_encoding() != UTF_8;
        let doubt = match (is_guessed, is_malformed) {
            (true, _) => Some(EncodingDoubt::Guessed(TextEncoding(used))),
            (false, true) => Some(EncodingDoubt::Malformed(TextEncoding(used))),
            (false, false) => None,
        };
        // DOS editors end a file with Ctrl-Z, and some programs pad one with zeros.
        let text = text.trim_end_matches(['\x1a', '\0']);
        if is_binary(text) {
            return Err(NotText);
        }
        Ok(Self { text: with_unix_line_ends(text).into_owned(), doubt })
    }
}

/// The text of a file for which no encoding can be given.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    Ok(DecodedText::new(bytes, EncodingHint::WesternEuropean)?.text)
}

/// Text with `\n` in place of each `\r\n` or `\r`.
pub fn with_unix_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

/// The detector takes the region to expect as a top-level domain.
fn detect(bytes: &[u8], domain: Option<&[u8]>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(domain, Utf8Detection::Allow)
}

fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=6 | 14..=26 | 28..=31)).count();
    text.contains('\0') || controls > 2 + text.len() / 50
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoding(label: &str) -> TextEncoding {
        label.parse().unwrap()
    }

    fn decoded(bytes: &[u8], label: Option<&str>) -> (String, Option<EncodingDoubt>) {
        let hint = label.map(encoding).map_or(EncodingHint::Unknown, EncodingHint::Given);
        let DecodedText { text, doubt } = DecodedText::new(bytes, hint).unwrap();
        (text, doubt)
    }

    #[test]
    fn unicode_reads_alike_with_any_byte_order_mark_and_line_end() {
        let units = || "\u{feff}Año\r\nüber\r".encode_utf16();
        let files: [Vec<u8>; 4] = [
            "Año\nüber\n".into(),
            "\u{feff}Año\r\nüber\r\n\x1a".into(),
            units().flat_map(u16::to_be_bytes).collect(),
            units().flat_map(u16::to_le_bytes).collect(),
        ];
        for file in files {
            assert_eq!(decoded(&file, None), ("Año\nüber\n".to_owned(), None), "{file:?}");
        }
    }

    #[test]
    fn any_other_encoding_is_detected_and_named() {
        for (text, label) in [("Año\nüber\n", "windows-1252"), ("кошка\nсобака\nлошадь\n", "windows-1251")]
        {
            let guess = Some(EncodingDoubt::Guessed(encoding(label)));
            assert_eq!(decoded(&encoding(label).0.encode(text).0, None), (text.to_owned(), guess));
        }
    }

    #[test]
    fn a_file_without_a_flag_is_taken_for_western_european_if_there_is_little_to_go_by() {
        assert_eq!(decode(b"copyright: \xa92020").unwrap(), "copyright: ©2020");
    }

    #[test]
    fn a_given_encoding_overrules_the_detector_but_not_a_byte_order_mark() {
        assert_eq!(decoded(b"\xb3\xf3dka", Some("latin2")), ("łódka".to_owned(), None));
        assert_eq!(decoded("\u{feff}łódka".as_bytes(), Some("latin2")), ("łódka".to_owned(), None));
        assert_eq!(decoded(b"A\xf1o", Some("utf8")).1, Some(EncodingDoubt::Malformed(encoding("utf8"))));
    }

    #[test]
    fn a_long_file_is_judged_from_its_first_accent_on() {
        let late = [&b"cat\n".repeat(SAMPLE_BYTES)[..], b"ni\xf1o"].concat();
        assert!(decoded(&late, None).0.ends_with("cat\nniño"));
        // The sample ends inside a character.
        let text = "猫".repeat(SAMPLE_BYTES / 3 + 1);
        assert_eq!(decoded(text.as_bytes(), None), (text, None));
    }

    #[test]
    fn a_binary_file_and_unmarked_utf16_are_not_text() {
        for file in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02"[..], b"c\0a\0t\0"] {
            assert_eq!(DecodedText::new(file, EncodingHint::Unknown), Err(NotText));
        }
    }

    #[test]
    fn an_encoding_is_stored_by_name() {
        assert_eq!(serde_json::to_string(&encoding("Latin1")).unwrap(), r#""windows-1252""#);
        assert_eq!(serde_json::from_str::<TextEncoding>(r#""UTF-16LE""#).unwrap(), encoding("utf-16"));
        assert!("klingon".parse::<TextEncoding>().is_err());
    }
}
