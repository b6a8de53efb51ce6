//! The word lists that come with the game.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::WordList;
use crate::arcade::{Choice, Dice, Seed};
use crate::games::crosswords::model::Wording;

/// A theme's everyday words, each with a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pack {
    Animals,
    Food,
    Home,
    Nature,
    Body,
    School,
    Sports,
    Travel,
    Music,
    Space,
    Ocean,
    Clothes,
    Jobs,
    Weather,
}

impl Pack {
    /// The theme that a seed picks.
    pub fn of_seed(seed: Seed) -> Self {
        Self::ALL[Dice::new(seed).below(Self::ALL.len())]
    }

    pub fn list(self) -> WordList {
        Self::joined(&[self])
    }

    /// Every pack as one list. A word that is in several has the clue from the first.
    pub fn everything() -> WordList {
        Self::joined(Self::ALL)
    }

    /// A pack's line is a word, a tab and its clue, so there is no layout to judge.
    fn joined(packs: &[Self]) -> WordList {
        let mut list = WordList::default();
        for (word, clue) in
            packs.iter().flat_map(|pack| pack.text().lines()).filter_map(|line| line.split_once('\t'))
        {
            list.add(word.parse().expect("a pack's words are letters"), Wording::of_clue(clue));
        }
        list
    }

    fn text(self) -> &'static str {
        macro_rules! asset {
            ($name:literal) => {
                include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/packs/", $name, ".txt"))
            };
        }
        match self {
            Self::Animals => asset!("animals"),
            Self::Food => asset!("food"),
            Self::Home => asset!("home"),
            Self::Nature => asset!("nature"),
            Self::Body => asset!("body"),
            Self::School => asset!("school"),
            Self::Sports => asset!("sports"),
            Self::Travel => asset!("travel"),
            Self::Music => asset!("music"),
            Self::Space => asset!("space"),
            Self::Ocean => asset!("ocean"),
            Self::Clothes => asset!("clothes"),
            Self::Jobs => asset!("jobs"),
            Self::Weather => asset!("weather"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crosswords::words::{ReadOptions, read};

    #[test]
    fn every_line_of_a_pack_is_one_of_at_least_a_hundred_words() {
        for pack in Pack::ALL {
            let lines = pack.text().lines().filter(|line| !line.is_empty() && !line.starts_with('#')).count();
            assert!(lines >= 100, "{pack:?}");
            let import = read(pack.text(), &ReadOptions::default()).unwrap();
            assert_eq!(import.summary(), format!("{lines} words, {lines} clues"));
            assert_eq!(import.list.listing(), pack.list().listing());
        }
    }

    #[test]
    fn every_clue_is_short_and_does_not_contain_its_answer() {
        for pack in Pack::ALL {
            for (answer, clue) in pack.list().entries() {
                let clue = clue.clue.unwrap();
                assert!(clue.chars().count() <= 60, "{clue}");
                assert!(!clue.to_uppercase().contains(&answer.to_string()), "{answer}: {clue}");
            }
        }
    }

    #[test]
    fn everything_has_the_words_of_every_pack() {
        let everything = Pack::everything();
        for pack in Pack::ALL {
            assert!(pack.list().answers().all(|answer| everything.clue(answer).is_some()));
        }
    }
}
