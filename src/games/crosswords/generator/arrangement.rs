//! Words on a grid, in a form that is quick to change and to query.

use super::lexicon::{BLOCK_WORDS, LetterId, Lexicon, WordBits, WordId};
use super::slot::{CellMask, GridLine, LINES, PerLine, WordSlot, run, set_bits};
use crate::games::crosswords::model::{Direction, Placement, Size};

/// A word and where it lies.
#[derive(Clone, Copy, PartialEq)]
pub struct PlacedWord {
    pub word: WordId,
    pub slot: WordSlot,
}

/// The groups of words that are joined by crossings.
#[derive(Clone, Copy, Default)]
pub struct Connectivity {
    pub groups: usize,
    /// Whether there is just one group, or else each holds a pinned word.
    pub is_connected: bool,
}

/// A board during the search. It starts with the lexicon's pinned words, which are never removed.
#[derive(Clone)]
pub struct Arrangement<'a> {
    pub lexicon: &'a Lexicon<'a>,
    size: Size,
    /// The pinned words first.
    words: Vec<PlacedWord>,
    /// For each word of the lexicon that is placed, its index in `words`.
    indices: Vec<u16>,
    /// The set of words that are not placed.
    unused: Vec<WordBits>,
    /// The cells of the words that run along each line.
    along: PerLine<CellMask>,
    /// The cells where words run through each line.
    through: PerLine<CellMask>,
    /// The word and letter in each cell of `along`. Other cells hold stale values.
    contents: PerLine<[(WordId, LetterId); LINES]>,
    crossings: usize,
    letters: usize,
}

