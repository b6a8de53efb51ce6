//! The cursor on the board.

use crate::games::crosswords::model::Position;
use crate::games::crosswords::table::rules::TableGame;

#[derive(Clone, Copy, Debug, Default)]
pub struct BoardCursor {
    pub position: Position,
    /// The unfinished word that the cursor was last on, which the lists of clues select.
    pub word: Option<usize>,
}

impl BoardCursor {
    /// A cursor on the first cell that is next in a word.
    pub fn new(game: &TableGame) -> Self {
        let first = (0..game.board().words().len()).filter_map(|word| game.next_in(word)).min();
        let mut cursor = Self::default();
        cursor.move_to(first.unwrap_or_default(), game);
        cursor
    }

    pub fn move_to(&mut self, position: Position, game: &TableGame) {
        let is_here = |word: &usize| game.board().words_at(position).any(|other| other == *word);
        *self = Self { position, word: game.unfinished_words().into_iter().find(is_here).or(self.word) };
    }

    /// Goes to a word's next cell.
    pub fn move_to_word(&mut self, word: usize, game: &TableGame) {
        if let Some(position) = game.next_in(word) {
            *self = Self { position, word: Some(word) };
        }
    }

    /// Goes to the cell of a play or, with hidden letters, on to the next cell of its word.
    pub fn follow_play(&mut self, at: Position, game: &TableGame) {
        let next = game.board().words_at(at).filter_map(|word| game.next_in(word)).filter(|next| *next >= at);
        let nearest = next.min_by_key(|next| next.row.abs_diff(at.row) + next.column.abs_diff(at.column));
        self.move_to(nearest.filter(|_| game.hides_letters()).unwrap_or(at), game);
    }
}
