//! What makes one layout better than another.

use super::layout::Layout;

/// What a word is worth. The other figures are in proportion.
const WORD: i64 = 1000;
const CROSSING: i64 = 300;
/// The cost of each separate piece. A layout may fall apart for a while, but is never kept so.
const PIECE: i64 = 800;
/// The closed loops without which a board looks stringy, and what each is worth beyond its crossing.
const LOOPS: usize = 2;
const LOOP: i64 = 300;
/// The mean length, in tenths of a letter, that keeps a board from being a carpet of little words.
const NATURAL_TENTHS: usize = 42;
/// The cost of each tenth of a letter by which the words together fall short of it.
const SHORTFALL: i64 = 20;
/// A further tenth costs that much more for each time that they are this many short.
const STEEP: i64 = 40;
/// Once they are this many short, a refill passes over the little words.
const SLACK: usize = 60;

/// The measure of the layouts of one list on one grid.
#[derive(Clone, Copy)]
pub struct Scoring {
    /// The mean length to keep up, in tenths of a letter.
    mean_tenths: usize,
}

impl Scoring {
    pub fn new(layout: &Layout) -> Self {
        let natural = || NATURAL_TENTHS.min(10 * layout.lexicon.letters() / layout.lexicon.choices().len());
        Self { mean_tenths: if layout.has_words_to_spare() { natural() } else { 0 } }
    }

    /// The fewest letters that the next word should have.
    pub fn shortest(self, layout: &Layout) -> usize {
        if self.shortfall(layout) > SLACK { self.mean_tenths / 10 } else { 0 }
    }

    /// The tenths of a letter that the words together lack.
    fn shortfall(self, layout: &Layout) -> usize {
        (self.mean_tenths * layout.chosen().len()).saturating_sub(10 * layout.letters())
    }

    /// More pieces always score less, so the score for one piece is a bound that is cheap to find.
    pub fn score(self, layout: &Layout, pieces: usize) -> i64 {
        let words = layout.chosen().len();
        let loops = (layout.crossings() + 1).saturating_sub(layout.words().len()).min(LOOPS);
        let shortfall = self.shortfall(layout) as i64;
        WORD * words as i64 + CROSSING * layout.crossings() as i64 + LOOP * loops as i64
            - SHORTFALL * shortfall * (2 * STEEP + shortfall) / (2 * STEEP)
            - PIECE * pieces as i64
    }
}
