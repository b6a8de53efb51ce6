//! How the game-over panel shares its rows among its parts.

use std::ops::RangeInclusive;

/// The question or the name field, and the buttons.
pub const PROMPT_ROWS: u16 = 2;
/// The streak, and the button for the next challenge.
pub const DAILY_ROWS: u16 = 2;
/// A taller banner, as any in ASCII is, gets only the rows that nothing else wants.
const SMALL_BANNER_ROWS: u16 = 3;

/// The rows that each part asks for.
pub struct WantedRows {
    /// One for each size of pixel letters that is narrow enough, smallest first.
    pub banner: Vec<u16>,
    /// For the banner in plain letters, if no pixel letters fit.
    pub plain_banner: u16,
    pub summary: u16,
    pub details: RangeInclusive<u16>,
    pub rank: u16,
    pub daily: u16,
    pub seed: u16,
    pub scores: Option<ScoreRows>,
}

/// Heights of the high scores, with their heading or frame.
pub struct ScoreRows {
    /// With fewer rows they are left out.
    pub fewest: u16,
    /// These come before any blank row.
    pub before_gaps: u16,
    pub all: u16,
}

/// The rows that each part gets. A part with none is left out.
#[derive(Default)]
pub struct PanelRows {
    pub banner: u16,
    pub summary: u16,
    pub details: u16,
    pub rank: u16,
    pub daily: u16,
    pub seed: u16,
    pub scores: u16,
    pub gaps: Gaps,
}

/// The blank rows: none or one in each place.
#[derive(Default)]
pub struct Gaps {
    pub below_banner: u16,
    /// Between the summary and the details.
    pub within_result: u16,
    pub below_result: u16,
    pub below_rank: u16,
    pub below_daily: u16,
    pub above_seed: u16,
    pub above_scores: u16,
}

impl PanelRows {
    /// Hands out `height` rows, to the most important parts first.
    pub fn share(height: u16, wanted: &WantedRows) -> Self {
        let mut spare = SpareRows(height.saturating_sub(PROMPT_ROWS));
        let mut rows = Self::default();
        spare.grow_towards(&mut rows.rank, wanted.rank);
        spare.grow_towards(&mut rows.summary, wanted.summary);
        spare.grow_towards(&mut rows.daily, wanted.daily);
        spare.grow_towards(&mut rows.seed, wanted.seed);
        spare.grow_towards(&mut rows.details, *wanted.details.start());
        if !(wanted.banner.contains(&SMALL_BANNER_ROWS) && spare.grow_to(&mut rows.banner, SMALL_BANNER_ROWS))
        {
            spare.grow_to(&mut rows.banner, wanted.plain_banner);
        }
        let scores = wanted.scores.as_ref().filter(|scores| spare.grow_to(&mut rows.scores, scores.fewest));
        spare.grow_towards(&mut rows.scores, scores.map_or(0, |scores| scores.before_gaps));

        rows.gaps.below_result = spare.gap_if(rows.summary > 0 || rows.details > 0);
        rows.gaps.below_daily = spare.gap_if(rows.daily > 0);
        rows.gaps.within_result = spare.gap_if(rows.summary > 0 && rows.details > 0);
        rows.gaps.below_banner = spare.gap_if(rows.banner > 0);
        rows.gaps.above_scores = spare.gap_if(rows.scores > 0);

        spare.grow_towards(&mut rows.scores, scores.map_or(0, |scores| scores.all));
        spare.grow_towards(&mut rows.details, *wanted.details.end());
        rows.gaps.below_rank = spare.gap_if(rows.rank > 0);
        rows.gaps.above_seed = spare.gap_if(rows.seed > 0);
        for height in wanted.banner.iter().take(2) {
            spare.grow_to(&mut rows.banner, *height);
        }
        spare.grow_to(&mut rows.gaps.below_banner, (rows.banner > 0).into());
        rows
    }
}

/// The rows that no part has yet.
struct SpareRows(u16);

impl SpareRows {
    /// Takes all of these rows or none. Returns whether there were enough.
    fn take(&mut self, rows: u16) -> bool {
        self.0.checked_sub(rows).map(|left| self.0 = left).is_some()
    }

    /// Takes a blank row if it is wanted and one is left. Returns the rows taken.
    fn gap_if(&mut self, is_wanted: bool) -> u16 {
        (is_wanted && self.take(1)).into()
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
