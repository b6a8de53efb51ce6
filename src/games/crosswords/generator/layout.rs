//! Words on a grid, in a form that is quick to change and to question.

use super::lexicon::{BLOCK_WORDS, Block, Lexicon, Symbol, WordId};
use super::slot::{Cells, LINES, Line, Lines, Slot, ones, run};
use crate::games::crosswords::model::{Direction, Placement, Size};

/// A word and where it lies.
#[derive(Clone, Copy, PartialEq)]
pub struct Laid {
    pub word: WordId,
    pub slot: Slot,
}

/// The groups of words that are joined by crossings.
#[derive(Clone, Copy, Default)]
pub struct Pieces {
    pub count: usize,
    /// Whether there is just one, or else each holds a pinned word.
    pub hold_together: bool,
}

/// A board in the making. It starts with the lexicon's pinned words, which are never lifted.
#[derive(Clone)]
pub struct Layout<'a> {
    pub lexicon: &'a Lexicon<'a>,
    size: Size,
    /// The pinned words first.
    words: Vec<Laid>,
    /// For each word of the lexicon that is laid, its place in `words`.
    places: Vec<u16>,
    /// The set of words that are not laid.
    spare: Vec<Block>,
    /// The cells of the words that run along each line.
    along: Lines<Cells>,
    /// The cells where words run through each line.
    through: Lines<Cells>,
    /// The word and letter in each cell of `along`. Other cells hold leftovers.
    contents: Lines<[(WordId, Symbol); LINES]>,
    crossings: usize,
    letters: usize,
}

impl<'a> Layout<'a> {
    pub fn new(lexicon: &'a Lexicon<'a>, size: Size) -> Self {
        let mut layout = Self {
            lexicon,
            size,
            words: Vec::new(),
            places: vec![0; lexicon.count()],
            spare: vec![Block::MAX; lexicon.count().div_ceil(BLOCK_WORDS)],
            along: Lines::default(),
            through: Lines::default(),
            contents: Lines::default(),
            crossings: 0,
            letters: 0,
        };
        lexicon.pinned().for_each(|(word, placement)| layout.lay(Laid { word, slot: placement.into() }));
        layout.letters = 0;
        layout
    }

    /// The number of cells in a line that runs this way.
    pub fn side(&self, direction: Direction) -> usize {
        usize::from(if direction == Direction::Across { self.size.columns } else { self.size.rows })
    }

    /// Whether the list is far longer than the grid can hold, which leaves a choice of lengths.
    pub fn has_words_to_spare(&self) -> bool {
        self.lexicon.letters() > 2 * self.size.area()
    }

    /// All the words, pinned ones too.
    pub fn words(&self) -> &[Laid] {
        &self.words
    }

    /// The words that are not pinned.
    pub fn chosen(&self) -> &[Laid] {
        &self.words[self.lexicon.count() - self.lexicon.choices().len()..]
    }

    /// The lengths of the chosen words, added up.
    pub fn letters(&self) -> usize {
        self.letters
    }

    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// One block of the set of words that are not laid.
    pub fn spare(&self, block: usize) -> Block {
        self.spare[block]
    }

    pub fn is_spare(&self, word: WordId) -> bool {
        self.spare[usize::from(word) / BLOCK_WORDS] >> (usize::from(word) % BLOCK_WORDS) & 1 == 1
    }

    /// The cells of the words that run along a line.
    pub fn along(&self, line: Line) -> Cells {
        self.along[line]
    }

    /// The cells of a line that hold a letter.
    pub fn filled(&self, line: Line) -> Cells {
        self.along[line] | self.through[line]
    }

    /// The cells of a slot where words run through it.
    pub fn crossed(&self, slot: Slot) -> Cells {
        self.through[slot.line] & slot.cells
    }

    /// The cells that a new word along a line could cover: letters to cross, and gaps with clear sides.
    pub fn open(&self, line: Line) -> Cells {
        let [before, after] = line.sides().map(|side| self.filled(side));
        (self.through[line] | !(before | after)) & !self.along[line] & run(1, self.side(line.direction))
    }

