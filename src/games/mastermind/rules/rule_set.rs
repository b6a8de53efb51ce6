//! The rules that one game is played by.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Code, CodeError, Peg};
use crate::arcade::{Choice, Dice, text};

/// A difficulty, or the player's own rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RulesLevel {
    Easy,
    #[default]
    Normal,
    Hard,
    Expert,
    Custom,
}

impl RulesLevel {
    /// The rules of a difficulty. [`RulesLevel::Custom`] has none of its own.
    pub fn rules(self) -> Option<RuleSet> {
        match self {
            Self::Easy => Some(RuleSet::EASY),
            Self::Normal => Some(RuleSet::NORMAL),
            Self::Hard => Some(RuleSet::HARD),
            Self::Expert => Some(RuleSet::EXPERT),
            Self::Custom => None,
        }
    }
}

/// Rules as someone asks for them, not yet checked. Also the stored form of [`RuleSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleValues {
    pub length: usize,
    /// Not counting the blank.
    pub colours: usize,
    pub guesses: usize,
    pub repeats: bool,
    pub blanks: bool,
}

/// A number in the rules that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{what} must be from {} to {}, not {found}", allowed.start(), allowed.end())]
pub struct RulesError {
    what: &'static str,
    allowed: RangeInclusive<usize>,
    found: usize,
}

/// Rules that can be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RuleValues", into = "RuleValues")]
pub struct RuleSet {
    length: u8,
    colours: u8,
    guesses: u8,
    repeats: bool,
    blanks: bool,
}

impl RuleSet {
    pub const LENGTHS: RangeInclusive<usize> = 3..=6;
    /// Never fewer than the longest code, so that a code without repeats always exists.
    pub const COLOURS: RangeInclusive<usize> = 6..=10;
    pub const GUESSES: RangeInclusive<usize> = 1..=20;

    pub const EASY: Self = Self { length: 3, colours: 6, guesses: 9, repeats: false, blanks: false };
    pub const NORMAL: Self = Self { length: 4, colours: 6, guesses: 12, repeats: false, blanks: false };
    pub const HARD: Self = Self { length: 4, colours: 6, guesses: 10, repeats: true, blanks: false };
    pub const EXPERT: Self = Self { length: 5, colours: 8, guesses: 12, repeats: true, blanks: false };

    /// The pegs in a code.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// The colours, not counting the blank.
    pub fn colours(self) -> usize {
        self.colours.into()
    }

    /// The colours with the blank as one more, which is how codes and the score count them.
    pub fn kinds(self) -> usize {
        self.colours() + usize::from(self.blanks)
    }

    pub fn guesses(self) -> usize {
        self.guesses.into()
    }

    /// Whether the code may repeat a colour. A guess always may.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    pub fn blanks(self) -> bool {
        self.blanks
    }

    /// The difficulty that has exactly these rules, or else [`RulesLevel::Custom`].
    pub fn level(self) -> RulesLevel {
        RulesLevel::ALL
            .iter()
            .copied()
            .find(|level| level.rules() == Some(self))
            .unwrap_or(RulesLevel::Custom)
    }

    /// The palette: the colours in order, then the blank if it is allowed.
    pub fn pegs(self) -> impl Iterator<Item = Peg> + Clone {
        Peg::all().filter(move |&peg| self.has(peg))
    }

    pub fn has(self, peg: Peg) -> bool {
        if peg == Peg::BLANK { self.blanks } else { peg.index() < self.colours() }
    }

    /// How many different codes can be hidden.
    pub fn code_count(self) -> usize {
        (0..self.length()).map(|hole| self.kinds() - if self.repeats { 0 } else { hole }).product()
    }

    /// These pegs as a guess.
    pub fn guess(self, pegs: &[Peg]) -> Result<Code, CodeError> {
        if pegs.len() != self.length() {
            Err(CodeError::Length { expected: self.length(), found: pegs.len() })
        } else if !pegs.iter().all(|&peg| self.has(peg)) {
            Err(CodeError::UnusedPeg)
        } else {
            Ok(Code::from_fn(pegs.len(), |hole| pegs[hole]))
        }
    }

    /// These pegs as a code to hide.
    pub fn code(self, pegs: &[Peg]) -> Result<Code, CodeError> {
        let code = self.guess(pegs)?;
        if !self.repeats && code.repeats() { Err(CodeError::Repeat) } else { Ok(code) }
    }

    /// Every code that can be hidden, in the order of the palette.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.code_count()).map(move |number| self.code_numbered(number))
    }

    /// A code to hide, each as likely as any other.
    pub fn random_code(self, dice: &mut Dice) -> Code {
        self.code_numbered(dice.below(self.code_count()))
    }

    /// `4 pegs, 6 colours, no repeats`.
    pub fn describe_code(self) -> String {
        let blanks = if self.blanks { " and blanks" } else { "" };
        let repeats = if self.repeats { "repeats" } else { "no repeats" };
        format!("{} pegs, {} colours{blanks}, {repeats}", self.length, self.colours)
    }

    fn code_numbered(self, mut number: usize) -> Code {
        let mut unused: Vec<Peg> = self.pegs().collect();
        let mut endings = self.code_count();
        Code::from_fn(self.length(), |_| {
            endings /= unused.len();
            let choice = number / endings;
            number %= endings;
            if self.repeats { unused[choice] } else { unused.remove(choice) }
        })
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::NORMAL
    }
}

/// `4 pegs, 6 colours, no repeats, 12 guesses`.
impl fmt::Display for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {}", self.describe_code(), text::count(self.guesses(), "guess"))
    }
}

impl TryFrom<RuleValues> for RuleSet {
    type Error = RulesError;

    fn try_from(custom: RuleValues) -> Result<Self, RulesError> {
        let within = |what, allowed: RangeInclusive<usize>, found| {
            if allowed.contains(&found) { Ok(found as u8) } else { Err(RulesError { what, allowed, found }) }
        };
        Ok(Self {
            length: within("the length", Self::LENGTHS, custom.length)?,
            colours: within("the number of colours", Self::COLOURS, custom.colours)?,
            guesses: within("the number of guesses", Self::GUESSES, custom.guesses)?,
            repeats: custom.repeats,
            blanks: custom.blanks,
        })
    }
}

impl From<RuleSet> for RuleValues {
    fn from(rules: RuleSet) -> Self {
        let RuleSet { repeats, blanks, .. } = rules;
        Self { length: rules.length(), colours: rules.colours(), guesses: rules.guesses(), repeats, blanks }
    }
}
