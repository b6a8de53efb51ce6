//! How the game-over panel shares its rows among its parts.

use std::ops::RangeInclusive;

use crate::arcade::summary::TABLE_LENGTH;

/// The question or the name field, and the buttons.
pub const PROMPT_ROWS: u16 = 2;
/// The fewest rows that are worth giving to the high scores, with their heading.
const FEWEST_SCORE_ROWS: u16 = 4;

/// The rows that each part asks for.
pub struct WantedRows {
    /// One for each size of letters, smallest first.
    pub banner: Vec<u16>,
    pub summary: u16,
    pub details: RangeInclusive<u16>,
    pub rank: u16,
    pub seed: u16,
    /// The places that are taken in the high scores, if those are shown.
    pub scores: Option<u16>,
}

/// The rows that each part gets. A part with none is left out.
#[derive(Default)]
pub struct PanelRows {
    pub banner: u16,
    pub summary: u16,
    pub details: u16,
    pub rank: u16,
    pub seed: u16,
    pub scores: u16,
    /// The blank rows between the sections: none or one.
    pub section_gap: u16,
    /// The blank rows between the rank, the prompt and the seed: none or one.
    pub prompt_gap: u16,
}

impl PanelRows {
    /// Hands out `height` rows, to the most important parts first.
    pub fn share(height: u16, wanted: &WantedRows) -> Self {
        let mut spare = SpareRows(height.saturating_sub(PROMPT_ROWS));
        let mut rows = Self::default();
        spare.grow_towards(&mut rows.rank, wanted.rank);
        spare.grow_towards(&mut rows.summary, wanted.summary);
        spare.grow_towards(&mut rows.seed, wanted.seed);
        spare.grow_towards(&mut rows.details, *wanted.details.start());

        let mut banner_sizes = wanted.banner.iter().copied();
        spare.grow_to(&mut rows.banner, banner_sizes.next().unwrap_or(0));
        if let Some(places) = wanted.scores
            && spare.grow_to(&mut rows.scores, FEWEST_SCORE_ROWS)
        {
            spare.grow_towards(&mut rows.scores, places + 1);
        }

        let other_sections = [rows.banner, rows.summary, *wanted.details.end(), rows.scores];
        rows.section_gap = spare.take(count_shown(&other_sections)).into();
        spare.grow_to(&mut rows.banner, banner_sizes.next().unwrap_or(0));
        spare.grow_towards(&mut rows.details, *wanted.details.end());
        if rows.section_gap > 0 {
            rows.prompt_gap = spare.take(count_shown(&[rows.rank, rows.seed])).into();
        }
        if rows.scores > 0 {
            spare.grow_towards(&mut rows.scores, TABLE_LENGTH as u16 + 1);
        }
        rows
    }

    /// The section that holds the rank, the prompt and the seed.
    pub fn prompt_section(&self) -> u16 {
        self.rank + PROMPT_ROWS + self.seed + self.prompt_gap * count_shown(&[self.rank, self.seed])
    }
}

fn count_shown(heights: &[u16]) -> u16 {
    heights.iter().filter(|height| **height > 0).count() as u16
}

/// The rows that no part has yet.
struct SpareRows(u16);

impl SpareRows {
    /// Takes all of these rows or none. Returns whether there were enough.
    fn take(&mut self, rows: u16) -> bool {
        self.0.checked_sub(rows).map(|left| self.0 = left).is_some()
    }

    /// Makes a part this high, or leaves it as it is. Returns whether there were enough rows.
    fn grow_to(&mut self, part: &mut u16, height: u16) -> bool {
        let fits = self.take(height.saturating_sub(*part));
        if fits {
            *part = height.max(*part);
        }
        fits
    }

    /// Brings a part as near to this height as the rows allow.
    fn grow_towards(&mut self, part: &mut u16, height: u16) {
        self.grow_to(part, height.min(*part + self.0));
    }
}