    /// Whether a word could lie in a slot, given that it agrees with the letters there.
    pub fn has_room(&self, slot: Slot) -> bool {
        slot.cells & !self.open(slot.line) == 0
            && slot.with_ends() & !slot.cells & self.filled(slot.line) == 0
    }

    /// The word that runs along a line and covers a cell.
    pub fn word_along(&self, line: Line, cell: usize) -> Option<Laid> {
        let word = usize::from(self.contents[line][cell % LINES].0);
        (self.along[line] >> cell & 1 == 1).then(|| self.words[usize::from(self.places[word])])
    }

    /// The word that runs through a line at a cell.
    pub fn word_through(&self, line: Line, cell: usize) -> Option<Laid> {
        self.word_along(line.crossing(cell), line.number())
    }

    /// The letter of the word that runs through a line at a cell.
    pub fn symbol_through(&self, line: Line, cell: usize) -> Symbol {
        self.contents[line.crossing(cell)][line.number() % LINES].1
    }

    pub fn lay(&mut self, laid: Laid) {
        let Laid { word, slot } = laid;
        let spelling = self.lexicon.spelling(word);
        for (content, &symbol) in self.contents[slot.line][slot.first()..].iter_mut().zip(spelling) {
            *content = (word, symbol);
        }
        self.places[usize::from(word)] = self.words.len() as u16;
        self.words.push(laid);
        self.letters += spelling.len();
        self.crossings += self.crossed(slot).count_ones() as usize;
        self.toggle(laid);
    }

    pub fn lift(&mut self, laid: Laid) {
        let place = self.places[usize::from(laid.word)];
        self.words.swap_remove(place.into());
        if let Some(moved) = self.words.get(usize::from(place)) {
            self.places[usize::from(moved.word)] = place;
        }
        self.letters -= self.lexicon.spelling(laid.word).len();
        self.crossings -= self.crossed(laid.slot).count_ones() as usize;
        self.toggle(laid);
    }

    fn toggle(&mut self, Laid { word, slot }: Laid) {
        self.spare[usize::from(word) / BLOCK_WORDS] ^= 1 << (usize::from(word) % BLOCK_WORDS);
        self.along[slot.line] ^= slot.cells;
        for cell in ones(slot.cells) {
            self.through[slot.line.crossing(cell)] ^= 1 << slot.line.number();
        }
    }

    /// Counts the pieces, with `pending` as room to work in.
    pub fn pieces(&self, pending: &mut Vec<Slot>) -> Pieces {
        let mut reached = Lines::<Cells>::default();
        let (mut count, mut anchored) = (0, 0);
        for &Laid { word, slot } in &self.words {
            if reached[slot.line] & slot.cells != 0 {
                continue;
            }
            count += 1;
            // Pinned words come first, so a piece that has one is entered by one.
            anchored += usize::from(self.lexicon.is_pinned(word));
            reached[slot.line] |= slot.cells;
            pending.push(slot);
            while let Some(slot) = pending.pop() {
                for cell in ones(self.crossed(slot)) {
                    if reached[slot.line.crossing(cell)] >> slot.line.number() & 1 == 0
                        && let Some(Laid { slot: other, .. }) = self.word_through(slot.line, cell)
                    {
                        reached[other.line] |= other.cells;
                        pending.push(other);
                    }
                }
            }
        }
        Pieces { count, hold_together: count <= anchored.max(1) }
    }

    /// The chosen words, in reading order.
    pub fn placements(&self) -> Vec<Placement> {
        let placement = |&Laid { word, slot }: &Laid| {
            let answer = self.lexicon.choices()[usize::from(word)].clone();
            Placement::new(slot.start(), slot.line.direction, answer)
        };
        let mut placements: Vec<_> = self.chosen().iter().map(placement).collect();
        placements.sort_by_key(|word| (word.start, word.direction));
        placements
    }
}
