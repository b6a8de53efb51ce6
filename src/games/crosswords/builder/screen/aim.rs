//! What the cursor and the typed line come to. It is worked out once for each key, and never in drawing.

use crate::arcade::{Choice, text};
use crate::games::crosswords::builder::rules::{
    Misfit, Suggestion, Typed, TypedError, complete, fit, touches,
};
use crate::games::crosswords::model::{Answer, Board, Direction, Placement, Position};
use crate::games::crosswords::words::WordList;
use crate::ui::widgets::Notice;

const SUGGESTIONS: usize = 60;
const NEAR_MATCHES: usize = 5;
/// How many of the words that are not placed yet are named.
const NAMED: usize = 120;

pub struct Aim {
    /// Where a word would go: the cursor, or the place that is typed.
    pub at: Position,
    pub direction: Direction,
    pub attempt: Attempt,
    pub suggestions: Vec<Suggestion>,
    /// Whether the suggestions have been looked for. Until then there are none.
    pub has_searched: bool,
    /// A word that was just refused only for not being listed. The suggestions are its near matches.
    pub missing: Option<Placement>,
    /// The cells in which words touch by accident.
    pub touching: Vec<Position>,
    /// How many of the list's words are not on the board, and the first of them.
    pub unplaced: (usize, String),
}

/// What the typed line asks for.
pub enum Attempt {
    /// No word yet, but perhaps a prompt for the rest.
    Unfinished(Option<&'static str>),
    Unreadable(String),
    /// A word, with its crossings or why it does not fit.
    Word(Placement, Result<usize, Misfit>),
}

impl Default for Aim {
    fn default() -> Self {
        Self {
            at: Position::default(),
            direction: Direction::Across,
            attempt: Attempt::Unfinished(None),
            suggestions: Vec::new(),
            has_searched: false,
            missing: None,
            touching: Vec::new(),
            unplaced: Default::default(),
        }
    }
}

impl Aim {
    pub fn new(board: &Board, list: &WordList, cursor: Position, direction: Direction, typed: &str) -> Self {
        // Through a cell of one word, only a crossing word can go.
        let is_taken = |direction| board.word_at(cursor, direction).is_some();
        let direction =
            if is_taken(direction) && !is_taken(direction.turned()) { direction.turned() } else { direction };
        let placed = board.words().iter().filter(|word| list.contains(&word.answer)).count();
        let left = list.len().saturating_sub(placed);
        let mut named: Vec<String> = list.unplaced(board).take(NAMED).map(Answer::to_string).collect();
        named.extend((left > NAMED).then(|| "…".to_owned()));
        let mut aim = Self {
            at: cursor,
            direction,
            touching: touches(board).into_iter().flat_map(|touch| touch.cells).collect(),
            unplaced: (left, named.join(", ")),
            ..Self::default()
        };
        aim.attempt = aim.read(board, list, typed);
        aim
    }

    /// Looks for the suggestions, unless that is done. It goes through the whole list.
    pub fn search(&mut self, board: &Board, list: &WordList) {
        if !std::mem::replace(&mut self.has_searched, true) {
            let start = match &self.attempt {
                Attempt::Word(word, _) => &word.answer[..],
                _ => &[],
            };
            self.suggestions = complete(board, list, start, self.at, self.direction, SUGGESTIONS);
        }
    }

