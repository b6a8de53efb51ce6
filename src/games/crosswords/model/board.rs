//! The checked view of a grid that the builder edits and the table game plays on.

use serde::{Deserialize, Serialize};

use super::{
    About, Answer, Casing, Cell, Clue, Direction, Grid, Letter, Placement, Position, ReadingOrder, Size,
    Square, Word, Wording,
};

/// Why a word cannot lie on a board, or a grid cannot be a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("the grid is {0}, and a board has from 1 to 26 rows and columns")]
    Size(Size),
    #[error("{answer} runs off the {size} board")]
    OffGrid { answer: Answer, size: Size },
    #[error("{answer} needs {needs} at {at}, where {other} has {has}")]
    Clash { answer: Answer, at: Position, needs: Letter, other: Answer, has: Letter },
    #[error("{answer} overlaps {other} at {at}")]
    Overlap { answer: Answer, other: Answer, at: Position },
    #[error("the file does not give the answer at {0}")]
    Hidden(Position),
    #[error("the cell at {0} does not hold one plain letter")]
    NotOneLetter(Position),
}

/// Up to 26x26, with words that stay on it, agree where they cross and never overlap.
/// They may touch, repeat and lie apart: only the builder forbids that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBoard")]
pub struct Board {
    pub about: About,
    size: Size,
    words: Vec<Placement>,
    /// For each cell, the index of the word across it and of the word down it.
    #[serde(skip)]
    through: Vec<[Option<u16>; 2]>,
}

/// A stored board, before it is checked.
#[derive(Deserialize)]
struct UncheckedBoard {
    about: About,
    size: Size,
    words: Vec<Placement>,
}

impl TryFrom<UncheckedBoard> for Board {
    type Error = BoardError;

    fn try_from(stored: UncheckedBoard) -> Result<Self, BoardError> {
        Ok(Self { about: stored.about, ..Self::with_words(stored.size, stored.words)? })
    }
}

impl Board {
    pub fn new(size: Size) -> Result<Self, BoardError> {
        if !size.is_within(Size::BOARD_SIDE) {
            return Err(BoardError::Size(size));
        }
        Ok(Self { about: About::default(), size, words: Vec::new(), through: vec![[None; 2]; size.area()] })
    }

    pub fn with_words(size: Size, words: impl IntoIterator<Item = Placement>) -> Result<Self, BoardError> {
        let mut board = Self::new(size)?;
        words.into_iter().try_for_each(|word| board.place(word))?;
        Ok(board)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In the order in which they were placed.
    pub fn words(&self) -> &[Placement] {
        &self.words
    }

    /// The index of the word that runs through a cell in one direction.
    pub fn word_at(&self, position: Position, direction: Direction) -> Option<usize> {
        self.through[self.size.index(position)?][direction as usize].map(usize::from)
    }

    /// The indices of the words through a cell: none, one, or two at a crossing.
    pub fn words_at(&self, position: Position) -> impl Iterator<Item = usize> + Clone + use<> {
        [Direction::Across, Direction::Down]
            .map(|direction| self.word_at(position, direction))
            .into_iter()
            .flatten()
    }

    pub fn letter(&self, position: Position) -> Option<Letter> {
        let word = &self.words[self.words_at(position).next()?];
        Some(word.answer[usize::from(position.row - word.start.row + position.column - word.start.column)])
    }

    /// The lettered cells in reading order. A crossing comes once.
    pub fn letters(&self) -> impl Iterator<Item = (Position, Letter)> + '_ {
        self.size.positions().filter_map(|position| Some((position, self.letter(position)?)))
    }

    pub fn crossings(&self) -> usize {
        self.through.iter().filter(|words| words.iter().all(Option::is_some)).count()
    }

    /// Whether [`Board::place`] would take a word.
    pub fn check(&self, word: &Placement) -> Result<(), BoardError> {
        let answer = || word.answer.clone();
        if self.size.step(word.start, word.direction, word.answer.len() as isize - 1).is_none() {
            return Err(BoardError::OffGrid { answer: answer(), size: self.size });
        }
        for (at, needs) in word.letters() {
            let other = |index: usize| self.words[index].answer.clone();
            if let Some(index) = self.word_at(at, word.direction) {
                return Err(BoardError::Overlap { answer: answer(), other: other(index), at });
            }
            if let Some((index, has)) =
                self.words_at(at).next().zip(self.letter(at)).filter(|(_, has)| *has != needs)
            {
                return Err(BoardError::Clash { answer: answer(), at, needs, other: other(index), has });
            }
        }
        Ok(())
    }

