//! A result as a line and a small grid of coloured squares, which spoil nothing.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One square. It is stored as a letter, and shared as an emoji.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Green,
    Yellow,
    Red,
    White,
    Black,
}

impl Mark {
    const SPELLINGS: [(Self, char, char); 5] = [
        (Self::Green, 'G', '🟩'),
        (Self::Yellow, 'Y', '🟨'),
        (Self::Red, 'R', '🟥'),
        (Self::White, 'W', '⬜'),
        (Self::Black, 'K', '⬛'),
    ];

    fn letter(self) -> char {
        Self::SPELLINGS[self as usize].1
    }

    fn emoji(self) -> char {
        Self::SPELLINGS[self as usize].2
    }
}

/// A row of squares, stored as `GGYW`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct MarkRow(pub Vec<Mark>);

impl From<MarkRow> for String {
    fn from(row: MarkRow) -> Self {
        row.0.into_iter().map(Mark::letter).collect()
    }
}

impl From<String> for MarkRow {
    fn from(letters: String) -> Self {
        let mark = |letter| Mark::SPELLINGS.iter().find(|spelling| spelling.1 == letter);
        Self(letters.chars().map(|letter| mark(letter).map_or(Mark::White, |spelling| spelling.0)).collect())
    }
}

/// What is passed on of a daily challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    /// Without the game's name, in at most 20 columns: `4/10`, `87 coins`, `1:32`.
    pub headline: String,
    /// At most ten rows of at most ten squares.
    pub rows: Vec<MarkRow>,
}

impl Scorecard {
    pub fn new<Row: IntoIterator<Item = Mark>>(
        headline: impl Into<String>,
        rows: impl IntoIterator<Item = Row>,
    ) -> Self {
        let rows = rows.into_iter().map(|row| MarkRow(row.into_iter().collect())).collect();
        Self { headline: headline.into(), rows }
    }
}

/// The headline, and a line of emoji for each row.
impl fmt::Display for Scorecard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&super::text::clean(&self.headline))?;
        for row in &self.rows {
            write!(formatter, "\n{}", row.0.iter().map(|mark| mark.emoji()).collect::<String>())?;
        }
        Ok(())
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
        assert_eq!(card.to_string(), "2/10\n🟩🟨🟥\n⬜⬛");
    }
}