    /// Reads `Ak H EGGS`, and moves there, or else a bare word for the cursor.
    fn read(&mut self, board: &Board, list: &WordList, line: &str) -> Attempt {
        let bare = line.parse::<Answer>();
        let names_place = line.trim_start().chars().nth(2).is_some_and(|third| matches!(third, ' ' | ','));
        let typed = match (line.parse::<Typed>(), bare) {
            (Ok(Typed::Nothing), _) => return Attempt::Unfinished(None),
            (Ok(typed), _) if names_place => typed,
            (Err(_), Ok(answer)) if list.contains(&answer) => return self.lay(board, list, &answer),
            (Err(error @ (TypedError::Direction(_) | TypedError::Answer(_))), _) => {
                return Attempt::Unreadable(error.to_string());
            }
            (_, Ok(answer)) => return self.lay(board, list, &answer),
            (_, Err(error)) => return Attempt::Unreadable(error.to_string()),
        };
        let (start, direction) = match &typed {
            Typed::Nothing | Typed::Row(_) => (self.at, self.direction),
            Typed::Start(start) => (*start, self.direction),
            Typed::Directed(start, direction) => (*start, *direction),
            Typed::Word(word) => (word.start, word.direction),
        };
        if !board.size().contains(start) {
            return Attempt::Unreadable(format!("{start} is off the {} board", board.size()));
        }
        (self.at, self.direction) = (start, direction);
        match typed {
            Typed::Word(word) => attempt(board, list, word),
            _ => Attempt::Unfinished(typed.prompt()),
        }
    }

    /// A bare word starts at the cursor. On a letter, it slides back until it crosses there.
    fn lay(&self, board: &Board, list: &WordList, answer: &Answer) -> Attempt {
        let from = |start| Placement::new(start, self.direction, answer.clone());
        let reach = if board.letter(self.at).is_some() { answer.len() as isize } else { 0 };
        let mut slid = (0..reach).filter_map(|steps| self.at.step(self.direction, -steps)).map(from);
        let crossing = slid.find(|word| matches!(fit(board, list, word), Ok(_) | Err(Misfit::NotListed(_))));
        attempt(board, list, crossing.unwrap_or_else(|| from(self.at)))
    }

    /// Offers to add a refused word, and suggests what it may be a slip for. Returns the refusal.
    pub fn miss(&mut self, board: &Board, list: &WordList, word: Placement) -> Notice {
        let near = list.near(&word.answer, NEAR_MATCHES);
        let instead = |answer: &&Answer| {
            let word = Placement::new(word.start, word.direction, (*answer).clone());
            Some(Suggestion { crossings: fit(board, list, &word).ok()?, word })
        };
        (self.suggestions, self.has_searched) = (near.iter().filter_map(instead).collect(), true);
        let near: Vec<String> = near.iter().map(ToString::to_string).collect();
        let guess = if near.is_empty() {
            String::new()
        } else {
            format!(" Did you mean {}?", text::list(&near, "or"))
        };
        let refusal = format!("{}.{guess} Ctrl-D adds it.", Misfit::NotListed(word.answer.clone()));
        self.missing = Some(word);
        Notice::bad(refusal)
    }

    /// What to say while the line is being typed.
    pub fn remark(&self) -> Notice {
        match &self.attempt {
            Attempt::Unfinished(prompt) => prompt.map(Notice::plain).unwrap_or_default(),
            Attempt::Unreadable(cause) => Notice::bad(cause),
            Attempt::Word(word, Ok(crossings)) => {
                Notice::good(format!("{} fits {}", word.answer, place(word, *crossings)))
            }
            Attempt::Word(..) if self.is_incomplete() => {
                Notice::plain("Go on, or press Tab for a word that starts so")
            }
            Attempt::Word(_, Err(misfit)) => Notice::bad(misfit),
        }
    }

    /// Whether what is typed is no word yet, but may be the start of one that fits.
    pub fn is_incomplete(&self) -> bool {
        matches!(self.attempt, Attempt::Word(_, Err(Misfit::TooShort | Misfit::NotListed(_))))
            && !(self.has_searched && self.suggestions.is_empty())
    }
}

fn attempt(board: &Board, list: &WordList, word: Placement) -> Attempt {
    let verdict = fit(board, list, &word);
    Attempt::Word(word, verdict)
}

/// `at Ak across, with 2 crossings`.
pub fn place(word: &Placement, crossings: usize) -> String {
    let place = format!("at {} {}", word.start, word.direction.name());
    if crossings == 0 { place } else { format!("{place}, with {}", text::count(crossings, "crossing")) }
}
