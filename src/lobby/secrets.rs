//! The join code and the rejoin words.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::arcade::text;

/// Lower-case letters and digits, without those that are taken for each other.
const CODE_CHARACTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_GROUPS: usize = 3;
const GROUP_LENGTH: usize = 3;
const LONGEST_CODE: usize = 40;
const SYLLABLES: usize = 4;

/// The password that lets a guest in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinCode(String);

impl JoinCode {
    /// Such as `k7m-q2x-9fd`, which is 44 bits.
    pub fn random() -> Self {
        let group = |_| (0..GROUP_LENGTH).map(|_| pick(CODE_CHARACTERS)).collect::<String>();
        Self((0..CODE_GROUPS).map(group).collect::<Vec<_>>().join("-"))
    }

    pub fn matches(&self, typed: &str) -> bool {
        self.0.as_bytes().ct_eq(typed.as_bytes()).into()
    }
}

impl FromStr for JoinCode {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let is_plain =
            code.chars().all(|character| !character.is_whitespace() && !text::is_unsafe(character));
        if is_plain && (1..=LONGEST_CODE).contains(&code.chars().count()) {
            Ok(Self(code.to_owned()))
        } else {
            Err(format!("a code is 1 to {LONGEST_CODE} characters, with no spaces"))
        }
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// With which a guest who has the code gets their seats back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RejoinWord(String);

impl RejoinWord {
    /// Such as `bakotume`, which is 24 bits.
    pub fn random() -> Self {
        Self((0..SYLLABLES).flat_map(|_| [pick(b"bdfghjklmnprstvz"), pick(b"aeou")]).collect())
    }

    pub fn matches(&self, typed: &str) -> bool {
        self.0.as_bytes().ct_eq(typed.trim().to_lowercase().as_bytes()).into()
    }
}

impl fmt::Display for RejoinWord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// From the system's own randomness, since a seed has too few bits for a secret.
fn pick(characters: &[u8]) -> char {
    char::from(*characters.choose(&mut rand::rng()).expect("there are characters to pick from"))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_random_code_has_over_40_bits_and_no_spaces() {
        let codes: BTreeSet<String> = (0..2000).map(|_| JoinCode::random().to_string()).collect();
        assert_eq!(codes.len(), 2000);
        assert!(codes.iter().all(|code| code.parse::<JoinCode>().is_ok()));
        let seen_at = |place| codes.iter().map(|code| code.as_bytes()[place]).collect::<BTreeSet<_>>().len();
        let bits: f64 = (0..11).map(|place| (seen_at(place) as f64).log2()).sum();
        assert!(bits > 44.0, "{bits}");
    }

    #[test]
    fn a_given_code_is_one_word() {
        for wrong in ["", "two words", "tab\t", "\x1b[2J", &"x".repeat(41)] {
            assert!(wrong.parse::<JoinCode>().is_err(), "{wrong:?}");
        }
        let code: JoinCode = "Sésame".parse().unwrap();
        assert!(code.matches("Sésame") && !code.matches("sésame") && !code.matches("Sésam"));
    }

    #[test]
    fn a_rejoin_word_may_be_typed_in_any_case() {
        let word = RejoinWord::random();
        assert!(word.matches(&format!(" {} ", word.to_string().to_uppercase())));
        assert!(!word.matches(""));
    }
}
