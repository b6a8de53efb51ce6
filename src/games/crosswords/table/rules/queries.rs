//! What everyone at the table can see of a game.

use std::sync::Arc;

use super::{
    EndReason, LetterMode, LetterTiles, LoggedPlay, PLAYS_PER_TURN, PlayResult, SeatStanding, TableGame,
    TablePhase, TablePlayer, TableSetup, TableTurn,
};
use crate::arcade::text;
use crate::games::crosswords::model::{Board, Letter, Position};

impl TableGame {
    /// The board, for its shape, its clues and a rematch. Draw its letters by [`TableGame::letter`].
    pub fn board(&self) -> &Arc<Board> {
        &self.covered.board
    }

    pub fn setup(&self) -> &TableSetup {
        &self.setup
    }

    pub fn hand_size(&self) -> usize {
        self.hand_size
    }

    pub fn turn(&self) -> TableTurn {
        self.turn
    }

    /// The player whose turn it is.
    pub fn player(&self) -> &TablePlayer {
        &self.setup.players[self.turn.seat]
    }

    /// Every seat's player, in the order of play.
    pub fn players(&self) -> &[TablePlayer] {
        &self.setup.players
    }

    pub fn hides_letters(&self) -> bool {
        self.setup.mode == LetterMode::HiddenLetters
    }

