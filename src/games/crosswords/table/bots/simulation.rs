//! A game reduced to small numbers, so that a search can copy it and play it on quickly.

use std::collections::VecDeque;

use crate::arcade::Dice;
use crate::games::crosswords::model::Letter;
use crate::games::crosswords::table::rules::{ComputerView, DutyCause, PLAYS_PER_TURN, SEATS};

/// The most seats that a table has.
const MOST_SEATS: usize = *SEATS.end();

/// A letter by its number. Letters that the computer does not know, on cells and in the bag, are all 0.
type TileNumber = usize;

/// A cell's place in a word.
#[derive(Clone, Copy)]
pub struct PlaceInWord {
    pub word: usize,
    /// The cell's bit among the word's gaps.
    pub bit: u32,
}

/// The uncovered cells and their words, which a simulation does not change.
pub struct SimulatedBoard<'a> {
    alphabet: Vec<Letter>,
    words: &'a [Vec<usize>],
    /// For each cell, the tile that covers it.
    needs: Vec<TileNumber>,
    /// For each cell, the one or two words through it.
    places: Vec<Vec<PlaceInWord>>,
}

impl<'a> SimulatedBoard<'a> {
    pub fn new(view: &'a ComputerView) -> Self {
        let held = view.hands.iter().flat_map(|hand| hand.iter().copied());
        let mut alphabet: Vec<Letter> =
            view.cells.iter().filter_map(|cell| cell.letter).chain(held).collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        let mut places = vec![Vec::new(); view.cells.len()];
        for (word, cells) in view.words.iter().enumerate() {
            for (index, cell) in cells.iter().enumerate() {
                places[*cell].push(PlaceInWord { word, bit: 1 << index });
            }
        }
        let mut board = Self { alphabet, words: &view.words, needs: Vec::new(), places };
        board.needs =
            view.cells.iter().map(|cell| cell.letter.map_or(0, |known| board.tile(known))).collect();
        board
    }

    fn tile(&self, letter: Letter) -> TileNumber {
        self.alphabet.partition_point(|other| *other <= letter)
    }
}

/// A game with one possible order of its bag.
#[derive(Clone)]
pub struct Simulation<'a> {
    board: &'a SimulatedBoard<'a>,
    /// For each word, a bit for each of its cells that is still uncovered.
    gaps: Vec<u32>,
    /// For each tile, how many of it each seat holds.
    held: Vec<[u16; MOST_SEATS]>,
    hand_sizes: [usize; MOST_SEATS],
    /// A guess at the bag, drawn from the front.
    bag: VecDeque<TileNumber>,
    /// For each seat, its latest turns in a row without an insert.
    held_back: [u8; MOST_SEATS],
    has_inserted: bool,
    must_insert: bool,
    /// The points made since the simulation began.
    pub points: [i32; MOST_SEATS],
    pub seat: usize,
    /// The seat that plays after this one, which is the same if no other has tiles.
    pub next_seat: usize,
    pub plays_left: u8,
}

impl<'a> Simulation<'a> {
    /// The bag is taken to hold what the board needs and no hand has.
    pub fn new(board: &'a SimulatedBoard<'a>, view: &ComputerView) -> Self {
        let mut held = vec![[0; MOST_SEATS]; board.alphabet.len() + 1];
        let mut hand_sizes = [0; MOST_SEATS];
        for (seat, hand) in view.hands.iter().enumerate() {
            hand_sizes[seat] = hand.len();
            hand.iter().for_each(|letter| held[board.tile(*letter)][seat] += 1);
        }
        let mut in_hands: Vec<u16> = held.iter().map(|counts| counts.iter().sum()).collect();
        let mut bag = VecDeque::new();
        for &tile in board.needs.iter().filter(|tile| **tile != 0) {
            match in_hands[tile] {
                0 => bag.push_back(tile),
                _ => in_hands[tile] -= 1,
            }
        }
        bag.resize(view.bag_count, 0);
        let mut simulation = Self {
            board,
            gaps: board.words.iter().map(|cells| (1 << cells.len()) - 1).collect(),
            held,
            hand_sizes,
            bag,
            held_back: std::array::from_fn(|seat| view.held_back.get(seat).copied().unwrap_or_default()),
            has_inserted: view.turn.tried,
            must_insert: view.must_insert,
            points: [0; MOST_SEATS],
            seat: view.turn.seat,
            next_seat: view.turn.seat,
            plays_left: PLAYS_PER_TURN + 1 - view.turn.play,
        };
        simulation.next_seat = simulation.following_seat();
        if view.is_waiting_pointless() {
            // Binds the seat to insert in this turn, as if it had held back for too long.
            simulation.held_back[view.turn.seat] = u8::MAX;
        }
        simulation
    }

