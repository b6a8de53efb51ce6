//! The section of a board file that holds its title and its clues.
//!
//! A line is `NAME: text`. The name is `title`, `author`, `copyright`, `notes`, an answer, or a word's
//! whole line where its answer alone would not do. `NAME:= "text"` keeps spaces at the ends of the text,
//! `NAME:=html "text"` has italics and the like, and `NAME (spelled): text` is the word as its list writes it.

use std::collections::BTreeMap;

use super::{line, word_line};
use crate::arcade::text::{self, excerpt};
use crate::disk::Fault;
use crate::games::crosswords::formats::markup;
use crate::games::crosswords::formats::remarks::Remarks;
use crate::games::crosswords::model::{About, Answer, Board, Clue, Placement, Spelling, Wording};

const VERSION: u32 = 1;
const FIELDS: [&str; 4] = ["title", "author", "copyright", "notes"];
const SPELLED: &str = " (spelled)";
const HTML: &str = "=html";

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
    text: Option<Clue>,
}

impl ClueSection {
    /// Keeps a line if it has a name and a colon.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        let Some((name, rest)) = line.split_once(':') else { return false };
        let quoted = |prefix: &str| serde_json::from_str::<String>(rest.strip_prefix(prefix)?).ok();
        let text = match (quoted("="), quoted(HTML)) {
            (Some(exact), _) => Some(text::clean(&exact).as_ref().into()),
            (_, Some(html)) => markup::clue(&html),
            _ => Wording::of_clue(rest).clue,
        };
        self.0.push(ClueSectionLine { line: number, name: name.trim().to_owned(), text });
        true
    }

    pub fn apply(self, board: &mut Board, warnings: &mut Remarks) {
        let indices_by_answer = indices_by_answer(board);
        let mut fields = FIELDS.map(|_| Vec::new());
        for ClueSectionLine { line, name, text } in self.0 {
            if let Some(word) = name.strip_suffix(SPELLED) {
                let words = words_named(board, &indices_by_answer, word);
                if words.is_empty() {
                    warnings.add(Fault::at(line, format!("{} is not on the board", excerpt(word))));
                }
                words
                    .into_iter()
                    .for_each(|word| set_spelling(board, word, text.as_deref().unwrap_or_default()));
                continue;
            }
            let words = words_named(board, &indices_by_answer, &name);
            // In capitals, TITLE is the word on the board, if there is one.
            let is_word = !words.is_empty() && name == name.to_uppercase();
            if let Some(field) = FIELDS.iter().position(|field| field.eq_ignore_ascii_case(&name) && !is_word)
            {
                fields[field].push(text.as_deref().unwrap_or_default().to_owned());
            } else if let Some(clue) = text {
                match words.iter().find(|word| board.words()[**word].clue.is_none()) {
                    Some(word) => board.set_clue(*word, Some(clue)),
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

fn set_spelling(board: &mut Board, index: usize, written: &str) {
    let word = &board.words()[index];
    board.set_wording(index, Wording { spelling: Spelling::new(written, &word.answer), ..word.wording() });
}

/// Whether the spellings tell more than that the list was all in small letters, or all capitalised.
fn has_telling_spellings(board: &Board) -> bool {
    let spellings = || board.words().iter().filter_map(|word| Some((word, word.spelling.as_deref()?)));
    let capitalised = spellings().filter(|(_, spelling)| spelling.contains(char::is_uppercase)).count();
    (1..spellings().count()).contains(&capitalised)
        || spellings().any(|(word, spelling)| spelling.to_uppercase() != word.answer.to_string())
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

/// The section's lines, or none if the board has no credits, clues or spellings.
/// A word without a clue gets a line to fill in.
pub fn write(board: &Board, losses: &mut Remarks) -> Vec<String> {
    let has_spellings = has_telling_spellings(board);
    if board.about == About::default()
        && !has_spellings
        && board.words().iter().all(|word| word.clue.is_none())
    {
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
    let name = |word: &Placement| {
        let answer = word.answer.to_string();
        let is_plain =
            indices_by_answer[&word.answer].len() == 1 && !FIELDS.contains(&answer.to_lowercase().as_str());
        if is_plain { answer } else { word_line(word) }
    };
    lines.extend(board.words().iter().map(|word| match &word.clue {
        Some(clue) if clue.is_styled() => {
            format!("{}:{HTML} {}", name(word), serde_json::Value::from(markup::html(clue)))
        }
        clue => clue_line(&name(word), clue.as_deref()),
    }));
    if has_spellings {
        lines.push(String::new());
        let spelled =
            |word: &Placement| Some(clue_line(&(name(word) + SPELLED), Some(word.spelling.as_deref()?)));
        lines.extend(board.words().iter().filter_map(spelled));
    }
    lines
}
