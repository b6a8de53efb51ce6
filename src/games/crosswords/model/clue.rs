//! A clue's text, with the italics, bold, subscripts and superscripts that its file gave it.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Enumeration;

/// Where text stands on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Baseline {
    #[default]
    Normal,
    Superscript,
    Subscript,
}

impl Baseline {
    /// Unicode's raised or lowered form of a character, or the character if it has none.
    fn form_of(self, character: char) -> char {
        let (plain, shifted) = match self {
            Self::Normal => return character,
            Self::Superscript => (
                "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW",
                "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ",
            ),
            Self::Subscript => ("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
        };
        plain.chars().zip(shifted.chars()).find(|pair| pair.0 == character).map_or(character, |pair| pair.1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TextStyle {
    pub italic: bool,
    pub bold: bool,
    pub baseline: Baseline,
}

/// A part of a clue in one style.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TextRun {
    pub text: String,
    #[serde(flatten)]
    pub style: TextStyle,
}

impl TextRun {
    /// Its text with Unicode's subscripts and superscripts, as a terminal can show it. Letters are shifted
    /// only if all of them can be.
    pub fn plain(&self) -> String {
        let shifted = |character| self.style.baseline.form_of(character);
        let shifts_letters =
            self.text.chars().all(|letter| !letter.is_alphabetic() || shifted(letter) != letter);
        let form = |character: char| {
            if character.is_alphabetic() && !shifts_letters { character } else { shifted(character) }
        };
        self.text.chars().map(form).collect()
    }
}

/// It dereferences to plain text, with Unicode's subscripts and superscripts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredClue", into = "StoredClue")]
pub struct Clue {
    plain: Box<str>,
    /// Empty if no part has a style.
    styled: Box<[TextRun]>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredClue {
    Plain(String),
    Styled(Vec<TextRun>),
}

impl Clue {
    /// Its parts in order. Neighbours differ in style.
    pub fn runs(&self) -> Vec<TextRun> {
        if self.is_styled() {
            return self.styled.to_vec();
        }
        vec![TextRun { text: self.plain.to_string(), style: TextStyle::default() }]
    }

    pub fn is_styled(&self) -> bool {
        !self.styled.is_empty()
    }

    /// The clue with `(4,4)` after it, unless it ends in lengths of as many letters already.
    pub fn enumerated(self, enumeration: &Enumeration) -> Self {
        if Enumeration::ending(&self).is_some_and(|there| there.letters() == enumeration.letters()) {
            return self;
        }
        self.followed_by(&format!(" {enumeration}").into())
    }

    /// Both texts in one clue, each with its styles.
    pub fn followed_by(&self, other: &Self) -> Self {
        self.runs().into_iter().chain(other.runs()).collect()
    }
}

impl FromIterator<TextRun> for Clue {
    fn from_iter<Runs: IntoIterator<Item = TextRun>>(runs: Runs) -> Self {
        let mut joined: Vec<TextRun> = Vec::new();
        for run in runs.into_iter().filter(|run| !run.text.is_empty()) {
            match joined.last_mut() {
                Some(last) if last.style == run.style => last.text += &run.text,
                _ => joined.push(run),
            }
        }
        let plain: String = joined.iter().map(TextRun::plain).collect();
        if joined.iter().all(|run| run.style == TextStyle::default()) {
            joined.clear();
        }
        Self { plain: plain.into(), styled: joined.into() }
    }
}

/// Text with no style: angle brackets in it are text too.
impl From<&str> for Clue {
    fn from(text: &str) -> Self {
        Self { plain: text.into(), styled: Box::default() }
    }
}

impl From<String> for Clue {
    fn from(text: String) -> Self {
        Self { plain: text.into(), styled: Box::default() }
    }
}

impl From<StoredClue> for Clue {
    fn from(stored: StoredClue) -> Self {
        match stored {
            StoredClue::Plain(text) => text.into(),
            StoredClue::Styled(runs) => runs.into_iter().collect(),
        }
    }
}

impl From<Clue> for StoredClue {
    fn from(clue: Clue) -> Self {
        if clue.is_styled() { Self::Styled(clue.styled.into()) } else { Self::Plain(clue.plain.into()) }
    }
}

impl Deref for Clue {
    type Target = str;

    fn deref(&self) -> &str {
        &self.plain
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.plain.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(text: &str, baseline: Baseline) -> TextRun {
        TextRun { text: text.to_owned(), style: TextStyle { baseline, ..TextStyle::default() } }
    }

    #[test]
    fn plain_text_has_unicode_subscripts_and_superscripts() {
        let runs = [("H", Baseline::Normal), ("2", Baseline::Subscript), ("n+1?", Baseline::Superscript)];
        let clue: Clue = runs.into_iter().map(|(text, baseline)| run(text, baseline)).collect();
        assert_eq!(&*clue, "H₂ⁿ⁺¹?");
        assert_eq!(run("sub2", Baseline::Subscript).plain(), "sub₂");
        assert_eq!(serde_json::from_value::<Clue>(serde_json::json!(clue)).unwrap(), clue);
    }

    #[test]
    fn other_numbers_in_brackets_do_not_stand_for_the_lengths() {
        let enumerated = |clue: &str| Clue::from(clue).enumerated(&Enumeration::ending("(4,4)").unwrap());
        assert_eq!(&*enumerated("Ages (5-7)"), "Ages (5-7) (4,4)");
        assert_eq!(&*enumerated("Layer (4-4)"), "Layer (4-4)");
    }

    #[test]
    fn a_clue_without_styles_is_stored_as_a_string() {
        let clue: Clue = ["<i>", "Pet"].into_iter().map(|text| run(text, Baseline::Normal)).collect();
        assert_eq!(serde_json::to_string(&clue).unwrap(), "\"<i>Pet\"");
        assert_eq!(clue, "<i>Pet".into());
    }
}
