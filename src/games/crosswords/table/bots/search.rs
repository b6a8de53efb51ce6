//! Hard's search: each promising insert, and holding back, is played on against the same random bags, and
//! the worse half is dropped after each round of trials.

use std::ops::RangeInclusive;

use super::rating::{self, Lookahead, POINT};
use super::simulation::Simulation;
use crate::arcade::Dice;

/// The effort of one decision. A step is a look at one word.
const STEPS: usize = 160_000;
/// What a simulated play costs besides its looks.
const STEPS_PER_PLAY: usize = 4;
/// The plays that are searched.
const CANDIDATES: usize = 16;
/// How many plays ahead a trial goes: as many of these as the effort allows.
const TRIAL_PLAYS: RangeInclusive<usize> = 4..=48;
/// The most random bags in a round, which a small board would otherwise far exceed.
const MOST_BAGS: usize = 64;
/// How many trials the quick rating counts as. It matters on a large board, which gets few trials.
const RATING_WEIGHT: i32 = 3;

struct Candidate {
    /// `None` is to hold back.
    cell: Option<usize>,
    score: i32,
}

/// The cell with the best trials. `None` if the hand can cover none, or it is better to hold back.
pub fn best(simulation: &Simulation, cells: &[usize], dice: &mut Dice) -> Option<usize> {
    let rated = |&cell| Candidate {
        cell: Some(cell),
        score: RATING_WEIGHT * rating::rate(simulation, cell, Lookahead::LaterTurns),
    };
    let mut candidates: Vec<Candidate> = cells.iter().map(rated).collect();
    candidates.extend(simulation.may_hold_back().then_some(Candidate { cell: None, score: 0 }));
    keep_best(&mut candidates, CANDIDATES);
    let rounds = candidates.len().next_power_of_two().ilog2() as usize;
    let affordable = STEPS / (rounds * candidates.len() * (simulation.words() + STEPS_PER_PLAY)).max(1);
    let plays = affordable.clamp(*TRIAL_PLAYS.start(), *TRIAL_PLAYS.end());
    let mut shuffled = simulation.clone();
    for _ in 0..rounds {
        let mut steps = 0;
        for bags in 1..=MOST_BAGS {
            shuffled.shuffle_bag(dice);
            let first_word = dice.below(simulation.words());
            for candidate in &mut candidates {
                candidate.score += trial(shuffled.clone(), candidate.cell, first_word, plays, &mut steps);
            }
            let with_one_more = steps + steps / bags;
            if with_one_more > STEPS / rounds {
                break;
            }
        }
        let half = candidates.len().div_ceil(2);
        keep_best(&mut candidates, half);
    }
    candidates.first()?.cell
}

fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by_key(|candidate| -candidate.score);
    candidates.truncate(count);
}

/// Makes a play, goes on with the best-rated ones, and returns the lead gained over the best opponent.
fn trial(
    mut simulation: Simulation,
    cell: Option<usize>,
    first_word: usize,
    plays: usize,
    steps: &mut usize,
) -> i32 {
    let seat = simulation.seat;
    simulation.play(cell);
    for _ in 0..plays {
        if simulation.is_over() {
            break;
        }
        *steps += simulation.words() + STEPS_PER_PLAY;
        simulation.play(rating::best(&simulation, simulation.inserts(first_word), Lookahead::LaterTurns));
    }
    let own = std::mem::take(&mut simulation.points[seat]);
    POINT * (own - simulation.points.into_iter().fold(0, i32::max))
}
