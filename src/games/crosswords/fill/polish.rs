//! Raising the scores of a finished fill, one corner at a time.

use super::propagation::Possibilities;
use super::search::{Fill, Search};

/// The most steps for one try at replacing one word.
const STEPS_PER_TRY: u64 = 20_000;

/// Takes out each word, the poorest first, with the words around it, and keeps a refill that scores more.
pub fn polish(search: &mut Search, mut fill: Fill, steps: u64) -> Fill {
    let (limit, mut is_tried) = (search.possibilities.steps.saturating_add(steps), vec![false; fill.len()]);
    let best: Vec<i32> = (0..fill.len()).map(|slot| best_merit(&search.possibilities, slot)).collect();
    while !search.must_stop(limit) {
        let all = &search.possibilities;
        let could_gain = |slot: &usize| !is_tried[*slot] && merit(all, *slot, fill[*slot]) < best[*slot];
        let poorest = (0..fill.len()).filter(could_gain).min_by_key(|slot| merit(all, *slot, fill[*slot]));
        let Some(slot) = poorest else { break };
        is_tried[slot] = true;
        if let Some(better) = [1, 2, 3].into_iter().find_map(|reach| refill(search, &fill, slot, reach)) {
            (0..fill.len())
                .filter(|slot| better[*slot] != fill[*slot])
                .for_each(|slot| is_tried[slot] = false);
            fill = better;
        }
    }
    fill
}

/// A fill with a better word in a slot and a higher total, which differs within `reach` crossings of the slot.
fn refill(search: &mut Search, fill: &Fill, slot: usize, reach: usize) -> Option<Fill> {
    let mut is_free = vec![false; fill.len()];
    is_free[slot] = true;
    for _ in 0..reach {
        let free: Vec<usize> = (0..fill.len()).filter(|slot| is_free[*slot]).collect();
        let around = free.into_iter().flat_map(|slot| search.possibilities.crossings.neighbours(slot));
        around.for_each(|slot| is_free[slot] = true);
    }
    search.forget_words();
    let refilled = search.run(STEPS_PER_TRY, |all| {
        all.place(fill.iter().copied().enumerate().filter(|(slot, _)| !is_free[*slot]))?;
        let table = all.table(slot);
        all.restrict(slot, |block| block.bits_where(|word| table.score(word) > table.score(fill[slot])))
    });
    let total = |fill: &Fill| -> i32 {
        fill.iter().enumerate().map(|(slot, word)| merit(&search.possibilities, slot, *word)).sum()
    };
    refilled.ok().filter(|refilled| total(refilled) > total(fill))
}

fn merit(all: &Possibilities, slot: usize, word: usize) -> i32 {
    all.index.merit(all.table(slot).score(word))
}

fn best_merit(all: &Possibilities, slot: usize) -> i32 {
    all.index.merit(all.table(slot).best_score)
}
