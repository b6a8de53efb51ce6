//! Rows of pegs as they are said and typed.

use crate::games::mastermind::rules::{Clue, Code, CodeError, GuessTurn, Peg, PegSet, RepeatGuard, RuleSet};
use crate::ui::plain::{NotUnderstood, TypedLine};

/// `The colours are R red, G green, ...`.
pub fn palette(rules: RuleSet, peg_set: PegSet) -> String {
    let colour = |peg| format!("{} {}", peg_set.letter(peg), name(peg, peg_set));
    format!("The colours are {}.", rules.pegs().map(colour).collect::<Vec<_>>().join(", "))
}

fn name(peg: Peg, peg_set: PegSet) -> String {
    <&str>::from(peg_set.colour(peg)).to_lowercase()
}

/// `green, pink, blue`. By ear, G, P and B are hard to tell apart.
pub fn colours(code: Code, peg_set: PegSet) -> String {
    code.pegs().iter().map(|peg| name(*peg, peg_set)).collect::<Vec<_>>().join(", ")
}

/// A typed row with each colour's name turned into its letter.
pub fn in_letters(typed: &str, peg_set: PegSet) -> String {
    let letter = |word: &str| {
        let peg = Peg::all().find(|peg| name(*peg, peg_set).eq_ignore_ascii_case(word));
        peg.map_or_else(|| word.to_owned(), |peg| peg_set.letter(peg).to_string())
    };
    typed.split([' ', ',']).map(letter).collect()
}

/// Many screen readers pass over `+` and `-`, so every clue is also said in words.
pub fn in_words(clue: Clue) -> String {
    format!("{} in place, {} misplaced.", clue.exact(), clue.misplaced())
}

/// Each row as `GPBY: ++-`, and then in words, with the number by which hints name it.
pub fn turns(turns: &[GuessTurn], peg_set: PegSet) -> Vec<String> {
    let lines = |(turn, number): (&GuessTurn, usize)| {
        [
            peg_set.spell_turn(*turn),
            format!("Clue {number} is {}, with {}", colours(turn.guess, peg_set), in_words(turn.clue)),
        ]
    };
    turns.iter().zip(1..).flat_map(lines).collect()
}

/// The first colours of the palette, as a row.
pub fn example_row(rules: RuleSet, peg_set: PegSet) -> String {
    peg_set.letters(rules).chars().take(rules.length()).collect()
}

pub fn example(rules: RuleSet, peg_set: PegSet) -> String {
    format!("Type {} colours by their letters, such as {}.", rules.length(), example_row(rules, peg_set))
}

/// An empty line stands for the guess that has just been refused as a repeat.
pub fn read_guess(
    line: &TypedLine,
    rules: RuleSet,
    peg_set: PegSet,
    repeats: RepeatGuard,
) -> Result<Code, NotUnderstood> {
    match repeats.refused() {
        Some(guess) if line.text().is_empty() => Ok(guess),
        _ => peg_set.parse_guess(&in_letters(line.text(), peg_set), rules).map_err(not_a_row),
    }
}

pub fn not_a_row(error: CodeError) -> NotUnderstood {
    match error {
        // The error's own words would put the letters in one word, which a screen reader tries to pronounce.
        CodeError::UnknownKey { key, .. } => NotUnderstood::because(format!("{key} is no colour here")),
        error => NotUnderstood::because(error),
    }
}
