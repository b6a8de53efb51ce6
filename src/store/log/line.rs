//! One line of the log.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::arcade::{Name, PlayId, Record, text};
use crate::store::files::{self, JsonError};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum LogLine {
    Result(Box<Record>),
    Name(LateName),
}

/// A name that was entered after its game was recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LateName {
    pub id: PlayId,
    pub name: Name,
}

#[derive(Serialize, Deserialize)]
struct StoredLine<R, N> {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<R>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<N>,
}

impl LogLine {
    pub fn parse(json: &[u8]) -> Result<Self, JsonError> {
        match files::parse(json, VERSION)? {
            StoredLine { result: Some(record), name: None, .. } => Ok(Self::Result(printable(record))),
            StoredLine { result: None, name: Some(late), .. } => Ok(Self::Name(late)),
            _ => Err(JsonError::Damaged),
        }
    }

    /// Adds the line and its end to `bytes`.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let stored = match self {
            Self::Result(record) => StoredLine { version: VERSION, result: Some(record), name: None },
            Self::Name(late) => StoredLine { version: VERSION, result: None, name: Some(late) },
        };
        serde_json::to_writer(&mut *bytes, &stored).expect("a record is plain data");
        bytes.push(b'\n');
    }
}

/// A record without the control characters that an edit may have put into its words.
fn printable(mut record: Box<Record>) -> Box<Record> {
    for words in [&mut record.game, &mut record.mode, &mut record.table].into_iter().chain(&mut record.help) {
        if let Cow::Owned(clean) = text::clean(words) {
            *words = clean;
        }
    }
    record
}
