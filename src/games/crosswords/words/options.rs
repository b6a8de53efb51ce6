//! What the user may decide about how a list is read.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::arcade::Choice;
use crate::disk::TextEncoding;
use crate::games::crosswords::model::{Casing, Score};

/// What a line of a list holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ListLayout {
    /// One word or several.
    Words,
    /// A word and its clue.
    Clues,
    /// Like `Words`, but a space never ends a word: `polar bear` is one.
    Phrases,
}

impl ListLayout {
    /// What this reading takes a line for, such as `a word and its clue`.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Words => "separate words",
            Self::Clues => "a word and its clue",
            Self::Phrases => "a single entry",
        }
    }
}

/// How to read a list. What is not given is judged from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<TextEncoding>,
    /// Its name, or its number from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<ListLayout>,
    /// Its name in the header, its number from 1 or its letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word_column: Option<String>,
    /// Like the words' column, or [`Self::NO_COLUMN`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue_column: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub casing: Option<Casing>,
    /// Words that score less are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_score: Option<Score>,
}

impl ReadOptions {
    pub const NO_COLUMN: &str = "none";

    /// The options with one more. Those that only made sense without it are judged afresh.
    pub fn with(self, reading: Reading) -> Self {
        let number = |column: usize| (column + 1).to_string();
        match reading {
            Reading::Sheet(name) => Self { sheet: Some(name), min_score: self.min_score, ..Self::default() },
            Reading::Header(header) => Self { header: Some(header), ..self },
            Reading::Layout(layout) => {
                Self { layout: Some(layout), word_column: None, clue_column: None, ..self }
            }
            Reading::WordColumn(column) => {
                Self { word_column: Some(number(column)), clue_column: None, ..self }
            }
            Reading::ClueColumn(column) => {
                Self { clue_column: Some(column.map_or(Self::NO_COLUMN.to_owned(), number)), ..self }
            }
            Reading::Casing(casing) => Self { casing: Some(casing), ..self },
        }
    }
}

/// One answer to a question that a list can raise. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(ReadingTopic))]
pub enum Reading {
    Sheet(String),
    Header(bool),
    Layout(ListLayout),
    WordColumn(usize),
    ClueColumn(Option<usize>),
    Casing(Casing),
}

impl Reading {
    /// The flag that asks for it, and what that does.
    pub fn offer(&self) -> String {
        match self {
            Self::Sheet(name) => format!("--sheet \"{name}\" takes that one"),
            Self::Header(true) => "--header takes it for a header".to_owned(),
            Self::Header(false) => "--no-header reads it as an entry".to_owned(),
            Self::Layout(layout) => format!("--layout {} reads it as {}", layout.name(), layout.meaning()),
            Self::WordColumn(column) => format!("--word-column {} takes the words from there", column + 1),
            Self::ClueColumn(Some(column)) => {
                format!("--clue-column {} takes the clues from there", column + 1)
            }
            Self::ClueColumn(None) => format!("--clue-column {} takes no clues", ReadOptions::NO_COLUMN),
            Self::Casing(Casing::Usual) => "--casing usual makes it I".to_owned(),
            Self::Casing(Casing::Turkish) => "--casing turkish makes it İ".to_owned(),
        }
    }
}
