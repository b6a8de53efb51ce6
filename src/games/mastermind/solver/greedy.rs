//! Chooses a guess by the sizes of its parts alone, from samples where there is too much to try.

use std::borrow::Cow;

use super::Cancelled;
use super::position::SearchPosition;
use super::scorer::{self, PartSizes, Scorer};
use crate::arcade::{Dice, Progress, Seed};
use crate::games::mastermind::rules::Code;

/// The pairs of code and guess that one choice may score.
const PAIRS: usize = 36_000_000;
/// What scoring a guess costs on top of its pairs, counted in pairs.
const OVERHEAD: usize = 100;
/// The limits on the size of a sample of the codes.
const SMALLEST_SAMPLE: usize = 2_000;
const LARGEST_SAMPLE: usize = 32_768;

/// The guess whose losing parts cost least in all, a possible code if there is a tie. A part must
/// cost at least as much as its codes do apart.
pub fn cheapest_guess(
    position: &SearchPosition,
    part_cost: impl Fn(usize) -> u64,
    progress: &Progress,
) -> Result<Code, Cancelled> {
    if let Some(code) = position.distinguishing_code() {
        return Ok(code);
    }
    let (codes, symmetry) = (position.codes(), position.symmetry());
    let mut dice = Dice::new(Seed(0));
    let mut guesses = Vec::new();
    symmetry.each_first(|guess| guesses.push(guess));
    let targets = sample(codes, (PAIRS / guesses.len()).clamp(SMALLEST_SAMPLE, LARGEST_SAMPLE), &mut dice);
    let room = PAIRS / (targets.len() + OVERHEAD);
    let possible_codes: Vec<_> = targets.iter().copied().filter(|&code| symmetry.is_first(code)).collect();
    let (possible_codes, guesses) =
        (sample(&possible_codes, room / 4, &mut dice), sample(&guesses, room, &mut dice));

    let scorer = Scorer::new(&targets);
    let losing = scorer::losing_clue_bytes(position.length());
    let costs: Vec<_> = (0..=targets.len()).map(part_cost).collect();
    let perfect = costs[1] * (targets.len() as u64 - 1);
    let (mut best, mut clue_bytes) = ((u64::MAX, codes[0]), Vec::new());
    for &guess in possible_codes.iter().chain(guesses.iter()) {
        Cancelled::check(progress)?;
        clue_bytes.clear();
        scorer.score(guess, &mut clue_bytes);
        let sizes = PartSizes::of(clue_bytes[..targets.len()].iter().copied());
        let cost = losing.iter().map(|&clue_byte| costs[sizes.get(clue_byte)]).sum();
        if cost < best.0 {
            best = (cost, guess);
        }
        if cost == perfect {
            break;
        }
    }
    Ok(position.real(best.1))
}

/// At most `size` of the codes: one from each of that many equal stretches.
fn sample<'a>(codes: &'a [Code], size: usize, dice: &mut Dice) -> Cow<'a, [Code]> {
    if codes.len() <= size {
        return codes.into();
    }
    let start = |stretch: usize| (stretch as u64 * codes.len() as u64 / size as u64) as usize;
    (0..size).map(|stretch| codes[dice.within(start(stretch)..=start(stretch + 1) - 1)]).collect()
}