impl<'a> Arrangement<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>, size: Size) -> Self {
        let mut arrangement = Self {
            lexicon,
            size,
            words: Vec::new(),
            indices: vec![0; lexicon.count()],
            unused: vec![WordBits::MAX; lexicon.count().div_ceil(BLOCK_WORDS)],
            along: PerLine::default(),
            through: PerLine::default(),
            contents: PerLine::default(),
            crossings: 0,
            letters: 0,
        };
        lexicon
            .pinned()
            .for_each(|(word, placement)| arrangement.place(PlacedWord { word, slot: placement.into() }));
        arrangement.letters = 0;
        arrangement
    }

    /// The number of cells in a line that runs this way.
    pub fn side(&self, direction: Direction) -> usize {
        usize::from(if direction == Direction::Across { self.size.columns } else { self.size.rows })
    }

    /// Whether the list is far longer than the grid can hold, which leaves a choice of lengths.
    pub fn has_surplus_words(&self) -> bool {
        self.lexicon.letters() > 2 * self.size.area()
    }

    /// All the words, pinned ones too.
    pub fn words(&self) -> &[PlacedWord] {
        &self.words
    }

    /// The words that are not pinned.
    pub fn chosen(&self) -> &[PlacedWord] {
        &self.words[self.lexicon.count() - self.lexicon.choices().len()..]
    }

    /// The lengths of the chosen words, added up.
    pub fn letters(&self) -> usize {
        self.letters
    }

    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// One block of the set of words that are not placed.
    pub fn unused(&self, block: usize) -> WordBits {
        self.unused[block]
    }

    pub fn is_unused(&self, word: WordId) -> bool {
        self.unused[usize::from(word) / BLOCK_WORDS] >> (usize::from(word) % BLOCK_WORDS) & 1 == 1
    }

    /// The cells of the words that run along a line.
    pub fn along(&self, line: GridLine) -> CellMask {
        self.along[line]
    }

    /// The cells of a line that hold a letter.
    pub fn filled(&self, line: GridLine) -> CellMask {
        self.along[line] | self.through[line]
    }

    /// The cells of a slot where words run through it.
    pub fn crossed(&self, slot: WordSlot) -> CellMask {
        self.through[slot.line] & slot.cells
    }

    /// The cells that a new word along a line could cover: letters to cross, and gaps with clear sides.
    pub fn open(&self, line: GridLine) -> CellMask {
        let [before, after] = line.sides().map(|side| self.filled(side));
        (self.through[line] | !(before | after)) & !self.along[line] & run(1, self.side(line.direction))
    }

    /// Whether a word could lie in a slot, given that it agrees with the letters there.
    pub fn has_room(&self, slot: WordSlot) -> bool {
        slot.cells & !self.open(slot.line) == 0
            && slot.with_ends() & !slot.cells & self.filled(slot.line) == 0
    }

    /// The word that runs along a line and covers a cell.
    pub fn word_along(&self, line: GridLine, cell: usize) -> Option<PlacedWord> {
        let word = usize::from(self.contents[line][cell % LINES].0);
        (self.along[line] >> cell & 1 == 1).then(|| self.words[usize::from(self.indices[word])])
    }

    /// The word that runs through a line at a cell.
    pub fn word_through(&self, line: GridLine, cell: usize) -> Option<PlacedWord> {
        self.word_along(line.crossing(cell), line.number())
    }

    /// The letter of the word that runs through a line at a cell.
    pub fn letter_through(&self, line: GridLine, cell: usize) -> LetterId {
        self.contents[line.crossing(cell)][line.number() % LINES].1
    }

    pub fn place(&mut self, placed: PlacedWord) {
        let PlacedWord { word, slot } = placed;
        let spelling = self.lexicon.spelling(word);
        for (content, &letter_id) in self.contents[slot.line][slot.first()..].iter_mut().zip(spelling) {
            *content = (word, letter_id);
        }
        self.indices[usize::from(word)] = self.words.len() as u16;
        self.words.push(placed);
        self.letters += spelling.len();
        self.crossings += self.crossed(slot).count_ones() as usize;
        self.toggle(placed);
    }

    pub fn remove(&mut self, placed: PlacedWord) {
        let index = self.indices[usize::from(placed.word)];
        self.words.swap_remove(index.into());
        if let Some(moved) = self.words.get(usize::from(index)) {
            self.indices[usize::from(moved.word)] = index;
        }
        self.letters -= self.lexicon.spelling(placed.word).len();
        self.crossings -= self.crossed(placed.slot).count_ones() as usize;
        self.toggle(placed);
    }

    fn toggle(&mut self, PlacedWord { word, slot }: PlacedWord) {
        self.unused[usize::from(word) / BLOCK_WORDS] ^= 1 << (usize::from(word) % BLOCK_WORDS);
        self.along[slot.line] ^= slot.cells;
        for cell in set_bits(slot.cells) {
            self.through[slot.line.crossing(cell)] ^= 1 << slot.line.number();
        }
    }

    /// Counts the groups. `pending` is scratch space, passed in to save allocating it.
    pub fn connectivity(&self, pending: &mut Vec<WordSlot>) -> Connectivity {
        let mut reached = PerLine::<CellMask>::default();
        let (mut count, mut anchored) = (0, 0);
        for &PlacedWord { word, slot } in &self.words {
            if reached[slot.line] & slot.cells != 0 {
                continue;
            }
            count += 1;
            // Pinned words come first, so a group that has one is entered by one.
            anchored += usize::from(self.lexicon.is_pinned(word));
            reached[slot.line] |= slot.cells;
            pending.push(slot);
            while let Some(slot) = pending.pop() {
                for cell in set_bits(self.crossed(slot)) {
                    if reached[slot.line.crossing(cell)] >> slot.line.number() & 1 == 0
                        && let Some(PlacedWord { slot: other, .. }) = self.word_through(slot.line, cell)
                    {
                        reached[other.line] |= other.cells;
                        pending.push(other);
                    }
                }
            }
        }
        Connectivity { groups: count, is_connected: count <= anchored.max(1) }
    }

    /// The chosen words, in reading order.
    pub fn placements(&self) -> Vec<Placement> {
        let placement = |&PlacedWord { word, slot }: &PlacedWord| {
            let answer = self.lexicon.choices()[usize::from(word)].clone();
            Placement::new(slot.start(), slot.line.direction, answer)
        };
        let mut placements: Vec<_> = self.chosen().iter().map(placement).collect();
        placements.sort_by_key(|word| (word.start, word.direction));
        placements
    }
}