    /// How many words were unfinished when the simulation began.
    pub fn words(&self) -> usize {
        self.gaps.len()
    }

    pub fn is_over(&self) -> bool {
        self.hand_sizes[self.seat] == 0
    }

    /// Whether the seat may swap or pass although it could insert.
    pub fn may_hold_back(&self) -> bool {
        DutyCause::of(self.must_insert, self.held_back[self.seat], self.has_inserted).is_none()
    }

    pub fn places(&self, cell: usize) -> &'a [PlaceInWord] {
        &self.board.places[cell]
    }

    pub fn gaps(&self, word: usize) -> u32 {
        self.gaps[word]
    }

    /// The cells that the hand can cover, going round the words from one. A crossing may come twice.
    pub fn inserts(&self, first_word: usize) -> impl Iterator<Item = usize> + '_ {
        (first_word..self.words())
            .chain(0..first_word)
            .filter(|word| self.gaps[*word] != 0)
            .map(|word| self.first_cell(word, self.gaps[word]))
            .filter(|cell| self.held[self.board.needs[*cell]][self.seat] > 0)
    }

    /// Whether a seat holds the tiles for one or two gaps of a word, besides the tile for a cell.
    pub fn can_fill(&self, seat: usize, word: usize, gaps: u32, besides: Option<usize>) -> bool {
        let tile = |gaps| self.board.needs[self.first_cell(word, gaps)];
        let spent = besides.map(|cell| self.board.needs[cell]);
        let spare = |tile: TileNumber| self.held[tile][seat] - u16::from(spent == Some(tile));
        let (first, rest) = (tile(gaps), gaps & (gaps - 1));
        spare(first) > 0 && (rest == 0 || spare(tile(rest)) > u16::from(tile(rest) == first))
    }

    pub fn shuffle_bag(&mut self, dice: &mut Dice) {
        dice.shuffle(self.bag.make_contiguous());
    }

    /// Covers a cell or, without one, swaps or passes.
    pub fn play(&mut self, cell: Option<usize>) {
        match cell {
            Some(cell) => self.insert(cell),
            None => self.swap_or_pass(),
        }
        self.advance();
    }

    fn insert(&mut self, cell: usize) {
        self.has_inserted = true;
        for place in self.places(cell) {
            self.gaps[place.word] &= !place.bit;
            self.points[self.seat] += i32::from(self.gaps[place.word] == 0);
        }
        self.replace_tile(self.board.needs[cell]);
    }

    /// Swaps the commonest tile of the hand, or passes if the bag is empty.
    fn swap_or_pass(&mut self) {
        let commonest = (0..self.held.len()).max_by_key(|tile| self.held[*tile][self.seat]);
        if let Some(tile) = commonest.filter(|_| !self.bag.is_empty()) {
            self.replace_tile(tile);
            self.bag.push_back(tile);
        }
    }

    fn first_cell(&self, word: usize, gaps: u32) -> usize {
        self.board.words[word][gaps.trailing_zeros() as usize]
    }

    fn replace_tile(&mut self, tile: TileNumber) {
        self.held[tile][self.seat] -= 1;
        match self.bag.pop_front() {
            Some(drawn) => self.held[drawn][self.seat] += 1,
            None => self.hand_sizes[self.seat] -= 1,
        }
    }

    fn advance(&mut self) {
        self.plays_left -= 1;
        if self.plays_left == 0 || self.hand_sizes[self.seat] == 0 {
            let held_back = &mut self.held_back[self.seat];
            *held_back = if std::mem::take(&mut self.has_inserted) { 0 } else { held_back.saturating_add(1) };
            self.seat = self.next_seat;
            self.next_seat = self.following_seat();
            self.plays_left = PLAYS_PER_TURN;
        }
    }

    fn following_seat(&self) -> usize {
        let mut seats = (1..MOST_SEATS).map(|step| (self.seat + step) % MOST_SEATS);
        seats.find(|seat| self.hand_sizes[*seat] > 0).unwrap_or(self.seat)
    }
}
