//! Enums whose variants have names in the config, on the command line and in stored files.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// One of a short list of named alternatives. Any enum that derives strum's two lists is one.
pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Every alternative, in the order in which they are offered.
    const ALL: &'static [Self];
    /// Their stored names, in the same order.
    const NAMES: &'static [&'static str];

    /// The place in [`Self::ALL`].
    fn index(self) -> usize {
        Self::ALL.iter().position(|choice| *choice == self).expect("every variant is listed")
    }

    /// The stored name, such as `high-contrast`.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The name for a screen, such as `High contrast`.
    fn label(self) -> String {
        super::text::label(self.name())
    }

    /// The alternative with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }

    /// The alternative `steps` further on, going round at the ends.
    fn cycled(self, steps: isize) -> Self {
        cycled(Self::ALL, &self, steps)
    }
}

impl<T: VariantArray + VariantNames + Copy + PartialEq + Send + Sync + 'static> Choice for T {
    const ALL: &'static [Self] = <T as VariantArray>::VARIANTS;
    const NAMES: &'static [&'static str] = <T as VariantNames>::VARIANTS;
}

/// The value `steps` on from `current`, going round at the ends. There must be at least one value.
pub fn cycled<T: Clone + PartialEq>(values: &[T], current: &T, steps: isize) -> T {
    let index = values.iter().position(|value| value == current).unwrap_or(0);
    values[(index as isize + steps).rem_euclid(values.len() as isize) as usize].clone()
}

/// The three levels that most games offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_in_files_and_flags() {
        assert_eq!(serde_json::to_string(&Difficulty::Hard).unwrap(), "\"hard\"");
        assert_eq!(Difficulty::named("HARD"), Some(Difficulty::Hard));
        assert_eq!(Difficulty::named("harder"), None);
        assert_eq!(Difficulty::Hard.label(), "Hard");
    }

    #[test]
    fn cycling_goes_round() {
        assert_eq!(Difficulty::Hard.cycled(1), Difficulty::Easy);
        assert_eq!(Difficulty::Easy.cycled(-1), Difficulty::Hard);
    }
}
