//! The kinds of file that are read.

use std::path::Path;

use serde::Serialize;
use strum::{VariantArray, VariantNames};

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SourceFormat {
    Board,
    Puz,
    Ipuz,
    Jpz,
    Xd,
    /// Across Lite's text format, which shares `.txt` with board files.
    AcrossText,
}

impl SourceFormat {
    /// Those that [`SourceFormat::of`] knows.
    pub const EXTENSIONS: &[&str] = &["txt", "board", "puz", "ipuz", "jpz", "xd"];

    /// The format that a file's extension claims, in any letter case. Its content may say otherwise.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" | "board" => Some(Self::Board),
            "puz" => Some(Self::Puz),
            "ipuz" => Some(Self::Ipuz),
            "jpz" => Some(Self::Jpz),
            "xd" => Some(Self::Xd),
            _ => None,
        }
    }

    /// Whether a file's extension is one that only puzzles have.
    pub fn names_puzzle(path: &Path) -> bool {
        Self::of(path).is_some_and(|format| format != Self::Board)
    }

    pub fn is_only_read(self) -> bool {
        matches!(self, Self::Jpz | Self::Xd | Self::AcrossText)
    }

    /// What a sentence calls a file in this format.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Board => Format::Board.noun(),
            Self::Puz => Format::Puz.noun(),
            Self::Ipuz => Format::Ipuz.noun(),
            Self::Jpz => "a .jpz file",
            Self::Xd => "an .xd file",
            Self::AcrossText => "an Across Lite text file",
        }
    }
}
