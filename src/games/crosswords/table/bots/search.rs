//! Hard's search: each promising insert is played on against the same imagined bags, and the worse half
//! is dropped after each round of trials.

use std::ops::RangeInclusive;

use super::judge::{self, POINT, Style};
use super::sketch::Sketch;
use crate::arcade::Dice;

/// The effort of one decision. A step is a look at one word.
const STEPS: usize = 160_000;
/// What an imagined play costs besides its looks.
const STEPS_PER_PLAY: usize = 4;
/// The inserts that are searched.
const CANDIDATES: usize = 16;
/// How many plays ahead a trial goes: as many of these as the effort allows.
const HORIZON: RangeInclusive<usize> = 4..=48;
/// The most imagined bags in a round, which a small board would otherwise far exceed.
const MOST_BAGS: usize = 64;
/// How many trials the first glance counts as. It steadies a large board's few trials.
const GLANCE_WEIGHT: i32 = 3;

struct Candidate {
    spot: usize,
    merit: i32,
}

/// The spot that fares best, if the hand can cover any.
pub fn best(sketch: &Sketch, spots: &[usize], dice: &mut Dice) -> Option<usize> {
    let glance =
        |&spot| Candidate { spot, merit: GLANCE_WEIGHT * judge::worth(sketch, spot, Style::Scheming) };
    let mut candidates: Vec<Candidate> = spots.iter().map(glance).collect();
    keep_best(&mut candidates, CANDIDATES);
    let rounds = candidates.len().next_power_of_two().ilog2() as usize;
    let affordable = STEPS / (rounds * candidates.len() * (sketch.words() + STEPS_PER_PLAY)).max(1);
    let horizon = affordable.clamp(*HORIZON.start(), *HORIZON.end());
    let mut imagined = sketch.clone();
    for _ in 0..rounds {
        let mut steps = 0;
        for bags in 1..=MOST_BAGS {
            imagined.shuffle_bag(dice);
            let first_word = dice.below(sketch.words());
            for candidate in &mut candidates {
                candidate.merit += trial(imagined.clone(), candidate.spot, first_word, horizon, &mut steps);
            }
            let with_one_more = steps + steps / bags;
            if with_one_more > STEPS / rounds {
                break;
            }
        }
        let half = candidates.len().div_ceil(2);
        keep_best(&mut candidates, half);
    }
    candidates.first().map(|candidate| candidate.spot)
}

fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by_key(|candidate| -candidate.merit);
    candidates.truncate(count);
}

/// Covers a spot, lets everyone play on at a glance, and returns the ground gained on the best rival.
fn trial(mut sketch: Sketch, spot: usize, first_word: usize, horizon: usize, steps: &mut usize) -> i32 {
    let seat = sketch.seat;
    sketch.insert(spot);
    for _ in 0..horizon {
        if sketch.is_over() {
            break;
        }
        *steps += sketch.words() + STEPS_PER_PLAY;
        match judge::best(&sketch, sketch.inserts(first_word), Style::Scheming) {
            Some(spot) => sketch.insert(spot),
            None => sketch.wait(),
        }
    }
    let own = std::mem::take(&mut sketch.points[seat]);
    POINT * (own - sketch.points.into_iter().fold(0, i32::max))
}