    pub fn place(&mut self, word: Placement) -> Result<(), BoardError> {
        self.check(&word)?;
        for cell in word.cells().filter_map(|position| self.size.index(position)) {
            self.through[cell][word.direction as usize] = Some(self.words.len() as u16);
        }
        self.words.push(word);
        Ok(())
    }

    /// Takes a word off. The words after it move up by one index.
    pub fn remove(&mut self, index: usize) -> Placement {
        for slot in self.through.iter_mut().flatten() {
            *slot = slot
                .filter(|other| usize::from(*other) != index)
                .map(|other| other - u16::from(usize::from(other) > index));
        }
        self.words.remove(index)
    }

    /// See [`Placement::worded`].
    pub fn set_wording(&mut self, index: usize, wording: Wording) {
        self.words[index] = self.words[index].clone().worded(wording);
    }

    pub fn set_clue(&mut self, index: usize, clue: Option<Clue>) {
        self.set_wording(index, Wording { clue, ..self.words[index].wording() });
    }

    pub fn reading_order(&self) -> ReadingOrder {
        ReadingOrder::of(self.letters().map(|(_, letter)| letter.base()))
    }

    pub fn casing(&self) -> Casing {
        Casing::of_words(self.words.iter().map(|word| (&word.answer, word.spelling.as_ref())))
    }
}

/// A numbered grid with blocks for the empty cells, and bars where letters touch without a word.
impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let barred = |position: Position, direction| {
            let joined = |next| {
                board
                    .word_at(next, direction)
                    .is_some_and(|word| board.word_at(position, direction) == Some(word))
            };
            position.step(direction, 1).is_some_and(|next| board.letter(next).is_some() && !joined(next))
        };
        let cell = |position| match board.letter(position) {
            Some(letter) => Cell::Open(Square {
                solution: Some(letter.to_string()),
                bar_right: barred(position, Direction::Across),
                bar_below: barred(position, Direction::Down),
                ..Square::default()
            }),
            None => Cell::Block,
        };
        let words = board.words.iter().map(|word| Word {
            spelling: word.spelling.clone(),
            ..Word::new(word.direction, word.cells().collect(), word.clue.clone())
        });
        Self::new(board.about.clone(), board.size, board.size.positions().map(cell).collect())
            .and_then(|grid| grid.with_numbered_words(words.collect()))
            .expect("every board is a grid")
    }
}

/// The runs of a grid as a board's words. A run keeps the clue of a word that starts with it.
impl TryFrom<&Grid> for Board {
    type Error = BoardError;

    fn try_from(grid: &Grid) -> Result<Self, BoardError> {
        let mut board = Self { about: grid.about.clone(), ..Self::new(grid.size())? };
        let letter = |position: Position| {
            let solution = grid.square(position).and_then(|square| square.solution.as_deref());
            solution
                .ok_or(BoardError::Hidden(position))?
                .parse()
                .map_err(|_| BoardError::NotOneLetter(position))
        };
        let single = grid.words().iter().filter(|word| word.cells.len() == 1);
        let single = single.filter(|word| {
            let before =
                word.cells[0].step(word.direction, -1).and_then(|before| grid.next(before, word.direction));
            before.is_none() && grid.next(word.cells[0], word.direction).is_none()
        });
        for (direction, cells) in
            grid.runs().into_iter().chain(single.map(|word| (word.direction, word.cells.clone())))
        {
            let letters: Vec<Letter> = cells.iter().copied().map(letter).collect::<Result<_, _>>()?;
            let clued = grid
                .words()
                .iter()
                .find(|word| word.direction == direction && word.cells.starts_with(&cells));
            let answer = Answer::new(letters).expect("a run has cells");
            board.place(Placement {
                start: cells[0],
                direction,
                answer,
                clue: clued.and_then(|word| word.clue.clone()),
                spelling: clued.filter(|word| word.cells == cells).and_then(|word| word.spelling.clone()),
            })?;
        }
        Ok(board)
    }
}

#[cfg(test)]
impl Board {
    /// A board from lines such as `Ab H TIGER`, each with an optional clue after a colon.
    pub fn of(size: &str, words: &[&str]) -> Self {
        Self::with_words(size.parse().unwrap(), words.iter().map(|line| Placement::of(line))).unwrap()
    }
}

#[cfg(test)]
mod tests;