    /// The seats of the people who have not quit.
    pub fn people_playing(&self) -> impl Iterator<Item = usize> + '_ {
        self.remaining().filter(|seat| !self.players()[*seat].is_computer())
    }

    /// The seat of the only person at a table of computers.
    pub fn lone_person(&self) -> Option<usize> {
        let mut people = (0..self.seats.len()).filter(|seat| !self.players()[*seat].is_computer());
        people.next().filter(|_| people.next().is_none())
    }

    /// Whether a name given after the game can only be meant for one seat.
    pub fn has_unnamed_lone_person(&self) -> bool {
        self.lone_person().is_some_and(|seat| self.players()[seat].name().is_none())
    }

    /// The seat that has the turn, if it is a person's.
    pub fn person_to_move(&self) -> Option<usize> {
        (!self.player().is_computer() && !self.is_over()).then_some(self.turn.seat)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.player().is_computer() && !self.is_over()
    }

    pub fn has_ended_early(&self) -> bool {
        self.phase() == TablePhase::Over(EndReason::EndedEarly)
    }

    /// Whether it is a computer's turn, and a person has tiles to play later in the round.
    pub fn is_person_waiting(&self) -> bool {
        self.is_computers_turn() && self.people_playing().any(|seat| !self.hand(seat).is_empty())
    }

    /// What a seat is called: its player's name, or `Player 1` to `Player 4`.
    pub fn label(&self, seat: usize) -> String {
        self.setup.players[seat].label(seat)
    }

    pub fn hand(&self, seat: usize) -> &LetterTiles {
        &self.seats[seat].hand
    }

    pub fn has_quit(&self, seat: usize) -> bool {
        self.seats[seat].quit
    }

    pub fn score(&self, seat: usize) -> u32 {
        self.words_won(seat).count() as u32
    }

    /// The seats with the greatest score among those that have not quit. A game that was ended early has none.
    pub fn winners(&self) -> Vec<usize> {
        let best = self.remaining().map(|seat| self.score(seat)).max().filter(|_| !self.has_ended_early());
        self.remaining().filter(|seat| Some(self.score(*seat)) == best).collect()
    }

    /// Every seat, best first, as if the game ended now. A quitter keeps their place, but forfeits.
    pub fn standings(&self) -> Vec<SeatStanding> {
        let mut standings: Vec<SeatStanding> =
            (0..self.seats.len()).map(|seat| SeatStanding::of(self, seat)).collect();
        standings.sort_by_key(|standing| (standing.place, standing.placing));
        standings
    }

    /// The words that a seat has completed, in the board's order.
    pub fn words_won(&self, seat: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.board().words().len()).filter(move |word| self.won_by(*word) == Some(seat))
    }

    /// The answers of some finished words.
    pub fn answers_of(&self, words: impl IntoIterator<Item = usize>) -> Vec<String> {
        words.into_iter().map(|word| self.board().words()[word].answer.to_string()).collect()
    }

    /// The words that nobody has completed, in reading order.
    pub fn unfinished_words(&self) -> Vec<usize> {
        let words = self.board().words();
        let mut unfinished: Vec<usize> =
            (0..words.len()).filter(|word| self.won_by(*word).is_none()).collect();
        unfinished.sort_by_key(|word| (words[*word].start, words[*word].direction));
        unfinished
    }

    /// Such as `3 of 24 words`.
    pub fn progress(&self) -> String {
        let winners = self.covered.winners();
        format!("{} of {}", winners.iter().flatten().count(), text::count(winners.len(), "word"))
    }

    pub fn bag_count(&self) -> usize {
        self.bag.len()
    }

    /// A cell's letter. A hidden one shows once it is covered, or the game is over.
    pub fn letter(&self, at: Position) -> Option<Letter> {
        let shows = || self.setup.mode == LetterMode::Open || self.laid_by(at).is_some() || self.is_over();
        self.board().letter(at).filter(|_| shows())
    }

    /// The seat whose tile covers a cell.
    pub fn laid_by(&self, at: Position) -> Option<usize> {
        self.covered.owner(at)
    }

    /// The seat that completed a word.
    pub fn won_by(&self, word: usize) -> Option<usize> {
        self.covered.winners()[word]
    }

    /// A word's first uncovered cell.
    pub fn next_in(&self, word: usize) -> Option<Position> {
        self.covered.next_in(word)
    }

    /// How many of a word's cells are uncovered.
    pub fn gaps(&self, word: usize) -> usize {
        self.board().words()[word].cells().filter(|at| self.laid_by(*at).is_none()).count()
    }

    /// The fewest tiles that would finish a word through an uncovered cell, if one turn could lay them.
    /// Like the latest inserts, it is not told once the game is over.
    pub fn tiles_to_finish(&self, at: Position) -> Option<usize> {
        let fewest = self.board().words_at(at).map(|word| self.gaps(word)).min();
        fewest.filter(|gaps| *gaps <= PLAYS_PER_TURN.into() && self.laid_by(at).is_none() && !self.is_over())
    }

    /// The cells that were covered since the last turn at this terminal, going back one round at most.
    pub fn latest_inserts_by_others(&self) -> impl Iterator<Item = Position> + '_ {
        let own_plays = if self.is_played_here(self.turn.seat) { self.turn.play - 1 } else { 0 };
        let round = (self.seats.len() - 1) * usize::from(PLAYS_PER_TURN);
        let plays = self.log().rev().skip(own_plays.into()).take(if self.is_over() { 0 } else { round });
        plays.take_while(|play| !self.is_played_here(play.seat)).filter_map(|play| match play.result {
            PlayResult::Inserted { at, .. } => Some(at),
            _ => None,
        })
    }

    /// The tiles that have proved wrong for a hidden letter.
    pub fn misses(&self, at: Position) -> impl Iterator<Item = Letter> + '_ {
        self.misses.iter().filter(move |(cell, _)| *cell == at).map(|(_, tile)| *tile)
    }

    /// The cells that the current hand can cover, in reading order.
    ///
    /// With hidden letters, these are the cells that are next in a word and where some tile of the hand
    /// has not been tried yet.
    pub fn playable(&self) -> Vec<Position> {
        if self.is_over() {
            return Vec::new();
        }
        let hand = self.hand(self.turn.seat);
        let mut cells = self.covered.next_cells();
        cells.retain(|&at| match self.letter(at) {
            Some(letter) => hand.holds(letter),
            None => hand.iter().any(|tile| !self.misses.contains(&(at, *tile))),
        });
        cells
    }

    /// Whether the player can neither insert nor swap.
    pub fn can_only_pass(&self) -> bool {
        !self.is_over() && self.bag_count() == 0 && !self.can_insert()
    }

    /// How many plays have been made.
    pub fn plays(&self) -> u32 {
        self.plays
    }

    /// The latest plays, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &LoggedPlay> + ExactSizeIterator {
        self.log.iter()
    }
}
