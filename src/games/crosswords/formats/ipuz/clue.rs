//! One clue in any of its forms: a string, a pair of number and string, or an object.

use serde_json::Value;

use super::{items, scalar, whole_number};
use crate::disk::Fault;
use crate::games::crosswords::formats::markup::{self, MarkupReader};
use crate::games::crosswords::formats::normalize;
use crate::games::crosswords::model::{Clue, Direction};

/// The most numbers that one clue can name.
const MOST_PARTS: usize = 64;

/// How the answers of a list run from their numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClueDirection {
    Straight(Direction),
    Diagonal {
        down: isize,
        across: isize,
    },
    /// Across and down in one list.
    Either,
    Unknown,
}

impl ClueDirection {
    pub fn named(name: &str) -> Self {
        match name.split(':').next().unwrap_or(name).trim().to_ascii_lowercase().as_str() {
            "across" | "ac" | "a" => Self::Straight(Direction::Across),
            "down" | "dn" | "d" => Self::Straight(Direction::Down),
            "diagonal" => Self::Diagonal { down: 1, across: 1 },
            "diagonal up" => Self::Diagonal { down: -1, across: 1 },
            "diagonal down left" => Self::Diagonal { down: 1, across: -1 },
            "diagonal up left" => Self::Diagonal { down: -1, across: -1 },
            "clues" => Self::Either,
            _ => Self::Unknown,
        }
    }
}

/// A number at which an answer starts or goes on.
#[derive(Clone)]
pub struct CluePart {
    pub number: String,
    /// `None` where it is left to the list.
    pub direction: Option<ClueDirection>,
}

impl CluePart {
    /// From `7` or `{"number": 7, "direction": "Down"}`.
    fn new(value: &Value) -> Result<Option<Self>, Fault> {
        let number = scalar(value).or_else(|| scalar(&value["number"])).unwrap_or_default();
        Ok(normalize::name(&number)?
            .map(|number| Self { number, direction: value["direction"].as_str().map(ClueDirection::named) }))
    }

    /// The parts of a number such as `3/7` or `3, 7 down`.
    pub fn split(&self) -> Vec<Self> {
        let pieces = self.number.split([',', '/', '&', '+', '-', ';']).map(str::trim);
        let part = |piece: &str| {
            let (number, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_digit).count());
            let direction = Some(ClueDirection::named(rest))
                .filter(|direction| *direction != ClueDirection::Unknown)
                .or(self.direction);
            Self { number: number.to_owned(), direction }
        };
        pieces.map(part).collect()
    }
}

pub struct IpuzClue {
    pub direction: ClueDirection,
    pub heading: Option<String>,
    pub label: Option<String>,
    pub text: Option<Clue>,
    pub enumeration: String,
    /// The answer written out, where that says more than its letters.
    pub spelling: Option<String>,
    pub parts: Vec<CluePart>,
    /// Column and row, as the file counts them.
    pub cells: Vec<(usize, usize)>,
}

impl IpuzClue {
    /// `extra` has further keys for it.
    pub fn new(
        value: &Value,
        extra: &Value,
        direction: ClueDirection,
        reader: &mut MarkupReader,
    ) -> Result<Self, Fault> {
        let key = |name: &str| extra.get(name).unwrap_or(&value[name]);
        let (number, text) = match value {
            Value::Object(_) => (value.get("numbers").unwrap_or(&value["number"]), &value["clue"]),
            Value::Array(pair) if pair.len() > 1 => (&pair[0], &pair[1]),
            Value::Array(_) => (&Value::Null, &value[0]),
            _ => (&Value::Null, value),
        };
        let numbers = items(number).iter().chain(items(key("continued")));
        let parts: Vec<CluePart> =
            numbers.filter_map(|part| CluePart::new(part).transpose()).collect::<Result<_, _>>()?;
        if parts.iter().map(|part| part.split().len()).sum::<usize>() > MOST_PARTS {
            return Err(Fault::new(format!("a clue is past the limit of {MOST_PARTS} parts")));
        }
        let numbers: Vec<&str> = parts.iter().map(|part| part.number.as_str()).collect();
        let label = normalize::name(&markup::plain(&scalar(key("label")).unwrap_or_default()))?;
        let text = reader.clue(&scalar(text).unwrap_or_default());
        let enumeration = scalar(key("enumeration")).unwrap_or_default();
        let phrase = scalar(&value["answer"]).filter(|answer| answer.contains([' ', '-']));
        let spelling = scalar(&extra["spelling"]).or(phrase);
        let cells =
            items(key("cells")).iter().filter_map(|cell| whole_number(&cell[0]).zip(whole_number(&cell[1])));
        let label = label.or_else(|| normalize::filled_line(&numbers.join("/")));
        Ok(Self {
            direction,
            heading: None,
            label,
            text,
            enumeration,
            spelling,
            cells: cells.collect(),
            parts,
        })
    }

    /// Whether only its place in the list says where it is answered.
    pub fn has_no_position(&self) -> bool {
        self.parts.is_empty() && self.cells.is_empty()
    }
}
