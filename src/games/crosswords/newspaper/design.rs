//! Placing a puzzle's blocks: the long entries are drawn first, and the rest is annealed around them.

use std::ops::RangeInclusive;

use super::Style;
use super::blocks::{Blocks, Run};
use crate::arcade::Dice;
use crate::games::crosswords::model::{Pattern, PatternCell};

/// Words cross easily while their lengths multiply to no more than this. A longer word counts as `LONG`.
const EASY_CROSSING: usize = 25;
const LONG: usize = 9;
/// What a word too short or too many costs. A change that costs up to a tolerance drawn at random is kept.
const FAULT: usize = 40;
const MOST_TOLERANCE: usize = 100;
/// After so many changes for each cell, a draft is dropped for another.
const CHANGES_PER_CELL: usize = 40;

/// What a style's patterns are like. Any pattern within these is as good as another, which keeps them varied.
struct Limits {
    blocks: RangeInclusive<usize>,
    /// With too few words, the blocks gather in the corners.
    words: RangeInclusive<usize>,
    most_threes: usize,
    /// How far the crossings of long words with long words may add up. See [`EASY_CROSSING`].
    most_strain: usize,
    /// For each pair of long entries, the rows that may hold the upper one, and its lengths.
    long_entries: &'static [(RangeInclusive<usize>, &'static [usize])],
}

impl Limits {
    fn of(style: Style) -> Self {
        match style {
            Style::Mini => {
                Self { blocks: 2..=6, words: 10..=10, most_threes: 4, most_strain: 0, long_entries: &[] }
            }
            Style::Midi => Self {
                blocks: 8..=16,
                words: 26..=34,
                most_threes: 13,
                most_strain: 750,
                long_entries: &[(1..=4, &[8, 9, 9])],
            },
            Style::Full => Self {
                blocks: 32..=42,
                words: 76..=78,
                most_threes: 20,
                most_strain: 1400,
                long_entries: &[(2..=3, &[9, 10, 10, 10, 11, 11, 15]), (5..=7, &[8, 9, 9, 10, 11, 13])],
            },
        }
    }
}

/// A newspaper grid of a style, without letters.
pub fn design(style: Style, dice: &mut Dice) -> Pattern {
    let limits = Limits::of(style);
    loop {
        let draft = Draft::with_long_entries(style.size().rows.into(), &limits, dice);
        if let Some(blocks) = draft.anneal(dice).filter(Blocks::is_well_joined) {
            return blocks.pattern();
        }
    }
}

/// A newspaper grid with the blocks and letters of a pattern of the style's size, if one is found at the first
/// try. Long entries leave no easy grid, so each percent of `leeway` allows more strain and more short words.
pub fn design_around(style: Style, fixed: &Pattern, leeway: usize, dice: &mut Dice) -> Option<Pattern> {
    if *fixed == Pattern::new(style.size()) {
        return Some(design(style, dice));
    }
    let mut limits = Limits::of(style);
    limits.most_strain += limits.most_strain * leeway / 100;
    limits.most_threes += limits.most_threes * leeway / 200;
    let mut pattern = Draft::around(fixed, &limits).anneal(dice).filter(Blocks::is_well_joined)?.pattern();
    for position in fixed.size().positions().filter(|position| fixed.cell(*position) != PatternCell::Empty) {
        // A block and a letter that are each other's partners cannot both stay.
        (pattern.is_open(position) == fixed.is_open(position))
            .then(|| pattern.set(position, fixed.cell(position)))?;
    }
    Some(pattern)
}

struct Draft<'a> {
    limits: &'a Limits,
    blocks: Blocks,
    /// Its blocks are the cells that the long entries have settled.
    settled: Blocks,
}

impl<'a> Draft<'a> {
    fn with_long_entries(side: usize, limits: &'a Limits, dice: &mut Dice) -> Self {
        let (mut blocks, mut settled) = (Blocks::none(side), Blocks::none(side));
        for (rows, lengths) in limits.long_entries {
            let (row, mut length) = (dice.within(rows.clone()), lengths[dice.below(lengths.len())]);
            let mut start = if dice.below(2) == 0 { 0 } else { side - length };
            if row == side / 2 {
                // An entry in the middle row is its own partner.
                length |= 1;
                start = (side - length) / 2;
            }
            for column in start.saturating_sub(1)..side.min(start + length + 1) {
                blocks.set(row, column, (start..start + length).contains(&column));
                settled.set(row, column, false);
            }
        }
        Self { limits, blocks, settled }
    }

    fn around(fixed: &Pattern, limits: &'a Limits) -> Self {
        let side = fixed.size().rows.into();
        let (mut blocks, mut settled) = (Blocks::none(side), Blocks::none(side));
        for position in
            fixed.size().positions().filter(|position| fixed.cell(*position) != PatternCell::Empty)
        {
            blocks.set(position.row.into(), position.column.into(), fixed.is_open(position));
            settled.set(position.row.into(), position.column.into(), false);
        }
        Self { limits, blocks, settled }
    }

    /// Changes blocks until the pattern is within its limits.
    fn anneal(mut self, dice: &mut Dice) -> Option<Blocks> {
        let (changes, mut cost) = (self.blocks.side.pow(2) * CHANGES_PER_CELL, self.cost());
        for left in (0..changes).rev() {
            let before = self.blocks;
            self.change(dice);
            match self.cost() {
                0 => return Some(self.blocks),
                changed if changed <= cost + dice.within(0..=MOST_TOLERANCE * left / changes) => {
                    cost = changed;
                }
                _ => self.blocks = before,
            }
        }
        None
    }

    /// Opens or blocks up to three cells in a line.
    fn change(&mut self, dice: &mut Dice) {
        let side = self.blocks.side;
        let (row, column, is_down) = (dice.below(side), dice.below(side), dice.below(2) == 0);
        for step in 0..dice.within(1..=3) {
            let (row, column) = if is_down { (row + step, column) } else { (row, column + step) };
            if row.max(column) < side && self.settled.is_open(row, column) {
                self.blocks.set(row, column, !self.blocks.is_open(row, column));
            }
        }
    }

    /// How far it is from its limits.
    fn cost(&self) -> usize {
        let (mut across, mut of_length, mut strain) = ([[0; 16]; 16], [0; 16], 0);
        self.blocks.across().for_each(|Run { line, start, length }| {
            of_length[length] += 1;
            across[line][start..start + length].fill(length.min(LONG) as u8);
        });
        self.blocks.down().for_each(|Run { line, start, length }| {
            of_length[length] += 1;
            for row in &across[start..start + length] {
                strain += (usize::from(row[line]) * length.min(LONG)).saturating_sub(EASY_CROSSING);
            }
        });
        let outside = |range: &RangeInclusive<usize>, count: usize| {
            count.abs_diff(count.clamp(*range.start(), *range.end()))
        };
        let faults = of_length[..Pattern::SHORTEST_WORD].iter().sum::<usize>()
            + outside(&self.limits.words, of_length.iter().sum())
            + outside(&self.limits.blocks, self.blocks.count());
        faults * FAULT
            + of_length[3].saturating_sub(self.limits.most_threes) * FAULT / 2
            + strain.saturating_sub(self.limits.most_strain).div_ceil(8)
    }
}
