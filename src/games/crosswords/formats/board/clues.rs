//! The section of a board file that holds its title and its clues.
//!
//! A line is `NAME: text`. The name is `title`, `author`, `copyright`, `notes`, an answer, or a word's
//! whole line where its answer alone would not do. `NAME:= "text"` keeps spaces at the ends of the text.

use std::collections::BTreeMap;

use super::{line, word_line};
use crate::arcade::text::{self, excerpt};
use crate::disk::Fault;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{About, Answer, Board};

const VERSION: u32 = 1;
const FIELDS: [&str; 4] = ["title", "author", "copyright", "notes"];

pub fn check_version(version: &str) -> Result<(), String> {
    match version.parse::<u32>() {
        _ if version.is_empty() => Ok(()),
        Ok(..=VERSION) => Ok(()),
        Ok(newer) => Err(format!(
            "the clues are in version {newer} of their format, and this release reads version {VERSION}: \
             update tui-games"
        )),
        Err(_) => Err(format!("{} is not a version: the heading is [clues {VERSION}]", excerpt(version))),
    }
}

pub fn not_a_clue(line: &str) -> String {
    format!("{} is not a word, a colon and a clue, such as TIGER: Striped cat", excerpt(line))
}

/// The section's lines, kept until every word is on the board.
#[derive(Default)]
pub struct ClueSection(Vec<ClueSectionLine>);

struct ClueSectionLine {
    line: usize,
    name: String,
    text: Option<String>,
}

impl ClueSection {
    /// Keeps a line if it has a name and a colon.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        let Some((name, rest)) = line.split_once(':') else { return false };
        let exact = rest.strip_prefix('=').and_then(|quoted| serde_json::from_str::<String>(quoted).ok());
        let plain = || Some(rest.trim().to_owned()).filter(|plain| !plain.is_empty());
        let text = exact.map(|exact| text::clean(&exact).into_owned()).or_else(plain);
        self.0.push(ClueSectionLine { line: number, name: name.trim().to_owned(), text });
        true
    }

    pub fn apply(self, board: &mut Board, warnings: &mut Remarks) {
        let indices_by_answer = indices_by_answer(board);
        let mut fields = FIELDS.map(|_| Vec::new());
        for ClueSectionLine { line, name, text } in self.0 {
            let words = words_named(board, &indices_by_answer, &name);
            // In capitals, TITLE is the word on the board, if there is one.
            let is_word = !words.is_empty() && name == name.to_uppercase();
            if let Some(field) = FIELDS.iter().position(|field| field.eq_ignore_ascii_case(&name) && !is_word)
            {
                fields[field].push(text.unwrap_or_default());
            } else if let Some(clue) = text {
                match words.iter().find(|word| board.words()[**word].clue.is_none()) {
                    Some(word) => board.set_clue(*word, Some(clue.into())),
                    None => {
                        let problem =
                            if words.is_empty() { "is not on the board" } else { "has a clue already" };
                        let (name, clue) = (excerpt(&name), excerpt(&clue));
                        warnings.add(Fault::at(line, format!("{name} {problem}, so {clue} is left out")));
                    }
                }
            }
        }
        let [title, author, copyright, notes] = fields;
        let [title, author, copyright] = [title, author, copyright].map(|parts| parts.join(" "));
        board.about = About { title, author, copyright, notes: notes.join("\n") };
    }
}

/// For each answer, the indices of the words that have it.
fn indices_by_answer(board: &Board) -> BTreeMap<Answer, Vec<usize>> {
    let mut indices_by_answer = BTreeMap::<_, Vec<_>>::new();
    for (index, word) in board.words().iter().enumerate() {
        indices_by_answer.entry(word.answer.clone()).or_default().push(index);
    }
    indices_by_answer
}

/// The words that a name could mean. A clue follows a word that has been moved.
fn words_named(board: &Board, indices_by_answer: &BTreeMap<Answer, Vec<usize>>, name: &str) -> Vec<usize> {
    let having = |answer: &Answer| indices_by_answer.get(answer).cloned().unwrap_or_default();
    let Ok((word, _)) = line::word(name) else {
        return name.parse().map(|answer| having(&answer)).unwrap_or_default();
    };
    match board.word_at(word.start, word.direction) {
        Some(index) if board.words()[index].answer == word.answer => vec![index],
        _ => having(&word.answer),
    }
}

/// The section's lines, or none if the board has no credits and no clues.
/// A word without a clue gets a line to fill in.
pub fn write(board: &Board, losses: &mut Remarks) -> Vec<String> {
    if board.about == About::default() && board.words().iter().all(|word| word.clue.is_none()) {
        return Vec::new();
    }
    let mut clue_line = |name: &str, text: Option<&str>| {
        let Some(text) = text else { return format!("{name}:") };
        let clean = text::clean(text);
        if clean != text {
            losses.add(format!("line ends and control characters in the text of {name} are left out"));
        }
        if clean.is_empty() || clean.trim() != clean {
            format!("{name}:= {}", serde_json::Value::from(clean))
        } else {
            format!("{name}: {clean}")
        }
    };
    let About { title, author, copyright, notes } = &board.about;
    let fields = [("title", title.as_str()), ("author", author), ("copyright", copyright)];
    let mut lines = vec![String::new(), format!("[clues {VERSION}]")];
    for (name, text) in fields.into_iter().chain(notes.split('\n').map(|line| ("notes", line))) {
        lines.push(clue_line(name, Some(text).filter(|text| !text.is_empty())));
    }
    lines.push(String::new());
    let indices_by_answer = indices_by_answer(board);
    for word in board.words() {
        let answer = word.answer.to_string();
        let is_plain =
            indices_by_answer[&word.answer].len() == 1 && !FIELDS.contains(&answer.to_lowercase().as_str());
        lines.push(clue_line(&if is_plain { answer } else { word_line(word) }, word.clue.as_deref()));
    }
    lines
}
