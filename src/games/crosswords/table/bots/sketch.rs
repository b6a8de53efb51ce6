//! A game reduced to small numbers, quick to copy and to play on in thought.

use std::collections::VecDeque;

use crate::arcade::Dice;
use crate::games::crosswords::model::Letter;
use crate::games::crosswords::table::rules::{ComputerView, PLAYS_PER_TURN, SEATS};

/// The most seats that a table has.
const MOST_SEATS: usize = *SEATS.end();

/// A letter by its number. Letters that the computer does not know, on cells and in the bag, are all 0.
type Tile = usize;

/// A spot's place in a word.
#[derive(Clone, Copy)]
pub struct Link {
    pub word: usize,
    /// The spot's bit among the word's gaps.
    pub bit: u32,
}

/// What stays the same however the game goes on.
pub struct Layout<'a> {
    alphabet: Vec<Letter>,
    words: &'a [Vec<usize>],
    /// For each spot, the tile that covers it.
    needs: Vec<Tile>,
    /// For each spot, the one or two words through it.
    links: Vec<Vec<Link>>,
}

impl<'a> Layout<'a> {
    pub fn new(view: &'a ComputerView) -> Self {
        let held = view.hands.iter().flat_map(|hand| hand.iter().copied());
        let mut alphabet: Vec<Letter> =
            view.spots.iter().filter_map(|spot| spot.letter).chain(held).collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        let mut links = vec![Vec::new(); view.spots.len()];
        for (word, spots) in view.words.iter().enumerate() {
            for (place, spot) in spots.iter().enumerate() {
                links[*spot].push(Link { word, bit: 1 << place });
            }
        }
        let mut layout = Self { alphabet, words: &view.words, needs: Vec::new(), links };
        layout.needs =
            view.spots.iter().map(|spot| spot.letter.map_or(0, |known| layout.tile(known))).collect();
        layout
    }

    fn tile(&self, letter: Letter) -> Tile {
        self.alphabet.partition_point(|other| *other <= letter)
    }
}

/// One way in which the game may stand.
#[derive(Clone)]
pub struct Sketch<'a> {
    layout: &'a Layout<'a>,
    /// For each word, a bit for each of its spots that is still uncovered.
    gaps: Vec<u32>,
    /// For each tile, how many of it each seat holds.
    held: Vec<[u16; MOST_SEATS]>,
    hand_sizes: [usize; MOST_SEATS],
    /// A guess at the bag, drawn from the front.
    bag: VecDeque<Tile>,
    /// The points made since the sketch was drawn.
    pub points: [i32; MOST_SEATS],
    pub seat: usize,
    /// The seat that plays after this one, which is the same if no other has tiles.
    pub next_seat: usize,
    pub plays_left: u8,
}

impl<'a> Sketch<'a> {
    /// The bag is taken to hold what the board needs and no hand has.
    pub fn new(layout: &'a Layout<'a>, view: &ComputerView) -> Self {
        let mut held = vec![[0; MOST_SEATS]; layout.alphabet.len() + 1];
        let mut hand_sizes = [0; MOST_SEATS];
        for (seat, hand) in view.hands.iter().enumerate() {
            hand_sizes[seat] = hand.len();
            hand.iter().for_each(|letter| held[layout.tile(*letter)][seat] += 1);
        }
        let mut in_hands: Vec<u16> = held.iter().map(|counts| counts.iter().sum()).collect();
        let mut bag = VecDeque::new();
        for &tile in layout.needs.iter().filter(|tile| **tile != 0) {
            match in_hands[tile] {
                0 => bag.push_back(tile),
                _ => in_hands[tile] -= 1,
            }
        }
        bag.resize(view.bag_count, 0);
        let mut sketch = Self {
            layout,
            gaps: layout.words.iter().map(|spots| (1 << spots.len()) - 1).collect(),
            held,
            hand_sizes,
            bag,
            points: [0; MOST_SEATS],
            seat: view.turn.seat,
            next_seat: view.turn.seat,
            plays_left: PLAYS_PER_TURN + 1 - view.turn.play,
        };
        sketch.next_seat = sketch.following();
        sketch
    }

    /// How many words were unfinished when the sketch was drawn.
    pub fn words(&self) -> usize {
        self.gaps.len()
    }

    pub fn is_over(&self) -> bool {
        self.hand_sizes[self.seat] == 0
    }

    pub fn links(&self, spot: usize) -> &'a [Link] {
        &self.layout.links[spot]
    }

    pub fn gaps(&self, word: usize) -> u32 {
        self.gaps[word]
    }

    /// The spots that the hand can cover, going round the words from one. A crossing may come twice.
    pub fn inserts(&self, first_word: usize) -> impl Iterator<Item = usize> + '_ {
        (first_word..self.words())
            .chain(0..first_word)
            .filter(|word| self.gaps[*word] != 0)
            .map(|word| self.first_spot(word, self.gaps[word]))
            .filter(|spot| self.held[self.layout.needs[*spot]][self.seat] > 0)
    }

    /// Whether a seat holds the tiles for one or two gaps of a word, besides the tile for a spot.
    pub fn can_fill(&self, seat: usize, word: usize, gaps: u32, besides: Option<usize>) -> bool {
        let tile = |gaps| self.layout.needs[self.first_spot(word, gaps)];
        let spent = besides.map(|spot| self.layout.needs[spot]);
        let spare = |tile: Tile| self.held[tile][seat] - u16::from(spent == Some(tile));
        let (first, rest) = (tile(gaps), gaps & (gaps - 1));
        spare(first) > 0 && (rest == 0 || spare(tile(rest)) > u16::from(tile(rest) == first))
    }

    pub fn shuffle_bag(&mut self, dice: &mut Dice) {
        dice.shuffle(self.bag.make_contiguous());
    }

    pub fn insert(&mut self, spot: usize) {
        for link in self.links(spot) {
            self.gaps[link.word] &= !link.bit;
            self.points[self.seat] += i32::from(self.gaps[link.word] == 0);
        }
        self.replace(self.layout.needs[spot]);
        self.advance();
    }

    /// Swaps the commonest tile of the hand, or passes if the bag is empty.
    pub fn wait(&mut self) {
        let commonest = (0..self.held.len()).max_by_key(|tile| self.held[*tile][self.seat]);
        if let Some(tile) = commonest.filter(|_| !self.bag.is_empty()) {
            self.replace(tile);
            self.bag.push_back(tile);
        }
        self.advance();
    }

    fn first_spot(&self, word: usize, gaps: u32) -> usize {
        self.layout.words[word][gaps.trailing_zeros() as usize]
    }

    fn replace(&mut self, tile: Tile) {
        self.held[tile][self.seat] -= 1;
        match self.bag.pop_front() {
            Some(drawn) => self.held[drawn][self.seat] += 1,
            None => self.hand_sizes[self.seat] -= 1,
        }
    }

    fn advance(&mut self) {
        self.plays_left -= 1;
        if self.plays_left == 0 || self.hand_sizes[self.seat] == 0 {
            self.seat = self.next_seat;
            self.next_seat = self.following();
            self.plays_left = PLAYS_PER_TURN;
        }
    }

    fn following(&self) -> usize {
        let mut seats = (1..MOST_SEATS).map(|step| (self.seat + step) % MOST_SEATS);
        seats.find(|seat| self.hand_sizes[*seat] > 0).unwrap_or(self.seat)
    }
}
