//! A result as a line and a small grid of coloured squares, which spoil nothing.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// One square. It is stored as a letter, and shared as an emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mark {
    Green,
    Yellow,
    Red,
    White,
    Black,
}

impl Mark {
    fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Yellow => 'Y',
            Self::Red => 'R',
            Self::White => 'W',
            Self::Black => 'K',
        }
    }

    fn emoji(self) -> char {
        match self {
            Self::Green => '🟩',
            Self::Yellow => '🟨',
            Self::Red => '🟥',
            Self::White => '⬜',
            Self::Black => '⬛',
        }
    }
}

/// A row of squares, stored as `GGYW`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct MarkRow(pub Vec<Mark>);

impl MarkRow {
    pub fn emoji(&self) -> String {
        self.0.iter().map(|mark| mark.emoji()).collect()
    }

    /// One square that stands for the row. Black ones are no part of the result.
    fn overall(&self) -> Mark {
        let has = |mark| self.0.contains(&mark);
        if has(Mark::Red) {
            Mark::Red
        } else if has(Mark::Yellow) || has(Mark::Green) && has(Mark::White) {
            Mark::Yellow
        } else if has(Mark::Green) {
            Mark::Green
        } else {
            Mark::White
        }
    }
}

impl From<MarkRow> for String {
    fn from(row: MarkRow) -> Self {
        row.0.into_iter().map(Mark::letter).collect()
    }
}

impl From<String> for MarkRow {
    fn from(letters: String) -> Self {
        let mark = |letter| Mark::VARIANTS.iter().copied().find(|mark| mark.letter() == letter);
        Self(letters.chars().map(|letter| mark(letter).unwrap_or(Mark::White)).collect())
    }
}

/// What is passed on of a daily challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    /// Without the game's name, in at most 10 columns: `4/10`, `87 coins`, `1:32`. The record may add a remark.
    pub headline: String,
    /// At most [`Scorecard::LARGEST`] squares either way.
    pub rows: Vec<MarkRow>,
}

impl Scorecard {
    pub const LARGEST: usize = 10;

    pub fn new<Row: IntoIterator<Item = Mark>>(
        headline: impl Into<String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| MarkRow(row.into_iter().collect())).collect();
        Self { headline: headline.into(), rows }
    }

    /// The card in one row: its only row, or a square for each of several.
    pub fn digest(&self) -> MarkRow {
        match &self.rows[..] {
            [only] => only.clone(),
            rows => MarkRow(rows.iter().map(MarkRow::overall).collect()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Mark::*;
    use super::*;

    #[test]
    fn squares_are_stored_as_letters_and_shared_as_emoji() {
        let card = Scorecard::new("2/10", [vec![Green, Yellow, Red], vec![White, Black]]);
        let json = r#"{"headline":"2/10","rows":["GYR","WK"]}"#;
        assert_eq!(serde_json::to_string(&card).unwrap(), json);
        assert_eq!(serde_json::from_str::<Scorecard>(json).unwrap(), card);
        assert_eq!([card.rows[0].emoji(), card.rows[1].emoji()], ["🟩🟨🟥", "⬜⬛"]);
    }

    #[test]
    fn a_digest_has_a_square_for_each_row() {
        let rows = [[White, White], [Green, White], [Green, Yellow], [Green, Red], [Black, Green]];
        assert_eq!(Scorecard::new("", rows).digest().0, [White, Yellow, Yellow, Red, Green]);
    }
}
