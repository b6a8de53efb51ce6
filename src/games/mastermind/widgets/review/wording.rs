//! A review in words. They name no player, since the computer's games are reviewed too.

use crate::arcade::text;
use crate::games::mastermind::rules::{Clue, Code, GuessTurn, PegSet};
use crate::games::mastermind::solver::{GameReview, GuessAmount, GuessFlaw, GuessReview, GuessVerdict};
use crate::ui::{Hue, Ink};

/// Luck of less than this either way is even.
const NOTABLE_LUCK: GuessAmount = GuessAmount::hundredths(25);

/// A verdict's name, its mark as in chess, and its ink.
pub fn verdict(verdict: GuessVerdict) -> (&'static str, &'static str, Ink) {
    match verdict {
        GuessVerdict::Forced => ("Forced", "=", Ink::Muted),
        GuessVerdict::Best => ("Best", "★", Ink::Good),
        GuessVerdict::Good => ("Good", "✓", Ink::Hue(Hue::Cyan)),
        GuessVerdict::Inaccuracy => ("Inaccuracy", "?!", Ink::Hue(Hue::Yellow)),
        GuessVerdict::Mistake => ("Mistake", "?", Ink::Hue(Hue::Orange)),
        GuessVerdict::Blunder => ("Blunder", "??", Ink::Bad),
    }
}

/// The word for a skill, and its ink.
pub fn skill(skill: u8) -> (&'static str, Ink) {
    match skill {
        100.. => ("Faultless", Ink::Good),
        95.. => ("Excellent", Ink::Good),
        85.. => ("Solid", Ink::Hue(Hue::Cyan)),
        70.. => ("Shaky", Ink::Hue(Hue::Yellow)),
        _ => ("Careless", Ink::Bad),
    }
}

/// `lucky` or `unlucky` with its ink, unless the luck was even.
pub fn luck(luck: GuessAmount) -> Option<(&'static str, Ink)> {
    let word = if luck > GuessAmount::ZERO { ("lucky", Ink::Good) } else { ("unlucky", Ink::Bad) };
    (luck.abs() >= NOTABLE_LUCK).then_some(word)
}

/// What was right or wrong with the choice of a guess.
pub fn choice(review: &GameReview, index: usize, peg_set: PegSet) -> String {
    let step = &review.steps[index];
    let codes = text::grouped(step.before as u64);
    let how_well = match step.verdict {
        GuessVerdict::Best if step.is_proved => "as well as any guess can",
        GuessVerdict::Best => "as well as the computer can",
        GuessVerdict::Good => "well",
        GuessVerdict::Inaccuracy => "too unevenly",
        _ => "poorly",
    };
    let remark = match step.flaw {
        None if step.before == 1 => "was the only code left.".to_owned(),
        None if step.is_last_chance => format!("was the last, and had a chance of 1 in {codes}."),
        None if step.before == 2 => "was one of the two codes left: a toss of a coin.".to_owned(),
        None => {
            let link = if step.verdict.is_sound() { "and" } else { "but" };
            format!("could be the code, {link} split the {codes} possible codes {how_well}.")
        }
        Some(_) if step.verdict.is_sound() => {
            format!(
                "could not be the code, but was a fine test: it split the {codes} possible codes {how_well}."
            )
        }
        Some(GuessFlaw::PlayedBefore { row }) => format!("repeated guess {}.{}", row + 1, waste(step)),
        Some(GuessFlaw::AgainstClue { row }) => {
            let reason = contradiction(review.steps[row].turn, step.turn.guess, peg_set);
            format!("ignored clue {}: {reason}.{}", row + 1, waste(step))
        }
        Some(GuessFlaw::RepeatedColour) => {
            format!("repeated a colour, which the code cannot do.{}", waste(step))
        }
    };
    format!("Guess {} {remark}", index + 1)
}

/// Why a guess that could not be the code was no good as a test either.
fn waste(step: &GuessReview) -> &'static str {
    if step.before == 1 {
        " Only one code was left."
    } else if step.is_last_chance {
        " A last guess must be able to win."
    } else if step.after == step.before {
        " It could learn nothing."
    } else {
        ""
    }
}

/// What the clue of an earlier row says of the code, and how `guess` differs.
fn contradiction(earlier: GuessTurn, guess: Code, peg_set: PegSet) -> String {
    let (given, implied) = (earlier.clue, Clue::between(guess, earlier.guess));
    let keys = |clue: Clue| clue.exact() + clue.misplaced();
    let exactly = |number, noun| match number {
        0 => format!("no {noun}"),
        _ => format!("exactly {}", text::count(number, noun)),
    };
    let or_none = |number: usize| if number == 0 { "none".to_owned() } else { number.to_string() };
    let row = peg_set.spell(earlier.guess);
    if keys(given) == keys(implied) {
        let (wanted, found) = (exactly(given.exact(), "place"), or_none(implied.exact()));
        format!("the code matches {row} in {wanted}, but this guess does in {found}")
    } else {
        let (wanted, found) = (exactly(keys(given), "peg"), or_none(keys(implied)));
        format!("the code shares {wanted} with {row}, but this guess shares {found}")
    }
}

/// How the clue that came compares with an average one, unless that made no difference.
pub fn clue(step: &GuessReview) -> Option<String> {
    if step.before == 1 || step.after == step.before || step.is_last_chance {
        return None;
    }
    if step.turn.wins() {
        return Some(format!("It won at a chance of 1 in {}.", text::grouped(step.before as u64)));
    }
    let average = step.outlook + step.cost - GuessAmount::ONE;
    Some(format!(
        "Its clue left {} guesses to go, where an average clue leaves {average}.",
        average - step.luck
    ))
}

/// What the better guess would have gained.
pub fn gain(step: &GuessReview) -> String {
    if step.before == 1 {
        "wins at once.".to_owned()
    } else if step.is_last_chance {
        "could still win.".to_owned()
    } else if step.is_proved {
        format!("wins in {} guesses on average, not {}.", step.outlook, step.outlook + step.cost)
    } else {
        format!("wins in about {} guesses, not {}.", step.outlook, step.outlook + step.cost)
    }
}
