//! What the player has chosen.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::WordSource;
use crate::games::crosswords::boards::BuiltIn;
use crate::games::crosswords::model::Size;
use crate::games::crosswords::newspaper::Style;
use crate::games::crosswords::words::Pack;

/// The kinds of place that a board or its words can come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SourceKind {
    BuiltIn,
    /// A board in the builder's folder.
    #[serde(rename = "saved")]
    #[strum(serialize = "saved")]
    SavedBoard,
    #[serde(rename = "any-file")]
    #[strum(serialize = "any-file")]
    BoardFile,
    /// One word pack, or all of them.
    #[serde(rename = "word-pack")]
    #[strum(serialize = "word-pack")]
    Pack,
    #[serde(rename = "word-list")]
    #[strum(serialize = "word-list")]
    ListFile,
    Dictionary,
    TypedList,
    Lexicon,
    /// A newspaper puzzle that is made on the spot.
    Newspaper,
}

impl SourceKind {
    /// Whether it gives words, from which a board has to be generated.
    pub fn gives_words(self) -> bool {
        self.is_generated() && self != Self::Newspaper
    }

    /// Whether each board from it is a new one.
    pub fn is_generated(self) -> bool {
        !matches!(self, Self::BuiltIn | Self::SavedBoard | Self::BoardFile)
    }
}

/// The kind of source in use, and the latest choice for each kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Selection {
    #[serde(rename = "source")]
    pub kind: SourceKind,
    /// `None` follows the screen's default.
    pub built_in: Option<BuiltIn>,
    #[serde(rename = "saved")]
    pub saved_board: Option<PathBuf>,
    #[serde(rename = "file")]
    pub board_file: Option<PathBuf>,
    /// `None` is all packs.
    pub pack: Option<Pack>,
    #[serde(rename = "list")]
    pub list_file: Option<PathBuf>,
    /// `None` follows the screen's default.
    pub size: Option<Size>,
    /// `None` is the midi.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            kind: SourceKind::BuiltIn,
            built_in: None,
            saved_board: None,
            board_file: None,
            pack: Some(Pack::Animals),
            list_file: None,
            size: None,
            style: None,
        }
    }
}

/// The selection that names these words.
impl From<&WordSource> for Selection {
    fn from(words: &WordSource) -> Self {
        let of_kind = |kind| Self { kind, ..Self::default() };
        match words {
            WordSource::Pack(pack) => Self { pack: Some(*pack), ..of_kind(SourceKind::Pack) },
            WordSource::AllPacks => Self { pack: None, ..of_kind(SourceKind::Pack) },
            WordSource::File(path) => Self { list_file: Some(path.clone()), ..of_kind(SourceKind::ListFile) },
            WordSource::Lexicon => of_kind(SourceKind::Lexicon),
            WordSource::Dictionary(_) => of_kind(SourceKind::Dictionary),
            WordSource::Typed(_) => of_kind(SourceKind::TypedList),
        }
    }
}
