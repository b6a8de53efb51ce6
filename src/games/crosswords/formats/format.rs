//! The kinds of file that are written.

use std::path::Path;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Board,
    Puz,
    Ipuz,
    /// A page to print. It is written and never read.
    Html,
}

impl Format {
    /// The format that a file's extension names, in any letter case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" | "board" => Some(Self::Board),
            "puz" => Some(Self::Puz),
            "ipuz" => Some(Self::Ipuz),
            "html" | "htm" => Some(Self::Html),
            _ => None,
        }
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Board => "txt",
            Self::Puz => "puz",
            Self::Ipuz => "ipuz",
            Self::Html => "html",
        }
    }

    /// What a sentence calls a file in this format.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Board => "a board file",
            Self::Puz => "a .puz file",
            Self::Ipuz => "an .ipuz file",
            Self::Html => "a printable page",
        }
    }
}
