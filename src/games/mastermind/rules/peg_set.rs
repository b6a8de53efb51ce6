//! How pegs look, and how codes are spelt and typed.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Code, CodeError, GuessTurn, Peg, RuleSet};

/// The colours that the pegs are shown in. It makes no difference to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PegSet {
    #[default]
    Classic,
    Rainbow,
}

/// What a peg looks like in some [`PegSet`]. It converts to its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum PegColour {
    Red,
    Green,
    Blue,
    Yellow,
    Orange,
    Pink,
    Purple,
    Cyan,
    White,
    Black,
    Tan,
    Blank,
}

impl PegColour {
    /// The letter that the peg carries.
    pub fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Green => 'G',
            Self::Blue => 'B',
            Self::Yellow => 'Y',
            Self::Orange => 'O',
            Self::Pink | Self::Purple => 'P',
            Self::Cyan => 'C',
            Self::White => 'W',
            Self::Black => 'K',
            Self::Tan => 'T',
            Self::Blank => '_',
        }
    }
}

impl PegSet {
    pub fn colour(self, peg: Peg) -> PegColour {
        use PegColour::*;
        let colours: [PegColour; Peg::KINDS] = match self {
            Self::Classic => [Red, Green, Blue, Yellow, Orange, Pink, Cyan, White, Black, Tan, Blank],
            Self::Rainbow => [Red, Orange, Yellow, Green, Blue, Purple, Cyan, White, Black, Tan, Blank],
        };
        colours[peg.index()]
    }

    pub fn letter(self, peg: Peg) -> char {
        self.colour(peg).letter()
    }

    /// The peg that a key stands for: its letter in either case, or its digit.
    pub fn peg(self, key: char) -> Option<Peg> {
        Peg::all().find(|&peg| peg.digit() == key || self.letter(peg).eq_ignore_ascii_case(&key))
    }

    /// The code in letters, such as `RGBY`.
    pub fn spell(self, code: Code) -> String {
        code.pegs().iter().map(|&peg| self.letter(peg)).collect()
    }

    /// A row of the board, such as `GPBY: ++-`.
    pub fn spell_turn(self, turn: GuessTurn) -> String {
        format!("{}: {}", self.spell(turn.guess), turn.clue)
    }

    /// The letters of all the pegs that these rules allow.
    pub fn letters(self, rules: RuleSet) -> String {
        rules.pegs().map(|peg| self.letter(peg)).collect()
    }

    /// Reads a guess in letters or digits, which spaces or commas may separate. It may repeat colours.
    pub fn parse_guess(self, text: &str, rules: RuleSet) -> Result<Code, CodeError> {
        let unknown = |key| CodeError::UnknownKey { key, letters: self.letters(rules) };
        let pegs = text
            .chars()
            .filter(|&key| key != ',' && !key.is_whitespace())
            .map(|key| self.peg(key).filter(|&peg| rules.has(peg)).ok_or_else(|| unknown(key)))
            .collect::<Result<Vec<_>, _>>()?;
        rules.guess(&pegs)
    }

    /// Reads a code that could be hidden under these rules.
    pub fn parse_code(self, text: &str, rules: RuleSet) -> Result<Code, CodeError> {
        rules.code(self.parse_guess(text, rules)?.pegs())
    }
}
