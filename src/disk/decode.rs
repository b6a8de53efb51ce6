//! Bytes to text: `encoding_rs` reads a byte order mark, and `chardetng` judges a file without one.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::Fault;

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
    #[error("the text was read as {0}, which some of its bytes are not")]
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
    /// A byte order mark decides the encoding, or else `given`, or else the detector.
    pub fn new(bytes: &[u8], given: Option<TextEncoding>) -> Result<Self, NotText> {
        let assumed = given.map_or_else(|| detect(bytes), |encoding| encoding.0);
        let (text, used, is_malformed) = assumed.decode(bytes);
        let is_guessed = given.is_none() && used.output_encoding() != UTF_8;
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
    Ok(DecodedText::new(bytes, None)?.text)
}

/// Text with `\n` in place of each `\r\n` or `\r`.
pub fn with_unix_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 1..=6 | 14..=26 | 28..=31)).count();
    text.contains('\0') || controls > 2 + text.len() / 50
}
