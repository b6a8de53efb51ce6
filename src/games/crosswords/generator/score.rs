//! What makes one arrangement better than another.

use super::arrangement::Arrangement;

/// What a word is worth. The other figures are in proportion.
const WORD: i64 = 1000;
const CROSSING: i64 = 300;
/// The cost of each separate group of words. Only during the search can there be several.
const GROUP: i64 = 800;
/// How many closed loops of words earn a bonus, and the bonus for each beyond its crossing.
const LOOPS: usize = 2;
const LOOP: i64 = 300;
/// The mean length, in tenths of a letter, below which a board has too many short words.
const NATURAL_TENTHS: usize = 42;
/// The cost of each tenth of a letter by which the words together fall short of it.
const SHORTFALL: i64 = 20;
/// The cost of a further tenth grows by `SHORTFALL` with every this many tenths of shortfall.
const STEEP: i64 = 40;
/// Beyond this many tenths of shortfall, a refill skips short words.
const SLACK: usize = 60;

/// Scores the arrangements of one list on one grid.
#[derive(Clone, Copy)]
pub struct Scoring {
    /// The mean length to keep up, in tenths of a letter.
    mean_tenths: usize,
}

impl Scoring {
    pub fn new(arrangement: &Arrangement) -> Self {
        let natural =
            || NATURAL_TENTHS.min(10 * arrangement.lexicon.letters() / arrangement.lexicon.choices().len());
        Self { mean_tenths: if arrangement.has_surplus_words() { natural() } else { 0 } }
    }

    /// The fewest letters that the next word should have.
    pub fn shortest(self, arrangement: &Arrangement) -> usize {
        if self.shortfall(arrangement) > SLACK { self.mean_tenths / 10 } else { 0 }
    }

    /// The tenths of a letter that the words together lack.
    fn shortfall(self, arrangement: &Arrangement) -> usize {
        (self.mean_tenths * arrangement.chosen().len()).saturating_sub(10 * arrangement.letters())
    }

    /// More groups always score less, so the score for one group is an upper bound that is cheap to find.
    pub fn score(self, arrangement: &Arrangement, groups: usize) -> i64 {
        let words = arrangement.chosen().len();
        let loops = (arrangement.crossings() + 1).saturating_sub(arrangement.words().len()).min(LOOPS);
        let shortfall = self.shortfall(arrangement) as i64;
        WORD * words as i64 + CROSSING * arrangement.crossings() as i64 + LOOP * loops as i64
            - SHORTFALL * shortfall * (2 * STEEP + shortfall) / (2 * STEEP)
            - GROUP * groups as i64
    }
}
